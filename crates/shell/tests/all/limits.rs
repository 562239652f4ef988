//! Past each limit of `docs/limits.md` the refusal names its cause, and what was there before stays whole.

use howdah_shell::Session;
use howdah_sim::Budget;
use howdah_trace::hive_query::{HiveAnswer, HiveQuery};
use howdah_trace::picture::Picture;
use howdah_trace::query::{Answer, Query};

use crate::support::{Lab, WORD_COUNT, printed};

const KEPT: &str = "seq 3 >kept; hdfs dfs -put kept; hive -S -e \"create table kept (n int); load data local inpath 'kept' into table kept\"";

/// Runs each command with only `room` bytes left, and cleans up the local files that it was to write.
fn refuses(preparation: &str, room: u64, refusals: &[(&str, &str)]) {
    let mut lab = Lab::new();
    lab.ok(&format!("{KEPT}; {preparation}"));
    let budget = lab.session.cluster().sim.budget().clone();
    let taken = budget.charge((Budget::DEFAULT_LIMIT - budget.used()).saturating_sub(room)).unwrap();
    for (command, cause) in refusals {
        // The terminal needs no room for the message.
        let shown = printed(&lab.session.run(&format!("{command}\n")));
        assert!(shown.contains(cause) && lab.session.terminal().status() != 0, "{command}: {shown}");
        lab.ok("rm -f new*");
    }
    drop(taken);
    let reopened = Lab { session: Session::open(lab.session.save()).unwrap() };
    for mut lab in [lab, reopened] {
        assert_eq!(lab.ok("cat kept; hdfs dfs -cat kept; hive -S -e 'select * from kept'"), "1\n2\n3\n".repeat(3));
    }
}

#[test]
fn blocks_tasks_and_depths_have_limits() {
    let deep = format!("hive -e 'select {}1{}'", "(".repeat(101), ")".repeat(101));
    refuses(
        "sim file /large 200g",
        u64::MAX,
        &[
            ("sim file /huge 2t", "maximum number of blocks"),
            (&format!("{WORD_COUNT} -D mapreduce.job.reduces=10001 kept out"), "at most 10000 reducers"),
            (
                &format!("{WORD_COUNT} -D mapreduce.input.fileinputformat.split.maxsize=1000000 /large out"),
                "100000 splits",
            ),
            ("hdfs dfs -mkdir -p $(printf '/d%.0s' {0..1000})", "1000 levels"),
            ("mkdir -p $(printf 'd/%.0s' {0..200})", "File name too long"),
            (&deep, "more than 100 levels"),
        ],
    );
}

#[test]
fn the_namenode_holds_only_so_many_objects() {
    let mut lab = Lab::new();
    lab.configure("hdfs-site.xml", &[("dfs.namenode.max.objects", "20")]);
    lab.ok("stop-dfs.sh; start-dfs.sh; sleep 60; seq 100 >f; hdfs dfs -put f");
    for command in ["hdfs dfs -D dfs.blocksize=4 -put -f f", "hdfs dfs -mkdir d{1..20}"] {
        assert!(lab.run(command).stderr.contains("Exceeded the configured number of objects 20"), "{command}");
    }
    lab.ok("hdfs dfs -cat f | cmp - f");
}

#[test]
fn nothing_expands_past_the_memory_that_is_left() {
    let preparation = "head -c 3m /dev/zero >new; zip -q z.zip new kept; tar czf t.tgz new; gzip new; mv new.gz g.gz; \
                       hdfs dfs -put g.gz; rm -f new";
    refuses(
        preparation,
        2 << 20,
        &[
            ("unzip -o z.zip", "this would expand to 3145734 bytes, and Howdah holds at most 2048 MiB"),
            ("tar xzf t.tgz", "No space left"),
            ("gunzip g.gz", "No space left"),
            ("hdfs dfs -text g.gz >new", "Unable to write"),
            ("sed -i ':a;p;ba' kept", "No space left"),
            ("yes | hdfs dfs -put -f - kept", "at most 2048 MiB"),
            (
                "hive -e 'insert overwrite table kept select hash(s) from (select collect_list(repeat(n, 999999)) s from kept) t'",
                "at most 2048 MiB",
            ),
        ],
    );
}

#[test]
fn a_result_too_large_to_keep_for_the_page_is_still_printed_whole() {
    let (mut lab, mut picture) = (Lab::new(), Picture::default());
    let budget = lab.session.cluster().sim.budget().clone();
    let _taken = budget.charge(Budget::DEFAULT_LIMIT - budget.used() - (1 << 20)).unwrap();
    let rows = "select lpad(n, 60, 'x') from (select posexplode(split(space(29999), ' ')) as (n, s)) t";
    lab.session.run(&format!("hive -S -e \"{rows}\" | wc -l >count\n")).iter().for_each(|entry| picture.apply(entry));
    assert_eq!(lab.ok("cat count"), "30000\n");
    let (query, _) = picture.hive.latest_plan().unwrap();
    let answer = lab.session.answer(&Query::Hive(HiveQuery::Rows { query, from: 0, most: 1 }));
    assert!(matches!(answer, Answer::Hive(HiveAnswer::Rows { kept: ..30_000, total: 30_000, .. })), "{answer:?}");
}
