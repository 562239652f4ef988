use std::time::Duration;

use howdah_text::{Caption, clock, say};
use yew::prelude::*;

use crate::hooks::{use_course, use_frame, use_texts};
use crate::widgets::{job_progress, prose};

/// A wait of this length or more is pointed out, since playback gives it no more time than any other beat.
const NOTABLE_WAIT: Duration = Duration::from_secs(20);

#[component]
pub fn CaptionBar() -> Html {
    let (texts, frame, course) = (use_texts(), use_frame(), use_course());
    // Once asked for, reasons keep coming until they are turned off.
    let asking = use_state(|| false);
    if let Some(question) = course.asked {
        let answers = question.answers.iter().map(|answer| html!(<li>{prose(answer.text.said_in(texts.lang()))}</li>));
        return html! {
            <section class="caption">
                <div role="status" tabindex="0">
                    <p class="sentence">{prose(question.text.said_in(texts.lang()))}</p>
                    <ol class="detail choices">{for answers}</ol>
                </div>
            </section>
        };
    }
    let greeting = if course.open.is_some() { "lesson-welcome" } else { "welcome" };
    let welcome = || Caption { text: texts.get(greeting), term: Some(texts.get("welcome-more")), why: None };
    let caption = frame.beat.as_ref().and_then(|beat| texts.caption(beat)).unwrap_or_else(welcome);
    let cause = frame.cause.as_ref().and_then(|cause| texts.caption(cause));
    let earlier = cause.map(|cause| say!(texts, "caused-by", cause = cause.text));
    let why = [caption.why, earlier].into_iter().flatten().reduce(|reason, earlier| format!("{reason} {earlier}"));
    let running = frame.picture.jobs.iter().next_back().filter(|job| job.ended.is_none());
    let toggle = {
        let asking = asking.clone();
        move |_| asking.set(!*asking)
    };
    html! {
        <section class="caption">
            <div role="status" tabindex="0">
                <p class="sentence">
                    if frame.elapsed >= NOTABLE_WAIT {
                        <span class="jump">{say!(texts, "time-jump", time = clock(frame.elapsed))}</span>
                    }
                    {prose(&caption.text)}
                </p>
                if let Some(why) = why.as_ref().filter(|_| *asking) {
                    <p class="detail why">{prose(why)}</p>
                } else if let Some(term) = &caption.term {
                    <p class="detail">{prose(term)}</p>
                }
            </div>
            {running.map(|job| job_progress(job))}
            if why.is_some() {
                <button class="button" aria-pressed={asking.to_string()} onclick={toggle}>{texts.get("why")}</button>
            }
        </section>
    }
}
