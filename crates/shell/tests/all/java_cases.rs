//! Jobs that were recorded on Hadoop 3.3.4, in `tests/conformance/mapreduce`. `CASE` picks some by a part of the name.

use std::collections::BTreeMap;
use std::path::Path;

use howdah_trace::event::{Advice, JavaRemark};
use serde_json::Value;

use crate::support::{Lab, conformance};

/// The cases that make a mistake on purpose. All others must get no advice.
const MISTAKES: &[(&str, JavaRemark)] = &[
    ("combiner-average-wrong", JavaRemark::CombinerChangesAnswer),
    ("fail-header-line", JavaRemark::HeaderRow),
    ("fail-key-type-mismatch", JavaRemark::OverridesNothing),
    ("fail-no-default-constructor", JavaRemark::NoDefaultConstructor),
    ("trap-iterate-twice", JavaRemark::SecondLoop),
    ("trap-reused-value", JavaRemark::KeptReusedObject),
    ("trap-wrong-reduce-signature", JavaRemark::OverridesNothing),
];

/// The cases that are told why one of their jobs failed, and go on.
const OUTLIVE_A_FAILED_JOB: &[&str] = &["api-old-committer"];

fn files(folder: &Path, prefix: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap());
    let read = |entry: std::fs::DirEntry| {
        let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        match std::fs::read(entry.path()) {
            Ok(bytes) => BTreeMap::from([(name, bytes)]),
            Err(_) => files(&entry.path(), &format!("{name}/")),
        }
    };
    entries.flat_map(read).collect()
}

fn check(case: &Path, name: &str) -> Result<(), String> {
    let (mut lab, all) = (Lab::new(), files(case, ""));
    let disk = lab.session.disk();
    all.iter().for_each(|(name, bytes)| disk.put(&format!("/root/{name}"), bytes.clone()).unwrap());
    let spec: Value = serde_json::from_slice(&all["case.json"]).unwrap();
    let args: String =
        spec["args"].as_array().unwrap().iter().map(|arg| format!(" '{}'", arg.as_str().unwrap())).collect();
    let outcome = lab.run(&format!(
        "mkdir classes && javac -d classes $(find src -name '*.java') && jar cf job.jar -C classes . && \
         {{ [ ! -d input ] || hdfs dfs -put input input; }} && hadoop jar job.jar {}{args} && \
         {{ [ ! -d expected ] || hdfs dfs -get output output; }}",
        spec["main"].as_str().unwrap()
    ));
    let expect = |holds: bool, what: &str| if holds { Ok(()) } else { Err(format!("{what}\n{outcome:?}")) };

    let remark = |advice: &Advice| if let Advice::Java(advice) = advice { Some(advice.kind) } else { None };
    let wanted = MISTAKES.iter().filter(|(case, _)| *case == name).map(|(_, remark)| *remark);
    let mut remarks: Vec<_> = outcome.advice.iter().filter_map(remark).collect();
    remarks.dedup();
    expect(remarks == Vec::from_iter(wanted), "advice")?;
    if let Some(failure) = spec["fails"].as_str() {
        return expect(outcome.status != 0 && outcome.stderr.contains(failure), failure);
    }
    expect(outcome.status == 0, "status")?;
    let others = outcome.advice.iter().filter(|advice| remark(advice).is_none()).count();
    expect(others == usize::from(OUTLIVE_A_FAILED_JOB.contains(&name)), "other advice")?;
    let written = disk.walk("/root/output").unwrap_or_default().into_iter().filter(|(_, file)| !file.is_dir());
    let read = |(name, _): (String, _)| (name.clone(), disk.read(&format!("/root/output/{name}")).unwrap().to_vec());
    expect(written.map(read).collect::<BTreeMap<_, _>>() == files(&case.join("expected"), ""), "files")?;
    expect(all.get("expected.stdout").is_none_or(|wanted| wanted == outcome.stdout.as_bytes()), "standard output")?;
    let last = outcome.stderr.rsplit("Counters: ").next().unwrap();
    let counters = all.get("counters.json").map_or(&b"{}"[..], Vec::as_slice);
    for (group, counters) in serde_json::from_slice::<BTreeMap<String, BTreeMap<String, i64>>>(counters).unwrap() {
        let below = last.split(&format!("\n\t{group}\n")).nth(1).unwrap_or_default();
        counters.iter().try_for_each(|(name, value)| expect(below.contains(&format!("\t\t{name}={value}\n")), name))?;
    }
    Ok(())
}

/// The cases are dealt out to two tests, which run side by side.
fn check_half(half: usize) {
    let root = conformance("mapreduce");
    let mut names: Vec<_> =
        root.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    assert!(names.len() >= 50);
    let only = std::env::var("CASE").unwrap_or_default();
    let picked = names.iter().skip(half).step_by(2).filter(|name| name.contains(&only));
    let failures: Vec<_> =
        picked.filter_map(|name| Some(format!("{name}: {}", check(&root.join(name), name).err()?))).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn even_cases_match_hadoop() {
    check_half(0);
}

#[test]
fn odd_cases_match_hadoop() {
    check_half(1);
}
