//! Builds the page that the program serves and exports.
//!
//! `FANGCUN_PAGE` names a page that is already built. `FANGCUN_SKIP_PAGE` leaves the page out, which is
//! enough for lints and for every command but `serve` and `export`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use fangcun_bundle::{Quality, Toolchain};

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
    Ok(fs::write(out.join("fangcun.html"), page)?)
}

fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
