//! A session that is asked one command line at a time.

use std::path::{Path, PathBuf};

use howdah_shell::{Session, install};
use howdah_trace::event::{AdminAdvice, Advice, ShellEvent};
use howdah_trace::protocol::Setup;
use howdah_trace::{Entry, Event};

pub const WORD_COUNT: &str = "hadoop jar hadoop-mapreduce-examples.jar wordcount";

pub struct Lab {
    pub session: Session,
}

#[derive(Debug)]
pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
    pub advice: Vec<Advice>,
}

impl Outcome {
    /// The advice that is about running the cluster.
    pub fn admin_advice(&self) -> Vec<AdminAdvice> {
        let admin = |advice: &Advice| if let Advice::Admin(advice) = advice { Some(advice.clone()) } else { None };
        self.advice.iter().filter_map(admin).collect()
    }
}

impl Lab {
    pub fn new() -> Lab {
        Lab { session: Session::new(Setup::default()) }
    }

    /// Runs commands in the login shell as a script would: no stream of theirs is a terminal.
    pub fn run(&mut self, commands: &str) -> Outcome {
        let entries = self.session.run(&format!("{{ {commands}\n}} </dev/null >/tmp/.stdout 2>/tmp/.stderr"));
        assert!(!self.session.terminal().is_busy(), "this never ends: {commands}");
        let read = |path| String::from_utf8_lossy(&self.session.disk().read(path).unwrap()).into_owned();
        let advice = entries.into_iter().filter_map(|entry| match entry.event {
            Event::Advice(advice) => Some(advice),
            _ => None,
        });
        let status = self.session.terminal().status();
        Outcome { stdout: read("/tmp/.stdout"), stderr: read("/tmp/.stderr"), status, advice: advice.collect() }
    }

    /// Replaces one of the master's files under `$HADOOP_HOME/etc/hadoop` with these properties.
    pub fn configure(&self, file: &str, properties: &[(&str, &str)]) {
        let xml = install::configuration(properties.iter().copied());
        self.session.disk().write(&format!("{}/{file}", install::CONF_DIR), xml).unwrap();
    }

    /// The standard output of commands that must succeed.
    #[track_caller]
    pub fn ok(&mut self, commands: &str) -> String {
        let outcome = self.run(commands);
        assert_eq!(outcome.status, 0, "{commands}: {outcome:?}");
        outcome.stdout
    }
}

/// What the terminal shows of both streams.
pub fn printed(entries: &[Entry]) -> String {
    let text = |entry: &Entry| match &entry.event {
        Event::Shell(ShellEvent::Output { bytes, .. }) => String::from_utf8_lossy(bytes).into_owned(),
        _ => String::new(),
    };
    entries.iter().map(text).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// A file or folder of the recordings.
pub fn conformance(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance").join(path)
}

/// What a folder holds, in a fixed order. A file holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
