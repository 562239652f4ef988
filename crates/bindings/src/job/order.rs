//! The order of a job's keys: the engine's own for built-in keys, and else a Java comparator.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Ordering;
use std::rc::Rc;

use howdah_java::{Jvm, MethodId, Ref, Root, Value};
use howdah_mapreduce::writable::Writable;
use howdah_mapreduce::{Comparator, Failure, Key, KeyOrder, TaskResult};

use super::attempt::SYNCHRONOUS_WORK;
use super::fields::{FieldOrder, only_fills};
use super::steps::TASK;
use super::{Bean, JavaJob, made};
use crate::JavaProcess;
use crate::natives::fill;

/// The settings for sorting, for grouping, and for the combiner's grouping.
const KEYS: [&str; 3] = [
    "mapreduce.job.output.key.comparator.class",
    "mapreduce.job.output.group.comparator.class",
    "mapreduce.job.combiner.group.comparator.class",
];
const ORDER: &str = "howdah.Order";
const WRITABLE_COMPARATOR: &str = "org.apache.hadoop.io.WritableComparator";
const RAW_COMPARATOR: &str = "org.apache.hadoop.io.RawComparator";
const COMPARE_BYTES: &str = "compare(byte[],int,int,byte[],int,int)";
/// Fields of `howdah.Order`.
const COMPARATOR: usize = 0;
const DECODED: usize = 1;
const WIRES: usize = 2;
const MAKES_KEYS: usize = 4;
/// The decoded keys that are kept at first, and at most.
const FEWEST_KEPT: usize = 64;
const MOST_KEPT: usize = 1 << 15;
const KEPT_FORMS: usize = 16;

pub fn orders(job: &JavaJob, process: &Rc<JavaProcess>, task: &Root) -> [KeyOrder; 3] {
    let custom = |which| {
        KeyOrder::Custom(Rc::new(JavaOrder {
            process: Rc::clone(process),
            task: task.clone(),
            which,
            kind: job.built_in[0].map(|built_in| built_in.kind),
            bean: job.beans("readFields")[0].take(),
            prepared: OnceCell::new(),
        }))
    };
    let sort = match (job.built_in[0].map(|built_in| built_in.kind), job.conf.get(KEYS[0])) {
        (Some(kind), None) => KeyOrder::Ascending(kind),
        (Some(kind), Some(name)) if name.strip_prefix(kind.class()) == Some("$DecreasingComparator") => {
            KeyOrder::Descending(kind)
        }
        _ => custom(0),
    };
    [0, 1, 2]
        .map(|which| if which > 0 && job.conf.get(KEYS[which]).is_some() { custom(which as i32) } else { sort.clone() })
}

struct JavaOrder {
    process: Rc<JavaProcess>,
    task: Root,
    which: i32,
    /// Of the keys, if they are built in.
    kind: Option<Writable>,
    bean: Option<Bean>,
    prepared: OnceCell<Prepared>,
}

struct Prepared {
    object: Root,
    way: Way,
    decode: MethodId,
    /// The serial of the key in each slot of the Java array.
    serials: RefCell<Vec<u64>>,
    misses: Cell<usize>,
    fields: Option<FieldOrder>,
    /// The forms of the latest keys, each with its serial.
    forms: RefCell<[(Option<u64>, Vec<u8>); KEPT_FORMS + 1]>,
}

