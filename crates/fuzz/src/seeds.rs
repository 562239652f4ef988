//! The repository's own scripts, queries, sources and lessons, which the mutations start from.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use bytes::Bytes;
use walkdir::WalkDir;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The name and bytes of each file below a folder whose name ends so, in a fixed order.
pub fn files(folder: &str, ending: &str) -> Vec<(String, Bytes)> {
    let entries = WalkDir::new(repository().join(folder)).sort_by_file_name().into_iter().flatten();
    let named = entries.map(|entry| (entry.file_name().display().to_string(), entry.into_path()));
    let wanted = named.filter(|(name, path)| name.ends_with(ending) && path.is_file());
    wanted.map(|(name, path)| (name, fs::read(path).expect("a file of the repository").into())).collect()
}

pub fn texts(folder: &str, ending: &str) -> Vec<String> {
    files(folder, ending).iter().map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()).collect()
}

/// The files that the recorded queries load.
pub static HIVE_DATA: LazyLock<Vec<(String, Bytes)>> = LazyLock::new(|| files("tests/conformance/hive/data", ""));

/// The scripts of the transcripts of bash, awk, sed and the other tools.
pub fn shell_scripts() -> Vec<String> {
    let script = |case: &str| Some(case.split_once('\n')?.1.split_once("\n---- ")?.0.to_owned());
    let transcripts = texts("crates/unix/tests/transcripts", ".txt");
    transcripts.iter().flat_map(|text| text.split("#### ").filter_map(script)).collect()
}

/// The commands of the transcripts of Hadoop.
pub fn hadoop_scripts() -> Vec<String> {
    let script = |transcript: &String| {
        let commands = transcript.lines().filter_map(|line| line.strip_prefix("$ ").or(line.strip_prefix("> ")));
        let commands: String = commands.flat_map(|command| [command, "\n"]).collect();
        commands.replace("$EXAMPLES", "hadoop-mapreduce-examples.jar")
    };
    let transcripts = ["hdfs", "yarn"].map(|topic| texts(&format!("tests/conformance/{topic}"), ".txt")).concat();
    let made = transcripts.iter().map(script).chain(texts("tests/workspaces", ".sh"));
    made.filter(|script| !script.is_empty()).collect()
}
