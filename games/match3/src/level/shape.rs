//! What can be wrong with a drawn board.

use fangcun_core::{Cell, Text, text};

use super::problem::Problem;
use super::symbols::{self, LAYERS};
use crate::board::{Board, Cells, Content, Cord, Gate, Koi, Piece, Tile};
use crate::rules::{Aim, Field, TRAPPED, below};

const UNDRAWABLE: Text = text("a level cannot hold what is at {0}", "关卡里不能放 {0} 处的东西");
const ICE_IN_HOLE: Text = text("there is ice under a hole at {0}", "{0} 的冰块下面没有格子");
const IN_HOLE: Text = text("only a fence can stand in a hole, as at {0}", "{0} 是空洞，只能放篱笆");
const UNUSED_COLOUR: Text =
    text("the colour at {0} is not among this level's colours", "{0} 的颜色不在本关的颜色之中");
const READY_MATCH: Text =
    text("the gems at {0} are drawn in a line or a square that matches", "{0} 的宝石一开局就能消除");
const NOTHING_HELD: Text =
    text("a chain or a knot needs a piece of its own to hold, at {0}", "{0} 的锁链或绳结要单独拴住一颗宝石");
const TRAPPED_PEARL: Text =
    text("the pearl at {0} cannot reach the bottom row", "{0} 的珍珠到不了最底下一行");
const PEARL_AT_EXIT: Text =
    text("the pearl at {0} is on the bottom row already", "{0} 的珍珠已经在最底下一行了");
const LONE_GATE: Text =
    text("the moon gate at {0} needs one way in and one way out", "{0} 的月洞门需要一个入口和一个出口");
const GATE_LOOP: Text = text("the moon gates at {0} form a loop", "{0} 的月洞门连成了死循环");
const BROKEN_STREAM: Text = text(
    "the stream breaks off at {0}: close its loop, or run it off the board",
    "溪流在 {0} 断了：请让它首尾相接，或流出棋盘",
);
const MERGED_STREAM: Text = text("two streams run into {0}", "两股溪流都流进了 {0}");
const DAMMED_STREAM: Text = text(
    "a fence, a teapot, a knot or Nian dams the stream at {0}",
    "{0} 的溪流被篱笆、茶壶、绳结或年兽挡住了",
);
const TANGLED_KNOT: Text = text(
    "the knot at {0} must run as one cord from a free end to a tied one",
    "{0} 的绳结要从绳头一路连到绳尾，不能断开、分叉或成环",
);
const BAD_KOI: Text =
    text("the koi at {0} must fill a rectangle of 1×2 to 3×3 cells", "{0} 的锦鲤要占满 1×2 到 3×3 的长方形");
const BARE_KOI: Text = text("the koi at {0} needs ice over it", "{0} 的锦鲤上面要有冰块");
const BAD_NIAN: Text = text("Nian must fill one square of 2×2 cells, at {0}", "{0} 的年兽要正好占 2×2 格");
const SEALED_ICE: Text = text(
    "the ice at {0} can never break: no gem can be cleared there",
    "{0} 的冰块永远敲不碎：那里没有宝石可消",
);

