//! `fangcun export`: the single file, a gift, or the installable site.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

use clap::{ArgGroup, Args};
use fangcun_core::{Json, Preset, Setup};
use fangcun_scene::Game;

use super::choice::{game_parser, import};
use super::deal::first_win;
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::{input, picture, site};

#[derive(Args)]
#[command(group = ArgGroup::new("destination").required(true))]
pub(crate) struct Export {
    /// The game to open on; the others are still there
    #[arg(value_parser = game_parser(), ignore_case = true)]
    game: Option<&'static Game>,

    /// The single file to write
    #[arg(short, long, value_name = "FILE.html", group = "destination")]
    output: Option<PathBuf>,

    /// The folder to write the installable site in
    #[arg(long, value_name = "DIR", group = "destination")]
    site: Option<PathBuf>,

    /// The address at which the site will stand, which gives a link's preview its picture
    #[arg(long, value_name = "URL", conflicts_with = "output", value_parser = site_address)]
    url: Option<String>,

    /// A photo for the sliding puzzle; its middle square is kept, without any location data
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,

    /// Shown whenever a game is won
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    message: Option<String>,

    /// A level or board for the game to open on
    #[arg(long, value_name = "FILE", requires = "game")]
    level_file: Option<PathBuf>,
}

impl Export {
    pub(super) fn run(self, output: &Output) -> Result {
        let level = self.game.zip(self.level_file.as_deref());
        let preset = Preset {
            game: self.game.map(|game| game.id().to_owned()),
            code: level.map(|(game, path)| opening_code(game, path, output)).transpose()?,
            picture: self.picture.as_deref().map(picture::read).transpose()?,
            message: self.message,
        };
        let save = |path: &Path, bytes: &[u8]| {
            replace(path, bytes).map_err(|error| cannot_write(path, &error))?;
            let name = path.display().to_string();
            let json = Json::object().with("file", name.as_str()).with("bytes", bytes.len() as i64);
            output.result(&json, || format!("wrote {name} ({} bytes)", bytes.len()))
        };
        if let Some(path) = &self.output {
            let page = site::single_file(&preset)?;
            if path == Path::new("-") { output.line(page)? } else { save(path, page.as_bytes())? }
        }
        if let Some(folder) = &self.site {
            let files = site::files(&preset, self.url.as_deref())?;
            fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
            // A reader of our output who stops early must not leave the site half written.
            let saved = files.iter().map(|file| save(&folder.join(file.name), &file.bytes));
            saved.filter(|outcome| !matches!(outcome, Err(Failure::ClosedPipe))).collect::<Result>()?;
        }
        Ok(())
    }
}

fn site_address(written: &str) -> std::result::Result<String, &'static str> {
    let rest = written.strip_prefix("https://").or(written.strip_prefix("http://"));
    let is_folder = |rest: &&str| !rest.is_empty() && !rest.contains(['?', '#', ' ']);
    rest.filter(is_folder)
        .map(|_| written.to_owned())
        .ok_or("give the folder's address, such as https://example.org/games/")
}

/// The code of the level's first fair deal.
fn opening_code(game: &Game, path: &Path, output: &Output) -> Result<String> {
    let mut setup = import(game, path, &Setup::new(game.spec(), 1))?;
    if setup.mode().proven {
        match first_win(game.engine, &setup) {
            Ok(win) => setup.seed = win.setup().seed,
            Err(_) => output.remark("The solver cannot win this level, so it may be impossible.")?,
        }
    }
    Ok(game.engine.start(setup).map_err(|error| Failure::at(input::name(path), error))?.code())
}

/// Writes beside the file and then renames, so that a failure leaves an existing file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(format!(".fangcun-{}.part", process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        old.map(|old| file.set_permissions(old.permissions())).transpose()?;
        file.sync_all()
    };
    write().and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let message = format!("cannot write {}: {error}", path.display());
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Failure::Failed(message)
        }
        _ => Failure::BadInput(message),
    }
}
