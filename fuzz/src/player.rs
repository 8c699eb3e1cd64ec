//! Bytes as a player: the first chooses a mode, and each three after it are one input.

use fangcun_app::{Key, Msg};
use fangcun_scene::{Phase, Pointer, point};

use crate::disk::Disk;
use crate::page::Page;
use crate::parsers::assert_replays;
use crate::samples;

const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape KeyA KeyC KeyH KeyI KeyJ KeyN KeyP KeyU \
    KeyV KeyY KeyZ Digit1 Digit2 Digit3 Digit4";
const MOST_INPUTS: usize = 400;

pub(crate) fn play(bytes: &[u8]) {
    let [mode, inputs @ ..] = bytes else { return };
    let (disk, deals) = (Disk::default(), samples::deals());
    let route = pick(&deals, *mode).map_or("", String::as_str);
    let mut page = Page::open(&disk, route);
    for &[kind, a, b] in inputs.as_chunks().0.iter().take(MOST_INPUTS) {
        page.ms += f64::from(kind / 16).powi(2);
        match kind % 16 {
            0 => point_at(
                &mut page,
                &[[Phase::Down, Phase::Drag, Phase::Up, Phase::Hover][usize::from(b % 4)]],
                a,
                b,
            ),
            1..4 => point_at(&mut page, &[Phase::Down, Phase::Up], a, b),
            4..8 => press(&mut page, a, &[true, false]),
            8 => press(&mut page, a, &[b % 2 == 0]),
            9..12 => click(&mut page, a, b),
            12 => page.send(Msg::Resized(0.3 + f32::from(a) / 100.0)),
            13 if a < 16 => page = Page { ms: page.ms, ..Page::open(&disk, route) },
            13 => page.send(if a < 64 { Msg::Away } else { Msg::Hidden(a < 96) }),
            _ => wait(&mut page, a / 8),
        }
        page.look();
    }
    if let Some((table, _)) = page.app.table() {
        assert_replays(table.record());
    }
}

fn pick<T>(all: &[T], choice: u8) -> Option<&T> {
    all.get(usize::from(choice).checked_rem(all.len())?)
}

/// Anywhere on the view, or a little outside it.
fn point_at(page: &mut Page, phases: &[Phase], across: u8, down: u8) {
    let Some((_, layout)) = page.app.table() else { return };
    let area = layout.extent.grown(0.5);
    let at = point(
        area.x + area.width * f32::from(across) / 255.0,
        area.y + area.height * f32::from(down) / 255.0,
    );
    for &phase in phases {
        page.send(Msg::Pointer(Pointer { phase, at, touch: across.is_multiple_of(2), time_ms: page.ms }));
    }
}

fn press(page: &mut Page, key: u8, downs: &[bool]) {
    let keys: Vec<_> = KEYS.split(' ').collect();
    for (&code, &down) in pick(&keys, key).into_iter().cycle().zip(downs) {
        page.send(Msg::Key(Key { code: code.into(), down, repeat: false, on_control: false }));
    }
}

/// Any control that is not disabled, even one under a dialog, where a late click can still land.
fn click(page: &mut Page, control: u8, value: u8) {
    let enabled = page.look().into_iter().filter(|node| node.attribute("disabled").is_none());
    let actions: Vec<_> = enabled.filter_map(|node| node.action).collect();
    if let Some(action) = pick(&actions, control) {
        page.send(Msg::Act(action.clone(), value.to_string()));
    }
}

fn wait(page: &mut Page, frames: u8) {
    for _ in 0..frames {
        page.ms += 90.0;
        page.send(Msg::Frame);
    }
}
