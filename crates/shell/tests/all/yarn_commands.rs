use howdah_trace::event::{Advice, Wait, YarnAdvice};
use howdah_trace::{AppId, Event};

use crate::support::{Lab, assert_has};

const SETUP: &str = r#"
jar=$HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.4.jar; conf=$HADOOP_HOME/etc/hadoop
app=application_1788253200000_0001; attempt=appattempt_1788253200000_0001_00000; container=container_1788253200000_0001_01_00000
echo a b a > words; hdfs dfs -put words; sim file big 10g
setting() { sed -i "s|</configuration>|<property><name>$2</name><value>$3</value></property>&|" $conf/$1.xml; }
long_job() { hadoop jar $jar terasort "$@" >/dev/null 2>&1 & sleep 15; }
"#;

fn lab() -> Lab {
    let mut lab = Lab::new();
    lab.ok(SETUP);
    lab
}

#[test]
fn a_running_application_can_be_looked_into() {
    let mut lab = lab();
    assert_has(
        &lab.ok("long_job big sorted; yarn application -list -appTypes mapreduce"),
        &["[MAPREDUCE]", "):1\n", "RUNNING"],
    );
    assert_has(
        &lab.ok("yarn applicationattempt -list $app"),
        &["attempts :1\n", "_0001_000001\t             RUNNING\t"],
    );
    assert_has(&lab.ok("yarn container -list ${attempt}1"), &["containers :47\n", "/node/containerlogs/"]);
    assert_has(&lab.ok("yarn container -status ${container}1"), &["\tState : RUNNING\n"]);
    assert_has(&lab.ok("yarn node -status node2:45454"), &["\tRack : /rack1\n", "\tMemory-Used : 8192MB\n"]);
    assert_has(&lab.ok("yarn queue -status default"), &["\tCurrent Capacity : 100.00%\n"]);
    assert_has(
        &lab.ok("yarn logs -applicationId $app -am 1 -log_files syslog"),
        &["Type: LOCAL", "may not be complete."],
    );
}

#[test]
fn failing_an_attempt_starts_another_that_finishes_the_job() {
    let mut lab = lab();
    lab.ok("long_job big sorted; yarn applicationattempt -fail ${attempt}1; wait $!");
    assert_has(&lab.ok("yarn applicationattempt -status ${attempt}1"), &["State : FAILED", "Attempt failed by user."]);
    assert_has(&lab.ok("yarn applicationattempt -status ${attempt}2"), &["State : FINISHED"]);
}

#[test]
fn logs_can_be_narrowed_down() {
    let mut lab = lab();
    lab.ok("hadoop jar $jar wordcount words out");
    assert_eq!(lab.ok("yarn logs -applicationId $app -show_application_log_info").lines().count(), 3);
    let one = lab.ok("yarn logs -containerId ${container}2 -log_files syslog -size 4");
    assert_has(&one, &["LogContents:\n2026\nEnd of LogType:syslog\n"]);
    assert_eq!(one.matches("Container: ").count(), 1);
    let unaggregated = lab.run("yarn logs -D yarn.log-aggregation-enable=false -applicationId $app");
    assert_has(&unaggregated.stderr, &["Can not find the logs for the application"]);
}

#[test]
fn a_queue_added_to_the_file_takes_jobs_after_a_refresh() {
    let mut lab = lab();
    let to_hive = "hadoop jar $jar wordcount -D mapreduce.job.queuename=hive words out";
    assert_has(&lab.run(to_hive).stderr, &["submitted by user root to unknown queue: hive"]);
    lab.ok("queue() { setting capacity-scheduler yarn.scheduler.capacity.root.$1 $2; }");
    let lopsided = lab.run("queue queues default,hive; queue hive.capacity 60; yarn rmadmin -refreshQueues");
    assert_eq!(lopsided.status, 255);
    assert_has(&lopsided.stderr, &["Failed to re-init queues : Illegal capacity of 1.6 for children of queue root"]);
    assert_has(
        &lab.ok("queue default.capacity 40; yarn rmadmin -refreshQueues; yarn queue -status hive"),
        &["Capacity : 60.00%"],
    );
    lab.ok(to_hive);
    let moved = lab.ok(
        "long_job big sorted; app=${app%1}3; yarn application -movetoqueue $app -queue hive; yarn app -status $app",
    );
    assert_has(&moved, &["Successfully completed move.", "\tQueue : hive\n"]);
}

