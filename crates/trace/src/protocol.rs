//! What the page and the engine's worker say to each other.
//!
//! The page pulls: the engine moves only when asked, and only for a short while, so Stop is never kept waiting.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::check::{Check, Verdict};
use crate::host::{Errand, Outcome};
use crate::keeping::{Desk, Unopenable};
use crate::query::{Answer, Query};
use crate::{Entry, Grain};

/// With the logged inputs, this decides every event of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub nodes: u32,
    pub racks: u32,
}

impl Setup {
    pub const MAX_NODES: u32 = 2_000;
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { seed: 1, nodes: 6, racks: 2 }
    }
}

/// The largest file that can be brought in from outside.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// Everything that can reach a session from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Text typed or pasted at the terminal, with its line ends.
    Type(String),
    /// A command that runs at once beside whatever the terminal is doing.
    Aside(String),
    /// A whole script, run as `bash -c` runs one.
    Script { name: String, text: String },
    /// More of a script's standard input.
    Feed(Bytes),
    /// Ctrl-C, or the Stop button.
    Interrupt,
    /// Ctrl-D.
    EndOfInput,
    /// Writes a file of the login machine, making its folders. A relative path starts at the login directory.
    PutFile { path: String, bytes: Bytes },
    /// What came of an errand.
    Ran { ticket: u32, outcome: Outcome },
    /// As `PutFile`, unless something of that name is there already.
    OfferFile { path: String, bytes: Bytes },
}

/// How far the engine should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// To the next beat of this grain.
    Beat(Grain),
    /// Only until the inputs given so far have taken effect, and the commands run aside have ended.
    Settled,
    /// Until the terminal waits for its user.
    Prompt,
    /// Until nothing is left to happen.
    Rest,
}

/// Where an advance stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halt {
    Reached,
    /// Its share of work ran out first.
    Unfinished,
    /// Nothing more can happen without a new input.
    Idle,
    /// Nothing more can happen until the host has run an errand.
    Waiting,
}

/// One of the sessions that a worker holds side by side: the first, or a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SessionId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start(Setup),
    /// Starts this session from a share link's text or, without one, from the enclosed file.
    Open {
        link: Option<String>,
    },
    Save {
        desk: Desk,
        purpose: Purpose,
    },
    /// Starts this session as a replay of another, up to the step that emitted that one's first `entries` entries.
    /// The replay is done by the advances that follow, and it emits those entries again.
    Branch {
        of: SessionId,
        entries: u32,
    },
    Close,
    Input(Input),
    Advance(Goal),
    /// Another advance if the last one was unfinished. Otherwise nothing happens, and there is no reply.
    AdvanceOn(Goal),
    Query {
        ticket: u32,
        query: Query,
    },
    /// Starts an exercise's checks on a copy of this session, in place of any that are under way.
    Grade(Vec<Check>),
    GradeOn,
}

/// What the page will do with a saved workspace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Keep,
    /// Keep it among the closed ones.
    Close,
    Export,
    Share,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Opened(Result<(Setup, Desk), Unopenable>),
    /// The file is enclosed, unless it is too large. `link` holds it too, if that was asked for and it fits.
    Saved {
        purpose: Purpose,
        link: Option<String>,
    },
    /// The answer to an advance. `busy` says whether a command is running.
    Progress {
        entries: Vec<Entry>,
        halt: Halt,
        busy: bool,
        errand: Option<Errand>,
    },
    /// The browser would not give the bytes of a file that was dropped on the page.
    Unreadable {
        path: String,
    },
    Answer {
        ticket: u32,
        answer: Answer,
    },
    /// The checks' verdicts, or `None` if they need another share of work.
    Graded(Option<Vec<Verdict>>),
}
