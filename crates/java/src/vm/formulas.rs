//! The arithmetic that a comparator does on one key at a time, kept so that it can be done once for each real key.

use super::interpret::{Exit, WINDOW};
use super::{Value, Vm};
use crate::codegen::{Image, Op, Reg};
use crate::model::Prim;

/// The numbers below this are the host's inputs. Results get the next ones, as far as the constants.
pub const MAX_INPUTS: usize = 16;
const FIRST_CONSTANT: usize = 64;

/// Instructions whose registers are the numbers of inputs.
pub struct Formulas {
    /// Each sets the next result, and `Halt` comes last.
    code: Image,
    results: Vec<Prim>,
    registers: Vec<u64>,
    constants: usize,
}

impl Default for Formulas {
    fn default() -> Formulas {
        Formulas { code: Image::default(), results: Vec::new(), registers: vec![0; WINDOW], constants: 0 }
    }
}

/// The destination and the operands of arithmetic or a conversion, and the result's type if it is not an operand's.
pub(super) fn arithmetic(op: &mut Op) -> Option<(&mut Reg, Vec<&mut Reg>, Option<Prim>)> {
    use Op::*;
    Some(match op {
        AddInt(to, a, b) | SubInt(to, a, b) | MulInt(to, a, b) | DivInt(to, a, b) | RemInt(to, a, b) => {
            (to, vec![a, b], None)
        }
        AddLong(to, a, b) | SubLong(to, a, b) | MulLong(to, a, b) | DivLong(to, a, b) | RemLong(to, a, b) => {
            (to, vec![a, b], None)
        }
        AddFloat(to, a, b) | SubFloat(to, a, b) | MulFloat(to, a, b) | DivFloat(to, a, b) | RemFloat(to, a, b) => {
            (to, vec![a, b], None)
        }
        AddDouble(to, a, b) | SubDouble(to, a, b) | MulDouble(to, a, b) | DivDouble(to, a, b) | RemDouble(to, a, b) => {
            (to, vec![a, b], None)
        }
        AddConst(to, a, _) => (to, vec![a], None),
        Convert(to, a, _, prim) => (to, vec![a], Some(Prim::Int.max(*prim))),
        _ => return None,
    })
}

impl Formulas {
    /// The type of each result.
    pub fn results(&self) -> &[Prim] {
        &self.results
    }

    /// The number of an instruction's result. Both keys get the same one for the same instruction.
    pub(super) fn result_of(&mut self, mut op: Op, prim: Prim) -> Option<u8> {
        for (index, number) in (MAX_INPUTS as u8..FIRST_CONSTANT as u8).enumerate() {
            *arithmetic(&mut op)?.0 = number;
            if index == self.results.len() {
                self.code.ops.insert(index, op);
                self.results.push(prim);
            }
            if self.code.ops[index] == op {
                return Some(number);
            }
        }
        None
    }

    pub(super) fn constant(&mut self, value: Value) -> Option<Reg> {
        let known = self.registers[FIRST_CONSTANT..][..self.constants].iter().position(|&bits| bits == value.0);
        let index = known.unwrap_or(self.constants);
        let register = Reg::try_from(FIRST_CONSTANT + index).ok()?;
        (self.registers[usize::from(register)], self.constants) = (value.0, self.constants.max(index + 1));
        Some(register)
    }

    /// Gives the results for these inputs, or `None` where Java would throw.
    pub fn evaluate(&mut self, vm: &mut Vm, inputs: impl Iterator<Item = Value>) -> Option<&[u64]> {
        self.registers[..MAX_INPUTS].iter_mut().zip(inputs).for_each(|(register, input)| *register = input.0);
        let place = (std::mem::take(&mut vm.thread.pc), std::mem::take(&mut vm.thread.base));
        let exit = vm.interpret(&mut self.code, &mut self.registers, &mut 0);
        (vm.thread.pc, vm.thread.base) = place;
        matches!(exit, Exit::Halted).then(|| &self.registers[MAX_INPUTS..][..self.results.len()])
    }
}
