//! What a stretch of the log did with the first player's piece.

use fangcun_core::{Rules, Step};

use crate::bot::choice::Choice;
use crate::movegen::Placement;
use crate::rules::{Action, Blocks, Event, Keys, LOCK_DELAY_MS, Player};

pub(super) struct Played {
    /// Where the choice was made: after any edits, and in the round in which the piece locked.
    pub(super) player: Player,
    /// The steps that lead there.
    pub(super) lead_in: Vec<Step<Action>>,
    pub(super) placement: Placement,
    /// The presses that shifted or turned the piece.
    keys: u32,
}

impl Played {
    /// `None` if the steps lock none of the first player's pieces.
    pub(super) fn watch(before: &Blocks, steps: &[Step<Action>]) -> Option<Played> {
        let (mut game, mut player) = (before.clone(), before.player.clone());
        let (mut done, mut lead_in, mut keys) = (Vec::new(), 0, Keys::default());
        let mut left: Vec<_> = steps.iter().rev().copied().collect();
        while let Some(mut step) = left.pop().filter(|_| game.clock_runs()) {
            let mut reports = Vec::new();
            match step {
                Step::Act(action) if game.apply(action, &mut reports).is_ok() => {
                    count_key(&mut keys, action, &game.player)
                }
                Step::Act(_) => continue,
                Step::Wait(ms) => {
                    // One wait may span the end of a round and a lock in the next.
                    let span = if game.versus.is_some() { ms.min(LOCK_DELAY_MS) } else { ms };
                    left.extend((span < ms).then_some(Step::Wait(ms - span)));
                    step = Step::Wait(game.wait(span, &mut reports));
                }
            }
            done.push(step);
            for report in reports {
                match report {
                    (0, Event::Locked(lock)) => {
                        done.truncate(lead_in);
                        let placement = Placement { piece: lock.piece, spin: lock.clear.spin };
                        return Some(Played { player, lead_in: done, placement, keys: keys.pressed });
                    }
                    (_, Event::Edited | Event::RoundBegun) => {
                        (player, lead_in, keys) = (game.player.clone(), done.len(), Keys::default());
                    }
                    _ => {}
                }
            }
        }
        None
    }

    /// The presses beyond those of the shortest route. A tuck or a spin has no agreed shortest, so it has none.
    pub(super) fn finesse_faults(&self, shortest: Option<&Choice>) -> u32 {
        let from_above = shortest.filter(|choice| !choice.commands.contains(&Action::SoftDropToFloor));
        from_above.map_or(0, |choice| {
            let fewest = choice.commands.iter().filter(|&&command| command != Action::Hold).count();
            self.keys.saturating_sub(fewest as u32)
        })
    }
}

/// Counts only the keys that steer, and only those of the piece that is played.
fn count_key(keys: &mut Keys, action: Action, after: &Player) {
    match action {
        Action::Hold => *keys = Keys::default(),
        Action::Left | Action::Right | Action::LeftToWall | Action::RightToWall | Action::Turn(_) => {
            let goes_on =
                after.falling().and_then(|falling| action.steer(after.field.stack(), falling.piece));
            keys.count(action, goes_on.is_none());
        }
        _ => {}
    }
}
