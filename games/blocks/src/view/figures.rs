//! A game in figures, for the result and for the panel beside the well.

use fangcun_core::{Record, Status, Text, text};
use fangcun_scene::Stat;

use crate::Blocks;
use crate::feats::Feats;
use crate::modes::Variant;
use crate::rules::Player;

pub(super) const LEVEL: Text = text("Level", "等级");
pub(super) const LINES: Text = text("Lines", "行数");
pub(super) const ROWS_LEFT: Text = text("Rows left", "剩余行数");
pub(super) const PIECES: Text = text("Pieces", "块数");
pub(super) const SPEED: Text = text("Pieces/s", "块/秒");
pub(super) const SENT: Text = text("Sent", "攻击");
pub(super) const ROUNDS: Text = text("Rounds", "比分");
const LEVEL_REACHED: Text = text("Level reached", "到达等级");
const KEYS_A_PIECE: Text = text("Keys/piece", "键/块");
const CLEARS: Text = text("1/2/3/4 rows", "单/双/三/四消");
const SPINS: Text = text("T-spins", "T 旋");
const COMBO: Text = text("Best combo", "最高连击");
const ALL_CLEARS: Text = text("All clears", "全消");

pub(super) fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

pub(super) fn speed(player: &Player) -> String {
    hundredths((u64::from(player.pieces) * 100_000 / u64::from(player.elapsed_ms.max(1000))) as u32)
}

pub(super) fn rounds(rules: &Blocks) -> Option<Stat> {
    let [own, other] = rules.versus.as_ref()?.wins;
    Some(Stat::new(ROUNDS, format!("{own}:{other}")))
}

pub(super) fn summing_up(record: &Record<Blocks>) -> Vec<Stat> {
    let player = &record.state().player;
    let mut stats = Vec::from_iter(rounds(record.state()));
    match player.variant {
        Variant::Lesson(_) | Variant::Puzzle(_) => return stats,
        Variant::Marathon { .. } => stats.push(Stat::number(LEVEL_REACHED, player.level())),
        Variant::Versus => stats.push(Stat::number(SENT, player.attack)),
        _ => {}
    }
    let rows_left = match player.variant {
        Variant::Dig => Some(player.garbage_rows() as u32),
        variant => variant.line_goal().map(|goal| goal.saturating_sub(player.lines)),
    };
    stats.extend(
        rows_left.filter(|_| player.status == Status::Lost).map(|rows| Stat::number(ROWS_LEFT, rows)),
    );
    let Feats { clears: [one, two, three, four], spins, best_combo, all_clears, .. } = Feats::of(record);
    stats.extend([
        Stat::new(SPEED, speed(player)),
        Stat::new(KEYS_A_PIECE, hundredths(player.keys.pressed * 100 / player.pieces.max(1))),
        Stat::new(CLEARS, format!("{one}/{two}/{three}/{four}")),
    ]);
    let feats = [(SPINS, spins.iter().sum()), (COMBO, best_combo), (ALL_CLEARS, all_clears)];
    stats.extend(
        feats.into_iter().filter(|&(_, count)| count > 0).map(|(label, count)| Stat::number(label, count)),
    );
    stats
}
