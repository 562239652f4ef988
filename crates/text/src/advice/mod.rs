//! The sentence for each piece of advice.

mod admin;
mod file;
mod hive;
mod script;

use howdah_trace::event::{Advice, JavaRemark, JobAdvice, YarnAdvice};

use crate::{Texts, say, size};

impl Texts {
    pub fn advice(&self, advice: &Advice) -> String {
        match advice {
            Advice::Admin(advice) => self.admin_advice(advice),
            Advice::Draft(note) => {
                let id = format!("draft-{}", <&str>::from(note.kind));
                say!(self, &id, line = note.line, column = &note.column, value = &note.value)
            }
            Advice::File(advice) => self.file_advice(advice),
            Advice::Hive(advice) => self.hive_advice(advice),
            Advice::Java(advice) => {
                let id = format!("java-{}", <&str>::from(advice.kind));
                match (advice.kind, advice.found.parse(), advice.meant.parse()) {
                    (JavaRemark::LookAlike, Ok(found), Ok(meant)) => self.lookalike(&id, found, meant),
                    _ => say!(self, &id, found = &advice.found, meant = &advice.meant),
                }
            }
            Advice::Job(advice) => self.job_advice(advice),
            Advice::Script(advice) => self.script_advice(advice),
            Advice::Yarn(advice) => self.yarn_advice(advice),
            Advice::WaitsForever => self.get("advice-waits-forever"),
            Advice::LookalikeCharacter { found, meant } => self.lookalike("advice-lookalike", *found, *meant),
            Advice::CommandMended { command } => say!(self, "advice-mended", command = command.as_str()),
            Advice::PromptPasted => self.get("advice-prompt-pasted"),
            Advice::NoSetUpNeeded { command } => say!(self, "advice-no-set-up", command = command.as_str()),
            Advice::NotExecutable { path } => say!(self, "advice-not-executable", path = path.as_str()),
            Advice::OptionNotOffered { command, option } => {
                say!(self, "advice-option-not-offered", command = command.as_str(), option = option.as_str())
            }
            Advice::EditorOpened => self.get("advice-editor-opened"),
            Advice::EditOnMaster => self.get("advice-edit-on-master"),
            Advice::NoPasswords => self.get("advice-no-passwords"),
            Advice::HelpListed => self.get("advice-help-listed"),
            Advice::OutputCut { limit } => say!(self, "advice-output-cut", limit = size(*limit)),
        }
    }

    /// A space cannot be seen between quotes, so it is named in words.
    fn lookalike(&self, id: &str, found: char, meant: char) -> String {
        let (id, code) = (if meant == ' ' { "advice-odd-space" } else { id }, format!("U+{:04X}", u32::from(found)));
        say!(self, id, found = found.to_string(), code = code, meant = meant.to_string())
    }

    fn job_advice(&self, advice: &JobAdvice) -> String {
        match advice {
            JobAdvice::TaskGaveUp { task, failures, cause } => {
                say!(self, "advice-task-gave-up", task = task.label(), failures = *failures, cause = cause)
            }
            JobAdvice::OutputExists { path } => say!(self, "advice-output-exists", path = path),
            JobAdvice::Skew { task, records, usual, many_keys } => {
                let cause = self.get(if *many_keys { "advice-skew-partitioner" } else { "advice-skew-key" });
                let (records, usual) = (records.to_string(), usual.to_string());
                say!(self, "advice-skew", task = task.label(), records = records, usual = usual, cause = cause)
            }
        }
    }

    fn yarn_advice(&self, advice: &YarnAdvice) -> String {
        match advice {
            YarnAdvice::AppIsWaiting { app, for_master, wait } => {
                let id = if *for_master { "advice-stuck-in-accepted" } else { "advice-waits-for-container" };
                say!(self, id, app = app.to_string(), reason = self.wait(wait))
            }
            YarnAdvice::ResourceManagerIsDown => self.get("advice-resource-manager-down"),
            YarnAdvice::LogCut { container, bytes } => {
                say!(self, "advice-container-log-cut", container = container.to_string(), size = size(*bytes))
            }
        }
    }
}
