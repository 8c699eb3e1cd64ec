//! Builds the page: `crates/web` compiled to WebAssembly and packed, with its styles and loader, in one file.
//!
//! The program's build script and `cargo xtask` both call this, so there is one way to make the page.

mod credits;
mod lanes;
mod minify;
mod pack;
mod page;
mod toolchain;
mod wasm;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

pub use credits::{Dependency, dependencies, notices};
use minify::Minifier;
pub use page::Page;
pub use toolchain::{TARGET, Toolchain, conda_environment, may_install};

/// The package that becomes the page.
pub const PACKAGE: &str = "fangcun-web";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quality {
    /// Incremental and lightly compressed: rebuilt in seconds, and several times too large.
    Quick,
    /// As small as it gets.
    Full,
}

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

/// A folder's contents, in name order.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Runs a command to a good end, and returns what it printed. Its messages go to our standard error.
pub fn capture(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed ({})", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
