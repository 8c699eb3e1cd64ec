//! Serves a few files over HTTP. It never reads the disk itself, so no path can reach anything else.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

/// Other programs on `localhost` may have left large cookies.
const LARGEST_REQUEST: usize = 64 << 10;
/// For the whole request, so that a client cannot hold a connection by sending a byte now and then.
const TIME_TO_ASK: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_secs(130);
const PAUSE: Duration = Duration::from_millis(20);

pub enum Answer {
    /// The bytes, which are shared among all who ask, and their media type.
    File(Arc<[u8]>, &'static str),
    NotFound,
    /// Cuts the connection, as a lost network does.
    Silence,
}

type Site = Arc<dyn Fn(&str) -> Answer + Send + Sync>;

/// Answers each path as `site` says, on this thread. It returns only if it cannot start.
pub fn serve(
    listener: std::net::TcpListener,
    site: impl Fn(&str) -> Answer + Send + Sync + 'static,
) -> io::Result<Infallible> {
    let site: Site = Arc::new(site);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(converse(stream, site.clone()))),
                // Running out of descriptors passes as soon as a connection closes.
                Err(_) => sleep(PAUSE).await,
            }
        }
    })
}

async fn converse(stream: TcpStream, site: Site) {
    let service =
        service_fn(|request| std::future::ready(respond(request.method(), request.uri().path(), &site)));
    let mut rules = http1::Builder::new();
    rules.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK).max_buf_size(LARGEST_REQUEST);
    rules.keep_alive(false).half_close(true).title_case_headers(true);
    let _ = timeout(TIME_TO_FINISH, rules.serve_connection(TokioIo::new(stream), service)).await;
}

fn respond(method: &Method, path: &str, site: &Site) -> io::Result<Response<Full<Bytes>>> {
    let refusal = |status: StatusCode| (status, Bytes::from(status.to_string()), "text/plain");
    let (status, body, media_type) = match site(path) {
        Answer::Silence => return Err(io::ErrorKind::ConnectionAborted.into()),
        _ if method != Method::GET && method != Method::HEAD => refusal(StatusCode::METHOD_NOT_ALLOWED),
        Answer::File(bytes, media_type) => (StatusCode::OK, Bytes::from_owner(bytes), media_type),
        Answer::NotFound => refusal(StatusCode::NOT_FOUND),
    };
    Response::builder()
        .status(status)
        .header("content-type", media_type)
        .header("allow", "GET, HEAD")
        .header("cache-control", "no-cache")
        .header("x-content-type-options", "nosniff")
        .body(Full::new(body))
        .map_err(io::Error::other)
}
