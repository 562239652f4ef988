//! `Text`, and the Writables that Rust can serialise without calling Java.

use std::ops::Range;

use howdah_java::{Args, ClassId, Natives, Program, Ref, Returns, Stop, Value, Vm};
use howdah_javalike::excerpt::Excerpt;
use howdah_mapreduce::writable::{self, Writable};

use super::VOID;

const BYTES: usize = 0;
const LENGTH: usize = 1;

pub const NATIVES: &[Natives] = &[
    Natives {
        class: "org.apache.hadoop.io.Text",
        methods: &[
            ("assign", set_string),
            ("<init>(String)", |vm, a| set_string(vm, a).map(|_| a.get(0))),
            ("set(String)", set_string),
            ("set(byte[],int,int)", |vm, a| {
                let range = vm.range(a.object(1), a.int(2), a.int(3))?;
                let bytes = make_room(vm, a.this(), range.len())?;
                vm.copy_elements(a.object(1), range, bytes, 0);
                VOID
            }),
            ("toString", |vm, a| {
                let (bytes, range) = content(vm, a.this());
                Ok(howdah_jdk::text::decode_utf8(vm, bytes, range)?.into())
            }),
        ],
    },
    Natives {
        class: "org.apache.hadoop.io.WritableComparator",
        methods: &[
            ("hashBytes(byte[],int,int)", |vm, a| Ok(writable::hash_bytes(part(vm, a, 0)?).into())),
            ("readInt(byte[],int)", |vm, a| number_at(vm, a, Writable::Int)),
            ("readLong(byte[],int)", |vm, a| number_at(vm, a, Writable::Long)),
            ("compareBytes", |vm, a| {
                let (left, right) = (part(vm, a, 0)?, part(vm, a, 3)?);
                let differences = left.iter().zip(right).map(|(&left, &right)| i32::from(left) - i32::from(right));
                Ok(differences.into_iter().find(|&by| by != 0).unwrap_or(left.len() as i32 - right.len() as i32).into())
            }),
        ],
    },
    Natives {
        class: "org.apache.hadoop.io.WritableUtils",
        methods: &[
            ("encode", |vm, a| {
                let mut bytes = Vec::new();
                writable::write_vlong(&mut bytes, a.long(0));
                Ok(vm.new_bytes(&bytes)?.into())
            }),
            ("decode", |vm, a| Ok(writable::read_vlong(&mut vm.array(a.object(0))?).unwrap_or_default().into())),
            ("decodeVIntSize", |_, a| Ok((writable::vlong_size(a.int(0) as u8) as i32).into())),
        ],
    },
];

/// The bytes that three arguments name: an array, a start and a length.
#[inline]
pub fn part<'a>(vm: &'a Vm, a: Args<'_>, first: usize) -> Result<&'a [u8], Stop> {
    Ok(&vm.array(a.object(first))?[vm.range(a.object(first), a.int(first + 1), a.int(first + 2))?])
}

/// The number that two arguments name: an array and a start. Java's own code throws if there is none.
#[inline(always)]
fn number_at(vm: &Vm, a: Args<'_>, kind: Writable) -> Returns {
    let read = || read_number(kind, &mut vm.array(a.object(0)).ok()?.get(usize::try_from(a.int(1)).ok()?..)?);
    read().ok_or(Stop::Decline)
}

#[inline(always)]
fn content(vm: &Vm, text: Ref) -> (Ref, Range<usize>) {
    let fields = vm.fields::<2>(text);
    let bytes = fields[BYTES].object();
    (bytes, 0..(fields[LENGTH].int() as usize).min(vm.length(bytes)))
}

#[inline(always)]
pub fn text_bytes(vm: &Vm, text: Ref) -> Excerpt<'_> {
    let (bytes, range) = content(vm, text);
    vm.excerpt(bytes, range)
}

/// Gives a text its new length, and an array that is long enough.
#[inline(always)]
fn make_room(vm: &mut Vm, text: Ref, length: usize) -> Result<Ref, Stop> {
    let mut bytes = vm.field(text, BYTES).object();
    if vm.length(bytes) < length {
        std::hint::cold_path();
        bytes = vm.new_byte_array(length)?;
        vm.set_field(text, BYTES, bytes);
    }
    vm.set_field(text, LENGTH, length as i32);
    Ok(bytes)
}

