//! What the shell knows of the game: its words, controls and preferences.

use fangcun_core::{Direction, Engine, GameOption, InputError, Rules, Setup, text};
use fangcun_scene::{
    Color, Command, Control, Game, Icon, Importer, Preference, PreferenceKind, Seating, icons, scenes, tunes,
};

use crate::seals::SEALS;
use crate::spec::SIZE;
use crate::view::{FIRST_SWATCH, LOOK, NUMBERS, PEEK};
use crate::{SPEC, Slide, SlideView, notation, pictures};

pub(crate) const NUMBERS_ICON: Icon = Icon("M10 4L8 20M16 4l-2 16M5 9h15M4 15h15");

pub(crate) static PICTURE: Preference = Preference {
    key: "picture",
    label: text("Picture", "图片"),
    kind: PreferenceKind::Choice { names: &pictures::CHOICES, first_sprite: Some(FIRST_SWATCH) },
    default: 0,
};

static PHOTO: Preference = Preference {
    key: "photo",
    label: text("Your own photo", "用自己的照片"),
    kind: PreferenceKind::Photo,
    default: 0,
};

pub(crate) static OVERLAY: Preference = Preference {
    key: "numbers",
    label: text("Start with numbers on the picture", "开局就显示编号"),
    kind: PreferenceKind::Toggle,
    default: 0,
};

pub static GAME: Game = Game {
    engine: Engine::new::<Slide>(&SPEC),
    seating: Seating::new::<SlideView>(),
    tagline: text("Put the picture together", "移步换景，拼回原画"),
    accent: Color::hex(0x1fa392),
    emblem: icons::TILES,
    scene: |_, _| scenes::DESK,
    help: &[
        text("Tap or drag a tile to slide it into the gap.", "点按或拖动图块，把它滑进空位。"),
        text(
            "Tap farther along the gap's row or column to slide several.",
            "点空位同行或同列远处的图块，可以整排滑动。",
        ),
        text("The arrow keys move a tile that way.", "按方向键，图块就朝那个方向滑动。"),
        text(
            "Finish the top row first, and its last two tiles together.",
            "先拼好最上面一行，每行最后两块要一起归位。",
        ),
        text(
            "The clock starts at your first move. Each tile moved is a step.",
            "走第一步才开始计时，每移动一块算一步。",
        ),
    ],
    victory: text("Solved!", "游戏成功！"),
    moves: text("Steps", "步数"),
    rivals: &[],
    controls: &CONTROLS,
    preferences: &[&PICTURE, &PHOTO, &OVERLAY],
    importer: Some(Importer {
        title: text("Enter a board", "输入盘面"),
        help: text(
            "Rows on separate lines or split by /, with 0 for the gap.",
            "每行换行或用 / 隔开，空位写 0。",
        ),
        example: "8 6 7\n2 5 4\n3 0 1",
        read: import,
    }),
    daily_mode: "picture",
    poster: || Setup::new(&SPEC, 0).with_import("1 2 3/4 8 5/7 0 6".into()),
    poster_moves: 0,
    seals: &SEALS,
    tune: &tunes::RIVER,
    credit: None,
};

/// The setup keeps the board in its shortest form, and its size, so that the next deal is as large.
fn import(typed: &str, current: &Setup) -> Result<Setup, InputError> {
    let board = notation::read_board(typed)?;
    let size = SIZE.spell(GameOption::size(board.width(), board.height()));
    let has_size = current.option(SIZE.key).is_some();
    let setup = if has_size { current.clone() } else { Setup::new(&SPEC, current.seed) };
    let setup = setup.with_option(SIZE.key, &size)?.with_import(board.to_strict());
    Slide::deal(&setup).map(|_| setup)
}

#[rustfmt::skip]
static CONTROLS: [Control; 11] = {
    use Command::{Cursor, Own, Select};
    use Direction::{Down, Left, Right, Up};
    [
        Control::new("left", Cursor(Left), text("Slide left", "向左滑"), icons::LEFT, &["ArrowLeft", "KeyA"], &[14]),
        Control::new("right", Cursor(Right), text("Slide right", "向右滑"), icons::RIGHT, &["ArrowRight", "KeyD"], &[15]),
        Control::new("up", Cursor(Up), text("Slide up", "向上滑"), icons::UP, &["ArrowUp", "KeyW"], &[12]),
        Control::new("down", Cursor(Down), text("Slide down", "向下滑"), icons::DOWN, &["ArrowDown", "KeyS"], &[13]),
        Control::new("peek", Own(PEEK), text("Peek", "看原图"), icons::EYE, &["KeyV"], &[3]),
        Control::new("numbers", Own(NUMBERS), text("Numbers", "编号"), NUMBERS_ICON, &["KeyN"], &[2]),
        Control::new("look-left", Own(LOOK + Left as u8), text("Cursor left", "光标左移"), icons::LEFT, &["KeyJ"], &[]),
        Control::new("look-right", Own(LOOK + Right as u8), text("Cursor right", "光标右移"), icons::RIGHT, &["KeyL"], &[]),
        Control::new("look-up", Own(LOOK + Up as u8), text("Cursor up", "光标上移"), icons::UP, &["KeyI"], &[]),
        Control::new("look-down", Own(LOOK + Down as u8), text("Cursor down", "光标下移"), icons::DOWN, &["KeyK"], &[]),
        Control::new("select", Select, text("Slide at the cursor", "滑动光标处"), icons::CHECK, &["Space", "Enter"], &[0]),
    ]
};
