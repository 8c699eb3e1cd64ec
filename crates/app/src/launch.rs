//! Opening routes, and starting and resuming games.

use fangcun_catalog as catalog;
use fangcun_core::{AnyRecord, InputError, OptionKind, Setup, Text, code, text};
use fangcun_scene::{Env, Game};

use crate::app::{Dialog, Screen};
use crate::calendar::Day;
use crate::jobs::Job;
use crate::route::{Place, Route};
use crate::session::{Player, Replay, Session};
use crate::store::{Save, Slot, variant};
use crate::{App, Effect};

const NO_FAIR_DEAL: Text =
    text("The solver could not win this level; it may be impossible.", "电脑没能通过这一关，它可能无解。");

/// What a game is played for, beside its own sake.
#[derive(Default)]
pub(crate) struct Occasion {
    pub rival: Option<Box<dyn AnyRecord>>,
    pub daily: Option<Day>,
}

impl App {
    /// Opens a route and puts it in the history.
    pub(crate) fn go(&mut self, fragment: &str) -> Result<(), InputError> {
        self.open(fragment)?;
        self.remember(fragment, false);
        Ok(())
    }

    fn remember(&mut self, fragment: &str, replace: bool) {
        let mut fragment = format!("#{}", fragment.trim_start_matches('#'));
        let lang = self.route_lang.map(|lang| ("lang=", lang.tag()));
        for (key, value) in lang.into_iter().chain(self.embedded.then_some(("embed=", "1"))) {
            if !fragment.contains(key) {
                fragment =
                    format!("{fragment}{}{key}{value}", if fragment.contains('?') { '&' } else { '?' });
            }
        }
        self.effects.push(Effect::History { fragment, replace });
    }

    pub(crate) fn open(&mut self, fragment: &str) -> Result<(), InputError> {
        // An exported file opens on its own game, once; after that, home is home.
        let opening = match (self.preset.code.take(), self.preset.game.take()) {
            (Some(code), _) => Some(format!("#/play/{code}")),
            (None, Some(game)) if self.preset.picture.is_some() => catalog::find(&game)
                .ok()
                .map(|game| format!("#/{}?mode={}", game.id(), game.spec().modes[0].id)),
            (None, game) => game.map(|game| format!("#/{game}")),
        };
        if let Some(opening) = opening.filter(|_| fragment.trim_matches('#').is_empty()) {
            self.remember(&opening, true);
            return self.open(&opening);
        }
        let route = Route::parse(fragment);
        self.embedded |= route.embed;
        if route.lang.is_some() && route.lang != self.route_lang {
            self.route_lang = route.lang;
            self.restyle();
        }
        self.save_game();
        let opened = route.place.and_then(|place| self.enter(place));
        self.read_saves();
        opened
    }

    fn enter(&mut self, place: Place) -> Result<(), InputError> {
        match place {
            Place::Home => self.change_screen(Screen::Home),
            Place::Records => {
                let latest =
                    |game: &&&Game| self.records.of_game(game.id()).next().map(|entry| entry.at_unix_ms);
                if let Some(game) = catalog::GAMES.iter().rev().max_by_key(latest) {
                    self.change_screen(Screen::Records(game));
                }
            }
            Place::Game(game) => {
                let last = self.store.last_save(game);
                let record = last.as_ref().and_then(|save| self.store.open(game, save));
                match (last, record) {
                    (Some(save), Some(record)) if !save.finished => self.resume(game, record, save),
                    (_, Some(record)) => {
                        self.enter_mode(game, self.at_frontier(record.setup().clone()), false)?
                    }
                    _ => self.enter_mode(game, Setup::new(game.spec(), 0), false)?,
                }
            }
            Place::Mode { game, setup, exact } => self.enter_mode(game, setup, exact)?,
            Place::Deal(game, setup) => self.enter_link(game, game.engine.start(setup)?, Occasion::default()),
            Place::Daily(game) => {
                let today = Day::today(self.now);
                let occasion = Occasion { rival: None, daily: Some(today) };
                self.enter_link(game, game.engine.start(today.deal(game)?)?, occasion);
            }
            Place::Challenge(code) => {
                let (game, theirs) = catalog::read_code(&code)?;
                let deal = game.engine.start(theirs.setup().clone())?;
                self.enter_link(
                    game,
                    deal,
                    Occasion { rival: (theirs.steps() > 0).then_some(theirs), daily: None },
                );
            }
            Place::Replay { code, at } => {
                let (game, whole) = catalog::read_code(&code)?;
                let env = Env { first_game: false, ..self.env(game) };
                let mut session = self.seat(game, whole.rewound(0), env).ok_or(code::DAMAGED)?;
                session.set_player(Player::Replay(Replay::new(whole)));
                session.seek(at);
                self.change_screen(Screen::Game(Box::new(session)));
            }
        }
        Ok(())
    }

