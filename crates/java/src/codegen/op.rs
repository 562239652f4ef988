//! The bytecode. Operands are registers of the running frame; the destination comes first.
//!
//! A register holds any value in 64 bits: an `int` or a reference in the low half, a `float` or `double` as its bits.
//! A call's arguments lie in consecutive registers from `base`, which become the first registers of the callee.

use super::Target;
use crate::model::{ClassId, MethodId, Prim};

pub type Reg = u8;
/// From the instruction after the jump.
pub type Offset = i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Where a thread's first method returns to.
    Halt,
    Move(Reg, Reg),
    Const(Reg, u32),
    /// An entry of [`Image::wide`](super::Image::wide).
    Wide(Reg, u32),
    /// A string or class in a static slot, made on first use.
    Literal(Reg, u32),
    GetStatic(Reg, u32),
    PutStatic(Reg, u32),
    GetField(Reg, Reg, u32),
    /// Object, value, slot.
    PutField(Reg, Reg, u32),
    /// Runs a class's static initialiser, in the registers from this one up, unless that has begun.
    Init(Reg, ClassId),
    /// With the number of slots.
    New(Reg, ClassId, u32),
    NewArray(Reg, Reg, ClassId),
    Length(Reg, Reg),
    LoadByte(Reg, Reg, Reg),
    LoadShort(Reg, Reg, Reg),
    LoadChar(Reg, Reg, Reg),
    Load32(Reg, Reg, Reg),
    Load64(Reg, Reg, Reg),
    /// Array, index, value.
    Store8(Reg, Reg, Reg),
    Store16(Reg, Reg, Reg),
    Store32(Reg, Reg, Reg),
    Store64(Reg, Reg, Reg),
    StoreRef(Reg, Reg, Reg),

    And(Reg, Reg, Reg),
    Or(Reg, Reg, Reg),
    Xor(Reg, Reg, Reg),
    AddConst(Reg, Reg, i32),
    AddInt(Reg, Reg, Reg),
    SubInt(Reg, Reg, Reg),
    MulInt(Reg, Reg, Reg),
    DivInt(Reg, Reg, Reg),
    RemInt(Reg, Reg, Reg),
    ShlInt(Reg, Reg, Reg),
    ShrInt(Reg, Reg, Reg),
    UshrInt(Reg, Reg, Reg),
    AddLong(Reg, Reg, Reg),
    SubLong(Reg, Reg, Reg),
    MulLong(Reg, Reg, Reg),
    DivLong(Reg, Reg, Reg),
    RemLong(Reg, Reg, Reg),
    ShlLong(Reg, Reg, Reg),
    ShrLong(Reg, Reg, Reg),
    UshrLong(Reg, Reg, Reg),
    AddDouble(Reg, Reg, Reg),
    SubDouble(Reg, Reg, Reg),
    MulDouble(Reg, Reg, Reg),
    DivDouble(Reg, Reg, Reg),
    RemDouble(Reg, Reg, Reg),
    AddFloat(Reg, Reg, Reg),
    SubFloat(Reg, Reg, Reg),
    MulFloat(Reg, Reg, Reg),
    DivFloat(Reg, Reg, Reg),
    RemFloat(Reg, Reg, Reg),
    /// Gives -1, 0 or 1.
    CompareLong(Reg, Reg, Reg),
    /// With the answer for a NaN.
    CompareDouble(Reg, Reg, Reg, i8),
    CompareFloat(Reg, Reg, Reg, i8),
    IntToLong(Reg, Reg),
    IntToDouble(Reg, Reg),
    /// From one type to another.
    Convert(Reg, Reg, Prim, Prim),
    Box(Reg, Reg, Prim),
    /// Joins the registers from the second on, as an entry of [`Image::concats`](super::Image::concats) describes.
    Concat(Reg, Reg, u32),

    Jump(Offset),
    IfEq(Reg, Reg, Offset),
    IfNe(Reg, Reg, Offset),
    IfLt(Reg, Reg, Offset),
    IfGe(Reg, Reg, Offset),
    IfEqConst(Reg, i16, Offset),
    IfNeConst(Reg, i16, Offset),
    IfLtConst(Reg, i16, Offset),
    IfGeConst(Reg, i16, Offset),
    /// Jumps by an entry of [`Image::switches`](super::Image::switches), or goes on if it lacks the value.
    Switch(Reg, u32),

    /// Result, base, method. It is replaced by one of the next two when it first runs.
    Call(Reg, Reg, MethodId),
    CallCode(Reg, Reg, u32),
    CallNative(Reg, Reg, u32),
    /// Through an entry of [`Image::sites`](super::Image::sites). A `Receiver` comes before it.
    CallVirtual(Reg, Reg, u32),
    /// Base, object: a `Move`. The call after it replaces it with one of the next four.
    Receiver(Reg, Reg),
    /// Result, base, object. Each does the `Receiver`, and for this class the call too, with a kind of [`Target`].
    QuickCode(Reg, Reg, Reg, ClassId, u16),
    QuickNative(Reg, Reg, Reg, ClassId, u16),
    QuickGetter(Reg, Reg, Reg, ClassId, u16),
    QuickForward(Reg, Reg, Reg, ClassId, u16),
    Return(Reg),
    Throw(Reg),
    /// Throws an entry of [`Image::failures`](super::Image::failures).
    Fail(u32),
    NullCheck(Reg),
    /// The second class is the last one that passed.
    Cast(Reg, ClassId, ClassId),
    /// With the answer for the last class that it met, and that class.
    InstanceOf(Reg, Reg, bool, ClassId, ClassId),

    // Each of these takes one instruction's place, and does the next one too. That stays, for jumps and for errors.
    MoveTwice(Reg, Reg, Reg, Reg),
    GetFieldTwice(Reg, Reg, u8, Reg, Reg, u8),
    /// Jumps if whether the field is zero or null is as given.
    GetFieldAndJump(Reg, Reg, u8, bool, i16),
    /// Sets a register to an index, and loads that element, as `fields[2]` does.
    ConstAndLoad(Reg, u16, Reg, Reg),
}

