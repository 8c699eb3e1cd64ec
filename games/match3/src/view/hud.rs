//! The figures, goals, buttons and teaching line around the board.

use fangcun_core::{Rules, Status, Summary, Text, text};
use fangcun_scene::{Command, Env, Hud, Icon, Stat, Tool, grouped};

use super::Match3View;
use super::art::{self, Skin};
use crate::{Aim, Match3, Objective, Piece};

const TEACH_SWAP: Text =
    text("Swap two neighbours to line up three alike", "交换相邻的图案，三个连成一线就能消除");
const TEACH_KEYS: Text =
    text("Space picks a piece, then an arrow swaps it", "方向键移动，空格选中，再按方向键交换");
const SKIP: Text = text("Tap the board to skip", "点一下棋盘即可跳过");
const TEACH_DIAGONAL: Text = text("Diagonal lines of three count too", "斜着连成三个，也能消除");
const TEACH_BLAST: Text = text("Line up four or more to set off a blast", "连成四个或更多，就会爆炸");
const CHOOSE_SET: Tool = Tool::new(
    Command::Preferences,
    text("Emoji", "换表情"),
    Icon("M3 12a9 9 0 1018 0 9 9 0 10-18 0M8 14q4 4.5 8 0M9 9v1M15 9v1"),
);

pub(super) fn goal_name(aim: Aim) -> Text {
    match aim {
        Aim::Score => Stat::SCORE,
        Aim::Colour(colour) => Skin::gem_name(colour),
        Aim::Ice => text("ice", "冰块"),
        Aim::Crates => text("crates", "木箱"),
        Aim::Moss => text("moss", "苔藓"),
        _ => text("pearls", "珍珠"),
    }
}

fn goal(&Objective { aim, left, .. }: &Objective) -> Stat {
    let sprite = match aim {
        Aim::Score => art::MEDAL,
        Aim::Colour(colour) => art::of_piece(Piece::plain(colour)),
        Aim::Ice => art::ICE + 2,
        Aim::Crates => art::CRATE + 1,
        Aim::Moss => art::MOSS,
        _ => art::PEARL,
    };
    Stat { sprite: Some(sprite), done: left == 0, ..Stat::new(goal_name(aim), grouped(left)) }
}

impl Match3View {
    pub(super) fn build_hud(&self, rules: &Match3, env: &Env) -> Hud {
        let actual = rules.summary();
        let Summary { score, moves_left, level, target, .. } =
            if self.stage.is_busy() { self.stage.summary } else { actual };
        let (score, playing) = (score.unwrap_or(0), self.stage.summary.status == Status::Playing);
        let mut hud = Hud { goals: self.stage.goals.iter().map(goal).collect(), ..Hud::default() };

        hud.stats.extend(actual.time_left_ms.map(Stat::time_left));
        if let Some(left) = moves_left {
            let urgent = playing && left <= 5 && !self.stage.celebrating;
            hud.stats.push(Stat::number(Stat::MOVES_LEFT, left).urgent(urgent));
        }
        hud.stats.push(Stat::number(Stat::SCORE, score));
        if let Some([two, three]) = rules.star_scores() {
            let share = |points: u32| (points as f32 / three as f32).min(1.0);
            // Any win earns the first star, whatever its score.
            let one = if self.stage.summary.status == Status::Won { score.min(two / 2) } else { two / 2 };
            (hud.progress, hud.star_marks) = (Some(share(score)), vec![share(one), share(two), 1.0]);
        } else if let (Some(target), Some(level)) = (target, level) {
            let floor = rules.target_of(level - 1).unwrap_or(0);
            hud.progress = Some((score.saturating_sub(floor) as f32 / (target - floor) as f32).min(1.0));
            hud.stats.push(Stat::number(Stat::TARGET, target));
        } else if rules.allows_undo() {
            hud.stats.push(Stat::number(Stat::MOVES, actual.moves));
        }
        hud.stats.extend(level.map(|level| Stat::number(Stat::LEVEL, level)));

        hud.tools = self.tools(rules);
        hud.tip = self.tip(rules, env).map(str::to_owned);
        hud
    }

    fn tools(&self, rules: &Match3) -> Vec<Tool> {
        let (status, is_campaign) = (self.stage.summary.status, rules.star_scores().is_some());
        let mut tools = Vec::new();
        if rules.allows_undo() {
            tools.extend([Tool::UNDO, Tool::REDO]);
        }
        tools.push(match status {
            Status::Lost if is_campaign => Tool::SHOW_PROOF,
            _ => Tool { enabled: status == Status::Playing, ..Tool::HINT },
        });
        tools.extend(self.is_emoji.then_some(CHOOSE_SET));
        tools
    }

    fn tip<'a>(&self, rules: &'a Match3, env: &Env) -> Option<&'a str> {
        let moves = rules.summary().moves;
        if self.stage.celebrating && self.stage.is_busy() {
            return Some(SKIP.get(env.lang));
        }
        if moves == 0 && self.gesture.cursor.is_some() {
            return Some(TEACH_KEYS.get(env.lang));
        }
        let general = match moves {
            0..3 if self.has_diagonals => Some(TEACH_DIAGONAL),
            0 if self.is_first_game => Some(TEACH_SWAP),
            1..4 if self.is_first_game && self.is_emoji => Some(TEACH_BLAST),
            _ => None,
        };
        rules.lesson(env.lang).or(general.map(|line| line.get(env.lang))).or(rules.level_name(env.lang))
    }
}
