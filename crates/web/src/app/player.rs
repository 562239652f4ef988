//! Moves through one session's recording, asking the engine for more only when the next beat is not there yet.

use howdah_trace::event::ShellEvent;
use howdah_trace::protocol::{Goal, Halt, Request, SessionId, Setup};
use howdah_trace::{Entry, Event, EventId, Grain, Recording, Time};

use super::desk::Desk;

/// The advances that are asked for at once in long work, so that the engine has one to do while the page draws.
const ADVANCES_AHEAD: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Paused,
    /// Waiting for one more beat.
    Stepping,
    Playing,
    /// Going flat out.
    Running(Goal),
}

/// Where a session came from, which names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Branch { at: Time, command: Option<String> },
}

/// What the player needs before it can go on.
pub enum Need {
    Nothing,
    Engine(Request),
    /// A beat has just come on screen and must stay a while.
    Dwell,
}

pub struct Player {
    pub id: SessionId,
    pub setup: Setup,
    pub origin: Origin,
    pub recording: Recording,
    pub mode: Mode,
    pub cursor: usize,
    /// Whether a command is running in the present.
    pub busy: bool,
    pub desk: Desk,
    /// The bytes of all the files that it has been given.
    pub brought_in: u64,
    pub is_unsaved: bool,
    /// Whether the worker has yet to read its workspace.
    pub is_opening: bool,
    /// The furthest position shown so far. The engine is at most one step beyond it.
    frontier: usize,
    awaited_advances: u8,
    /// How the last advance ended, unless an input has come since.
    halt: Option<Halt>,
    /// Whether an input or a new goal came after the awaited advances, whose halts are then out of date.
    overtaken: bool,
}

impl Player {
    pub fn new(id: SessionId, setup: Setup, origin: Origin) -> Player {
        let goal = if origin == Origin::Fresh { Goal::Prompt } else { Goal::Settled };
        Player {
            id,
            setup,
            origin,
            recording: Recording::default(),
            mode: Mode::Running(goal),
            cursor: 0,
            busy: false,
            desk: Desk::default(),
            brought_in: 0,
            is_unsaved: false,
            is_opening: false,
            frontier: 0,
            awaited_advances: 0,
            halt: None,
            overtaken: false,
        }
    }

    pub fn in_past(&self) -> bool {
        self.cursor < self.frontier
    }

    pub fn is_at_rest(&self) -> bool {
        !self.in_past() && !self.busy && self.mode == Mode::Paused
    }

    /// The position at which the terminal first waits for a command, before which there is nothing to see.
    pub fn opening(&self) -> usize {
        self.recording.stop_after(Grain::Phase, 0).unwrap_or(self.recording.end())
    }

    /// The beat that the cursor stands on or, between beats, the last one of this grain.
    pub fn beat(&self, grain: Grain) -> Option<&Entry> {
        let before = |position: usize| self.recording.entry(EventId(position.checked_sub(1)? as u32));
        let here = before(self.cursor).filter(|entry| entry.beat.is_some());
        here.or_else(|| before(self.recording.stop_before(grain, self.cursor)?))
    }

    pub fn show(&mut self, position: usize) {
        self.cursor = position.clamp(self.opening(), self.recording.end());
        self.frontier = self.frontier.max(self.cursor);
    }

    pub fn pause_at(&mut self, position: usize) {
        self.mode = Mode::Paused;
        self.show(position);
    }

    /// Notes that the engine has been given an input, which takes effect in the present.
    pub fn resume_after_input(&mut self, mode: Mode) {
        self.show(self.recording.end());
        self.start(mode);
    }

    /// Notes that the engine has been given what it waited for. The cursor stays where the user has put it.
    pub fn resume_after_errand(&mut self) {
        (self.overtaken, self.halt) = (self.awaited_advances > 0, None);
    }

    pub fn start(&mut self, mode: Mode) {
        (self.halt, self.overtaken) = (None, self.awaited_advances > 0);
        self.mode = mode;
    }

    pub fn receive(&mut self, entries: Vec<Entry>, halt: Halt, busy: bool) {
        let has_started = !self.recording.stops(Grain::Phase).is_empty();
        self.is_unsaved |= has_started && !busy && !entries.is_empty();
        entries.into_iter().for_each(|entry| self.recording.push(entry));
        self.halt = (!self.overtaken).then_some(halt);
        self.awaited_advances = if halt == Halt::Unfinished { self.awaited_advances - 1 } else { 0 };
        self.overtaken &= self.awaited_advances > 0;
        self.busy = busy;
        self.cursor = self.cursor.max(self.recording.start());
    }

    pub fn proceed(&mut self, grain: Grain) -> Need {
        let (goal, done) = match self.mode {
            Mode::Paused => return Need::Nothing,
            Mode::Running(goal) => (goal, matches!(self.halt, Some(Halt::Reached | Halt::Idle))),
            Mode::Stepping | Mode::Playing => match self.recording.stop_after(grain, self.cursor) {
                Some(stop) => return self.arrive(stop, grain),
                None => (Goal::Beat(grain), self.halt == Some(Halt::Idle)),
            },
        };
        // Between distant beats this keeps the clock, the progress bars and the terminal moving.
        if self.halt.is_some() {
            self.show(self.recording.end());
        }
        if done {
            self.mode = Mode::Paused;
        }
        if done || self.halt == Some(Halt::Waiting) {
            return Need::Nothing;
        }
        let request = match self.awaited_advances {
            0 => Request::Advance(goal),
            ..ADVANCES_AHEAD if self.halt == Some(Halt::Unfinished) => Request::AdvanceOn(goal),
            _ => return Need::Nothing,
        };
        self.awaited_advances += 1;
        Need::Engine(request)
    }

    fn arrive(&mut self, stop: usize, grain: Grain) -> Need {
        self.show(stop);
        self.halt = None;
        let prompted =
            self.beat(grain).is_some_and(|beat| matches!(beat.event, Event::Shell(ShellEvent::Prompted { .. })));
        if self.mode == Mode::Stepping || prompted && self.recording.stop_after(grain, stop).is_none() {
            self.mode = Mode::Paused;
            return Need::Nothing;
        }
        Need::Dwell
    }
}
