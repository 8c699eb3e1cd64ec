//! Old codes lead to the same states for good, natively and in every engine.

use anyhow::Result;
use fangcun_e2e::golden;

use crate::{Journey, read_from_root};

#[test]
fn every_mode_has_a_frozen_replay_with_the_same_hash_natively_and_in_each_browser() -> Result<()> {
    let (page, frozen) = (Journey::start()?, read_from_root(golden::FILE)?);
    assert!(
        golden::extend(&frozen, &page.program)? == frozen,
        "a mode has no replay; run `cargo xtask golden`"
    );
    page.go("/")?;
    for golden::Replay { game, mode, hash, code } in golden::read(&frozen) {
        assert_eq!(golden::hash(&page.program.verify(code)?), hash, "{game} {mode}, natively");
        page.open(&format!("/replay/{code}?at=end"))?;
        assert_eq!(golden::hash(&page.js("fangcun.state()")?), hash, "{game} {mode}, in the page");
    }
    page.finish()
}