pub(super) fn problems(field: &Field) -> Vec<Problem> {
    let (board, layout): (&Board, _) = (&field.board, &*field.layout);
    let select = |wanted: &dyn Fn(Cell, &Tile) -> bool| -> Cells {
        board.cells().filter(|&cell| wanted(cell, &board[cell])).collect()
    };
    let mut found = Vec::new();
    let mut note = |key, cells, cause| found.extend(Problem::at(key, cells, cause));
    let holes = select(&|_, tile| tile.content == Content::Hole);
    let is_drawable = |tile: &Tile| {
        symbols::symbol(tile).is_some()
            && LAYERS.iter().all(|layer| layer.symbol(tile).is_some())
            && !tile.marked
    };
    note("", select(&|_, tile| !is_drawable(tile)), UNDRAWABLE);
    for layer in LAYERS.iter().filter(|layer| layer.key != "fences") {
        let cause = if layer.key == "under" { ICE_IN_HOLE } else { IN_HOLE };
        note(layer.key, holes & select(&|_, tile| (layer.get)(tile) > 0), cause);
    }
    let colour =
        |tile: &Tile| if let Content::Lantern(colour) = tile.content { Some(colour) } else { tile.colour() };
    note("", select(&|_, tile| colour(tile) >= Some(field.dealer.colours)), UNUSED_COLOUR);
    field.board.matches().iter().for_each(|ready| note("", ready.cells, READY_MATCH));
    let (chained, knotted) = (field.board.chained, field.board.knotted);
    note("", ((chained | knotted) - field.board.pieces) | (chained & knotted), NOTHING_HELD);

    let pearls = select(&|_, tile| tile.piece() == Some(Piece::Pearl));
    note("", pearls & select(&|cell, _| board.is_exit(cell)), PEARL_AT_EXIT);
    note("", pearls & select(&|cell, _| layout.to_exit[cell] == TRAPPED), TRAPPED_PEARL);

    let gates = select(&|_, tile| tile.gate.is_some());
    let is_paired = |gate| {
        let (Gate::In(pair) | Gate::Out(pair)) = gate;
        [Gate::In(pair), Gate::Out(pair)]
            .iter()
            .all(|&end| select(&|_, tile| tile.gate == Some(end)).count() == 1)
    };
    note("gates", select(&|_, tile| tile.gate.is_some_and(|gate| !is_paired(gate))), LONE_GATE);
    note("gates", layout.chutes.iter().fold(gates - holes, |looped, chute| looped - chute.cells), GATE_LOOP);

    let flow = |from: Cell| layout.streams.iter().find(|(cell, _)| *cell == from).map(|&(_, to)| to);
    let streaming = select(&|_, tile| tile.stream.is_some()) - holes;
    note(
        "streams",
        streaming & select(&|cell, _| flow(cell).is_none_or(|to| !streaming.contains(to))),
        BROKEN_STREAM,
    );
    let sources = |cell| layout.streams.iter().filter(|(_, to)| *to == cell).count();
    note("streams", streaming & select(&|cell, _| sources(cell) > 1), MERGED_STREAM);
    let is_dammed = |cell: Cell, tile: &Tile| {
        let ahead = tile.stream.and_then(|direction| board.neighbour(cell, direction));
        matches!(tile.content, Content::Teapot | Content::Nian)
            || tile.cord.is_some()
            || ahead.is_some_and(|ahead| !holes.contains(ahead) && board.is_fenced(cell, ahead))
    };
    note("streams", streaming & select(&is_dammed), DAMMED_STREAM);

    note("knots", tangles(board, knotted), TANGLED_KNOT);
    for &koi in &layout.koi {
        note("koi", if is_rectangle(koi, 2..=9) { Cells::default() } else { koi }, BAD_KOI);
        note("koi", koi - field.board.iced - holes, BARE_KOI);
    }
    let nian = select(&|_, tile| tile.content == Content::Nian);
    note("", if is_rectangle(nian, 4..=4) { Cells::default() } else { nian }, BAD_NIAN);

    let (wants_ice, wants_koi) = (field.tally.asks_for(Aim::Ice), field.tally.asks_for(Aim::Koi));
    let outlasts_piece =
        |tile: &Tile| tile.ice > u8::from(tile.piece().is_some_and(|piece| piece != Piece::Pearl));
    let needs_gems = select(&|_, tile| (wants_ice || wants_koi && tile.koi > 0) && outlasts_piece(tile));
    note("under", needs_gems - holes - supplied(field), SEALED_ICE);
    found
}

/// With sides of up to three cells.
fn is_rectangle(cells: Cells, area: std::ops::RangeInclusive<usize>) -> bool {
    Koi::around(&cells).is_some_and(|Koi { at, width, height }| {
        let is_inside = |cell: Cell| cell.column.wrapping_sub(at.column) < width;
        width.max(height) <= 3
            && area.contains(&cells.count())
            && cells.count() == usize::from(width * height)
            && cells.iter().all(is_inside)
    })
}

/// The cells that are on no cord of their own from a free end to a tied one.
fn tangles(board: &Board, knotted: Cells) -> Cells {
    let mut sound = Cells::default();
    for end in knotted.iter().filter(|&cell| board.is_free_end(cell)) {
        let (mut cord, mut next) = (Cells::default(), Some(end));
        while let Some(cell) = next.filter(|&cell| !(cord | sound).contains(cell)) {
            cord.insert(cell);
            if board[cell].cord == Some(Cord::Tied) {
                sound = sound | cord;
            }
            next = board.along_cord(cell);
        }
    }
    knotted - sound
}

/// The cells into which another piece can come, once every blocker is broken.
fn supplied(field: &Field) -> Cells {
    let (board, layout) = (&field.board, &*field.layout);
    let open = board.solid - board.odd_where(|content| content == Content::Teapot);
    let mut supplied: Cells =
        layout.chutes.iter().filter(|chute| chute.is_fed).map(|chute| chute.path[0]).collect();
    loop {
        let (before, sources) = (supplied, supplied & open | board.pieces);
        supplied = supplied | sources.iter().filter_map(|cell| below(board, cell)).collect();
        supplied = supplied
            | layout.streams.iter().filter(|(from, _)| sources.contains(*from)).map(|&(_, to)| to).collect();
        let is_sloped =
            |&to: &Cell| layout.slopes(board, to).iter().flatten().any(|&from| sources.contains(from));
        supplied = supplied | open.iter().filter(is_sloped).collect();
        if supplied == before {
            return supplied & open;
        }
    }
}
