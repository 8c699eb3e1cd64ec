//! The figures, tools and tip around the board.

use fangcun_core::{Text, text};
use fangcun_scene::{Command, Env, Hud, Icon, Stat, Tool};

use super::{ONE_TAP, StarsView, selection, words};
use crate::board::Power;
use crate::rules::{EARNING_SIZE, Kind, Phase, Prop, Stars};

const TARGET_MET: Text = text("Target ✓", "目标 ✓");
const STARS_LEFT: Text = text("Stars left", "剩余");

pub(crate) const fn prop_tool(prop: Prop) -> Tool {
    let (label, icon) = match prop {
        Prop::Hammer => (text("Hammer", "锤子"), "M9 7l4-4 8 8-4 4zM13 11l-9 9"),
        Prop::Brush => (text("Brush", "刷子"), "M20 4l-9 7 2 2zM10 13c-5 0-3 5-6 7 5 1 9-2 8-5z"),
        Prop::Shuffle => (
            text("Shuffle", "重排"),
            "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
        ),
        Prop::Bomb => (
            text("Bomb", "炸弹"),
            "M4 14a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15 9l3-3M18 2v1M22 6h-1M21 3h.1M7.5 14q0-3 3-3",
        ),
    };
    Tool::new(Command::Own(prop as u8), label, Icon(icon))
}

impl StarsView {
    pub(super) fn build_hud(&self, game: &Stars, env: &Env) -> Hud {
        let score = game.score.saturating_sub(self.stage.points_to_come());
        let mut stats = vec![Stat::number(Stat::SCORE, score)];
        let share = |part: u32, whole: u32| (part as f32 / whole.max(1) as f32).min(1.0);
        let progress = if let Some(target) = game.target {
            stats.push(Stat::number(if score >= target { TARGET_MET } else { Stat::TARGET }, target));
            let start = game.kind.running_target(game.level - 1).unwrap_or(0);
            share(score.saturating_sub(start), target - start)
        } else {
            let board = &self.stage.board;
            stats.push(Stat::number(STARS_LEFT, board.count()));
            1.0 - share(board.count(), u32::from(board.width()) * u32::from(board.height()))
        };
        if let Some(left) = game.moves_left {
            stats.push(Stat::number(Stat::MOVES_LEFT, left).urgent(left <= 2));
        }
        stats.extend(game.time_left_ms.map(Stat::time_left));
        stats.push(Stat::number(Stat::LEVEL, game.level));
        let tip = self.tip(game, env).map(|tip| tip.fill(env.lang, &[&EARNING_SIZE]));
        Hud { stats, progress: Some(progress), tools: self.tools(game), tip, ..Hud::default() }
    }

    fn tools(&self, game: &Stars) -> Vec<Tool> {
        let enabled = game.phase == Phase::Popping;
        let hint = Tool { enabled, ..Tool::HINT };
        let held = |prop: Prop| Tool {
            count: Some(game.pouch.count(prop).into()).filter(|&count| count > 0),
            pressed: (prop != Prop::Shuffle).then_some(self.selection.prop == Some(prop)),
            enabled,
            ..prop_tool(prop)
        };
        match game.kind {
            Kind::Classic | Kind::Chain => {
                Prop::ALL.into_iter().map(held).chain([Tool::UNDO, hint]).collect()
            }
            Kind::Clear | Kind::Moves => vec![Tool::UNDO, Tool::REDO, hint, Tool::SHOW_PROOF],
            Kind::Timed => vec![hint],
        }
    }

    fn tip(&self, game: &Stars, env: &Env) -> Option<Text> {
        if game.phase != Phase::Popping {
            return None;
        }
        let has = |power| game.board.stars().iter().any(|(_, star)| star.power == Some(power));
        let takes_two_taps = env.touch && !env.preferences.is_on(&ONE_TAP);
        Some(match (self.selection.note, self.selection.prop) {
            (Some(note), _) => note,
            _ if self.selection.swatches.is_some() => words::HOW_TO_COLOUR,
            (_, Some(prop)) => selection::instruction(prop),
            _ if game.moves > 0 => return None,
            _ if env.first_game && !takes_two_taps => words::HOW_TO_POP_AT_ONCE,
            _ if env.first_game && self.selection.lit.is_empty() => words::HOW_TO_LIGHT,
            _ if env.first_game => words::HOW_TO_POP,
            _ if game.level > 4 => return None,
            _ if has(Power::Row) => words::HOW_TO_ROW,
            _ if has(Power::Burst) => words::HOW_TO_BURST,
            _ if game.kind == Kind::Clear => words::HOW_TO_CLEAR,
            _ if game.kind == Kind::Chain => words::HOW_TO_CHAIN,
            _ => return None,
        })
    }
}
