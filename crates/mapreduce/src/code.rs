//! What a job's own code looks like to the runtime.
//!
//! The code owns the loop. The runtime calls it once for a whole split or a whole sorted stream, and it pulls its
//! input and pushes its output, as `Mapper.run` does. Everything that happens for each record is a plain call that
//! neither waits nor calls the code back, so an interpreter can make it from the middle of a method. Waiting, sorting
//! and the calls of combiners and comparators happen only inside the `async` methods, which the code awaits between
//! batches and whenever [`TaskContext::is_due`] says so.
//!
//! Only the shuffle sees serialised records. Readers, writers and partitioners work on the code's own kind of record
//! (objects, lines, columns), so they belong to it; [`input`](crate::input) and [`output`](crate::output) hold the
//! standard ones.

use std::cmp::Ordering;
use std::rc::Rc;

use async_trait::async_trait;
use derive_more::Display;
use howdah_sim::Exception;

use crate::input::Split;
use crate::writable::Writable;
use crate::{Collector, CombinerOutput, Groups, TaskContext};

/// Why an attempt failed, as Java prints it: the exception, and its stack trace if it has one.
#[derive(Clone, Debug, Display, PartialEq, Eq)]
pub struct Failure(pub String);

pub type TaskResult<T = ()> = Result<T, Failure>;

impl Failure {
    /// What the task tells its master, which of the JVM's own errors is only the message.
    pub(crate) fn diagnostics(&self) -> String {
        match self.0.strip_prefix("java.lang.OutOfMemoryError: ") {
            Some(message) => format!("Error: {}", message.lines().next().unwrap_or_default()),
            None => format!("Error: {}\n", self.0.trim_end()),
        }
    }
}

impl From<Exception> for Failure {
    fn from(exception: Exception) -> Failure {
        Failure(exception.to_string())
    }
}

/// A job's program.
pub trait JobCode {
    /// Gives the code for one attempt. Unless [`TaskContext::shares_process`], it starts with fresh state.
    fn load(self: Rc<Self>, task: &TaskContext) -> TaskResult<Rc<dyn TaskCode>>;
}

/// Code that keeps nothing between its calls serves every attempt itself.
impl<T: TaskCode + 'static> JobCode for T {
    fn load(self: Rc<Self>, _: &TaskContext) -> TaskResult<Rc<dyn TaskCode>> {
        Ok(self)
    }
}

/// A job's program in one attempt. `combine` is called while `map` waits in [`Collector::pause`].
#[async_trait(?Send)]
pub trait TaskCode {
    /// Maps a whole split. A job without reducers has no `shuffle`, and writes its output itself.
    async fn map(&self, task: &TaskContext, split: &Split, shuffle: Option<&mut Collector>) -> TaskResult;

    /// Combines one partition of a spill or a merge, if the job says that it has a combiner.
    async fn combine(&self, _task: &TaskContext, groups: &mut Groups, output: &mut CombinerOutput) -> TaskResult {
        while groups.fill().await? {
            while let Some(pair) = groups.next_pair() {
                output.collect(pair.key, pair.value)?;
            }
        }
        Ok(())
    }

    /// Reduces a whole partition and writes its output.
    async fn reduce(&self, task: &TaskContext, groups: &mut Groups) -> TaskResult;

    fn sort_order(&self) -> KeyOrder;

    /// Neighbours that this order calls equal go to one call of `reduce`.
    fn grouping_order(&self) -> KeyOrder {
        self.sort_order()
    }

    /// Likewise for the combiner.
    fn combiner_order(&self) -> KeyOrder {
        self.sort_order()
    }

    /// A shuffled key and value as people read them. Only traced records are shown.
    fn show(&self, key: &[u8], value: &[u8]) -> (String, String);
}

#[derive(Clone)]
pub enum KeyOrder {
    Ascending(Writable),
    Descending(Writable),
    /// Unless it has forms, it is called for the very pairs of keys, in the very sequence, that Hadoop would ask about.
    Custom(Rc<dyn Comparator>),
}

/// A user's `RawComparator`. It cannot yield, so it must end a runaway comparison with a failure of its own.
pub trait Comparator {
    fn compare(&self, left: Key<'_>, right: Key<'_>) -> TaskResult<Ordering>;

    /// Appends bytes that sort as the key does, and gives what the comparator says of keys with equal forms.
    fn append_form(&self, _key: &[u8], _form: &mut Vec<u8>) -> Option<Ordering> {
        None
    }

    /// Whether the job's other code could tell when it is called.
    fn may_have_effects(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    pub bytes: &'a [u8],
    /// Within an attempt, keys with the same serial have the same bytes, so a decoded key can be kept under it.
    pub serial: u64,
}

impl KeyOrder {
    #[inline]
    pub(crate) fn compare(&self, left: Key<'_>, right: Key<'_>) -> TaskResult<Ordering> {
        match self {
            KeyOrder::Ascending(kind) => Ok(kind.compare(left.bytes, right.bytes)),
            KeyOrder::Descending(kind) => Ok(kind.compare(right.bytes, left.bytes)),
            KeyOrder::Custom(comparator) => comparator.compare(left, right),
        }
    }

    /// A number that orders keys wherever it differs.
    #[inline]
    pub(crate) fn prefix(&self, key: &[u8]) -> u64 {
        match self {
            KeyOrder::Ascending(kind) => kind.prefix(key),
            KeyOrder::Descending(kind) => !kind.prefix(key),
            KeyOrder::Custom(_) => 0,
        }
    }

    /// As [`Comparator::append_form`], though a descending order's forms ascend.
    #[inline]
    pub(crate) fn append_form(&self, key: &[u8], form: &mut Vec<u8>) -> Option<Ordering> {
        match self {
            KeyOrder::Custom(comparator) => return comparator.append_form(key, form),
            KeyOrder::Ascending(kind) | KeyOrder::Descending(kind) => kind.append_form(key, form),
        }
        Some(Ordering::Equal)
    }

    pub(crate) fn may_have_effects(&self) -> bool {
        matches!(self, KeyOrder::Custom(comparator) if comparator.may_have_effects())
    }

    pub(crate) fn is_custom(&self) -> bool {
        matches!(self, KeyOrder::Custom(_))
    }
}
