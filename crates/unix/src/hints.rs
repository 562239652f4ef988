//! Advice for the ways in which a pasted handout most often fails.

use howdah_trace::event::Advice;

/// What handouts run to set up a real machine.
const SET_UP_TOOLS: [&str; 15] = [
    "apt",
    "apt-get",
    "chkconfig",
    "curl",
    "dnf",
    "docker",
    "firewall-cmd",
    "git",
    "ntpdate",
    "pip",
    "pip3",
    "reboot",
    "rpm",
    "wget",
    "yum",
];

pub fn for_missing_command(name: &str) -> Option<Advice> {
    if name == "$" || name.contains('@') && (name.starts_with('[') || name.contains(['$', '#'])) {
        Some(Advice::PromptPasted)
    } else {
        SET_UP_TOOLS.contains(&name).then(|| Advice::NoSetUpNeeded { command: name.to_owned() })
    }
}

/// Names the first character that was probably not meant, and offers the command as it should have been.
pub fn for_ended_command(text: &str, has_failed: bool) -> Vec<Advice> {
    let command = without_prompt(text);
    let (mended, slip) = with_plain_characters(command, "#", meant_by_shell);
    // `export A=“b”` and `mkdir –p a` succeed, and do the wrong thing.
    let is_prose = command.starts_with("echo ") || command.starts_with("printf ");
    let slip = slip.filter(|slip| has_failed || slip.starts_word && !is_prose);
    let command = match slip {
        Some(_) => Some(mended),
        None => (command.len() < text.len()).then(|| command.to_owned()),
    };
    slip.map(Slip::advice).into_iter().chain(command.map(|command| Advice::CommandMended { command })).collect()
}

/// Names the first such character in the lines of a script that have failed.
pub fn for_failed_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Advice> {
    let mut lines = lines.map(str::trim_ascii_start);
    lines.find_map(|line| with_plain_characters(line, "#", meant_by_shell).1).map(Slip::advice)
}

/// Takes off `$ `, `[root@master ~]# ` or `hadoop@ubuntu:~$ `.
fn without_prompt(text: &str) -> &str {
    let Some((prompt, command)) = text.split_once(['$', '#']) else { return text };
    let user = prompt.trim_start_matches('[').split_once('@').map(|(user, _)| user);
    let is_prompt = match user {
        Some(user) if !user.contains([' ', '=']) => prompt.ends_with(']') || !prompt.contains(' '),
        _ => text.starts_with("$ "),
    };
    if is_prompt && !command.trim().is_empty() { command.trim_start() } else { text }
}

#[derive(Clone, Copy)]
struct Slip {
    found: char,
    meant: char,
    starts_word: bool,
}

impl Slip {
    fn advice(self) -> Advice {
        Advice::LookalikeCharacter { found: self.found, meant: self.meant }
    }
}

fn meant_by_shell(found: char, in_ascii: bool) -> Option<char> {
    // A Chinese input method gives `、` for the backslash key.
    let meant = if found == '、' { '\\' } else { howdah_trace::plain_character(found)? };
    // Chinese names hold the second kind too, so those count only between ASCII characters.
    ("\"' -;|/><=$~".contains(meant) || in_ascii && ".:,*&\\".contains(meant)).then_some(meant)
}

/// An SQL statement without the lookalikes that stand outside its strings.
pub fn plain_statement(text: &str) -> String {
    with_plain_characters(text, "--", |found, _| howdah_trace::plain_character(found)).0
}

/// Replaces lookalikes outside quotes, and gives the first. A comment or the lines of a here-document are left alone.
fn with_plain_characters(text: &str, comment: &str, meant: fn(char, bool) -> Option<char>) -> (String, Option<Slip>) {
    let (mut mended, mut first) = (String::new(), None);
    let document = text.find("<<");
    // The open quote, and whether it was a curly one.
    let mut quote: Option<(char, bool)> = None;
    for (index, found) in text.char_indices() {
        let (before, after) = (mended.chars().next_back().unwrap_or(' '), &text[index + found.len_utf8()..]);
        if quote.is_none()
            && (text[index..].starts_with(comment) && before == ' '
                || found == '\n' && document.is_some_and(|at| at < index))
        {
            return (mended + &text[index..], first);
        }
        let in_ascii = before.is_ascii() && after.chars().next().is_none_or(|next| next.is_ascii());
        let meant = meant(found, in_ascii)
            .filter(|meant| quote.is_none_or(|(_, is_curly)| is_curly && matches!(meant, '"' | '\'')));
        first = first.or(meant.map(|meant| Slip { found, meant, starts_word: matches!(before, ' ' | '=') }));
        let plain = meant.unwrap_or(found);
        quote = match quote {
            _ if before == '\\' => quote,
            None => matches!(plain, '"' | '\'').then_some((plain, meant.is_some())),
            open => open.filter(|(open, _)| *open != plain),
        };
        mended.push(plain);
    }
    (mended, first)
}
