//! Follows methods on two sets of unknown inputs, to learn how a comparator orders them.
//!
//! Code may only move an input about and compare it with its counterpart. Each such comparison is decided by an
//! assumption, and [`Symbolic::next_case`] goes through all the sets of assumptions that the code can tell apart.
//! Arithmetic within one side gives a further input. That is taken to be independent of the others, which only adds
//! cases. Whatever else the code does, such as testing an input against a constant, ends the attempt with `None`.

use std::cmp::Ordering;

use super::formulas::{Formulas, arithmetic};
use super::{Initialisation, Ref, Value, Vm};
use crate::codegen::{Op, Reg, Target};
use crate::model::{ClassId, MethodId, Prim};

const MAX_STEPS: u32 = 100_000;
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Known(Value),
    Input(Input),
    /// A whole number of which only the sign is known. It fits in an `int`, and so does its negation.
    Signed {
        is_negative: bool,
    },
    /// A value of this class, not null, about which nothing is known.
    Opaque(ClassId),
    /// A value that the code may only hand on, and that the host knows by this number.
    Token(u8),
}

/// One of fewer than 64 numbered inputs of a side. It is never null or NaN, and a zero has no sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub is_right: bool,
    pub number: u8,
    /// A primitive, its box, `String`, or any class that only the host looks into.
    pub class: ClassId,
    /// The number's own type, if it has been widened since. That keeps its order, so it is still the same input.
    pub widened_from: Option<Prim>,
}

/// What the host makes of a call into the library.
pub enum Summary {
    Returns(Term),
    Follow,
}

pub type Summarise<'a> = dyn FnMut(&mut Symbolic<'_>, MethodName<'_>, &[Term]) -> Option<Summary> + 'a;
/// A class's binary name, and a method's.
pub type MethodName<'a> = (&'a str, &'a str);

pub struct Symbolic<'v> {
    pub vm: &'v mut Vm,
    /// How each input of the left compares with the right's, in the order of asking.
    pub assumed: Vec<(u8, Ordering)>,
    /// A bit for each input that has been compared, if only with itself.
    pub compared: u64,
    /// A bit for each input that has been subtracted, which gives its order only from 0 to `Integer.MAX_VALUE`.
    pub subtracted: u64,
    pub formulas: Formulas,
    /// The real objects stay as they are. `None` marks a field that has been read, and so must never change.
    fields: Vec<((Ref, u32), Option<Term>)>,
    steps: u32,
}

impl From<Ordering> for Term {
    fn from(order: Ordering) -> Term {
        if order.is_eq() { Term::int(0) } else { Term::Signed { is_negative: order.is_lt() } }
    }
}

impl Term {
    fn int(value: i32) -> Term {
        Term::Known(value.into())
    }

    fn known(self) -> Option<Value> {
        if let Term::Known(value) = self { Some(value) } else { None }
    }

    /// The sign of an `int`.
    pub fn sign(self) -> Option<Ordering> {
        match self {
            Term::Signed { is_negative } => Some(if is_negative { Ordering::Less } else { Ordering::Greater }),
            _ => Some(self.known()?.int().cmp(&0)),
        }
    }
}

