//! Mathematical functions.

use std::f64::consts::{E, LN_2, PI};

use howdah_hivetypes::{BindError, Call, Type, Value};
use howdah_javalike::exponential::{exp, log, log10, pow};

use crate::catalog::{Bound, Builtin, scalar};
use crate::checks::Checks;
use crate::rowwise::{constant, give, strict};
use crate::values::Datum;
use crate::values::cast::wrap;
use crate::values::coercion::{Group, is_decimal};

pub const ALL: &[Builtin] = &[
    scalar("abs", "(x) - x without its sign", abs),
    scalar("sign", "(x) - 1, 0 or -1, as x is above, at or below zero", sign),
    scalar("sqrt", "(x) - the square root; NULL below 0", |call| {
        real(call, "Sqrt", |x| (x >= 0.0 || x.is_nan()).then(|| x.sqrt()))
    }),
    scalar("cbrt", "(x) - the cube root", |call| {
        one_number(call)?;
        strict(vec![Type::Double], Type::Double, |row| give(howdah_javalike::strict::cbrt(row.float(0))))
    }),
    scalar("pow power", "(x, y) - x to the power of y", |call| {
        arithmetic_arguments(call, 2)?;
        strict(call.all(&Type::Double), Type::Double, |row| give(pow(row.float(0), row.float(1))))
    }),
    scalar("exp", "(x) - e to the power of x", |call| real(call, "Exp", |x| Some(exp(x)))),
    scalar("ln", "(x) - the natural logarithm; NULL unless x is positive", |call| {
        real(call, "Ln", |x| positive(x).map(log))
    }),
    scalar("log10", "(x) - the logarithm to base 10", |call| real(call, "Log10", |x| positive(x).map(log10))),
    scalar("log2", "(x) - the logarithm to base 2", |call| real(call, "Log2", |x| Some(log(positive(x)?) / LN_2))),
    scalar("log", "([base,] x) - the logarithm to a base above 1, or the natural one", logarithm),
    scalar("sin", "(x) - the sine of x radians", |call| real(call, "Sin", |x| Some(libm::sin(x)))),
    scalar("cos", "(x) - the cosine of x radians", |call| real(call, "Cos", |x| Some(libm::cos(x)))),
    scalar("tan", "(x) - the tangent of x radians", |call| real(call, "Tan", |x| Some(libm::tan(x)))),
    scalar("asin", "(x) - the angle whose sine is x", |call| real(call, "Asin", |x| Some(libm::asin(x)))),
    scalar("acos", "(x) - the angle whose cosine is x", |call| real(call, "Acos", |x| Some(libm::acos(x)))),
    scalar("atan", "(x) - the angle whose tangent is x", |call| real(call, "Atan", |x| Some(libm::atan(x)))),
    scalar("degrees", "(x) - x radians in degrees", |call| real(call, "Degrees", |x| Some(x * 180.0 / PI))),
    scalar("radians", "(x) - x degrees in radians", |call| real(call, "Radians", |x| Some(x / 180.0 * PI))),
    scalar("pi", "() - the number pi", |call| constant(call.overload("UDFPI", "")?, Type::Double, Value::Float(PI))),
    scalar("e", "() - Euler's number", |call| constant(call.overload("UDFE", "")?, Type::Double, Value::Float(E))),
    scalar("factorial", "(n) - the product of 1 to n; NULL unless n is from 0 to 20", |call| {
        one_number(call)?;
        call.small_integer(0)?;
        strict(vec![Type::Int], Type::BigInt, |row| {
            give((0..=20).contains(&row.int(0)).then(|| (1..=row.int(0)).product::<i64>()))
        })
    }),
    scalar("width_bucket", "(x, from, to, n) - which of n equal ranges holds x; 0 or n + 1 outside them", width_bucket),
];

fn one_number(call: &Call<'_>) -> Bound<()> {
    call.count(1, 1)?;
    call.groups(0, &[Group::Numeric, Group::Void])
}

/// Checks for so many numbers, or texts that stand for them.
pub fn arithmetic_arguments(call: &Call<'_>, count: usize) -> Bound<()> {
    call.count_or(count, count, BindError::Argument)?;
    (0..count).try_for_each(|at| call.expect(at, Group::of(call.ty(at)).is_arithmetic(), "numeric types"))
}

fn real(call: &Call<'_>, class: &str, function: fn(f64) -> Option<f64>) -> Bound {
    call.overload(&format!("UDF{class}"), "decimal | double")?;
    strict(vec![Type::Double], Type::Double, move |row| give(function(row.float(0))))
}

fn positive(x: f64) -> Option<f64> {
    (x > 0.0 || x.is_nan()).then_some(x)
}

fn logarithm(call: &Call<'_>) -> Bound {
    call.overload("UDFLog", "double | double, double")?;
    strict(call.all(&Type::Double), Type::Double, |row| {
        let divisor = if row.len() == 1 { Some(1.0) } else { positive(row.float(0) - 1.0).map(|_| log(row.float(0))) };
        give(divisor.zip(positive(row.float(row.len() - 1))).map(|(divisor, x)| log(x) / divisor))
    })
}

fn abs(call: &Call<'_>) -> Bound {
    call.count(1, 1)?;
    let ty = match call.ty(0) {
        Type::TinyInt | Type::SmallInt => Type::Int,
        Type::Float | Type::String => Type::Double,
        other => other.clone(),
    };
    call.demand(0, ty.is_numeric(), "SHORT/BYTE/INT/LONG/DOUBLE/FLOAT/STRING/DECIMAL types")?;
    strict(call.all(&ty), ty.clone(), move |row| match row.datum(0) {
        Datum::Int(number) => give(wrap(number.wrapping_abs(), &ty)),
        Datum::Float(number) => give(number.abs()),
        _ => give(row.wide(0).abs()),
    })
}

fn sign(call: &Call<'_>) -> Bound {
    call.overload("UDFSign", "bigint | decimal | double")?;
    if is_decimal(call.ty(0)) {
        return strict(call.types(), Type::Int, |row| give(row.wide(0).signum() as i64));
    }
    strict(vec![Type::Double], Type::Double, |row| {
        give(f64::from(row.float(0).partial_cmp(&0.0).map_or(-1, |order| order as i8)))
    })
}

fn width_bucket(call: &Call<'_>) -> Bound {
    call.count(4, 4)?;
    (0..4).try_for_each(|at| call.groups(at, &[Group::Numeric, Group::Void]))?;
    strict(vec![Type::Double, Type::Double, Type::Double, Type::Int], Type::Int, |row| {
        let (x, from, to, buckets) = (row.float(0), row.float(1), row.float(2), row.int(3));
        if buckets < 1 || from == to {
            return Err(howdah_sim::Exception::illegal_argument(
                "width_bucket needs at least one bucket, and bounds that differ",
            ));
        }
        give((libm::floor(buckets as f64 * (x - from) / (to - from)) as i64).clamp(-1, buckets) + 1)
    })
}
