//! Runs one attempt's Java in slices, and between them moves records, time and the trace along.

use std::cell::Cell;
use std::rc::Rc;

use async_trait::async_trait;
use howdah_java::{Abrupt, Ref, Root, Step, Value, Vm};
use howdah_mapreduce::input::Split;
use howdah_mapreduce::settings::TASK_TIMEOUT;
use howdah_mapreduce::{
    Collector, CombinerOutput, Failure, Groups, JobCode, KeyOrder, TaskCode, TaskContext, TaskResult,
};
use howdah_sim::Conf;
use howdah_streaming::Placed;
use howdah_trace::event::JavaRemark;
use howdah_unix::{Input, Output, Process};

use super::inbox::Inbox;
use super::outbox::Outbox;
use super::steps::{TASK, TaskState};
use super::{JavaJob, made, new_owner, order};
use crate::JavaProcess;
use crate::natives::new_pairs;
use crate::process::WORK_NANOS;

/// The work allowed for a call that cannot yield.
pub const SYNCHRONOUS_WORK: u64 = 20_000_000;
/// Work without reading or writing counts this many times over once it has gone on for long. An endless loop then
/// reaches the ten-minute time-out in seconds.
const STALLED_FACTOR: u64 = 100;
const STALLED_AFTER: u64 = 5_000_000;

pub struct Loader(pub Rc<JavaJob>);

pub struct Attempt {
    job: Rc<JavaJob>,
    process: Rc<JavaProcess>,
    /// Its `howdah.Task`.
    object: Root,
    state: Rc<TaskState>,
    orders: [KeyOrder; 3],
    stalled: Cell<u64>,
}

