//! The searches of each mode, against the real rules.

use fangcun_core::{AnySearch, Engine, FairDeal, Rng, Rules, Setup, Status};

use super::*;
use crate::rules::SPEC;

fn setup(mode: &str, level: u32, seed: u32) -> Setup {
    Setup::new(&SPEC, seed).with_mode(mode).unwrap().with_option("level", &level.to_string()).unwrap()
}

fn answer(game: &Stars, goal: Goal) -> Option<Vec<Cell>> {
    let mut search = game.search(goal)?;
    while search.step() != Progress::Done {}
    Some(search.best()?.steps.iter().filter_map(|step| step.action()?.cell()).collect())
}

/// By trying every line, with no table.
fn wins_within(game: &Stars, taps: u32) -> bool {
    game.phase == Phase::Won
        || (taps > 0
            && game.board.groups().iter().any(|group| wins_within(&game.after(&group[..1]), taps - 1)))
}

#[test]
fn a_puzzle_needs_all_its_taps_and_no_largest_group_starts_it() {
    for level in 1..=10 {
        let mut deal = FairDeal::new(Engine::new::<Stars>(&SPEC), setup("puzzle", level, 40));
        while deal.step() != Progress::Done {}
        let game = Stars::deal(deal.best().unwrap().record.setup()).unwrap();
        let (taps, groups) = (game.moves_left.unwrap(), game.board.groups());
        for goal in [Goal::Hint, Goal::Proof] {
            assert_eq!(game.after(&answer(&game, goal).unwrap()).phase, Phase::Won, "{level}");
        }
        let largest = groups.iter().max_by_key(|group| group.len()).unwrap();
        let tempted = game.after(&largest[..1]);
        assert_eq!(answer(&tempted, Goal::Proof), None, "{level}");
        assert!(level > 7 || !(wins_within(&tempted, taps) || wins_within(&game, taps - 1)), "{level}");
    }
}

#[test]
fn on_each_day_par_is_far_above_careless_play() {
    for weekday in 1..=7 {
        let game = Stars::deal(&setup("daily", weekday, weekday)).unwrap();
        let par = game.after(&answer(&game, Goal::Par).unwrap());
        let (mut careless, mut rng) = (game, Rng::new(weekday, 1));
        while let Some(group) = rng.pick(&careless.board.groups()) {
            careless = careless.after(&group[..1]);
        }
        assert_eq!((par.phase, careless.phase), (Phase::Won, Phase::Won));
        assert!(careless.score * 100 < par.score * 70, "{weekday}: {} of {}", careless.score, par.score);
    }
}

#[test]
fn programs_are_offered_each_group_and_then_the_next_board() {
    let mut game = Stars::deal(&Setup::new(&SPEC, 0).with_import("00112".into())).unwrap();
    assert_eq!(Json::list(game.legal_moves()).to_string(), r#"[{"tap":[0,0]},{"tap":[2,0]}]"#);
    for wrong in [r#"{"tap":[4,0]}"#, r#"{"tap":[256,0]}"#, r#"{"tap":[0]}"#, r#"{"next":true}"#, "7"] {
        assert_eq!(game.read_move(&Json::parse(wrong).unwrap()), None, "{wrong}");
    }
    for _ in 0..3 {
        let [Step::Act(action)] = game.read_move(&game.legal_moves()[0]).unwrap()[..] else { panic!() };
        game.apply(action, &mut fangcun_core::Discard).unwrap();
    }
    assert_eq!((game.moves, game.level), (2, 2));
}

#[test]
fn every_level_of_both_ladders_has_a_proven_deal() {
    for (mode, level) in
        ["clear", "moves"].into_iter().flat_map(|mode| (1..=30).map(move |level| (mode, level)))
    {
        let setup =
            Setup::new(&SPEC, 7).with_mode(mode).unwrap().with_option("level", &level.to_string()).unwrap();
        let mut deal = FairDeal::new(Engine::new::<Stars>(&SPEC), setup);
        while deal.step() != Progress::Done {}
        assert_eq!(
            deal.best().map(|proof| proof.record.summary().status),
            Some(Status::Won),
            "{mode} {level}"
        );
    }
}

#[test]
fn a_board_that_cannot_be_emptied_has_no_proof() {
    let setup = Setup::new(&SPEC, 0).with_mode("clear").unwrap().with_import("0010".into());
    let mut search = Stars::deal(&setup).unwrap().search(Goal::Proof).unwrap();
    while search.step() != Progress::Done {}
    assert_eq!(search.best(), None);
}

#[test]
fn the_bot_passes_levels_in_every_running_mode() {
    for mode in ["classic", "timed", "chain"] {
        let mut record =
            Engine::new::<Stars>(&SPEC).start(Setup::new(&SPEC, 1).with_mode(mode).unwrap()).unwrap();
        record.play_bot(120);
        assert!(record.summary().level >= Some(3), "{mode}");
    }
}
