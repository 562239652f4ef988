//! Reads several runs as one, through the same binary heap as `org.apache.hadoop.mapred.Merger`.
//!
//! The heap compares keys only, so which run gives the next of several equal keys depends on its exact moves.

use std::rc::Rc;

use super::run::{Entry, Run};
use crate::{Key, KeyOrder, TaskContext, TaskResult};

pub struct Merge {
    pub(super) runs: Vec<Run>,
    order: KeyOrder,
    /// The next record of each run that has one, least first.
    heap: Vec<Head>,
    next_serial: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Head {
    pub run: usize,
    pub entry: Entry,
    prefix: u64,
    pub serial: u64,
}

impl Merge {
    pub fn new(task: &TaskContext, runs: Vec<Run>, order: KeyOrder) -> TaskResult<Merge> {
        let next_serial = task.reserve_serials(runs.iter().map(|run| run.records).sum());
        let mut merge = Merge { runs, order, heap: Vec::new(), next_serial };
        for run in 0..merge.runs.len() {
            if let Some(head) = merge.head(run, 0) {
                merge.insert(head)?;
            }
        }
        Ok(merge)
    }

    pub fn records(&self) -> u64 {
        self.runs.iter().map(|run| run.records).sum()
    }

    /// Whether merging calls this very comparator.
    pub(super) fn asks(&self, order: &KeyOrder) -> bool {
        let is_same = matches!((&self.order, order), (KeyOrder::Custom(a), KeyOrder::Custom(b)) if Rc::ptr_eq(a, b));
        is_same && self.heap.len() > 1
    }

    #[inline]
    pub(super) fn peek(&self) -> Option<&Head> {
        self.heap.first()
    }

    #[inline]
    pub(super) fn key(&self, head: &Head) -> Key<'_> {
        Key { bytes: head.entry.key(&self.runs[head.run]), serial: head.serial }
    }

    /// Takes the least record, with all its repeats unless `singly`.
    #[inline(always)]
    pub(super) fn pop(&mut self, singly: bool) -> TaskResult<Option<Head>> {
        let Some(&(mut taken)) = self.heap.first() else { return Ok(None) };
        if singly && taken.entry.repeats > 1 {
            self.heap[0].entry.repeats -= 1;
            taken.entry.repeats = 1;
            return Ok(Some(taken));
        }
        match self.head(taken.run, taken.entry.end) {
            Some(next) => self.heap[0] = next,
            None => drop(self.heap.swap_remove(0)),
        }
        if self.heap.len() > 1 {
            self.sink()?;
        }
        Ok(Some(taken))
    }

    #[inline(always)]
    fn head(&mut self, run: usize, at: usize) -> Option<Head> {
        let entry = self.runs[run].entry(at)?;
        self.next_serial += 1;
        Some(Head { run, entry, prefix: self.order.prefix(entry.key(&self.runs[run])), serial: self.next_serial - 1 })
    }

    #[inline]
    fn less(&self, left: usize, right: usize) -> TaskResult<bool> {
        let (left, right) = (&self.heap[left], &self.heap[right]);
        if left.prefix != right.prefix {
            return Ok(left.prefix < right.prefix);
        }
        Ok(self.order.compare(self.key(left), self.key(right))?.is_lt())
    }

    fn insert(&mut self, head: Head) -> TaskResult {
        let mut at = self.heap.len();
        self.heap.push(head);
        while at > 0 && self.less(at, (at - 1) / 2)? {
            self.heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
        Ok(())
    }

    fn sink(&mut self) -> TaskResult {
        let mut at = 0;
        loop {
            let mut child = 2 * at + 1;
            if child + 1 < self.heap.len() && self.less(child + 1, child)? {
                child += 1;
            }
            if child >= self.heap.len() || !self.less(child, at)? {
                return Ok(());
            }
            self.heap.swap(at, child);
            at = child;
        }
    }
}
