//! The session's side of Python, with the test as its host.

use howdah_shell::Session;
use howdah_trace::event::{Advice, ScriptAdvice, ShellEvent};
use howdah_trace::protocol::{Goal, Halt, Input, Setup};
use howdah_trace::{Entry, Event};

use crate::support::printed;

fn reply(records: &[[&str; 3]]) -> Vec<u8> {
    records
        .iter()
        .flatten()
        .flat_map(|field| [&(field.len() as u32).to_be_bytes(), field.as_bytes()].concat())
        .collect()
}

/// Advances until the session waits for its host, and gives the errand's ticket.
fn await_errand(session: &mut Session) -> u32 {
    assert_eq!(session.advance(Goal::Prompt, || true), Halt::Waiting);
    let ticket = session.take_errand().unwrap().ticket;
    assert_eq!(session.take_errand(), None);
    ticket
}

fn waiting(commands: &str) -> (Session, u32) {
    let mut session = Session::new(Setup::default());
    session.input(Input::Type(format!("{commands}\n")));
    let ticket = await_errand(&mut session);
    (session, ticket)
}

fn answer(session: &mut Session, ticket: u32, reply: Vec<u8>) -> Vec<Entry> {
    session.input(Input::Ran { ticket, outcome: Ok(reply.into()) });
    assert_eq!(session.advance(Goal::Prompt, || true), Halt::Reached);
    session.take_entries()
}

#[test]
fn a_branch_replays_the_reply_without_asking() {
    let (mut session, ticket) = waiting("python -c x; echo $?");
    let entries = answer(&mut session, ticket, reply(&[["stdout", "", "hello\n"], ["exit", "3", "0"]]));
    assert_eq!(printed(&entries), "hello\n3\n");
    let mut branch = session.branch(entries.len() as u32);
    assert_eq!(branch.advance(Goal::Prompt, || true), Halt::Reached);
    assert_eq!(branch.take_entries(), entries);
}

#[test]
fn a_script_that_reads_the_terminal_is_run_again_and_prints_only_what_is_new() {
    let (mut session, ticket) = waiting("python ask.py");
    let entries = answer(&mut session, ticket, reply(&[["stdout", "", "hello\nname? "], ["need-input", "", ""]]));
    assert_eq!(printed(&entries), "hello\n");
    assert_eq!(entries.last().unwrap().event, ShellEvent::Prompted { prompt: "name? ".to_owned() }.into());
    session.input(Input::Type("Lin\n".to_owned()));
    let ticket = await_errand(&mut session);
    let entries = answer(&mut session, ticket, reply(&[["stdout", "", "hello\nname? hi Lin\n"], ["exit", "0", "0"]]));
    assert_eq!(printed(&entries), "hi Lin\n");
}

#[test]
fn a_damaged_or_circular_reply_fails_the_command() {
    for bad in [vec![255; 9], Vec::new(), reply(&[["need-file", "/root", ""]])] {
        let (mut session, ticket) = waiting("python -c x; echo $?");
        let expected = "python: the interpreter ended without a result\n126\n";
        assert_eq!(printed(&answer(&mut session, ticket, bad)), expected);
    }
}

#[test]
fn stop_kills_the_job_of_an_endless_script_and_ignores_its_late_reply() {
    let job = "mapred streaming -input in -output out -mapper 'python -c x'";
    let (mut session, ticket) = waiting(&format!("seq 9 | hdfs dfs -put - in; {job}"));
    session.input(Input::Interrupt);
    let stopped = answer(&mut session, ticket, reply(&[["exit", "0", "0"]]));
    let entries = session.run("sleep 60; mapred job -list all; hdfs dfs -cat in | wc -l\n");
    let listed = printed(&entries);
    assert!(listed.contains("KILLED") && listed.ends_with("\n9\n"), "{listed}");
    assert!(format!("{stopped:?}{entries:?}").contains("JobStopped"));
    assert!(
        !entries.iter().any(|entry| matches!(entry.event, Event::Advice(Advice::Script(ScriptAdvice::Crashed { .. }))))
    );
}
