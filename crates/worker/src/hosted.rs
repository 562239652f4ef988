//! One of the page's sessions, with what the worker keeps beside it.

use howdah_shell::{Autosaver, Session};
use howdah_trace::keeping::Desk;
use howdah_trace::protocol::{Goal, Halt, Input, Reply};
use howdah_workspace::{Layers, Packed, Workspace};

use crate::output_limit::OutputLimit;

pub struct Hosted {
    pub session: Session,
    /// Whether the last advance ran out of time.
    pub is_unfinished: bool,
    limit: OutputLimit,
    saver: Autosaver,
    /// How things stood before the running command, with the files that have come in since. Half of a command, such as
    /// a move, could be worse than none of it.
    before_command: Option<Layers>,
}

impl Hosted {
    pub fn new(session: Session) -> Hosted {
        Hosted {
            session,
            is_unfinished: false,
            limit: OutputLimit::default(),
            saver: Autosaver::default(),
            before_command: None,
        }
    }

    pub fn input(&mut self, input: Input) {
        match (&input, &mut self.before_command) {
            (Input::PutFile { path, bytes }, Some(earlier)) => {
                Session::add_file(earlier.flat_mut(), path, bytes.clone())
            }
            (Input::Type(_) | Input::Aside(_), earlier) if !self.session.terminal().is_busy() => {
                *earlier = Some(self.saver.save(&self.session));
            }
            _ => {}
        }
        self.session.input(input);
    }

    pub fn advance(&mut self, goal: Goal, keep_going: impl FnMut() -> bool) -> Reply {
        let halt = self.session.advance(goal, keep_going);
        self.is_unfinished = halt == Halt::Unfinished;
        let mut entries = self.session.take_entries();
        entries.iter_mut().for_each(|entry| self.limit.apply(&mut entry.event));
        let (busy, errand) = (self.session.terminal().is_busy(), self.session.take_errand());
        self.before_command.take_if(|_| !busy);
        Reply::Progress { entries, halt, busy, errand }
    }

    pub fn save(&self, desk: Desk) -> Workspace {
        Workspace { desk, ..self.before_command.as_ref().map_or_else(|| self.session.save(), Layers::flatten) }
    }

    /// The same as a file for the browser's own storage, which may still hold things that have been deleted.
    pub fn autosave(&mut self, desk: &Desk) -> Packed {
        self.before_command.clone().unwrap_or_else(|| self.saver.save(&self.session)).pack(desk)
    }
}
