//! The home screen: a card for each game, the daily deals, and the box for a friend's code.

use fangcun_catalog::GAMES;
use fangcun_core::{Preset, Setup, text};
use fangcun_play::Wake;
use fangcun_scene::Game;

use super::screen::Screen;
use crate::action::{Action, Outcome, Panel};
use crate::art::Art;
use crate::host::Key;
use crate::keys::{KeyUse, confirms};
use crate::node::{Node, div, element, span};
use crate::parts::moving::{moving_in, moving_out};
use crate::parts::names::{BEST, figure, occasion_name};
use crate::parts::widgets::{accent, icon, icons, plain_button, seal};
use crate::route::Place;
use crate::shell::Shell;
use crate::store::{Entry, Progress, Records, Save, Saves, backup_in};

const DAY_MS: i64 = 24 * 3_600_000;

pub(super) struct Home {
    cards: Vec<Card>,
    saves: Saves,
    progress: Progress,
    pasted: String,
}

struct Card {
    game: &'static Game,
    /// Where a tap on it leads.
    place: Place,
    /// In the mode last played.
    best: Option<Entry>,
    stars: u32,
}

struct SaveCopy;

impl Home {
    pub(super) fn open(shell: &Shell) -> Home {
        let (saves, progress) = (Saves::read(&shell.store), Progress::read(&shell.store));
        let card = |&game: &&'static Game| {
            let (records, setup) = (Records::read(&shell.store, game), Setup::new(game.spec(), 0));
            let is_new = records.all().is_empty() && saves.of_game(game).all(|save| save.played_at == 0);
            let gentle = setup.mode().newcomer.zip(setup.mode().options.first()).filter(|_| is_new);
            Card {
                game,
                place: gentle.map_or(Place::Game(game), |(value, option)| {
                    Place::Variant(setup.clone().with_value(option.key, value))
                }),
                best: records.all().iter().find_map(|entry| records.best(&entry.variant)).cloned(),
                stars: progress.total_stars(&setup),
            }
        };
        Home { cards: GAMES.iter().map(card).collect(), saves, progress, pasted: String::new() }
    }

    /// The one Continue, and the way to all the other games that wait.
    fn waiting(&self, shell: &Shell) -> Option<Node> {
        let save = self.saves.latest_waiting();
        let resume = save.map(|save| {
            let name = format!(
                "{} · {}",
                shell.word(save.game.spec().name),
                occasion_name(&save.origin, &save.setup, shell.lang())
            );
            let button = shell.button(
                icons::PLAY,
                text("Continue", "继续"),
                Action::Go(Place::Saved(save.game, save.id)),
            );
            button.child(span("line", &name)).class("primary").test("continue")
        });
        let all = shell
            .button(icons::GRID, text("Games in progress", "未完成的对局"), Action::Go(Place::Waiting))
            .test("waiting");
        self.saves.all().iter().any(Save::can_be_resumed).then(|| div("actions").maybe(resume).child(all))
    }

    fn card(&self, card: &Card, shell: &Shell) -> Node {
        let (game, id, name) = (card.game, card.game.id(), shell.word(card.game.spec().name));
        let line = match &card.best {
            _ if card.stars > 0 => text("★ {0} earned", "已得 ★ {0}").fill(shell.lang(), &[&card.stars]),
            Some(best) => format!("{} {}", shell.word(BEST), figure(best)),
            None => shell.word(game.tagline).to_owned(),
        };
        let play = plain_button("card-play", Action::Go(card.place.clone()))
            .test(&format!("play-{id}"))
            .child(element("span", "frame").child(shell.picture("", Art::Poster(id))))
            .child(element("span", "caption").child(span("name", name)).child(span("line", &line)));
        let modes = plain_button("round card-modes", Action::Open(Panel::Modes(game)))
            .set("aria-label", &text("{0}: modes", "{0}：选择模式").fill(shell.lang(), &[&name]))
            .set("title", shell.say("Modes", "选择模式"))
            .test(&format!("modes-{id}"));
        div("card").set("style", &accent(game)).child(play).child(modes.child(icon(icons::GRID)))
    }

    fn dailies(&self, shell: &Shell) -> Node {
        let (today, streak) = (shell.today(), self.progress.streak(shell.today()));
        let chip = |&game: &&'static Game| {
            let is_done =
                self.saves.of_game(game).any(|save| save.origin.day() == Some(today) && save.counted);
            plain_button("chip", Action::Go(Place::Daily(game, None)))
                .set("style", &accent(game))
                .test(&format!("daily-{}", game.id()))
                .child(if is_done { icon(icons::CHECK).class("done") } else { span("dot", "") })
                .child(span("", shell.word(game.spec().name)))
        };
        let flame = element("span", "streak")
            .child(icon(icons::FLAME))
            .child(span("", &streak.to_string()).test("streak"));
        let title = element("h2", "")
            .child(span("", shell.say("Today’s five", "今日五题")))
            .child(flame)
            .child(span("date", &today.to_string()).test("date"));
        element("section", "panel").child(title).child(div("chips").each(GAMES.iter().map(chip)))
    }

    fn paste_box(&self, shell: &Shell) -> Node {
        let prompt = shell.say("Paste a code, link or message", "粘贴对局码、链接或整条消息");
        let field = element("input", "")
            .set("placeholder", prompt)
            .set("aria-label", prompt)
            .set("autocomplete", "off");

        let open = element("button", "button").text(shell.say("Open", "打开")).test("open-code");
        let form = element("form", "inline").on(Action::Submit);
        element("section", "panel")
            .child(element("h2", "").text(shell.say("Challenged by a friend?", "收到好友的挑战？")))
            .child(form.child(field.set("value", &self.pasted).on(Action::Type).test("code")).child(open))
    }

    /// A code, a link, a whole chat message, or a backup as text.
    fn open_pasted(&mut self, shell: &mut Shell) -> Outcome {
        if backup_in(&self.pasted).is_none() {
            return Ok(Some(Action::Go(Place::in_message(&self.pasted)?)));
        }
        let restored = shell.restore(&self.pasted);
        self.refresh(shell);
        restored.map(|()| self.pasted.clear()).map(|()| None)
    }
}

