//! What buttons in several places do. Most type a real command, so that the terminal shows how it is done.

use howdah_trace::picture::Picture;
use howdah_trace::query::{Answer, Query};
use js_sys::Array;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Blob;

use crate::app::{Action, Selection};
use crate::glue;
use crate::hooks::Actions;
use crate::views::View;

pub const RESTART_NAMENODE: &str = "hdfs --daemon stop namenode; hdfs --daemon start namenode";
/// The bytes of a download that cross from the worker at a time.
const PART: u64 = 8 << 20;

/// A path that Hadoop will not take for a pattern.
pub fn without_globs(path: &str) -> String {
    path.chars().flat_map(|next| "*?[]{}\\".contains(next).then_some('\\').into_iter().chain([next])).collect()
}

/// Text as one word that the shell leaves as it is.
pub fn quoted(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|next| next.is_alphanumeric() || "/._-=".contains(next)) {
        text.to_owned()
    } else if text.contains('\'') && !text.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{text}\"")
    } else {
        howdah_trace::single_quoted(text)
    }
}

/// The way out of Hive's or Beeline's prompt, if the terminal is at one.
fn way_out_of_hive(picture: &Picture) -> Option<&'static str> {
    let prompt = picture.terminal.prompt.as_deref()?;
    let is_beeline = prompt.contains("jdbc:hive2:") || prompt.starts_with("beeline>");
    if is_beeline {
        Some("!quit\n")
    } else {
        (prompt.starts_with("hive") && prompt.ends_with("> ")).then_some("quit;\n")
    }
}

/// What to type to run a shell command, wherever the terminal is.
pub fn in_shell(picture: &Picture, command: &str) -> String {
    format!("{}{command}\n", way_out_of_hive(picture).unwrap_or_default())
}

/// What to type to run HiveQL: in the terminal's own Hive session if there is one, or else in a new one.
pub fn in_hive(picture: &Picture, statements: &str) -> String {
    match way_out_of_hive(picture) {
        Some(_) => format!("{}\n", statements.trim_end()),
        None => format!("hive -e {}\n", quoted(statements.trim_end())),
    }
}

pub fn hive_script(picture: &Picture, path: &str) -> String {
    match way_out_of_hive(picture) {
        Some("quit;\n") => format!("source {path};\n"),
        _ => in_shell(picture, &format!("hive -f {}", quoted(path))),
    }
}

pub fn show_blocks(actions: &Actions, path: &str) {
    // Selecting what is selected already would unselect it.
    actions.send(Action::Select(None));
    actions.send(Action::Select(Some(Selection::File(path.to_owned()))));
    actions.send(Action::PickView(Some(View::Hdfs)));
}

/// A file that crosses from the worker in parts, each of `step` bytes or rows.
#[derive(Clone)]
pub struct Download {
    pub name: String,
    /// What the file starts with, before its first part.
    pub mark: &'static str,
    pub step: u64,
    pub part: yew::Callback<u64, Query>,
}

impl Download {
    /// `bytes` is given an offset and a length.
    pub fn of_bytes(name: &str, bytes: impl Fn(u64, u64) -> Query + 'static) -> Download {
        Download { name: name.to_owned(), mark: "", step: PART, part: (move |offset| bytes(offset, PART)).into() }
    }

    /// `then` is sent once the file has been handed to the browser.
    pub fn start(self, actions: &Actions, then: Option<Action>) {
        let parts = Array::of1(&self.mark.into());
        self.fetch(actions.clone(), 0, parts, then);
    }

    fn fetch(self, actions: Actions, from: u64, parts: Array, then: Option<Action>) {
        actions.clone().ask(self.part.emit(from), move |answer| match answer {
            Answer::Bytes { bytes, total } => {
                parts.push(&glue::blob(&bytes));
                if from + self.step < total {
                    self.clone().fetch(actions.clone(), from + self.step, parts.clone(), then.clone());
                } else {
                    glue::download(&self.name, &Blob::new_with_blob_sequence(&parts).expect_throw("blobs make a blob"));
                    then.iter().for_each(|action| actions.send(action.clone()));
                }
            }
            Answer::Refused(reason) => actions.send(Action::Notify(Some(reason))),
            _ => {}
        });
    }
}
