//! The figures, tools and tip around the board.

use fangcun_core::{Text, text};
use fangcun_scene::{Command, Env, Hud, Stat, Tool};

use super::selection::{ONE_TAP, Selection, instruction};
use super::stage::Stage;
use super::{art, words};
use crate::rules::{EARNING_SIZE, Kind, Phase, Prop, Stars};

const TARGET_MET: Text = text("Target ✓", "目标 ✓");

pub(crate) const fn prop_tool(prop: Prop) -> Tool {
    Tool::new(Command::Own(prop as u8), words::prop_name(prop), art::icon(prop))
}

pub(super) fn build(game: &Stars, stage: &Stage, selection: &Selection, env: &Env) -> Hud {
    let score = game.score.saturating_sub(stage.points_to_come);
    let share = |part: u32, whole: u32| (part as f32 / whole.max(1) as f32).min(1.0);
    let mut hud = Hud { tools: tools(game, selection), tip: tip(game, selection, env), ..Hud::default() };
    hud.stats.extend(
        game.moves_left
            .map(|left| Stat::number(Stat::MOVES_LEFT, left).urgent(left <= 2 && game.kind == Kind::Moves)),
    );
    hud.stats.extend(game.time_left_ms.map(Stat::time_left));
    if game.kind != Kind::Puzzle {
        hud.stats.push(Stat::number(Stat::SCORE, score));
    }
    if let Some(target) = game.target {
        hud.stats.push(Stat::number(if score >= target { TARGET_MET } else { Stat::TARGET }, target));
        let start = game.kind.running_target(game.level - 1).unwrap_or(0);
        hud.progress = Some(share(score.saturating_sub(start), target - start));
    } else {
        hud.stats.push(Stat::number(words::LEFT, stage.board.count()));
    }
    if game.kind == Kind::Clear {
        let cells = u32::from(game.board.width()) * u32::from(game.board.height());
        hud.progress = Some(1.0 - share(stage.board.count(), cells));
        hud.next_star = game.star_scores().into_iter().find(|&needed| needed > game.score);
    }
    if game.kind.running_target(0).is_some() {
        hud.stats.push(Stat::number(Stat::LEVEL, game.level));
    }
    hud
}

fn tools(game: &Stars, selection: &Selection) -> Vec<Tool> {
    let hint = Tool { enabled: game.phase == Phase::Popping, ..Tool::HINT };
    let held = |prop: Prop| Tool {
        count: Some(game.pouch.count(prop).into()),
        pressed: (prop != Prop::Shuffle).then_some(selection.prop == Some(prop)),
        enabled: game.is_board_open(),
        ..prop_tool(prop)
    };
    match game.kind {
        Kind::Classic | Kind::Chain => Prop::ALL.into_iter().map(held).chain([Tool::UNDO, hint]).collect(),
        Kind::Clear | Kind::Moves => vec![Tool::UNDO, Tool::REDO, hint, Tool::SHOW_PROOF],
        Kind::Puzzle => vec![Tool::UNDO, hint, Tool::SHOW_PROOF],
        Kind::Timed => vec![hint],
        Kind::Daily => Vec::new(),
    }
}

fn tip(game: &Stars, selection: &Selection, env: &Env) -> Option<String> {
    let power = || game.board.stars().iter().find_map(|(_, star)| star.power);
    let takes_two_taps = env.touch && !env.preferences.is_on(&ONE_TAP);
    let tip = match (selection.note, selection.prop) {
        _ if !game.is_board_open() => return None,
        (Some(note), _) => note,
        _ if selection.swatches.is_some() => words::HOW_TO_COLOUR,
        (_, Some(prop)) => instruction(prop),
        _ if game.kind == Kind::Puzzle => {
            return Some(words::PUZZLE_TASK.fill(env.lang, &[&game.solution.taps.len()]));
        }
        _ if game.moves > 0 => return None,
        _ if env.first_game && !takes_two_taps => words::HOW_TO_POP_AT_ONCE,
        _ if env.first_game && selection.lit.is_empty() => words::HOW_TO_LIGHT,
        _ if env.first_game => words::HOW_TO_POP,
        _ if game.kind == Kind::Daily => words::DAILY_TASK,
        _ if game.level > 4 => return None,
        _ if game.kind == Kind::Clear => words::HOW_TO_CLEAR,
        _ if game.kind == Kind::Chain => words::HOW_TO_CHAIN,
        _ => words::power_lesson(power()?),
    };
    Some(tip.fill(env.lang, &[&EARNING_SIZE]))
}