/// Where the records go that a call writes to its `Shuffle`.
enum Target<'a> {
    Nowhere,
    Collector(&'a mut Collector),
    Combined(&'a mut CombinerOutput),
}

impl JavaJob {
    /// A process in a container's folder on the task's machine.
    fn container(&self, task: &TaskContext) -> Process {
        let (client, environment, job) = (&self.launch.process, task.environment(), task.attempt().task.job);
        let (host, user) = (environment.host(), &environment.caller.user);
        let mut process = client.logged_in(host, self.launch.installation.disk(host));
        let own = if task.shares_process() { job.to_string() } else { task.attempt().to_string() };
        process.cwd =
            format!("/tmp/hadoop-root/nm-local-dir/usercache/{user}/appcache/application_{}/{own}", job.stem());
        process.env.insert("HADOOP_USER_NAME".to_owned(), user.clone());
        (process.stdin, process.stdout, process.stderr) = (Input::empty(), Output::discard(), Output::discard());
        process
    }

    fn process_for(&self, task: &TaskContext) -> TaskResult<Rc<JavaProcess>> {
        if self.is_local() {
            return self.client.upgrade().ok_or_else(|| Failure("The client has ended".to_owned()));
        }
        let fresh = || {
            let process = JavaProcess::new(&self.launch, self.container(task), task.environment().clone(), Vec::new());
            process.runtime.hides_users.set(self.conf.get("mapreduce.job.jar").is_none());
            process
        };
        let mut master = self.master.borrow_mut();
        master.take_if(|master| master.runtime.process.host != task.environment().host());
        Ok(if task.shares_process() { Rc::clone(master.get_or_insert_with(fresh)) } else { fresh() })
    }

    /// The job's settings, with those that describe the attempt.
    fn settings(&self, task: &TaskContext, folder: &str) -> Conf {
        let (attempt, id) = (task.attempt(), task.attempt().task);
        let mut conf = (self.conf.clone().with("mapreduce.task.attempt.id", attempt).with("mapreduce.task.id", id))
            .with("mapreduce.job.id", id.job)
            .with("mapreduce.job.maps", self.splits.borrow().len())
            .with("mapreduce.task.partition", id.index)
            .with("mapreduce.task.ismap", task.is_map());
        if let Some(directory) = task.work_directory() {
            conf.set("mapreduce.task.output.dir", directory);
        }
        for kind in ["files", "archives"] {
            let Some(files) = self.conf.get(&format!("mapreduce.job.cache.{kind}")) else { continue };
            let link = |file: &str| format!("{folder}/{}", file.rsplit(['#', '/']).next().unwrap_or(file));
            conf.set(
                &format!("mapreduce.job.cache.local.{kind}"),
                files.split(',').map(link).collect::<Vec<_>>().join(","),
            );
        }
        conf
    }
}

impl JobCode for Loader {
    fn load(self: Rc<Self>, task: &TaskContext) -> TaskResult<Rc<dyn TaskCode>> {
        let (job, process) = (Rc::clone(&self.0), self.0.process_for(task)?);
        let state = Rc::new(TaskState::new(task));
        let (object, settings) = {
            let vm = &mut *process.jvm.vm();
            let object = made(new_owner(vm, TASK, &state))?;
            (vm.root(object), made(new_pairs(vm, job.settings(task, &process.runtime.process.cwd).iter()))?)
        };
        let opened =
            process.jvm.call_now(process.method(TASK, "open"), &[object.get().into(), settings], SYNCHRONOUS_WORK);
        opened.map_err(|abrupt| Failure(process.explain(abrupt)))?;
        let orders = order::orders(&job, &process, &object);
        Ok(Rc::new(Attempt { job, process, object, state, orders, stalled: Cell::new(0) }))
    }
}

impl Attempt {
    /// Puts the cache files into the task's folder, until the result is dropped.
    async fn localise(&self) -> TaskResult<Placed> {
        let placed =
            Placed::new(&self.process.runtime.process, self.job.shipped.get().map_or(&[], Vec::as_slice)).await;
        placed.map_err(|error| Failure(format!("java.io.IOException: {error}")))
    }

    /// Calls a method of the `howdah.Task`, with its first arguments and then an object for each end that it has.
    async fn run(
        &self,
        method: &str,
        leading: impl FnOnce(&mut Vm) -> TaskResult<Vec<Value>>,
        mut groups: Option<&mut Groups>,
        mut target: Target<'_>,
    ) -> TaskResult {
        let (task, process) = (&self.state.task, &self.process);
        let (inbox, outbox) = (Rc::new(Inbox::new(&self.job)), Rc::new(Outbox::new(&self.job)));
        let arguments = {
            let vm = &mut *process.jvm.vm();
            let mut arguments = [vec![self.object.get().into()], leading(vm)?].concat();
            arguments.extend(groups.is_some().then(|| made(inbox.new_object(vm))).transpose()?);
            arguments.push(match &target {
                Target::Nowhere => Ref::NULL.into(),
                Target::Collector(collector) => made(outbox.new_object(vm, collector.partitions()))?,
                Target::Combined(_) => made(outbox.new_object(vm, 0))?,
            });
            arguments
        };
        let mut call = process.jvm.start(process.method(TASK, method), &arguments);
        loop {
            self.state.show_to(&mut process.jvm.vm(), self.object.get());
            let step = process.step(&mut call, Some((task, &self.state.opens_output))).await;
            let failure = if let Step::Failed(abrupt) = step { Some(self.failure(abrupt)) } else { None };
            self.charge(process.jvm.take_work());
            process.runtime.flush().await;
            failure.map_or(Ok(()), Err)?;
            outbox.drain(|partition, key, value| {
                self.job.check_record(key.bytes(), value.bytes());
                match &mut target {
                    Target::Collector(collector) => collector.collect_excerpts(partition, key, value),
                    Target::Combined(output) => output.collect(key.bytes(), value.bytes()),
                    Target::Nowhere => Ok(()),
                }
            })?;
            let mut is_due = self.state.tell_trace(&self.job);
            if step != Step::Paused {
                return Ok(());
            }
            if let Some(groups) = groups.as_deref_mut().filter(|_| inbox.is_starved()) {
                is_due |= inbox.feed(task, groups).await?;
                self.stalled.set(0);
                self.job.check_keys(&inbox, matches!(target, Target::Combined(_)));
            }
            match &mut target {
                _ if !is_due && !task.is_due() => {}
                Target::Collector(collector) => collector.pause().await?,
                _ => task.pause().await,
            }
        }
    }

    fn charge(&self, work: u64) {
        let task = &self.state.task;
        let before = if self.state.has_progressed() { 0 } else { self.stalled.get() };
        self.stalled.set(before + work);
        task.spend(work * WORK_NANOS * if before > STALLED_AFTER { STALLED_FACTOR } else { 1 });
        // It is pointed out once it has used up a fifth of the time-out.
        let limit = || task.conf().long(TASK_TIMEOUT).unwrap_or(0).max(0) as u64 * 1_000_000 / 5;
        if before > STALLED_AFTER
            && (before - STALLED_AFTER..before + work - STALLED_AFTER)
                .contains(&(STALLED_AFTER / 100 + limit() / (WORK_NANOS * STALLED_FACTOR)))
            && let Some(frame) = self.process.jvm.vm().paused_frame()
        {
            let class = &self.job.launch.loaded.program[frame.class].simple_name;
            self.job.launch.advise(JavaRemark::Stalled.of(format!("{class}.{}", frame.method), ""));
        }
    }

    fn failure(&self, abrupt: Abrupt) -> Failure {
        let Abrupt::Threw(exception) = abrupt else { return Failure(self.process.explain(abrupt)) };
        let (jvm, exception) = (&self.process.jvm, self.process.jvm.vm().root(exception));
        let explain = self.process.method(TASK, "explain");
        jvm.call_now(explain, &[self.object.get().into(), exception.get().into()], SYNCHRONOUS_WORK).ok();
        Failure(self.process.explain(Abrupt::Threw(exception.get())).trim_end().to_owned())
    }
}

#[async_trait(?Send)]
impl TaskCode for Attempt {
    async fn map(&self, task: &TaskContext, _: &Split, shuffle: Option<&mut Collector>) -> TaskResult {
        self.state.placed.replace(Some(self.localise().await?));
        let split = |vm: &mut Vm| {
            let (class, bytes) = &self.job.splits.borrow()[task.attempt().task.index as usize];
            Ok(vec![made(vm.new_string(class))?.into(), made(vm.new_bytes(bytes))?.into()])
        };
        self.run("map", split, None, shuffle.map_or(Target::Nowhere, Target::Collector)).await
    }

    async fn combine(&self, _: &TaskContext, groups: &mut Groups, output: &mut CombinerOutput) -> TaskResult {
        self.run("combine", |_| Ok(Vec::new()), Some(groups), Target::Combined(output)).await
    }

    async fn reduce(&self, _: &TaskContext, groups: &mut Groups) -> TaskResult {
        self.state.placed.replace(Some(self.localise().await?));
        self.run("reduce", |_| Ok(Vec::new()), Some(groups), Target::Nowhere).await
    }

    fn sort_order(&self) -> KeyOrder {
        self.orders[0].clone()
    }

    fn grouping_order(&self) -> KeyOrder {
        self.orders[1].clone()
    }

    fn combiner_order(&self) -> KeyOrder {
        self.orders[2].clone()
    }

    fn show(&self, key: &[u8], value: &[u8]) -> (String, String) {
        (self.job.show(0, key), self.job.show(1, value))
    }
}

impl Drop for Attempt {
    /// In local mode the VM outlives the attempt, and would keep its files and its context.
    fn drop(&mut self) {
        self.state.placed.take();
        self.process.runtime.task.take();
    }
}
