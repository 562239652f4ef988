//! `Math.exp`, `log`, `log10` and `pow`. On x86 Java's are almost always the nearest double, which `libm`'s often are
//! not, and every digit gets printed. So these work with twice the precision and round once.

/// The exact sum of two doubles, the second too small to change the first.
#[derive(Clone, Copy)]
struct Pair(f64, f64);

const LN_2: Pair = Pair(std::f64::consts::LN_2, 2.3190468138462996e-17);
const LOG10_E: Pair = Pair(std::f64::consts::LOG10_E, 1.098319650216765e-17);

impl Pair {
    fn sum(left: f64, right: f64) -> Pair {
        let (sum, of_right) = (left + right, left + right - left);
        Pair(sum, (left - (sum - of_right)) + (right - of_right))
    }

    fn plus(self, other: Pair) -> Pair {
        let Pair(sum, error) = Pair::sum(self.0, other.0);
        Pair::sum(sum, error + self.1 + other.1)
    }

    fn times(self, other: Pair) -> Pair {
        // Halves of 26 bits multiply exactly.
        let halves = |number: f64| {
            let high = number * 134_217_729.0 - (number * 134_217_729.0 - number);
            (high, number - high)
        };
        let (product, (a, b), (c, d)) = (self.0 * other.0, halves(self.0), halves(other.0));
        Pair::sum(product, (a * c - product + a * d + b * c + b * d) + (self.0 * other.1 + self.1 * other.0))
    }

    /// Gives `(m, k)`, for which the exponential is `(1 + m)` times two to the `k`.
    fn exp_parts(self) -> (Pair, i32) {
        const HALVINGS: i32 = 6;
        let twos = libm::round(self.0 / LN_2.0);
        let small = self.plus(LN_2.times(Pair(-twos, 0.0))).times(Pair(1.0 / f64::from(1 << HALVINGS), 0.0));
        let tail = (3..=9).rev().fold(0.0, |tail, term| (1.0 + tail) * small.0 / f64::from(term));
        let series = small.plus(small.times(small).times(Pair::sum(0.5, 0.5 * tail)));
        ((0..HALVINGS).fold(series, |m, _| m.times(m.plus(Pair(2.0, 0.0)))), twos as i32)
    }

    fn exp(self) -> f64 {
        let (m, twos) = self.exp_parts();
        libm::scalbn(m.plus(Pair(1.0, 0.0)).0, twos)
    }

    /// One step of Newton's method from `libm`'s answer.
    fn log(number: f64) -> Pair {
        let guess = libm::log(number);
        let (m, twos) = Pair(-guess, 0.0).exp_parts();
        let scaled = libm::scalbn(number, twos);
        Pair(guess, 0.0).plus(Pair::sum(scaled, -1.0).plus(m.times(Pair(scaled, 0.0))))
    }
}

pub(crate) fn is_ordinary(number: f64) -> bool {
    (1e-290..1e290).contains(&number)
}

pub fn exp(power: f64) -> f64 {
    if power.abs() < 660.0 { Pair(power, 0.0).exp() } else { libm::exp(power) }
}

pub fn log(number: f64) -> f64 {
    if is_ordinary(number) { Pair::log(number).0 } else { libm::log(number) }
}

pub fn log10(number: f64) -> f64 {
    if is_ordinary(number) { Pair::log(number).times(LOG10_E).0 } else { libm::log10(number) }
}

/// `StrictMath.pow`. Unlike C, Java has no answer for 1 to the power of infinity or NaN.
pub fn rough_pow(base: f64, power: f64) -> f64 {
    if base.abs() == 1.0 && !power.is_finite() { f64::NAN } else { libm::pow(base, power) }
}

pub fn pow(base: f64, power: f64) -> f64 {
    if power == 2.0 {
        return base * base;
    }
    let rough = rough_pow(base, power);
    let is_plain = is_ordinary(rough.abs()) && is_ordinary(base.abs()) && is_ordinary(power.abs());
    if is_plain { Pair::log(base.abs()).times(Pair(power, 0.0)).exp().copysign(rough) } else { rough }
}
