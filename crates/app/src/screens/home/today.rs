//! Today's five, which hang from a cord beside the streak's lantern.

use fangcun_catalog::GAMES;
use fangcun_core::text;
use fangcun_scene::Game;

use crate::action::Action;
use crate::node::{Node, element, span};
use crate::route::Place;
use crate::shell::Shell;
use crate::store::{Progress, Saves};
use crate::ui::{lantern, number, tag};

fn is_done(game: &Game, saves: &Saves, shell: &Shell) -> bool {
    saves.of_game(game).any(|save| save.origin.day() == Some(shell.today()) && save.counted)
}

/// The line under the title, which also names the tags for a screen reader.
pub(super) fn tally(saves: &Saves, shell: &Shell) -> Node {
    let done = GAMES.iter().filter(|game| is_done(game, saves, shell)).count();
    element("p", "")
        .set("id", "today")
        .child(span(
            "",
            &text("Today’s five: {0}/5", "今日五题 · 已完成 {0} 题").fill(shell.lang(), &[&done]),
        ))
        .child(span("unseen", &shell.today().to_string()).test("date"))
}

pub(super) fn five(saves: &Saves, progress: &Progress, shell: &Shell) -> Node {
    let hung = |&game: &&'static Game| {
        let done = is_done(game, saves, shell).then(|| shell.say("done", "已完成"));
        tag(game.emblem, shell.word(game.short_name), done, Action::Go(Place::Daily(game, None)))
            .test(&format!("daily-{}", game.id()))
    };
    let streak = number(&progress.streak(shell.today()).to_string()).test("streak");
    element("section", "today")
        .set("aria-labelledby", "today")
        .child(lantern(shell.say("Streak", "连续天数"), streak))
        .each(GAMES.iter().map(hung))
}
