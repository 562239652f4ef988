//! The heap: one array of words, filled from the bottom. A reference is the index of an object's header.
//!
//! A header holds the class in its low 16 bits, then the shape, and in its high half the length of an array or string
//! or the identity hash of any other object. Fields take a word each; the elements of arrays and strings are packed.

use std::ops::Range;
use std::rc::Rc;

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use howdah_javalike::excerpt::{WIDE, blend, masked};

use super::{Host, Ref, Stop};
use crate::Program;
use crate::limits::DEFAULT_HEAP;
use crate::model::{ClassId, Prim};

/// Words made between collections while little is alive: small enough to stay in the processor's cache.
const NURSERY: usize = 64 << 10;
/// Words zeroed at a time.
const STRIDE: usize = 2 << 10;
/// The words of null. Its header says that it is an empty array, so one test covers null and bounds.
pub const RESERVED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Bytes,
    Chars,
    Ints,
    Longs,
    References,
    Object,
    /// Copied by the collector. The high half is its new place.
    Moved,
}

impl Shape {
    pub fn of_elements(element: ClassId) -> Shape {
        match element.prim() {
            Some(Prim::Boolean | Prim::Byte) => Shape::Bytes,
            Some(Prim::Short | Prim::Char) => Shape::Chars,
            Some(Prim::Int | Prim::Float) => Shape::Ints,
            Some(Prim::Long | Prim::Double) => Shape::Longs,
            None => Shape::References,
        }
    }

    #[inline(always)]
    pub fn element_size(self) -> usize {
        1 << [0, 1, 2, 3, 2, 3, 3][self as usize]
    }

    #[inline(always)]
    pub fn words(self, length: usize) -> usize {
        (length as u64 * self.element_size() as u64).div_ceil(8) as usize
    }
}

#[derive(Clone, Copy)]
pub struct Header(pub u64);

impl Header {
    #[inline(always)]
    pub fn new(class: ClassId, shape: Shape, high: u32) -> Header {
        Header(u64::from(class.0) | (shape as u64) << 16 | u64::from(high) << 32)
    }

    #[inline(always)]
    pub fn class(self) -> ClassId {
        ClassId(self.0 as u16)
    }

    #[inline(always)]
    pub fn holds_bytes(self) -> bool {
        (self.0 >> 16) as u8 == Shape::Bytes as u8
    }

    #[inline]
    pub fn shape(self) -> Shape {
        match (self.0 >> 16) as u8 {
            0 => Shape::Bytes,
            1 => Shape::Chars,
            2 => Shape::Ints,
            3 => Shape::Longs,
            4 => Shape::References,
            5 => Shape::Object,
            _ => Shape::Moved,
        }
    }

    #[inline(always)]
    pub fn high(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// The words of the object, this one included.
    #[inline]
    pub fn size(self, program: &Program) -> usize {
        1 + match self.shape() {
            Shape::Object => program.layout(self.class()).slots as usize,
            shape => shape.words(self.high() as usize),
        }
    }
}

pub struct Heap {
    /// Zero from `top` on.
    pub words: Vec<u64>,
    pub top: usize,
    /// The interpreter stops when `top` passes this.
    pub watermark: usize,
    /// A collection is due when `top` passes this.
    pub threshold: usize,
    /// The most words that may be alive.
    pub limit: usize,
    pub spare: Vec<u64>,
    pub host: Rc<dyn Host>,
}

impl Heap {
    pub fn new(host: Rc<dyn Host>) -> Heap {
        let (words, limit) = (vec![0; RESERVED], DEFAULT_HEAP / 8);
        Heap { words, top: RESERVED, watermark: NURSERY, threshold: NURSERY, limit, spare: Vec::new(), host }
    }

    #[inline]
    pub fn interrupt(&mut self) {
        self.watermark = 0;
    }

    /// Lets the heap double before the next collection, which keeps their total cost in step with what is made.
    pub fn plan_collection(&mut self) {
        self.threshold =
            (self.top + self.top.max(NURSERY)).min(self.limit + self.limit / 4).max(self.top + NURSERY / 8);
    }

    /// Leaves room to report that the heap is full.
    pub fn grant_reprieve(&mut self) {
        self.threshold = self.top + NURSERY / 2;
    }

