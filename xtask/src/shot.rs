//! `cargo xtask shot`: a browser that follows steps from the command line.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use fangcun_e2e::{Browser, Engine, Pointer, file_url};

use crate::page;

pub(crate) const FRAME_MS: u32 = 16;

const STEPS: &str = "\
Steps:
  size=390x844[@3]  The screen. With a side under 600 it is a phone: touch, and a pixel ratio of 2
  theme=dark        light or dark; add ,reduced for reduced motion and ,contrast for more contrast
  open=ROUTE        Load the page afresh on a route; storage is kept
  go=ROUTE          Navigate without a reload
  tap=3,4           Tap a cell: column,row from the top left
  drag=3,4:4,4      Drag through cells
  hover=3,4         Put the mouse over a cell
  at=120,300[:..]   Tap, or drag through, points in CSS pixels
  click=SELECTOR    Tap an element, such as [data-test=pause]
  key=Left,Space,z  Press keys; down=KEY and up=KEY hold and release one
  type=TEXT         Type into the focused field
  wait=500          Wait that many milliseconds
  until=EXPRESSION  Wait until it is true
  rest              Wait until the game is not busy
  freeze            Stop the page's clock, until the next open=
  advance=120       Play exactly that many milliseconds of frames on the stopped clock
  state             Print the game's state
  js=EXPRESSION     Print its value
  save=FILE.png     Save a screenshot

Errors in the console are printed, and fail the command. For example:
  cargo xtask page --quick
  cargo xtask shot size=390x844 theme=dark 'open=/stars?seed=1&lang=zh' rest save=rest.png \\
      freeze tap=3,9 advance=120 save=moving.png";

#[derive(Args)]
#[command(after_help = STEPS)]
pub(crate) struct Shot {
    /// The file to open [default: the last one that `cargo xtask page` built]
    #[arg(long)]
    page: Option<PathBuf>,

    /// chromium, firefox or webkit
    #[arg(long, default_value = "chromium")]
    browser: Engine,

    #[arg(required = true, value_name = "STEP")]
    steps: Vec<String>,
}

impl Shot {
    pub(crate) fn run(self) -> Result<()> {
        let file = self.page.unwrap_or_else(page::path);
        ensure!(file.exists(), "there is no {}; run `cargo xtask page --quick`", file.display());
        follow(&mut Browser::start(self.browser)?, &file_url(&file)?, &self.steps)
    }
}

fn follow(browser: &mut Browser, base: &str, steps: &[String]) -> Result<()> {
    let outcome = steps.iter().try_for_each(|step| take(browser, base, step).with_context(|| step.clone()));
    let errors = browser.errors()?;
    errors.iter().for_each(|error| eprintln!("console: {error}"));
    outcome?;
    ensure!(errors.is_empty(), "the page reported errors");
    Ok(())
}

pub(crate) fn take(browser: &mut Browser, base: &str, step: &str) -> Result<()> {
    let (verb, value) = step.split_once('=').unwrap_or((step, ""));
    match verb {
        "size" => resize(browser, value)?,
        "theme" => {
            let pick = |word, yes, no| if value.contains(word) { yes } else { no };
            browser.set_media(&[
                ("prefers-color-scheme", pick("dark", "dark", "light")),
                ("prefers-reduced-motion", pick("reduced", "reduce", "no-preference")),
                ("prefers-contrast", pick("contrast", "more", "no-preference")),
            ])?;
        }
        "open" => browser.load(base, value)?,
        "go" => browser.open(value)?,
        "tap" | "drag" => browser.drag(&pairs(value)?)?,
        "hover" => browser.hover(browser.centres(&pairs(value)?)?[0])?,
        "at" => browser.stroke(&pairs(value)?)?,
        "click" => browser.click(value)?,
        "key" => browser.press(&value.split(',').collect::<Vec<_>>())?,
        "down" | "up" => browser.hold(value, verb == "down")?,
        "type" => browser.type_text(value)?,
        "wait" => thread::sleep(Duration::from_millis(value.parse()?)),
        "until" => browser.wait(value)?,
        "rest" => drop(browser.state()?),
        "freeze" => browser.advance(0, FRAME_MS)?,
        "advance" => browser.advance(value.parse()?, FRAME_MS)?,
        "state" => println!("{}", browser.js("fangcun.state()")?),
        "js" => println!("{}", browser.js(value)?),
        "save" => {
            Path::new(value).parent().map(fs::create_dir_all).transpose()?;
            fs::write(value, browser.screenshot()?)?;
        }
        _ => bail!("there is no such step; see `cargo xtask shot --help`"),
    }
    Ok(())
}

fn resize(browser: &mut Browser, value: &str) -> Result<()> {
    let numbers = value.split(['x', '@']).map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    let [width, height, ..] = numbers[..] else { bail!("a size is WIDTHxHEIGHT") };
    let (ratio, pointer) = if width.min(height) < 600 { (2, Pointer::Touch) } else { (1, Pointer::Mouse) };
    browser.set_screen(width, height, *numbers.get(2).unwrap_or(&ratio), pointer)
}

/// Reads `1,2:3,4`.
fn pairs<T: FromStr>(value: &str) -> Result<Vec<(T, T)>> {
    let pair = |written: &str| {
        let (x, y) = written.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    value.split(':').map(|written| pair(written).context("expected X,Y")).collect()
}
