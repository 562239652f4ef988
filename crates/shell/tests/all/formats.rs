//! ORC and Parquet, against the files that tests/conformance/formats/record.py has checked with pyarrow.

use std::fs;

use howdah_trace::Event;
use howdah_trace::event::HiveEvent;

use crate::support::{Lab, conformance, entries};

fn fixtures(folder: &str) -> Vec<(String, Vec<u8>)> {
    let files = entries(&conformance("formats").join(folder)).into_iter().filter(|path| path.is_file());
    files.map(|file| (file.file_name().unwrap().display().to_string(), fs::read(file).unwrap())).collect()
}

fn lab() -> Lab {
    let lab = Lab::new();
    for (name, bytes) in fixtures("").into_iter().chain(fixtures("theirs")).chain(fixtures("ours")) {
        lab.session.disk().write(&format!("/root/{name}"), bytes).unwrap();
    }
    lab
}

fn hive(statements: &str) -> String {
    format!("cat >/tmp/statements <<'END'\n{statements}\nEND\nhive -S -f /tmp/statements")
}

/// Makes `source`, and the empty tables `orc_copy` and `parquet_copy` of the same columns.
const COPIES: &str = "source tables.hql;
    create table orc_copy stored as orc as select * from source where false;
    create table parquet_copy stored as parquet as select * from source where false;";

fn table_for(file: &str) -> &'static str {
    if file.contains("orc") { "orc_copy" } else { "parquet_copy" }
}

#[test]
fn every_file_holds_the_rows_of_the_text() {
    let mut lab = lab();
    let expected = lab.ok(&hive(&format!("{COPIES} select * from source;")));
    let files = [fixtures("theirs"), fixtures("ours")].concat();
    assert_eq!((expected.lines().count(), files.len()), (160, 12));
    for (file, _) in files {
        let table = table_for(&file);
        let read = lab.ok(&hive(&format!(
            "load data local inpath '{file}' overwrite into table {table}; select * from {table};"
        )));
        read.lines().zip(expected.lines()).for_each(|(got, wanted)| assert_eq!(got, wanted, "{file}"));
        assert_eq!(read.len(), expected.len(), "{file}");
    }
}

#[test]
fn we_write_the_files_that_pyarrow_has_read() {
    let mut lab = lab();
    lab.ok("hive -S -f write.hql");
    for (table, checked) in fixtures("ours") {
        let written = lab.session.disk().read(&format!("/root/written/{table}/000000_0")).unwrap();
        assert!(written == checked, "{table} has changed: run tests/conformance/formats/record.py");
    }
}

#[test]
fn the_types_that_pyarrow_lacks_come_back_too() {
    let row = "cast('ab' as char(4)) c, cast('大象大象' as varchar(3)) v, timestamp '1969-12-31 23:59:59.5' t,
        map(1, array(map('k', 2.5D))) m, -9223372036854775807L - 1 least";
    for (format, more) in [("orc", ", create_union(1, 7, 'x') u"), ("parquet", ""), ("sequencefile", "")] {
        let query = format!("select {row}{more}");
        let printed =
            Lab::new().ok(&hive(&format!("{query}; create table t stored as {format} as {query}; select * from t;")));
        let lines: Vec<_> = printed.lines().collect();
        assert!(lines.len() == 2 && lines[0] == lines[1] && lines[0].contains("大象大\t"), "{format}: {printed}");
    }
}

#[test]
fn a_query_reads_only_its_columns_and_each_row_once() {
    for format in ["orc", "parquet"] {
        let mut lab = Lab::new();
        lab.ok("seq 3000 >numbers");
        lab.ok(&hive(&format!(
            "create table numbers (n int); load data local inpath 'numbers' into table numbers;
            create table t stored as {format} as select n % 7 few, md5(cast(n as string)) long_text from numbers;"
        )));
        let size: u64 = lab.ok("hdfs dfs -stat %b /user/hive/warehouse/t/*").trim().parse().unwrap();
        let read = |entry: howdah_trace::Entry| match entry.event {
            Event::Hive(HiveEvent::StageEnded { bytes_read, .. }) => Some(bytes_read),
            _ => None,
        };
        let read: u64 = lab.session.run("hive -e 'select sum(few) from t'\n").into_iter().filter_map(read).sum();
        assert!(read > 0 && read < size / 10, "{format}: {read} of {size}");
        let split = "set mapreduce.input.fileinputformat.split.maxsize=9000; select count(*), sum(few), count(long_text) from t;";
        assert_eq!(lab.ok(&hive(split)), "3000\t8998\t3000\n");
    }
}

#[test]
fn columns_go_by_name_and_a_wrong_type_or_format_is_named() {
    let mut lab = lab();
    for (format, file, not_mine) in
        [("orc", "zlib.orc", "Malformed ORC file"), ("parquet", "snappy.parquet", "is not a Parquet file")]
    {
        let load = format!("load data local inpath '{file}' overwrite into table t;");
        let table = |columns: &str| format!("drop table if exists t; create table t ({columns}) stored as {format};");
        assert_eq!(
            lab.ok(&hive(&format!("{} {load} select * from t limit 2;", table("added string, ID bigint")))),
            "NULL\t0\nNULL\t3\n"
        );
        let wrong = lab.run(&hive(&format!("{} {load} select * from t;", table("word int"))));
        assert!(
            wrong.stderr.contains("the column word") && wrong.stderr.contains("string cannot be read as int"),
            "{wrong:?}"
        );
        let text =
            lab.run(&hive(&format!("{} dfs -put rows.txt /user/hive/warehouse/t; select * from t;", table("id int"))));
        assert!(text.stderr.contains(not_mine), "{text:?}");
    }
}

#[test]
fn damage_gives_rows_or_an_error() {
    let (mut lab, mut random, mut errors) = (lab(), howdah_sim::Random::new(1), 0);
    lab.ok(&hive(COPIES));
    let rounds = std::env::var("HOWDAH_DAMAGE").map_or(4, |rounds| rounds.parse().unwrap());
    for (file, whole) in [fixtures("theirs"), fixtures("ours")].concat() {
        for _ in 0..rounds {
            let mut bytes = whole.clone();
            for _ in 0..3 {
                bytes[random.below(whole.len() as u32) as usize] = random.bits() as u8;
            }
            lab.session.disk().write("/root/damaged", bytes).unwrap();
            let table = table_for(&file);
            let read = lab.run(&hive(&format!(
                "dfs -put -f damaged /user/hive/warehouse/{table}/000000_0; select * from {table};"
            )));
            assert!(read.status == 0 || read.stderr.contains("Exception"), "{file}: {read:?}");
            errors += usize::from(read.stderr.contains("Error reading"));
        }
    }
    assert!(errors > rounds);
}

#[test]
fn compressed_text_is_written_and_read() {
    let mut lab = lab();
    let copied = lab.ok(&hive(
        "source tables.hql; set hive.exec.compress.output=true;
        set mapreduce.output.fileoutputformat.compress.codec=org.apache.hadoop.io.compress.GzipCodec;
        create table packed as select id from source; select max(id) from packed;",
    ));
    assert_eq!(copied, "477\n");
    assert_eq!(lab.ok("hdfs dfs -cat /user/hive/warehouse/packed/000000_0.gz | gzip -dc | tail -n 1"), "477\n");
}