    /// Never collects: the interpreter does that afterwards, so that no native sees an object move.
    #[inline(always)]
    pub fn allocate(&mut self, header: Header, words: usize) -> Result<Ref, Stop> {
        let at = self.top;
        if words >= self.words.len() - at {
            self.grow(words)?;
        }
        self.top = at + 1 + words;
        self.words[at] = header.0;
        Ok(Ref(at as u32))
    }

    #[cold]
    fn grow(&mut self, words: usize) -> Result<(), Stop> {
        let length = self.top + words.min(self.limit) + STRIDE;
        if words > self.limit || length > 2 * self.limit + NURSERY {
            return Err(Stop::OutOfMemory);
        }
        if length > self.words.capacity() {
            let capacity = length + (length / 2).min(self.limit / 8);
            // A collection needs room for a copy as well.
            let is_granted = self.host.reserve(16 * capacity as u64);
            if !is_granted || self.words.try_reserve_exact(capacity - self.words.len()).is_err() {
                return Err(Stop::OutOfMemory);
            }
        }
        // In a build for size, `resize` writes one word at a time.
        while self.words.len() < length {
            self.words.extend_from_slice(&[0; STRIDE][..STRIDE.min(length - self.words.len())]);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn allocate_array(&mut self, class: ClassId, shape: Shape, length: usize) -> Result<Ref, Stop> {
        if length > i32::MAX as usize {
            return Err(Stop::OutOfMemory);
        }
        self.allocate(Header::new(class, shape, length as u32), shape.words(length))
    }

    #[inline(always)]
    pub fn header(&self, object: Ref) -> Header {
        Header(self.words[object.index()])
    }

    /// Where an array's elements are, counted in `T`s from the bottom of the heap.
    #[inline(always)]
    pub fn span<T: Pod>(&self, array: Ref) -> Range<usize> {
        let start = (array.index() + 1) * (8 / size_of::<T>());
        start..start + self.header(array).high() as usize
    }

    #[inline]
    pub fn elements<T: Pod>(&self, array: Ref) -> &[T] {
        &cast_slice(&self.words)[self.span::<T>(array)]
    }

    #[inline]
    pub fn elements_mut<T: Pod>(&mut self, array: Ref) -> &mut [T] {
        let span = self.span::<T>(array);
        &mut cast_slice_mut(&mut self.words)[span]
    }

    /// Copies from one place to another, both counted in bytes from the bottom of the heap.
    #[inline(always)]
    pub fn copy_bytes(&mut self, from: usize, to: usize, count: usize) {
        let bytes: &mut [u8] = cast_slice_mut(&mut self.words);
        match (window(bytes, from).copied(), window(bytes, to)) {
            (Some(from), Some(to)) if count <= WIDE => blend(from, to, count),
            _ => bytes.copy_within(from..from + count, to),
        }
    }

    /// A new array or string of bytes, which starts with `count` bytes from a place in the heap.
    #[inline(always)]
    pub fn allocate_copy(&mut self, class: ClassId, length: usize, from: usize, count: usize) -> Result<Ref, Stop> {
        let copy = self.allocate_array(class, Shape::Bytes, length)?;
        let bytes: &mut [u8] = cast_slice_mut(&mut self.words);
        // All is zero from here on, so nothing there needs to be read and kept.
        match (window(bytes, from).copied(), window(bytes, copy.start())) {
            (Some(from), Some(to)) if count <= WIDE => *to = masked(from, count),
            _ => bytes.copy_within(from..from + count, copy.start()),
        }
        Ok(copy)
    }

    /// The elements of two different objects.
    #[inline]
    pub fn read_write<S: Pod, D: Pod>(&mut self, source: Ref, target: Ref) -> (&[S], &mut [D]) {
        let [source_length, target_length] = [source, target].map(|array| self.header(array).high() as usize);
        let (low, high) = self.words.split_at_mut(source.index().max(target.index()) + 1);
        let (from, to) = if source.0 < target.0 {
            (&low[source.index() + 1..], high)
        } else {
            (&*high, &mut low[target.index() + 1..])
        };
        (&cast_slice(from)[..source_length], &mut cast_slice_mut(to)[..target_length])
    }
}

#[inline(always)]
fn window(bytes: &mut [u8], at: usize) -> Option<&mut [u8; WIDE]> {
    bytes.get_mut(at..at.wrapping_add(WIDE))?.as_mut_array()
}