    fn change_screen(&mut self, screen: Screen) {
        self.cancel_job();
        self.effects.push(Effect::ForgetSprites);
        self.look += 1;
        self.screen = screen;
        self.dialog = None;
        self.typed.clear();
        self.speech.clear();
    }

    /// Resumes the mode's game in progress, unless `exact` options are asked for and it has others.
    fn enter_mode(&mut self, game: &'static Game, setup: Setup, exact: bool) -> Result<(), InputError> {
        match self.unfinished(game, &Slot::of_mode(&setup)) {
            Some((record, save)) if !exact || variant(record.setup()) == variant(&setup) => {
                self.resume(game, record, save)
            }
            // A link never takes the place of a game in progress.
            Some((_, save)) if save.waits() => {
                let slot = Slot::of_link(game, &variant(&setup));
                match self.unfinished(game, &slot) {
                    Some((record, save)) => self.resume(game, record, save),
                    None => self.deal(game, setup, slot)?,
                }
            }
            _ => {
                let setup = if exact { setup } else { self.at_frontier(setup) };
                self.deal(game, setup.clone(), Slot::of_mode(&setup))?;
            }
        }
        Ok(())
    }

    fn enter_link(&mut self, game: &'static Game, deal: Box<dyn AnyRecord>, occasion: Occasion) {
        let rival = occasion.rival.as_ref().map(|rival| rival.code()).unwrap_or_default();
        let slot = Slot::of_link(game, &format!("{} {rival} {}", deal.code(), occasion.daily.is_some()));
        match self.unfinished(game, &slot) {
            Some((record, save)) => self.resume(game, record, save),
            None => self.begin(game, deal, slot, occasion),
        }
    }

    fn unfinished(&mut self, game: &Game, slot: &Slot) -> Option<(Box<dyn AnyRecord>, Save)> {
        let save = self.store.save(slot).filter(|save| !save.finished)?;
        Some((self.store.open(game, &save)?, save))
    }

    fn resume(&mut self, game: &'static Game, record: Box<dyn AnyRecord>, save: Save) {
        let rival = save.rival.and_then(|code| catalog::read_code(&code).ok()).map(|(_, rival)| rival);
        self.begin(game, record, save.slot, Occasion { rival, daily: save.daily });
    }

    /// Reads the save that another tab wrote, and goes on from there.
    pub(crate) fn take_game_back(&mut self) -> Result<(), InputError> {
        let Some((game, Some(slot))) = self.session().map(|session| (session.game, session.slot.clone()))
        else {
            return Ok(());
        };
        match self.unfinished(game, &slot) {
            Some((record, save)) => self.resume(game, record, save),
            None => self.enter(Place::Game(game))?,
        }
        Ok(())
    }

    /// The first level of a ladder that is not yet won, or the setup as it is if its mode has none.
    pub(crate) fn at_frontier(&self, mut setup: Setup) -> Setup {
        setup.import = None;
        let Some((key, levels)) = ladder(&setup) else { return setup };
        let at = |level: u32| setup.clone().with_option(key, &level.to_string()).ok();
        let unwon = |level: &Setup| self.records.most_stars(level.spec().id, &variant(level)).is_none();
        (1..=levels).filter_map(at).find(unwon).or_else(|| at(levels)).unwrap_or(setup)
    }

