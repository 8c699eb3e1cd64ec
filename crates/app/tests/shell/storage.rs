//! Saves, records and backups, when all is well and when it is not.

use fangcun_app::{Action, FileKind, Msg, Storage};
use fangcun_core::{Json, Rng};

use crate::tab::{Disk, Tab};

const SAVE: &str = "fangcun:save:slide:numbers";
const NUMBERS: &str = "#/slide?mode=numbers";
const TINY: &str = "#/slide?size=2x2&seed=1";
/// Written by the first release, and never to be changed.
const FROZEN_BACKUP: &str = include_str!("../frozen/backup-1.json");
const FROZEN_STORAGE: &str = include_str!("../frozen/storage-1.json");

fn recent_games(disk: &Disk) -> usize {
    Tab::open(disk, "#/records").find("recent").map_or(0, |list| list.children.len())
}

fn restore(disk: &Disk, file: &[u8]) -> String {
    let mut tab = Tab::open(disk, "#/records");
    tab.send(Msg::File(FileKind::Backup, file.to_vec()));
    tab.words("alert")
}

fn assert_holds_the_frozen_data(disk: &Disk) {
    let tab = Tab::open(disk, NUMBERS);
    assert_eq!((tab.state("moves"), tab.app.lang().tag(), recent_games(disk)), (2.into(), "zh", 1));
    assert_eq!(tab.words("alert"), "");
}

#[test]
fn the_first_releases_backup_and_storage_open_whole() {
    let disk = Disk::default();
    assert_eq!(restore(&disk, FROZEN_BACKUP.as_bytes()), "");
    assert_holds_the_frozen_data(&disk);

    let mut disk = Disk::default();
    for (key, value) in Json::parse(FROZEN_STORAGE).unwrap().fields() {
        disk.set(key, &value.to_string());
    }
    assert_holds_the_frozen_data(&disk);
}

#[test]
fn a_restore_merges_and_may_be_repeated_in_any_encoding() {
    let (old, new) = (Disk::default(), Disk::default());
    let mut tab = Tab::open(&old, TINY);
    tab.win();
    tab.go("#/records");
    tab.click("back-up");
    let backup = tab.downloaded();
    Tab::open(&new, TINY).win();
    let from_notepad: Vec<u8> =
        format!("\u{feff}{backup}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [backup.as_bytes(), &from_notepad] {
        assert_eq!((restore(&new, file), recent_games(&new)), (String::new(), 2));
    }
}

