//! Runs the binary with Python allowed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::support::{Done, howdah};

/// The interpreter itself, since a version manager's wrapper can take longer to start than a script takes to run.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    String::from_utf8(found.expect("the tests need python3").stdout).unwrap()
});

pub fn conformance(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance").join(folder)
}

/// Runs commands in a copy of one of the conformance folders.
pub fn run_with(options: &[&str], home: &str, commands: &str) -> Done {
    howdah(&conformance(home), &[options, &["--home", ".", "-c", commands]].concat(), "")
}

pub fn run(home: &str, commands: &str) -> Done {
    run_with(&["--python", &PYTHON], home, commands)
}

/// The standard output of commands that must succeed.
#[track_caller]
pub fn ok(home: &str, commands: &str) -> String {
    let outcome = run(home, commands);
    assert_eq!(outcome.status, 0, "{outcome:#?}");
    outcome.stdout
}
