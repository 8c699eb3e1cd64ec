//! The clock, the step count, the tools and the tip.

use fangcun_core::{Record, Rules, Text, text};
use fangcun_scene::{Command, Env, Hud, Stat, Tool, icons};

use super::{NUMBERS, PEEK, Pointing, SlideView};
use crate::Slide;
use crate::game::NUMBERS_ICON;

const STEPS: Text = text("Steps", "步数");
const TEACH: Text = text("Tap a tile beside the gap to slide it", "点一下空位旁的图块，把它滑过去");
const PLAN: Text = text("Steps left on this route: {0}", "照这样走，还剩 {0} 步");
const PEEK_TOOL: Tool = Tool::new(Command::Own(PEEK), text("Peek", "原图"), icons::EYE);
const NUMBERS_TOOL: Tool = Tool::new(Command::Own(NUMBERS), text("Labels", "编号"), NUMBERS_ICON);
const PICTURE_TOOL: Tool = Tool::new(Command::Preferences, text("Picture", "换图"), icons::PICTURE);

impl SlideView {
    pub(super) fn surroundings(&self, record: &Record<Slide>, env: &Env) -> Hud {
        let board = record.state().board();
        let seconds = record.elapsed_ms() / 1000;
        let clock = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        let placed = board.tiles().iter().zip(1..).filter(|&(&tile, k)| tile == k).count();

        let mut tools = vec![Tool::UNDO, Tool::REDO, Tool::HINT, Tool::SOLVE];
        if self.has_picture {
            tools.push(Tool { pressed: Some(self.peeking), ..PEEK_TOOL });
            tools.push(Tool { pressed: Some(self.shows_numbers(board, env)), ..NUMBERS_TOOL });
        }
        tools.iter_mut().for_each(|tool| tool.enabled = !board.is_solved());
        tools.push(if self.has_picture { PICTURE_TOOL } else { Tool::IMPORT });
        tools.extend((!self.has_picture).then_some(Tool::EXPORT));

        Hud {
            stats: vec![Stat::new(Stat::TIME, clock), Stat::number(STEPS, record.state().summary().moves)],
            progress: Some(placed as f32 / self.glides.len() as f32),
            tools,
            tip: self.cue.map(|Pointing { plan, .. }| match plan {
                Some(steps) => PLAN.fill(env.lang, &[&steps]),
                None => TEACH.get(env.lang).into(),
            }),
            ..Hud::default()
        }
    }
}
