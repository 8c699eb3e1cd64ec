//! The art inside screens, drawn by the games' own views: miniatures, single sprites and the score card.

use fangcun_core::text;
use fangcun_play::Session;
use fangcun_scene::{Align, AnyTable, Color, Drawing, Env, Label, Paint, Point, Rect, Shape, point, rect};

use crate::art::{Art, Scene};
use crate::parts::names::{figure, setup_name};
use crate::parts::widgets::{SEAL, VERMILION};
use crate::shell::Shell;
use crate::store::Entry;
use crate::{qr, share};

const INK: Color = Color::hex(0x0a0a1a);

/// `session` is the one on screen.
pub(crate) fn with_scene(
    art: Art,
    session: Option<&Session>,
    shell: &Shell,
    paint: &mut dyn FnMut(Scene),
) -> Option<()> {
    let mut drawing = Drawing::default();
    let own_table;
    let (extent, table): (Rect, Option<&dyn AnyTable>) = match art {
        Art::Poster(id) => {
            let game = fangcun_catalog::find(id).ok()?;
            let mut record = game.engine.start((game.poster)()).ok()?;
            record.play_bot(game.poster_moves);
            let mut table = game.seat(record, Env { first_game: false, ..shell.env(game) })?;
            let board = table.layout(1.0).board;
            own_table = table;
            own_table.draw(&mut drawing);
            // The square at the foot of the board, which is where a tall one's pieces lie.
            let side = board.width.min(board.height);
            (
                rect(board.center().x - side / 2.0, board.y + board.height - side, side, side),
                Some(&*own_table),
            )
        }
        Art::Sprite(id) => {
            let table = &*session?.seat.table;
            let sprite = table.sprite(id);
            drawing = sprite.drawing;
            (sprite.bounds, Some(table))
        }
        Art::Uncropped(_) => {
            let whole = rect(0.0, 0.0, 1.0, 1.0);
            drawing.photo(whole);
            (whole, None)
        }
        Art::ScoreCard => {
            let session = session?;
            let env = Env { first_game: false, dark: true, ..shell.env(session.game) };
            let mut table = session.game.seat(session.whole_record().rewound(usize::MAX), env)?;
            let extent = table.layout(1.0).extent;
            own_table = table;
            (draw_score_card(session, &*own_table, extent, shell, &mut drawing), Some(&*own_table))
        }
    };
    paint(Scene { drawing: &drawing, extent, table });
    Some(())
}

/// Laid out on 90 × 130, and then scaled to the view's units, which set the resolution of its sprites.
fn draw_score_card(
    session: &Session,
    table: &dyn AnyTable,
    extent: Rect,
    shell: &Shell,
    drawing: &mut Drawing,
) -> Rect {
    let (lang, game, record) = (shell.lang(), session.game, session.whole_record());
    let (card, window) = (rect(0.0, 0.0, 90.0, 130.0), rect(9.0, 20.0, 72.0, 57.0));
    let zoom = (window.width / extent.width).min(window.height / extent.height);
    let left = |words: &str, at, size, color| Label::new(words, at, size, color).aligned(Align::Left);
    let pale = Color::WHITE.alpha(0.72);

    drawing.scale(1.0 / zoom);
    let glow = [(0.0, game.accent.mix(INK, 0.55)), (1.0, INK)];
    drawing.fill(card, Paint::radial(point(45.0, 25.0), 110.0, &glow));
    drawing.group(|drawing| {
        drawing.translate(point(7.0, 6.0)).scale(11.0 / 64.0);
        drawing.fill(Shape::Round(rect(0.0, 0.0, 64.0, 64.0), 14.0), VERMILION);
        drawing.stroke(Shape::path(SEAL), Color::WHITE, 4.0);
    });
    drawing.text(left(game.spec().name.get(lang), point(21.0, 9.5), 5.2, Color::WHITE).within(62.0));
    drawing.text(left(&setup_name(record.setup(), lang), point(21.0, 15.0), 3.1, pale).within(62.0));
    drawing.group(|drawing| {
        drawing.translate(window.center()).scale(zoom).translate(Point::default() - extent.center());
        table.draw(drawing.clip(extent));
    });

    let entry = Entry::of(game, record);
    drawing.text(left(&figure(&entry), point(5.0, 96.0), 10.0, Color::GOLD).within(32.0));
    let dare = if !share::is_beatable(&entry) {
        text("Come and try this board", "来试试这一局")
    } else if entry.assisted {
        text("With assists. Beat it?", "有辅助，你能超过吗？")
    } else {
        text("Can you beat it?", "你能超过我吗？")
    };
    drawing.text(left(dare.get(lang), point(5.0, 106.0), 3.8, Color::WHITE).within(32.0));
    drawing.text(left("方寸 Fangcun", point(5.0, 121.0), 3.1, pale));
    qr::draw(drawing, rect(40.0, 80.0, 46.0, 46.0), session, shell);
    rect(0.0, 0.0, card.width / zoom, card.height / zoom)
}
