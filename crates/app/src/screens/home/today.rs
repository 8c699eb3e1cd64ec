//! Today's five, which hang from a cord beside the streak's lantern.

use fangcun_catalog::GAMES;
use fangcun_core::text;
use fangcun_play::Day;
use fangcun_scene::Game;

use crate::action::Action;
use crate::daily::Umpire;
use crate::node::{Node, element, span};
use crate::parts::collection::CALENDAR;
use crate::parts::names::STREAK;
use crate::route::Place;
use crate::shell::Shell;
use crate::store::{Attempt, Month, Progress};
use crate::ui::{lantern, number, plain_button, tag};

pub(super) struct Today {
    day: Day,
    month: Month,
    umpire: Umpire,
}

impl Today {
    pub(super) fn open(shell: &Shell) -> Today {
        let day = shell.today();
        Progress::allow_for_travel(&shell.store, day, shell.now.minutes_east_of_utc);
        Today { day, month: Month::read(&shell.store, day), umpire: Umpire::open(None, shell) }
    }

    /// Says whether it is out of date: the day has turned, or a par has come.
    pub(super) fn follow(&mut self, shell: &Shell) -> bool {
        self.umpire.follow(shell) || self.day != shell.today()
    }

    fn result(&self, game: &Game) -> Option<Attempt> {
        self.month.result(self.day, game)
    }

    /// The line under the title, which also names the tags for a screen reader.
    pub(super) fn tally(&self, shell: &Shell) -> Node {
        let done = GAMES.iter().filter_map(|game| self.result(game)).count();
        let words = text("Today’s five: {0}/{1}", "今日五题 · 已完成 {0} 题")
            .fill(shell.lang(), &[&done, &GAMES.len()]);
        element("p", "")
            .set("id", "today")
            .child(span("", &words))
            .child(span("unseen", &self.day.to_string()).test("date"))
    }

    pub(super) fn five(&self, progress: &Progress, shell: &Shell) -> Node {
        let hung = |&game: &&'static Game| {
            let (result, go) = (self.result(game), Action::Go(Place::Daily(game, None)));
            let stars = result.map(|result| result.stars());
            tag(
                game.emblem,
                shell.word(game.short_name),
                stars.flatten().map(|_| shell.say("done", "已完成")),
                go,
            )
            .maybe(stars.map(|stars| shell.stars(stars.unwrap_or(0))))
            .test(&format!("daily-{}", game.id()))
        };
        let streak = number(&progress.streak(self.day).to_string()).test("streak");
        let to_calendar = plain_button("", Action::Go(Place::Calendar(None))).test("calendar");
        element("section", "today")
            .set("aria-labelledby", "today")
            .child(
                to_calendar
                    .child(lantern(shell.word(STREAK), streak))
                    .child(span("unseen", shell.word(CALENDAR))),
            )
            .each(GAMES.iter().map(hung))
    }
}
