//! Sorts users' own keys without calling their code, where that provably gives the same order.
//!
//! Most keys read a fixed list of fields, and compare some of them, or sums and the like of them, one after another.
//! Following `readFields` and the comparator on unknown values shows whether these do. A key is then rewritten as bytes
//! that sort alike.

use std::cell::RefCell;
use std::cmp::Ordering;

use howdah_java::{
    ClassId, Formulas, Input, Jvm, MAX_INPUTS, MethodId, MethodName, Prim, Summary, Symbolic, Term, Value, Vm,
};
use howdah_mapreduce::writable::{integer, read_vlong};

const TEXT: &str = "org.apache.hadoop.io.Text";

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
    /// What is computed from the fields. The results count as further fields.
    formulas: RefCell<Formulas>,
    computed: Vec<Wire>,
    /// The fields that decide, and whether each descends.
    deciding: Vec<(u8, bool)>,
    /// What the comparator says of keys that agree in all of them.
    pub tie: Ordering,
    /// A bit for each number that is subtracted, and for each text that is compared as a `String`.
    restricted: u64,
}

/// What the comparator answers when these fields compare like this.
struct Case(Vec<(u8, Ordering)>, Ordering);

impl FieldOrder {
    /// `compare` takes the comparator and the two keys.
    pub fn learn(vm: &mut Vm, [read, compare]: [MethodId; 2], objects: [Value; 3]) -> Option<FieldOrder> {
        let (stream, text) = (Term::Opaque(vm.class("howdah.WireInput")), vm.class(TEXT));
        let (mut machine, objects, mut cases) = (Symbolic::new(vm), objects.map(Term::Known), Vec::new());
        let mut reader = Reader { stream, text, wires: Default::default(), is_right: false, decoded: 0 };
        let mut wires = None;
        loop {
            reader.wires = Default::default();
            for (key, is_right) in [(objects[1], false), (objects[2], true)] {
                reader.is_right = is_right;
                machine.call(read, &[key, stream], &mut |machine, name, args| reader.summarise(machine, name, args))?;
            }
            let answer =
                machine.call(compare, &objects, &mut |machine, name, args| reader.summarise(machine, name, args))?;
            cases.push(Case(machine.assumed.clone(), answer.sign()?));
            if reader.wires.iter().any(|read| read != wires.get_or_insert_with(|| read.clone())) {
                return None;
            }
            if !machine.next_case() {
                break;
            }
        }
        // Only the deciding fields of real keys are checked, and a NaN in another might take a way that was not followed.
        let deciding = deciding_fields(&mut cases).filter(|all| all.len() == machine.compared.count_ones() as usize)?;
        let (wires, mut parts): (Vec<Wire>, _) = (wires?, [[0; 2]; _]);
        let is_fixed = wires.iter().all(|wire| matches!(wire, Wire::Integer(_) | Wire::Floating(_)));
        let fixed = locate(&wires, &[0; 8 * MAX_INPUTS], &mut parts).filter(|()| is_fixed).and(Some(parts));
        let computed = machine.formulas.results().iter().map(|&prim| Wire::of(prim)).collect();
        let (formulas, restricted) = (RefCell::new(machine.formulas), machine.subtracted | reader.decoded);
        Some(FieldOrder { wires, fixed, formulas, computed, deciding, tie: cases[0].1, restricted })
    }

    /// Appends bytes that sort as the key does. `None` is for a key that breaks what [`Symbolic`] assumes.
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
        let (mut formulas, mut results) = (self.formulas.borrow_mut(), &[][..]);
        if !self.computed.is_empty() {
            let numbers = self.wires.iter().enumerate().map(|(number, wire)| (integer(part(number)), wire.is_wide()));
            let inputs = numbers.map(|(bits, is_wide)| if is_wide { bits.into() } else { (bits as i32).into() });
            results = formulas.evaluate(&mut jvm.vm(), inputs)?;
        }
        for &(number, descends) in &self.deciding {
            let (number, flip) = (usize::from(number), if descends { u64::MAX } else { 0 });
            let (wire, value) = match number.checked_sub(MAX_INPUTS).map(|at| (self.computed[at], Value(results[at]))) {
                Some((wire, result)) => (wire, if wire.is_wide() { result.long() } else { result.int().into() }),
                None => (self.wires[number], integer(part(number))),
            };
            let is_restricted = self.restricted >> number & 1 == 1;
            let (bits, width) = match wire {
                Wire::Integer(width) => (sortable_integer(value, width, is_restricted)?, width),
                Wire::Floating(width) => (sortable_float(value, width)?, width),
                Wire::Utf | Wire::Text => {
                    let part = part(number);
                    // Java orders by UTF-16 units, as UTF-8's bytes do only within the basic plane.
                    let is_basic = || str::from_utf8(part).is_ok() && part.iter().all(|&byte| byte < 0xf0);
                    if part.contains(&0) || (is_restricted || wire == Wire::Utf) && !part.is_ascii() && !is_basic() {
                        return None;
                    }
                    form.extend(part.iter().map(|byte| byte ^ flip as u8));
                    (0, 1)
                }
            };
            let end = form.len() + usize::from(width);
            form.extend_from_slice(&((bits ^ flip) << (64 - 8 * width)).to_be_bytes());
            form.truncate(end);
        }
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

/// The recorded case shows that the answers are right; this shows which of its keys get there without Java.
#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use howdah_java::{Host, Jvm, Pending, Program, Source, Stream};

