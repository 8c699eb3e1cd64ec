//! A ladder of levels that has a map: its chapters, and its chests.

use fangcun_core::{Kind, OptionKind, Setup};
use fangcun_scene::Game;
use fangcun_scene::scenes::LEVELS_IN_A_CHAPTER;
use fangcun_scene::trail::Country;

/// A chest stands beside every so many levels, and opens once that level is won.
pub(crate) const CHEST_EVERY: u32 = 10;

#[derive(Clone)]
pub struct Journey {
    pub(crate) game: &'static Game,
    pub(crate) levels: u32,
    key: &'static str,
    setup: Setup,
}

impl Journey {
    /// `None` for lessons and an album, which have screens of their own.
    pub(crate) fn of(setup: &Setup) -> Option<Journey> {
        let (game, (key, levels)) = (fangcun_catalog::find(setup.spec().id).ok()?, setup.ladder()?);
        let is_album = game.album.is_some_and(|album| album.mode == setup.mode().id);
        (setup.mode().kind == Kind::Game && !is_album).then(|| Journey {
            game,
            levels,
            key,
            setup: setup.clone(),
        })
    }

    pub(crate) fn first_of(game: &Game) -> Option<Journey> {
        let mut modes = game.spec().modes.iter();
        modes.find_map(|mode| Journey::of(&Setup::new(game.spec(), 0).with_mode(mode.id).ok()?))
    }

    /// The one that `#/map` means.
    pub(crate) fn first() -> Option<Journey> {
        fangcun_catalog::GAMES.iter().find_map(|game| Journey::first_of(game))
    }

    pub(crate) fn fragment(&self) -> String {
        let (game, mode) = (self.game.id(), self.setup.mode().id);
        let is_first =
            Journey::first().is_some_and(|first| (first.game.id(), first.setup.mode().id) == (game, mode));
        if is_first { "#/map".into() } else { format!("#/map/{game}?mode={mode}") }
    }

    pub(crate) fn level(&self, number: u32) -> Setup {
        self.setup.clone().with_value(self.key, number)
    }

    pub(crate) fn number(&self, level: &Setup) -> u32 {
        level.option(self.key).unwrap_or(1)
    }

    pub(crate) fn is_hard(&self, number: u32) -> bool {
        let mut options = self.setup.mode().options.iter();
        options.any(|option| matches!(option.kind, OptionKind::Ladder { hard, .. } if hard.contains(&number)))
    }

    pub(crate) fn chapters(&self) -> u32 {
        self.levels.div_ceil(LEVELS_IN_A_CHAPTER)
    }

    /// Chapters count from 0, and levels from 1.
    pub(crate) fn chapter_of(level: u32) -> u32 {
        level.saturating_sub(1) / LEVELS_IN_A_CHAPTER
    }

    pub(crate) fn levels_of(&self, chapter: u32) -> std::ops::RangeInclusive<u32> {
        chapter * LEVELS_IN_A_CHAPTER + 1..=self.levels.min((chapter + 1) * LEVELS_IN_A_CHAPTER)
    }

    pub(crate) fn ends_a_chapter(&self, level: u32) -> bool {
        level == *self.levels_of(Journey::chapter_of(level)).end()
    }

    pub(crate) fn country(&self, chapter: u32) -> Country {
        let first = *self.levels_of(chapter).start();
        Country::of((self.game.scene)(&self.level(first), first), chapter)
    }

    pub(crate) fn has_chest(&self, level: u32) -> bool {
        !self.game.boosters.is_empty() && level.is_multiple_of(CHEST_EVERY)
    }
}
