//! The screen around a board: its bar, HUD, tools, pad and replay controls.

use fangcun_core::{Setup, text};
use fangcun_scene::{Command, Game, Hud, Stat, Tool};

use super::names::{marked_figure, setup_name};
use super::widgets::{icon, icons, percent, plain_button, slider};
use crate::action::Panel;
use crate::jobs::Job;
use crate::node::{div, element, span};
use crate::session::{Player, Replay, Session, Transport};
use crate::store::Entry;
use crate::{Action, App, Art, Node};

impl App {
    pub(super) fn dealing(&self, game: &Game, setup: &Setup) -> Node {
        let wait = div("dealing")
            .child(span("spinner", ""))
            .child(span("", self.say("Dealing a fair game…", "正在生成必有解的一局…")));
        element("main", "game")
            .set("id", "dealing")
            .child(self.bar(game, &setup_name(setup, self.lang())))
            .child(wait)
    }

    pub(super) fn game_screen(&self, session: &Session) -> Node {
        let (hud, lang) = (session.table.hud(), self.lang());
        let occasion = match (session.replay(), session.daily) {
            (Some(_), _) => self.say("Replay · ", "回放 · "),
            (None, Some(_)) => self.say("Daily · ", "每日一局 · "),
            (None, None) => "",
        };
        let bar =
            self.bar(session.game, &format!("{occasion}{}", setup_name(session.record().setup(), lang)));
        let bar = bar.child(
            self.icon_button(icons::MUSIC, text("Sound", "声音"), Action::Open(Panel::Sound)).test("sound"),
        );
        let bar = bar.child(match session.replay() {
            Some(_) => self
                .icon_button(icons::SHARE, text("Share", "分享"), Action::Open(Panel::Share))
                .test("share"),
            None => self
                .icon_button(icons::PAUSE, text("Pause", "暂停"), Action::Open(Panel::Pause))
                .test("pause"),
        });

        let label = text("{0} board", "{0}棋盘").fill(lang, &[&self.word(session.game.spec().name)]);
        let board =
            element("canvas", "").set("id", "board").set("role", "application").set("aria-label", &label);
        let count = session
            .countdown()
            .map(|count| span("countdown", &count.to_string()).set("id", &format!("count-{count}")));
        let stage = div("stage").child(board.set("tabindex", "0").flag("autofocus", true)).maybe(count);

        let ending = session.shown_ending();
        let pad = self.pad_cluster(session).filter(|_| ending.is_none() && session.replay().is_none());
        let dock = match (session.replay(), ending) {
            (Some(replay), _) => self.transport(session, replay),
            (None, Some(ending)) => self.result(session, ending),
            (None, None) => div("dock")
                .set("id", "dock")
                .child(
                    self.comparison(session)
                        .unwrap_or_else(|| element("p", "tip lesson").text(hud.tip.as_deref().unwrap_or(""))),
                )
                .child(div("tools").each(hud.tools.iter().map(|tool| self.tool(session, tool)))),
        };
        element("main", "game")
            .set("id", "game")
            .class_if("real-time", session.table.is_real_time())
            .class_if("with-pad", pad.is_some())
            .class_if("ended", ending.is_some())
            .class_if(
                "veiled",
                session.paused && session.is_against_the_clock() && session.replay().is_none(),
            )
            .child(bar)
            .child(self.hud(session, &hud))
            .child(stage)
            .child(dock)
            .maybe(pad)
    }

    fn bar(&self, game: &Game, subtitle: &str) -> Node {
        let names = element("span", "")
            .child(span("name", self.word(game.spec().name)))
            .child(span("mode", subtitle));
        let title = plain_button("title", Action::Open(Panel::Modes(game.id()))).test("modes");
        element("header", "bar")
            .child(
                self.icon_button(icons::LEFT, text("Home", "首页"), Action::Go("#/".into()))
                    .class("leave")
                    .test("home"),
            )
            .child(element("h1", "").child(title.child(names).child(icon(icons::DOWN))))
    }

