//! One line on a move. It speaks only of what is certain before anything new falls in.

use fangcun_core::{Cell, Phrase, Text, text};

use super::bot::foresee;
use crate::board::{Piece, Power};
use crate::game::Match3;
use crate::rules::{Action, Aim, Event, Journal, Objective, Pattern};

/// What a move does at once.
#[derive(Default)]
pub(super) struct Facts {
    wins: bool,
    is_pair: bool,
    /// The best special that it makes, as a place in [`MAKES`].
    makes: Option<usize>,
    /// The size of an emoji match that explodes, or 0.
    explodes: usize,
    /// Towards goals other than the score.
    progress: u32,
    /// Pieces that are on the board already fall into a further match.
    chains: bool,
    spends_special: bool,
    pub(super) cleared: usize,
}

/// In praise, and of the better move.
const MAKES: [[Text; 2]; 4] = [
    [
        text("A square of four makes a swallow", "四颗成方，合成燕子"),
        text("A square of four was there, for a swallow", "本可以四颗成方，合成燕子"),
    ],
    [
        text("Four in a line make a striped gem", "四连，合成条纹宝石"),
        text("Four in a line were there, for a striped gem", "本可以四连，合成条纹宝石"),
    ],
    [
        text("Two lines meet and make a bomb", "两线相连，合成炸弹"),
        text("An L or a T was there, for a bomb", "本可以连成 L 形或 T 形，合成炸弹"),
    ],
    [
        text("Five in a line make a rainbow", "五连，合成彩虹宝石"),
        text("Five in a line were there, for a rainbow", "本可以五连，合成彩虹宝石"),
    ],
];
const RAINBOW: usize = 3;

impl Facts {
    pub(super) fn of(game: &Match3, action: Action) -> Facts {
        let mut journal = Journal(Some(Vec::new()));
        foresee(&game.field, action, &mut journal);
        let events = journal.0.unwrap_or_default();
        let Some(Event::Step(step)) = events.first() else { return Facts::default() };
        let left = |goals: &[Objective]| {
            goals.iter().filter(|goal| goal.aim != Aim::Score).map(|goal| goal.left).sum::<u32>()
        };
        let rank = |(_, piece): (Cell, Piece)| match piece {
            Piece::Gem { power: Power::Swallow, .. } => 0,
            Piece::Gem { power: Power::Bomb, .. } => 2,
            Piece::Rainbow => RAINBOW,
            _ => 1,
        };
        let largest = step.matches.iter().map(|found| found.cells.count()).max().unwrap_or(0);
        let is_special = |cell| game.board()[cell].piece().is_some_and(Piece::is_special);
        Facts {
            wins: !step.goals.is_empty() && step.goals.iter().all(|goal| goal.left == 0),
            is_pair: matches!(action, Action::Swap(swap) if is_special(swap.from()) && is_special(swap.to())),
            makes: step.matches.iter().filter_map(|found| found.leaves).map(rank).max(),
            explodes: if step.blasts.iter().any(|blast| blast.pattern == Pattern::Diamond) {
                largest
            } else {
                0
            },
            progress: left(&game.goals()).saturating_sub(left(&step.goals)),
            chains: matches!(events.get(1), Some(Event::Step(next)) if !next.matches.is_empty()),
            spends_special: step.cleared.iter().any(|cleared| cleared.piece.is_special()),
            cleared: step.cleared.len(),
        }
    }
}

fn say(line: Text, first: usize, second: usize) -> Phrase {
    Phrase::new(&|lang| line.fill(lang, &[&first, &second]))
}

fn earns_move(game: &Match3) -> bool {
    game.duel().is_some_and(|duel| !duel.extra)
}

