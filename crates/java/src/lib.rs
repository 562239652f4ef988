//! A Java 8 compiler and virtual machine, small enough for a browser tab. It knows nothing of Hadoop.
//!
//! Source goes through `syntax` (text to a tree), `check` (names and types, giving the typed tree of `ir`), `flow`
//! (reachability, definite assignment, checked exceptions) and `codegen` (register bytecode), all leaning on the
//! `model` of classes and types. Users' code is checked in full by [`Program::compile`]. The [`Library`] is Java
//! source too, and goes the same way one method at a time, when that method is first called.
//!
//! A [`Program`] is shared by any number of [`Jvm`]s, each with its own statics and heap. Java calls never use the
//! Rust stack, so a [`Call`] can stop after a slice of work, or wait for the host, and go on later.

mod check;
mod codegen;
mod flow;
mod ir;
mod library;
pub mod limits;
mod model;
mod program;
mod reflect;
mod source;
mod syntax;
mod vm;

pub use library::{Library, LibraryPart, NativeFn, Natives};
pub use model::{Class, ClassId, Const, Field, FieldId, Known, Method, MethodId, Prim};
pub use program::Program;
pub use reflect::{Annotated, Element, Generic, StaticAccess};
pub use source::{CompileErrors, Diagnostic, Missing, Source};
pub use syntax::ast::Flags;
pub use vm::{
    Abrupt, Args, Call, Formulas, Host, Input, JStr, Jvm, MAX_INPUTS, MethodName, Pending, Ref, Returns, Root,
    Snapshot, StackFrame, Step, Stop, Stream, Summary, Symbolic, Term, UserFrame, Value, Vm,
};

type Map<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
