//! A record as the trace shows it.
//!
//! Hadoop would not call its `toString` here, and that may count, print, change the record or never end. So it runs
//! later, on a copy, in the inspector's VM.

use howdah_java::{Args, Ref, Snapshot, Vm};

use super::JavaJob;
use crate::describe::describe;
use crate::natives::BuiltIn;

/// A larger key or value is shown by its fields.
const MAX_COPIED_WORDS: usize = 10_000;

/// For the key and the value: a text that needs no Java, and a copy if its `toString` is to be preferred.
pub struct ShownRecord([(String, Option<Snapshot>); 2]);

impl ShownRecord {
    /// Of a native's first two arguments after `this`.
    pub fn of(vm: &Vm, a: Args<'_>) -> ShownRecord {
        ShownRecord([1, 2].map(|index| capture(vm, a.object(index))))
    }

    pub fn texts(self, job: &JavaJob) -> (String, String) {
        self.0.map(|(plain, copy)| copy.and_then(|copy| job.show_copy(&copy)).unwrap_or(plain)).into()
    }
}

fn capture(vm: &Vm, item: Ref) -> (String, Option<Snapshot>) {
    let (program, class) = (vm.program(), vm.class_of(item));
    if item.is_null() || class == vm.known.string {
        (vm.string(item).unwrap_or_default(), None)
    } else if let Some(built_in) = BuiltIn::named(program, &program[class].name) {
        (built_in.show(vm, item), None)
    } else {
        (describe(vm, class, item.into()), vm.snapshot(item, MAX_COPIED_WORDS))
    }
}
