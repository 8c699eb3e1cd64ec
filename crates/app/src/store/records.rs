//! Finished games. Bests, level progress and streaks are all read off one list, so merging two is a union.

use fangcun_core::{AnyRecord, Json, OptionKind, Ranking, Setup, Status};

use crate::calendar::Day;

/// Ends the variant of an imported board or level.
const CUSTOM: &str = " custom";
const MOST_ENTRIES: usize = 20_000;
const MOST_VARIANTS: usize = 1000;
const RECENT_KEPT: usize = 30;
/// Of each game's recent codes together, so that long games cannot fill the storage.
const RECENT_CODE_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub game: String,
    /// See [`variant`].
    pub variant: String,
    pub timed: bool,
    pub won: bool,
    pub score: u32,
    pub moves: u32,
    pub elapsed_ms: u32,
    pub stars: u32,
    pub assisted: bool,
    pub daily: Option<Day>,
    pub at_unix_ms: i64,
    /// Dropped once the game is neither recent nor a best.
    pub code: Option<String>,
}

/// The mode and its options, as `campaign 12` or `picture 4x4`. Results compare only within one.
pub(crate) fn variant(setup: &Setup) -> String {
    let mut variant = setup.mode().id.to_owned();
    match setup.import {
        Some(_) => variant.push_str(CUSTOM),
        // Options at their default are still written, but a toggle that is off is not: a mode may gain one.
        None => setup
            .options()
            .filter(|(option, value)| option.kind != OptionKind::Toggle || *value != 0)
            .for_each(|(option, value)| {
                variant.push(' ');
                variant += &if option.kind == OptionKind::Toggle {
                    option.key.to_owned()
                } else {
                    option.spell(value)
                };
            }),
    }
    variant
}

impl Entry {
    /// With no date and no code, which takes time to write.
    pub(crate) fn of(record: &dyn AnyRecord) -> Entry {
        let (setup, summary) = (record.setup(), record.summary());
        let won = summary.status == Status::Won;
        Entry {
            game: setup.spec().id.to_owned(),
            variant: variant(setup),
            timed: setup.mode().ranking == Ranking::Time,
            won,
            score: summary.score.unwrap_or(0),
            moves: summary.moves,
            elapsed_ms: record.elapsed_ms(),
            stars: if won { summary.stars.unwrap_or(0).into() } else { 0 },
            assisted: record.is_assisted(),
            daily: None,
            at_unix_ms: 0,
            code: None,
        }
    }

    /// Higher is better. Against the clock, only a win counts.
    pub(crate) fn merit(&self) -> i64 {
        match (self.timed, self.won) {
            (true, true) => -i64::from(self.elapsed_ms),
            (true, false) => i64::MIN,
            (false, _) => self.score.into(),
        }
    }

    pub(crate) fn mode(&self) -> &str {
        self.variant.split(' ').next().unwrap_or_default()
    }

    pub(crate) fn is_custom(&self) -> bool {
        self.variant.ends_with(CUSTOM)
    }

    fn is_same_game(&self, other: &Entry) -> bool {
        (self.at_unix_ms, self.moves, self.score) == (other.at_unix_ms, other.moves, other.score)
            && self.game == other.game
    }

    fn from_json(json: &Json) -> Option<Entry> {
        let number = |key| json.get(key).as_u32();
        let string = |key| json.get(key).as_str().map(str::to_owned);
        Some(Entry {
            game: string("game")?,
            variant: string("variant")?,
            timed: json.get("timed").is_true(),
            won: json.get("won").is_true(),
            score: number("score")?,
            moves: number("moves")?,
            elapsed_ms: number("elapsed_ms")?,
            stars: number("stars")?.min(3),
            assisted: json.get("assisted").is_true(),
            daily: number("daily").map(Day),
            at_unix_ms: json.get("at").as_i64()?,
            code: string("code"),
        })
    }

    fn to_json(&self) -> Json {
        Json::object()
            .with("game", self.game.as_str())
            .with("variant", self.variant.as_str())
            .with("timed", self.timed)
            .with("won", self.won)
            .with("score", self.score)
            .with("moves", self.moves)
            .with("elapsed_ms", self.elapsed_ms)
            .with("stars", self.stars)
            .with("assisted", self.assisted)
            .with("daily", self.daily.map(|day| day.0))
            .with("at", self.at_unix_ms)
            .with("code", self.code.as_deref())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    /// Oldest first.
    entries: Vec<Entry>,
    /// For each game, how many were ever finished: the list forgets most of them.
    played: Json,
}

impl Records {
    /// The entries that can be read, and whether that is all of them.
    pub(super) fn from_json(json: &Json) -> (Records, bool) {
        let listed = json.get("entries").items();
        let entries: Vec<Entry> = listed.iter().filter_map(Entry::from_json).collect();
        let whole = entries.len() == listed.len();
        (Records { entries, played: json.get("played").clone() }, whole)
    }

