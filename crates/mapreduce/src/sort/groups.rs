//! What a reducer or a combiner reads, following `ReduceContextImpl`: a group lasts while the grouping order calls
//! neighbouring keys equal.

use howdah_javalike::excerpt::Excerpt;
use howdah_sim::Result;
use howdah_trace::RecordId;

use super::run::{Entry, RunWriter};
use super::{Merge, Run};
use crate::task::{Cause, Stage};
use crate::{Key, KeyOrder, TaskContext, TaskCounter, TaskResult, cost};

/// The records of one batch, unless the trace wants more at once.
const BATCH: usize = 2_048;

/// A sorted stream of records. Alternate between [`fill`](Groups::fill) and [`next_pair`](Groups::next_pair).
pub struct Groups {
    task: TaskContext,
    merge: Merge,
    grouping: KeyOrder,
    /// The spill that a combiner works on; `None` for a reducer.
    spill: Option<u32>,
    batch: Vec<Slot>,
    next: usize,
    /// How many of the batch are known to end a group or not.
    decided: usize,
    /// Whether the grouping order is asked about each record only once the job's code wants it.
    is_in_step: bool,
    between_groups: bool,
    taken: u64,
    total: u64,
}

struct Slot {
    run: usize,
    entry: Entry,
    serial: u64,
    ends_group: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    /// This record's own key, which a grouping comparator may let differ from the group's first.
    pub key: &'a [u8],
    pub value: &'a [u8],
    pub starts_group: bool,
    pub ends_group: bool,
}

/// Neighbouring records that are alike.
#[derive(Clone, Copy, Debug)]
pub struct Repeated<'a> {
    pub key: Excerpt<'a>,
    pub value: Excerpt<'a>,
    pub count: u32,
    pub starts_group: bool,
    pub ends_group: bool,
}

impl Groups {
    pub(crate) fn for_reducer(task: &TaskContext, merge: Merge, grouping: KeyOrder) -> Groups {
        let (task, total) = (task.clone(), merge.records());
        // A merge runs ahead for the trace's preview, and one comparator's calls must keep their sequence.
        let is_in_step = grouping.may_have_effects() && !merge.asks(&grouping);
        let (batch, next, decided, taken) = Default::default();
        Groups {
            task,
            merge,
            grouping,
            spill: None,
            batch,
            next,
            decided,
            is_in_step,
            between_groups: true,
            taken,
            total,
        }
    }

    pub(super) fn for_combiner(task: &TaskContext, merge: Merge, grouping: KeyOrder, spill: u32) -> Groups {
        Groups { spill: Some(spill), ..Groups::for_reducer(task, merge, grouping) }
    }

    /// Makes at least one record ready, or gives `false` at the end. It yields if the task is due to.
    pub async fn fill(&mut self) -> TaskResult<bool> {
        if self.spill.is_none() {
            self.task.set_phase_progress(self.taken, self.total);
        }
        self.task.pause_if_due().await;
        if self.next == self.batch.len() {
            self.load(if self.is_in_step { 1 } else { BATCH }, self.grouping.is_custom())?;
        }
        if self.next == self.decided && self.next < self.batch.len() {
            self.decide()?;
        }
        if self.batch.is_empty() {
            self.task.end_record();
        }
        Ok(!self.batch.is_empty())
    }

