//! Results on standard output, for people or as JSON, and progress on a terminal's standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fangcun_core::Json;

use crate::failure::Result;

/// Work shorter than this shows no bar.
const QUIET: Duration = Duration::from_millis(300);
const BAR_WIDTH: usize = 30;
const ERASE_LINE: &str = "\r\x1b[K";

pub(crate) struct Output {
    json: bool,
    started: Instant,
    bar_shown: AtomicBool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Output {
        Output { json, started: Instant::now(), bar_shown: AtomicBool::new(false) }
    }

    /// Prints one result: `json` with `--json`, and otherwise what `for_people` makes.
    pub(crate) fn result<T: Display>(&self, json: &Json, for_people: impl FnOnce() -> T) -> Result {
        if self.json { self.line(json) } else { self.line(for_people()) }
    }

    /// Prints a heading or a total, which `--json` leaves out.
    pub(crate) fn remark(&self, text: impl Display) -> Result {
        if self.json { Ok(()) } else { self.line(text) }
    }

    /// Prints a line in either form. Unlike `println!`, it does not panic when the pipe is closed.
    pub(crate) fn line(&self, text: impl Display) -> Result {
        self.erase_bar();
        Ok(io::stdout().write_all(format!("{text}\n").as_bytes())?)
    }

    /// Draws a bar, which the next line of output erases. Any thread may call it.
    pub(crate) fn progress(&self, done: usize, total: usize) {
        if self.started.elapsed() < QUIET || !io::stderr().is_terminal() {
            return;
        }
        let filled = "█".repeat(done.min(total) * BAR_WIDTH / total.max(1));
        self.bar_shown.store(true, Ordering::Relaxed);
        let _ = write!(io::stderr(), "{ERASE_LINE}{filled:░<BAR_WIDTH$} {done}/{total}");
    }

    fn erase_bar(&self) {
        if self.bar_shown.swap(false, Ordering::Relaxed) {
            let _ = write!(io::stderr(), "{ERASE_LINE}");
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.erase_bar();
    }
}
