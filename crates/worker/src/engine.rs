//! Serves the page's requests from its sessions.

use std::collections::BTreeMap;

use howdah_shell::{Grading, Session};
use howdah_trace::check::GRADING_SECONDS;
use howdah_trace::keeping::{Desk, MAX_WORKSPACE_BYTES, Unopenable};
use howdah_trace::protocol::{Input, Purpose, Reply, Request, SessionId, Setup};
use howdah_workspace::Workspace;
use js_sys::{Array, Date};
use web_sys::Blob;

use crate::blobs;
use crate::hosted::Hosted;

/// How long one advance may keep the worker from its messages: about a frame.
const SHARE_MILLISECONDS: f64 = 15.0;
/// Reading the clock costs more than most steps do.
const STEPS_PER_LOOK: u32 = 8;

#[derive(Default)]
pub struct Engine {
    sessions: BTreeMap<SessionId, Hosted>,
    /// With the time on the browser's clock at which it is given up.
    grading: Option<(Grading, f64)>,
    parts: blobs::Parts,
    /// The blobs that go with the last reply.
    pub enclosure: Option<Array>,
}

impl Engine {
    pub fn handle(&mut self, id: SessionId, request: Request, enclosed: Option<Blob>) -> Option<Reply> {
        let hosted = self.sessions.get_mut(&id);
        match request {
            Request::Start(setup) => self.host(id, Session::new(setup)),
            Request::Open { link } => return Some(Reply::Opened(self.open(id, link, enclosed))),
            Request::Branch { of, entries } => self.host(id, self.sessions.get(&of)?.session.branch(entries)),
            Request::Close => {
                self.sessions.remove(&id);
                self.parts.forget(id);
            }
            Request::Input(Input::PutFile { path, bytes }) => match enclosed.as_ref().map_or(Ok(bytes), blobs::read) {
                Ok(bytes) => hosted?.input(Input::PutFile { path, bytes }),
                Err(_) => return Some(Reply::Unreadable { path }),
            },
            Request::Input(input) => hosted?.input(input),
            Request::Advance(goal) => return Some(hosted?.advance(goal, share_of_time())),
            Request::AdvanceOn(goal) => {
                return Some(hosted.filter(|it| it.is_unfinished)?.advance(goal, share_of_time()));
            }
            Request::Query { ticket, query } => {
                return Some(Reply::Answer { ticket, answer: hosted?.session.answer(&query) });
            }
            Request::Save { desk, purpose } => {
                let packed = if purpose == Purpose::Keep {
                    hosted?.autosave(&desk)
                } else {
                    let mut saved = hosted?.save(desk);
                    if purpose == Purpose::Share {
                        Session::forget_commands(&mut saved);
                    }
                    saved.pack()
                };
                let link = (purpose == Purpose::Share).then(|| packed.link()).flatten();
                let fits = packed.length() <= MAX_WORKSPACE_BYTES;
                self.enclosure = fits.then(|| self.parts.pieces(id, &packed).ok()).flatten();
                return Some(Reply::Saved { purpose, link });
            }
            Request::Grade(checks) => {
                let deadline = Date::now() + f64::from(GRADING_SECONDS) * 1_000.0;
                let Ok(copy) = Session::open(hosted?.save(Desk::new())) else {
                    return Some(Reply::Graded(Some(Vec::new())));
                };
                self.grading = Some((Grading::new(copy, checks), deadline));
                return self.handle(id, Request::GradeOn, None);
            }
            Request::GradeOn => {
                let (grading, deadline) = self.grading.as_mut()?;
                let is_over = grading.advance(share_of_time()) || Date::now() > *deadline;
                return Some(Reply::Graded(self.grading.take_if(|_| is_over).map(|(grading, _)| grading.verdicts())));
            }
        }
        None
    }

    fn host(&mut self, id: SessionId, session: Session) {
        self.sessions.insert(id, Hosted::new(session));
    }

    fn open(&mut self, id: SessionId, link: Option<String>, file: Option<Blob>) -> Result<(Setup, Desk), Unopenable> {
        let mut workspace = match file {
            None => Workspace::from_link(&link.unwrap_or_default()),
            Some(file) if file.size() > MAX_WORKSPACE_BYTES as f64 => Err(Unopenable::TooLarge),
            Some(file) => Workspace::unpack(blobs::read(&file).map_err(|_| Unopenable::Damaged)?),
        }?;
        let desk = std::mem::take(&mut workspace.desk);
        let session = Session::open(workspace)?;
        let setup = session.setup();
        self.host(id, session);
        Ok((setup, desk))
    }
}

/// Says whether there is time for another step.
pub fn share_of_time() -> impl FnMut() -> bool {
    let (deadline, mut steps) = (Date::now() + SHARE_MILLISECONDS, 0u32);
    move || {
        steps += 1;
        !steps.is_multiple_of(STEPS_PER_LOOK) || Date::now() < deadline
    }
}
