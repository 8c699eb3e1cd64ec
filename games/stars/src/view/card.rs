//! The card on a finished board: the leftover stars are counted, and the bonus shrinks with each.

use fangcun_scene::{Color, Drawing, Env, Label, Rect, Shape, ease, grouped, point, rect};

use super::stage::{Beat, Stage};
use super::words;
use crate::rules::{Event, Phase, Stars};
use crate::scoring::Scoring;

/// The place and size of each star on top of a passed level's card.
const CROWN: [(f32, f32, f32); 3] = [(-1.0, -1.95, 0.4), (1.0, -1.95, 0.4), (0.0, -2.1, 0.6)];

/// How many leftover stars have been counted, once the picture has come to the end of the board.
pub(super) fn counted(game: &Stars, stage: &Stage) -> Option<usize> {
    match &stage.beat {
        Some(Beat { event: Event::Finished { .. }, done, .. }) => Some(*done),
        None if game.phase != Phase::Popping && !game.board.has_group() => Some(game.board.count() as usize),
        _ => None,
    }
}

pub(super) fn draw(game: &Stars, stage: &Stage, frame: Rect, env: &Env, drawing: &mut Drawing) {
    let counted = counted(game, stage);
    let awaits = game.phase == Phase::AwaitingDeal && !stage.is_busy();
    if !awaits && (counted.is_none() || !stage.is_busy()) {
        return;
    }
    let (lang, age_ms) = (env.lang, stage.beat.as_ref().map_or(f32::MAX, |beat| beat.age_ms));
    let has_passed = awaits && game.has_reached_target();
    let title = match (has_passed, stage.board.count()) {
        (true, _) => words::LEVEL_PASSED,
        (false, 0) => words::NONE_LEFT,
        (false, _) => words::NO_GROUPS,
    };
    let line = |words: String, y: f32, size: f32, color: Color| {
        Label::new(words, point(0.0, y), size, color).within(6.2)
    };
    drawing.group(|drawing| {
        drawing.translate(point(frame.center().x, frame.y + 0.36 * frame.height)).alpha(age_ms / 160.0);
        let growth = if env.reduced_motion { 1.0 } else { ease::overshoot(0.4 + age_ms / 400.0) };
        drawing.scale(growth * frame.width.min(frame.height) / 10.3);
        let plate = Shape::Round(rect(-3.5, -2.0, 7.0, 3.9), 0.5);
        drawing.fill(plate.clone(), Color::INK.alpha(0.88)).stroke(plate, Color::GOLD.alpha(0.8), 0.05);
        for &(x, y, size) in if has_passed { &CROWN[..] } else { &[] } {
            let star = Shape::star(point(x, y), 5, size, 0.52 * size);
            drawing
                .stroke(star.clone(), Color::INK, 0.2)
                .stroke(star.clone(), Color::GOLD, 0.08)
                .fill(star, Color::GOLD);
        }
        drawing.text(line(title.fill(lang, &[&game.level]), -0.9, 0.7, Color::WHITE));
        if let Some(counted) = counted {
            let bonus = grouped(Scoring::PopStar.bonus(counted as u32));
            drawing.text(line(words::STARS_LEFT.fill(lang, &[&counted]), -0.05, 0.42, Color::hex(0xd9d0f0)));
            drawing.text(line(words::BONUS.fill(lang, &[&bonus]), 0.7, 0.62, Color::GOLD));
        }
        if awaits {
            let button = |drop: f32| Shape::Round(rect(-2.1, 1.35 + drop, 4.2, 1.1), 0.55);
            drawing.fill(button(0.09), Color::hex(0xb87a1c)).fill(button(0.0), Color::GOLD);
            let onwards = if has_passed { fangcun_scene::words::NEXT_LEVEL } else { words::NEXT_BOARD };
            drawing.text(line(onwards.fill(lang, &[]), 1.92, 0.52, Color::INK));
        }
    });
}
