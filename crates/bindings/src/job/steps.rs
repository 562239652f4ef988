//! What a running task tells the engine: its progress, its counters, and the steps that the trace follows.
//!
//! A traced step pauses the VM and is told afterwards, once the records before it have reached the shuffle.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use howdah_java::{Args, Natives, Ref, Returns, Stop, Value, Vm};
use howdah_mapreduce::{CounterName, TaskContext, TaskCounter, UserCounter};
use howdah_streaming::Placed;
use howdah_trace::event::{JavaEvent, JavaStep, Variable};

use super::JavaJob;
use super::shown::ShownRecord;
use crate::describe::{describe, fields};
use crate::natives::{VOID, peer, take_line, wait, write_line};
use crate::process::Runtime;

pub const TASK: &str = "howdah.Task";
/// The field of `Task` that says whether writes are to be traced.
pub const TRACED: usize = 1;
/// The writes of one attempt that are shown with their lines and variables.
const MAX_STEPS: u32 = 300;
const MAX_VARIABLES: usize = 24;

pub const NATIVES: &[Natives] = &[
    Natives {
        class: TASK,
        methods: &[
            ("progressed", |vm, a| {
                let state = state(vm, a)?;
                state.task.progress();
                state.records.set(None);
                VOID
            }),
            ("wrote", |vm, a| state(vm, a).map(|state| state.task.wrote_records(1)).and(VOID)),
            ("opensOutput", |vm, a| Ok(state(vm, a)?.opens_output.replace(a.boolean(1)).into())),
            ("read", |vm, a| {
                let task = &state(vm, a)?.task;
                task.read_records(1);
                Ok((task.follows_call() || task.wants_input()).into())
            }),
            ("traceInput", |vm, a| note(vm, a, Note::Input(ShownRecord::of(vm, a)))),
            ("endInput", |vm, a| note(vm, a, Note::End)),
            ("traceWrite", trace_write),
            ("counter", counter),
            ("finishFiles", |vm, a| {
                let (runtime, directory) = (Runtime::of(vm)?, state(vm, a)?.task.work_directory().cloned());
                let finish = async move {
                    match directory.filter(|_| runtime.process.host == howdah_trace::Host::Master) {
                        Some(directory) => runtime.files.finish_below(&runtime, &directory).await,
                        None => runtime.files.finish(&runtime, |_| true).await,
                    }
                    Ok(())
                };
                wait(vm, finish, |_, _, ()| VOID)
            }),
        ],
    },
    Natives { class: "howdah.Input", methods: &[("next()", read_input)] },
    Natives { class: "howdah.Output", methods: &[("write(Object,Object)", write_output)] },
    Natives {
        class: "org.apache.hadoop.mapred.Counters$Counter",
        methods: &[
            ("getValue()", |vm, a| match &*live(vm, a)? {
                Live::Own(counter) => Ok(counter.get().into()),
                Live::Framework(task, counter) => Ok((task.counted(*counter) as i64).into()),
            }),
            ("increment(long)", |vm, a| {
                match &*live(vm, a)? {
                    Live::Own(counter) => counter.update(|count| count.wrapping_add(a.long(1))),
                    Live::Framework(task, counter) => task.count(*counter, a.long(1) as u64),
                }
                VOID
            }),
        ],
    },
];

pub struct TaskState {
    pub task: TaskContext,
    /// Whether files that are made now count as the job's output.
    pub opens_output: Rc<Cell<bool>>,
    pub placed: RefCell<Option<Placed>>,
    notes: RefCell<Vec<Note>>,
    steps_left: Cell<u32>,
    /// How many had been read and written at the last look, unless the code has reported progress since.
    records: Cell<Option<u64>>,
}

enum Note {
    Input(ShownRecord),
    End,
    /// The step lacks its key and value until it is told.
    Write {
        record: ShownRecord,
        step: Option<Box<JavaStep>>,
        is_output: bool,
    },
}

impl TaskState {
    pub fn new(task: &TaskContext) -> TaskState {
        let (opens_output, placed, notes, records) = Default::default();
        TaskState { task: task.clone(), opens_output, placed, notes, records, steps_left: Cell::new(MAX_STEPS) }
    }

    /// Whether the code has read, written or reported since this was last asked.
    pub fn has_progressed(&self) -> bool {
        let counters = [TaskCounter::MapInputRecords, TaskCounter::MapOutputRecords, TaskCounter::ReduceOutputRecords];
        let records = Some(counters.into_iter().map(|counter| self.task.counted(counter)).fold(0, u64::wrapping_add));
        self.records.replace(records) != records
    }

    pub fn show_to(&self, vm: &mut Vm, object: Ref) {
        vm.set_field(object, TRACED, self.task.wants_output());
    }

