//! The virtual machine: one program's heap, statics and threads.
//!
//! `interpret` is the inner loop. It handles whatever is frequent, and leaves the rest (compiling a method, throwing,
//! collecting, waiting) to `run`, which always finds the thread between two instructions.

mod collect;
mod formulas;
mod frames;
mod heap;
mod interpret;
mod jvm;
mod natives;
mod objects;
mod peers;
mod run;
mod snapshot;
mod strings;
mod symbolic;
mod thread;
mod value;

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;

pub use formulas::{Formulas, MAX_INPUTS};
pub use frames::{StackFrame, UserFrame};
use heap::Heap;
pub use jvm::{Abrupt, Call, Jvm, Step};
pub use natives::NATIVES;
pub use snapshot::Snapshot;
pub use strings::JStr;
pub use symbolic::{Input, MethodName, Summary, Symbolic, Term};
use thread::Thread;
pub use value::{Args, Ref, Returns, Root, Stop, Value};

use crate::model::{ClassId, Known, MethodId};
use crate::{Map, Program};

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// The world outside a VM.
pub trait Host {
    fn print(&self, stream: Stream, bytes: &[u8]);

    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    fn sleep(&self, milliseconds: i64) -> Pending<()>;

    /// A new seed for an unseeded `Random`.
    fn seed(&self) -> u64;

    /// Asked before the VM's memory grows to so many bytes in all. A refusal is an `OutOfMemoryError`.
    fn reserve(&self, _bytes: u64) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Initialisation {
    NotBegun,
    Begun,
    Failed,
}

/// What natives work on.
pub struct Vm {
    pub known: Known,
    program: Rc<Program>,
    heap: Heap,
    statics: Vec<u64>,
    /// By class.
    initialisation: Vec<Initialisation>,
    /// The boxes of -128 to 127, by type.
    small_boxes: Vec<Ref>,
    interned: Map<Rc<[u16]>, Ref>,
    /// Of arrays and strings, whose headers have no room for one.
    identity_hashes: Map<Ref, i32>,
    last_hash: u32,
    roots: Vec<Rc<Cell<Ref>>>,
    peers: Vec<Option<peers::Peer>>,
    free_peers: Vec<usize>,
    extensions: Vec<Rc<dyn Any>>,
    classes: Map<&'static str, ClassId>,
    scratch: Vec<u8>,
    /// The last virtual call that came from outside the code: its method, its receiver's class and where it went.
    last_call: Option<(MethodId, ClassId, u32)>,

    thread: Thread,
    /// In the order of their turns.
    other_threads: VecDeque<Thread>,
    threads_started: u32,
    /// Work done since the host last asked.
    work: u64,
    /// Work that natives have charged since the interpreter last looked.
    native_work: u64,
    wants_pause: bool,
    exit_status: Option<i32>,
}

impl Vm {
    fn new(program: &Rc<Program>, host: Rc<dyn Host>) -> Vm {
        Vm {
            known: program.known,
            program: program.clone(),
            heap: Heap::new(host),
            statics: Vec::new(),
            initialisation: Vec::new(),
            small_boxes: vec![Ref::NULL; 6 * 256],
            interned: Map::default(),
            identity_hashes: Map::default(),
            last_hash: 0x15db_9742,
            roots: Vec::new(),
            peers: Vec::new(),
            free_peers: Vec::new(),
            extensions: Vec::new(),
            classes: Map::default(),
            scratch: Vec::new(),
            last_call: None,
            thread: Thread::default(),
            other_threads: VecDeque::new(),
            threads_started: 0,
            work: 0,
            native_work: 0,
            wants_pause: false,
            exit_status: None,
        }
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.program
    }

    pub fn host(&self) -> &Rc<dyn Host> {
        &self.heap.host
    }

    /// Keeps a value for natives to find by its type. It replaces any other of that type.
    pub fn provide<T: Any>(&mut self, extension: Rc<T>) {
        self.extensions.retain(|other| !other.is::<T>());
        self.extensions.push(extension);
    }

    #[inline]
    pub fn extension<T: Any>(&self) -> Option<Rc<T>> {
        self.extensions.iter().find(|extension| extension.is::<T>())?.clone().downcast().ok()
    }

    /// Charges for a native's own work. One unit is about a call or one turn of a loop.
    #[inline]
    pub fn work(&mut self, units: usize) {
        self.native_work += units as u64;
        if self.native_work > 4096 {
            self.heap.interrupt();
        }
    }

    /// Hands control to the host as soon as the running native has returned.
    pub fn pause(&mut self) {
        self.wants_pause = true;
        self.heap.interrupt();
    }
}
