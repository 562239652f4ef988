//! The garbage collector: Cheney's copying algorithm. It costs nothing for garbage, which is what records become.

use std::mem::take;
use std::rc::Rc;

use super::heap::{Header, RESERVED, Shape};
use super::{Ref, Vm};
use crate::Program;
use crate::codegen::Static;

/// A spare space larger than this many words is given back rather than kept for the next collection.
const KEPT_SPARE: usize = 1 << 20;

struct Copier<'a> {
    program: &'a Program,
    from: Vec<u64>,
    to: Vec<u64>,
}

impl Copier<'_> {
    /// Where an object is now, if anything has reached it.
    fn survivor(&self, object: Ref) -> Option<Ref> {
        let header = Header(self.from[object.index()]);
        (header.shape() == Shape::Moved).then(|| Ref(header.high()))
    }

    fn copy(&mut self, object: Ref) -> Ref {
        if object.is_null() {
            return object;
        }
        self.survivor(object).unwrap_or_else(|| {
            let (at, header, moved) = (object.index(), Header(self.from[object.index()]), self.to.len() as u32);
            self.to.extend_from_slice(&self.from[at..at + header.size(self.program)]);
            self.from[at] = Header::new(header.class(), Shape::Moved, moved).0;
            Ref(moved)
        })
    }

    fn copy_word(&mut self, word: u64) -> u64 {
        self.copy(Ref(word as u32)).0.into()
    }

    /// Copies whatever the objects copied so far refer to, and so on.
    fn scan(&mut self) {
        let mut at = RESERVED;
        while let Some(header) = self.to.get(at).copied().map(Header) {
            let end = at + header.size(self.program);
            match header.shape() {
                Shape::Object => {
                    for slot in &self.program.layout(header.class()).references {
                        let word = at + 1 + *slot as usize;
                        self.to[word] = self.copy_word(self.to[word]);
                    }
                }
                Shape::References => {
                    for word in at + 1..end {
                        self.to[word] = self.copy_word(self.to[word]) | self.copy_word(self.to[word] >> 32) << 32;
                    }
                }
                _ => {}
            }
            at = end;
        }
    }
}

impl Vm {
    /// Every thread must be between two instructions.
    pub(super) fn collect(&mut self) {
        let program = self.program.clone();
        let mut copier = Copier { program: &program, from: take(&mut self.heap.words), to: take(&mut self.heap.spare) };
        copier.to.clear();
        copier.to.reserve_exact(self.heap.top);
        copier.to.resize(RESERVED, 0);
        self.copy_roots(&mut copier);
        copier.scan();

        let hashes = take(&mut self.identity_hashes).into_iter();
        self.identity_hashes = hashes.filter_map(|(object, hash)| Some((copier.survivor(object)?, hash))).collect();
        for (handle, slot) in self.peers.iter_mut().enumerate() {
            match slot.as_mut().map(|peer| (copier.survivor(peer.owner), peer)) {
                Some((Some(owner), peer)) => peer.owner = owner,
                Some((None, _)) => {
                    *slot = None;
                    self.free_peers.push(handle);
                }
                None => {}
            }
        }

        self.work += (self.heap.top / 16 + copier.to.len() / 4) as u64;
        self.heap.top = copier.to.len();
        self.heap.words = copier.to;
        self.heap.spare = if copier.from.capacity() <= KEPT_SPARE { copier.from } else { Vec::new() };
        self.heap.plan_collection();
    }

    fn copy_roots(&mut self, copier: &mut Copier<'_>) {
        let program = copier.program;
        for (slot, word) in self.statics.iter_mut().enumerate() {
            // Copying a box may be the first look at its class, which adds statics. So the borrow must be brief.
            if program.statics.borrow()[slot] != Static::Primitive {
                *word = copier.copy_word(*word);
            }
        }
        for object in self.small_boxes.iter_mut().chain(self.interned.values_mut()) {
            *object = copier.copy(*object);
        }
        self.roots.retain(|root| Rc::strong_count(root) > 1);
        for root in &self.roots {
            root.set(copier.copy(root.get()));
        }
        let image = program.image.borrow();
        for thread in self.other_threads.iter_mut().chain([&mut self.thread]) {
            thread.object = copier.copy(thread.object);
            // A caller's registers end where its callee's begin.
            let mut end = usize::MAX;
            for (address, base) in thread.activations().collect::<Vec<_>>() {
                let references = program.function_at(address).references(&image, address);
                for reg in (0..(end - base).min(256)).filter(|&reg| references.contains(reg)) {
                    thread.stack[base + reg] = copier.copy_word(thread.stack[base + reg]);
                }
                end = base;
            }
        }
    }
}
