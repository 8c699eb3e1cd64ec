//! axe-core on every screen.

use anyhow::{Result, ensure};
use fangcun_e2e::screens::Screen;
use fangcun_e2e::{Pointer, json};

use crate::{Journey, read_from_root};

const VIOLATIONS: &str = "axe.run({ preload: false, rules: { 'target-size': { enabled: true } } }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.any[0]?.message ?? ''}`)))";

fn check_every_screen(page: &Journey, theme: &str, lang: &str) -> Result<()> {
    let axe = read_from_root("e2e/node_modules/axe-core/axe.min.js")?;
    // Without motion a screen is still at once, and without a reload axe-core is read only once.
    page.set_media(&[("prefers-color-scheme", theme), ("prefers-reduced-motion", "reduce")])?;
    page.go("/")?;
    page.run(&axe, json!([]))?;
    let mut report = String::new();
    for screen in Screen::all(&page.program)? {
        screen.show(page, &page.program, lang)?;
        page.finish()?;
        for violation in page.js(VIOLATIONS)?.as_array().into_iter().flatten() {
            report += &format!("\n{}: {violation}", screen.name);
        }
    }
    ensure!(report.is_empty(), report);
    Ok(())
}

#[test]
#[ignore = "takes most of a minute; `cargo xtask long` runs it"]
fn no_screen_has_a_violation_on_a_light_english_desktop_in_chromium() -> Result<()> {
    check_every_screen(&Journey::start()?, "light", "en")
}

#[test]
fn no_screen_has_a_violation_on_a_dark_chinese_phone_in_chromium() -> Result<()> {
    let mut page = Journey::start()?;
    page.set_screen(390, 844, 1, Pointer::Touch)?;
    check_every_screen(&page, "dark", "zh")
}
