//! A game in play: its tools, its pad and its keys.

use fangcun_core::{Kind, Setup, text};
use fangcun_play::{Driver, Origin, Session};
use fangcun_scene::{Command, Tool};

use super::result;
use super::screen::Screen;
use crate::action::{Action, Outcome, Panel, Start};
use crate::bout::{Bout, put_away};
use crate::host::Key;
use crate::keys::{KeyUse, START, confirms, play_key, press};
use crate::node::{Node, div, element, span};
use crate::parts::board::{board_screen, hud};
use crate::parts::names::marked_figure;
use crate::parts::widgets::{icon, icons, plain_button};
use crate::share::is_beatable;
use crate::shell::Shell;
use crate::store::{Entry, SaveId};

struct GameScreen {
    bout: Bout,
}

pub(super) fn open(bout: Bout) -> Box<dyn Screen> {
    Box::new(GameScreen { bout })
}

impl GameScreen {
    /// Only a game of the player's own gives way to it. A daily, a challenge or an import goes on waiting.
    fn new_game(&mut self, shell: &mut Shell) -> Action {
        let Session { origin, seat, .. } = &self.bout.session;
        let setup = seat.record().setup().clone().without_import();
        let setup =
            if matches!(setup.mode().kind, Kind::Daily { .. }) { Setup::new(setup.spec(), 0) } else { setup };
        let origin = if matches!(origin, Origin::Gift(_)) { origin.clone() } else { Origin::Own };
        if origin == self.bout.session.origin {
            self.put_away(shell);
        }
        Action::Start(Start::Deal(setup, origin))
    }

    fn retry(&mut self, shell: &mut Shell) -> Action {
        self.put_away(shell);
        let session = &self.bout.session;
        let origin = if session.origin.is_borrowed() { Origin::Link } else { session.origin.clone() };
        Action::Start(Start::Exactly(session.record().setup().clone(), origin))
    }

    fn put_away(&mut self, shell: &mut Shell) {
        self.bout.save_time(shell);
        if !self.bout.has_gone_on_elsewhere(shell) {
            put_away(self.bout.id(), shell);
        }
    }

    fn command(&mut self, command: Command, shell: &mut Shell) -> Option<Action> {
        let session = &mut self.bout.session;
        Some(match command {
            Command::Import => Action::Open(Panel::Import),
            Command::Export => Action::Open(Panel::Export(session.seat.table.export().unwrap_or_default())),
            Command::Preferences => Action::Open(Panel::Preferences),
            Command::Restart
                if session.origin == Origin::Own && session.record().setup().mode().kind != Kind::Puzzle =>
            {
                Action::NewGame
            }
            Command::Restart => Action::Retry,
            _ => {
                session.command(command, shell.now.ms);
                return None;
            }
        })
    }
}

impl Screen for GameScreen {
    fn view(&self, shell: &Shell) -> Node {
        let (session, lang) = (&self.bout.session, shell.lang());
        let figures = session.seat.table.hud();
        let to_beat =
            self.bout.rival.as_deref().map(|rival| Entry::of(session.game, rival)).filter(is_beatable);
        let to_beat = to_beat.map(|rival| {
            span("rival", &text("To beat: {0}", "挑战目标：{0}").fill(lang, &[&marked_figure(&rival, lang)]))
                .test("rival")
        });
        let result = result::panel(&self.bout, shell);
        let (has_ended, pad) = (result.is_some(), pad(session, shell).filter(|_| result.is_none()));
        let dock = result.unwrap_or_else(|| {
            let tip = || element("p", "tip lesson").text(figures.tip.as_deref().unwrap_or(""));
            let tools = div("tools").each(figures.tools.iter().map(|it| tool(it, session, shell)));
            div("dock")
                .set("id", "dock")
                .child(result::comparison(session, shell).unwrap_or_else(tip))
                .child(tools)
        });
        let pause =
            shell.icon_button(icons::PAUSE, text("Pause", "暂停"), Action::Open(Panel::Pause)).test("pause");
        board_screen(session, hud(&figures, shell).maybe(to_beat), pause, dock, shell)
            .class_if("with-pad", pad.is_some())
            .class_if("ended", has_ended)
            .class_if("veiled", session.is_paused() && session.seat.is_against_the_clock())
            .maybe(pad)
    }

