//! The root component, and the only place where state changes.

mod act;
mod action;
mod course;
mod deck;
mod desk;
mod errands;
mod frame;
mod keeping;
mod keys;
mod link;
mod news;
mod notice;
mod player;
mod shelf;
mod speed;
mod starter;

use std::cell::Cell;
use std::rc::Rc;

pub use action::{Action, Selection};
pub use course::{Checking, Course, Study};
use deck::Deck;
pub use frame::{Frame, SessionSummary};
use gloo_events::{EventListener, EventListenerOptions};
use howdah_text::Texts;
use howdah_trace::protocol::{Halt, Reply, SessionId};
use keeping::Keeper;
pub use keeping::{Keep, Shelf};
use link::News;
pub use notice::Notice;
use player::Player;
pub use player::{Mode, Origin};
pub use shelf::{Slot, copy_field, slots};
pub use speed::Speed;
pub use starter::{STARTER_FILE, Starter, StarterText};
use yew::html::Scope;
use yew::prelude::*;

use crate::controls::{BranchOffer, CaptionBar, Header, LeavePresenting, Loading, NoticeBar, Transport};
use crate::glue;
use crate::hooks::Actions;
use crate::panels::Workbench;
use crate::views::{Stage, View};

pub struct App {
    deck: Deck,
    frame: Rc<Frame>,
    texts: Rc<Texts>,
    actions: Actions,
    scope: Scope<App>,
    keeper: Keeper,
    presenting: bool,
    picked_view: Option<View>,
    selection: Option<Selection>,
    notice: Option<Notice>,
    /// The share of Python that has been fetched.
    loading: Option<f64>,
    /// A fault that was clicked in the past, waiting for the user's word.
    offered_branch: Option<AttrValue>,
    /// When the last frame was made, in milliseconds.
    drawn_at: f64,
    /// Whether leaving the page now would lose work.
    is_unsaved: Rc<Cell<bool>>,
    _listeners: [EventListener; 3],
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The workspaces that the browser has kept.
    pub slots: Vec<Slot>,
    pub texts: Rc<Texts>,
}

