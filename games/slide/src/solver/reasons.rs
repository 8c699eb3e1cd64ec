//! What the judge found of a move, and the line that says so.

use fangcun_core::{Phrase, Text, text};

use crate::board::Board;
use crate::rules::Push;
use crate::words;

const FINISHES: Text = text("And that finishes it.", "这一步正好完成。");
const WELL_SEEN: Text = text(
    "Well seen: {0} leaves its place, and yet no way is shorter.",
    "好眼力！先把 {0} 号请出来，正是最短的走法。",
);
const PLACES: Text = text(
    "{0} is in its place, on a shortest way. Steps to go: {1}.",
    "{0} 号归位，走的是最短路线，还剩 {1} 步。",
);
const NEARS: Text = text(
    "{0} gets nearer home, on a shortest way. Steps to go: {1}.",
    "{0} 号离家更近，走的是最短路线，还剩 {1} 步。",
);
const YIELDS: Text = text(
    "{0} steps aside, and that is on a shortest way. Steps to go: {1}.",
    "{0} 号先让一让，这是最短路线，还剩 {1} 步。",
);
const OVERSHOOTS: Text = text(
    "The right way, but too far: {1} steps lost. Stop at {2}.",
    "方向对了，可惜推过了头，多走 {1} 步。推到 {2} 号就好。",
);
const UPROOTS: Text = text(
    "This takes {0} out of its place: {1} steps lost. Slide {2} {3}.",
    "{0} 号本已归位，挪开要多走 {1} 步。应把 {2} 号向{3}滑。",
);
const STRAYS: Text = text(
    "This takes {0} farther from home: {1} steps lost. Slide {2} {3}.",
    "{0} 号离家更远了，多走 {1} 步。应把 {2} 号向{3}滑。",
);
const TOO_SOON: Text = text(
    "It is too soon to move {0}: {1} steps lost. Slide {2} {3} first.",
    "现在动 {0} 号还太早，多走 {1} 步。应先把 {2} 号向{3}滑。",
);
const SEEMS_GOOD: Text = text(
    "As far as I can see ahead, nothing gains more than moving {0}.",
    "往后看一段，没有比滑动 {0} 号更好的走法。",
);
const SEEMS_SLOW: Text =
    text("As far as I can see ahead, sliding {2} {3} gains more.", "往后看一段，把 {2} 号向{3}滑似乎更快。");

pub(super) struct Finding {
    pub(super) played: Push,
    pub(super) better: Push,
    /// Before the move.
    pub(super) left: usize,
    pub(super) wasted: usize,
    pub(super) exact: bool,
}

impl Finding {
    /// How far from home the tile beside the gap was, and then is.
    fn journey(&self, board: &Board) -> (usize, usize) {
        board.after(self.played.direction).map_or((0, 0), |(_, was, is)| (was, is))
    }

    /// Taking a tile out of its place is the last thing that a player thinks of.
    pub(super) fn is_fine(&self, board: &Board) -> bool {
        self.exact && self.wasted == 0 && self.journey(board).0 == 0
    }

    pub(super) fn reason(&self, board: &Board) -> Phrase {
        let to_go = self.left.saturating_sub(self.played.tiles.into());
        let words = match (self.exact, self.wasted, self.journey(board)) {
            (false, 0, _) => SEEMS_GOOD,
            (false, ..) => SEEMS_SLOW,
            (_, 0, _) if to_go == 0 => FINISHES,
            (_, 0, (0, _)) => WELL_SEEN,
            (_, 0, (_, 0)) => PLACES,
            (_, 0, (was, is)) if is < was => NEARS,
            (_, 0, _) => YIELDS,
            _ if self.better.direction == self.played.direction => OVERSHOOTS,
            (_, _, (0, _)) => UPROOTS,
            (_, _, (was, is)) if is > was => STRAYS,
            _ => TOO_SOON,
        };
        let tiles = [Push::one(self.played.direction), self.better].map(|push| push.farthest_tile(board));
        let steps = if self.wasted == 0 { to_go } else { self.wasted };
        Phrase::new(&|lang| {
            words.fill(lang, &[&tiles[0], &steps, &tiles[1], &words::way(self.better.direction, lang)])
        })
    }
}
