//! What stands around any board: its bar, its HUD and its stage.

use fangcun_core::text;
use fangcun_play::Session;
use fangcun_scene::{Game, Hud, Stat};

use super::names::occasion_name;
use super::widgets::{icon, icons, percent, plain_button};
use crate::action::{Action, Panel};
use crate::art::Art;
use crate::node::{Node, div, element, span};
use crate::route::Place;
use crate::shell::Shell;

/// `button` ends the bar, and `dock` stands under the board.
pub(crate) fn board_screen(session: &Session, hud: Node, button: Node, dock: Node, shell: &Shell) -> Node {
    let (game, lang) = (session.game, shell.lang());
    let sound =
        shell.icon_button(icons::MUSIC, text("Sound", "声音"), Action::Open(Panel::Sound)).test("sound");
    let bar = bar(game, &occasion_name(&session.origin, session.record().setup(), lang), shell)
        .child(sound)
        .child(button);
    let label = text("{0} board", "{0}棋盘").fill(lang, &[&shell.word(game.spec().name)]);
    let board = element("canvas", "").set("id", "board").set("role", "application").set("aria-label", &label);
    let count = session
        .countdown()
        .map(|count| span("countdown", &count.to_string()).set("id", &format!("count-{count}")));
    let stage = div("stage").child(board.set("tabindex", "0").flag("autofocus", true)).maybe(count);
    let screen =
        element("main", "game").set("id", "game").class_if("real-time", session.seat.table.is_real_time());
    screen.child(bar).child(hud).child(stage).child(dock)
}

pub(crate) fn bar(game: &'static Game, subtitle: &str, shell: &Shell) -> Node {
    let names =
        element("span", "").child(span("name", shell.word(game.spec().name))).child(span("mode", subtitle));
    let title = plain_button("title", Action::Open(Panel::Modes(game))).test("modes");
    element("header", "bar")
        .child(
            shell
                .icon_button(icons::LEFT, text("Home", "首页"), Action::Go(Place::Home))
                .class("leave")
                .test("home"),
        )
        .child(element("h1", "").child(title.child(names).child(icon(icons::DOWN))))
}

pub(crate) fn hud(hud: &Hud, shell: &Shell) -> Node {
    let stat = |stat: &Stat| {
        let label = span("label", shell.word(stat.label)).class_if("unseen", stat.sprite.is_some());
        let value = span("value", &stat.value).class_if("long", stat.value.len() > 6);
        div("stat")
            .class_if("urgent", stat.urgent)
            .maybe(stat.sprite.map(|id| shell.picture("", Art::Sprite(id))))
            .child(label)
            .child(value.class_if("unseen", stat.done))
            .maybe(stat.done.then(|| icon(icons::CHECK).class("done")))
    };
    let progress = hud.progress.map(|progress| {
        let mark = |&at: &f32| {
            icon(icons::STAR)
                .class_if("earned", progress >= at)
                .set("style", &format!("left:{}%", percent(at)))
        };
        let bar = div("progress").set("role", "progressbar").set("aria-label", shell.say("Progress", "进度"));
        let fill = span("fill", "").set("style", &format!("width:{}%", percent(progress)));
        bar.number("aria-valuenow", percent(progress)).child(fill).each(hud.star_marks.iter().map(mark))
    });
    div("hud")
        .child(div("stats").each(hud.stats.iter().map(stat)))
        .maybe(progress)
        .maybe((!hud.goals.is_empty()).then(|| div("goals").each(hud.goals.iter().map(stat))))
}