#[test]
fn the_fair_scheduler_reads_its_allocation_file() {
    let mut lab = lab();
    lab.ok("setting yarn-site yarn.resourcemanager.scheduler.class \
                org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler
            echo '<allocations><queue name=\"root\"><queue name=\"root\"><maxResources>25%</maxResources></queue></queue></allocations>' \
                > $conf/fair-scheduler.xml
            stop-yarn.sh; start-yarn.sh; long_job big sorted");
    assert_has(&lab.ok("yarn application -list; yarn container -list ${attempt}1"), &["root.root", "containers :11\n"]);
}

#[test]
fn a_job_without_node_managers_says_what_it_waits_for_and_goes_on_when_one_starts() {
    let mut lab = lab();
    lab.ok("for n in 1 2 3 4 5 6; do ssh node$n yarn --daemon stop nodemanager; done");
    let entries = lab.session.run("hadoop jar $jar wordcount words out\n");
    assert!(lab.session.is_stuck());
    let waiting = YarnAdvice::AppIsWaiting { app: AppId(1), for_master: true, wait: Box::new(Wait::NoNodes) };
    assert!(entries.iter().any(|entry| entry.event == Event::Advice(Advice::Yarn(waiting.clone()))));
    lab.session.input(howdah_trace::protocol::Input::Aside("start-yarn.sh".to_owned()));
    lab.session.run("");
    assert_eq!(lab.ok("hdfs dfs -cat out/part-r-00000"), "a\t2\nb\t1\n");
}

#[test]
fn lost_and_excluded_nodes_are_listed_by_state() {
    let mut lab = lab();
    lab.ok(
        "sim kill node1; echo node2 > $conf/out; setting yarn-site yarn.resourcemanager.nodes.exclude-path $conf/out",
    );
    lab.ok("yarn rmadmin -refreshNodes; sleep 900");
    assert_has(&lab.ok("yarn node -list"), &["Total Nodes:4\n"]);
    let gone = lab.ok("yarn node -list -states lost,decommissioned");
    assert_has(&gone, &["Total Nodes:2\n", "node1:45454\t           LOST", "node2:45454\t DECOMMISSIONED"]);
}

#[test]
fn mistakes_get_hadoops_messages() {
    let mut lab = lab();
    let mistakes = [
        ("yarn application", 255, "Invalid Command Usage"),
        ("yarn application -status", 255, "Missing argument for options"),
        ("yarn application -frobnicate", 255, "Unrecognized option: -frobnicate"),
        ("yarn application -status job_1_1", 1, "Invalid ApplicationId prefix: job_1_1."),
        ("yarn application -list -appStates done", 255, "The application state done is invalid."),
        ("yarn container -status container_1_é", 1, "Invalid ContainerId: container_1_é"),
        ("yarn applicationattempt -status ${attempt}1", 255, "doesn't exist in RM or Timeline Server."),
        ("yarn logs", 255, "Both applicationId and containerId are missing"),
        ("yarn node -status node1", 1, "Invalid NodeId [node1]. Expected host:port"),
        ("yarn rmadmin -failover", 255, "failover: Unknown command"),
        ("stop-yarn.sh; yarn node -list", 1, "Already tried 9 time(s)"),
    ];
    for (command, status, message) in mistakes {
        let outcome = lab.run(command);
        assert_eq!(outcome.status, status, "{command}: {outcome:?}");
        assert_has(&(outcome.stdout + &outcome.stderr), &[message]);
    }
}
