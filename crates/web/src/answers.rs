//! Keeps a component supplied with the engine's answer to a question.

use std::rc::Rc;

use howdah_trace::hive_query::{DatabaseOutline, HiveAnswer, HiveQuery};
use howdah_trace::query::{Answer, Query};
use yew::prelude::*;

use crate::hooks::{use_actions, use_frame};

/// Asks again at each step and when a command ends. `None` until the answer to this very question has come.
#[hook]
pub fn use_answer(query: Option<Query>) -> Option<Answer> {
    let frame = use_frame();
    let latest = use_latest_answer(query.clone(), format!("{} {}", frame.key(), frame.playback.busy));
    latest.filter(|latest| Some(&latest.0) == query.as_ref()).map(|latest| latest.1.clone())
}

/// The last answer that came, with its question. It asks again whenever the question or the `occasion` changes.
#[hook]
pub fn use_latest_answer(query: Option<Query>, occasion: String) -> Option<Rc<(Query, Answer)>> {
    let (actions, latest) = (use_actions(), use_state_eq(|| None));
    let setter = latest.setter();
    use_effect_with((query, occasion), move |(query, _)| {
        if let Some(query) = query.clone() {
            actions.ask(query.clone(), move |answer| setter.set(Some(Rc::new((query.clone(), answer)))));
        }
    });
    (*latest).clone()
}

/// For a question that is costly to answer: it is asked again only when playback comes to rest.
#[hook]
pub fn use_answer_at_rest(query: Option<Query>) -> Option<Rc<(Query, Answer)>> {
    let frame = use_frame();
    use_latest_answer(query, if frame.playback.at_rest { frame.key() } else { String::new() })
}

/// The metastore of the present. A large one counts as costly.
#[hook]
pub fn use_catalog(is_wanted: bool) -> Option<Vec<DatabaseOutline>> {
    const MOST_FOLLOWED_TABLES: usize = 200;
    let (frame, tables) = (use_frame(), use_mut_ref(|| 0));
    let is_followed = frame.playback.at_rest || *tables.borrow() <= MOST_FOLLOWED_TABLES;
    let occasion = format!("{} {:?}", frame.session.0, is_followed.then_some(frame.picture.hive.catalog_version));
    let latest = use_latest_answer(is_wanted.then_some(Query::Hive(HiveQuery::Catalog)), occasion)?;
    let Answer::Hive(HiveAnswer::Catalog(databases)) = &latest.1 else { return None };
    tables.replace(databases.iter().map(|database| database.tables.len()).sum());
    Some(databases.clone())
}
