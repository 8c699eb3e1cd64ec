//! The crates that we depend on, with their licences.

use std::path::Path;

use anyhow::Result;

use crate::{PACKAGE, TARGET, Toolchain, capture};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Dependency {
    pub name: String,
    /// An SPDX expression.
    pub licence: String,
    pub repository: String,
}

/// The crates from outside the workspace that `cargo tree` lists for these arguments, once each.
pub fn dependencies(root: &Path, toolchain: &Toolchain, selection: &[&str]) -> Result<Vec<Dependency>> {
    let mut tree = toolchain.command("cargo");
    tree.current_dir(root).args([
        "tree",
        "--locked",
        "--color=never",
        "--prefix=none",
        "--format={p}|{l}|{r}|",
    ]);
    let read = |line: &str| {
        let [package, licence, repository, _] = line.split('|').collect::<Vec<_>>()[..] else { return None };
        let is_ours = package.contains(&*root.to_string_lossy());
        let name = package.split(' ').next().filter(|_| !is_ours)?;
        Some(Dependency { name: name.into(), licence: licence.into(), repository: repository.into() })
    };
    let mut found: Vec<_> = capture(tree.args(selection))?.lines().filter_map(read).collect();
    found.sort();
    found.dedup();
    Ok(found)
}

/// One line for each crate whose code is in the page.
pub(crate) fn for_page(root: &Path, toolchain: &Toolchain) -> Result<String> {
    let selection = ["--package", PACKAGE, "--target", TARGET, "--edges", "normal,no-proc-macro"];
    let mut credits = String::from("Rust standard library (MIT OR Apache-2.0)");
    for Dependency { name, licence, .. } in dependencies(root, toolchain, &selection)? {
        credits += &format!("\n{name} ({licence})");
    }
    Ok(credits)
}
