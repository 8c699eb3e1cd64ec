//! A random player with two devices, who taps, goes back, reloads, opens tabs, passes midnights and restores.
//! Five things must hold after each step.

use std::collections::BTreeMap;

use fangcun_app::{Effect, Node};
use fangcun_core::{Json, Rng};

use crate::tab::{Disk, HOUR_MS, Tab};

const ROUTES: [&str; 10] = [
    "#/",
    "#/games",
    "#/records",
    "#/slide?size=2x2",
    "#/slide?size=2x2&seed=1",
    "#/slide?mode=numbers&size=2x2",
    "#/slide?mode=numbers&size=3x2",
    "#/daily/slide",
    "#/emoji?mode=zen&size=6x6",
    "#/stars?mode=clear&seed=2",
];
/// The buttons by which a player chooses to put a game away.
const PUTS_AWAY: [&str; 5] = ["new-game", "new-board", "retry", "start", "put-away"];

struct Device {
    disk: Disk,
    tabs: [Tab; 2],
    /// How often a game has ended in one of its tabs, or was put away.
    endings: usize,
}

/// What a device holds, as far as the five things go.
struct Holdings {
    /// By id.
    saves: BTreeMap<String, Json>,
    photos: Vec<(String, String)>,
}

impl Holdings {
    fn of(disk: &Disk) -> Holdings {
        let saves =
            disk.under("fangcun:2:game:").into_iter().map(|(id, json)| (id, Json::parse(&json).unwrap()));
        Holdings { saves: saves.collect(), photos: disk.photos() }
    }

    fn standing(&self, id: &str) -> Option<&str> {
        self.saves.get(id)?.get("standing").as_str()
    }

    fn waiting(&self) -> impl Iterator<Item = &String> {
        self.saves.keys().filter(|id| self.standing(id) == Some("waiting"))
    }
}

impl Device {
    fn new() -> Device {
        let disk = Disk::default();
        Device { tabs: [Tab::open(&disk, "#/"), Tab::open(&disk, "#/")], disk, endings: 0 }
    }

    fn take_a_step(&mut self, rng: &mut Rng) {
        let before = Holdings::of(&self.disk);
        if rng.below(8) == 0 {
            self.tabs.swap(0, 1);
            if rng.below(4) > 0 {
                self.tabs[0].notice_storage();
            }
        }
        let tab = &mut self.tabs[0];
        let tapped = act(tab, rng);
        if tab.has_left() {
            *tab = Tab::open(&self.disk, "#/");
        }
        let ended = tab.effects.drain(..).filter(|effect| matches!(effect, Effect::Ended(_))).count();
        self.endings += ended + usize::from(PUTS_AWAY.contains(&tapped.as_str()));

        let after = Holdings::of(&self.disk);
        for id in before.waiting() {
            match after.standing(id) {
                Some("waiting") => {}
                Some("finished") => assert!(ended > 0, "a game was finished by {tapped}"),
                Some("put away") => {
                    assert!(PUTS_AWAY.contains(&tapped.as_str()), "a game was put away by {tapped}")
                }
                other => panic!("a game that waited is {other:?} after {tapped}"),
            }
        }
        assert!(
            tapped == "remove-photo" || before.photos.iter().all(|photo| after.photos.contains(photo)),
            "{tapped}"
        );
        if tab.words("result").contains("New best") {
            assert_eq!((tab.state("status"), tab.state("assisted")), ("won".into(), false.into()));
        }
        assert!(self.disk.under("fangcun:2:damaged").is_empty());
    }
}

/// Whether a game is on screen, and the other tab has not gone on with it.
fn is_as_stored(tab: &Tab) -> bool {
    let stored = tab.marked_game().and_then(|id| Holdings::of(&tab.disk).saves.remove(&id));
    let replayed = stored.and_then(|save| fangcun_catalog::read_code(save.get("code").as_str()?).ok());
    replayed.is_some_and(|(_, record)| {
        ["board", "moves"].iter().all(|key| *record.to_json().get(key) == tab.state(key))
    })
}

/// Returns the name of the button that was tapped, if one was.
fn act(tab: &mut Tab, rng: &mut Rng) -> String {
    let (position, has_sheet) = (tab.position(), tab.find("dialog").is_some());
    match rng.below(24) {
        0..8 => {
            let is_button = |node: &Node| {
                node.tag == "button" && node.action.is_some() && node.attribute("disabled").is_none()
            };
            let buttons: Vec<Node> = tab.nodes().into_iter().filter(is_button).collect();
            if let Some(button) = rng.pick(&buttons) {
                tab.act(button.action.clone().unwrap());
                return button.attribute("data-test").unwrap_or_default().to_owned();
            }
        }
        8..14 if !has_sheet && position.is_some() => {
            for _ in 0..=rng.below(12) {
                tab.press(rng.pick(&["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "Enter"]).unwrap());
                if tab.position().is_none_or(|[.., status, _]| status != "playing".into()) {
                    break;
                }
            }
            tab.wait(700.0);
        }
        14..18 => tab.go(rng.pick(&ROUTES).unwrap()),
        18..20 => {
            let is_own = is_as_stored(tab);
            tab.back();
            assert!(
                !has_sheet || !tab.has_left() && (!is_own || tab.position() == position),
                "Back left more than the sheet"
            );
        }
        20 if is_as_stored(tab) => {
            tab.reload();
            assert_eq!(tab.position(), position);
            assert_eq!(tab.find("result").is_some(), tab.state("status") != "playing".into());
        }
        21 if tab.app.takes_photo() => tab.bring_photo(&format!("data:image/jpeg;base64,{}", rng.below(3))),
        22 => tab.ms += 9.0 * HOUR_MS,
        _ => tab.reload(),
    }
    String::new()
}

#[test]
fn five_things_always_hold() {
    for seed in 0..6 {
        let (mut rng, mut devices) = (Rng::new(seed, 7), [Device::new(), Device::new()]);
        for _ in 0..12 {
            (0..30).for_each(|_| devices[0].take_a_step(&mut rng));
            devices.swap(0, 1);
            restore(&devices[1], &devices[0]);
        }
        let played =
            devices[0].disk.under("fangcun:2:ledger:played").pop().and_then(|(_, json)| Json::parse(&json));
        let counts =
            played.iter().flat_map(|json| json.get("rows").items()).filter_map(|row| row.items()[1].as_u32());
        assert!(counts.sum::<u32>() as usize <= devices[0].endings + devices[1].endings);
    }
}

/// Every game that waits on either device then waits on `to`, unless the other device has gone on with it.
fn restore(from: &Device, to: &Device) {
    let (backup, theirs, ours) = (from.disk.backup(), Holdings::of(&from.disk), Holdings::of(&to.disk));
    assert_eq!(to.disk.restore(&backup), "");
    let merged = Holdings::of(&to.disk);
    for (holder, other) in [(&theirs, &to.disk), (&ours, &from.disk)] {
        let outdated = other.under("fangcun:2:ledger:outdated").pop().unwrap_or_default().1;
        for revision in holder.waiting().map(|id| holder.saves[id].get("revision")) {
            let has_gone_on = outdated.contains(&format!("{:08x}", revision.as_u32().unwrap()));
            assert_ne!(merged.saves.values().any(|save| save.get("revision") == revision), has_gone_on);
        }
        assert!(holder.photos.iter().all(|photo| merged.photos.contains(photo)));
    }
    let once = to.disk.values.borrow().clone();
    to.disk.restore(&backup);
    assert!(*to.disk.values.borrow() == once, "a second restore changed something");
}