/// For a move that is the best, or as good as makes no odds.
pub(super) fn praise(game: &Match3, played: Action) -> Phrase {
    let it = Facts::of(game, played);
    let (line, number) = match it {
        Facts { wins: true, .. } => (text("This meets the last goal", "这一步达成了全部目标"), 0),
        Facts { is_pair: true, .. } => {
            (text("Two specials together clear {0}", "两颗特殊宝石联手，消掉 {0} 颗"), it.cleared)
        }
        Facts { makes: Some(special), .. } => (MAKES[special][0], 0),
        Facts { explodes: 1.., .. } if earns_move(game) => {
            (text("A match of {0}: a blast and an extra move", "{0} 连爆炸，还多走一步"), it.explodes)
        }
        Facts { explodes: 1.., .. } => (text("A match of {0} explodes", "{0} 连，引发爆炸"), it.explodes),
        Facts { progress: 2.., .. } => {
            (text("This takes {0} off the goals", "这一步让目标少了 {0} 个"), it.progress as usize)
        }
        Facts { chains: true, .. } => (text("What falls matches again", "落下来还能再消一次"), 0),
        Facts { spends_special: true, .. } => {
            (text("The special goes off and clears {0}", "特殊宝石引爆，消掉 {0} 颗"), it.cleared)
        }
        _ => (text("A quiet move, and nothing here is clearly better", "平稳的一步，没有明显更好的走法"), 0),
    };
    say(line, number, 0)
}

/// What `best` has that `played` lacks.
pub(super) fn regret(game: &Match3, played: Action, best: Action) -> Phrase {
    let (this, that) = (Facts::of(game, played), Facts::of(game, best));
    let (line, first, second) = if that.wins && !this.wins {
        (text("The better move wins on the spot", "换一步就能直接过关"), 0, 0)
    } else if that.is_pair && !this.is_pair {
        (text("Swapping the two specials clears {0}", "两颗特殊宝石互换，能消掉 {0} 颗"), that.cleared, 0)
    } else if that.makes == Some(RAINBOW) && this.makes < that.makes && is_one_over(played, best) {
        (text("One cell over makes five in a line", "挪一格就是五连"), 0, 0)
    } else if let Some(special) = that.makes.filter(|_| this.makes < that.makes) {
        (MAKES[special][1], 0, 0)
    } else if that.explodes > 0 && this.explodes == 0 {
        let line = if earns_move(game) {
            text("A match of {0} was there, with an extra move", "本可以 {0} 连，还能多走一步")
        } else {
            text("A match of {0} was there, and it explodes", "本可以 {0} 连，引发爆炸")
        };
        (line, that.explodes, 0)
    } else if that.progress > this.progress {
        let line = text(
            "The better move takes {0} off the goals, and this {1}",
            "更好的一步能让目标少 {0} 个，这一步是 {1} 个",
        );
        (line, that.progress as usize, this.progress as usize)
    } else if that.chains && !this.chains {
        (text("After the better move, what falls matches again", "换一步走，落下来还能再消一次"), 0, 0)
    } else if this.spends_special && !that.spends_special {
        (text("This spends a special that the better move keeps", "这一步用掉了特殊宝石，留着更有用"), 0, 0)
    } else if that.cleared > this.cleared {
        (
            text("The better move clears {0}, and this {1}", "更好的一步能消 {0} 个，这一步只有 {1} 个"),
            that.cleared,
            this.cleared,
        )
    } else if game.duel().is_some() {
        (
            text(
                "The better move leaves you more, or your rival less",
                "换一步走，自己后手更多，或对手机会更少",
            ),
            0,
            0,
        )
    } else {
        (text("The better move leaves more for the next ones", "换一步走，后面的机会更多"), 0, 0)
    };
    say(line, first, second)
}

/// Whether they are the same swap, a cell apart.
fn is_one_over(one: Action, other: Action) -> bool {
    let (Action::Swap(one), Action::Swap(other)) = (one, other) else { return false };
    let [a, b] = [one, other].map(|swap| (swap.from().min(swap.to()), swap.from().row == swap.to().row));
    a.1 == b.1 && a.0.column.abs_diff(b.0.column) + a.0.row.abs_diff(b.0.row) == 1
}
