//! Finds out whether a key's order goes field by field, by following its code on unknown values.

use std::cell::RefCell;
use std::cmp::Ordering;

use howdah_java::{ClassId, Input, MAX_INPUTS, MethodId, MethodName, Prim, Summary, Symbolic, Term, Value, Vm};

use super::{Deciding, FieldOrder, Wire, locate};

const TEXT: &str = "org.apache.hadoop.io.Text";

/// What the comparator answers when these fields compare like this.
pub(super) struct Case(Vec<(u8, Ordering)>, Ordering);

impl FieldOrder {
    /// `compare` takes the comparator and the two keys.
    pub fn learn(vm: &mut Vm, [read, compare]: [MethodId; 2], objects: [Value; 3]) -> Option<FieldOrder> {
        let mut reader = Reader::new(vm);
        let (mut machine, objects) = (Symbolic::new(vm), objects.map(Term::Known));
        let mut wires = None;
        let cases = all_cases(&mut machine, |machine| {
            reader.wires = Default::default();
            for (key, is_right) in [(objects[1], false), (objects[2], true)] {
                reader.is_right = is_right;
                reader.follow(machine, read, key)?;
            }
            let answer =
                machine.call(compare, &objects, &mut |machine, name, args| reader.summarise(machine, name, args))?;
            reader.wires.iter().all(|read| read == wires.get_or_insert_with(|| read.clone())).then_some(answer)
        })?;
        FieldOrder::of_cases(machine, cases, wires?, reader.decoded)
    }

    /// `decoded` has a bit for each text that is compared as a `String`.
    pub(super) fn of_cases(
        machine: Symbolic<'_>,
        mut cases: Vec<Case>,
        wires: Vec<Wire>,
        decoded: u64,
    ) -> Option<FieldOrder> {
        // Only the deciding fields of real keys are checked, and a NaN in another might take a way that was not followed.
        let deciding = deciding_fields(&mut cases).filter(|all| all.len() == machine.compared.count_ones() as usize)?;
        let mut parts = [[0; 2]; _];
        let is_fixed = wires.iter().all(|wire| matches!(wire, Wire::Integer(_) | Wire::Floating(_)));
        let fixed = locate(&wires, &[0; 8 * MAX_INPUTS], &mut parts).filter(|()| is_fixed).and(Some(parts));
        let (results, restricted) = (machine.formulas.results(), machine.subtracted | decoded);
        let describe = |(number, descends): (u8, bool)| {
            let (number, flip) = (usize::from(number), if descends { u64::MAX } else { 0 });
            let wire = number.checked_sub(MAX_INPUTS).map_or_else(|| wires[number], |at| Wire::of(results[at]));
            Deciding { number, wire, flip, is_restricted: restricted >> number & 1 == 1 }
        };
        let (deciding, has_formulas) = (deciding.into_iter().map(describe).collect(), !results.is_empty());
        let formulas = has_formulas.then(|| RefCell::new(machine.formulas));
        Some(FieldOrder { wires, fixed, formulas, deciding, tie: cases[0].1 })
    }
}

/// Whether `readFields` does nothing but fill the key's fields, whatever they held before.
pub fn only_fills(vm: &mut Vm, read: MethodId, key: Value) -> bool {
    Reader::new(vm).follow(&mut Symbolic::new(vm), read, Term::Known(key)).is_some()
}

