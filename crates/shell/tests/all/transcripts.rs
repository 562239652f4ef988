//! Replays the transcripts recorded from real Hadoop. tests/conformance/recorder/README.md describes them.

use std::fs;

use regex::{NoExpand, Regex};
use similar::TextDiff;

use crate::support::{Lab, conformance, entries};

pub struct Masks(Vec<(String, Regex)>);

impl Masks {
    pub fn load() -> Masks {
        let rules = fs::read_to_string(conformance("masks.txt")).unwrap();
        let rules = rules.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap());
        Masks(rules.map(|(placeholder, pattern)| (placeholder.to_owned(), Regex::new(pattern).unwrap())).collect())
    }

    fn apply(&self, text: String) -> String {
        self.0
            .iter()
            .fold(text, |text, (placeholder, pattern)| pattern.replace_all(&text, NoExpand(placeholder)).into())
    }
}

/// Comments and commands, the latter with their continuation lines.
fn script_of(transcript: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in transcript.lines() {
        match (line.chars().next(), entries.last_mut()) {
            (Some('>'), Some(command)) => *command += &format!("\n{line}"),
            (None | Some('#' | '$'), _) => entries.push(line.to_owned()),
            _ => {}
        }
    }
    entries
}

fn marked(mark: char, stream: &str) -> String {
    let line = |line: &str| if line.is_empty() { format!("{mark}\n") } else { format!("{mark} {line}\n") };
    let end = if stream.is_empty() || stream.ends_with('\n') { "" } else { "\\ no newline\n" };
    stream.split_terminator('\n').map(line).collect::<String>() + end
}

/// The transcript that Howdah gives for the same commands.
pub fn replay(mut lab: Lab, transcript: &str, masks: &Masks) -> String {
    let mut replayed = String::new();
    for entry in script_of(transcript) {
        replayed += &format!("{entry}\n");
        if let Some(command) = entry.strip_prefix("$ ") {
            let outcome = lab.run(&command.replace("\n> ", "\n"));
            replayed += &marked('|', &masks.apply(outcome.stdout));
            replayed += &marked('!', &masks.apply(outcome.stderr));
            replayed.extend((outcome.status != 0).then(|| format!("? {}\n", outcome.status)));
        }
    }
    replayed
}

#[test]
fn every_hdfs_transcript_matches() {
    let files: Vec<_> = entries(&conformance("hdfs")).iter().flat_map(|topic| entries(topic)).collect();
    assert!(files.len() >= 160, "only {} transcripts were found", files.len());
    let (masks, mut differing) = (Masks::load(), 0);
    for file in &files {
        let recorded = fs::read_to_string(file).unwrap();
        let replayed = replay(Lab::new(), &recorded, &masks);
        if replayed != recorded {
            differing += 1;
            let name = file.strip_prefix(conformance("")).unwrap().to_string_lossy();
            print!(
                "{}",
                TextDiff::from_lines(&recorded, &replayed).unified_diff().context_radius(1).header(&name, "Howdah")
            );
        }
    }
    assert_eq!(differing, 0, "{differing} of {} transcripts differ", files.len());
}
