//! A result is a place, and a sheet is a step of the history.

use fangcun_app::Effect;

use crate::tab::{Disk, TINY, Tab};

/// Pops at random until none is left.
pub(crate) fn run_into_a_dead_end(tab: &mut Tab) {
    while tab.state("status") == "playing".into() {
        let (_, mut record) = fangcun_catalog::read_code(&tab.code()).unwrap();
        let (moves, mut rng) = (record.summary().moves, fangcun_core::Rng::new(1, 1));
        while record.summary().moves == moves {
            record.play_random(&mut rng);
        }
        tab.make_move(&record.trace().filter(|state| !state.get("tap").items().is_empty()).last().unwrap());
    }
    assert_eq!(tab.state("status"), "lost".into());
}

pub(crate) const DEAD_END: &str = "#/stars?mode=clear&level=20&seed=1";

#[test]
fn back_and_a_reload_return_to_a_result_which_is_recorded_once() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, TINY);
    tab.win();
    let result = (tab.code(), tab.words("result"));
    for button in ["replay", "watch"] {
        tab.click(button);
        assert!(tab.find("result").is_none());
        tab.back();
        assert_eq!((tab.code(), tab.words("result")), result);
    }
    tab.reload();
    assert_eq!((tab.code(), tab.words("result")), result);
    let endings = tab.effects.iter().filter(|effect| matches!(effect, Effect::Ended(_)));
    assert_eq!((endings.count(), disk.results()), (1, 1));
}

#[test]
fn a_dead_end_can_still_be_undone_after_show_me() {
    let mut tab = Tab::open(&Disk::default(), DEAD_END);
    run_into_a_dead_end(&mut tab);
    tab.click("show-me");
    tab.back();
    tab.click("undo");
    assert_eq!(tab.state("status"), "playing".into());
}

#[test]
fn back_closes_a_sheet_and_a_closed_sheet_costs_no_step() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.click("settings");
    tab.back();
    assert!(!tab.has_left() && tab.find("dialog").is_none());
    tab.click("play-slide");
    tab.slide();
    let before = tab.position();
    tab.click("pause");
    tab.click("help");
    tab.back();
    assert_eq!((tab.position(), tab.state("paused")), (before, false.into()));
    for _ in 0..3 {
        tab.click("pause");
        tab.click("resume");
    }
    tab.back();
    assert!(tab.find("play-slide").is_some());
    tab.back();
    assert!(tab.has_left());
}
