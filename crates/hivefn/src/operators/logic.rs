//! Three-valued logic.

use std::rc::Rc;

use howdah_hivetypes::{Batch, BindError, BoundScalar, Call, Column, Data, Host, Scalar, Type};
use howdah_sim::Result;

use crate::catalog::{Bound, Builtin, scalar};
use crate::checks::Checks;
use crate::rowwise::{columnar, give, lenient, nulls_of};

pub const ALL: &[Builtin] = &[
    scalar("and", " b - false if either is false, else NULL if either is NULL, else true", |call| connect(call, 0)),
    scalar("or", " b - true if either is true, else NULL if either is NULL, else false", |call| connect(call, 1)),
    scalar("not !", "(a) - true if a is false, and false if it is true", not),
    scalar("isnull", "(x) - whether x is NULL", |call| null_test(call, true)),
    scalar("isnotnull", "(x) - whether x is other than NULL", |call| null_test(call, false)),
    scalar("istrue isnotfalse isfalse isnottrue", "(a) - the test that its name spells; never NULL", truth_test),
];

fn booleans(call: &Call<'_>) -> Bound<Vec<Type>> {
    match call.types().into_iter().find(|ty| *ty != Type::Boolean) {
        Some(ty) => Err(BindError::not_boolean(&ty)),
        None => Ok(call.types()),
    }
}

/// `and`, which a false operand decides, or `or`, which a true one does.
struct Connective {
    decisive: i64,
}

fn connect(call: &Call<'_>, decisive: i64) -> Bound {
    call.count(2, usize::MAX)?;
    Ok(BoundScalar { arguments: booleans(call)?, result: Type::Boolean, code: Rc::new(Connective { decisive }) })
}

impl Scalar for Connective {
    fn evaluate(&self, arguments: &Batch, _: &dyn Host) -> Result<Column> {
        let mut decided = vec![0; arguments.rows];
        for column in &arguments.columns {
            let (maybe_null, rest) = decided.split_at_mut(column.nulls.len());
            for ((decided, truth), null) in maybe_null.iter_mut().zip(column.ints()).zip(&column.nulls) {
                *decided |= i64::from(!null & (*truth == self.decisive));
            }
            for (decided, truth) in rest.iter_mut().zip(&column.ints()[column.nulls.len()..]) {
                *decided |= i64::from(*truth == self.decisive);
            }
        }
        let mut nulls = nulls_of(arguments);
        nulls.iter_mut().zip(&decided).for_each(|(null, decided)| *null &= *decided == 0);
        decided.iter_mut().for_each(|decided| *decided ^= 1 - self.decisive);
        Ok(Column { data: Data::Int(decided), nulls })
    }

    fn needs(&self, earlier: &[Rc<Column>], row: usize) -> bool {
        earlier.iter().all(|column| column.is_null(row) || column.ints()[row] != self.decisive)
    }
}

fn not(call: &Call<'_>) -> Bound {
    call.count(1, 1)?;
    columnar(booleans(call)?, Type::Boolean, |batch| {
        let truths = batch.columns[0].ints().iter().map(|truth| truth ^ 1).collect();
        Column { data: Data::Int(truths), nulls: nulls_of(batch) }
    })
}

fn null_test(call: &Call<'_>, wanted: bool) -> Bound {
    call.count(1, 1)?;
    columnar(call.types(), Type::Boolean, move |batch| {
        let mut truths: Vec<i64> = batch.columns[0].nulls.iter().map(|null| i64::from(*null == wanted)).collect();
        truths.resize(batch.rows, i64::from(!wanted));
        Data::Int(truths).into()
    })
}

fn truth_test(call: &Call<'_>) -> Bound {
    call.count(1, 1)?;
    let (wanted, inverted) = (i64::from(call.name.ends_with("true")), call.name.contains("not"));
    lenient(call.all(&Type::Boolean), Type::Boolean, move |row| {
        give((!row.is_null(0) && row.int(0) == wanted) != inverted)
    })
}