/// Follows a comparison under each set of assumptions that it can tell apart.
pub(super) fn all_cases(
    machine: &mut Symbolic<'_>,
    mut compare: impl FnMut(&mut Symbolic<'_>) -> Option<Term>,
) -> Option<Vec<Case>> {
    let mut cases = Vec::new();
    loop {
        let answer = compare(machine)?.sign()?;
        cases.push(Case(machine.assumed.clone(), answer));
        if !machine.next_case() {
            return Some(cases);
        }
    }
}

/// Finds the fields in their order of weight, and leaves the cases in which they are all equal.
fn deciding_fields(cases: &mut Vec<Case>) -> Option<Vec<(u8, bool)>> {
    let order_in = |case: &Case, field: u8| case.0.iter().find(|assumed| assumed.0 == field).map(|assumed| assumed.1);
    let mut deciding = Vec::new();
    while cases.iter().any(|case| case.1 != cases[0].1) {
        let decides = |&(field, descends): &(u8, bool)| {
            let agrees = |case: &Case| match order_in(case, field) {
                Some(order) => order.is_eq() || case.1 == if descends { order.reverse() } else { order },
                None => false,
            };
            deciding.iter().all(|&(earlier, _)| earlier != field) && cases.iter().all(agrees)
        };
        let (field, descends) =
            cases[0].0.iter().flat_map(|&(field, _)| [(field, false), (field, true)]).find(decides)?;
        cases.retain(|case| order_in(case, field) == Some(Ordering::Equal));
        deciding.push((field, descends));
    }
    Some(deciding)
}

/// Stands in for the stream that keys are read from, and for `Text`.
struct Reader {
    stream: Term,
    text: ClassId,
    wires: [Vec<Wire>; 2],
    is_right: bool,
    decoded: u64,
}

impl Reader {
    fn new(vm: &mut Vm) -> Reader {
        let (stream, text) = (Term::Opaque(vm.class("howdah.WireInput")), vm.class(TEXT));
        Reader { stream, text, wires: Default::default(), is_right: false, decoded: 0 }
    }

    fn follow(&mut self, machine: &mut Symbolic<'_>, read: MethodId, key: Term) -> Option<Term> {
        machine.call(read, &[key, self.stream], &mut |machine, name, args| self.summarise(machine, name, args))
    }

    fn read(&mut self, stream: Term, wire: Wire, class: ClassId) -> Option<Term> {
        let wires = &mut self.wires[usize::from(self.is_right)];
        let number =
            u8::try_from(wires.len()).ok().filter(|&it| usize::from(it) < MAX_INPUTS && stream == self.stream)?;
        wires.push(wire);
        Some(Term::Input(Input { is_right: self.is_right, number, class, widened_from: None }))
    }

    fn decode(&mut self, bytes: Term, string: ClassId) -> Option<Term> {
        let Term::Input(input) = bytes else { return None };
        self.decoded |= 1 << input.number;
        Some(Term::Input(Input { class: string, ..input }))
    }

    fn summarise(&mut self, machine: &mut Symbolic<'_>, name: MethodName<'_>, args: &[Term]) -> Option<Summary> {
        let (known, first) = (machine.vm.known, args[0]);
        Some(Summary::Returns(match name {
            ("howdah.WireInput", method) => match method {
                "readBoolean" => {
                    self.read(first, Wire::Integer(1), known.bytes).and(Some(Term::Opaque(Prim::Boolean.class())))?
                }
                "readByte" => self.read(first, Wire::Integer(1), Prim::Int.class())?,
                "readShort" => self.read(first, Wire::Integer(2), Prim::Int.class())?,
                "readInt" => self.read(first, Wire::Integer(4), Prim::Int.class())?,
                "readLong" => self.read(first, Wire::Integer(8), Prim::Long.class())?,
                "readFloat" => self.read(first, Wire::Floating(4), Prim::Float.class())?,
                "readDouble" => self.read(first, Wire::Floating(8), Prim::Double.class())?,
                "readUTF" => self.read(first, Wire::Utf, known.string)?,
                _ => return None,
            },
            (TEXT, "readString") => {
                self.read(first, Wire::Text, known.bytes).and_then(|it| self.decode(it, known.string))?
            }
            (TEXT, "readFields") if machine.class_of(first)? == self.text => {
                let bytes = self.read(args[1], Wire::Text, known.bytes)?;
                machine.set_field(first, 0, bytes)?;
                machine.set_field(first, 1, Term::Opaque(Prim::Int.class()))?;
                first
            }
            (TEXT, "toString") => machine.field(first, 0).and_then(|bytes| self.decode(bytes, known.string))?,
            ("org.apache.hadoop.io.BinaryComparable", "compareTo") if machine.class_of(args[1])? == self.text => {
                let (left, right) = (machine.field(first, 0)?, machine.field(args[1], 0)?);
                machine.order(left, right)?.into()
            }
            _ => return Some(Summary::Follow),
        }))
    }
}
