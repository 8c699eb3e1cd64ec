//! A static host on loopback that serves a folder under a sub-path, and can go offline.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::{fs, thread};

use anyhow::Result;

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
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let folder = folder.clone();
                thread::spawn(move || {
                    let request: Vec<_> = BufReader::new(&stream)
                        .lines()
                        .map_while(Result::ok)
                        .take_while(|line| !line.is_empty())
                        .collect();
                    answer(stream, request.first()?, &folder.upgrade()?)
                });
            }
        });
        Ok(host)
    }
}

fn answer(mut stream: TcpStream, request: &str, folder: &Path) -> Option<()> {
    let name = request.split([' ', '?']).nth(1)?.strip_prefix(SUB_PATH);
    let name =
        name.map(|name| if name.is_empty() { "index.html" } else { name }).filter(|name| !name.contains('/'));
    let media_type = match name.and_then(|name| name.rsplit('.').next()) {
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "text/html",
    };
    let (status, body) = match name.and_then(|name| fs::read(folder.join(name)).ok()) {
        Some(body) => ("200 OK", body),
        None if request.contains("/favicon.ico") => ("204 No Content", Vec::new()),
        None => ("404 Not Found", Vec::new()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), &body].concat()).ok()
}
