//! Why a tap was good or bad, in one line that can be checked on the board.

use fangcun_core::{Cell, Grade, Phrase, Text, Worth, text};
use fangcun_scene::grouped;

use super::finding::{Finding, worth_of};
use crate::board::Board;
use crate::colours::COLOURS;
use crate::rules::{Kind, Stars};

/// A group of this size is worth a remark.
const NOTABLE: usize = 5;

// Here {0} is a colour and {1} a number.
const STRANDS: Text = text("This leaves one {0} star with no partner", "这一步让{0}只剩孤零零的一颗");
const SPLITS: Text = text("This splits the {0}s", "这一步把{0}拆散了");
const TOO_SOON: Text =
    text("Too soon: {1} {0}s could have gone at once", "消早了，{0}本可以攒到 {1} 颗一起消");
const SPENDS: Text = text("No colour has more stars than {0}, so save it", "{0}最多，最好留到最后一起消");
const MISSES_JOIN: Text = text("The better move joins {1} {0}s", "换一步能让 {1} 颗{0}连在一起");
const MISSES_EMPTYING: Text = text("The better move can empty the board", "换一步就能全部消光");
const OTHER_FIRST: Text = text("Better to pop the {1} {0}s first", "先消那 {1} 颗{0}更好");
const EMPTIES: Text = text("Not a star left", "一颗不剩");
const BIG_POP: Text = text("{1} stars in one pop", "一口气消掉 {1} 颗");
const JOINS: Text = text("This joins {1} {0}s", "这一步让 {1} 颗{0}连在了一起");
const FORCED: Text = text("The only group left", "只剩这一组可消");
const ONLY_WAY: Text = text("No other move does as well", "只有这一步最好");
const PROVEN_BEST: Text = text("No move scores more", "没有比这更高分的走法");
const SEEMS_BEST: Text = text("As good as any move here", "没找到比这更好的走法");
const CLOSE: Text = text("About as good as the best move", "和最好的走法差不多");
const CAN_EMPTY: Text = text("The board can still be emptied", "这样走仍然可以消光");
const CAN_REACH: Text = text("The target is still in reach", "这样走仍然能达到目标");
const REACHES: Text = text("This reaches the target", "这一步达到了目标");
const WAS_LOST: Text = text("The board was already lost", "走到这里已经赢不了了");
const SEEMS_LOST: Text = text("No way to win was found from here", "到这里已经找不到赢法了");

const COSTS: Text = text("{0}: −{1}", "{0}：−{1}");
const LOSES: Text = text("{0}; now it cannot be won", "{0}，现在赢不了了");
const MAY_LOSE: Text = text("{0}; no win was found after this", "{0}，这样走没找到赢法");

/// The words, a colour and a number.
type Reason = (Text, u8, usize);

/// What a tap does to the board.
struct Pop {
    colour: u8,
    size: usize,
    after: Stars,
}

impl Pop {
    fn new(game: &Stars, tap: Cell) -> Pop {
        let colour = game.board.star(tap).map_or(0, |star| star.colour);
        Pop { colour, size: game.board.popped_by(tap).len(), after: game.after(&[tap]) }
    }
}

/// Each colour's largest group.
fn largest(board: &Board) -> [usize; Board::MOST_COLOURS as usize] {
    let mut sizes = [0; Board::MOST_COLOURS as usize];
    for group in board.groups() {
        let size = &mut sizes[board.star(group[0]).map_or(0, |star| star.colour.into())];
        *size = group.len().max(*size);
    }
    sizes
}

/// The colour whose largest group is notable on the one board, and furthest ahead of that on the other.
fn greatest_gain(one: &Board, other: &Board) -> Option<(u8, usize)> {
    let (sizes, others) = (largest(one), largest(other));
    let gains = (0..sizes.len()).filter(|&colour| sizes[colour] >= NOTABLE.max(others[colour] + 2));
    gains.max_by_key(|&colour| sizes[colour] - others[colour]).map(|colour| (colour as u8, sizes[colour]))
}

