//! `cargo xtask dist`: the single file, the site, and an archive of the program.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use fangcun_bundle::{Toolchain, capture};
use fangcun_e2e::Scratch;

use crate::workspace::{command, root, run, say};
use crate::{licences, program};

const DOCUMENTS: [&str; 4] = ["README.md", "README.zh.md", "LICENSE-APACHE", "LICENSE-MIT"];
const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "fangcun.bash"), ("zsh", "_fangcun"), ("fish", "fangcun.fish"), ("powershell", "fangcun.ps1")];

pub(crate) fn build() -> Result<()> {
    let (program, dist) = (program::release()?.0, root().join("dist"));
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    run(&mut command(&program, "export --site dist/site"))?;
    run(&mut command(&program, "export --output dist/fangcun.html"))?;

    let name = format!("fangcun-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let (stage, archive) = (Scratch::new()?, dist.join(format!("{name}.tar.gz")));
    gather(&program, &stage.path().join(&name))?;
    run(Command::new("tar").current_dir(stage.path()).arg("-czf").arg(&archive).arg(&name))?;

    // Unpacked outside the checkout, the program must need nothing from it.
    let elsewhere = Scratch::new()?;
    run(Command::new("tar").current_dir(elsewhere.path()).arg("-xzf").arg(&archive))?;
    let unpacked = elsewhere.path().join(&name).join(program.file_name().context("no program")?);
    let page = capture(command(unpacked, "export --output -").current_dir(elsewhere.path()))?;
    ensure!(
        page.trim_end() == fs::read_to_string(dist.join("fangcun.html"))?,
        "the archive exports another page"
    );
    say(&format!("wrote {}", dist.display()));
    Ok(())
}

fn gather(program: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("completions"))?;
    for file in DOCUMENTS.map(|name| root().join(name)).iter().map(AsRef::as_ref).chain([program]) {
        let copied = fs::copy(file, folder.join(file.file_name().unwrap_or_default()));
        copied.with_context(|| format!("cannot copy {}", file.display()))?;
    }
    for (shell, name) in COMPLETIONS {
        fs::write(
            folder.join("completions").join(name),
            capture(command(program, "completions").arg(shell))?,
        )?;
    }
    Ok(fs::write(folder.join("THIRD-PARTY.txt"), licences::notices(&Toolchain::find(say)?)?)?)
}