impl<'v> Symbolic<'v> {
    pub fn new(vm: &'v mut Vm) -> Symbolic<'v> {
        let (assumed, formulas, fields) = Default::default();
        Symbolic { vm, assumed, compared: 0, subtracted: 0, formulas, fields, steps: 0 }
    }

    /// Forgets what the code has done, and assumes otherwise. Gives `false` after the last case.
    pub fn next_case(&mut self) -> bool {
        self.fields.clear();
        while let Some((number, order)) = self.assumed.pop() {
            if order.is_le() {
                self.assumed.push((number, if order.is_lt() { Ordering::Equal } else { Ordering::Greater }));
                return true;
            }
        }
        false
    }

    /// How an input compares with itself or its counterpart.
    pub fn order(&mut self, first: Term, second: Term) -> Option<Ordering> {
        let (Term::Input(first), Term::Input(second)) = (first, second) else { return None };
        if (first.number, first.class) != (second.number, second.class) {
            return None;
        }
        self.compared |= 1 << first.number;
        if first.is_right == second.is_right {
            return Some(Ordering::Equal);
        }
        if self.assumed.iter().all(|assumed| assumed.0 != first.number) {
            self.assumed.push((first.number, Ordering::Less));
        }
        let order = self.assumed.iter().find(|assumed| assumed.0 == first.number)?.1;
        Some(if first.is_right { order.reverse() } else { order })
    }

    pub fn class_of(&self, term: Term) -> Option<ClassId> {
        match term {
            Term::Known(value) => Some(self.vm.class_of(value.object().non_null().ok()?)),
            Term::Input(Input { class, .. }) | Term::Opaque(class) => class.prim().is_none().then_some(class),
            Term::Signed { .. } | Term::Token(_) => None,
        }
    }

    pub fn field(&mut self, object: Term, slot: u32) -> Option<Term> {
        if let Term::Input(input) = object {
            return Some(Term::Input(Input { class: self.vm.program.boxed_prim(input.class)?.class(), ..input }));
        }
        let place = (object.known()?.object().non_null().ok()?, slot);
        let written = self.fields.iter().rev().find(|field| field.0 == place).and_then(|field| field.1);
        Some(written.unwrap_or_else(|| {
            self.fields.push((place, None));
            Term::Known(self.vm.field(place.0, slot as usize))
        }))
    }

    pub fn set_field(&mut self, object: Term, slot: u32, term: Term) -> Option<()> {
        let place = (object.known()?.object().non_null().ok()?, slot);
        (!self.fields.contains(&(place, None))).then(|| self.fields.push((place, Some(term))))
    }

    /// An instance method is chosen by the class of its receiver.
    pub fn call(&mut self, method: MethodId, args: &[Term], host: &mut Summarise<'_>) -> Option<Term> {
        self.enter(self.vm.program.dispatch(self.class_of(*args.first()?)?, method), args, host, 0)
    }

    fn enter(&mut self, target: Target, args: &[Term], host: &mut Summarise<'_>, depth: usize) -> Option<Term> {
        let program = self.vm.program.clone();
        let (class, name, entry) = match target {
            Target::Getter(slot) => return self.field(args[0], slot),
            Target::Code(entry) | Target::Forward { entry, .. } => {
                (program.function_at(entry).class, &program.function_at(entry).name, Some(entry))
            }
            Target::Native(link) => {
                let method = &program[program.image.borrow().natives[link as usize].method];
                (method.owner, &method.name, None)
            }
        };
        if program.is_library(class) {
            match (&*program[class].name, &**name) {
                ("java.lang.Double" | "java.lang.Float", "compare") => {
                    return Some(Term::int(self.order(args[0], args[1])? as i32));
                }
                ("java.lang.String", "compareTo") => return self.order(args[0], args[1]).map(Term::from),
                ("java.lang.String", "equals") => {
                    return Some(Term::Known(self.order(args[0], args[1])?.is_eq().into()));
                }
                (_, "valueOf") if let Some(prim) = program.boxed_prim(class) => return self.boxed(args[0], prim),
                name if let Summary::Returns(term) = host(self, name, args)? => return Some(term),
                _ => {}
            }
        }
        self.follow(entry.filter(|_| depth < MAX_DEPTH)?, args, host, depth + 1)
    }

    fn boxed(&self, term: Term, prim: Prim) -> Option<Term> {
        let Term::Input(input) = term else { return None };
        input.class.prim().map(|_| Term::Input(Input { class: self.vm.known.boxes[prim as usize], ..input }))
    }

    /// For the instructions that compare numbers. References have no order, and those of boxes no fixed identity.
    fn order_of_numbers(&mut self, first: Term, second: Term, read: fn(Value) -> i64) -> Option<Ordering> {
        match (first, second) {
            (Term::Known(first), Term::Known(second)) => Some(read(first).cmp(&read(second))),
            (Term::Signed { .. }, Term::Known(Value(0))) => first.sign(),
            (Term::Input(input), _) if input.class.prim().is_some() => self.order(first, second),
            _ => None,
        }
    }

    /// Whether a number is less than a constant, or a number or reference is equal to one.
    fn test(&self, term: Term, constant: i16, wanted: Ordering) -> Option<bool> {
        let holds = |number: i32| number.cmp(&constant.into()) == wanted;
        match term {
            Term::Known(value) => Some(holds(value.int())),
            Term::Signed { is_negative } => {
                let (low, high) = if is_negative { (-i32::MAX, -1) } else { (1, i32::MAX) };
                [high, i32::from(constant).clamp(low, high)]
                    .iter()
                    .all(|&it| holds(it) == holds(low))
                    .then(|| holds(low))
            }
            _ => self.class_of(term).map(|_| false),
        }
    }

    fn follow(&mut self, entry: u32, args: &[Term], host: &mut Summarise<'_>, depth: usize) -> Option<Term> {
        let program = self.vm.program.clone();
        let (mut regs, mut pc) = (args.to_vec(), entry);
        regs.resize(usize::from(Reg::MAX) + 1, Term::int(0));
        loop {
            self.steps = Some(self.steps + 1).filter(|&steps| steps < MAX_STEPS)?;
            let (mut op, get) =
                (program.image.borrow().ops[pc as usize].first_half(), |reg: Reg| regs[usize::from(reg)]);
            pc += 1;
            if let Some(&mut offset) = op.offset_mut() {
                pc = pc.wrapping_add_signed(if self.jumps(op, &get)? { offset } else { 0 });
                continue;
            }
            let mut call = |target, first: Reg| self.enter(target, &regs[usize::from(first)..], host, depth);
            let (to, term) = match op {
                Op::Return(from) => return Some(get(from)),
                Op::Call(to, first, method) => (to, call(program.target(method), first)?),
                Op::CallCode(to, first, entry) => (to, call(Target::Code(entry), first)?),
                Op::CallNative(to, first, link) => (to, call(Target::Native(link), first)?),
                Op::CallVirtual(to, first, site) => {
                    let method = program.image.borrow().sites[site as usize].method;
                    let target = program.dispatch(self.class_of(get(first))?, method);
                    (to, self.enter(target, &regs[usize::from(first)..], host, depth)?)
                }
                Op::PutField(object, from, slot) => {
                    (from, self.set_field(get(object), slot, get(from)).and(Some(get(from)))?)
                }
                Op::NullCheck(from) => (from, self.class_of(get(from)).and(Some(get(from)))?),
                Op::Cast(from, class, _) if program.is_subclass(self.class_of(get(from))?, class) => continue,
                Op::Init(_, class) if program.is_library(class) => continue,
                Op::Init(_, class)
                    if self.vm.initialisation.get(usize::from(class.0)) == Some(&Initialisation::Begun) =>
                {
                    continue;
                }
                _ => self.compute(op, &get).or_else(|| self.derive(op, &get))?,
            };
            regs[usize::from(to)] = term;
        }
    }

    fn jumps(&mut self, op: Op, get: &dyn Fn(Reg) -> Term) -> Option<bool> {
        let mut order = |a, b| self.order_of_numbers(get(a), get(b), |value| value.int().into());
        Some(match op {
            Op::Jump(_) => true,
            Op::IfEq(a, b, _) => order(a, b)?.is_eq(),
            Op::IfNe(a, b, _) => order(a, b)?.is_ne(),
            Op::IfLt(a, b, _) => order(a, b)?.is_lt(),
            Op::IfGe(a, b, _) => order(a, b)?.is_ge(),
            Op::IfEqConst(a, b, _) => self.test(get(a), b, Ordering::Equal)?,
            Op::IfNeConst(a, b, _) => !self.test(get(a), b, Ordering::Equal)?,
            Op::IfLtConst(a, b, _) => self.test(get(a), b, Ordering::Less)?,
            Op::IfGeConst(a, b, _) => !self.test(get(a), b, Ordering::Less)?,
            _ => return None,
        })
    }

    fn compute(&mut self, op: Op, get: &dyn Fn(Reg) -> Term) -> Option<(Reg, Term)> {
        let widened = |from, prim: Prim| match get(from) {
            Term::Input(input) => {
                let widened_from = input.widened_from.or(input.class.prim());
                Some(Term::Input(Input { class: prim.class(), widened_from, ..input }))
            }
            term => (prim == Prim::Long && matches!(term, Term::Signed { .. } | Term::Known(Value(0)))).then_some(term),
        };
        Some(match op {
            Op::Move(to, from) => (to, get(from)),
            Op::Const(to, bits) => (to, Term::Known(Value(bits.into()))),
            Op::Wide(to, index) => (to, Term::Known(Value(self.vm.program.image.borrow().wide[index as usize]))),
            Op::Literal(to, slot) => (to, Term::Known(self.vm.literal(slot).ok()?.into())),
            Op::GetField(to, object, slot) => (to, self.field(get(object), slot)?),
            Op::New(to, class, _) => (to, Term::Known(self.vm.allocate(class).ok()?.into())),
            Op::NewArray(to, length, class) if get(length) == Term::int(0) => (to, Term::Opaque(class)),
            Op::InstanceOf(to, from, _, class, _) => {
                (to, Term::Known(self.vm.program.is_subclass(self.class_of(get(from))?, class).into()))
            }
            Op::Box(to, from, prim) => (to, self.boxed(get(from), prim)?),
            Op::IntToLong(to, from) => (to, widened(from, Prim::Long)?),
            Op::IntToDouble(to, from) | Op::Convert(to, from, Prim::Float, Prim::Double) => {
                (to, widened(from, Prim::Double)?)
            }
            Op::Convert(to, from, Prim::Long, Prim::Int) => match get(from) {
                Term::Known(value) => (to, Term::int(value.int())),
                term => (to, term.sign().and(Some(term))?),
            },
            Op::CompareLong(to, a, b) => (to, Term::int(self.order_of_numbers(get(a), get(b), Value::long)? as i32)),
            Op::CompareDouble(to, a, b, _) | Op::CompareFloat(to, a, b, _) => {
                (to, Term::int(self.order(get(a), get(b))? as i32))
            }
            Op::SubInt(to, a, b) | Op::SubLong(to, a, b) if let Term::Input(input) = get(a) => {
                let order = self.order(get(a), get(b))?;
                self.subtracted |= 1 << input.number;
                (to, order.into())
            }
            Op::SubInt(to, a, b) if get(a) == Term::int(0) => (to, negated(get(b))?),
            Op::MulInt(to, a, b) if get(a) == Term::int(-1) => (to, negated(get(b))?),
            Op::MulInt(to, a, b) if get(b) == Term::int(-1) => (to, negated(get(a))?),
            _ => return None,
        })
    }

    /// For arithmetic on constants and on the inputs of one side.
    fn derive(&mut self, mut op: Op, get: &dyn Fn(Reg) -> Term) -> Option<(Reg, Term)> {
        let (&mut to, operands, mut prim) = arithmetic(&mut op)?;
        let mut side = None;
        for operand in operands {
            *operand = match get(*operand) {
                Term::Known(value) => self.formulas.constant(value)?,
                Term::Input(input) if *side.get_or_insert(input.is_right) == input.is_right => {
                    let wide = input.class.prim()?;
                    prim.get_or_insert(wide.max(Prim::Int));
                    match input.widened_from {
                        Some(own) => self.formulas.result_of(Op::Convert(0, input.number, own, wide), wide)?,
                        None => input.number,
                    }
                }
                _ => return None,
            };
        }
        let (is_right, prim) = side.zip(prim)?;
        let number = self.formulas.result_of(op, prim)?;
        Some((to, Term::Input(Input { is_right, number, class: prim.class(), widened_from: None })))
    }
}

fn negated(term: Term) -> Option<Term> {
    match term {
        Term::Signed { is_negative } => Some(Term::Signed { is_negative: !is_negative }),
        _ => Some(Term::int(term.known()?.int().wrapping_neg())),
    }
}
