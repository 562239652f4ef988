//! The text of scripts and source files, as people save and paste it.

/// Takes out a byte-order mark, and ends each line with a line feed alone. A lone carriage return counts as a line end
/// only where most lines end so, since a script may also hold one as a character, as in `tr -d`.
pub fn clean_source(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text.matches('\r').count() > text.matches('\n').count() { text.replace('\r', "\n") } else { text }
}

/// The ASCII character for which a word processor or an input method has probably put this one.
pub fn plain_character(found: char) -> Option<char> {
    match found {
        '！'..='～' => char::from_u32(u32::from(found) - 0xfee0),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '–' | '—' | '−' | '‐' | '‑' => Some('-'),
        '。' => Some('.'),
        _ => None,
    }
}

/// Text as one word of a shell command, whatever it holds.
pub fn single_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
