//! What the engine tells the world, and what the world may ask of it.
//!
//! The engine emits [`Event`]s. The [`Pacer`] marks those worth a sentence as beats, and the page draws nothing but a
//! fold over the resulting [`Entry`]s. This crate holds no Hadoop logic and depends on no other crate of Howdah.

pub mod check;
pub mod draft_query;
pub mod event;
pub mod hdfs_query;
pub mod hive_query;
pub mod host;
mod ids;
pub mod java_query;
pub mod keeping;
mod pace;
pub mod picture;
pub mod protocol;
pub mod query;
mod recording;
mod source;
mod time;

pub use event::{Entry, Event, EventId};
pub use ids::*;
pub use pace::{Grain, Pace, Pacer};
pub use recording::Recording;
pub use source::{clean_source, plain_character, single_quoted};
pub use time::Time;
