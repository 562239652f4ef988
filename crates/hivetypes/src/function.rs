//! How functions are resolved and run, be they built in or a user's.
//!
//! A [`Function`] is *bound* once for each place where a query calls it, which is `GenericUDF.initialize`: it looks at
//! the arguments' types, says what they must be cast to and what comes out, and gives code for exactly those types.

use std::rc::Rc;

use howdah_sim::Result;

use crate::{Batch, Column, Field, Type, Value};

/// What a name in a query stands for.
#[derive(Clone)]
pub enum Function {
    Scalar(Rc<Binder<BoundScalar>>),
    Aggregate(Rc<Binder<BoundAggregate>>),
    Table(Rc<Binder<BoundTable>>),
}

pub type Binder<T> = dyn Fn(&Call<'_>) -> Result<T, BindError>;

/// One call in a query, as the compiler sees it.
pub struct Call<'a> {
    /// In lower case, as it was written: one of the function's synonyms.
    pub name: &'a str,
    pub arguments: &'a [Argument],
    /// `count(distinct x)`: the compiler drops the repeats itself.
    pub distinct: bool,
    /// `count(*)`, which has no arguments.
    pub star: bool,
    pub query: &'a QueryContext,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub ty: Type,
    /// Its value, if that is the same for every row.
    pub constant: Option<Value>,
}

/// What stays the same throughout a query.
#[derive(Clone, Debug, Default)]
pub struct QueryContext {
    pub unix_millis: i64,
    pub user: String,
    pub database: String,
}

/// Why a call cannot be bound. The compiler adds the position and Hive's error number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BindError {
    /// `UDFArgumentLengthException`.
    Length(String),
    /// `UDFArgumentTypeException`, about the argument at this index.
    Type(usize, String),
    /// Any other `UDFArgumentException`.
    Argument(String),
    /// `NoMatchingMethodException`: no `evaluate` method takes these types.
    NoMethod(String),
    /// Another exception, by its simple class name, which Hive lets through to the `FAILED:` line.
    Other(&'static str, String),
}

impl BindError {
    /// For a condition, or an operand of `and`, `or` or `not`, of another type.
    pub fn not_boolean(ty: &Type) -> BindError {
        BindError::Other("ClassCastException", format!("{ty} cannot be cast to boolean"))
    }
}

/// What running code can ask of its task.
pub trait Host {
    /// Charges nanoseconds of simulated work beyond the usual cost of a row.
    fn spend(&self, nanos: u64);
    /// 64 bits from the simulation's seeded generator.
    fn random(&self) -> u64;
    fn unix_millis(&self) -> i64;
    /// Writes to the task's standard error.
    fn log(&self, text: &str);
    /// Whether code that runs long may fail with [`UNFINISHED`].
    fn may_pause(&self) -> bool {
        false
    }
}

/// The host of code that runs outside any task, as while a query is compiled.
#[derive(Default)]
pub struct NoTask {
    pub unix_millis: i64,
    pub may_pause: bool,
}

impl Host for NoTask {
    fn spend(&self, _: u64) {}

    fn random(&self) -> u64 {
        0
    }

    fn unix_millis(&self) -> i64 {
        self.unix_millis
    }

    fn log(&self, _: &str) {}

    fn may_pause(&self) -> bool {
        self.may_pause
    }
}

/// The class of an exception that asks the caller to yield, and then to make the same call again, which goes on.
pub const UNFINISHED: &str = "unfinished";

pub fn is_unfinished<T>(outcome: &Result<T>) -> bool {
    matches!(outcome, Err(exception) if exception.class == UNFINISHED)
}

pub struct BoundScalar {
    /// The type that the compiler casts each argument to.
    pub arguments: Vec<Type>,
    pub result: Type,
    pub code: Rc<dyn Scalar>,
}

pub trait Scalar {
    /// Gives one value for each row. Every argument is a full column, a constant too.
    fn evaluate(&self, arguments: &Batch, host: &dyn Host) -> Result<Column>;

    /// Code with fresh state for one task, if it keeps any from row to row.
    fn for_task(&self, _host: &dyn Host) -> Result<Option<Rc<dyn Scalar>>> {
        Ok(None)
    }

    /// Whether it took the arguments after the first, all constants, when it was bound. They then get no columns.
    fn reads_only_first(&self) -> bool {
        false
    }

    /// Whether equal arguments give equal results, so that the compiler may fold the call or move it.
    fn is_deterministic(&self) -> bool {
        true
    }

    /// Whether a row needs the argument that follows `earlier`, as a branch of `if` may not. A failure in an argument
    /// counts only for the rows that need it; the others then get NULL for it.
    fn needs(&self, _earlier: &[Rc<Column>], _row: usize) -> bool {
        true
    }
}

impl<F: Fn(&Batch) -> Result<Column>> Scalar for F {
    fn evaluate(&self, arguments: &Batch, _: &dyn Host) -> Result<Column> {
        self(arguments)
    }
}

pub struct BoundAggregate {
    pub arguments: Vec<Type>,
    /// What a map hands to a reducer for each group. Several fields are what Hive calls one struct.
    pub partial: Vec<Field>,
    pub result: Type,
    pub code: Rc<dyn Aggregate>,
}

pub trait Aggregate {
    /// Starts with no groups.
    fn accumulators(&self, host: &dyn Host) -> Result<Box<dyn Accumulators>>;
}

/// `GenericUDAFEvaluator.Mode`, and how the rows come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub merges: bool,
    pub gives_partials: bool,
    /// Whether each group's rows come together, as in a reducer.
    pub is_sorted: bool,
}

/// The states of one aggregate for many groups, numbered from 0: a `GenericUDAFEvaluator` with all its buffers.
pub trait Accumulators {
    /// Says first of all which step these serve. A window does not, and takes results at any time.
    fn begin(&mut self, _step: Step) {}

    /// Adds empty groups, or forgets the last ones, until there are this many.
    fn resize(&mut self, groups: usize);

    /// `iterate`: row `first + i` of the arguments belongs to group `groups[i]`.
    fn update(&mut self, groups: &[u32], arguments: &[Rc<Column>], first: usize, host: &dyn Host) -> Result<()>;

    /// `merge`: likewise for rows of partial results.
    fn merge(&mut self, groups: &[u32], partials: &[Rc<Column>], first: usize, host: &dyn Host) -> Result<()>;

    /// `terminatePartial`: pushes one value on each column.
    fn partial(&mut self, group: usize, out: &mut [Column], host: &dyn Host) -> Result<()>;

    /// `terminate`: pushes one value. The group may be updated further, as in a window.
    fn result(&mut self, group: usize, out: &mut Column, host: &dyn Host) -> Result<()>;

    /// Roughly the memory that the groups hold beyond a few numbers each.
    fn bytes(&self) -> u64 {
        0
    }
}

pub struct BoundTable {
    pub arguments: Vec<Type>,
    /// At least one.
    pub columns: Vec<Field>,
    pub code: Rc<dyn TableFunction>,
}

/// `GenericUDTF`.
pub trait TableFunction {
    /// `process`: pushes the rows that one row of arguments gives, if any.
    fn expand(&self, arguments: &[Rc<Column>], row: usize, out: &mut [Column], host: &dyn Host) -> Result<()>;

    /// Pushes the rows that come after the last.
    fn close(&self, _out: &mut [Column], _host: &dyn Host) -> Result<()> {
        Ok(())
    }

    /// Code with fresh state for one task, if it keeps any from row to row.
    fn for_task(&self, _host: &dyn Host) -> Result<Option<Rc<dyn TableFunction>>> {
        Ok(None)
    }
}
