//! Choosing a mode, its options and its level.

use fangcun_core::{GameOption, Mode, OptionKind, Setup, text};
use fangcun_scene::Game;

use super::names::{BEST, figure, size_name};
use super::widgets::{group, icon, icons, plain_button, segment, switch};
use crate::launch::ladder;
use crate::node::{div, element, span};
use crate::store::{Slot, variant};
use crate::{Action, App, Node};

fn with_value(draft: &Setup, option: &GameOption, value: u32) -> Setup {
    draft.clone().with_option(option.key, &option.spell(value)).unwrap_or_else(|_| draft.clone())
}

/// By its route, which resumes such a game if one waits, and never replaces another.
fn open_with(draft: &Setup, option: &GameOption, value: u32) -> Action {
    Action::Go(format!(
        "#/{}?mode={}&{}={}",
        draft.spec().id,
        draft.mode().id,
        option.key,
        option.spell(value)
    ))
}

impl App {
    pub(super) fn modes(&self, game: &Game, draft: &Setup) -> Node {
        div("stack").each(game.spec().modes.iter().filter_map(|mode| {
            let chosen = mode.id == draft.mode().id;
            let setup = if chosen { draft.clone() } else { draft.clone().with_mode(mode.id).ok()? };
            Some(self.mode(game, mode, setup, chosen))
        }))
    }

    /// A mode with no options starts at a tap, and any other unfolds.
    fn mode(&self, game: &Game, mode: &Mode, setup: Setup, chosen: bool) -> Node {
        let waits = self.saves.iter().any(|save| save.slot == Slot::of_mode(&setup) && save.waits());
        let resume = Action::Go(format!("#/{}?mode={}", game.id(), mode.id));
        let unfolds = !mode.options.is_empty();
        let best = self.records.best(game.id(), &variant(&setup)).filter(|_| ladder(&setup).is_none());
        let aside = match best {
            _ if waits => span("badge", self.say("In progress", "进行中")),
            Some(best) => span("best", &format!("{} {}", self.word(BEST), figure(best))),
            None => Node::default(),
        };
        let head =
            plain_button("mode-head", if unfolds { Action::Draft(setup.clone()) } else { resume.clone() })
                .test(&format!("mode-{}", mode.id))
                .child(
                    element("span", "words")
                        .child(span("name", self.word(mode.name)))
                        .child(span("line", self.word(mode.blurb))),
                )
                .child(aside)
                .child(icon(if unfolds { icons::DOWN } else { icons::RIGHT }));
        if !unfolds {
            return div("mode-card").child(head);
        }
        let body = chosen.then(|| {
            let start =
                self.button(icons::PLUS, text("New game", "新开一局"), Action::NewGame(setup.clone()));
            let actions = div("actions")
                .maybe(waits.then(|| {
                    self.button(icons::PLAY, text("Continue", "继续"), resume)
                        .class("primary")
                        .test("continue")
                }))
                .maybe(ladder(&setup).is_none().then(|| start.class_if("primary", !waits).test("start")));
            div("stack mode-body")
                .each(setup.options().map(|(option, value)| self.option(&setup, option, value)))
                .child(actions)
        });
        div("mode-card").class_if("chosen", chosen).child(head.state("aria-expanded", chosen)).maybe(body)
    }

    fn option(&self, draft: &Setup, option: &GameOption, value: u32) -> Node {
        let label = self.word(option.label);
        let choose = |value| Action::Draft(with_value(draft, option, value));
        let stepper = |label: &str, shown: u32, step: u32| {
            let button = |sign, name, to: u32| {
                let button = plain_button("round", choose(to)).set("aria-label", name);
                button.flag("disabled", !option.allows(to)).text(sign)
            };
            let steps = div("stepper")
                .child(button("−", self.say("Less", "减少"), value.wrapping_sub(step)))
                .child(element("output", "").text(&shown.to_string()))
                .child(button("+", self.say("More", "增加"), value + step));
            group(label, steps).class("row")
        };
        match option.kind {
            OptionKind::Toggle => switch(label, value == 1, choose(1 - value)),
            OptionKind::Number { .. } => stepper(label, value, 1),
            OptionKind::Ladder { levels, hard } => self.level_map(draft, option, levels, hard),
            OptionKind::Size { squares, .. } => {
                let (width, height) = GameOption::sides(value);
                let square = |&side: &u8| {
                    let size = GameOption::size(side, side);
                    segment(&size_name(size), size == value, open_with(draft, option, size))
                        .test(&format!("size-{side}"))
                };
                div("stack")
                    .child(div("segments").each(squares.iter().map(square)))
                    .child(stepper(self.say("Columns", "列数"), width.into(), GameOption::size(1, 0)))
                    .child(stepper(self.say("Rows", "行数"), height.into(), GameOption::size(0, 1)))
            }
        }
    }

    /// A path that winds down in rows of five. A level is open once the one before it is won.
    fn level_map(&self, draft: &Setup, option: &GameOption, levels: u32, hard: &[u32]) -> Node {
        let stars_of = |level| {
            let setup = with_value(draft, option, level);
            self.records.most_stars(setup.spec().id, &variant(&setup)).map(|entry| entry.stars)
        };
        let frontier = self.at_frontier(draft.clone()).option(option.key);
        let stop = |level: u32| {
            let (row, along, stars) = ((level - 1) / 5, (level - 1) % 5, stars_of(level));
            let open = level == 1 || stars.is_some() || stars_of(level - 1).is_some();
            let column = if row % 2 == 0 { along } else { 4 - along };
            let button = plain_button("level", open_with(draft, option, level))
                .test(&format!("level-{level}"))
                .flag("disabled", !open)
                .flag("autofocus", frontier == Some(level))
                .class_if("won", stars.is_some())
                .class_if("next", frontier == Some(level))
                .class_if("hard", hard.contains(&level))
                .child(span("", &level.to_string()))
                .maybe(hard.contains(&level).then(|| span("warning", self.say("Hard", "困难"))))
                .maybe(stars.filter(|&stars| stars > 0).map(|stars| self.stars(stars)))
                .maybe((!open).then(|| icon(icons::LOCK)));
            let onward = match (along, row % 2) {
                _ if level == levels => "",
                (4, _) => "to-below",
                (_, 0) => "to-right",
                _ => "to-left",
            };
            let place = format!("grid-area:{}/{}", row + 1, column + 1);
            div("stop").class(onward).class_if("won", stars.is_some()).set("style", &place).child(button)
        };
        div("map")
            .set("role", "group")
            .set("aria-label", self.word(option.label))
            .each((1..=levels).map(stop))
    }
}
