//! The sessions, the worker that runs them, and the playback of the one on screen.

use std::collections::BTreeMap;

use gloo_timers::callback::Timeout;
use howdah_trace::Grain;
use howdah_trace::protocol::{Goal, Input, Request, SessionId, Setup};
use howdah_trace::query::{Answer, Query};
use web_sys::Blob;
use yew::Callback;

use super::desk::Desk;
use super::link::{Link, News};
use super::player::Need;
use super::{Frame, Mode, Origin, Player, Speed};

/// Each session holds a whole cluster and its trace.
pub const MAX_SESSIONS: usize = 6;

pub enum Source {
    File(Blob),
    Link(String),
}

pub struct Deck {
    pub link: Link,
    pub grain: Grain,
    pub speed: Speed,
    players: Vec<Player>,
    current: usize,
    opened: u32,
    dwell: Option<Timeout>,
    on_dwelt: Callback<()>,
    askers: BTreeMap<u32, Callback<Answer>>,
    tickets: u32,
}

impl Deck {
    pub fn new(speed: Speed, on_news: Callback<News>, on_dwelt: Callback<()>) -> Deck {
        Deck {
            link: Link::open(on_news),
            grain: Grain::Phase,
            speed,
            players: Vec::new(),
            current: 0,
            opened: 0,
            dwell: None,
            on_dwelt,
            askers: BTreeMap::new(),
            tickets: 0,
        }
    }

    /// `None` only until the first session has been opened.
    pub fn shown(&self) -> Option<SessionId> {
        self.players.get(self.current).map(|player| player.id)
    }

    pub fn desk(&self) -> &Desk {
        &self.player().desk
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        let player = &mut self.players[self.current];
        player.is_unsaved = true;
        &mut player.desk
    }

    /// From now on a step forward no longer starts the word count.
    pub fn disarm_starter(&mut self) {
        self.players[self.current].desk.starter.armed = false;
    }

    pub fn unsaved(&self) -> Vec<SessionId> {
        self.players.iter().filter(|player| player.is_unsaved && !player.is_opening).map(|player| player.id).collect()
    }

    pub fn is_opening(&self) -> bool {
        self.players.iter().any(|player| player.is_opening)
    }

    pub fn count(&self) -> usize {
        self.players.len()
    }

    pub fn player(&self) -> &Player {
        &self.players[self.current]
    }

    /// Whatever is done to the player ends the wait for its next beat.
    pub fn player_mut(&mut self) -> &mut Player {
        self.dwell = None;
        &mut self.players[self.current]
    }

    pub fn find(&mut self, session: SessionId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == session)
    }

    pub fn frame(&self) -> Frame {
        Frame::new(self.player(), &self.players, self.grain, self.speed)
    }

    /// Carries on with whatever the player is doing. Called after every change.
    pub fn proceed(&mut self) {
        if self.players.is_empty() {
            self.open_cluster(Setup::default(), Desk::default());
        }
        if self.dwell.is_some() {
            return;
        }
        let grain = self.grain;
        match self.player_mut().proceed(grain) {
            Need::Nothing => {}
            Need::Engine(request) => {
                self.send(request);
                self.proceed();
            }
            Need::Dwell => {
                let milliseconds = self.player().beat(grain).map_or(0, |beat| self.speed.dwell(beat, grain));
                let on_dwelt = self.on_dwelt.clone();
                self.dwell = Some(Timeout::new(milliseconds, move || on_dwelt.emit(())));
            }
        }
    }

    pub fn end_dwell(&mut self) {
        self.dwell = None;
    }

    /// The mode in which typed commands and the Play button go.
    pub fn playing(&self) -> Mode {
        if self.speed == Speed::Instant { Mode::Running(Goal::Prompt) } else { Mode::Playing }
    }

    pub fn input(&mut self, input: Input, then: Mode) {
        self.send(Request::Input(input));
        self.player_mut().resume_after_input(then);
    }

    /// An input that shows its effect at once, after which playback goes on as before.
    pub fn interject(&mut self, input: Input) {
        self.input(input, self.after_interjection());
    }

    pub fn upload(&mut self, path: String, content: &Blob) {
        let request = Request::Input(Input::PutFile { path, bytes: Default::default() });
        self.link.send_with(self.player().id, request, content);
        let mode = self.after_interjection();
        let player = self.player_mut();
        player.brought_in += content.size() as u64;
        player.is_unsaved = true;
        player.resume_after_input(mode);
    }

    fn after_interjection(&self) -> Mode {
        match self.player().mode {
            Mode::Paused | Mode::Stepping => Mode::Running(Goal::Settled),
            moving => moving,
        }
    }

    pub fn ask(&mut self, query: Query, on_answer: Callback<Answer>) {
        self.tickets += 1;
        self.askers.insert(self.tickets, on_answer);
        self.send(Request::Query { ticket: self.tickets, query });
    }

    pub fn answer(&mut self, ticket: u32, answer: Answer) {
        if let Some(asker) = self.askers.remove(&ticket) {
            asker.emit(answer);
        }
    }

    pub fn is_full(&self) -> bool {
        self.players.len() >= MAX_SESSIONS
    }

    pub fn open_cluster(&mut self, setup: Setup, desk: Desk) {
        self.add(setup, Origin::Fresh).desk = desk;
        self.send(Request::Start(setup));
    }

    pub fn open_workspace(&mut self, source: Source) -> SessionId {
        let player = self.add(Setup::default(), Origin::Fresh);
        player.is_opening = true;
        let id = player.id;
        match source {
            Source::File(file) => self.link.send_with(id, Request::Open { link: None }, &file),
            Source::Link(link) => self.link.send(id, Request::Open { link: Some(link) }),
        }
        id
    }

    pub fn branch(&mut self, command: Option<String>) {
        let player = self.player();
        let origin = Origin::Branch { at: player.recording.picture_at(player.cursor).time, command: command.clone() };
        let (request, desk) = (Request::Branch { of: player.id, entries: player.cursor as u32 }, player.desk.clone());
        let brought_in = player.brought_in;
        let branch = self.add(player.setup, origin);
        (branch.desk, branch.brought_in, branch.is_unsaved) = (desk, brought_in, true);
        self.send(request);
        if let Some(command) = command {
            self.send(Request::Input(Input::Aside(command)));
        }
    }

    fn add(&mut self, setup: Setup, origin: Origin) -> &mut Player {
        let id = SessionId(self.opened);
        self.opened += 1;
        self.players.push(Player::new(id, setup, origin));
        self.switch(id);
        self.player_mut()
    }

    pub fn switch(&mut self, session: SessionId) {
        self.dwell = None;
        self.current =
            self.players.iter().position(|player| player.id == session).unwrap_or(self.players.len().saturating_sub(1));
    }

    pub fn close(&mut self, session: SessionId) {
        let shown = self.player().id;
        self.players.retain(|player| player.id != session);
        self.link.send(session, Request::Close);
        self.switch(shown);
    }

    pub fn send(&mut self, request: Request) {
        self.link.send(self.player().id, request);
    }
}