const _: () = assert!(size_of::<Op>() == 8);

impl Op {
    /// One instruction that does this and then `next`.
    pub fn fused_with(self, next: Op) -> Option<Op> {
        Some(match (self, next) {
            (Op::Move(to, from), Op::Move(next_to, next_from)) => Op::MoveTwice(to, from, next_to, next_from),
            (Op::GetField(to, object, slot), Op::GetField(next_to, next_object, next_slot)) => {
                Op::GetFieldTwice(to, object, slot.try_into().ok()?, next_to, next_object, next_slot.try_into().ok()?)
            }
            (Op::GetField(to, object, slot), Op::IfEqConst(tested, 0, offset) | Op::IfNeConst(tested, 0, offset))
                if tested == to =>
            {
                Op::GetFieldAndJump(
                    to,
                    object,
                    slot.try_into().ok()?,
                    matches!(next, Op::IfEqConst(..)),
                    offset.try_into().ok()?,
                )
            }
            (Op::Const(index, bits), Op::Load32(to, array, read)) if read == index => {
                Op::ConstAndLoad(index, bits.try_into().ok()?, to, array)
            }
            _ => return None,
        })
    }

    /// Without what it does of the next instruction.
    pub fn first_half(self) -> Op {
        match self {
            Op::MoveTwice(to, from, ..)
            | Op::Receiver(to, from)
            | Op::QuickCode(_, to, from, ..)
            | Op::QuickNative(_, to, from, ..)
            | Op::QuickGetter(_, to, from, ..)
            | Op::QuickForward(_, to, from, ..) => Op::Move(to, from),
            Op::GetFieldTwice(to, object, slot, ..) | Op::GetFieldAndJump(to, object, slot, ..) => {
                Op::GetField(to, object, slot.into())
            }
            Op::ConstAndLoad(to, index, ..) => Op::Const(to, index.into()),
            whole => whole,
        }
    }

    /// Makes the instruction before a virtual call go straight to `target`, for receivers of one class.
    #[inline(never)]
    pub fn quicken(&mut self, result: Reg, class: ClassId, target: Target) {
        type Quick = fn(Reg, Reg, Reg, ClassId, u16) -> Op;
        let (quick, operand): (Quick, u32) = match target {
            Target::Code(entry) => (Op::QuickCode, entry),
            Target::Native(link) => (Op::QuickNative, link),
            Target::Getter(slot) => (Op::QuickGetter, slot),
            Target::Forward { site, .. } => (Op::QuickForward, site),
        };
        if let (Op::Move(first, from), Ok(operand)) = (self.first_half(), operand.try_into()) {
            *self = quick(result, first, from, class, operand);
        }
    }

    pub fn offset_mut(&mut self) -> Option<&mut Offset> {
        match self {
            Op::Jump(offset)
            | Op::IfEq(.., offset)
            | Op::IfNe(.., offset)
            | Op::IfLt(.., offset)
            | Op::IfGe(.., offset)
            | Op::IfEqConst(.., offset)
            | Op::IfNeConst(.., offset)
            | Op::IfLtConst(.., offset)
            | Op::IfGeConst(.., offset) => Some(offset),
            _ => None,
        }
    }

    pub fn falls_through(self) -> bool {
        !matches!(self, Op::Jump(_) | Op::Return(_) | Op::Throw(_) | Op::Fail(_))
    }
}
