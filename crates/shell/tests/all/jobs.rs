//! `hadoop jar` and `mapred job`.

use howdah_trace::event::{Advice, JobAdvice};
use regex::Regex;
use similar::TextDiff;

use crate::support::{Lab, WORD_COUNT, conformance};
use crate::transcripts::{Masks, replay};

const JOB: &str = "job_1788253200000_0001";

/// What depends on the recording's timing, its JVM, its directories or its NodeManagers' missing rack names.
const VARYING: [(&str, &str); 11] = [
    (r"(?m)^! \[1\] \d+\n", ""),
    (r"done/[\d/]+", "done/"),
    (r"(?m)^. (\tat |\t\.\.\. |Caused by: ).*\n", ""),
    (r"(?m)^!\n", ""),
    (r"(?m)^.*(Killed map tasks|-local map tasks).*\n", ""),
    (r"(?m)^.*Job:  map (\d\d?% reduce|100% reduce \d\d?%).*\n", ""),
    (
        r"(?m)(Total (time|vcore|megabyte|committed).*|time .*\(ms\)|memory \(bytes\).*|FILE: Number of bytes .*)=\d+$",
        "$1",
    ),
    (r"(HDFS: Number of bytes read|Input split bytes)=\d+", "$1"),
    (r"/tmp/hadoop-root/recorder/yarn-\d+/apps_staging_dir", "/tmp/hadoop-yarn/staging"),
    (r"Counters: 5\d|\d+ms\b", "<n>"),
    (r"(SUCCEEDED attempt_<id>_0001_m_|attemptid=attempt_<id>_0001_m_)\d+", "$1"),
];

/// The commands that run or ask about jobs, each with what it printed.
fn comparable(transcript: &str) -> String {
    let rule =
        |text: String, (pattern, with): (&str, &str)| Regex::new(pattern).unwrap().replace_all(&text, with).into();
    let text = VARYING.into_iter().fold(transcript.to_owned(), rule);
    let is_kept =
        |entry: &&str| ["hadoop jar", "mapred", "hdfs", "cat", "wait"].iter().any(|name| entry.starts_with(name));
    text.split("\n$ ").filter(is_kept).map(|entry| format!("$ {}\n", entry.trim_end())).collect()
}

#[test]
fn consoles_agree_with_a_real_cluster() {
    let mut differences = String::new();
    for name in ["wordcount", "failed", "killed", "grep", "pi", "terasort", "idle"] {
        let recorded = std::fs::read_to_string(conformance(&format!("yarn/{name}.txt"))).unwrap();
        let mut lab = Lab::new();
        lab.ok("EXAMPLES=$HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.4.jar");
        let (real, ours) = (comparable(&recorded), comparable(&replay(lab, &recorded, &Masks::load())));
        assert!(real.contains("hadoop jar"), "{name}");
        let difference = TextDiff::from_lines(&real, &ours);
        differences += &difference.unified_diff().context_radius(1).header(name, "Howdah").to_string();
    }
    assert!(differences.is_empty(), "{differences}");
}

/// A cluster on which a word count is running, with its first map started.
fn with_running_job() -> Lab {
    let mut lab = Lab::new();
    lab.ok(&format!("sim file /big 1G; {WORD_COUNT} /big out 2>job.err & sleep 10"));
    lab
}

#[test]
fn mapred_job_lists_and_kills_a_running_job() {
    let mut lab = with_running_job();
    assert_eq!(lab.ok(&format!("mapred job -set-priority {JOB} HIGH")), "Changed job priority.\n");
    let listed = lab.ok("mapred job -list");
    assert!(
        listed.starts_with("Total jobs:1\n") && listed.contains("RUNNING") && listed.contains("10240M"),
        "{listed}"
    );
    assert_eq!(lab.ok(&format!("mapred job -kill {JOB}")), format!("Killed job {JOB}\n"));
    assert_eq!(lab.run("wait $!").status, 1);
    let console = lab.ok("cat job.err");
    assert!(
        console.contains(&format!("failed with state KILLED due to: Kill job {JOB} received from root")),
        "{console}"
    );
    assert_eq!(lab.ok("hdfs dfs -ls out"), "");
    assert_eq!(lab.run(&format!("mapred job -kill {JOB}")).stdout, format!("The job {JOB} has already been killed.\n"));
}

