use howdah_trace::event::{Advice, HiveAdvice};
use howdah_trace::{Entry, Event};

use crate::support::Lab;

fn advice(lab: &mut Lab, script: &str) -> Vec<HiveAdvice> {
    lab.hive(script)
        .advice
        .into_iter()
        .filter_map(|advice| if let Advice::Hive(advice) = advice { Some(advice) } else { None })
        .collect()
}

#[test]
fn a_table_that_does_not_fit_its_file_is_explained() {
    let mut lab = Lab::new();
    for (columns, delimiter, data, expected) in [
        ("id int, v string", "::", &b"1::a\n2::b\n"[..], "LongDelimiter"),
        ("id int, v string", "\\t", b"1,a\n2,b\n", "WrongDelimiter"),
        ("v string, n int", ",", b"a, 1\nb, 2\n", "NullColumn"),
        ("id int, v string", ",", b"key,value\n1,a\n2,b\n", "HeaderRow"),
        ("id string, v string", ",", b"ID,V\n1,a\n", "HeaderRow"),
        ("id int, v string", ",", b"1,\xc0\xee\xc3\xf7\n", "GBK"),
        ("id int, v string", ",", b"\xff\xfe1\0,\0a\0\n\0", "UTF-16"),
        ("id int, v string", ",", b"1,a\n2,b\n\n", "EmptyLines"),
        ("id int, v string", ",", b"1,a\ntotal,b\n", "NullColumn"),
        ("id int, d date", ",", b"1,2024/01/05\n", "DateSpelling"),
        ("id string, v string", ",", b"9,a\n10,b\n", "SortedAsText"),
    ] {
        lab.write("t.txt", data);
        let script = format!(
            "drop table t; create table t ({columns}) row format delimited fields terminated by '{delimiter}';
            load data local inpath 't.txt' into table t; select * from t; select * from t order by {};",
            &columns[..columns.find(' ').unwrap()]
        );
        let given = advice(&mut lab, &script);
        assert!(given.len() == 1 && format!("{given:?}").contains(expected), "{expected}: {given:?}");
    }
}

#[test]
fn slips_in_statements_are_explained() {
    let mut lab = Lab::with_pair();
    lab.ok("hdfs dfs -put a.txt in.txt; hdfs dfs -mkdir -p /p/k=1");
    lab.rows("load data inpath 'in.txt' into table a");
    for (script, expected) in [
        ("load data inpath 'in.txt' into table a", "FileWasMoved"),
        ("load data inpath 'b.txt' into table a", "OtherFileSystem"),
        ("select id，v from a", "LookAlike"),
        ("select * from a where v = ‘p’", "LookAlike"),
        ("select id – 1 from a", "LookAlike"),
        ("create table t (user string)", "ReservedWord"),
        ("select id as 编号 from a", "NameNeedsBackticks"),
        ("create external table p (i int) partitioned by (k int) location '/p'; select * from p", "PartitionsUnknown"),
    ] {
        let given = advice(&mut lab, script);
        assert!(given.len() == 1 && format!("{given:?}").contains(expected), "{script}: {given:?}");
    }
}

#[test]
fn a_statement_pasted_at_the_prompt_is_offered_mended() {
    let mut lab = Lab::with_pair();
    lab.session.run("hive -S");
    let mut typed = |text: &str| -> Vec<Advice> {
        let advice = |entry: Entry| if let Event::Advice(advice) = entry.event { Some(advice) } else { None };
        lab.session.run(text).into_iter().filter_map(advice).collect()
    };
    for (pasted, meant) in [
        ("hive> select id\n    > from a where id > 2;", "select id\nfrom a where id > 2;"),
        ("hive (default)> select 1;", "select 1;"),
        ("0: jdbc:hive2://master:10000> select\n. . . .> 1;", "select\n1;"),
        ("select max（id），'好，好' from a where v = ‘p’;", "select max(id),'好，好' from a where v = 'p';"),
    ] {
        assert_eq!(typed(pasted).pop(), Some(Advice::CommandMended { command: meant.to_owned() }));
        assert_eq!(typed(meant), [], "{meant}");
    }
    assert_eq!(typed("select misspelt -- 好，好；\nfrom a where id\n> 2;"), []);
    assert_eq!(typed("select 1；"), [Advice::Hive(HiveAdvice::LookAlike { found: '；', plain: ';' })]);
}