impl Screen for Home {
    fn view(&self, shell: &Shell) -> Node {
        let name =
            element("h1", "").child(span("brand", "方寸").set("lang", "zh")).child(span("latin", "Fangcun"));
        let motto = element("p", "").text(shell.say("Small, square, from the heart", "方寸之间，自有天地"));
        let header = element("header", "masthead")
            .child(seal())
            .child(div("titles").child(name).child(motto))
            .child(
                shell
                    .icon_button(icons::TROPHY, text("Records", "战绩"), Action::Go(Place::Records))
                    .test("records"),
            )
            .child(
                shell
                    .icon_button(icons::SLIDERS, text("Settings", "设置"), Action::Open(Panel::Settings))
                    .test("settings"),
            );
        let links = element("footer", "links")
            .child(
                shell
                    .button(icons::GIFT, text("Make a gift", "做一份礼物"), Action::Open(Panel::Gift))
                    .test("gift"),
            )
            .child(
                shell
                    .button(icons::IMPORT, text("Save a copy", "保存到本地"), Action::own(SaveCopy))
                    .test("save-copy"),
            )
            .child(
                shell.button(icons::HELP, text("About", "关于"), Action::Open(Panel::About)).test("about"),
            );
        let has_progress = !self.saves.all().is_empty();
        let page = div("page")
            .child(header)
            .maybe(shell.update_offer())
            .maybe(moving_in(has_progress, shell))
            .child(div("cards").each(self.cards.iter().map(|card| self.card(card, shell))))
            .maybe(self.waiting(shell))
            .child(div("panels").child(self.dailies(shell)).child(self.paste_box(shell)))
            .maybe(moving_out(has_progress, shell))
            .child(links);
        element("main", "home scrolls").set("id", "home").child(page)
    }

    fn act(&mut self, action: &Action, value: &str, shell: &mut Shell) -> Outcome {
        match action {
            Action::Type => value.clone_into(&mut self.pasted),
            Action::Submit => return self.open_pasted(shell),
            _ if action.as_own::<SaveCopy>().is_some() => shell.save_page("fangcun", &Preset::default())?,
            _ => {}
        }
        Ok(None)
    }

    fn key(&mut self, key: &Key, _: &mut Shell) -> KeyUse {
        let latest = self.saves.latest_waiting().map(|save| Place::Saved(save.game, save.id));
        let place = latest.or_else(|| Some(self.cards.first()?.place.clone()));
        KeyUse::of(place.filter(|_| confirms(key)).map(Action::Go))
    }

    fn refresh(&mut self, shell: &mut Shell) -> Option<Action> {
        *self = Home { pasted: std::mem::take(&mut self.pasted), ..Home::open(shell) };
        None
    }

    /// At midnight, for the new day's five.
    fn wake(&self, shell: &Shell) -> Wake {
        let local_ms = shell.now.unix_ms + i64::from(shell.now.minutes_east_of_utc) * 60_000;
        Wake::After((DAY_MS - local_ms.rem_euclid(DAY_MS)) as f64)
    }
}
