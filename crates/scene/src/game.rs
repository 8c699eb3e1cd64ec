//! A game as data: all that the shell and the program know of it.

use std::any::Any;

use fangcun_core::{AnyRecord, Engine, InputError, Record, Setup, Spec, Text, text};

use crate::{
    Album, AnyTable, Booster, Control, Env, Icon, Preference, Rival, Scene, Seal, Table, Tune, View, Workshop,
};

const NO_IMPORT: Text = text("{0} has no boards or levels to open", "{0} 不支持导入");

pub struct Game {
    /// `Engine::new::<YourRules>(&SPEC)`.
    pub engine: Engine,
    /// `Seating::new::<YourView>()`.
    pub seating: Seating,
    /// A few words for its plaque on the home screen.
    pub tagline: Text,
    /// One word, for a tag.
    pub short_name: Text,
    /// Stands for the game on tags and plaques.
    pub emblem: Icon,
    /// What lies behind the board of this setup, at this level (0 if it has none).
    pub scene: fn(&Setup, u32) -> Scene,
    /// Three to five short lines.
    pub help: &'static [Text],
    /// The title of a won game's result.
    pub victory: Text,
    /// What it calls the moves that it counts.
    pub moves: Text,
    pub controls: &'static [Control],
    pub preferences: &'static [&'static Preference],
    pub importer: Option<Importer>,
    /// The mode of the daily deal. It must have an end, and must not be a proven one, so that a better solver
    /// cannot change the day's deal.
    pub daily_mode: &'static str,
    /// The game whose board stands for it in help.
    pub poster: fn() -> Setup,
    /// How many moves the bot makes on that board first.
    pub poster_moves: u32,
    /// The ladder of its match mode, from the first rung.
    pub rivals: &'static [Rival],
    pub boosters: &'static [Booster],
    pub album: Option<&'static Album>,
    pub workshop: Option<&'static Workshop>,
    pub seals: &'static [Seal],
    pub tune: &'static Tune,
}

/// Opens a board or level that was typed, pasted or read from a file.
pub struct Importer {
    pub title: Text,
    /// One line on what may be typed.
    pub help: Text,
    pub example: &'static str,
    /// Takes the text and the setup in play, and gives the setup to start.
    pub read: fn(&str, &Setup) -> Result<Setup, InputError>,
}

/// Puts a record in front of its view, whose type it hides.
pub struct Seating(fn(Box<dyn Any>, Env) -> Seated);

type Seated = Option<Box<dyn AnyTable>>;

impl Seating {
    pub const fn new<V: View>() -> Seating {
        Seating(|record, env| {
            Some(Box::new(Table::<V>::new(*record.downcast::<Record<V::Rules>>().ok()?, env)))
        })
    }
}

impl Game {
    pub fn spec(&self) -> &'static Spec {
        self.engine.spec
    }

    pub fn id(&self) -> &'static str {
        self.engine.spec.id
    }

    /// The place that stands for the game, whatever its level.
    pub fn own_scene(&self) -> Scene {
        (self.scene)(&Setup::new(self.spec(), 0), 0)
    }

    /// `None` if the record is of another game.
    pub fn seat(&self, record: Box<dyn AnyRecord>, env: Env) -> Option<Box<dyn AnyTable>> {
        (self.seating.0)(record, env)
    }

    pub fn import(&self, typed: &str, seed: u32) -> Result<Setup, InputError> {
        let importer = self.importer.as_ref().ok_or_else(|| InputError::new(NO_IMPORT, &[&self.id()]))?;
        (importer.read)(typed, &Setup::new(self.spec(), seed))
    }
}
