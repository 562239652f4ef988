//! The cases in `tests/conformance/hive`, which real Hive answered.

use std::fs;
use std::path::Path;

use regex::Regex;

use super::sorted;
use crate::support::{Lab, conformance, entries};

/// The cases whose tables really do not fit their files.
const ADVISED: &[&str] = &[
    "ddl/change_delimiter",
    "ddl/widen_types",
    "formats/csv_quotes",
    "formats/csv_writing",
    "formats/json_writing",
    "formats/regex_types",
    "formats/text_escapes",
    "formats/text_primitives",
    "formats/text_timestamp_formats",
    "seeds/multibyte_delimiter_default_serde",
    "serde/header_not_skipped",
    "serde/regex_access_log",
    "serde/short_and_long_rows",
    "serde/skip_counts_at_their_bounds",
    "serde/skip_header_footer",
    "serde/wrong_delimiter",
];

/// The cases that Howdah answers otherwise, as the manual's list of differences says.
const DIFFERENT: [&str; 2] = ["grouping/rollup_having", "regex/patterns_from_rows"];

fn lab() -> Lab {
    let lab = Lab::new();
    for file in entries(&conformance("hive/data")) {
        lab.write(&format!("data/{}", file.file_name().unwrap().display()), fs::read(&file).unwrap());
    }
    lab
}

fn check(case: &Path, script: &str) -> Result<(), String> {
    let read = |extension| String::from_utf8_lossy(&fs::read(case.with_extension(extension)).unwrap()).into_owned();
    let (outcome, expected) = (lab().hive(script), read("out"));
    if script.starts_with("-- error") {
        let kind = |text: &str| {
            Regex::new(r"(?m)^FAILED: \w+( \[Error \d+\])?").unwrap().find(text).map(|found| found.as_str().to_owned())
        };
        if outcome.status == 0 || kind(&outcome.stderr) != kind(&read("err")) {
            return Err(format!("got {:?}, want {:?}", kind(&outcome.stderr), kind(&read("err"))));
        }
    } else if outcome.status != 0 {
        return Err(outcome.stderr);
    }
    let is_unordered = script.starts_with("-- unordered");
    if outcome.stdout != expected && !(is_unordered && sorted(&outcome.stdout, '\n') == sorted(&expected, '\n')) {
        return Err(format!("got\n{}want\n{expected}", outcome.stdout));
    }
    let is_advised = !outcome.advice.is_empty();
    let is_listed = ADVISED.iter().any(|name| case.with_extension("").ends_with(name));
    if !script.starts_with("-- error") && is_advised != is_listed {
        return Err(format!("advice: {:?}", outcome.advice));
    }
    Ok(())
}

/// Every other case, so that two threads share them.
fn check_half(half: usize) {
    let cases = entries(&conformance("hive"))
        .into_iter()
        .flat_map(|topic| entries(&topic))
        .filter(|path| path.extension().is_some_and(|extension| extension == "hql"));
    let cases: Vec<_> = cases.skip(half).step_by(2).map(|case| (fs::read_to_string(&case).unwrap(), case)).collect();
    assert!(cases.len() > 200);
    // Python is the host's, and so is tested through the command line.
    let here = cases.iter().filter(|(script, _)| !script.contains("'python") && !script.contains("\"python"));
    let failures = here.filter_map(|(script, case)| {
        let why = match (check(case, script), DIFFERENT.iter().any(|name| case.with_extension("").ends_with(name))) {
            (Ok(()), true) => "no longer differs".to_owned(),
            (Err(why), false) => why,
            _ => return None,
        };
        Some(format!("{}: {why}", case.display()))
    });
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn even_cases_give_hives_answers() {
    check_half(0);
}

#[test]
fn odd_cases_give_hives_answers() {
    check_half(1);
}

#[test]
fn queries_take_as_many_jobs_as_in_hive() {
    for line in fs::read_to_string(conformance("hive/stages.tsv")).unwrap().lines().skip(1) {
        let (case, jobs) = line.split_once('\t').unwrap();
        let script = fs::read_to_string(conformance("hive").join(case)).unwrap();
        let console = lab().hive(&format!("set hive.auto.convert.join=false;\n{script}")).stderr;
        let last = console.rsplit("Time taken").nth(1).unwrap();
        assert_eq!(last.matches("Launching Job ").count().to_string(), jobs, "{case}");
    }
}
