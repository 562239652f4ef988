//! What the runtime does for, and about, a job's own code.

use std::rc::Rc;

use async_trait::async_trait;
use howdah_mapreduce::input::Split;
use howdah_mapreduce::output::OutputFile;
use howdah_mapreduce::writable::Writable;
use howdah_mapreduce::{
    Collector, Combiner, CounterName, Failure, Groups, JobCounter, KeyOrder, TaskCode, TaskContext, TaskCounter,
    TaskResult,
};
use howdah_trace::event::{MergeKind, RerunReason, Stream};
use howdah_trace::{NodeId, TaskKind};
use howdah_yarn::LogFile;

use crate::lab::{Lab, pick, words};
use crate::probe::Probe;

/// Code whose map is a closure, and whose reducer writes nothing.
struct Mapping<F>(F);

#[async_trait(?Send)]
impl<F: AsyncFn(&TaskContext, Option<&mut Collector>) -> TaskResult> TaskCode for Mapping<F> {
    async fn map(&self, task: &TaskContext, _: &Split, shuffle: Option<&mut Collector>) -> TaskResult {
        self.0(task, shuffle).await
    }

    async fn reduce(&self, _: &TaskContext, _: &mut Groups) -> TaskResult {
        Ok(())
    }

    fn sort_order(&self) -> KeyOrder {
        KeyOrder::Ascending(Writable::Int)
    }

    fn show(&self, key: &[u8], value: &[u8]) -> (String, String) {
        (Writable::Int.show(key), Writable::Raw.show(value))
    }
}

/// Runs a job of one map, or of as many as small blocks make, and says whether it succeeded.
fn run(lab: &mut Lab, map: impl AsyncFn(&TaskContext, Option<&mut Collector>) -> TaskResult + 'static) -> bool {
    lab.put("in", words(10));
    lab.finish(lab.start_code(Rc::new(Mapping(map)), Combiner::None)) == 0
}

fn thrown() -> TaskResult {
    Err(Failure("oops.Mistake: no\n\tat oops.Job.map(Job.java:7)".to_owned()))
}

#[test]
fn only_the_attempt_that_succeeds_leaves_files_and_counts() {
    for version in [1, 2] {
        let mut lab =
            Lab::new(&format!("mapreduce.job.reduces=0 mapreduce.fileoutputcommitter.algorithm.version={version}"));
        const TRIES: CounterName = CounterName::fixed("mine", "tries");
        assert!(run(&mut lab, async |task, _| {
            let number = task.attempt().number;
            task.counter(TRIES)?.update(|tries| tries + 1);
            let path = task.work_directory().unwrap().join(&format!("side/{number}"));
            OutputFile::create(task, &path, None).await?.close().await?;
            if number < 2 { thrown() } else { Ok(()) }
        }));
        assert_eq!(lab.list("out").into_keys().collect::<Vec<_>>(), ["_SUCCESS", "side"]);
        assert_eq!(lab.list("out/side").into_keys().collect::<Vec<_>>(), ["2"]);
        assert_eq!((lab.count(TRIES), lab.count(JobCounter::FailedMaps)), (1, 2));
        lab.assert_printed("_m_000000_1, Status : FAILED\nError: oops.Mistake: no\n\tat oops.Job.map(Job.java:7)\n\n");
    }
}

#[test]
fn endless_code_times_out() {
    let mut lab = Lab::new("mapreduce.map.maxattempts=2");
    assert!(!run(&mut lab, async |task, _| loop {
        task.spend(1_000_000_000);
        task.pause_if_due().await;
    }));
    assert_eq!(lab.all(pick!(TaskRerun { reason, .. } => reason)), [RerunReason::TimedOut { seconds: 600 }]);
    lab.assert_printed("task timeout set: 600s, taskTimedOut: true");
    assert!(lab.list("out").is_empty());
}