pub enum Message {
    Act(Action),
    News(News),
    /// The words of the language that was asked for, if they could be fetched.
    Translated(Option<Texts>),
    Dwelt,
    SaveDue,
    RetryDue(SessionId),
    /// What came of writing a save to the browser's storage.
    Shelved(SessionId, Option<String>),
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<App>) -> App {
        let speed = glue::load_preference("speed").and_then(|name| Speed::named(&name)).unwrap_or(Speed::NORMAL);
        let (actions, is_unsaved) = (Actions(context.link().callback(Message::Act)), Rc::default());
        let mut app = App {
            frame: Rc::new(Frame::blank(speed)),
            deck: App::new_deck(context.link(), speed),
            texts: App::speak(context.props().texts.clone()),
            _listeners: App::listen(&actions, &is_unsaved),
            actions,
            scope: context.link().clone(),
            keeper: Keeper::default(),
            presenting: false,
            picked_view: None,
            selection: None,
            notice: None,
            loading: None,
            offered_branch: None,
            drawn_at: 0.0,
            is_unsaved,
        };
        app.resume(context.props().slots.clone());
        app.keep(Keep::FollowLink);
        app.carry_on();
        app.frame = Rc::new(app.deck.frame());
        app
    }

    fn update(&mut self, _: &Context<App>, message: Message) -> bool {
        let is_progress =
            matches!(message, Message::News(News::Reply(_, Reply::Progress { halt: Halt::Unfinished, .. })));
        let is_saving = matches!(
            message,
            Message::SaveDue | Message::RetryDue(_) | Message::Shelved(..) | Message::News(News::Saved { .. })
        );
        match message {
            // Questions and answers leave the frame alone, or a view that asks at each frame would never rest.
            Message::Act(Action::Ask(query, on_answer)) => {
                self.deck.ask(query, on_answer);
                return false;
            }
            Message::News(answer @ News::Reply(_, Reply::Answer { .. })) => {
                self.hear(answer);
                return false;
            }
            Message::News(news) => self.hear(news),
            Message::Act(action) => self.act(action),
            Message::Translated(Some(texts)) => {
                glue::save_preference("lang", texts.lang().tag());
                self.texts = App::speak(texts.into());
            }
            Message::Translated(None) => self.warn(self.texts.get("language-missing")),
            Message::Dwelt => self.deck.end_dwell(),
            Message::SaveDue => self.save_changes(),
            Message::RetryDue(session) => self.retry_saving(session),
            Message::Shelved(session, outcome) => self.shelved(session, outcome.as_deref()),
        }
        if is_saving {
            self.plan_saving();
            return true;
        }
        self.carry_on();
        // A large cluster takes longer to draw than to simulate, and the worker is at most one advance ahead.
        let (player, now) = (self.deck.player(), js_sys::Date::now());
        let pause = 100.0 + f64::from(player.setup.nodes) * 0.7;
        if is_progress && matches!(player.mode, Mode::Running(_)) && (0.0..pause).contains(&(now - self.drawn_at)) {
            return false;
        }
        self.drawn_at = now;
        self.frame = Rc::new(self.deck.frame());
        true
    }

    fn view(&self, _: &Context<App>) -> Html {
        html! {
            <ContextProvider<Actions> context={self.actions.clone()}>
            <ContextProvider<Rc<Texts>> context={self.texts.clone()}>
            <ContextProvider<Rc<Frame>> context={self.frame.clone()}>
            <ContextProvider<Option<Selection>> context={self.selection.clone()}>
            <ContextProvider<Course> context={self.deck.desk().course.clone()}>
                <div class={classes!("app", self.presenting.then_some("presenting"))} style={format!("--flight: {}ms", self.deck.speed.flight())}>
                    <Header shelf={self.keeper.shelf.clone()} />
                    <Workbench starter={self.deck.desk().starter.clone()} />
                    <main class="theatre">
                        <Stage picked={self.picked_view} />
                        <CaptionBar />
                        <Transport />
                    </main>
                    if let Some(share) = self.loading {
                        <Loading share={share} />
                    }
                    if let Some(notice) = self.notice.clone() {
                        <NoticeBar {notice} />
                    }
                    if let Some(command) = &self.offered_branch {
                        <BranchOffer command={command} />
                    }
                    if self.presenting {
                        <LeavePresenting />
                    }
                </div>
            </ContextProvider<Course>>
            </ContextProvider<Option<Selection>>>
            </ContextProvider<Rc<Frame>>>
            </ContextProvider<Rc<Texts>>>
            </ContextProvider<Actions>>
        }
    }
}

impl App {
    fn new_deck(scope: &Scope<App>, speed: Speed) -> Deck {
        Deck::new(speed, scope.callback(Message::News), scope.callback(|()| Message::Dwelt))
    }

    /// Called after every change.
    fn carry_on(&mut self) {
        self.deck.proceed();
        if self.deck.player().is_at_rest() && self.deck.desk().course.running.is_some() {
            self.deck.desk_mut().course.commands_ended();
        }
        self.plan_saving();
    }

    fn listen(actions: &Actions, is_unsaved: &Rc<Cell<bool>>) -> [EventListener; 3] {
        let window = web_sys::window().expect("the page has a window");
        let (follow_link, is_unsaved) = (actions.on(Action::Keep(Keep::FollowLink)), is_unsaved.clone());
        let ask_before_leaving = move |event: &Event| {
            if is_unsaved.get() {
                event.prevent_default();
            }
        };
        let cancellable = EventListenerOptions::enable_prevent_default();
        [
            keys::listen(actions.0.clone()),
            EventListener::new(&window, "hashchange", move |_| follow_link.emit(())),
            EventListener::new_with_options(&window, "beforeunload", cancellable, ask_before_leaving),
        ]
    }

    fn speak(texts: Rc<Texts>) -> Rc<Texts> {
        if let Some(root) = glue::document().document_element() {
            root.set_attribute("lang", texts.lang().tag()).ok();
        }
        texts
    }
}
