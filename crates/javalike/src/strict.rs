//! The functions for which Java prescribes a formula, and `libm` rounds otherwise. Every digit gets printed, so the order
//! of the operations matters here. Arguments near the ends of a double's range are left to `libm`.

use std::f64::consts::LOG10_E;

use crate::exponential::is_ordinary;

/// The logarithm of 2, as a part that a whole number multiplies exactly and the rest.
const LN_2: [f64; 2] = [0.6931471803691238, 1.9082149292705877e-10];
const LOG10_2: [f64; 2] = [0.30102999566361177, 3.694239077158931e-13];
/// Near 2/3, 2/7, 2/11 and 2/15, and near 2/5, 2/9 and 2/13: the series of `2 atanh`, fitted to its range.
const ODD_TERMS: [f64; 4] = [0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586];
const EVEN_TERMS: [f64; 3] = [0.3999999999940942, 0.22222198432149784, 0.15313837699209373];
/// From here on, `exp(-x)` adds nothing to `exp(x)`.
const ONE_SIDED: f64 = 22.0;

/// The sign, the exponent and the first 20 bits of the fraction. The formulas choose their ways by it.
fn high_word(number: f64) -> u32 {
    (number.to_bits() >> 32) as u32
}

fn of_high_word(word: u32) -> f64 {
    f64::from_bits(u64::from(word) << 32)
}

fn polynomial(terms: &[f64], x: f64) -> f64 {
    terms.iter().rev().fold(0.0, |sum, term| term + x * sum)
}

pub fn log(number: f64) -> f64 {
    if !is_ordinary(number) {
        return libm::log(number);
    }
    let fraction = high_word(number) & 0xf_ffff;
    let twos = libm::ilogb(number) + i32::from(fraction >= 0x6_a09c);
    let (excess, [high, low]) = (libm::scalbn(number, -twos) - 1.0, LN_2.map(|part| f64::from(twos) * part));
    let ratio = excess / (2.0 + excess);
    let (square, fourth) = (ratio * ratio, (ratio * ratio) * (ratio * ratio));
    let series = square * polynomial(&ODD_TERMS, fourth) + fourth * polynomial(&EVEN_TERMS, fourth);
    let half_square = 0.5 * excess * excess;
    let shortfall = match fraction {
        0 | 0xf_fffe.. => excess * excess * (0.5 - 1.0 / 3.0 * excess) - low,
        0x6_147a..=0x6_b851 => half_square - (ratio * (half_square + series) + low),
        _ => ratio * (excess - series) - low,
    };
    high - (shortfall - excess)
}

pub fn log10(number: f64) -> f64 {
    if !is_ordinary(number) {
        return libm::log10(number);
    }
    let twos = libm::ilogb(number) + i32::from(number < 1.0);
    let [high, low] = LOG10_2.map(|part| f64::from(twos) * part);
    low + LOG10_E * log(libm::scalbn(number, -twos)) + high
}

pub fn cosh(number: f64) -> f64 {
    const HALF_LN_2: u32 = 0x3fd6_2e43;
    match number.abs() {
        size if high_word(size) < HALF_LN_2 => {
            let rise = libm::expm1(size);
            1.0 + rise * rise / (2.0 * (1.0 + rise))
        }
        size if size < ONE_SIDED => 0.5 * libm::exp(size) + 0.5 / libm::exp(size),
        size => libm::cosh(size),
    }
}

pub fn tanh(number: f64) -> f64 {
    let size = match number.abs() {
        size if size < 1.0 => -libm::expm1(-2.0 * size) / (libm::expm1(-2.0 * size) + 2.0),
        size => 1.0 - 2.0 / (libm::expm1(2.0 * size) + 2.0),
    };
    size.copysign(number)
}

/// A guess from a third of the exponent, a rational step, and one of Newton's.
pub fn cbrt(number: f64) -> f64 {
    const BIAS: u32 = 715_094_163;
    let size = number.abs();
    if !is_ordinary(size) {
        return libm::cbrt(number);
    }
    let guess = of_high_word(high_word(size) / 3 + BIAS);
    let miss = 19.0 / 35.0 + guess * guess / size * guess;
    let better = guess * (5.0 / 14.0 + 45.0 / 28.0 / (miss + 99.0 / 70.0 - 864.0 / 1225.0 / miss));
    let above = of_high_word(high_word(better) + 1);
    let below = size / (above * above);
    (above + above * ((below - above) / (2.0 * above + below))).copysign(number)
}

/// The larger squares are taken in two parts, of which the first is exact.
pub fn hypot(x: f64, y: f64) -> f64 {
    let (long, short) = if high_word(y.abs()) > high_word(x.abs()) { (y.abs(), x.abs()) } else { (x.abs(), y.abs()) };
    if !is_ordinary(long * long) || !is_ordinary(short * short) {
        return libm::hypot(x, y);
    }
    let parts = |number: f64| (of_high_word(high_word(number)), number - of_high_word(high_word(number)));
    let (gap, (head, tail)) = (long - short, parts(long));
    if gap > short {
        return (head * head + (short * short + tail * (long + head))).sqrt();
    }
    let (short_head, short_tail) = parts(short);
    (2.0 * head * short_head + (gap * gap + (2.0 * head * short_tail + 2.0 * tail * short))).sqrt()
}