#[test]
fn a_failed_attempt_counts_and_a_killed_one_does_not() {
    let mut lab = with_running_job();
    let running = lab.ok(&format!("mapred job -list-attempt-ids {JOB} MAP running"));
    let [failed, killed, ..] = running.lines().collect::<Vec<_>>()[..] else { panic!("{running}") };
    lab.ok(&format!("mapred job -fail-task {failed} && mapred job -kill-task {killed} && wait $!"));
    let console = lab.ok("cat job.err");
    assert!(console.contains(&format!("{failed}, Status : FAILED")) && !console.contains(killed), "{console}");
    assert_eq!(
        lab.ok(&format!("mapred job -counter {JOB} org.apache.hadoop.mapreduce.JobCounter NUM_FAILED_MAPS")),
        "1\n"
    );
    assert!(lab.ok(&format!("mapred job -logs {JOB} {failed}")).contains("Processing split: hdfs://"));
}

#[test]
fn finished_jobs_need_the_history_server() {
    let mut lab = with_running_job();
    lab.ok("wait; mapred --daemon stop historyserver");
    let outcome = lab.run(&format!("mapred job -status {JOB}"));
    assert!(outcome.status == 1 && outcome.stderr.contains("master:10020"), "{outcome:?}");
}

#[test]
fn the_local_runner_reads_and_writes_the_login_machine() {
    let mut lab = Lab::new();
    let outcome =
        lab.run(&format!("echo b a b > in; {WORD_COUNT} -fs file:/// -jt local in out; cat out/part*; ls -A out"));
    assert_eq!(outcome.stdout, "a\t1\nb\t2\n._SUCCESS.crc\n.part-r-00000.crc\n_SUCCESS\npart-r-00000\n");
    assert!(outcome.stderr.contains("Counters: 30\n") && outcome.stderr.contains("job_local"), "{}", outcome.stderr);
}

#[test]
fn mistakes_get_hadoops_message_and_howdahs_advice() {
    let mut lab = Lab::new();
    lab.ok(
        "hdfs dfs -mkdir -p in/sub; touch mine.jar; echo x | hdfs dfs -put - a.bz2; echo x | hdfs dfs -put - bad.gz",
    );
    let advice = |lab: &mut Lab, command: &str| match lab.run(command).advice.pop() {
        Some(Advice::Job(advice)) => advice,
        other => panic!("{other:?}"),
    };
    assert!(matches!(advice(&mut lab, &format!("{WORD_COUNT} in in")), JobAdvice::OutputExists { .. }));
    let gave_up = advice(&mut lab, &format!("{WORD_COUNT} in out"));
    assert!(matches!(&gave_up, JobAdvice::TaskGaveUp { failures: 4, cause, .. } if cause.contains("not a file")));
    for (arguments, message) in [
        ("a.bz2 o1", "Howdah has no BZip2Codec"),
        ("bad.gz o2", "Error: java.io.IOException"),
        ("'none*' o3", "matches 0 files"),
        ("-D mapreduce.job.queuename=nope bad.gz o4", "unknown queue: nope"),
        ("-D yarn.app.mapreduce.am.resource.mb=99999 bad.gz o5", "InvalidResourceRequestException"),
    ] {
        let outcome = lab.run(&format!("{WORD_COUNT} {arguments}"));
        assert!(outcome.status != 0 && outcome.stderr.contains(message), "{arguments}: {}", outcome.stderr);
    }
}

#[test]
fn grep_takes_javas_patterns() {
    let mut lab = Lab::new();
    lab.ok("echo 'hello 世界, a book, id=7 id=7 ip=8' | hdfs dfs -put - in");
    let pattern = r"(?<=id=)\d|\p{IsHan}+|(\w)\1";
    lab.ok(&format!("hadoop jar hadoop-mapreduce-examples.jar grep in out '{pattern}'"));
    assert_eq!(lab.ok("hdfs dfs -cat 'out/p*' | sort"), "1\tll\n1\too\n1\t世界\n2\t7\n");
}