#[test]
fn a_damaged_or_newer_backup_changes_nothing() {
    let disk = Disk::default();
    Tab::open(&disk, TINY).win();
    let before = disk.values.borrow().clone();
    for (file, cause) in [
        (FROZEN_BACKUP[..200].to_owned(), "damaged"),
        (FROZEN_BACKUP.replace("\"moves\":2", "\"moves\":3"), "damaged"),
        (FROZEN_BACKUP.replacen("\"version\":1", "\"version\":2", 1), "newer"),
        ("{}".to_owned(), "not a Fangcun backup"),
    ] {
        assert!(restore(&disk, file.as_bytes()).contains(cause), "{cause}");
        assert_eq!(*disk.values.borrow(), before);
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_costs_only_that_game() {
    for damaged in
        ["{\"vers", r#"{"version":1}"#, r#"{"version":1,"code":"slide1AAAAAAAAAA","moves":1,"at":1}"#]
    {
        let mut disk = Disk::default();
        Tab::open(&disk, TINY).win();
        disk.set(SAVE, damaged);
        let tab = Tab::open(&disk, NUMBERS);
        assert!(tab.words("alert").contains("set aside"));
        assert_eq!(disk.get("fangcun:damaged:save:slide:numbers").as_deref(), Some(damaged));
        assert_eq!((tab.state("moves"), recent_games(&disk)), (0.into(), 1));
    }
}

#[test]
fn what_a_newer_version_stored_is_never_overwritten() {
    let mut disk = Disk::default();
    let keys = [SAVE, "fangcun:records", "fangcun:settings"];
    for key in keys {
        disk.set(key, r#"{"version":2}"#);
    }
    let mut tab = Tab::open(&disk, NUMBERS);
    assert!(tab.words("alert").contains("newer version"));
    tab.slide();
    tab.go(TINY);
    tab.win();
    assert!(keys.iter().all(|key| disk.get(key).as_deref() == Some(r#"{"version":2}"#)));
}

#[test]
fn full_storage_is_told_once_and_the_visit_goes_on() {
    let mut tab = Tab::open(&Disk { full: true, ..Disk::default() }, NUMBERS);
    assert!(tab.words("alert").contains("will not let the page save"));
    tab.wait(10_000.0);
    tab.slide();
    let board = tab.state("board");
    tab.go("#/");
    tab.go("#/slide");
    assert_eq!((tab.state("board"), tab.words("alert")), (board, String::new()));
}

#[test]
fn two_tabs_keep_each_others_records() {
    let disk = Disk::default();
    let (mut first, mut second) = (Tab::open(&disk, TINY), Tab::open(&disk, "#/slide?size=2x2&seed=2"));
    first.win();
    second.win();
    assert_eq!(recent_games(&disk), 2);
}

#[test]
fn a_tab_whose_save_was_replaced_pauses_and_then_takes_up_the_other_tabs_game() {
    let disk = Disk::default();
    let (mut first, mut second) = (Tab::open(&disk, NUMBERS), Tab::open(&disk, NUMBERS));
    second.slide();
    first.send(Msg::Stored(SAVE.into()));
    assert!(first.find("superseded").is_some());
    first.click("resume");
    assert_eq!((first.state("board"), first.state("moves")), (second.state("board"), second.state("moves")));
}

#[test]
fn mangled_storage_never_stops_the_page() {
    let (frozen, mut rng) = (Json::parse(FROZEN_STORAGE).unwrap(), Rng::new(1, 1));
    for _ in 0..300 {
        let mut disk = Disk::default();
        for (key, value) in frozen.fields() {
            let mut mangled = value.to_string();
            let at = rng.below(mangled.len() as u32) as usize;
            mangled.replace_range(
                at..=at,
                rng.pick(&["", "9", "-", "4294967295", "9223372036854775807", "\"", "[]"]).unwrap(),
            );
            disk.set(key, &mangled);
        }
        let mut tab = Tab::open(&disk, "#/records");
        assert!(tab.find("back-up").is_some());
        tab.go("#/");
        tab.click("play-slide");
        assert_eq!(tab.state("game"), "slide".into());
    }
}

#[test]
fn a_finished_game_never_overwrites_another_tabs_game() {
    let (disk, route) = (Disk::default(), "#/slide?mode=numbers&size=2x2");
    let mut first = Tab::open(&disk, route);
    first.win();
    let mut second = Tab::open(&disk, NUMBERS);
    second.slide();
    first.click("home");
    assert_eq!(Tab::open(&disk, NUMBERS).state("board"), second.state("board"));
}

#[test]
fn one_damaged_result_costs_only_itself() {
    let mut disk = Disk::default();
    (0..2).for_each(|_| Tab::open(&disk, TINY).win());
    let records = disk.get("fangcun:records").unwrap();
    disk.set("fangcun:records", &records.replacen("variant", "?", 1));
    assert_eq!(recent_games(&disk), 1);
}

#[test]
fn a_backup_travels_as_text_too() {
    let mut old = Tab::open(&Disk::default(), TINY);
    old.win();
    old.go("#/records");
    old.click("backup-text");
    let disk = Disk::default();
    let mut new = Tab::open(&disk, "#/");
    new.type_in(old.find("copyable").unwrap().attribute("value").unwrap());
    new.send(Msg::Act(Action::Submit, String::new()));
    assert_eq!(recent_games(&disk), 1);
}
