//! Where things are in the checkout.

use std::env;
use std::path::PathBuf;

/// Found when the task runs, so that a copied or shared target folder cannot point at another checkout.
pub(crate) fn root() -> PathBuf {
    let mut folder =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    folder.pop();
    folder
}

pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub(crate) fn say(news: &str) {
    eprintln!("xtask: {news}");
}
