//! `fangcun serve`: the site on this computer, or for phones on the same network.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::process::{Command, Stdio};
use std::thread;

use clap::Args;
use fangcun_core::{Json, Preset};
use fangcun_server::Answer;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::failure::{Failure, Result};
use crate::output::{self, Output};
use crate::site;

/// A browser keeps saves by port, so the same one is used whenever it is free.
const USUAL_PORT: u16 = 8460;
/// The light border that a scanner needs, in modules.
const QR_BORDER: i32 = 4;

#[derive(Args, Default)]
pub(crate) struct Serve {
    /// The port, or 0 for any free one [default: 8460, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// The address to listen on; alone or with 0.0.0.0, serves the local network and prints a QR code
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "0.0.0.0")]
    host: Option<String>,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(super) fn run(self, output: &Output) -> Result {
        let files = site::files(&Preset::default(), None)?;
        let listener = self.listen()?;
        let bound = listener.local_addr()?;
        let url = |address| format!("http://{}/", SocketAddr::new(address, bound.port()));
        let (own, shared) = addresses(bound.ip());
        let (own, shared): (_, Vec<_>) = (url(own), shared.into_iter().map(url).collect());

        let json = Json::object().with("url", own.as_str()).with("network", Json::list(shared.clone()));
        output.result(&json, || format!("Fangcun is at {own} (Ctrl+C stops it)"))?;
        if self.port.is_none() && bound.port() != USUAL_PORT {
            output
                .remark(format!("Port {USUAL_PORT} is taken; games saved there do not show on this one."))?;
        }
        if let Some(first) = shared.first() {
            output.remark(format!(
                "On a phone on the same network: {}\n{}",
                shared.join(" or "),
                qr_code(first)
            ))?;
        }
        if !self.no_open {
            thread::spawn(move || open_browser(&own));
        }
        match fangcun_server::serve(listener, move |path| {
            let name = if path == "/" { Some("index.html") } else { path.strip_prefix('/') };
            let file = files.iter().find(|file| Some(file.name) == name);
            file.map_or(Answer::NotFound, |file| Answer::File(file.bytes.clone(), file.media_type))
        })? {}
    }

    fn listen(&self) -> Result<TcpListener> {
        let host = self.host.as_deref().unwrap_or("127.0.0.1").trim_matches(['[', ']']);
        let bind = |port| TcpListener::bind((host, port));
        let first = self.port.unwrap_or(USUAL_PORT);
        bind(first)
            .or_else(|error| match (error.kind(), self.port) {
                (io::ErrorKind::AddrInUse, None) => {
                    (first + 1..first + 20).find_map(|port| bind(port).ok()).ok_or(error)
                }
                _ => Err(error),
            })
            .map_err(|error| Failure::at(format!("cannot listen on {host}, port {first}"), error))
    }
}

/// Where this computer finds the server, and where others on its networks do.
fn addresses(bound: IpAddr) -> (IpAddr, Vec<IpAddr>) {
    if !bound.is_unspecified() {
        return (bound, if bound.is_loopback() { vec![] } else { vec![bound] });
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut shared: Vec<_> = interfaces
        .iter()
        .filter(|interface| !interface.is_link_local())
        .map(|interface| interface.ip())
        .collect();
    shared.retain(|address| !address.is_loopback() && address.is_ipv4() == bound.is_ipv4());
    // Home Wi-Fi is nearly always 192.168, while bridges and VPNs are not.
    shared.sort_by_key(|address| !address.to_string().starts_with("192.168."));
    (if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }, shared)
}

/// Two modules to a character, black on white whatever the terminal's own colours are.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return String::new() };
    let (start, end) = if io::stdout().is_terminal() && output::takes_escapes() {
        ("\x1b[30;107m", "\x1b[0m")
    } else {
        ("", "")
    };
    let span = -QR_BORDER..code.size() + QR_BORDER;
    let line = |y| {
        let pair = |x| {
            [' ', '▀', '▄', '█']
                [usize::from(code.get_module(x, y)) + 2 * usize::from(code.get_module(x, y + 1))]
        };
        format!("{start}{}{end}\n", span.clone().map(pair).collect::<String>())
    };
    span.clone().step_by(2).map(line).collect()
}

/// Where there is no desktop this does nothing, and the printed address is all that is needed.
fn open_browser(url: &str) {
    let opener = match std::env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    let _ = Command::new(opener)
        .arg(url)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_that_others_can_reach_is_shared() {
        let (loopback, home) = (IpAddr::from([127, 0, 0, 1]), IpAddr::from([192, 168, 1, 5]));
        assert_eq!(addresses(loopback), (loopback, vec![]));
        assert_eq!(addresses(home), (home, vec![home]));
        assert_eq!(addresses(Ipv4Addr::UNSPECIFIED.into()).0, loopback);
    }

    #[test]
    fn a_qr_code_has_its_border_and_finder_squares() {
        let code = qr_code("http://192.168.1.5:8460/");
        assert_eq!(code.lines().nth(2).unwrap().matches("    █▀▀▀▀▀█ ").count(), 1);
        assert!(code.lines().take(2).all(|line| !line.contains(['▀', '▄', '█'])));
    }
}
