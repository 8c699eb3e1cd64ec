//! Builds the page: `crates/web` compiled to WebAssembly and packed, with its styles and loader, in one file.
//!
//! The program's build script and `cargo xtask` both call this, so there is one way to make the page.

mod credits;
mod lanes;
mod minify;
mod pack;
mod page;
mod system;
mod target;
mod toolchain;
mod wasm;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;

pub use credits::{Dependency, dependencies, notices};
use minify::Minifier;
pub use page::Page;
pub use system::capture;
use system::entries;
pub use target::{PACKAGE, Quality};
pub use toolchain::{TARGET, Toolchain, conda_environment, may_install};

/// Builds the page of the workspace at `root`, with all intermediate files under `target_dir`.
pub fn build(root: &Path, target_dir: &Path, toolchain: &Toolchain, quality: Quality) -> Result<Page> {
    let (module, minifier) = thread::scope(|scope| {
        // Most of the module's time goes on one core, which leaves the others to the minifier's libraries.
        let minifier =
            (quality == Quality::Full).then(|| scope.spawn(|| Minifier::build(root, target_dir, toolchain)));
        let module = wasm::build(root, target_dir, toolchain, quality);
        (module, minifier.map(|building| building.join().unwrap_or_else(|panic| resume_unwind(panic))))
    });
    let (module, minifier) = (module?, minifier.transpose()?);
    let credits = credits::for_page(root, toolchain)?;
    page::assemble(&root.join("crates/web/page"), &module, &credits, minifier.as_ref(), quality)
}

/// The files and folders that the page is made from.
pub fn sources(root: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = vec![root.join("Cargo.toml"), root.join("Cargo.lock"), root.join("games")];
    sources.extend(
        entries(&root.join("crates"))?
            .into_iter()
            .filter(|folder| !folder.ends_with("cli") && !folder.ends_with("server")),
    );
    Ok(sources)
}