#[inline(always)]
pub fn set_text(vm: &mut Vm, text: Ref, bytes: Excerpt<'_>) -> Result<(), Stop> {
    let array = make_room(vm, text, bytes.len())?;
    vm.write_bytes(array, 0, bytes);
    Ok(())
}

/// Makes a new array as long as the one that Java's encoder leaves, which `getBytes` shows.
fn set_string(vm: &mut Vm, a: Args<'_>) -> Returns {
    let string = a.object(1);
    let length = vm.length(string);
    // Below this length, the encoder's float arithmetic gives a tenth more.
    if length >= 1 << 16 || !vm.latin1(string).is_some_and(Excerpt::is_ascii) {
        return set_encoded(vm, a.this(), string);
    }
    let bytes = vm.bytes_of_latin1(string, length / 10)?;
    vm.set_field(a.this(), BYTES, bytes);
    vm.set_field(a.this(), LENGTH, length as i32);
    VOID
}

#[inline(never)]
fn set_encoded(vm: &mut Vm, text: Ref, string: Ref) -> Returns {
    let mut capacity = (vm.length(string) as f32 * 1.1) as usize;
    let mut encoded = Vec::with_capacity(3 * vm.length(string));
    howdah_jdk::text::encode_utf8(vm.str(string)?, &mut encoded);
    while capacity < encoded.len() {
        capacity = 2 * capacity + 1;
    }
    let bytes = vm.new_byte_array(capacity)?;
    vm.set_field(text, BYTES, bytes);
    set_text(vm, text, encoded[..].into()).and(VOID)
}

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub class: ClassId,
    pub kind: Writable,
}

impl BuiltIn {
    pub fn named(program: &Program, name: &str) -> Option<BuiltIn> {
        use Writable::*;
        let kind = [Text, Int, Long, Null, Double, Float, Boolean].into_iter().find(|kind| kind.class() == name)?;
        Some(BuiltIn { class: program.class_named(name)?, kind })
    }

    #[inline(always)]
    pub fn write(self, vm: &Vm, object: Ref, out: &mut Vec<u8>) {
        match self.kind {
            Writable::Text => {
                let text = text_bytes(vm, object);
                writable::write_vlong(out, text.len() as i64);
                text.append_to(out);
            }
            Writable::Null => {}
            kind => write_number(kind, vm.field(object, 0), out),
        }
    }

    pub fn show(self, vm: &Vm, object: Ref) -> String {
        let mut bytes = Vec::new();
        self.write(vm, object, &mut bytes);
        self.kind.show(&bytes)
    }
}

/// Serialises the one field of a Writable of this kind. Java writes every NaN alike.
#[inline(always)]
pub fn write_number(kind: Writable, number: Value, out: &mut Vec<u8>) {
    match kind {
        Writable::Float if number.float().is_nan() => out.extend_from_slice(&[0x7f, 0xc0, 0, 0]),
        Writable::Double if number.double().is_nan() => out.extend_from_slice(&[0x7f, 0xf8, 0, 0, 0, 0, 0, 0]),
        Writable::Int | Writable::Float => out.extend_from_slice(&number.int().to_be_bytes()),
        Writable::Long | Writable::Double => out.extend_from_slice(&number.0.to_be_bytes()),
        _ => out.push(number.boolean().into()),
    }
}

/// The reverse of [`write_number`], which takes the number off the front of `bytes`.
#[inline(always)]
pub fn read_number(kind: Writable, bytes: &mut &[u8]) -> Option<Value> {
    Some(match kind {
        Writable::Int | Writable::Float => i32::from_be_bytes(*bytes.split_off(..4)?.as_array()?).into(),
        Writable::Long | Writable::Double => i64::from_be_bytes(*bytes.split_off(..8)?.as_array()?).into(),
        _ => (*bytes.split_off_first()? != 0).into(),
    })
}
