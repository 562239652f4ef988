//! The recorded cases show that the answers are right; these show which of their keys get there without Java.

use std::cmp::Ordering;
use std::rc::Rc;

use howdah_java::{Host, Jvm, MethodId, Pending, Program, Root, Source, Stream};
use howdah_mapreduce::writable::Writable;

use super::FieldOrder;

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

const MAKER: &str = "class Maker extends org.apache.hadoop.io.WritableComparator {
    static Object make(Class type) throws Exception { return type.newInstance(); }
    public Maker() {} }";

struct Case {
    program: Rc<Program>,
    jvm: Jvm,
}

impl Case {
    fn compile(name: &str, text: &str) -> Case {
        let sources = vec![Source::new(name, text), Source::new("Maker.java", MAKER)];
        let program = Program::compile(&crate::library(), sources).unwrap();
        Case { jvm: Jvm::new(&program, Rc::new(Nowhere)), program }
    }

    fn method(&self, class: &str, key: &str) -> MethodId {
        self.program.method(self.program.class_named(class).unwrap(), key).unwrap()
    }

    fn make(&self, name: &str) -> Root {
        let class = self.jvm.vm().mirror(self.program.class_named(name).unwrap()).unwrap();
        let object = self.jvm.call_now(self.method("Maker", "make"), &[class.into()], 1_000_000).unwrap();
        self.jvm.vm().root(object.object())
    }
}

/// The deciding fields, each with whether it descends, and the answer for a tie.
fn outline(FieldOrder { deciding, tie, .. }: FieldOrder) -> (Vec<(usize, bool)>, Ordering) {
    (deciding.iter().map(|field| (field.number, field.flip != 0)).collect(), tie)
}

#[test]
fn only_orders_that_go_field_by_field_are_learnt() {
    let text = include_str!("../../../../../tests/conformance/mapreduce/key-orders/src/KeyOrders.java");
    let case = Case::compile("KeyOrders.java", text);
    let order_of = |key: &str| {
        let objects = ["Maker", &format!("KeyOrders${key}"), &format!("KeyOrders${key}")].map(|name| case.make(name));
        let methods = [
            case.method("org.apache.hadoop.io.Writable", "readFields"),
            case.method("Maker", "compare(WritableComparable,WritableComparable)"),
        ];
        FieldOrder::learn(&mut case.jvm.vm(), methods, objects.map(|root| root.get().into()))
    };
    let has_form = |key| order_of(key).unwrap().append_form(&case.jvm, &[0; 64], &mut Vec::new()).is_some();
    assert_eq!(["Dividing", "ByZero"].map(has_form), [true, false], "Java must be the one to divide by zero");
    let learn = |key| order_of(key).map(outline);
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

#[test]
fn only_raw_comparators_that_take_each_key_whole_are_learnt() {
    let text = include_str!("../../../../../tests/conformance/mapreduce/raw-orders/src/RawOrders.java");
    let case = Case::compile("RawOrders.java", text);
    let compare = case.method("org.apache.hadoop.io.RawComparator", "compare(byte[],int,int,byte[],int,int)");
    let learn = |name: &str, kind| {
        // A comparator's constructor would need a cluster, for its configuration.
        let vm = &mut *case.jvm.vm();
        let [comparator, texts] = [&format!("RawOrders${name}"), "org.apache.hadoop.io.Text$Comparator"]
            .map(|class| vm.allocate(case.program.class_named(class).unwrap()).unwrap());
        if name == "Delegating" {
            vm.set_field(comparator, 0, texts);
        }
        FieldOrder::learn_raw(vm, compare, comparator.into(), kind).map(outline)
    };
    use Writable::*;
    for (name, kind) in
        [("Negated", Int), ("Swapped", Text), ("Multiplied", Double), ("Subtracting", Int), ("Floats", Float)]
    {
        assert_eq!(learn(name, kind), Some((vec![(0, true)], Ordering::Equal)), "{name}");
    }
    assert_eq!(learn("TwiceReversed", Long), Some((vec![(0, false)], Ordering::Equal)));
    assert_eq!(learn("Delegating", Text), Some((vec![(0, true)], Ordering::Less)));
    assert_eq!(learn("Dividing", Long), Some((vec![(16, false)], Ordering::Equal)));
    for (name, kind) in
        [("ByLength", Text), ("OneLength", Text), ("ByOneLetter", Text), ("HighHalf", Long), ("LowHalf", Long)]
    {
        assert_eq!(learn(name, kind), None, "{name}");
    }
}
