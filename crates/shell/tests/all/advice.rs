//! Advice that no other test meets on its way, in both languages.

use howdah_shell::Session;
use howdah_text::{Lang, Texts};
use howdah_trace::Event;
use howdah_trace::event::{Advice, FileAdvice, JobAdvice};
use howdah_trace::protocol::Setup;

use crate::support::Lab;

const STREAM: &str = "echo a | hdfs dfs -put - a; mapred streaming -D mapreduce.map.maxattempts=1 -input a -output b";

#[track_caller]
fn expect(setup: Setup, commands: &str, name: &str) {
    let advice = Session::new(setup).run(commands).into_iter().find_map(|entry| match entry.event {
        Event::Advice(advice) if format!("{advice:?}").contains(name) => Some(advice),
        _ => None,
    });
    let advice = advice.unwrap_or_else(|| panic!("no {name} after: {commands}"));
    assert_said(&advice, "");
}

/// Both languages have words for it, which hold this command or figure.
#[track_caller]
fn assert_said(advice: &Advice, part: &str) {
    let [english, chinese] = [Lang::English, Lang::Chinese].map(|lang| Texts::new(lang).advice(advice));
    assert!(english != chinese && !chinese.is_ascii(), "{advice:?}: {chinese}");
    assert!(english.contains(part) && chinese.contains(part), "{english}\n{chinese}");
}

#[test]
fn each_cause_gets_its_advice() {
    let gbk = r"\xd6\xd0\xce\xc4";
    let load = r#"hive -e "create table t (s string); load data local inpath 'g' into table t; select * from t""#;
    for (commands, name) in [
        ("hdfs dfs -help ls".to_owned(), "Help"),
        ("help".to_owned(), "HelpListed"),
        ("vi notes".to_owned(), "EditorOpened"),
        ("ssh node1\nvi notes".to_owned(), "EditOnMaster"),
        ("hdfs dfsadmin -safemode enter; hdfs dfsadmin -safemode wait".to_owned(), "WaitsForever"),
        (format!("{STREAM} -mapper 'bash -c \"yes $(printf %0999d 0) | head -c 17000000 >&2\"'"), "LogCut"),
        ("passwd".to_owned(), "NoPasswords"),
        ("ssh-keygen -t rsa -N '' -f ~/.ssh/id_rsa".to_owned(), "NoKeysNeeded"),
        ("stop-yarn.sh; yarn node -list".to_owned(), "ResourceManagerIsDown"),
        ("hive --service metastore".to_owned(), "ServicesRun"),
        (format!("printf \"select '{gbk};\" >q; hive -f q"), "ScriptEncoding"),
        (format!("printf '{gbk}\\n' >g; {load}"), "GBK"),
        (format!("{STREAM} -mapper cat -D a=b"), "GenericOptionLate"),
        (format!("echo cat >m.sh; {STREAM} -mapper 'bash m.sh'"), "NotShipped"),
    ] {
        expect(Setup::default(), &commands, name);
    }
    expect(Setup { nodes: Setup::MAX_NODES, ..Setup::default() }, "sim add rack1", "ClusterFull");
}

#[test]
fn a_special_space_is_named_in_words_wherever_it_stands() {
    for commands in ["ls\u{a0}-l", "hive -e 'select\u{a0}1'", "echo 'class\u{a0}A {}' >A.java; javac A.java"] {
        let advice = Lab::new().run(commands).advice.remove(0);
        assert_said(&advice, "U+00A0");
        assert!(!Texts::new(Lang::English).advice(&advice).contains('\u{a0}'), "{advice:?}");
    }
}

#[test]
fn safe_mode_is_explained_once_and_the_fix_works() {
    let mut lab = Lab::new();
    lab.ok("seq 20 | hdfs dfs -D dfs.blocksize=8 -put - a");
    for (cause, by_hand, fix) in [
        ("hdfs dfsadmin -safemode enter", true, "hdfs dfsadmin -safemode leave"),
        ("hdfs --daemon stop namenode; hdfs --daemon start namenode", false, "hdfs dfsadmin -safemode wait"),
    ] {
        for command in [
            "hdfs dfs -mkdir -p x y z",
            "hadoop jar hadoop-mapreduce-examples.jar wordcount a out",
            "hive -e 'create table t (i int)'",
        ] {
            assert_eq!(lab.run(&format!("{cause}; hdfs dfs -ls; hdfs dfsadmin -report")).advice, [], "looking is fine");
            let refused = lab.run(command);
            assert!(refused.stderr.contains("Name node is in safe mode"), "{refused:?}");
            assert_eq!(refused.advice, [Advice::File(FileAdvice::SafeMode { by_hand })], "{command}");
            assert_said(&refused.advice[0], fix);
            let mended = lab.run(&format!("{fix}; {command} && hdfs dfs -rm -r -f x out && hive -e 'drop table t'"));
            assert_eq!((mended.status, mended.advice), (0, vec![]), "{command}");
        }
    }
}

#[test]
fn skew_is_blamed_on_the_key_or_the_partitioner_and_even_work_gets_no_advice() {
    let mut lab = Lab::new();
    lab.ok(r#"seq 2000 | awk '{ print $1 "\t" ($1 % 20 ? 0 : $1) }' > rows
        hive -e "create table t (id int, k int) row format delimited fields terminated by '\t';
        load data local inpath 'rows' into table t; create table keys as select distinct k from t""#);
    let mut skew = |query: &str| {
        let outcome = lab.run(&format!(r#"hive -e "set mapreduce.job.reduces=3; {query}""#));
        assert_eq!(outcome.status, 0, "{outcome:?}");
        match &outcome.advice[..] {
            [] => None,
            [advice @ Advice::Job(JobAdvice::Skew { records, many_keys, .. })] => {
                assert_said(advice, &records.to_string());
                Some((*records / 100, *many_keys))
            }
            other => panic!("{other:?}"),
        }
    };
    let join = "select id from t join keys on t.k = keys.k";
    assert_eq!(skew(&format!("set hive.auto.convert.join=false; {join}")), Some((19, false)));
    assert_eq!(skew("select id, k from t distribute by k sort by id"), Some((19, true)));
    for even in
        [join, "select k, count(*) from t group by k", "select id from t order by id", "from t select id cluster by id"]
    {
        assert_eq!(skew(even), None, "{even}");
    }
}
