//! A server for a handful of files held in memory. It never reads the disk, so no path can reach anything else.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::site::File;

/// Each has a thread. Past this, new connections wait in the system's queue.
const MOST_CONNECTIONS: usize = 900;
/// Other programs on `localhost` may have left large cookies.
const LARGEST_REQUEST: usize = 64 << 10;
/// For the whole request, so that a client cannot hold a thread by sending a byte now and then.
const TIME_TO_ASK: Duration = Duration::from_secs(10);
const TIME_TO_RECEIVE: Duration = Duration::from_secs(120);
const PAUSE: Duration = Duration::from_millis(20);

pub(crate) fn run(listener: &TcpListener, files: &[File]) -> ! {
    let open = &AtomicUsize::new(0);
    thread::scope(|scope| {
        loop {
            let accepted = (open.load(Ordering::Relaxed) < MOST_CONNECTIONS).then(|| listener.accept());
            // Running out of threads or descriptors passes as soon as a connection closes.
            let Some(Ok((stream, _))) = accepted else {
                thread::sleep(PAUSE);
                continue;
            };
            open.fetch_add(1, Ordering::Relaxed);
            let work = move || {
                let _ = converse(stream, files);
                open.fetch_sub(1, Ordering::Relaxed);
            };
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                open.fetch_sub(1, Ordering::Relaxed);
            }
        }
    })
}

fn converse(mut stream: TcpStream, files: &[File]) -> io::Result<()> {
    let deadline = Instant::now() + TIME_TO_ASK;
    let (mut request, mut piece) = (Vec::new(), [0; 4096]);
    while !is_complete(&request) && request.len() <= LARGEST_REQUEST {
        stream.set_read_timeout(Some(time_left(deadline)?))?;
        match stream.read(&mut piece)? {
            0 => break,
            length => request.extend(&piece[..length]),
        }
    }

    let deadline = Instant::now() + TIME_TO_RECEIVE;
    for part in respond(&request, files).chunks(16 << 10) {
        stream.set_write_timeout(Some(time_left(deadline)?))?;
        stream.write_all(part)?;
    }
    // Closing with input unread would reset the connection, and the client could lose the answer.
    stream.shutdown(Shutdown::Write)?;
    let deadline = Instant::now() + TIME_TO_ASK;
    loop {
        stream.set_read_timeout(Some(time_left(deadline)?))?;
        if stream.read(&mut piece)? == 0 {
            return Ok(());
        }
    }
}

fn time_left(deadline: Instant) -> io::Result<Duration> {
    deadline.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut.into())
}

fn is_complete(request: &[u8]) -> bool {
    request.windows(3).any(|bytes| bytes == b"\n\r\n") || request.ends_with(b"\n\n")
}

fn respond(request: &[u8], files: &[File]) -> Vec<u8> {
    let (status, media_type, body) = match find(request, files) {
        Ok(file) => ("200 OK", file.media_type, file.bytes.as_slice()),
        Err(status) => (status, "text/plain", status.as_bytes()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\nAllow: GET, HEAD\r\n\
         Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), if request.starts_with(b"HEAD ") { &[] } else { body }].concat()
}

fn find<'a>(request: &[u8], files: &'a [File]) -> Result<&'a File, &'static str> {
    if request.len() > LARGEST_REQUEST {
        return Err("431 Request Header Fields Too Large");
    }
    let request = String::from_utf8_lossy(request);
    let words: Vec<_> = request.lines().next().unwrap_or_default().split(' ').collect();
    let [method, target, "HTTP/1.0" | "HTTP/1.1"] = words[..] else { return Err("400 Bad Request") };
    if !matches!(method, "GET" | "HEAD") {
        return Err("405 Method Not Allowed");
    }
    let name = match target.split('?').next().and_then(|path| path.strip_prefix('/')) {
        Some("") => Some("index.html"),
        name => name,
    };
    files.iter().find(|file| Some(file.name) == name).ok_or("404 Not Found")
}