    /// Whether play could have made it. Pruning costs the entries times the variants.
    pub(super) fn is_plausible(&self) -> bool {
        self.entries.len() <= MOST_ENTRIES && self.variants().len() <= MOST_VARIANTS
    }

    /// Each game and variant once, up to one more than the most.
    fn variants(&self) -> Vec<(&str, &str)> {
        let mut variants: Vec<(&str, &str)> = Vec::new();
        for entry in &self.entries {
            if variants.len() <= MOST_VARIANTS && !variants.contains(&(&entry.game, &entry.variant)) {
                variants.push((&entry.game, &entry.variant));
            }
        }
        variants
    }

    pub(super) fn to_json(&self) -> Json {
        Json::object()
            .with("played", self.played.clone())
            .with("entries", Json::list(self.entries.iter().map(Entry::to_json)))
    }

    pub(crate) fn add(&mut self, entry: Entry) {
        self.played.set(&entry.game, self.played(&entry.game).saturating_add(1));
        self.insert(entry);
        self.prune();
    }

    pub(super) fn merge(&mut self, other: &Records) {
        other.entries.iter().for_each(|entry| self.insert(entry.clone()));
        for game in fangcun_catalog::GAMES.iter().map(|game| game.id()) {
            let listed = self.of_game(game).count() as u32;
            self.played.set(game, self.played(game).max(other.played(game)).max(listed));
        }
        self.prune();
    }

    fn insert(&mut self, entry: Entry) {
        let at = self.entries.partition_point(|old| old.at_unix_ms <= entry.at_unix_ms);
        let mut simultaneous =
            self.entries[..at].iter().rev().take_while(|old| old.at_unix_ms == entry.at_unix_ms);
        if !simultaneous.any(|old| old.is_same_game(&entry)) {
            self.entries.insert(at, entry);
        }
    }

    /// Keeps recent games, and older ones that are a best, a level's progress, part of an average or a daily.
    fn prune(&mut self) {
        let (mut replayable, mut counted): (Vec<&Entry>, Vec<&Entry>) = (Vec::new(), Vec::new());
        for (game, variant) in self.variants() {
            replayable.extend(self.best(game, variant));
            counted.extend(
                [self.fewest_moves(game, variant), self.most_stars(game, variant)].into_iter().flatten(),
            );
            counted.extend(self.timed_wins(game, variant).take(5));
        }
        for game in fangcun_catalog::GAMES {
            let mut room = RECENT_CODE_BYTES;
            for entry in self.of_game(game.id()).take(RECENT_KEPT) {
                if room > 0 { &mut replayable } else { &mut counted }.push(entry);
                room = room.saturating_sub(entry.code.as_ref().map_or(0, String::len));
            }
        }
        let among = |list: &[&Entry], entry| list.iter().any(|&listed| std::ptr::eq(listed, entry));
        let kept = self.entries.iter().filter_map(|entry| {
            // A game that this version does not have is a newer one's to judge.
            if among(&replayable, entry) || fangcun_catalog::find(&entry.game).is_err() {
                Some(entry.clone())
            } else {
                (entry.daily.is_some() || among(&counted, entry))
                    .then(|| Entry { code: None, ..entry.clone() })
            }
        });
        self.entries = kept.collect();
    }

    pub(crate) fn played(&self, game: &str) -> u32 {
        self.played.get(game).as_u32().unwrap_or(0)
    }

    /// Newest first.
    pub(crate) fn of_game(&self, game: &str) -> impl Iterator<Item = &Entry> {
        self.entries.iter().rev().filter(move |entry| entry.game == game)
    }

    pub(crate) fn of_variant(&self, game: &str, variant: &str) -> impl Iterator<Item = &Entry> {
        self.of_game(game).filter(move |entry| entry.variant == variant)
    }

    fn timed_wins(&self, game: &str, variant: &str) -> impl Iterator<Item = &Entry> {
        self.of_variant(game, variant).filter(|entry| entry.timed && entry.won && !entry.assisted)
    }

