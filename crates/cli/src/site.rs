//! The page, and the few files that make an installable site of it.

use fangcun_core::{Json, Preset, code};

use crate::failure::{Failure, Result};
use crate::icon::{self, Shape};

const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/fangcun.html"));
const WORKER: &str = include_str!("../../web/page/sw.js");
const INK: &str = "#0a0a1a";

/// The manifest's icons: file, side, shape and purpose.
const ICONS: [(&str, u32, Shape, &str); 3] = [
    ("icon-192.png", 192, Shape::Seal, "any"),
    ("icon-512.png", 512, Shape::Seal, "any"),
    ("icon-maskable.png", 512, Shape::FullBleed, "maskable"),
];

/// What the site adds to the page, and where. `boot.js` takes it out again for the page's copy of itself.
const ADDITIONS: [(&str, &str); 4] = [
    ("img-src", " 'self'"),
    ("worker-src", " 'self'"),
    ("manifest-src", " 'self'"),
    (
        "</title>",
        r#"<link data-site rel="manifest" href="manifest.json"><link data-site rel="apple-touch-icon" href="icon-maskable.png">"#,
    ),
];

pub(crate) struct File {
    pub(crate) name: &'static str,
    pub(crate) media_type: &'static str,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) fn single_file(preset: &Preset) -> Result<String> {
    if PAGE.is_empty() {
        return Err(Failure::Failed("this program was built with FANGCUN_SKIP_PAGE, and has no page".into()));
    }
    Ok(preset.write(PAGE)?)
}

/// Every address in them is relative. The worker comes last, since it is what announces a new version.
pub(crate) fn files(preset: &Preset) -> Result<Vec<File>> {
    let add = |page: String, (place, addition)| page.replacen(place, &format!("{place}{addition}"), 1);
    let index = ADDITIONS.into_iter().fold(single_file(preset)?, add);
    let mut files = vec![
        File { name: "index.html", media_type: "text/html; charset=utf-8", bytes: index.into() },
        File { name: "manifest.json", media_type: "application/manifest+json", bytes: manifest().into() },
    ];
    for (name, side, shape, _) in ICONS {
        files.push(File { name, media_type: "image/png", bytes: icon::png(side, shape)? });
    }

    let contents: Vec<_> = files.iter().map(|file| file.bytes.as_slice()).collect();
    let addresses: Vec<_> = files.iter().map(|file| file.name.replace("index.html", "./")).collect();
    let worker = WORKER
        .replace("{{version}}", &format!("{:08x}", code::checksum(&contents.concat())))
        .replace("{{files}}", &addresses.join(" "));
    files.push(File { name: "sw.js", media_type: "text/javascript", bytes: worker.into() });
    Ok(files)
}

fn manifest() -> String {
    let icon = |(name, side, _, purpose): (&str, u32, Shape, &str)| {
        Json::object()
            .with("src", name)
            .with("sizes", format!("{side}x{side}"))
            .with("type", "image/png")
            .with("purpose", purpose)
    };
    Json::object()
        .with("name", "方寸 Fangcun")
        .with("short_name", "方寸")
        .with("description", "Five puzzle games. 五款益智小游戏。")
        .with("start_url", "./")
        .with("scope", "./")
        .with("display", "standalone")
        .with("background_color", INK)
        .with("theme_color", INK)
        .with("icons", Json::list(ICONS.map(icon)))
        .to_string()
}
