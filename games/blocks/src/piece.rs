//! The seven pieces, their four states, and the shifts that a turn tries (SRS).

pub(crate) const WIDTH: usize = 10;
/// Rows in all; the upper half is out of sight.
pub(crate) const HEIGHT: usize = 40;
pub(crate) const VISIBLE_ROWS: usize = 20;

/// In fumen's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    L,
    O,
    Z,
    T,
    J,
    S,
}

impl Kind {
    pub const ALL: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];

    pub fn letter(self) -> char {
        char::from(b"ILOZTJS"[self as usize])
    }

    /// In either case.
    pub fn from_letter(letter: char) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) fn shape(self, state: u8) -> &'static Shape {
        &SHAPES[self as usize][usize::from(state & 3)]
    }

    /// How many states look different. State `n` has the cells of state `n % looks`.
    pub(crate) fn looks(self) -> u8 {
        match self {
            Kind::O => 1,
            Kind::I | Kind::S | Kind::Z => 2,
            Kind::T | Kind::J | Kind::L => 4,
        }
    }

    /// The moves of a piece's lower left corner that a turn tries, in order.
    pub(crate) fn kicks(self, from: u8, turn: Turn) -> impl Iterator<Item = (i8, i8)> {
        let to = turn.after(from);
        // A left turn tries the shifts of the right turn that undoes it, reversed.
        let (row, sign) = if turn == Turn::Left { (usize::from(to), -1) } else { (usize::from(from), 1) };
        let shifts: &[(i8, i8)] = match (self, turn) {
            (Kind::O, _) => &[(0, 0)],
            (_, Turn::Half) => &HALF_TURN_SHIFTS[row],
            (Kind::I, _) => &I_RIGHT_TURN_SHIFTS[row],
            _ => &RIGHT_TURN_SHIFTS[row],
        };
        let (old, new) = (self.shape(from).corner, self.shape(to).corner);
        shifts.iter().map(move |&(x, y)| (sign * x + new.0 - old.0, sign * y + new.1 - old.1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Right = 1,
    Half = 2,
    Left = 3,
}

impl Turn {
    pub(crate) fn after(self, state: u8) -> u8 {
        (state + self as u8) & 3
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    pub fn word(self) -> &'static str {
        ["none", "mini", "full"][self as usize]
    }
}

/// The index of the shift that makes any T-spin a full one.
pub(crate) const FIFTH_SHIFT: usize = 4;

// One row for each state that the turn starts from: 0, R, 2, L.
const RIGHT_TURN_SHIFTS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_RIGHT_TURN_SHIFTS: [[(i8, i8); 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const HALF_TURN_SHIFTS: [[(i8, i8); 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// One state of a piece, measured from the lower left corner of its cells.
///
/// So two states that look alike have the same cells, and a piece in the field has no negative coordinate.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) cells: [(i8, i8); 4],
    /// Where that corner lies in the rotation box.
    pub(crate) corner: (i8, i8),
    pub(crate) width: i8,
    pub(crate) height: i8,
}

static SHAPES: [[Shape; 4]; 7] = [
    states(4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
    states(3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
    states(2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    states(3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
    states(3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
    states(3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
    states(3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
];

/// Turns the cells of state 0 in a box of this side.
const fn states(side: i8, mut in_box: [(i8, i8); 4]) -> [Shape; 4] {
    let mut shapes = [Shape { cells: in_box, corner: (side, side), width: 0, height: 0 }; 4];
    let mut state = 0;
    while state < 4 {
        let shape = &mut shapes[state];
        let mut at = 0;
        while at < 4 {
            let ((x, y), (left, bottom)) = (in_box[at], shape.corner);
            shape.corner = (if x < left { x } else { left }, if y < bottom { y } else { bottom });
            at += 1;
        }
        while at > 0 {
            at -= 1;
            let (x, y) = (in_box[at].0 - shape.corner.0, in_box[at].1 - shape.corner.1);
            shape.cells[at] = (x, y);
            shape.width = if x < shape.width { shape.width } else { x + 1 };
            shape.height = if y < shape.height { shape.height } else { y + 1 };
            in_box[at] = (in_box[at].1, side - 1 - in_box[at].0);
        }
        state += 1;
    }
    shapes
}

/// A piece somewhere. `x` and `y` are the lower left corner of its cells; `y` counts up from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub(crate) kind: Kind,
    /// Right turns from the spawn state.
    pub(crate) state: u8,
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Piece {
    pub(crate) fn spawn(kind: Kind) -> Piece {
        Piece { kind, state: 0, x: if kind == Kind::O { 4 } else { 3 }, y: VISIBLE_ROWS as i8 }
    }

    pub fn cells(self) -> [(i8, i8); 4] {
        self.shape().cells.map(|(x, y)| (self.x + x, self.y + y))
    }

    pub(crate) fn shape(self) -> &'static Shape {
        self.kind.shape(self.state)
    }

    pub(crate) fn moved(self, right: i8, up: i8) -> Piece {
        Piece { x: self.x + right, y: self.y + up, ..self }
    }

    /// The same cells, in the first state that has them.
    pub(crate) fn canonical(self) -> Piece {
        Piece { state: self.state % self.kind.looks(), ..self }
    }
}
