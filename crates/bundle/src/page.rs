//! Fills the places in `index.html`, and writes the policy that lets only those very scripts and styles run.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::wasm::Module;
use crate::{Quality, entries, minify, pack};

pub struct Page {
    pub html: String,
    /// The bytes that each part takes in `html`.
    pub parts: Vec<(&'static str, usize)>,
}

pub(crate) fn assemble(folder: &Path, module: &Module, credits: &str, quality: Quality) -> Result<Page> {
    let read =
        |path: &Path| fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()));
    let mut sheets = entries(&folder.join("css"))?;
    sheets.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    let styles = minify::styles(&sheets.iter().map(|path| read(path)).collect::<Result<String>>()?);
    let boot_styles = minify::styles(&read(&folder.join("boot.css"))?);
    let (boot, glue) = (minify::script(&read(&folder.join("boot.js"))?), minify::script(&module.glue));
    let icon = minify::markup(&read(&folder.join("logo.svg"))?).replace('"', "'").replace('#', "%23");

    let packed = |bytes: &[u8]| pack::compress(bytes, quality).map(|bytes| pack::base85(&bytes));
    let fillings = [
        ("policy", policy([&boot, &glue], [&boot_styles, &styles])),
        ("icon", icon),
        ("boot styles", boot_styles),
        ("credits", credits.replace('&', "&amp;").replace('<', "&lt;")),
        ("styles", packed(styles.as_bytes())?),
        ("glue", packed(glue.as_bytes())?),
        ("wasm", packed(&module.wasm)?),
        ("boot script", boot),
    ];

    let template = minify::markup(&read(&folder.join("index.html"))?);
    let (mut html, mut rest) = (String::new(), template.as_str());
    for (name, filling) in &fillings {
        ensure!(!filling.contains("</script"), "the {name} would end its element");
        let (before, after) =
            rest.split_once(&format!("{{{{{name}}}}}")).context(format!("no place for the {name}"))?;
        html.extend([before, filling]);
        rest = after;
    }
    html += rest;

    let mut parts: Vec<_> = fillings.iter().map(|(name, filling)| (*name, filling.len())).collect();
    parts.push(("markup", html.len() - parts.iter().map(|(_, bytes)| bytes).sum::<usize>()));
    Ok(Page { html, parts })
}

/// Nothing may come from the network. The site adds `'self'` for its own icons, manifest and worker.
fn policy(scripts: [&str; 2], styles: [&str; 2]) -> String {
    let hash = |source: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(source)));
    let (scripts, styles) = (scripts.map(hash).join(" "), styles.map(hash).join(" "));
    format!(
        "default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; style-src {styles}; img-src data: blob:; \
         media-src blob:; worker-src blob:; manifest-src; base-uri 'none'; form-action 'none'"
    )
}