#[test]
fn slow_code_that_reports_progress_does_not() {
    assert!(run(&mut Lab::new(""), async |task, _| {
        for _ in 0..10 {
            task.spend(500_000_000_000);
            task.progress();
            task.pause().await;
        }
        Ok(())
    }));
}

#[test]
fn prints_reach_the_containers_log_or_in_local_mode_the_terminal() {
    let printing = async |task: &TaskContext, _: Option<&mut Collector>| {
        task.print(Stream::Stdout, b"last words\n");
        thrown()
    };
    let mut lab = Lab::new("");
    assert!(!run(&mut lab, printing));
    let container = lab.record().tasks(TaskKind::Map)[0].attempts[0].container.unwrap();
    assert_eq!(lab.yarn.read_log(container, |log| log.file(LogFile::Stdout).to_owned()).unwrap(), "last words\n");
    assert!(!lab.printed().contains("last words"));

    let mut lab = Lab::new("mapreduce.framework.name=local");
    assert!(!run(&mut lab, printing));
    for line in ["last words\n", "java.lang.Exception: oops.Mistake: no", "FAILED due to: NA", "Counters: 0"] {
        lab.assert_printed(line);
    }
}

#[test]
fn a_node_that_keeps_failing_is_avoided() {
    let mut lab = Lab::new("dfs.blocksize=2 mapreduce.map.maxattempts=50");
    assert!(run(&mut lab, async |task, _| if task.environment().host() == NodeId(2).into() {
        thrown()
    } else {
        Ok(())
    }));
    assert_eq!(lab.all(pick!(NodeAvoided { node, is_ignored, .. } => (node, is_ignored))), [(NodeId(2), false)]);
}

#[test]
fn a_partition_out_of_range_is_refused() {
    let mut lab = Lab::new("mapreduce.job.reduces=2");
    assert!(!run(&mut lab, async |_, shuffle| shuffle.unwrap().collect(2, &7_i32.to_be_bytes(), b"")));
    lab.assert_printed("Error: java.io.IOException: Illegal partition for 7 (2)");
}

#[test]
fn output_from_no_record_is_traced_and_a_flood_of_it_is_thinned() {
    let mut lab = Lab::new("");
    assert!(run(&mut lab, async |_, shuffle| {
        let collector = shuffle.unwrap();
        (0..7_000_i32).try_for_each(|key| collector.collect(0, &key.to_be_bytes(), b""))
    }));
    assert_eq!(lab.all(pick!(Flushed { output, written, .. } => (output.len(), written))), [(6_200, 7_000)]);
    assert_eq!(lab.all(pick!(TraceThinned { .. } => ())).len(), 1);
}

#[test]
fn sorting_and_merging_yield() {
    let [few, many] = [1, 200_000_u32].map(|pairs| {
        let mut lab = Lab::new("mapreduce.framework.name=local");
        assert!(run(&mut lab, async move |_, shuffle| {
            let collector = shuffle.unwrap();
            (0..pairs).try_for_each(|number| {
                collector.collect(0, &(number.wrapping_mul(2_654_435_761) >> 15).to_be_bytes(), &number.to_be_bytes())
            })
        }));
        lab.sim.steps()
    });
    assert!(many > few + 20, "{few} and {many}");
}

#[test]
fn only_the_old_apis_combiner_runs_when_a_reducer_merges_memory_to_disk() {
    for (combiner, shrinks) in [(Combiner::InMaps, false), (Combiner::Everywhere, true)] {
        let mut lab = Lab::new("dfs.blocksize=200 mapreduce.reduce.memory.totalbytes=1500");
        lab.put("in", words(600));
        assert_eq!(lab.finish(lab.start_code(Rc::new(Probe::default()), combiner)), 0);
        let merges = lab.all(
            pick!(RunsMerged { kind: MergeKind::MemoryFull, input_records, records, .. } => records < input_records),
        );
        assert!(merges.len() > 1 && merges.iter().all(|has_shrunk| *has_shrunk == shrinks), "{merges:?}");
        assert_eq!(lab.count(TaskCounter::ReduceInputGroups), 12);
    }
}
