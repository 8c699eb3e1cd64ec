//! `cargo xtask shots`: every screen, and every game in mid-move, with a sheet that shows them side by side.

use std::fs;

use anyhow::Result;
use clap::Args;
use fangcun_bundle::Quality;
use fangcun_e2e::play::{first_deal, first_move};
use fangcun_e2e::screens::{Screen, in_language};
use fangcun_e2e::{Browser, Engine, Program, file_url};

use crate::shot::{FRAME_MS, take};
use crate::workspace::{say, target};
use crate::{page, program};

/// After a move: a piece on its way, and then what it sets off.
const MOMENTS_MS: [u32; 2] = [100, 220];

#[derive(Args)]
pub(crate) struct Shots {
    #[arg(long = "size", default_values = ["320x568", "390x844", "844x390", "1280x800"])]
    sizes: Vec<String>,

    #[arg(long = "theme", default_values = ["light", "dark"])]
    themes: Vec<String>,

    #[arg(long = "lang", default_values = ["en", "zh"])]
    languages: Vec<String>,

    /// Only the screens whose names contain this
    #[arg(default_value = "", hide_default_value = true)]
    only: String,
}

impl Shots {
    pub(crate) fn run(self) -> Result<()> {
        page::build(Quality::Quick)?;
        let (program, folder) = (program::debug()?, target().join("shots"));
        let mut sheet =
            String::from("<!doctype html><meta charset=utf-8><style>img{height:420px;margin:4px}</style>");
        for size in &self.sizes {
            for (theme, lang) in
                self.themes.iter().flat_map(|theme| self.languages.iter().map(move |lang| (theme, lang)))
            {
                let set = format!("{size}-{theme}-{lang}");
                say(&set);
                fs::create_dir_all(folder.join(&set))?;
                sheet += &format!("<h2>{set}</h2>");
                let mut browser = Browser::start(Engine::Chromium)?;
                take(&mut browser, "", &format!("size={size}"))?;
                take(&mut browser, "", &format!("theme={theme}"))?;
                self.capture(&browser, &program, lang, |name| {
                    sheet += &format!("<img src={set}/{name}.png title={name}>");
                    Ok(fs::write(folder.join(format!("{set}/{name}.png")), browser.screenshot()?)?)
                })?;
            }
        }
        fs::write(folder.join("index.html"), sheet)?;
        say(&format!("see {}", folder.join("index.html").display()));
        Ok(())
    }

    fn capture(
        &self,
        browser: &Browser,
        program: &Program,
        lang: &str,
        mut save: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let base = file_url(&page::path())?;
        for screen in Screen::all(program)?.iter().filter(|screen| screen.name.contains(&self.only)) {
            browser.load(&base, "/")?;
            screen.show(browser, program, lang)?;
            save(&screen.name)?;
        }
        for game in program.games()?.iter().filter(|game| format!("{game}-moving").contains(&self.only)) {
            browser.load(&base, &in_language(&first_deal(game), lang))?;
            browser.state()?;
            browser.advance(0, FRAME_MS)?;
            browser.make_move(first_move(program, game)?.as_deref())?;
            for (number, ms) in (1..).zip(MOMENTS_MS) {
                browser.advance(ms, FRAME_MS)?;
                save(&format!("{game}-moving-{number}"))?;
            }
        }
        Ok(())
    }
}
