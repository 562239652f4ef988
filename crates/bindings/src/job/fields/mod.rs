//! Sorts users' own keys without calling their code, where that provably gives the same order.
//!
//! Most keys read a fixed list of fields, and compare some of them, or sums and the like of them, one after another.
//! Following `readFields` and the comparator on unknown values shows whether these do. A key is then rewritten as bytes
//! that sort alike.

mod learn;
mod raw;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::cmp::Ordering;

use howdah_java::{Formulas, Jvm, MAX_INPUTS, Prim};
use howdah_mapreduce::writable::{integer, read_vlong};

pub use learn::only_fills;

/// How a field is serialised.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wire {
    Integer(u8),
    Floating(u8),
    /// After a length of two bytes.
    Utf,
    /// After a variable length.
    Text,
}

impl Wire {
    fn of(prim: Prim) -> Wire {
        match prim {
            Prim::Long => Wire::Integer(8),
            Prim::Float => Wire::Floating(4),
            Prim::Double => Wire::Floating(8),
            _ => Wire::Integer(4),
        }
    }

    fn is_wide(self) -> bool {
        matches!(self, Wire::Integer(8) | Wire::Floating(8))
    }
}

pub struct FieldOrder {
    wires: Vec<Wire>,
    /// The parts of every key, if all fields are numbers.
    fixed: Option<Parts>,
    /// What is computed from the fields, if anything. The results count as further fields.
    formulas: Option<RefCell<Formulas>>,
    deciding: Vec<Deciding>,
    /// What the comparator says of keys that agree in all of those.
    pub tie: Ordering,
}

struct Deciding {
    number: usize,
    wire: Wire,
    /// All ones if it descends.
    flip: u64,
    /// Whether it is a number that is subtracted, or a text that is compared as a `String`.
    is_restricted: bool,
}

impl FieldOrder {
    /// Appends bytes that sort as the key does. `None` is for a key that breaks what [`howdah_java::Symbolic`] assumes.
    pub fn append_form(&self, jvm: &Jvm, key: &[u8], form: &mut Vec<u8>) -> Option<()> {
        let mut found;
        let parts = match &self.fixed {
            Some(parts) if key.len() >= parts[MAX_INPUTS][0] as usize => parts,
            _ => {
                found = [[0; 2]; _];
                locate(&self.wires, key, &mut found)?;
                &found
            }
        };
        let part = |number: usize| &key[parts[number][0] as usize..parts[number][1] as usize];
        let Some(formulas) = &self.formulas else {
            return self.deciding.iter().try_for_each(|field| field.append(part(field.number), form));
        };
        let numbers = self.wires.iter().enumerate().map(|(number, wire)| (integer(part(number)), wire.is_wide()));
        let inputs = numbers.map(|(bits, is_wide)| if is_wide { bits.into() } else { (bits as i32).into() });
        let mut formulas = formulas.borrow_mut();
        let results = formulas.evaluate(&mut jvm.vm(), inputs)?;
        self.deciding.iter().try_for_each(|field| match field.number.checked_sub(MAX_INPUTS) {
            Some(at) => field.append(&results[at].to_be_bytes()[if field.wire.is_wide() { 0 } else { 4 }..], form),
            None => field.append(part(field.number), form),
        })
    }
}

impl Deciding {
    /// Appends the form of this field, given as it is serialised.
    #[inline(always)]
    fn append(&self, part: &[u8], form: &mut Vec<u8>) -> Option<()> {
        let (bits, width) = match self.wire {
            Wire::Integer(4) => {
                (sortable_integer(i32::from_be_bytes(*part.as_array()?).into(), 4, self.is_restricted)?, 4)
            }
            Wire::Integer(width) => (sortable_integer(integer(part), width, self.is_restricted)?, width),
            Wire::Floating(width) => (sortable_float(integer(part), width)?, width),
            Wire::Utf | Wire::Text => {
                // Java orders by UTF-16 units, as UTF-8's bytes do only within the basic plane.
                let is_basic = || str::from_utf8(part).is_ok() && part.iter().all(|&byte| byte < 0xf0);
                let is_decoded = self.is_restricted || self.wire == Wire::Utf;
                if part.contains(&0) || is_decoded && !part.is_ascii() && !is_basic() {
                    return None;
                }
                form.extend(part.iter().map(|byte| byte ^ self.flip as u8));
                (0, 1)
            }
        };
        let end = form.len() + usize::from(width);
        form.extend_from_slice(&((bits ^ self.flip) << (64 - 8 * width)).to_be_bytes());
        form.truncate(end);
        Some(())
    }
}

/// Where each field starts and ends. The last entry is where the key ends.
type Parts = [[u32; 2]; MAX_INPUTS + 1];

fn locate(wires: &[Wire], key: &[u8], parts: &mut Parts) -> Option<()> {
    let mut rest = key;
    for (part, wire) in parts.iter_mut().zip(wires) {
        let length = match *wire {
            Wire::Integer(width) | Wire::Floating(width) => width.into(),
            Wire::Utf => u16::from_be_bytes(*rest.split_off(..2)?.first_chunk()?).into(),
            Wire::Text => usize::try_from(i32::try_from(read_vlong(&mut rest)?).ok()?).ok()?,
        };
        let start = key.len() - rest.len();
        rest = rest.get(length..)?;
        *part = [start as u32, (start + length) as u32];
    }
    parts[MAX_INPUTS][0] = (key.len() - rest.len()) as u32;
    Some(())
}

#[inline]
fn sortable_integer(number: i64, width: u8, is_subtracted: bool) -> Option<u64> {
    (!is_subtracted || (0..=i32::MAX.into()).contains(&number)).then(|| number as u64 ^ 1 << (8 * width - 1))
}

#[inline]
fn sortable_float(bits: i64, width: u8) -> Option<u64> {
    let number = if width == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) };
    let is_ordinary = !number.is_nan() && (number != 0.0 || bits == 0);
    is_ordinary.then(|| if bits < 0 { !bits as u64 } else { bits as u64 ^ 1 << (8 * width - 1) })
}
