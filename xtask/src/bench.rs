//! `cargo xtask bench`: the figures of the performance page, as rows of a Markdown table.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use fangcun_bundle::PACKAGE;
use fangcun_e2e::play::first_deal;
use fangcun_e2e::{Browser, Engine, Pointer, Program, file_url, json, word};

use crate::workspace::{cargo, run};
use crate::{page, program, tools};

const LOADS: usize = 5;
const HINTS: u32 = 9;
const WATCHING: Duration = Duration::from_secs(8);
/// Past the time for which a first game teaches.
const SETTLING: Duration = Duration::from_secs(7);
const RESTING: Duration = Duration::from_secs(3);
/// The glue hands out the exports of the instance that it already has.
const MEMORY: &str = "wasm_bindgen.initSync().memory.buffer.byteLength + performance.memory.usedJSHeapSize";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Native,
    Browser,
}

#[derive(Args)]
pub(crate) struct Bench {
    /// [default: both]
    part: Option<Part>,
}

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        let program = program::release()?;
        println!("\n| Work | Figure |\n|---|---|");
        if self.part != Some(Part::Browser) {
            let benches = format!("bench --quiet --workspace --exclude {PACKAGE} --bench *");
            run(cargo(&benches).env("FANGCUN_PAGE", page::path()))?;
        }
        if self.part != Some(Part::Native) {
            tools::browsers(&[Engine::Chromium])?;
            let mut browser = Browser::start(Engine::Chromium)?;
            browser.set_screen(390, 844, 3, Pointer::Touch)?;
            Phone { browser, base: file_url(&page::path())?, program }.measure()?;
        }
        Ok(())
    }
}

struct Phone {
    browser: Browser,
    base: String,
    program: Program,
}

impl Phone {
    fn measure(&self) -> Result<()> {
        println!("| Page: home is ready | {:.0} ms |", self.ready_ms("/")?);
        for game in self.program.games()? {
            println!("| Page, {game}: ready | {:.0} ms |", self.ready_ms(&first_deal(&game))?);
            println!("| Page, {game}: main thread busy with no input | {:.1}% |", self.busy_share()? * 100.0);
            let times = self.frame_times(&game)?;
            let (median, worst) = (percentile(&times, 50), percentile(&times, 99));
            println!(
                "| Page, {game}: script a frame in a fast replay | median {median:.1} ms, 99th percentile {worst:.1} ms |"
            );
        }
        println!(
            "| Page: a proven gems deal, 95th percentile of the 60 levels | {:.0} ms |",
            self.deal_ms()?
        );
        let (first, proof) = self.hint_ms("slide")?;
        println!(
            "| Page, slide: a 4×4's first hint, and its proof, tables included | {first:.0} ms, {proof:.0} ms |"
        );
        println!("| Page, stars: a hint | {:.0} ms |", self.hint_ms("stars")?.1);
        println!(
            "| Page, blocks: the slowest frame of the bot's demo, its choices included | {:.1} ms |",
            self.demo_ms()?
        );
        self.long_game()
    }

    /// The medians of the solver's first and last answers, each on a fresh page and so with no tables built.
    fn hint_ms(&self, game: &str) -> Result<(f64, f64)> {
        let (mut firsts, mut lasts) = (Vec::new(), Vec::new());
        for seed in 1..=HINTS {
            self.browser.load(&self.base, &format!("/{game}?seed={seed}"))?;
            sleep(Duration::from_millis(500));
            let times = self.browser.time_hint()?;
            firsts.extend(times[0].as_f64());
            lasts.extend(times[1].as_f64());
        }
        Ok((percentile(&firsts, 50), percentile(&lasts, 50)))
    }

    fn number(&self, expression: &str) -> Result<f64> {
        self.browser.js(expression)?.as_f64().with_context(|| format!("`{expression}` is no number"))
    }

