//! What follows the `#` of the page's address.

use fangcun_catalog as catalog;
use fangcun_core::{InputError, Lang, Setup, Text, code, input, text};
use fangcun_scene::Game;

const NO_SUCH_PAGE: Text = text("there is no page “{0}”", "没有“{0}”这个页面");
const BAD_SEED: Text =
    text("the seed must be from 0 to 4294967295, not “{0}”", "种子应在 0 到 4294967295 之间，不能是“{0}”");

pub(crate) enum Place {
    Home,
    Records,
    /// The game last played, or a new one.
    Game(&'static Game),
    /// That mode's game in progress, or a new one. `exact` if the route gave options, which must then agree.
    Mode {
        game: &'static Game,
        setup: Setup,
        exact: bool,
    },
    Deal(&'static Game, Setup),
    Daily(&'static Game),
    Challenge(String),
    Replay {
        code: String,
        at: usize,
    },
}

pub(crate) struct Route {
    pub place: Result<Place, InputError>,
    pub lang: Option<Lang>,
    pub embed: bool,
}

impl Route {
    pub(crate) fn parse(fragment: &str) -> Route {
        if let Err(error) = input::check_size(fragment.len(), code::LARGEST_BYTES) {
            return Route { place: Err(error), lang: None, embed: false };
        }
        let fragment = unescape(fragment);
        let (path, query) = fragment.split_once(['?', '&']).unwrap_or((&fragment, ""));
        let query = Query(query);
        Route {
            place: place(path.trim().trim_matches(['#', '/']), query),
            lang: query.get("lang").and_then(Lang::from_tag),
            embed: query.get("embed").is_some_and(|value| value != "0"),
        }
    }
}

#[derive(Clone, Copy)]
struct Query<'a>(&'a str);

impl<'a> Query<'a> {
    fn get(self, key: &str) -> Option<&'a str> {
        let pairs = self.0.split(['&', '?']).map(|pair| pair.split_once('=').unwrap_or((pair, "1")));
        pairs.filter(|(name, value)| *name == key && !value.is_empty()).map(|(_, value)| value).next_back()
    }
}

fn place(path: &str, query: Query) -> Result<Place, InputError> {
    Ok(match path.split_once('/').unwrap_or((path, "")) {
        ("", _) => Place::Home,
        ("records", "") => Place::Records,
        ("daily", game) => Place::Daily(catalog::find(game)?),
        ("play", code) => Place::Challenge(code.to_owned()),
        ("replay", code) => {
            let at = query
                .get("at")
                .map_or(0, |at| if at == "end" { usize::MAX } else { at.parse().unwrap_or(0) });
            Place::Replay { code: code.to_owned(), at }
        }
        (game, "") => game_place(catalog::find(game)?, query)?,
        _ => return Err(InputError::new(NO_SUCH_PAGE, &[&path])),
    })
}

/// Keys that no mode of the game knows are ignored, because chat apps add their own.
fn game_place(game: &'static Game, query: Query) -> Result<Place, InputError> {
    let mut setup = Setup::new(game.spec(), 0);
    if let Some(mode) = query.get("mode") {
        setup = setup.with_mode(mode)?;
    }
    let mut exact = false;
    for option in game.spec().modes.iter().flat_map(|mode| mode.options) {
        if let Some(value) = query.get(option.key) {
            setup = setup.with_option(option.key, value)?;
            exact = true;
        }
    }
    Ok(match query.get("seed") {
        Some(seed) => Place::Deal(
            game,
            setup.with_seed(seed.trim().parse().map_err(|_| InputError::new(BAD_SEED, &[&seed]))?),
        ),
        None if exact || query.get("mode").is_some() => Place::Mode { game, setup, exact },
        None => Place::Game(game),
    })
}

fn unescape(escaped: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = escaped.as_bytes();
    while let Some(&byte) = rest.split_off_first() {
        let digit = |at: usize| char::from(*rest.get(at)?).to_digit(16);
        match (byte, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &rest[2..];
            }
            _ => bytes.push(byte),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
