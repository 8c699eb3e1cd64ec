//! The figures and tools that each mode shows around the board.

use fangcun_core::{Text, text};
use fangcun_scene::{Hud, Icon, Stat, Tool, clock};

use super::controls::Button;
use crate::modes::{DIG_ROWS, ULTRA_MS, Variant};
use crate::rules::{LINES_A_LEVEL, Player};

const LEVEL: Text = text("Level", "等级");
const LINES: Text = text("Lines", "行数");
const ROWS_LEFT: Text = text("Rows left", "剩余行数");

const EDIT: Tool =
    Tool::new(Button::Edit.command(), text("Edit", "编辑"), Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"));
const WIPE: Tool =
    Tool::new(Button::Wipe.command(), text("Wipe", "清空"), Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"));

pub(super) fn figures(rules: &Player) -> Hud {
    let score = Stat::number(Stat::SCORE, rules.score);
    let time = Stat::new(Stat::TIME, clock(rules.elapsed_ms));
    let race_time = Stat::new(Stat::TIME, format!("{}.{}", time.value, rules.elapsed_ms / 100 % 10));
    let goal = rules.variant.line_goal();
    let lines = match goal {
        Some(goal) => Stat::new(LINES, format!("{}/{goal}", rules.lines)),
        None => Stat::number(LINES, rules.lines),
    };
    let lines_done = goal.map(|goal| (rules.lines, goal));
    let (stats, progress) = match rules.variant {
        Variant::Marathon { .. } => (
            vec![score, Stat::number(LEVEL, rules.level()), lines, time],
            lines_done.or(Some((rules.lines % LINES_A_LEVEL, LINES_A_LEVEL))),
        ),
        Variant::Classic | Variant::Versus => (vec![score, lines, time], None),
        Variant::Sprint => (vec![race_time, lines], lines_done),
        Variant::Ultra => {
            let left = ULTRA_MS - rules.elapsed_ms;
            (vec![score, lines, Stat::time_left(left)], Some((left, ULTRA_MS)))
        }
        Variant::Dig => {
            let (left, all) = (rules.garbage_rows() as u32, DIG_ROWS as u32);
            (vec![race_time, Stat::number(ROWS_LEFT, left)], Some((all - left, all)))
        }
        _ => (vec![score, lines], None),
    };
    // In hundredths, so that the bar is not touched on every frame.
    let progress = progress.map(|(done, all)| (done.min(all) * 100 / all) as f32 / 100.0);
    Hud { stats, progress, ..Hud::default() }
}

/// A narrow screen has room for six, so there Export shows in the editor alone.
pub(super) fn practice_tools(is_editing: bool, is_wide: bool) -> Vec<Tool> {
    let edit = Tool { pressed: Some(is_editing), ..EDIT };
    let mut tools = vec![Tool::UNDO, Tool::REDO];
    tools.extend(if is_editing { [WIPE, Tool::EXPORT] } else { [Tool::HINT, Tool::DEMO] });
    tools.extend([edit, Tool::IMPORT]);
    tools.extend((is_wide && !is_editing).then_some(Tool::EXPORT));
    tools
}
