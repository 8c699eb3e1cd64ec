//! What follows from play: sounds, saves, records, and the solver's answers.

use fangcun_core::{InputError, Ranking, Status, Text, text};
use fangcun_scene::Cue;

use crate::app::Dialog;
use crate::jobs::{Job, Reply};
use crate::session::{Comparison, Ending, Player};
use crate::store::{Entry, RECORDS, Store};
use crate::{App, Effect, screens, settings};

const NO_HINT: Text = text("The solver found no way on from here.", "从当前局面没有找到解法。");
const NO_PROOF: Text = text("The solver found no win for this deal.", "没有找到这一局的通关解法。");
const FULL: Text = text(
    "This game has reached the most steps that a game can hold. It is saved; start a new one to play on.",
    "本局步数已达上限，进度已保存。想继续玩，请新开一局。",
);

impl App {
    /// Runs after every message.
    pub(crate) fn follow_game(&mut self) {
        self.pass_on_signals();
        if self.hidden && self.session().is_some_and(|session| !session.paused) {
            let now = self.now.ms;
            self.step_away();
            self.with_session(&|session| session.pause(now));
        }
        let Some(session) = self.session_mut().filter(|session| session.slot.is_some()) else { return };
        let (game, summary) = (session.game, session.record().summary());
        // A real-time game is saved a piece at a time, and a turn-based one at every step.
        let is_full = session.record().is_full() && summary.status == Status::Playing;
        let steps = if session.table.is_real_time() && !is_full { 0 } else { session.record().steps() };
        let progress = (summary.moves, steps, summary.status, session.record().is_assisted());
        let before = session.saved.replace(progress);
        if before != Some(progress) {
            let moved = before.is_some_and(|(moves, ..)| moves < summary.moves);
            self.save_game();
            if moved && !self.settings.is_taught(game) {
                self.settings = self.store.change_settings(&|settings| settings.mark_taught(game));
                self.refresh_env();
            }
            if is_full {
                self.alert(&FULL.into());
            }
            self.follow_ending();
            self.follow_comparison();
        }
    }

    fn pass_on_signals(&mut self) {
        let Some(session) = self.session_mut() else { return };
        let signals = session.table.take_signals();
        let wants_hint = signals.wants_hint && session.is_played_by_person();
        self.effects.extend(signals.sounds.into_iter().map(Effect::Sound));
        if signals.vibration_ms > 0 && self.settings.number(&settings::VIBRATION) == 1 {
            self.effects.push(Effect::Vibrate(signals.vibration_ms));
        }
        if let Some(speech) = signals.speech {
            self.speak(speech);
        }
        if wants_hint && self.jobs.running.is_none() {
            self.ask_solver(Job::Hint);
        }
    }

    fn speak(&mut self, words: String) {
        // A live region speaks only when it changes.
        self.speech = if self.speech == words { words + "\u{a0}" } else { words };
    }

    pub(crate) fn save_game(&mut self) {
        // Always later than the save before, so that the last game played is known even within a millisecond.
        self.saved_at_unix_ms = self.now.unix_ms.max(self.saved_at_unix_ms + 1);
        if let Some(save) = self.session().and_then(|session| session.to_save(self.saved_at_unix_ms)) {
            self.store.put_save(&save);
        }
    }

    fn follow_ending(&mut self) {
        let at_unix_ms = self.now.unix_ms;
        let Some(session) = self.session_mut() else { return };
        if !session.is_over() {
            session.ending = None;
        }
        if !session.is_over() || session.ending.is_some() {
            return;
        }
        session.set_player(Player::Person);
        let entry = Entry {
            daily: session.daily,
            at_unix_ms,
            code: Some(session.record().code()),
            ..Entry::of(session.record())
        };
        let ranked = session.record().setup().mode().ranking != Ranking::Unranked;
        if ranked {
            self.records = self.store.change_records(&|records| records.add(entry.clone()));
            self.effects.push(Effect::KeepStorage);
        }
        let is_best = self.records.best(&entry.game, &entry.variant) == Some(&entry);
        let new_best =
            is_best && !entry.assisted && self.records.of_variant(&entry.game, &entry.variant).count() > 1;
        if let Some(session) = self.session_mut() {
            session.ending = Some(Ending { entry, new_best, age_ms: 0.0 });
        }
        self.effects.extend(self.state().map(Effect::Ended));
    }

