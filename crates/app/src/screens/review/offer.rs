//! The way from a result to its review, with the accuracy once it is known.

use fangcun_scene::icons;

use crate::action::Action;
use crate::bout::Bout;
use crate::node::{Node, div, span};
use crate::parts::names::{ACCURACY, REVIEW};
use crate::route::Place;
use crate::shell::Shell;
use crate::ui::{meter, number};

pub(crate) fn offer(bout: &Bout, shell: &Shell) -> Option<Node> {
    let result = bout.result.as_ref().filter(|result| result.entry.moves > 0)?;
    let (accuracy, label) = (result.entry.accuracy, shell.word(ACCURACY));
    let gauge = if accuracy.is_some() || result.study.is_some() {
        let figure = accuracy.map_or(span("spinner", ""), |it| number(&format!("{it}%")).class("inked"));
        div("appraisal").test("accuracy").child(span("", label)).child(figure).child(meter(
            label,
            accuracy.unwrap_or(0) as f32 / 100.0,
            &[],
        ))
    } else {
        span("appraisal", shell.say("Go over it with Fang", "和方方一起看看每一步"))
    };
    let review = Action::Go(Place::review(result.entry.code.clone()?));
    Some(div("inline").child(gauge).child(shell.button(icons::LENS, REVIEW, review).test("review")))
}
