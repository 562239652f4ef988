use std::time::Duration;

use howdah_trace::event::{JavaEvent, JavaStep, JobEvent};
use howdah_trace::picture::{ClusterPicture, JobsPicture, Picture};
use howdah_trace::protocol::{SessionId, Setup};
use howdah_trace::{Entry, Event, Grain};

use super::{Mode, Origin, Player, Speed};
use crate::views::View;

/// The most entries of one step that are animated.
const SCENE_ENTRIES: usize = 400;
/// How many beats back the followed view is looked for.
const VIEW_MEMORY: usize = 12;

/// One moment of one session, as the views draw it.
pub struct Frame {
    pub session: SessionId,
    /// With `session`, this identifies the picture.
    pub position: usize,
    pub picture: Picture,
    /// What happened during the step that led here, oldest first.
    pub scene: Vec<Entry>,
    /// What the call of Java that is under way has written so far, newest first.
    pub writes: Vec<JavaStep>,
    /// The beat to caption; `None` before anything has happened.
    pub beat: Option<Entry>,
    pub cause: Option<Entry>,
    /// The simulated time since the previous stop.
    pub elapsed: Duration,
    /// The view that tells this part of the story best.
    pub suggested_view: View,
    pub playback: Playback,
    pub sessions: Vec<SessionSummary>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Playback {
    pub mode: Mode,
    pub grain: Grain,
    pub speed: Speed,
    /// The cursor's place among the stops of this grain, from 0, and the last such place.
    pub stop: usize,
    pub last_stop: usize,
    pub in_past: bool,
    /// Whether a command is running in the present.
    pub busy: bool,
    /// Whether it stands still at the present, with no command running.
    pub at_rest: bool,
}

#[derive(Clone, PartialEq)]
pub struct SessionSummary {
    pub id: SessionId,
    pub setup: Setup,
    pub origin: Origin,
    /// Its jobs as they stand in its own present.
    pub jobs: JobsPicture,
}

/// A frame is made only when something has changed, so identity is enough.
impl PartialEq for Frame {
    fn eq(&self, other: &Frame) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Frame {
    pub fn new(player: &Player, all: &[Player], grain: Grain, speed: Speed) -> Frame {
        let (recording, position) = (&player.recording, player.cursor);
        let mut picture = recording.picture_at(position);
        // The first picture does not wait for the engine, which is most of the download.
        if recording.end() == 0 && !player.is_opening && !all.is_empty() {
            picture.cluster = ClusterPicture::new(player.setup.nodes, player.setup.racks);
        }
        let previous = recording.stop_before(grain, position).unwrap_or(position);
        let beat = player.beat(grain).filter(|_| position > player.opening());
        let stops_so_far = recording.stops_up_to(grain, position);
        let entry_before = |stop: &usize| recording.entries(stop.saturating_sub(1)..*stop).next();
        let recent_beats =
            recording.stops(grain).range(..stops_so_far).rev().take(VIEW_MEMORY).filter_map(entry_before);
        let written = |entry: &Entry| match &entry.event {
            Event::Java(JavaEvent::Wrote(step)) => Some((**step).clone()),
            _ => None,
        };
        Frame {
            session: player.id,
            position,
            scene: recording.entries(previous.max(position.saturating_sub(SCENE_ENTRIES))..position).cloned().collect(),
            writes: recording
                .entries(position.saturating_sub(SCENE_ENTRIES)..position)
                .rev()
                .map_while(written)
                .collect(),
            beat: beat.cloned(),
            cause: beat.and_then(|beat| recording.entry(beat.cause?)).cloned(),
            elapsed: entry_before(&previous).map_or(Duration::ZERO, |earlier| picture.time - earlier.time),
            suggested_view: beat
                .into_iter()
                .chain(recent_beats)
                .find_map(|beat| View::telling_in(beat, &picture))
                .unwrap_or(View::Cluster),
            picture,
            playback: Playback {
                mode: player.mode,
                grain,
                speed,
                stop: stops_so_far.saturating_sub(1),
                last_stop: recording.stops(grain).len().saturating_sub(1),
                in_past: player.in_past(),
                busy: player.busy,
                at_rest: player.is_at_rest(),
            },
            sessions: all.iter().map(SessionSummary::of).collect(),
        }
    }

    /// Before there is any session.
    pub fn blank(speed: Speed) -> Frame {
        Frame::new(&Player::new(SessionId(0), Setup::default(), Origin::Fresh), &[], Grain::Phase, speed)
    }

    /// The beat, if it is a job's.
    pub fn job_event(&self) -> Option<&JobEvent> {
        if let Event::Job(event) = &self.beat.as_ref()?.event { Some(event) } else { None }
    }

    /// Differs between any two pictures, so that a keyed element replays its animation at each step.
    pub fn key(&self) -> String {
        format!("{}-{}", self.session.0, self.position)
    }
}

impl SessionSummary {
    fn of(player: &Player) -> SessionSummary {
        let jobs = player.recording.present().jobs.clone();
        SessionSummary { id: player.id, setup: player.setup, origin: player.origin.clone(), jobs }
    }
}
