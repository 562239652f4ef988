//! Finds out whether a comparator of raw bytes only keeps or reverses the order of a built-in key.

use howdah_java::{Input, MethodId, MethodName, Prim, Summary, Symbolic, Term, Value, Vm};
use howdah_mapreduce::writable::Writable;

use super::learn::all_cases;
use super::{FieldOrder, Wire};

/// The array, the start and the length of the left key, and of the right.
const SIDES: [[Term; 3]; 2] =
    [[Term::Token(0), Term::Token(1), Term::Token(2)], [Term::Token(3), Term::Token(4), Term::Token(5)]];

impl FieldOrder {
    /// `compare` is `RawComparator`'s.
    pub fn learn_raw(vm: &mut Vm, compare: MethodId, comparator: Value, kind: Writable) -> Option<FieldOrder> {
        let number = |prim: Prim, reader| (Wire::of(prim), prim.class(), Some(reader));
        let (wire, class, reader) = match kind {
            Writable::Int => number(Prim::Int, "readInt"),
            Writable::Long => number(Prim::Long, "readLong"),
            Writable::Float => number(Prim::Float, "readFloat"),
            Writable::Double => number(Prim::Double, "readDouble"),
            Writable::Text => (Wire::Text, vm.known.bytes, None),
            _ => return None,
        };
        let key = |place: &[Term]| {
            let side = SIDES.iter().position(|side| side.starts_with(place))?;
            Some(Term::Input(Input { is_right: side == 1, number: 0, class, widened_from: None }))
        };
        let mut summarise = |machine: &mut Symbolic<'_>, name: MethodName<'_>, args: &[Term]| {
            Some(Summary::Returns(match name {
                (owner, "compare") if owner.strip_prefix(kind.class()) == Some("$Comparator") => {
                    machine.order(key(&args[1..4])?, key(&args[4..7])?)?.into()
                }
                ("org.apache.hadoop.io.WritableComparator", method) if Some(method) == reader => key(&args[..2])?,
                _ => return Some(Summary::Follow),
            }))
        };
        let (mut machine, args) = (Symbolic::new(vm), [&[Term::Known(comparator)], SIDES.as_flattened()].concat());
        let cases = all_cases(&mut machine, |machine| machine.call(compare, &args, &mut summarise))?;
        FieldOrder::of_cases(machine, cases, vec![wire], 0)
    }
}
