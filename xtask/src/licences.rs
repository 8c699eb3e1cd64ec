//! Checks that every dependency may be shipped under the project's own licences.

use anyhow::{Result, ensure};
use fangcun_bundle::{Dependency, Toolchain, dependencies};

use crate::workspace::root;

const PERMISSIVE: [&str; 12] = [
    "0BSD",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "ISC",
    "MIT",
    "NCSA",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

const SHIPPED: [&str; 6] =
    ["--package", "fangcun", "--package", fangcun_bundle::PACKAGE, "--edges", "normal,no-proc-macro"];

pub(crate) fn check(toolchain: &Toolchain) -> Result<()> {
    let all = dependencies(&root(), toolchain, &["--workspace", "--all-features", "--target", "all"])?;
    let refused: Vec<_> =
        all.iter().filter(|dependency| !is_permissive(&dependency.licence)).map(line).collect();
    ensure!(refused.is_empty(), "these licences are not on the list:\n{}", refused.concat());
    Ok(())
}

/// Each crate in the program or its page, with the texts of its licences.
pub(crate) fn notices(toolchain: &Toolchain) -> Result<String> {
    let notice = |(dependency, texts): (Dependency, Vec<String>)| {
        format!("## {}\n{}\n", line(&dependency), texts.join("\n"))
    };
    Ok(fangcun_bundle::notices(&root(), toolchain, &SHIPPED)?.into_iter().map(notice).collect())
}

fn line(Dependency { name, licence, repository }: &Dependency) -> String {
    format!("{name} ({licence}) {repository}\n")
}

/// Reads `A AND B OR C` as `A AND (B OR C)`, which is how crates write it and errs towards refusing.
fn is_permissive(expression: &str) -> bool {
    let plain = expression.replace(['(', ')'], "").replace('/', " OR ");
    plain
        .split(" AND ")
        .all(|choice| choice.split(" OR ").any(|licence| PERMISSIVE.contains(&licence.trim())))
}

#[test]
fn a_choice_needs_one_good_licence_and_a_combination_needs_all() {
    assert!(
        ["MIT OR GPL-3.0", "MIT/Apache-2.0", "(MIT OR Apache-2.0) AND Unicode-3.0"]
            .into_iter()
            .all(is_permissive)
    );
    assert!(!["", "SSPL-1.0", "MIT AND GPL-3.0"].into_iter().any(is_permissive));
}