impl Prepared {
    /// Compares without calling Java, if both keys have forms.
    #[inline]
    fn compare_forms(&self, jvm: &Jvm, keys: [Key<'_>; 2]) -> Option<Ordering> {
        let (fields, forms) = (self.fields.as_ref()?, &mut *self.forms.borrow_mut());
        let slots = slots_of(keys, KEPT_FORMS);
        for (key, slot) in keys.into_iter().zip(slots) {
            let (serial, form) = &mut forms[slot];
            if serial.take() != Some(key.serial) {
                form.clear();
                fields.append_form(jvm, key.bytes, form)?;
            }
            *serial = Some(key.serial);
        }
        Some(forms[slots[0]].1.cmp(&forms[slots[1]].1).then(fields.tie))
    }
}

/// Where two keys are kept among a power of two of slots. The slot after these is for a key whose own is taken.
#[inline]
fn slots_of([left, right]: [Key<'_>; 2], count: usize) -> [usize; 2] {
    let [left, right] = [left.serial as usize & (count - 1), right.serial as usize & (count - 1)];
    [left, if left == right { count } else { right }]
}

#[derive(Clone, Copy)]
enum Way {
    /// The comparator looks at bytes, or must decode both keys each time.
    Raw(MethodId),
    /// It compares decoded keys.
    Decoded(MethodId),
    /// The keys compare themselves.
    Natural(MethodId),
}

impl JavaOrder {
    #[inline]
    fn call(&self, method: MethodId, arguments: &[Value]) -> TaskResult<Value> {
        self.process
            .jvm
            .call_now(method, arguments, SYNCHRONOUS_WORK)
            .map_err(|abrupt| Failure(self.process.explain(abrupt)))
    }

    #[cold]
    fn prepare(&self) -> TaskResult<Prepared> {
        let process = &self.process;
        let object = self.call(process.method(TASK, "order"), &[self.task.get().into(), self.which.into()])?.object();
        let [raw, any_raw] = [WRITABLE_COMPARATOR, RAW_COMPARATOR].map(|class| process.method(class, COMPARE_BYTES));
        let objects = process.method(WRITABLE_COMPARATOR, "compare(WritableComparable,WritableComparable)");
        let (natural, bytes) =
            (process.method("java.lang.Comparable", "compareTo"), process.method(ORDER, "compareRaw"));
        let (decode, read) =
            (process.method(ORDER, "decode"), process.method("org.apache.hadoop.io.Writable", "readFields"));
        let vm = &mut *process.jvm.vm();
        let is_inherited =
            |method| vm.program().implementation(vm.class_of(vm.field(object, COMPARATOR).object()), method) == method;
        let decodes = vm.field(object, MAKES_KEYS).boolean() && is_inherited(raw);
        let on_objects = if is_inherited(objects) { Way::Natural(natural) } else { Way::Decoded(objects) };
        let (comparator, class) = (vm.field(object, COMPARATOR), vm.class(WRITABLE_COMPARATOR));
        let key = |name| Some(vm.field(comparator.object(), vm.program().slot(class, name).filter(|_| decodes)?));
        let (way, fields) = match key("left").zip(key("right")) {
            Some((left, right)) if only_fills(vm, read, left) => {
                (on_objects, FieldOrder::learn(vm, [read, objects], [comparator, left, right]))
            }
            Some(_) => (Way::Raw(bytes), None),
            None => (Way::Raw(bytes), self.kind.and_then(|kind| FieldOrder::learn_raw(vm, any_raw, comparator, kind))),
        };
        let (serials, misses, forms) = Default::default();
        Ok(Prepared { object: vm.root(object), way, decode, serials, misses, fields, forms })
    }

    #[inline]
    fn prepared(&self) -> TaskResult<&Prepared> {
        self.prepared.get().map_or_else(|| self.prepare().map(|prepared| self.prepared.get_or_init(|| prepared)), Ok)
    }

    /// Keeps more keys once the present number has proved too small.
    fn grow(&self, prepared: &Prepared, serials: &mut Vec<u64>) -> TaskResult {
        let kept = (serials.len().saturating_sub(1) * 8).clamp(FEWEST_KEPT, MOST_KEPT);
        let vm = &mut *self.process.jvm.vm();
        let keys = made(vm.new_array(vm.program().array_class(vm.known.object), kept + 1))?;
        vm.set_field(prepared.object.get(), DECODED, keys);
        *serials = vec![u64::MAX; kept + 1];
        Ok(())
    }

    fn load(&self, prepared: &Prepared, wire: usize, key: Key<'_>) -> TaskResult {
        let vm = &mut *self.process.jvm.vm();
        made(fill(vm, vm.field(prepared.object.get(), WIRES + wire).object(), key.bytes.into()))
    }

    fn decode(&self, prepared: &Prepared, slot: usize, key: Key<'_>) -> TaskResult {
        if let Some(bean) = &self.bean {
            let vm = &mut *self.process.jvm.vm();
            let object = made(vm.array::<Ref>(vm.field(prepared.object.get(), DECODED).object()))?[slot];
            if vm.class_of(object) == bean.class && bean.read(vm, object, key.bytes).is_some() {
                return Ok(());
            }
        }
        self.load(prepared, 0, key)?;
        self.call(prepared.decode, &[prepared.object.get().into(), (slot as i32).into()]).map(drop)
    }

    /// The two keys as objects. Hadoop decodes both for every comparison; a sort asks about each some twenty times.
    #[inline]
    fn decoded(&self, prepared: &Prepared, keys: [Key<'_>; 2]) -> TaskResult<[Value; 3]> {
        let serials = &mut *prepared.serials.borrow_mut();
        if serials.len() <= MOST_KEPT && prepared.misses.get() >= 2 * serials.len() {
            self.grow(prepared, serials)?;
        }
        let slots = slots_of(keys, serials.len() - 1);
        for (key, slot) in keys.into_iter().zip(slots) {
            if serials[slot] != key.serial {
                self.decode(prepared, slot, key)?;
                serials[slot] = key.serial;
                prepared.misses.update(|misses| misses.saturating_add(1));
            }
        }
        let (vm, order) = (self.process.jvm.vm(), prepared.object.get());
        let objects = made(vm.array::<Ref>(vm.field(order, DECODED).object()))?;
        Ok([vm.field(order, COMPARATOR), objects[slots[0]].into(), objects[slots[1]].into()])
    }
}

impl Comparator for JavaOrder {
    fn compare(&self, left: Key<'_>, right: Key<'_>) -> TaskResult<Ordering> {
        let prepared = self.prepared()?;
        if let Some(order) = prepared.compare_forms(&self.process.jvm, [left, right]) {
            return Ok(order);
        }
        let order = match prepared.way {
            Way::Natural(method) => self.call(method, &self.decoded(prepared, [left, right])?[1..]),
            Way::Decoded(method) => self.call(method, &self.decoded(prepared, [left, right])?),
            Way::Raw(method) => {
                self.load(prepared, 0, left).and(self.load(prepared, 1, right))?;
                self.call(method, &[prepared.object.get().into()])
            }
        };
        // The engine charges for a sort as a whole.
        self.process.jvm.take_work();
        Ok(order?.int().cmp(&0))
    }

    fn append_form(&self, key: &[u8], form: &mut Vec<u8>) -> Option<Ordering> {
        let fields = self.prepared().ok()?.fields.as_ref()?;
        fields.append_form(&self.process.jvm, key, form).map(|()| fields.tie)
    }

    fn may_have_effects(&self) -> bool {
        self.prepared().is_ok_and(|prepared| prepared.fields.is_none())
    }
}
