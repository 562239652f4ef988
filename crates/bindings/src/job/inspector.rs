//! Looks at a job's records and classes in a VM of its own, for the trace and for advice.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use howdah_java::{ClassId, Snapshot, Stop, Value, Vm};
use howdah_mapreduce::writable::{Writable, text};
use howdah_sim::Disk;
use howdah_trace::event::JavaRemark;
use howdah_unix::Input;

use super::inbox::Inbox;
use super::{COMBINER, JavaJob, MAPPER, PARTITIONER, REDUCER};
use crate::JavaProcess;
use crate::describe::{describe, size};

const WORK_LIMIT: u64 = 1_000_000;
/// The records and the keys of a job that are looked at.
const CHECKED_RECORDS: u32 = 4;
const CHECKED_KEYS: u32 = 1_000;

#[derive(Default)]
pub struct Inspector {
    process: OnceCell<Rc<JavaProcess>>,
    records_seen: Cell<u32>,
    keys_seen: Cell<u32>,
    last_number: RefCell<Option<(f64, String)>>,
    has_tried_combiner: Cell<bool>,
}

enum Argument<'a> {
    Class(ClassId),
    Bytes(&'a [u8]),
    Copy(&'a Snapshot),
}

impl JavaJob {
    fn scratch(&self) -> &Rc<JavaProcess> {
        self.inspector.process.get_or_init(|| {
            let mut process = self.launch.process.clone();
            (process.disk, process.stdin) = (Disk::new(&process.sim), Input::empty());
            let scratch = JavaProcess::new(&self.launch, process, self.launch.client.clone(), Vec::new());
            scratch.runtime.is_scratch.set(true);
            scratch
        })
    }

    /// Calls a method of `howdah.Inspector`. Code that fails there tells us nothing.
    fn inspect(&self, method: &str, arguments: &[Argument<'_>]) -> Option<Value> {
        let scratch = self.scratch();
        let convert = |vm: &mut Vm, argument: &Argument<'_>| match argument {
            Argument::Class(class) => vm.mirror(*class),
            Argument::Bytes(bytes) => vm.new_bytes(bytes),
            Argument::Copy(snapshot) => vm.restore(snapshot),
        };
        let values: Result<Vec<_>, Stop> =
            arguments.iter().map(|it| convert(&mut scratch.jvm.vm(), it).map(Value::from)).collect();
        scratch.jvm.call_now(scratch.method("howdah.Inspector", method), &values.ok()?, WORK_LIMIT).ok()
    }

    fn text_from(&self, method: &str, arguments: &[Argument<'_>]) -> Option<String> {
        let text = self.inspect(method, arguments)?;
        self.scratch().jvm.vm().string(text.object()).ok()
    }

    fn name(&self, class: ClassId) -> &str {
        &self.launch.loaded.program[class].simple_name
    }

    /// A shuffled key (side 0) or value (side 1) as people read it.
    pub(super) fn show(&self, side: usize, bytes: &[u8]) -> String {
        let by_java = || self.text_from("show", &[Argument::Class(self.shuffled()[side]?), Argument::Bytes(bytes)]);
        self.built_in[side].map(|built_in| built_in.kind.show(bytes)).or_else(by_java).unwrap_or_else(|| "?".to_owned())
    }

    /// What `toString` gives for a copy of a task's object.
    pub(super) fn show_copy(&self, copy: &Snapshot) -> Option<String> {
        copy.classes().try_for_each(|class| self.inspect("initialise", &[Argument::Class(class)]).map(drop))?;
        self.text_from("text", &[Argument::Copy(copy)])
    }

    #[inline]
    pub(super) fn check_record(&self, key: &[u8], value: &[u8]) {
        if self.inspector.records_seen.get() < CHECKED_RECORDS {
            self.inspector.records_seen.update(|seen| seen + 1);
            self.shuffled().into_iter().zip([key, value]).for_each(|(class, bytes)| self.check_fields(class, bytes));
        }
    }

    fn check_fields(&self, class: Option<ClassId>, bytes: &[u8]) {
        let Some(class) = class.filter(|&class| !self.launch.loaded.program.is_library(class)) else { return };
        if self.inspect("fieldsDisagree", &[Argument::Class(class), Argument::Bytes(bytes)]).is_some_and(Value::boolean)
        {
            self.launch.advise(JavaRemark::FieldsDisagree.of(self.name(class), ""));
        }
    }

    pub(super) fn check_keys(&self, inbox: &Inbox, is_combining: bool) {
        inbox.keys(|key| if is_combining { self.check_combiner(key) } else { self.check_number(key) });
    }

    /// Only a reducer of numbers that serves as its own combiner can be tried on made-up values.
    fn check_combiner(&self, key: &[u8]) -> bool {
        use Writable::{Double, Float, Int, Long};
        if !self.inspector.has_tried_combiner.replace(true)
            && let Some(class) = self.class(&COMBINER[..1]).filter(|&class| Some(class) == self.class(REDUCER))
            && let Some(values) = self.built_in[1].filter(|values| matches!(values.kind, Int | Long | Float | Double))
            && let Some(keys) = self.shuffled()[0]
        {
            let arguments =
                [Argument::Class(class), Argument::Class(keys), Argument::Bytes(key), Argument::Class(values.class)];
            if self.inspect("combinerChangesAnswer", &arguments).is_some_and(Value::boolean) {
                self.launch.advise(JavaRemark::CombinerChangesAnswer.of(self.name(class), ""));
            }
        }
        false
    }

    /// Numbers as text are fine as names, so they are remarked on only in a job that says that it sorts.
    fn check_number(&self, key: &[u8]) -> bool {
        let inspector = &self.inspector;
        let seen = inspector.keys_seen.replace(CHECKED_KEYS);
        let sorts = || {
            let names =
                MAPPER.iter().chain(REDUCER).chain(&["mapreduce.job.name"]).filter_map(|key| self.conf.get(key));
            let names = names.collect::<String>().to_lowercase();
            ["sort", "rank", "排序"].iter().any(|word| names.contains(word))
                && self.conf.get("mapreduce.job.output.key.comparator.class").is_none()
        };
        if seen == CHECKED_KEYS
            || self.built_in[0].is_none_or(|keys| keys.kind != Writable::Text)
            || seen == 0 && !sorts()
        {
            return false;
        }
        let written = String::from_utf8_lossy(text(key)).into_owned();
        let Ok(number) = written.parse::<f64>() else { return false };
        match inspector.last_number.replace(Some((number, written.clone()))) {
            Some((before, earlier)) if before > number && earlier < written => {
                self.launch.advise(JavaRemark::NumbersSortedAsText.of(earlier, written));
                false
            }
            _ => {
                inspector.keys_seen.set(seen + 1);
                true
            }
        }
    }

    /// Finds statics that tasks read, and that the driver has changed from what a fresh process would have.
    pub(super) fn check_statics(&self) {
        let (program, Some(client)) = (&self.launch.loaded.program, self.client.upgrade().filter(|_| !self.is_local()))
        else {
            return;
        };
        let classes: Vec<_> =
            [MAPPER, COMBINER, REDUCER, PARTITIONER].into_iter().filter_map(|keys| self.class(keys)).collect();
        let (in_tasks, elsewhere): (Vec<_>, Vec<_>) = (program.static_accesses().into_iter())
            .partition(|access| classes.contains(&access.class) && &*access.method != "main");
        for field in in_tasks.iter().map(|access| access.field) {
            let is_set =
                |accesses: &[howdah_java::StaticAccess]| accesses.iter().any(|it| it.field == field && it.is_write);
            let look = |process: &JavaProcess| {
                let vm = &mut *process.jvm.vm();
                let (class, value) = (program.field_class(field), vm.static_field(field).unwrap_or_default());
                (
                    describe(vm, class, value),
                    class.prim().is_none() && size(vm, value.object()).is_some_and(|size| size > 0),
                )
            };
            let ((in_driver, is_filled), owner) = (look(&client), program[field].owner);
            if !is_set(&in_tasks)
                && (is_filled || is_set(&elsewhere))
                && self.inspect("initialise", &[Argument::Class(owner)]).is_some()
                && look(self.scratch()).0 != in_driver
            {
                self.launch.advise(
                    JavaRemark::StaticSetByDriver.of(format!("{}.{}", self.name(owner), program[field].name), ""),
                );
            }
        }
    }
}