    /// Passes on what has been noted. Gives whether a call has ended, which the task's next pause tells.
    pub(super) fn tell_trace(&self, job: &JavaJob) -> bool {
        let mut has_ended = false;
        for note in self.notes.take() {
            has_ended |= matches!(note, Note::Input(..) | Note::End);
            match note {
                Note::Input(record) => self.task.trace_input(|| record.texts(job)),
                Note::End => self.task.end_record(),
                Note::Write { record, step, is_output } => {
                    let (key, value) = record.texts(job);
                    if let Some(mut step) = step {
                        (step.key, step.value) = (shortened(&key), shortened(&value));
                        self.task.sim().emit(JavaEvent::Wrote(step));
                    }
                    if is_output {
                        self.task.trace_output(|| (key, value));
                    }
                }
            }
        }
        has_ended
    }
}

#[inline]
fn state(vm: &Vm, a: Args<'_>) -> Result<Rc<TaskState>, Stop> {
    peer(vm, a.this())
}

fn read_input(vm: &mut Vm, a: Args<'_>) -> Returns {
    let [task, lines] = vm.fields(a.this()).map(Value::object);
    let (task, [_, offset, line]) = (&peer::<TaskState>(vm, task)?.task, vm.fields(lines).map(Value::object));
    if lines.is_null() || task.follows_call() || task.wants_input() || !take_line(vm, lines, offset, line)? {
        return Err(Stop::Decline);
    }
    task.read_records(1);
    Ok(true.into())
}

fn write_output(vm: &mut Vm, a: Args<'_>) -> Returns {
    let [task, writer, writes_lines] = vm.fields(a.this());
    let (task, writer) = (task.object(), writer.object());
    if !writes_lines.boolean() || vm.field(task, TRACED).boolean() {
        return Err(Stop::Decline);
    }
    let state = peer::<TaskState>(vm, task)?;
    let written = write_line(vm, writer, a.object(1), a.object(2));
    state.task.wrote_records(matches!(written, Ok(_) | Err(Stop::Suspend)).into());
    written
}

fn note(vm: &mut Vm, a: Args<'_>, note: Note) -> Returns {
    state(vm, a)?.notes.borrow_mut().push(note);
    vm.pause();
    VOID
}

fn shortened(text: &str) -> String {
    text.chars().take(200).collect()
}

fn trace_write(vm: &mut Vm, a: Args<'_>) -> Returns {
    let state = state(vm, a)?;
    let step = vm.user_frame(a).filter(|_| state.steps_left.get() > 0).map(|frame| {
        state.steps_left.update(|left| left - 1);
        let program = vm.program();
        let mut locals = frame.variables;
        if let Some(object) = frame.this {
            let own =
                fields(program, vm.class_of(object)).into_iter().filter(|&id| !program.is_library(program[id].owner));
            locals.extend(
                own.map(|id| {
                    (program[id].name.clone(), program.field_class(id), vm.field(object, program.slot_of(id)))
                }),
            );
        }
        locals.retain(|(_, class, _)| &*program[*class].simple_name != "Context");
        let variable = |(name, class, value): (Rc<str>, _, _)| Variable {
            name: name.to_string(),
            class: program[class as howdah_java::ClassId].simple_name.to_string(),
            value: describe(vm, class, value),
        };
        let source_line = program.source_of(frame.class).text.lines().nth(frame.line as usize - 1);
        Box::new(JavaStep {
            attempt: state.task.attempt(),
            path: frame.path,
            line: frame.line,
            source_line: shortened(source_line.unwrap_or_default().trim()),
            method: format!("{}.{}", program[frame.class].simple_name, frame.method),
            variables: locals.into_iter().take(MAX_VARIABLES).map(variable).collect(),
            key: String::new(),
            value: String::new(),
            partition: u32::try_from(a.int(3)).ok(),
        })
    });
    note(vm, a, Note::Write { record: ShownRecord::of(vm, a), step, is_output: a.boolean(4) })
}

/// A counter of a running task.
enum Live {
    Own(UserCounter),
    Framework(TaskContext, TaskCounter),
}

/// A client's counters are only numbers, which Java keeps.
fn live(vm: &Vm, a: Args<'_>) -> Result<Rc<Live>, Stop> {
    peer(vm, a.this()).map_err(|_| Stop::Decline)
}

fn counter(vm: &mut Vm, a: Args<'_>) -> Returns {
    let (task, group, name) = (&state(vm, a)?.task, vm.string(a.object(2))?, vm.string(a.object(3))?);
    let is_it =
        |counter: &&TaskCounter| group == "org.apache.hadoop.mapreduce.TaskCounter" && counter.names().0 == name;
    let live = match TaskCounter::ALL.iter().find(is_it) {
        Some(&counter) => Live::Framework(task.clone(), counter),
        None => Live::Own(task.counter(CounterName::Other(group.into(), name.into())).map_err(|failure| {
            let (class, message) = failure.0.split_once(": ").unwrap_or_default();
            Stop::throw(class, message)
        })?),
    };
    Ok(vm.attach(a.object(1), live).into())
}