    /// An assisted score is the best only while there is no other, and an assisted time never is.
    pub(crate) fn best(&self, game: &str, variant: &str) -> Option<&Entry> {
        let ranked = self
            .of_variant(game, variant)
            .filter(|entry| (!entry.timed || entry.won && !entry.assisted) && !entry.is_custom());
        ranked.max_by_key(|entry| (!entry.assisted, entry.merit()))
    }

    pub(crate) fn fewest_moves(&self, game: &str, variant: &str) -> Option<&Entry> {
        self.timed_wins(game, variant).min_by_key(|entry| entry.moves)
    }

    /// `None` until the level is won.
    pub(crate) fn most_stars(&self, game: &str, variant: &str) -> Option<&Entry> {
        self.of_variant(game, variant).filter(|entry| entry.won).max_by_key(|entry| entry.stars)
    }

    /// Over all of a game's levels, each at its best.
    pub(crate) fn total_stars(&self, game: &str) -> u32 {
        let levels =
            self.variants().into_iter().filter(|(own, variant)| *own == game && !variant.ends_with(CUSTOM));
        levels.filter_map(|(_, variant)| self.most_stars(game, variant)).map(|entry| entry.stars).sum()
    }

    /// As speedsolvers count it: the mean of the last five times without the best and the worst.
    pub(crate) fn average_of_five(&self, game: &str, variant: &str) -> Option<u32> {
        let times: Vec<u64> =
            self.timed_wins(game, variant).take(5).map(|entry| entry.elapsed_ms.into()).collect();
        let middle = times.iter().sum::<u64>()
            - times.iter().min()?
            - times.iter().max().filter(|_| times.len() == 5)?;
        Some((middle / 3) as u32)
    }

    pub(crate) fn has_daily(&self, game: &str, day: Day) -> bool {
        self.of_game(game).any(|entry| entry.daily == Some(day))
    }

    /// Days in a row with a finished daily of this game. Today's may still be to come.
    pub(crate) fn streak(&self, game: &str, today: Day) -> u32 {
        let last = today.0.saturating_sub(u32::from(!self.has_daily(game, today)));
        (0..=last).rev().take_while(|&day| self.has_daily(game, Day(day))).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(at_unix_ms: i64, elapsed_ms: u32) -> Entry {
        Entry {
            game: "slide".into(),
            variant: "numbers 4x4".into(),
            timed: true,
            won: true,
            score: 0,
            moves: 100,
            elapsed_ms,
            stars: 0,
            assisted: false,
            daily: None,
            at_unix_ms,
            code: Some("code".into()),
        }
    }

    fn of(entries: impl IntoIterator<Item = Entry>) -> Records {
        let mut records = Records::default();
        entries.into_iter().for_each(|entry| records.add(entry));
        records
    }

    #[test]
    fn an_old_best_outlives_the_recent_list() {
        let records = of((0..100).map(|at| win(at, 1000 + at as u32)));
        assert_eq!(records.best("slide", "numbers 4x4"), Some(&win(0, 1000)));
        assert_eq!((records.played("slide"), records.of_game("slide").count()), (100, RECENT_KEPT + 1));
    }

    #[test]
    fn an_assisted_game_never_beats_a_clean_one() {
        let records = of([win(1, 9000), Entry { assisted: true, ..win(2, 10) }]);
        assert_eq!(records.best("slide", "numbers 4x4"), Some(&win(1, 9000)));
    }

    #[test]
    fn the_average_drops_the_best_and_the_worst() {
        let times = [1, 90_000, 2000, 3000, 7000];
        let average = |count| {
            of((0..count).map(|at| win(at as i64, times[at]))).average_of_five("slide", "numbers 4x4")
        };
        assert_eq!((average(4), average(5)), (None, Some(4000)));
    }

    #[test]
    fn a_streak_waits_for_today_and_breaks_at_a_gap() {
        let records = of([7, 9, 10].map(|day| Entry { daily: Some(Day(day)), ..win(day.into(), 1) }));
        assert_eq!([10, 11, 12].map(|today| records.streak("slide", Day(today))), [2, 2, 0]);
    }

    #[test]
    fn merging_is_a_union() {
        let mut ours = of([win(1, 10), win(3, 30)]);
        ours.merge(&of([win(2, 20), win(3, 30)]));
        assert_eq!(ours.entries, [win(1, 10), win(2, 20), win(3, 30)]);
    }
}
