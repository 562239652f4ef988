//! Plays cases in a child process, since a stack overflow or a hang cannot be caught from within.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader};
use std::ops::Range;
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result};

use crate::seeds;
use crate::target::{Mutator, Target};

/// A case that takes this long has a step that does not end. It leaves room for a busy machine.
const HANG: Duration = Duration::from_secs(60);

pub fn run(target: Target, numbers: Range<u64>, duration: Duration) -> Result<ExitCode> {
    let (deadline, mut next, mut kinds) = (Instant::now() + duration, numbers.start, BTreeSet::new());
    while next < numbers.end && Instant::now() < deadline {
        let (last, failure) = play_until_failure(target, next..numbers.end, deadline)?;
        next = last + 1;
        // A panic's first line ends with its place in the source.
        let kind = |failure: &str| failure.lines().next()?.split_once(" at ").map(|(_, place)| place.to_owned());
        if let Some(failure) = failure.filter(|failure| kinds.insert(kind(failure).unwrap_or(last.to_string()))) {
            // First, since making the input again fails too if that is what failed.
            println!("target/findings/{target}-{last}: {failure:.600}\n");
            let folder = seeds::repository().join("target/findings");
            fs::create_dir_all(&folder)?;
            fs::write(folder.join(format!("{target}-{last}")), Mutator::new(target).input(last))?;
        }
    }
    println!("{target}: {} cases from number {}, {} findings", next - numbers.start, numbers.start, kinds.len());
    Ok(if kinds.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Gives the number of the last case that was started, and how it failed if it did.
fn play_until_failure(target: Target, numbers: Range<u64>, deadline: Instant) -> Result<(u64, Option<String>)> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["play", &target.to_string(), &numbers.start.to_string(), &numbers.end.to_string()]);
    let mut child = command.env("RUST_BACKTRACE", "0").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).context("no pipes")?;
    let (sender, started) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let complaint = thread::spawn(|| io::read_to_string(stderr).unwrap_or_default());
    let mut last = numbers.start;
    let failure = loop {
        match started.recv_timeout(HANG) {
            Ok(_) if Instant::now() > deadline => break None,
            Ok(number) => last = number.parse()?,
            Err(RecvTimeoutError::Timeout) => break Some("it hangs".to_owned()),
            Err(RecvTimeoutError::Disconnected) if child.wait()?.success() => break None,
            Err(RecvTimeoutError::Disconnected) => break Some(complaint.join().unwrap_or_default().trim().to_owned()),
        }
    };
    child.kill()?;
    child.wait()?;
    Ok((last, failure))
}
