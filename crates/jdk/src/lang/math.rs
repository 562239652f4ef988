//! `Math` and `Random`. `libm` gives the same bits on every platform.

use howdah_java::{Ref, Stop, Vm};
use howdah_javalike::exponential::{exp, log, log10, pow, rough_pow};
use howdah_javalike::random::Random;
use howdah_javalike::strict;
use howdah_sim::Exception;

use crate::natives;

/// The slot of `Random`.
const STATE: usize = 0;

natives! { |vm, a|
    "java.lang.Math" {
        "abs(double)" => a.double(0).abs(),
        "nextUp" => a.double(0).next_up(),
        "rint" => a.double(0).round_ties_even(),
        "sqrt" => a.double(0).sqrt(),
        "floor" => a.double(0).floor(),
        "ceil" => a.double(0).ceil(),
        "cbrt" => strict::cbrt(a.double(0)),
        "exp" => exp(a.double(0)),
        "expm1" => libm::expm1(a.double(0)),
        "log" => log(a.double(0)),
        "log10" => log10(a.double(0)),
        "log1p" => libm::log1p(a.double(0)),
        "sin" => libm::sin(a.double(0)),
        "cos" => libm::cos(a.double(0)),
        "tan" => libm::tan(a.double(0)),
        "asin" => libm::asin(a.double(0)),
        "acos" => libm::acos(a.double(0)),
        "atan" => libm::atan(a.double(0)),
        "sinh" => libm::sinh(a.double(0)),
        "cosh" => strict::cosh(a.double(0)),
        "tanh" => strict::tanh(a.double(0)),
        "atan2" => libm::atan2(a.double(0), a.double(1)),
        "hypot" => strict::hypot(a.double(0), a.double(1)),
        "IEEEremainder" => libm::remainder(a.double(0), a.double(1)),
        "copySign" => libm::copysign(a.double(0), a.double(1)),
        "min(double,double)" => libm::fminimum(a.double(0), a.double(1)),
        "max(double,double)" => libm::fmaximum(a.double(0), a.double(1)),
        "pow" => pow(a.double(0), a.double(1)),
        "addExact(long,long)" => a.long(0).checked_add(a.long(1)).ok_or_else(overflow),
        "subtractExact(long,long)" => a.long(0).checked_sub(a.long(1)).ok_or_else(overflow),
        "multiplyExact(long,long)" => a.long(0).checked_mul(a.long(1)).ok_or_else(overflow),
    }
    "java.lang.StrictMath" {
        "exp" => libm::exp(a.double(0)),
        "log" => strict::log(a.double(0)),
        "log10" => strict::log10(a.double(0)),
        "pow" => rough_pow(a.double(0), a.double(1)),
    }
    "java.util.Random" {
        "hostSeed" => vm.host().seed() as i64,
        "reset" => draw(vm, a.this(), |random| *random = Random::new(a.long(1))),
        "next" => draw(vm, a.this(), |random| random.next_bits(a.int(1) as u32)),
        "nextDouble" => draw(vm, a.this(), Random::next_double),
        "nextInt(int)" => match a.int(1) {
            ..=0 => Err(Stop::throw(Exception::ILLEGAL_ARGUMENT, "bound must be positive")),
            bound => Ok(draw(vm, a.this(), |random| random.next_below(bound))),
        },
    }
}

fn overflow() -> Stop {
    Stop::throw("java.lang.ArithmeticException", "long overflow")
}

fn draw<T>(vm: &mut Vm, object: Ref, draw: impl FnOnce(&mut Random) -> T) -> T {
    let mut random = Random(vm.field(object, STATE).0);
    let drawn = draw(&mut random);
    vm.set_field(object, STATE, random.0 as i64);
    drawn
}
