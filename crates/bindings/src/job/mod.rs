//! A Java job on the engine: `client` submits it, and each `attempt` runs its classes.

mod attempt;
mod bean;
mod client;
mod fields;
mod inbox;
mod inspector;
mod order;
mod outbox;
mod shown;
mod splits;
mod steps;

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};

use bean::Bean;
pub use client::NATIVES as CLIENT_NATIVES;
use howdah_fs::Path;
use howdah_java::{ClassId, Ref, Stop, Vm};
use howdah_mapreduce::{TaskContext, TaskResult};
use howdah_sim::{Conf, Exception};
use howdah_streaming::Shipped;
pub use inbox::NATIVES as INBOX_NATIVES;
pub use outbox::NATIVES as OUTBOX_NATIVES;
pub use steps::NATIVES as TASK_NATIVES;

use crate::natives::{BuiltIn, new_object};
use crate::{JavaProcess, Launch};

/// The keys that name a job's classes, in the new API and in the old.
const MAPPER: &[&str] = &["mapreduce.job.map.class", "mapred.mapper.class"];
const COMBINER: &[&str] = &["mapreduce.job.combine.class", "mapred.combiner.class"];
const REDUCER: &[&str] = &["mapreduce.job.reduce.class", "mapred.reducer.class"];
const PARTITIONER: &[&str] = &["mapreduce.job.partitioner.class", "mapred.partitioner.class"];
const INPUT_DIRECTORIES: &str = "mapreduce.input.fileinputformat.inputdir";
/// The records between Java and the shuffle stay in the processor's cache.
const BOX_BYTES: usize = 32 << 10;

/// What all attempts of a job share.
struct JavaJob {
    launch: Rc<Launch>,
    conf: Conf,
    /// The client, in which the local runner runs the tasks.
    client: Weak<JavaProcess>,
    /// The JVM of an uber job's master.
    master: RefCell<Option<Rc<JavaProcess>>>,
    /// The class and the bytes of each map's split.
    splits: RefCell<Vec<(String, Vec<u8>)>>,
    shipped: OnceCell<Vec<Shipped>>,
    /// The classes of the shuffle's keys and values, where Rust knows them.
    built_in: [Option<BuiltIn>; 2],
    inspector: inspector::Inspector,
}

impl JavaJob {
    fn new(client: &Rc<JavaProcess>, conf: Conf) -> JavaJob {
        let launch = Rc::clone(&client.runtime.launch);
        JavaJob {
            built_in: shuffled_classes(&conf).map(|name| BuiltIn::named(&launch.loaded.program, name)),
            launch,
            conf,
            client: Rc::downgrade(client),
            master: RefCell::default(),
            splits: RefCell::default(),
            shipped: OnceCell::new(),
            inspector: inspector::Inspector::default(),
        }
    }

    fn class(&self, keys: &[&str]) -> Option<ClassId> {
        self.launch.loaded.program.class_named(keys.iter().find_map(|key| self.conf.get(key))?.trim())
    }

    fn shuffled(&self) -> [Option<ClassId>; 2] {
        shuffled_classes(&self.conf).map(|name| self.launch.loaded.program.class_named(name))
    }

    /// What the `write` or the `readFields` of the shuffle's keys and values does, where Rust can do it.
    fn beans(&self, method: &str) -> [Option<Bean>; 2] {
        let program = &self.launch.loaded.program;
        self.shuffled().map(|class| Bean::of(program, class.filter(|&class| !program.is_library(class))?, method))
    }

    fn is_local(&self) -> bool {
        self.conf.text(howdah_mapreduce::settings::FRAMEWORK) == "local"
    }
}

fn shuffled_classes(conf: &Conf) -> [&str; 2] {
    [("key", "org.apache.hadoop.io.LongWritable"), ("value", "org.apache.hadoop.io.Text")].map(|(side, default)| {
        let named = |prefix| conf.get(&format!("mapreduce.{prefix}.output.{side}.class"));
        named("map").or_else(|| named("job")).unwrap_or(default).trim()
    })
}

/// Whether what a task reads of this file counts as the job's input.
pub(crate) fn is_input(task: &TaskContext, file: &Path) -> bool {
    let (inputs, name) = (task.conf().get(INPUT_DIRECTORIES).unwrap_or_default(), file.to_string());
    task.is_map() && inputs.split(',').any(|input| !input.is_empty() && name.starts_with(input))
}

/// What was made in a task's heap, which can only have been full.
fn made<T>(outcome: Result<T, Stop>) -> TaskResult<T> {
    outcome.map_err(|_| Exception::out_of_memory().into())
}

/// An object whose first field is the handle of this state.
fn new_owner<T: 'static>(vm: &mut Vm, class: &'static str, peer: &Rc<T>) -> Result<Ref, Stop> {
    let object = new_object(vm, class, &[])?.object();
    let handle = vm.attach_shared(object, peer.clone());
    vm.set_field(object, 0, handle);
    Ok(object)
}
