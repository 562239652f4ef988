//! Users' Java in Hive. Real Hive answered the cases in `tests/conformance/udf`.

use std::fs;
use std::path::PathBuf;

use howdah_trace::Event;
use howdah_trace::event::{HiveEvent, OperatorRole};
use howdah_trace::protocol::{Goal, Halt, Input};

use crate::support::{Lab, conformance, entries};

const BUILD: &str = "mkdir classes && javac -d classes src/*.java && jar cf functions.jar -C classes .";

fn files(folder: &str) -> Vec<PathBuf> {
    entries(&conformance("udf").join(folder))
}

/// With the cases' data and jar, which also has the class `Own`, made of these members.
fn lab(members: &str) -> Lab {
    let mut lab = Lab::new();
    let disk = lab.session.disk();
    for folder in ["src", "data"] {
        for file in files(folder) {
            let path = format!("/root/{folder}/{}", file.file_name().unwrap().display());
            disk.put(&path, fs::read(&file).unwrap()).unwrap();
        }
    }
    let own = format!("public class Own extends org.apache.hadoop.hive.ql.exec.UDF {{\n{members} }}");
    disk.put("/root/src/Own.java", own).unwrap();
    lab.ok(BUILD);
    lab
}

fn check(topic: &str) {
    let (mut lab, mut failures, mut cases) = (lab(""), Vec::new(), files(topic));
    cases.retain(|path| path.extension().unwrap() == "hql");
    assert!(cases.len() > 5);
    for case in cases {
        let read = |extension| fs::read_to_string(case.with_extension(extension)).ok();
        lab.session.disk().put("/root/case.hql", read("hql").unwrap()).unwrap();
        let outcome = lab.run("hive -e 'drop table people'; hive -f case.hql");
        let is_right = match read("err") {
            None => outcome.status == 0,
            Some(line) => {
                // Hive names the expression that failed, and Howdah the cause.
                let line = line.split("Error evaluating").next().unwrap().trim_start_matches("FAILED: ").trim_end();
                outcome.status != 0 && outcome.stderr.contains(line)
            }
        };
        if !is_right || Some(&outcome.stdout) != read("out").as_ref() {
            failures.push(format!("{}:\n{}{}", case.display(), outcome.stdout, outcome.stderr));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn udfs_give_hives_answers() {
    check("plain");
}

#[test]
fn generic_udfs_give_hives_answers() {
    check("generic");
}

#[test]
fn udtfs_give_hives_answers() {
    check("table");
}

#[test]
fn udafs_give_hives_answers() {
    check("aggregate");
}

#[test]
fn functions_are_created_and_described_as_in_hive() {
    check("commands");
}

#[test]
fn a_udafs_partial_results_are_in_the_trace() {
    let query = "source data/setup.hql; create temporary function f as \"Aggregates$Mean\"; select f(id) from people";
    let entries = lab("").session.run(&format!("hive -e '{query}'"));
    let shown = |wanted: OperatorRole| {
        entries.iter().find_map(|entry| match &entry.event {
            Event::Hive(HiveEvent::RowsPassed { role, rows, .. }) if *role == wanted => rows[0][0].clone(),
            _ => None,
        })
    };
    assert_eq!(shown(OperatorRole::PartialAggregate).unwrap(), r#"{"count":5,"sum":15.0}"#);
    assert_eq!(shown(OperatorRole::FinalAggregate).unwrap(), "3.0");
}

#[test]
fn a_function_that_goes_wrong_fails_only_its_query() {
    let mut lab = lab("public int evaluate(int how) throws Exception {
        while (how == 1) Thread.sleep(60000);
        if (how == 2) System.exit(3);
        return how == 3 ? evaluate(how) + 1 : 10 / (how - 4);
    }");
    let queries = (1..6).map(|id| format!("select sum(f(id)) from people where id = {id};")).collect::<String>();
    let start = "source data/setup.hql; create temporary function f as 'Own'; set hive.cli.errors.ignore=true;";
    let outcome = lab.run(&format!("hive -e \"{start} {queries}\""));
    assert_eq!(outcome.stdout, "10\n", "{}", outcome.stderr);
    for cause in ["Timed out: Own", "System.exit(3)", "StackOverflowError", "/ by zero\n\tat Own.evaluate(Own.java:5)"]
    {
        assert!(outcome.stderr.contains(cause), "{cause}: {}", outcome.stderr);
    }
}

#[test]
fn a_stored_function_brings_its_jar_and_reads_added_files() {
    let mut lab = lab("public String evaluate(String name) throws Exception {
        return new java.util.Scanner(new java.io.File(name)).next();
    }");
    lab.ok("echo kept > note; hdfs dfs -put functions.jar /");
    lab.ok("hive -e \"create function first_word as 'Own' using jar 'hdfs:///functions.jar'\"");
    assert_eq!(lab.ok("hive -e \"add file note; select first_word('note')\""), "kept\n");
    let views =
        "create view inner_words as select first_word('note') w; create view outer_words as select * from inner_words";
    lab.ok(&format!("hive -e \"add file note; {views}\""));
    assert_eq!(lab.ok("hive -e 'add file note; select * from outer_words'"), "kept\n");
    assert!(!lab.run("hive -e \"select 'first_word()'\"").stderr.contains("Added"));
    let late = "create temporary function f as 'Own' using jar 'functions.jar'; add file note; select f('note')";
    assert_eq!(lab.ok(&format!("hive -e \"{late}\"")), "kept\n");
}

const SPIN: &str = "static int spin(long turns) { int sum = 0; while (turns-- != 0) sum = sum * 31 + 1; return sum; }";

#[test]
fn stop_ends_an_endless_function_of_any_kind() {
    let mut lab = lab(&format!(
        "{SPIN} public int evaluate(int id) {{ return spin(-1); }}
        public static class Rows extends Tables.Pairs {{ public void process(Object[] row) {{ spin(-1); }} }}
        public static class Total extends org.apache.hadoop.hive.ql.exec.UDAF {{
            public static class Part implements org.apache.hadoop.hive.ql.exec.UDAFEvaluator {{
                public void init() {{}} public boolean iterate(int id) {{ return spin(-1) > 0; }}
                public int terminatePartial() {{ return 0; }} public boolean merge(int part) {{ return true; }}
                public int terminate() {{ return 0; }} }} }}"
    ));
    lab.ok("hive -f data/setup.hql");
    for (class, call) in [("Own", "f(id)"), ("Own", "f(1)"), ("Own$Rows", "f(name)"), ("Own$Total", "f(id)")] {
        let query =
            format!("add jar functions.jar; create temporary function f as \"{class}\"; select {call} from people");
        lab.session.input(Input::Type(format!("hive -e '{query}'")));
        // It is at work once several steps in a row have each taken a slice of 20 ms.
        let (sim, mut slices) = (lab.session.cluster().sim.clone(), 0);
        let mut before = sim.now().unix_millis();
        let halt = lab.session.advance(Goal::Prompt, || {
            let now = sim.now().unix_millis();
            slices += u32::from((20..25).contains(&(now - std::mem::replace(&mut before, now))));
            slices < 4
        });
        assert!(matches!(halt, Halt::Unfinished), "{class} {call}");
        lab.session.input(Input::Interrupt);
        lab.session.advance(Goal::Prompt, || true);
        assert_eq!(lab.session.terminal().status(), 130);
        assert!(lab.ok("sleep 9; yarn application -list").contains("):0"));
    }
    assert_eq!(lab.ok("hive -e 'select count(*) from people'"), "5\n");
}

#[test]
fn a_function_that_pauses_sees_each_row_once() {
    // Sleeping brings pauses as working does, and more of it than one row may have.
    let mut lab =
        lab("int calls; public int evaluate(int n) throws Exception { Thread.sleep(30000); return n + ++calls; }");
    let query = "add jar functions.jar; create temporary function f as 'Own'; create table t (n int);
        load data local inpath 'numbers' into table t; select sum(f(n) + f(f(n))) from t;";
    assert_eq!(lab.ok(&format!("seq 100 > numbers; hive -e \"{query}\"")), "25250\n");
}
