//! A game's figures as objects: a lantern, a scroll, plaques and a meter.

use fangcun_core::{Lang, text};
use fangcun_scene::{Hud, Stat, icons};

use super::canvases::icon;
use super::objects::{lantern, meter, number, scroll};
use crate::node::{Node, div, span};

/// A score stands on a plaque, and any other first figure on the lantern.
pub(crate) fn leads_with_score(hud: &Hud) -> bool {
    hud.stats.first().is_some_and(|hero| hero.label == Stat::SCORE)
}

/// `sprite` makes the picture of one of the game's sprites.
pub(crate) fn hud(hud: &Hud, lang: Lang, sprite: &dyn Fn(u32) -> Node) -> Node {
    let has_goals = !hud.goals.is_empty();
    let (first, rest) = hud.stats.split_at(hud.stats.len().min(1));
    let hero = first.first().map(|hero| {
        let label = hero.label.get(lang);
        let object = if leads_with_score(hud) {
            div("score plaque").child(span("label", label)).child(number(&hero.value).class("gold"))
        } else {
            lantern(label, number(&hero.value))
        };
        object.class("hero").class_if("urgent", hero.urgent)
    });
    let goals = has_goals
        .then(|| scroll().class("goals").each(hud.goals.iter().map(|goal| stat(goal, lang, sprite))));
    // Beside goals there is room for little else: the score rides on the meter, and the title names the level.
    let rides = |stat: &Stat| has_goals && hud.progress.is_some() && stat.label == Stat::SCORE;
    let minor = rest.iter().filter(|stat| !(rides(stat) || has_goals && stat.label == Stat::LEVEL));
    let gauge = hud.progress.map(|progress| {
        div("gauge")
            .child(meter(text("Progress", "进度").get(lang), progress, &hud.star_marks))
            .maybe(rest.iter().find(|stat| rides(stat)).map(|score| stat(score, lang, sprite)))
    });
    div("hud")
        .maybe(hero)
        .child(div("ledger").maybe(goals).each(minor.map(|own| stat(own, lang, sprite).class("plaque navy"))))
        .maybe(gauge)
}

/// A figure with its label, or with its picture and a tick once it is met.
pub(crate) fn stat(stat: &Stat, lang: Lang, sprite: &dyn Fn(u32) -> Node) -> Node {
    let value = match stat.sprite {
        // A new element, so that each new count pops.
        Some(id) => number(&stat.value).set("id", &format!("count-{id}-{}", stat.value)),
        None => number(&stat.value),
    };
    div("stat")
        .class_if("pictured", stat.sprite.is_some())
        .class_if("urgent", stat.urgent)
        .maybe(stat.sprite.map(sprite))
        .child(span("label", stat.label.get(lang)).class_if("unseen", stat.sprite.is_some()))
        .child(value.class_if("unseen", stat.done))
        .maybe(stat.done.then(|| icon(icons::CHECK)))
}