    fn act(&mut self, action: &Action, _: &str, shell: &mut Shell) -> Outcome {
        Ok(match *action {
            Action::NewGame => Some(self.new_game(shell)),
            Action::Retry => Some(self.retry(shell)),
            Action::Tool(command) | Action::Pad(command) => self.command(command, shell),
            _ => None,
        })
    }

    fn key(&mut self, key: &Key, shell: &mut Shell) -> KeyUse {
        match play_key(key, &mut self.bout.session, &shell.settings, shell.now.ms) {
            KeyUse::Unused if confirms(key) => {
                let answers = self.bout.session.result_age_ms() >= Some(Session::RESULT_ANSWERS_AT_MS);
                KeyUse::of(answers.then(|| result::onward(&self.bout).1))
            }
            KeyUse::Unused => KeyUse::of(
                matches!(&*key.code, "Escape" | "KeyP" | START).then_some(Action::Open(Panel::Pause)),
            ),
            used => used,
        }
    }

    fn pad(&mut self, command: Command, down: bool, shell: &mut Shell) -> Option<Action> {
        let session = &mut self.bout.session;
        let control = session.game.controls.iter().find(|control| control.command == command)?;
        if down {
            return press(control.key, command, session, shell.now.ms);
        }
        session.release(control.key, shell.now.ms);
        None
    }

    fn follow(&mut self, shell: &mut Shell) -> Outcome {
        Ok(self.bout.follow(shell))
    }

    fn refresh(&mut self, shell: &mut Shell) -> Option<Action> {
        (!self.bout.session.seat.is_over() && self.bout.has_gone_on_elsewhere(shell))
            .then_some(Action::Open(Panel::Elsewhere))
    }

    fn uncovered(&mut self, shell: &mut Shell) -> Option<Action> {
        self.refresh(shell).map(|_| Action::Go(self.bout.place()))
    }

    fn put_down(&mut self, shell: &mut Shell) {
        self.bout.follow(shell);
        self.bout.save_time(shell);
    }

    fn step_away(&mut self, shell: &mut Shell) -> Option<Action> {
        self.bout.step_away(shell)
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.bout.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.bout.session)
    }

    fn save(&self) -> Option<SaveId> {
        Some(self.bout.id())
    }
}

fn tool(tool: &Tool, session: &Session, shell: &Shell) -> Node {
    let playing = matches!(
        (tool.command, &session.seat.driver),
        (Command::Solve, Driver::Solver) | (Command::Demo, Driver::Bot)
    );
    let thinking = session.is_thinking_about(tool.command);
    let (picture, label) =
        if playing { (icons::PAUSE, text("Stop", "停止")) } else { (tool.icon, tool.label) };
    let face = element("span", "face")
        .child(if thinking { span("spinner", "") } else { icon(picture) })
        .maybe(tool.count.map(|count| span("count", &count.to_string())));
    let button = plain_button("tool", Action::Tool(tool.command))
        .flag("disabled", !tool.enabled && !playing)
        .test(&tool.label.en.to_ascii_lowercase().replace(' ', "-"))
        .child(face)
        .child(span("", shell.word(label)));
    match tool.pressed {
        Some(pressed) => button.state("aria-pressed", pressed),
        None => button,
    }
}

fn pad(session: &Session, shell: &Shell) -> Option<Node> {
    let left_handed = shell.settings.pad(shell.device.touch)?;
    session.game.controls.iter().find_map(|control| control.pad)?;
    let cluster = |right: bool| {
        div("cluster").each(session.game.controls.iter().filter_map(|control| {
            let slot = control.pad.filter(|slot| slot.right_cluster == right)?;
            let button = plain_button("pad-key", Action::Pad(control.command))
                .class_if("held", session.is_held(control.command))
                .set("aria-label", shell.word(control.label))
                .set("tabindex", "-1")
                .set("style", &format!("grid-area:{}/{}", slot.row + 1, slot.column + 1));
            Some(button.test(&format!("pad-{}", control.key)).child(icon(control.icon)))
        }))
    };
    Some(div("pad").child(cluster(left_handed)).child(cluster(!left_handed)))
}
