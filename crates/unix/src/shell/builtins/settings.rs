//! Builtins that change how the shell behaves.

use std::rc::Rc;

use super::Call;
use crate::escapes::quote;
use crate::shell::lookup::OPTION_LETTERS;
use crate::shell::{Flow, Shell};
use crate::signals;

const SHOPT_OPTIONS: [&str; 3] = ["dotglob", "expand_aliases", "nullglob"];

fn set_options() -> impl Iterator<Item = &'static str> {
    OPTION_LETTERS.iter().map(|(_, option)| *option).chain(["pipefail"])
}

impl Shell {
    /// Gives `false` if `set -o` has no such option.
    pub(in crate::shell) fn set_option(&mut self, name: &str, on: bool) -> bool {
        self.switch(set_options().find(|option| *option == name), on)
    }

    pub(in crate::shell) fn set_letter(&mut self, letter: char, on: bool) -> bool {
        self.switch(OPTION_LETTERS.iter().find(|(known, _)| *known == letter).map(|(_, option)| *option), on)
    }

    fn switch(&mut self, option: Option<&'static str>, on: bool) -> bool {
        option.map(|option| if on { self.options.insert(option) } else { self.options.remove(option) }).is_some()
    }

    fn show_option(&mut self, option: &str) {
        self.say(format!("{option:<15}\t{}\n", if self.is_set(option) { "on" } else { "off" }));
    }
}

pub fn set(shell: &mut Shell, call: &Call) -> Flow {
    if call.operands().is_empty() {
        let variables = &shell.variables;
        let lines = variables.iter().filter_map(|(name, _)| Some(format!("{name}={}\n", quote(variables.get(name)?))));
        shell.say(lines.collect::<String>());
    }
    let mut rest = call.operands().iter();
    while let Some(word) = rest.as_slice().first().filter(|word| word.starts_with(['-', '+']) && *word != "--") {
        rest.next();
        let on = word.starts_with('-');
        for letter in word[1..].chars() {
            match (letter, rest.as_slice().first()) {
                ('o', None) => set_options().for_each(|option| shell.show_option(option)),
                ('o', Some(name)) if shell.set_option(name, on) => drop(rest.next()),
                ('o', Some(name)) => return Ok(shell.complain(2, format!("set: {name}: invalid option name"))),
                _ if shell.set_letter(letter, on) => {}
                _ => {
                    call.fail(shell, format!("{}{letter}: invalid option", &word[..1]));
                    return Ok(shell.show_usage(call.name));
                }
            }
        }
    }
    if let Some(first) = rest.as_slice().first() {
        shell.level.set_arguments(rest.skip(usize::from(first == "--")).cloned().collect());
    }
    Ok(0)
}

pub fn shopt(shell: &mut Shell, call: &Call) -> Flow {
    if call.operands().is_empty() {
        SHOPT_OPTIONS.into_iter().for_each(|option| shell.show_option(option));
    }
    let mut status = 0;
    for name in call.operands() {
        match SHOPT_OPTIONS.into_iter().find(|option| option == name) {
            None => status = call.fail(shell, format!("{name}: invalid shell option name")),
            option if call.has("s") || call.has("u") => drop(shell.switch(option, call.has("s"))),
            Some(option) => {
                shell.show_option(option);
                status |= i32::from(!shell.is_set(option));
            }
        }
    }
    Ok(status)
}

pub fn shift(shell: &mut Shell, call: &Call) -> Flow {
    let count = call.number(shell, 1).filter(|count| (0..=shell.level.arguments.len() as i64).contains(count));
    Ok(count.map(|count| drop(Rc::make_mut(&mut shell.level.arguments).drain(..count as usize))).map_or(1, |()| 0))
}

pub fn alias(shell: &mut Shell, call: &Call) -> Flow {
    let all: Vec<String> = shell.aliases.keys().cloned().collect();
    let mut status = 0;
    for operand in if call.operands().is_empty() { &all } else { call.operands() } {
        match (operand.split_once('='), shell.aliases.get(operand)) {
            (Some((name, text)), _) => drop(Rc::make_mut(&mut shell.aliases).insert(name.to_owned(), text.to_owned())),
            (None, Some(text)) => shell.say(format!("alias {operand}={}\n", howdah_trace::single_quoted(text))),
            (None, None) => status = call.fail(shell, format!("{operand}: not found")),
        }
    }
    Ok(status)
}

pub fn unalias(shell: &mut Shell, call: &Call) -> Flow {
    Rc::make_mut(&mut shell.aliases).retain(|_, _| !call.has("a"));
    let mut status = 0;
    for name in call.operands() {
        if Rc::make_mut(&mut shell.aliases).remove(name).is_none() {
            status = call.fail(shell, format!("{name}: not found"));
        }
    }
    Ok(status)
}

/// Only the traps for `EXIT` and `ERR` ever run: a signal always ends its process.
pub fn trap(shell: &mut Shell, call: &Call) -> Flow {
    let (action, conditions) = match call.operands() {
        [_] if !call.has("p") => ("-", call.operands()),
        [action, conditions @ ..] if !call.has("p") => (action.as_str(), conditions),
        _ => {
            let lines = shell
                .traps
                .iter()
                .map(|(condition, action)| format!("trap -- {} {condition}\n", howdah_trace::single_quoted(action)));
            shell.say(lines.collect::<String>());
            return Ok(0);
        }
    };
    let mut status = 0;
    for condition in conditions {
        let known = match (condition.to_ascii_uppercase().as_str(), signals::number(condition)) {
            ("EXIT" | "0", _) => "EXIT".to_owned(),
            ("ERR", _) => "ERR".to_owned(),
            (_, Some(signal)) => signals::name(signal),
            (_, None) => {
                status = call.fail(shell, format!("{condition}: invalid signal specification"));
                continue;
            }
        };
        if action == "-" {
            shell.traps.remove(&known)
        } else {
            shell.traps.insert(known, action.to_owned())
        };
    }
    Ok(status)
}

pub fn umask(shell: &mut Shell, call: &Call) -> Flow {
    match call.first().map(|text| u16::from_str_radix(text, 8).ok().filter(|&mask| mask <= 0o777).ok_or(text)) {
        None => shell.say(format!("{:04o}\n", shell.process.umask)),
        Some(Ok(mask)) => shell.process.umask = mask,
        Some(Err(text)) => return Ok(call.fail(shell, format!("{text}: octal number out of range"))),
    }
    Ok(0)
}