    fn hud(&self, session: &Session, hud: &Hud) -> Node {
        let stat = |stat: &Stat| {
            let label = span("label", self.word(stat.label)).class_if("unseen", stat.sprite.is_some());
            let value = span("value", &stat.value).class_if("long", stat.value.len() > 6);
            div("stat")
                .class_if("urgent", stat.urgent)
                .maybe(stat.sprite.map(|id| self.picture("", Art::Sprite(id))))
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
            let bar =
                div("progress").set("role", "progressbar").set("aria-label", self.say("Progress", "进度"));
            let fill = span("fill", "").set("style", &format!("width:{}%", percent(progress)));
            bar.number("aria-valuenow", percent(progress)).child(fill).each(hud.star_marks.iter().map(mark))
        });
        let rival = session.rival.as_deref().map(|rival| {
            let figure = marked_figure(&Entry::of(rival), self.lang());
            span("rival", &text("To beat: {0}", "挑战目标：{0}").fill(self.lang(), &[&figure])).test("rival")
        });
        div("hud")
            .child(div("stats").each(hud.stats.iter().map(stat)))
            .maybe(progress)
            .maybe((!hud.goals.is_empty()).then(|| div("goals").each(hud.goals.iter().map(stat))))
            .maybe(rival)
    }

    fn tool(&self, session: &Session, tool: &Tool) -> Node {
        let playing = matches!(
            (tool.command, &session.player),
            (Command::Solve, Player::Solver) | (Command::Demo, Player::Bot)
        );
        let thinking = self.jobs.running.is_some_and(|job| Job::of(tool.command) == Some(job))
            && (tool.command != Command::Hint || session.table.plan_length() == 0);
        let (picture, label) =
            if playing { (icons::PAUSE, text("Stop", "停止")) } else { (tool.icon, tool.label) };
        let face = element("span", "face")
            .child(if thinking { span("spinner", "") } else { icon(picture) })
            .maybe(tool.count.map(|count| span("count", &count.to_string())));
        let button = plain_button("tool", Action::Tool(tool.command))
            .flag("disabled", !tool.enabled && !playing)
            .test(&tool.label.en.to_ascii_lowercase().replace(' ', "-"))
            .child(face)
            .child(span("", self.word(label)));
        match tool.pressed {
            Some(pressed) => button.state("aria-pressed", pressed),
            None => button,
        }
    }

    fn pad_cluster(&self, session: &Session) -> Option<Node> {
        let left_handed = self.settings.pad(self.device.touch)?;
        session.game.controls.iter().find_map(|control| control.pad)?;
        let cluster = |right: bool| {
            div("cluster").each(session.game.controls.iter().filter_map(|control| {
                let slot = control.pad.filter(|slot| slot.right_cluster == right)?;
                let button = plain_button("pad-key", Action::Pad(control.command))
                    .class_if("held", session.is_held(control.command))
                    .set("aria-label", self.word(control.label))
                    .set("tabindex", "-1")
                    .set("style", &format!("grid-area:{}/{}", slot.row + 1, slot.column + 1));
                Some(button.test(&format!("pad-{}", control.key)).child(icon(control.icon)))
            }))
        };
        Some(div("pad").child(cluster(left_handed)).child(cluster(!left_handed)))
    }

    fn transport(&self, session: &Session, replay: &Replay) -> Node {
        let button = |picture, label, control| self.icon_button(picture, label, Action::Transport(control));
        let (picture, label) = if replay.playing {
            (icons::PAUSE, text("Pause", "暂停"))
        } else {
            (icons::PLAY, text("Play", "播放"))
        };
        let seek = slider(
            [0, replay.whole.steps() as u32, 1],
            session.position() as u32,
            Action::Transport(Transport::Seek),
        );
        let speed =
            if replay.percent() < 100 { "½×".to_owned() } else { format!("{}×", replay.percent() / 100) };
        let controls = div("controls")
            .child(button(icons::STEP_BACK, text("Step back", "上一步"), Transport::Back).test("step-back"))
            .child(button(picture, label, Transport::PlayOrPause).class("primary").test("play"))
            .child(
                button(icons::STEP_FORWARD, text("Step forward", "下一步"), Transport::Forward)
                    .test("step-forward"),
            )
            .child(
                plain_button("round", Action::Transport(Transport::Speed))
                    .set("title", self.say("Speed", "速度"))
                    .text(&speed)
                    .test("speed"),
            );
        let play_on = self.button(icons::PLAY, text("Play from here", "从这里接着玩"), Action::PlayOn);
        let actions =
            div("actions").child(play_on.flag("disabled", session.is_over()).test("play-on")).child(
                self.button(icons::AGAIN, text("Play this deal", "挑战这一局"), Action::Retry).test("retry"),
            );
        let seek = seek.set("aria-label", self.say("Position", "播放进度")).test("seek");
        div("dock transport").set("id", "transport").child(seek).child(controls).child(actions)
    }
}
