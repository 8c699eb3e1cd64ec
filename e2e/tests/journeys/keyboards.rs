//! Keyboards of other countries, the undo chord, and keys that change hands.

use anyhow::Result;
use fangcun_e2e::json;

use crate::Journey;
use crate::devices::practice;

/// A key as another layout reports it, with `ctrlKey`, `metaKey` or `shiftKey` if they are named.
fn strike(page: &Journey, code: &str, key: &str, held: &[&str]) -> Result<()> {
    let script = "const [code, key, held] = arguments;
        const fields = { code, key, bubbles: true, ...Object.fromEntries(held.map((name) => [name, true])) };
        for (const kind of ['keydown', 'keyup']) document.activeElement.dispatchEvent(new KeyboardEvent(kind, fields))";
    page.run(script, json!([code, key, held])).map(drop)
}

fn open_keys(page: &Journey) -> Result<()> {
    practice(page)?;
    ["pause", "settings", "keys"].into_iter().try_for_each(|name| page.tap(name))
}

fn see_cap(page: &Journey, control: &str, label: &str) -> Result<()> {
    page.wait(&format!("[...document.querySelectorAll('[data-test=key-{control}] kbd')].some((cap) => cap.textContent === '{label}')"))
}

#[test]
fn ctrl_z_and_cmd_z_undo_wherever_the_z_is() -> Result<()> {
    let page = Journey::start()?;
    page.play_first_move("slide")?;
    // German, French and Russian keyboards.
    for (code, key, chord) in [("KeyY", "z", "ctrlKey"), ("KeyW", "z", "metaKey"), ("KeyZ", "я", "ctrlKey")]
    {
        strike(&page, "KeyZ", "y", &[chord])?;
        assert_eq!(page.state()?["moves"], 1);
        strike(&page, code, key, &[chord])?;
        assert_eq!(page.state()?["moves"], 0);
        strike(&page, code, key, &[chord, "shiftKey"])?;
        assert_eq!(page.state()?["moves"], 1);
    }
    page.finish()
}

#[test]
fn keys_are_labelled_by_the_browsers_layout_map_in_chromium() -> Result<()> {
    let page = Journey::start()?;
    page.before_each_load(
        "(navigator.keyboard ?? {}).getLayoutMap = async () => new Map([['KeyZ', 'y'], ['KeyY', 'z']])",
    )?;
    open_keys(&page)?;
    see_cap(&page, "turn-left", "Y")?;
    page.finish()
}

#[test]
fn a_bound_key_keeps_the_label_that_it_typed_and_its_loser_is_named_in_chromium() -> Result<()> {
    let page = Journey::start()?;
    page.before_each_load("delete Navigator.prototype.keyboard")?;
    open_keys(&page)?;
    page.tap("key-soft-drop")?;
    strike(&page, "KeyZ", "w", &[])?;
    page.see_alert("W was taken from")?;
    open_keys(&page)?;
    see_cap(&page, "soft-drop", "W")?;
    page.finish()
}
