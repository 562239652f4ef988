//! Failures, Stop and absurd statements lose nothing.

use howdah_shell::Session;
use howdah_trace::protocol::{Goal, Input};

use crate::support::Lab;

const OLD: &str = "2 x,3 y,3 z,4 w";

#[test]
fn a_failed_overwrite_keeps_the_old_rows() {
    let mut lab = Lab::with_pair();
    let outcome = lab.hive("insert overwrite table b select id, assert_true(id < 3) from a");
    assert_eq!(outcome.status, 2);
    assert!(
        outcome
            .stderr
            .contains("FAILED: Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.mr.MapRedTask")
    );
    assert_eq!(lab.rows("select * from b"), OLD);
    assert!(lab.hive("create table c location '/user/hive/warehouse/b' as select 1").stderr.contains("10304"));
    // Room for the staging directory, but not for the new file beside the old.
    lab.ok("hdfs dfsadmin -setQuota 3 /user/hive/warehouse/b");
    assert!(
        lab.hive("from a insert overwrite table a select 9, v insert overwrite table b select *")
            .stderr
            .contains("MoveTask")
    );
    assert_eq!(lab.rows("select * from b; select v from a where id = 1"), format!("{OLD},p"));
}

#[test]
fn an_overwrite_that_is_stopped_anywhere_leaves_the_old_rows_or_the_new() {
    let command = "hive -e 'insert overwrite table b select * from a where id = 1'\n";
    let mut lab = Lab::with_pair();
    let before = lab.session.cluster().sim.steps();
    lab.session.run(command);
    let total = lab.session.cluster().sim.steps() - before;
    let mut seen = std::collections::BTreeSet::new();
    for steps in (1..total).filter(|steps| steps % 24 == 0 || total - steps < 24) {
        let (mut lab, mut left) = (Lab::with_pair(), 0..steps);
        lab.session.input(Input::Type(command.to_owned()));
        lab.session.advance(Goal::Prompt, || left.next().is_some());
        lab.session.input(Input::Interrupt);
        lab.session.advance(Goal::Prompt, || true);
        assert_eq!(lab.ok("sleep 60; hdfs dfs -find /tmp/hive /user/hive -name '*hive_*' 2>/dev/null; yarn application -list | grep -c RUNNING").trim(), "1", "{steps}");
        seen.insert(lab.rows("select * from b"));
    }
    assert_eq!(seen.into_iter().collect::<Vec<_>>(), ["1 p", OLD]);
}

#[test]
fn absurd_statements_are_refused() {
    // The stack of the command line, which is half of the page's.
    std::thread::Builder::new().stack_size(8 << 20).spawn(refuse_absurd_statements).unwrap().join().unwrap();
}

fn refuse_absurd_statements() {
    let mut lab = Lab::with_pair();
    let doubling: String = (1..40)
        .map(|level| format!(", t{level} as (select * from t{0} union all select * from t{0})", level - 1))
        .collect();
    let calls = |name: &str| vec![format!("{name}(x)"); 70].join(", ");
    for script in [
        format!("select {}1{}", "(".repeat(5_000), ")".repeat(5_000)),
        format!("select 1{} from a", " + id".repeat(5_000)),
        format!("{}select 1{}", "select * from (".repeat(500), ") t".repeat(500)),
        format!("select 1 from a{}", (0..300).map(|at| format!(" join a t{at}")).collect::<String>()),
        format!("with t0 as (select 1 x){doubling} select * from t39"),
        format!(
            "create temporary macro m(x int) x; create temporary macro n(x int) hash({}); select {} from (select 1 x) t",
            calls("m"),
            calls("n")
        ),
        "source script.hql".to_owned(),
    ] {
        assert!(lab.hive(&script).stderr.contains("Howdah does not support"), "{}", &script[..17]);
    }
}

#[test]
fn nested_types_and_views_survive_a_save() {
    let mut lab = Lab::with_pair();
    lab.rows(
        "create table t as select named_struct('from', array(1.5)) s; create view v as select s.`from`[0] x from t",
    );
    lab.session = Session::open(lab.session.save()).unwrap();
    assert_eq!(lab.rows("select * from v"), "1.5");
}