    fn load(&mut self, most: usize, singly: bool) -> TaskResult {
        self.batch.clear();
        (self.next, self.decided) = (0, 0);
        let mut records = 0;
        while records < most
            && let Some(head) = self.merge.pop(singly)?
        {
            records += head.entry.repeats as usize;
            self.batch.push(Slot { run: head.run, entry: head.entry, serial: head.serial, ends_group: true });
            if !self.is_in_step {
                self.decide()?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn decide(&mut self) -> TaskResult {
        let key = |slot: &Slot| Key { bytes: slot.entry.key(&self.merge.runs[slot.run]), serial: slot.serial };
        let next = self.batch.get(self.decided + 1).map(key).or_else(|| Some(self.merge.key(self.merge.peek()?)));
        if let Some(next) = next {
            self.batch[self.decided].ends_group = self.grouping.compare(key(&self.batch[self.decided]), next)?.is_ne();
        }
        self.decided += 1;
        Ok(())
    }

    /// Readies the first records and gives each an id, so that the trace can show them before they are reduced.
    #[expect(clippy::type_complexity, reason = "an id, a key and a value")]
    pub(crate) fn preview(&mut self) -> TaskResult<Vec<(Option<RecordId>, &[u8], &[u8])>> {
        let room = self.task.tracer().room(Stage::Merged);
        self.load(room, true)?;
        for slot in &mut self.batch {
            slot.entry.id = slot.entry.id.or_else(|| Some(self.task.tracer().new_id()));
        }
        let record = |slot: &Slot| {
            let run = &self.merge.runs[slot.run];
            (slot.entry.id, slot.entry.key(run), slot.entry.value(run))
        };
        Ok(self.batch.iter().map(record).collect())
    }

    /// Whether the trace follows the record that is next in this batch.
    #[inline]
    pub fn traces_next(&self) -> bool {
        self.batch.get(self.next).is_some_and(|slot| slot.entry.id.is_some())
    }

    /// The next record, or `None` when it is time to [`fill`](Groups::fill) again.
    #[inline]
    pub fn next_pair(&mut self) -> Option<Pair<'_>> {
        let Repeated { key, value, starts_group, ends_group, .. } = self.next_alike(1)?;
        Some(Pair { key: key.bytes(), value: value.bytes(), starts_group, ends_group })
    }

    /// Likewise, with up to `most` records at once if they are alike.
    #[inline(always)]
    pub fn next_alike(&mut self, most: u32) -> Option<Repeated<'_>> {
        if self.task.is_due() || self.next == self.decided {
            return None;
        }
        let slot = self.batch.get_mut(self.next)?;
        let count = slot.entry.repeats.min(most);
        slot.entry.repeats -= count;
        let spent = slot.entry.repeats == 0;
        self.next += usize::from(spent);
        self.taken += u64::from(count);
        let (key, value) = slot.entry.parts(&self.merge.runs[slot.run]);
        let (starts_group, ends_group) = (self.between_groups, spent && slot.ends_group);
        self.between_groups = ends_group;
        self.task.spend(u64::from(count) * cost::REDUCED_RECORD);
        self.task.progress();
        if self.spill.is_some() {
            self.task.count(TaskCounter::CombineInputRecords, count.into());
        } else {
            self.task.count(TaskCounter::ReduceInputRecords, count.into());
            self.task.count(TaskCounter::ReduceInputGroups, starts_group.into());
        }
        if self.task.is_tracing() && (slot.entry.id.is_some() || self.task.follows_call()) {
            let mut tracer = self.task.tracer();
            if starts_group {
                tracer.begin_call(slot.entry.id.map(|_| Cause::group(self.spill, key.bytes(), value.bytes())));
            }
            tracer.join_group(slot.entry.id, count);
        }
        Some(Repeated { key, value, count, starts_group, ends_group })
    }
}

/// Takes what a combiner writes. Hadoop trusts it to keep the keys in order, and so does Howdah.
pub struct CombinerOutput {
    task: TaskContext,
    partition: u32,
    writer: RunWriter,
}

impl CombinerOutput {
    pub(super) fn new(task: &TaskContext, partition: u32) -> Result<CombinerOutput> {
        Ok(CombinerOutput { task: task.clone(), partition, writer: RunWriter::new(task)? })
    }

    #[inline]
    pub fn collect(&mut self, key: &[u8], value: &[u8]) -> TaskResult {
        self.task.count(TaskCounter::CombineOutputRecords, 1);
        self.task.spend(cost::MERGED_RECORD + (key.len() + value.len()) as u64);
        let id = self.task.trace_shuffled(self.partition, key, value);
        Ok(self.writer.append(key.into(), value.into(), 1, id)?)
    }

    pub(super) fn finish(self) -> Run {
        self.writer.finish()
    }
}