    /// A new game that the player chose, in the place of that mode's old one.
    pub(crate) fn new_game(&mut self, game: &'static Game, setup: Setup) -> Result<(), InputError> {
        self.save_game();
        let replace = self.game().is_some();
        let own = Slot::of_mode(&setup);
        // Going on from a linked game must not cost the mode's own. The mode dialog shows what is at stake.
        let from_link = self.session().and_then(|session| session.slot.as_ref()).is_some_and(Slot::is_link)
            && !matches!(self.dialog, Some(Dialog::Modes(..)));
        let slot = match &setup.import {
            Some(import) => Slot::of_link(game, import),
            None if from_link && self.store.save(&own).is_some_and(|save| save.waits()) => {
                Slot::of_link(game, &variant(&setup))
            }
            None => own,
        };
        self.deal(game, setup, slot)?;
        self.remember(&format!("#/{}", game.id()), replace);
        Ok(())
    }

    fn deal(&mut self, game: &'static Game, setup: Setup, slot: Slot) -> Result<(), InputError> {
        let record = game.engine.start(setup.with_seed(self.seeds.next_u32()))?;
        if record.setup().mode().proven {
            self.change_screen(Screen::Dealing(game, record.setup().clone(), slot));
            self.effects.push(Effect::Solve(self.jobs.request(Job::Deal, &*record)));
        } else {
            self.begin(game, record, slot, Occasion::default());
        }
        Ok(())
    }

    /// Starts the deal that the solver has won or, if it won none, the one that it began with.
    pub(crate) fn finish_dealing(&mut self, proof: Option<&dyn AnyRecord>) -> Result<(), InputError> {
        if let Screen::Dealing(game, first, slot) = &self.screen {
            let record = game.engine.start(proof.map_or(first, AnyRecord::setup).clone())?;
            self.begin(game, record, slot.clone(), Occasion::default());
        }
        proof.map(drop).ok_or_else(|| NO_FAIR_DEAL.into())
    }

    /// The same deal from its start, for the same occasion. From a replay, it is a challenge.
    pub(crate) fn retry(&mut self) -> Result<(), InputError> {
        let Some(session) = self.session_mut() else { return Ok(()) };
        let (game, record) = (session.game, session.game.engine.start(session.record().setup().clone())?);
        let Some(slot) = session.slot.clone() else {
            let fragment = format!("#/play/{}", session.shared_record().code());
            return self.go(&fragment);
        };
        let occasion = Occasion { rival: session.rival.take(), daily: session.daily };
        self.begin(game, record, slot, occasion);
        Ok(())
    }

    /// Takes over a replay where it stands.
    pub(crate) fn play_on(&mut self) {
        let Some(session) = self.session() else { return };
        let (game, mut record) = (session.game, session.record().rewound(usize::MAX));
        record.mark_assisted();
        let slot = Slot::of_link(game, &record.code());
        self.begin(game, record, slot, Occasion::default());
        self.remember(&format!("#/{}", game.id()), false);
    }

    fn seat(&self, game: &'static Game, record: Box<dyn AnyRecord>, env: Env) -> Option<Session> {
        Some(Session::new(game, game.seat(record, env)?, self.aspect, self.now.ms))
    }

    fn begin(&mut self, game: &'static Game, record: Box<dyn AnyRecord>, slot: Slot, occasion: Occasion) {
        let best =
            self.records.best(game.id(), &variant(record.setup())).and_then(|best| best.code.as_deref());
        let best = best.filter(|_| occasion.rival.is_none()).and_then(|code| catalog::read_code(code).ok());
        let Some(mut session) = self.seat(game, record, self.env(game)) else { return };
        if let Some(rival) = occasion.rival.as_deref().or(best.as_ref().map(|(_, best)| &**best)) {
            session.table.meet_rival(rival);
        }
        if slot.is_link() && self.store.save(&slot).is_none() {
            self.store.trim_links(game);
        }
        (session.slot, session.rival, session.daily) = (Some(slot), occasion.rival, occasion.daily);
        self.change_screen(Screen::Game(Box::new(session)));
    }
}

/// The key and the number of levels of the mode's level map, if it has one.
pub(crate) fn ladder(setup: &Setup) -> Option<(&'static str, u32)> {
    setup.mode().options.iter().find_map(|option| match option.kind {
        OptionKind::Ladder { levels, .. } if setup.import.is_none() => Some((option.key, levels)),
        _ => None,
    })
}

pub(crate) fn next_level(setup: &Setup) -> Option<Setup> {
    let (key, _) = ladder(setup)?;
    setup.clone().with_option(key, &(setup.option(key)? + 1).to_string()).ok()
}
