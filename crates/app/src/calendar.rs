//! The player's own calendar date, and the daily deal that it fixes.

use std::fmt;

use fangcun_core::{InputError, Setup, code};
use fangcun_scene::Game;

use crate::Now;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day(pub u32);

impl Day {
    /// The local date of a moment, in the time zone of `now`.
    pub(crate) fn of(unix_ms: i64, now: Now) -> Day {
        Day((unix_ms / 60_000 + i64::from(now.minutes_east_of_utc)).div_euclid(24 * 60).clamp(0, 1 << 24)
            as u32)
    }

    pub(crate) fn today(now: Now) -> Day {
        Day::of(now.unix_ms, now)
    }

    /// A hash of the date and the game, and so the same for everyone, for ever.
    pub(crate) fn deal(self, game: &Game) -> Result<Setup, InputError> {
        let seed = code::checksum(format!("{self} {}", game.id()).as_bytes());
        Setup::new(game.spec(), seed).with_mode(game.daily_mode)
    }
}

impl fmt::Display for Day {
    /// Howard Hinnant's civil-from-days, in which years start in March.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let days = u64::from(self.0) + 719_468;
        let (era, day_of_era) = (days / 146_097, days % 146_097);
        let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
        let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
        let months_since_march = (5 * day_of_year + 2) / 153;
        let day = day_of_year - (153 * months_since_march + 2) / 5 + 1;
        let month = (months_since_march + 2) % 12 + 1;
        write!(out, "{}-{month:02}-{day:02}", era * 400 + year_of_era + u64::from(month <= 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_date_is_the_players_own() {
        let leap_evening = 1_709_236_800_000;
        let date =
            |minutes_east_of_utc| Day::today(Now { ms: 0.0, unix_ms: leap_evening, minutes_east_of_utc });
        assert_eq!([date(0).to_string(), date(480).to_string()], ["2024-02-29", "2024-03-01"]);
        assert_eq!(Day(0).to_string(), "1970-01-01");
    }
}