fn blame(game: &Stars, finding: &Finding, played: &Pop) -> Reason {
    let (board, better) = (&game.board, Pop::new(game, finding.best_line[0]));
    let (counts, left, own) =
        (board.colour_counts(), played.after.board.colour_counts(), usize::from(played.colour));
    let is_plain = !matches!(game.kind, Kind::Moves | Kind::Chain);
    if is_plain && left[own] == 1 && better.after.board.colour_counts()[own] != 1 {
        return (STRANDS, played.colour, 0);
    }
    let (mut later, mut saved) = (game.clone(), 0);
    for &tap in &finding.best_line {
        let pop = Pop::new(&later, tap);
        saved = saved.max(if pop.colour == played.colour { later.board.joined(tap).len() } else { 0 });
        later = pop.after;
    }
    let is_split = |&(colour, size): &(u8, usize)| {
        let at = usize::from(colour);
        left[at] == counts[at] && (better.colour == colour || largest(&better.after.board)[at] >= size)
    };
    let is_joined = |&(colour, size): &(u8, usize)| size > largest(board)[usize::from(colour)];
    if let Some((colour, _)) = greatest_gain(board, &played.after.board).filter(is_split) {
        (SPLITS, colour, 0)
    } else if better.colour != played.colour && saved >= NOTABLE.max(played.size + 2) {
        (TOO_SOON, played.colour, saved)
    } else if let Some((colour, size)) =
        greatest_gain(&better.after.board, &played.after.board).filter(is_joined)
    {
        (MISSES_JOIN, colour, size)
    } else if worth_of(game.kind) != Worth::Points {
        (OTHER_FIRST, better.colour, board.joined(finding.best_line[0]).len())
    } else if later.board.count() == 0 && game.after(&finding.played_line).board.count() > 0 {
        (MISSES_EMPTYING, 0, 0)
    } else if is_plain && better.colour != played.colour && counts.iter().all(|&count| count <= counts[own]) {
        (SPENDS, played.colour, 0)
    } else {
        (OTHER_FIRST, better.colour, board.joined(finding.best_line[0]).len())
    }
}

fn praise(game: &Stars, finding: &Finding, played: &Pop) -> Reason {
    let is_chance = worth_of(game.kind) == Worth::Chance;
    let words = match greatest_gain(&played.after.board, &game.board) {
        _ if is_chance && finding.value == 0 => [SEEMS_LOST, WAS_LOST][usize::from(finding.is_exact)],
        _ if played.after.board.count() == 0 => EMPTIES,
        _ if game.kind == Kind::Moves && played.after.has_reached_target() => REACHES,
        _ if played.size >= 2 * NOTABLE => BIG_POP,
        _ if game.board.groups().len() == 1 => FORCED,
        Some((colour, size)) => return (JOINS, colour, size),
        _ if finding.loss > 0 => CLOSE,
        _ if finding.is_only_way => ONLY_WAY,
        _ if game.kind == Kind::Moves => CAN_REACH,
        _ if is_chance => CAN_EMPTY,
        _ => [SEEMS_BEST, PROVEN_BEST][usize::from(finding.is_exact)],
    };
    (words, played.colour, played.size)
}

pub(super) fn explain(game: &Stars, finding: &Finding, grade: Grade) -> Phrase {
    let played = Pop::new(game, finding.played_line[0]);
    // A loss that is too unsure to grade is still worth a word if it is not small.
    let is_fault = grade > Grade::Good || finding.loss >= if finding.is_exact { 1 } else { 100 };
    let (words, colour, number) =
        if is_fault { blame(game, finding, &played) } else { praise(game, finding, &played) };
    Phrase::new(&|lang| {
        let reason = words.fill(lang, &[&COLOURS[usize::from(colour)].get(lang), &number]);
        let frame = match worth_of(game.kind) {
            _ if !is_fault => return reason,
            Worth::Chance => [MAY_LOSE, LOSES][usize::from(finding.is_exact)],
            _ => COSTS,
        };
        frame.fill(lang, &[&reason, &grouped(finding.loss)])
    })
}
