//! The card on a board with no group: it offers the props in hand, then counts the leftover stars, and the bonus
//! shrinks with each.

use fangcun_scene::{Color, Drawing, Env, Label, Point, Rect, Shape, draw_number, ease, grouped, point};

use super::art::{Art, BUTTON, card_bounds};
use super::motion::count_ms;
use super::stage::{Stage, text_unit};
use super::words;
use crate::rules::{Event, Phase, Prop, Stars};
use crate::scoring::Scoring;

/// The place and size of each star on top of a passed level's card.
const CROWN: [(f32, f32, f32); 3] = [(-1.1, -2.1, 0.45), (1.1, -2.1, 0.45), (0.0, -2.3, 0.65)];
const PALE: Color = Color::hex(0xdfe6ff);
const FADE_MS: f32 = 160.0;
const GROW_MS: f32 = 400.0;

/// What can be pressed on the card that offers props.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Prop(Prop),
    Tally,
}

/// The card's middle, and the size of its unit.
fn place(game: &Stars) -> (Point, f32) {
    let unit = text_unit(&game.board);
    (point(f32::from(game.board.width()) / 2.0, f32::from(game.board.height()) - 6.6 * unit), unit)
}

fn offers(game: &Stars) -> Vec<(Prop, Rect)> {
    let props: Vec<_> =
        Prop::ALL.into_iter().filter(|&prop| game.pouch.can_rescue(prop, &game.board)).collect();
    let middle = (props.len() as f32 - 1.0) / 2.0;
    (0_u8..)
        .zip(props)
        .map(|(at, prop)| (prop, Rect::around(point(1.55 * (f32::from(at) - middle), 0.6), 1.4, 1.4)))
        .collect()
}

pub(super) fn choice_at(game: &Stars, at: Point) -> Option<Choice> {
    let (middle, unit) = place(game);
    let at = (at - middle) * (1.0 / unit);
    let prop = offers(game).into_iter().find(|(_, area)| area.contains(at));
    prop.map(|(prop, _)| Choice::Prop(prop)).or(BUTTON.grown(0.15).contains(at).then_some(Choice::Tally))
}

/// How many leftover stars have been counted, once the picture has come to the tally.
pub(super) fn counted(game: &Stars, stage: &Stage) -> Option<usize> {
    let left = stage.board.count() as usize;
    match stage.beat() {
        Some(beat) => matches!(beat.what, Event::Finished { .. })
            .then(|| (0..left).take_while(|&index| count_ms(index, left) <= beat.age_ms).count()),
        None => (!game.is_board_open() && !game.board.has_group()).then_some(left),
    }
}

pub(super) fn draw(game: &Stars, stage: &Stage, env: &Env, drawing: &mut Drawing) {
    let (counted, beat) = (counted(game, stage), stage.beat());
    let awaits = game.phase == Phase::AwaitingDeal && beat.is_none();
    let is_offer = beat.as_ref().map_or(game.phase == Phase::Stuck, |beat| *beat.what == Event::Stuck);
    if !awaits && !is_offer && (counted.is_none() || beat.is_none()) {
        return;
    }
    let (lang, age_ms) = (env.lang, beat.map_or(f32::MAX, |beat| beat.age_ms));
    let (has_passed, left) = (awaits && game.has_reached_target(), stage.board.count());
    let title = match left {
        _ if has_passed => words::LEVEL_PASSED,
        _ if is_offer => words::USE_A_PROP,
        0 => words::NONE_LEFT,
        _ => words::NO_GROUPS,
    };
    let line = |words: String, y: f32, size: f32, color: Color| {
        Label::new(words, point(0.0, y), size, color).within(6.2)
    };
    drawing.group(|drawing| {
        let (middle, unit) = place(game);
        let growth = if env.reduced_motion { 1.0 } else { ease::overshoot(0.4 + age_ms / GROW_MS) };
        drawing
            .translate(middle)
            .alpha(age_ms / FADE_MS)
            .scale(growth * unit)
            .sprite(Art::Card, card_bounds());
        for &(x, y, size) in if has_passed { &CROWN[..] } else { &[] } {
            let star = Shape::star(point(x, y), 5, size, 0.52 * size);
            drawing
                .stroke(star.clone(), Color::INK, 0.2)
                .stroke(star.clone(), Color::GOLD, 0.08)
                .fill(star, Color::GOLD);
        }
        drawing.text(line(title.fill(lang, &[&game.level]), -1.2, 0.66, Color::WHITE));
        if is_offer {
            let bonus = grouped(Scoring::PopStar.bonus(left));
            drawing.text(line(words::AS_IT_STANDS.fill(lang, &[&left, &bonus]), -0.48, 0.42, PALE));
            for (prop, area) in offers(game) {
                drawing.sprite(Art::Prop(prop as u8), area);
                let corner = area.center() + point(0.5, 0.45);
                draw_number(drawing, &game.pouch.count(prop).to_string(), corner, 0.42, Color::WHITE);
            }
        } else if let Some(counted) = counted {
            let bonus = format!("+{}", grouped(Scoring::PopStar.bonus(counted as u32)));
            drawing.text(line(words::STARS_LEFT.fill(lang, &[&counted]), -0.35, 0.44, PALE));
            draw_number(drawing, &bonus, point(0.0, 0.68), 0.95, Color::GOLD);
        }
        let onwards = match is_offer {
            true => words::TALLY,
            false if has_passed => fangcun_scene::words::NEXT_LEVEL,
            false if awaits => words::NEXT_BOARD,
            false => return,
        };
        let label = line(onwards.fill(lang, &[]), BUTTON.center().y - 0.04, 0.52, Color::WHITE);
        drawing.sprite(Art::Button, BUTTON).text(label.within(3.7).outlined(Color::INK));
    });
}
