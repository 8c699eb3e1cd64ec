//! A static host on loopback that serves a folder under a sub-path, and can go offline.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::{fs, thread};

use anyhow::Result;
use fangcun_server::Answer;

const SUB_PATH: &str = "/some/where/";

/// Once it is dropped, every connection is cut before an answer.
pub(crate) struct Host {
    pub(crate) url: String,
    _folder: Arc<Path>,
}

impl Host {
    pub(crate) fn start(folder: &Path) -> Result<Host> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let host =
            Host { url: format!("http://{}{SUB_PATH}", listener.local_addr()?), _folder: folder.into() };
        let folder = Arc::downgrade(&host._folder);
        let site = move |path: &str| folder.upgrade().map_or(Answer::Silence, |folder| answer(path, &folder));
        thread::spawn(move || fangcun_server::serve(listener, site));
        Ok(host)
    }
}

fn answer(path: &str, folder: &Path) -> Answer {
    if path == "/favicon.ico" {
        return Answer::File(Arc::default(), "image/x-icon");
    }
    let Some(name) = path.strip_prefix(SUB_PATH).filter(|name| !name.contains('/')) else {
        return Answer::NotFound;
    };
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "text/html",
    };
    let file = fs::read(folder.join(if name.is_empty() { "index.html" } else { name }));
    file.map_or(Answer::NotFound, |bytes| Answer::File(bytes.into(), media_type))
}
