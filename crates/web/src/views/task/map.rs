//! A map: its buffer fills, spills to disk, and the spills become its output.

use howdah_text::say;
use howdah_trace::picture::{Spill, Stage};
use howdah_trace::protocol::Input;
use yew::prelude::*;

use super::Subject;
use super::parts::{file, gauge, merges, row, stage};
use crate::app::Action;
use crate::commands::{quoted, without_globs};
use crate::views::flow::chips::Column;

/// The latest spills that are drawn.
const SHOWN_SPILLS: usize = 12;
/// The records that are drawn in the buffer, and in a spill, of a job that is only sampled.
const SAMPLES: usize = 8;

pub(super) fn stages(subject: &Subject) -> Html {
    let Subject { texts, chips, lane, inside, .. } = *subject;
    let Some(memory) = inside.memory else {
        let note = if subject.job.outline.reducers == 0 { "task-map-only" } else { "task-starting" };
        return html!(<p class="empty-view">{texts.get(note)}</p>);
    };
    let sorted: u64 =
        inside.spills.iter().filter(|spill| spill.traced_sorted.is_some()).map(|spill| spill.records).sum();
    let waiting = lane.output.records.len().saturating_sub(usize::try_from(sorted).unwrap_or(usize::MAX));
    let unsorted = excerpt(subject, &lane.output, lane.output.records.len() - waiting, waiting, 0);
    let buffer = html! {
        <>
            {gauge(texts, memory, "task-spills-at")}
            <div class="records">{chips.pairs(Column::Mapped, &unsorted)}</div>
        </>
    };

    let hidden = inside.spills.len().saturating_sub(SHOWN_SPILLS);
    let mut starts = (0, 0);
    let cards = inside.spills.iter().enumerate().filter_map(|(number, spill)| {
        let own = starts;
        starts = (own.0 + spill.traced_sorted.unwrap_or(0), own.1 + spill.traced_combined);
        (number >= hidden).then(|| spill_card(subject, number, spill, own))
    });
    let spills = row(texts, hidden, cards.chain(small_buffer_offer(subject)).collect());

    let output = html! {
        <>
            {merges(texts, &inside.merges)}
            if let Some(output) = &inside.output {
                if inside.spills.len() == 1 { <p class="hint">{texts.get("task-no-merge")}</p> }
                {file(texts, output)}
            }
        </>
    };
    html! {
        <div class="stages">
            {stage(texts, "task-buffer", buffer)}
            {stage(texts, "task-spills", spills)}
            {stage(texts, "task-output", output)}
        </div>
    }
}

/// Some of a lane's records, out of `total`.
fn excerpt(subject: &Subject, whole: &Stage, start: usize, count: usize, total: u64) -> Stage {
    let count = if subject.job.outline.sampled { count.min(SAMPLES) } else { count };
    Stage { records: whole.records.iter().skip(start).take(count).cloned().collect(), total }
}

fn spill_card(subject: &Subject, number: usize, spill: &Spill, (first_sorted, first_combined): (usize, usize)) -> Html {
    let Subject { texts, chips, lane, .. } = *subject;
    let step = |name, column, records: Stage| {
        html! {
            <div class={Column::name(column)}>
                <small>{say!(texts, name, count = records.total)}</small>
                if !records.records.is_empty() { <div class="records">{chips.pairs(column, &records)}</div> }
            </div>
        }
    };
    let sorted = spill.traced_sorted.map(|count| excerpt(subject, &lane.sorted, first_sorted, count, spill.records));
    let combined = spill.combined.or((spill.traced_combined > 0).then_some(spill.traced_combined as u64));
    let combined = combined.map(|total| excerpt(subject, &lane.combined, first_combined, spill.traced_combined, total));
    html! {
        <div class={classes!("spill", spill.file.is_none().then_some("open"))} title={texts.spill_reason(spill.reason)}>
            <b>{say!(texts, "task-spill", number = number + 1)}</b>
            {sorted.map(|records| step("task-sorted", Column::Sorted, records))}
            {combined.map(|records| step("task-combined", Column::Combined, records))}
            {spill.file.as_ref().map(|written| file(texts, written))}
        </div>
    }
}

/// A few lines never fill 100 MB, so a finished word count offers to run again with a buffer of a few pairs.
fn small_buffer_offer(&Subject { texts, chips, job, inside, .. }: &Subject) -> Option<Html> {
    let (outline, path) = (&job.outline, &job.outline.splits.first()?.path);
    let is_fitting = outline.name == "word count" && !outline.sampled && inside.spills.len() == 1;
    let command = format!(
        "hadoop jar hadoop-mapreduce-examples.jar wordcount -D mapreduce.task.io.sort.mb=1 \
         -D mapreduce.map.sort.spill.percent=0.0001 -D mapreduce.job.reduces={} {} spills-$RANDOM\n",
        outline.reducers,
        quoted(&without_globs(path))
    );
    let onclick = chips.actions.on(Action::Input(Input::Type(command.clone())));
    (job.ended.is_some() && is_fitting)
        .then(|| html!(<button class="button" title={command} {onclick}>{texts.get("task-small-buffer")}</button>))
}