    fn ready_ms(&self, route: &str) -> Result<f64> {
        let load = |_| {
            self.browser.load(&self.base, route)?;
            self.number("performance.getEntriesByName('fangcun:ready')[0].startTime")
        };
        Ok(percentile(&(0..LOADS).map(load).collect::<Result<Vec<_>>>()?, 50))
    }

    fn busy_share(&self) -> Result<f64> {
        let busy_seconds = || {
            let answer = self.browser.devtools("Performance.getMetrics", json!({}))?;
            let mut metrics = answer["metrics"].as_array().into_iter().flatten();
            metrics
                .find(|metric| metric["name"] == "TaskDuration")
                .and_then(|metric| metric["value"].as_f64())
                .context("no metrics")
        };
        self.browser.devtools("Performance.enable", json!({}))?;
        sleep(SETTLING);
        let before = busy_seconds()?;
        sleep(RESTING);
        Ok((busy_seconds()? - before) / RESTING.as_secs_f64())
    }

    /// Plays a replay at four times its speed, so that cascades and their particles pile up.
    fn watch(&self, code: &str) -> Result<()> {
        self.browser.load(&self.base, &format!("/replay/{code}"))?;
        self.browser.tap("speed")?;
        self.browser.tap("speed")?;
        self.browser.see("speed", "4")
    }

    fn frame_times(&self, game: &str) -> Result<Vec<f64>> {
        self.watch(&word(&self.program.run(&["bot", game, "--moves", "200"])?[0], "code"))?;
        self.browser.time_frames()?;
        sleep(WATCHING);
        let times = self.browser.js("frameTimes")?;
        Ok(times.as_array().into_iter().flatten().filter_map(|time| time.as_f64()).collect())
    }

    /// The bot chooses within a frame, so no choice takes longer than the slowest of those.
    fn demo_ms(&self) -> Result<f64> {
        self.browser.load(&self.base, "/blocks?mode=practice&seed=1")?;
        self.browser.tap("demo")?;
        sleep(RESTING);
        self.browser.time_frames()?;
        sleep(WATCHING);
        self.number("Math.max(...frameTimes)")
    }

    fn deal_ms(&self) -> Result<f64> {
        self.browser.load(&self.base, "/")?;
        let deal = |level| {
            self.number(&format!(
                "(async (start) => {{ fangcun.open('#/gems?mode=campaign&level={level}');
                    while (fangcun.state()?.level !== {level}) await new Promise((done) => setTimeout(done, 2));
                    return performance.now() - start; }})(performance.now())"
            ))
        };
        Ok(percentile(&(1..=60).map(deal).collect::<Result<Vec<_>>>()?, 95))
    }

    /// An hour of the bot's play in blocks: seeking in it, and memory while it is watched.
    fn long_game(&self) -> Result<()> {
        let game = self.program.run(&["bot", "blocks", "--mode", "practice", "--moves", "9000"])?.remove(0);
        let (code, minutes) = (word(&game, "code"), game["elapsed_ms"].as_u64().unwrap_or(0) / 60_000);
        self.watch(&code)?;
        let seek = "((slider, start) => { slider.value = slider.max - 1; slider.dispatchEvent(new Event('input', { bubbles: true }));
            return performance.now() - start; })(document.querySelector('[data-test=seek]'), performance.now())";
        println!(
            "| Page: seeking to the end of a {minutes}-minute blocks replay | {:.0} ms |",
            self.number(seek)?
        );
        self.watch(&code)?;
        let megabytes_after = |minutes: u32| {
            for _ in 0..minutes {
                self.browser.advance(60_000 / 4, 100)?;
            }
            self.browser.devtools("HeapProfiler.collectGarbage", json!({}))?;
            Ok::<_, anyhow::Error>(self.number(MEMORY)? / 1e6)
        };
        let (early, late) = (megabytes_after(5)?, megabytes_after(55)?);
        println!(
            "| Page: wasm and script memory after 5 and 60 minutes of a replay | {early:.1} MB, {late:.1} MB |"
        );
        Ok(())
    }
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() * percent / 100).copied().unwrap_or(f64::NAN)
}
