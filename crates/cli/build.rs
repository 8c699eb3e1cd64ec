//! Builds the page that the program serves and exports, and paints the site's icons.
//!
//! `FANGCUN_PAGE` names a page that is already built. `FANGCUN_SKIP_PAGE` leaves the page out, which is
//! enough for lints and for every command but `serve` and `export`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use fangcun_bundle::{Quality, Toolchain};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    root.pop();
    root.pop();

    let page = if setting("FANGCUN_SKIP_PAGE").is_some() {
        String::new()
    } else if let Some(path) = setting("FANGCUN_PAGE").map(|path| root.join(path)) {
        watch(&path);
        fs::read_to_string(&path).with_context(|| format!("cannot read FANGCUN_PAGE, {}", path.display()))?
    } else {
        fangcun_bundle::sources(&root)?.iter().for_each(|path| watch(path));
        let quality = if env::var("PROFILE")? == "release" { Quality::Full } else { Quality::Quick };
        let toolchain = Toolchain::find(|news| println!("cargo::warning={news}"))?;
        fangcun_bundle::build(&root, &out.join("wasm"), &toolchain, quality)?.html
    };
    fs::write(out.join("fangcun.html"), page)?;
    paint_icons(&root.join("crates/web/page/logo.svg"), &out)
}

fn paint_icons(logo: &Path, out: &Path) -> Result<()> {
    watch(logo);
    let logo = Tree::from_data(&fs::read(logo)?, &Default::default())?;
    let paint = |icon: &mut Pixmap, zoom: f32| {
        let side = icon.width() as f32;
        let (scale, margin) = (side * zoom / logo.size().width(), side * (1.0 - zoom) / 2.0);
        let place = Transform::from_scale(scale, scale).post_translate(margin, margin);
        resvg::render(&logo, place, &mut icon.as_mut());
    };
    let blank = |side| Pixmap::new(side, side).context("an icon has no size");
    let (mut small, mut large, mut maskable) = (blank(192)?, blank(512)?, blank(512)?);
    paint(&mut small, 1.0);
    paint(&mut large, 1.0);
    // For systems that cut their own outline: the colour of the logo's rim to the edges, and the logo well inside.
    let rim = large.pixel(256, 8).context("the icon has no rim")?.demultiply();
    maskable.fill(resvg::tiny_skia::Color::from_rgba8(rim.red(), rim.green(), rim.blue(), 255));
    paint(&mut maskable, 0.75);
    for (name, icon) in [("icon-192.png", small), ("icon-512.png", large), ("icon-maskable.png", maskable)] {
        icon.save_png(out.join(name))?;
    }
    Ok(())
}

fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