    use super::*;

    struct Nowhere;

    impl Host for Nowhere {
        fn print(&self, _: Stream, _: &[u8]) {}

        fn now(&self) -> i64 {
            0
        }

        fn sleep(&self, _: i64) -> Pending<()> {
            Box::pin(std::future::ready(()))
        }

        fn seed(&self) -> u64 {
            0
        }
    }

    #[test]
    fn only_orders_that_go_field_by_field_are_learnt() {
        let keys = include_str!("../../../../tests/conformance/mapreduce/key-orders/src/KeyOrders.java");
        let maker = "class Maker extends org.apache.hadoop.io.WritableComparator {
            static Object make(Class type) throws Exception { return type.newInstance(); }
            public Maker() {} }";
        let sources = vec![Source::new("KeyOrders.java", keys), Source::new("Maker.java", maker)];
        let program = Program::compile(&crate::library(), sources).unwrap();
        let method = |class, key| program.method(program.class_named(class).unwrap(), key).unwrap();
        let jvm = Jvm::new(&program, Rc::new(Nowhere));
        let make = |name: &str| {
            let class = jvm.vm().mirror(program.class_named(name).unwrap()).unwrap();
            let object = jvm.call_now(method("Maker", "make"), &[class.into()], 1_000_000).unwrap();
            jvm.vm().root(object.object())
        };
        let order_of = |key: &str| {
            let objects = ["Maker", &format!("KeyOrders${key}"), &format!("KeyOrders${key}")].map(make);
            let methods = [
                method("org.apache.hadoop.io.Writable", "readFields"),
                method("Maker", "compare(WritableComparable,WritableComparable)"),
            ];
            FieldOrder::learn(&mut jvm.vm(), methods, objects.map(|root| root.get().into()))
        };
        let has_form = |key| order_of(key).unwrap().append_form(&jvm, &[0; 64], &mut Vec::new()).is_some();
        assert_eq!(["Dividing", "ByZero"].map(has_form), [true, false], "Java must be the one to divide by zero");
        let learn = |key| order_of(key).map(|order| (order.deciding, order.tie));
        assert_eq!(learn("Chained"), Some((vec![(5, true), (4, false), (1, false), (8, true)], Ordering::Equal)));
        assert_eq!(learn("NeverEqual"), Some((vec![(4, true)], Ordering::Greater)));
        assert_eq!(learn("TiesComeFirst"), Some((vec![(7, false)], Ordering::Less)));
        assert_eq!(learn("Narrowed"), Some((vec![(4, true), (6, false)], Ordering::Equal)));
        assert_eq!(learn("Texts"), Some((vec![(0, false), (3, true)], Ordering::Equal)));
        assert_eq!(learn("Decoded"), Some((vec![(3, false), (0, true)], Ordering::Equal)));
        assert_eq!(learn("Summed"), Some((vec![(17, true), (0, false)], Ordering::Equal)));
        assert_eq!(learn("Averaged"), Some((vec![(18, false), (21, true)], Ordering::Equal)));
        assert_eq!(learn("Dividing"), Some((vec![(16, false), (19, false)], Ordering::Equal)));
        for key in ["Mixed", "NaNLast", "Truncated", "BoxIdentity", "ExactlyOne", "Dominating", "Crossed", "Flagged"] {
            assert_eq!(learn(key), None, "{key}");
        }
    }
}
