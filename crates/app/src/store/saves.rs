//! Games in progress: one for each mode, and beside them the last few that were opened by a link.

use fangcun_core::{AnyRecord, Json, Setup, code};
use fangcun_scene::Game;

use super::Store;
use crate::calendar::Day;

const LINKS_KEPT: usize = 12;

/// The name under which a game is saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot(pub String);

impl Slot {
    fn prefix(game: &str) -> String {
        format!("save:{game}:")
    }

    pub(crate) fn of_mode(setup: &Setup) -> Slot {
        Slot(Slot::prefix(setup.spec().id) + setup.mode().id)
    }

    /// `link` is whatever tells this link from others.
    pub(crate) fn of_link(game: &Game, link: &str) -> Slot {
        Slot(format!("{}link-{:08x}", Slot::prefix(game.id()), code::checksum(link.as_bytes())))
    }

    pub(crate) fn is_of(&self, game: &Game) -> bool {
        self.0.starts_with(&Slot::prefix(game.id()))
    }

    pub(crate) fn is_link(&self) -> bool {
        self.0.contains(":link-")
    }
}

#[derive(Clone)]
pub(crate) struct Save {
    pub slot: Slot,
    pub code: String,
    pub moves: u32,
    /// A finished game stays only to say what was played last.
    pub finished: bool,
    /// The code of the result to beat.
    pub rival: Option<String>,
    pub daily: Option<Day>,
    pub at_unix_ms: i64,
}

impl Save {
    pub(super) fn from_json(slot: Slot, json: &Json) -> Option<Save> {
        Some(Save {
            slot,
            code: json.get("code").as_str()?.to_owned(),
            moves: json.get("moves").as_u32()?,
            finished: json.get("finished").is_true(),
            rival: json.get("rival").as_str().map(str::to_owned),
            daily: json.get("daily").as_u32().map(Day),
            at_unix_ms: json.get("at").as_i64()?,
        })
    }

    pub(super) fn to_json(&self) -> Json {
        Json::object()
            .with("code", self.code.as_str())
            .with("moves", self.moves)
            .with("finished", self.finished)
            .with("rival", self.rival.as_deref())
            .with("daily", self.daily.map(|day| day.0))
            .with("at", self.at_unix_ms)
    }

    /// Whether there is anything to come back to.
    pub(crate) fn waits(&self) -> bool {
        !self.finished && self.moves > 0
    }
}

impl Store {
    pub(crate) fn save(&mut self, slot: &Slot) -> Option<Save> {
        let json = self.read(&slot.0);
        let save = Save::from_json(slot.clone(), &json);
        if save.is_none() && json != Json::Null && !self.is_newer(&slot.0) {
            self.set_aside(&slot.0);
        }
        save
    }

    pub(crate) fn saves(&mut self, game: &Game) -> Vec<Save> {
        self.names()
            .into_iter()
            .map(Slot)
            .filter(|slot| slot.is_of(game))
            .filter_map(|slot| self.save(&slot))
            .collect()
    }

    pub(crate) fn last_save(&mut self, game: &Game) -> Option<Save> {
        self.saves(game).into_iter().max_by_key(|save| save.at_unix_ms)
    }

    pub(crate) fn put_save(&mut self, save: &Save) {
        self.write(&save.slot.0, save.to_json());
    }

    /// Makes room for one more linked game. Those with nothing to come back to go first.
    pub(crate) fn trim_links(&mut self, game: &Game) {
        let mut links = self.saves(game);
        links.retain(|save| save.slot.is_link());
        if links.len() >= LINKS_KEPT
            && let Some(stalest) = links.iter().min_by_key(|save| (save.waits(), save.at_unix_ms))
        {
            self.remove(&stalest.slot.0);
        }
    }

    /// The saved game, replayed. One that cannot be is left alone or set aside.
    pub(crate) fn open(&mut self, game: &Game, save: &Save) -> Option<Box<dyn AnyRecord>> {
        match fangcun_catalog::read_code(&save.code) {
            Ok((own, record)) if own.id() == game.id() => return Some(record),
            Err(error) if error.cause == code::NEWER => self.leave_alone(&save.slot.0),
            _ => self.set_aside(&save.slot.0),
        }
        None
    }
}
