//! The lacquered tray that the pieces stand on, cut to the board's outline.

use std::fmt::Write;

use fangcun_scene::{Color, Env, Paint, Point, Rect, Shape, Sprite, point};

use crate::{Board, Content};

/// How far the frame reaches beyond the cells.
pub(in crate::view) const RIM: f32 = 0.17;

/// One for each ten levels of the campaign, then the emoji game's. All are dark in both themes, so that the
/// pieces keep their contrast.
const LACQUERS: [u32; 7] = [0x2b2a66, 0x17405c, 0x45265c, 0x1c4547, 0x532640, 0x22305e, 0x1d4a63];

pub(super) fn sprite(board: &Board, lacquer: u8, has_exits: bool, env: &Env) -> Sprite {
    let cells = Rect::of_board(board.width(), board.height());
    let lacquer = Color::hex(LACQUERS[usize::from(lacquer) % LACQUERS.len()]);
    let lacquer = lacquer.darker(if env.high_contrast { 0.8 } else { 0.22 * f32::from(env.dark) });
    let solid = || board.cells().filter(|&cell| board[cell].content != Content::Hole);
    let mut outline = String::new();
    for cell in solid() {
        let _ = write!(outline, "M{} {}h1v1h-1z", cell.column, cell.row);
    }
    let outline = Shape::Path(outline.into());
    let corner = point(cells.width, cells.height);
    let metal = [0xfff0c2, 0xd9a85a, 0xf7dc9b, 0xb9803a].map(Color::hex);
    let gilt = [(0.0, metal[0]), (0.35, metal[1]), (0.6, metal[2]), (1.0, metal[3])];

    Sprite::new(cells.grown(0.5), |drawing| {
        drawing.group(|drawing| {
            drawing.shadow(Color::hex(0x140a28).alpha(0.4), 0.2, point(0.0, 0.08));
            drawing.stroke(outline.clone(), metal[3].darker(0.35), 2.0 * RIM);
        });
        drawing.stroke(outline.clone(), Paint::linear(Point::default(), corner, &gilt), 2.0 * RIM - 0.04);
        drawing.stroke(outline.clone(), lacquer.darker(0.5), 0.15).fill(outline, lacquer.darker(0.5));
        for cell in solid() {
            let depth = 0.2 * f32::from(cell.row) / cells.height;
            let tone = lacquer.lighter(0.06 * f32::from((cell.column + cell.row) % 2)).darker(depth);
            let (well, top) = (Rect::of_cell(cell).grown(-0.015), f32::from(cell.row));
            let sunken = [(0.0, tone.darker(0.2)), (0.2, tone), (1.0, tone.lighter(0.03))];
            drawing.fill(
                Shape::Round(well, 0.11),
                Paint::linear(point(0.0, top), point(0.0, top + 1.0), &sunken),
            );
        }
        for cell in solid().filter(|&cell| has_exits && board.is_exit(cell)) {
            let at = Point::middle_of(cell) + point(0.0, 0.6);
            let arrow =
                Shape::Line(vec![at + point(-0.09, -0.04), at + point(0.0, 0.05), at + point(0.09, -0.04)]);
            let badge = Shape::Circle(at, 0.17);
            drawing.fill(badge.clone(), Color::hex(0xb83c7c)).stroke(badge, metal[0], 0.03);
            drawing.stroke(arrow, Color::WHITE, 0.055);
        }
    })
}