    /// The fanfare and the spoken result come with the result's panel, not with the move that earned them.
    pub(crate) fn advance(&mut self) {
        let (now, speed) = (self.now.ms, f64::from(self.settings.number(&settings::SPEED)) / 100.0);
        let lang = self.lang();
        let Some(session) = self.session_mut() else { return };
        let was_shown = session.shown_ending().is_some();
        let count = session.advance(now, speed);
        let result = session.shown_ending().filter(|_| !was_shown).map(|ending| {
            let cue = if ending.entry.won { Cue::Win } else { Cue::Lose };
            (cue, format!("{} {}", screens::verdict(session).get(lang), screens::figure(&ending.entry)))
        });
        self.effects.extend(count.map(Effect::Sound));
        if let Some((cue, words)) = result {
            self.sound(cue);
            self.speak(words);
        }
    }

    fn follow_comparison(&mut self) {
        let Some(session) = self.session_mut() else { return };
        match (session.table.yardstick(), &session.comparison) {
            (Some(yardstick), None) => {
                let start = session.start_of_level();
                let from = start.rewound(usize::MAX);
                session.comparison = Some(Comparison { yardstick, start, solver: None, optimal: false });
                self.effects.push(Effect::Solve(self.jobs.request(Job::Compare, &*from)));
            }
            (None, Some(_)) => {
                session.comparison = None;
                self.cancel_job();
            }
            _ => {}
        }
    }

    pub(crate) fn cancel_job(&mut self) {
        self.effects.extend(self.jobs.cancel().map(Effect::Solve));
    }

    /// For a hint, a solution or a proof. Asking again while the solver has shown nothing cancels the search.
    pub(crate) fn ask_solver(&mut self, job: Job) {
        let running = self.jobs.running;
        let Some(session) = self.session_mut() else { return };
        let has_plan = session.table.plan_length() > 0;
        let from = match job {
            Job::Hint if has_plan => return session.table.show_plan(),
            Job::Solve if !session.is_played_by_person() => return session.set_player(Player::Person),
            _ if running == Some(job) => return self.cancel_job(),
            Job::Proof => session.record().rewound(0),
            _ => session.record().rewound(usize::MAX),
        };
        self.effects.push(Effect::Solve(self.jobs.request(job, &*from)));
    }

    pub(crate) fn hear_solver(&mut self, reply: &str) -> Result<(), InputError> {
        let Some(Reply { job, last, optimal, record }) = self.jobs.read(reply) else { return Ok(()) };
        if job == Job::Deal {
            return self.finish_dealing(record.as_deref());
        }
        let now = self.now.ms;
        let Some(session) = self.session_mut() else { return Ok(()) };
        session.wake_up(now);
        match (job, record) {
            (Job::Compare, Some(record)) => {
                if let Some(comparison) = &mut session.comparison {
                    (comparison.solver, comparison.optimal) = (Some(record), optimal);
                }
            }
            (Job::Proof, Some(record)) if record.summary().status == Status::Won => {
                if !session.is_over() {
                    session.table.mark_assisted();
                }
                self.go(&format!("#/replay/{}", record.code()))?;
            }
            (Job::Proof, _) if last => self.inform(NO_PROOF),
            (Job::Hint | Job::Solve, Some(record)) => {
                let shown = session.table.plan_length();
                if !session.table.adopt_plan(&*record) {
                    self.cancel_job();
                } else if last && session.table.plan_length() == 0 && !session.is_over() {
                    self.inform(NO_HINT);
                } else if job == Job::Hint {
                    // A search's last word may only confirm the plan on screen.
                    if session.table.plan_length() != shown {
                        session.table.show_plan();
                    }
                } else if last {
                    session.table.mark_assisted();
                    session.set_player(Player::Solver);
                }
            }
            (Job::Hint | Job::Solve, None) if last => self.inform(NO_HINT),
            _ => {}
        }
        Ok(())
    }

    /// A game against the clock pauses. Any other only lets go of its keys.
    pub(crate) fn step_away(&mut self) {
        let Some(session) = self.session_mut() else { return };
        session.release_all();
        if session.is_against_the_clock() && session.replay().is_none() && !session.paused {
            self.show(Dialog::Pause);
        } else if session.table.is_real_time() {
            self.save_game();
        }
    }

    pub(crate) fn notice_other_tab(&mut self, key: &str) {
        let Some(name) = Store::name_of(key) else { return };
        if name == RECORDS {
            self.records = self.store.records();
        }
        let Some(session) = self.session() else { return self.read_saves() };
        if let Some(slot) = session.slot.clone().filter(|slot| slot.0 == name && !session.is_over()) {
            let ours = session.record().code();
            if self.store.save(&slot).is_some_and(|theirs| theirs.code != ours) {
                self.with_session(&|session| session.superseded = true);
                self.show(Dialog::Pause);
            }
        }
    }
}
