//! Packs the files in `levels/` into the campaign: 01.txt, 02.txt and on, for as long as they go.

use std::{env, fs};

/// Without what only helps a reader. A test checks that each level is still the same as its file.
fn pack(file: &str) -> String {
    let pack_line = |line: &str| match line.split_once(':').filter(|(key, _)| !key.contains('#')) {
        Some((key @ ("name" | "lesson"), caption)) => {
            format!("{key}:{}", caption.trim().replacen(" | ", "|", 1))
        }
        Some((key, value)) => format!("{key}:{}", without_comment(value).replace(", ", ",")),
        None => without_comment(line).replace(' ', ""),
    };
    let is_needed = |line: &String| !["", "difficulty:normal", "colours:5"].contains(&line.as_str());
    file.lines().map(pack_line).filter(is_needed).collect::<Vec<_>>().join("\n")
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

fn main() {
    println!("cargo::rerun-if-changed=levels");
    let files = (1..).map_while(|number| fs::read_to_string(format!("levels/{number:02}.txt")).ok());
    let levels: Vec<String> = files.map(|file| pack(&file)).collect();
    let is_hard = |&number: &usize| levels[number - 1].lines().any(|line| line == "difficulty:hard");
    let hard: Vec<usize> = (1..=levels.len()).filter(is_hard).collect();
    let folder = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    for (name, content) in
        [("levels.txt", levels.join("\n\n")), ("levels.rs", format!("({}, &{hard:?})", levels.len()))]
    {
        fs::write(format!("{folder}/{name}"), content).expect("OUT_DIR is writable");
    }
}
