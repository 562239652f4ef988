//! Backslash escapes, as `printf`, `echo -e`, `$'...'`, `tr` and awk read them.

use crate::characters;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Octal is `\101`, and quotes can be escaped.
    C,
    /// Octal is `\0101`, and `\c` ends the output.
    Echo,
}

pub struct Decoded {
    pub bytes: Vec<u8>,
    /// Whether `\c` cut the text short.
    pub stopped: bool,
}

pub fn decode(mut text: &str, dialect: Dialect) -> Decoded {
    let mut bytes = Vec::with_capacity(text.len());
    while let Some((plain, rest)) = text.split_once('\\') {
        bytes.extend_from_slice(plain.as_bytes());
        if dialect == Dialect::Echo && rest.starts_with('c') {
            return Decoded { bytes, stopped: true };
        }
        text = &rest[decode_one(rest, dialect, &mut bytes)..];
    }
    bytes.extend_from_slice(text.as_bytes());
    Decoded { bytes, stopped: false }
}

/// Decodes the escape whose backslash came before `text`, and gives the length used. An unknown one keeps its backslash.
pub fn decode_one(text: &str, dialect: Dialect, out: &mut Vec<u8>) -> usize {
    let number = |skip: usize, radix: u32, most: usize| {
        let (value, used) = leading_digits(&text[skip..], radix, most).unwrap_or_default();
        (value, skip + used)
    };
    let has_hex = text.as_bytes().get(1).is_some_and(u8::is_ascii_hexdigit);
    let (value, used) = match text.bytes().next() {
        Some(b'a') => (7, 1),
        Some(b'b') => (8, 1),
        Some(b'e' | b'E') => (27, 1),
        Some(b'f') => (12, 1),
        Some(b'n') => (10, 1),
        Some(b'r') => (13, 1),
        Some(b't') => (9, 1),
        Some(b'v') => (11, 1),
        Some(b'\\') => (u32::from(b'\\'), 1),
        Some(quote @ (b'\'' | b'"' | b'?')) if dialect == Dialect::C => (u32::from(quote), 1),
        Some(b'0') if dialect == Dialect::Echo => number(1, 8, 3),
        Some(b'0'..=b'7') if dialect == Dialect::C => number(0, 8, 3),
        Some(b'x') if has_hex => number(1, 16, 2),
        Some(letter @ (b'u' | b'U')) if has_hex => {
            let (code, used) = number(1, 16, if letter == b'u' { 4 } else { 8 });
            out.extend(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER).to_string().bytes());
            return used;
        }
        _ => (u32::from(b'\\'), 0),
    };
    out.push(value as u8);
    used
}

/// The number that at most `most` digits at the start of `text` make, and how many there are.
pub fn leading_digits(text: &str, radix: u32, most: usize) -> Option<(u32, usize)> {
    let digits = text.chars().take(most).map_while(|digit| digit.to_digit(radix));
    Some(digits.fold((0, 0), |(value, used), digit| (value * radix + digit, used + 1))).filter(|&(_, used)| used > 0)
}

/// The character that escapes such as `\xef\xbb\xbf` spell byte by byte, and their length less the first backslash.
/// `byte` reads what follows one backslash, and gives its value and its length.
pub fn spelt_in_bytes(text: &str, byte: fn(&str) -> Option<(u32, usize)>) -> Option<(char, usize)> {
    let (first, first_length) = byte(text)?;
    let (mut bytes, mut used) = (vec![first as u8], first_length);
    while bytes.len() < bytes[0].leading_ones() as usize
        && let Some((next, length)) = text[used..].strip_prefix('\\').and_then(byte)
    {
        bytes.push(next as u8);
        used += 1 + length;
    }
    let spelt = characters::decode(&bytes).chars().next()?;
    Some((spelt, if str::from_utf8(&bytes).is_ok() { used } else { first_length }))
}

/// Quotes text so that the shell reads it back as one word, unless it needs no quotes.
pub fn quote(text: &str) -> String {
    let plain = |next: char| next.is_ascii_alphanumeric() || !next.is_ascii() || "_-+=./:,@%^".contains(next);
    if !text.is_empty() && text.chars().all(plain) { text.to_owned() } else { howdah_trace::single_quoted(text) }
}

/// Puts a backslash before each character that the shell would not take as it is.
pub fn backslashed(text: &str) -> String {
    escape_any(text, " \t\n!\"#$&'()*;<>?[\\]`{|}")
}

pub fn escape_any(text: &str, special: &str) -> String {
    text.chars().flat_map(|next| special.contains(next).then_some('\\').into_iter().chain([next])).collect()
}
