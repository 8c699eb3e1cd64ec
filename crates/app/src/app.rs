//! The shell's state, and where each message goes.

use fangcun_core::{InputError, Json, Lang, Preset, Rng, Setup, Text, text};
use fangcun_scene::{AnyTable, Control, Cue, Env, Game, Input, Layout, Phase, PreferenceKind};

use crate::crop::Crop;
use crate::jobs::Jobs;
use crate::session::Session;
use crate::settings::{self, Settings};
use crate::store::{Records, Save, Slot, Store};
use crate::{Audio, Device, Effect, Msg, Now, Photo, Storage, Wake};

const TOAST_MS: f64 = 3000.0;
const ALERT_MS: f64 = 9000.0;
const COPIED: Text = text("Copied", "已复制");
const COPY_BY_HAND: Text = text("Select the text and copy it", "请选中文字后手动复制");

pub struct App {
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    /// Of every game, as they stood when the screen or dialog opened.
    pub(crate) saves: Vec<Save>,
    pub(crate) device: Device,
    /// The page's own HTML, from which it saves copies of itself.
    pub(crate) source: String,
    pub(crate) preset: Preset,
    pub(crate) now: Now,
    pub(crate) saved_at_unix_ms: i64,
    pub(crate) hidden: bool,
    pub(crate) seeds: Rng,

    pub(crate) screen: Screen,
    pub(crate) dialog: Option<Dialog>,
    /// What has been typed into the open dialog.
    pub(crate) typed: String,
    pub(crate) toast: Option<Toast>,
    pub(crate) speech: String,
    pub(crate) route_lang: Option<Lang>,
    pub(crate) embedded: bool,
    pub(crate) aspect: f32,
    /// Rises when art must be painted again.
    pub(crate) look: u32,

    pub(crate) photo: Option<Photo>,
    pub(crate) own_music: bool,
    pub(crate) update_waits: bool,
    pub(crate) jobs: Jobs,
    pub(crate) effects: Vec<Effect>,
}

pub(crate) enum Screen {
    Home,
    Records(&'static Game),
    /// The solver is looking for a fair seed.
    Dealing(&'static Game, Setup, Slot),
    Game(Box<Session>),
}

#[derive(Clone)]
pub(crate) enum Dialog {
    Pause,
    /// With the mode and options chosen so far.
    Modes(&'static Game, Setup),
    Help,
    Settings,
    Sound,
    Preferences,
    /// With the control that waits for its new key.
    Keys(Option<&'static Control>),
    Import,
    Export(String),
    Share,
    Gift,
    Crop {
        crop: Crop,
        for_gift: bool,
    },
    About,
}

pub(crate) struct Toast {
    pub words: String,
    pub is_alert: bool,
    until_ms: f64,
}

impl App {
    /// `entropy` seeds the seeds of new games. The first message should be the page's [`Msg::Route`].
    pub fn new(storage: Box<dyn Storage>, device: Device, source: String, entropy: u32) -> App {
        let mut store = Store::new(storage);
        let preset = Preset::read(&source);
        App {
            settings: store.settings(),
            records: store.records(),
            saves: Vec::new(),
            store,
            device,
            source,
            effects: vec![Effect::LoadPhoto(preset.picture.clone())],
            preset,
            now: Now::default(),
            saved_at_unix_ms: 0,
            hidden: false,
            seeds: Rng::new(entropy, 1),
            screen: Screen::Home,
            dialog: None,
            typed: String::new(),
            toast: None,
            speech: String::new(),
            route_lang: None,
            embedded: false,
            aspect: 1.0,
            look: 0,
            photo: None,
            own_music: false,
            update_waits: false,
            jobs: Jobs::default(),
        }
    }

    pub fn update(&mut self, msg: Msg, now: Now) -> Vec<Effect> {
        self.now = now;
        if let Err(error) = self.handle(msg) {
            self.alert(&error);
        }
        self.follow_game();
        if let Some(warning) = self.store.take_warning() {
            self.alert(&warning);
        }
        self.toast.take_if(|toast| toast.until_ms <= now.ms);
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, msg: Msg) -> Result<(), InputError> {
        let now = self.now.ms;
        match msg {
            Msg::Route(fragment) => self.open(&fragment)?,
            Msg::Act(action, value) => self.perform(action, value)?,
            Msg::Frame | Msg::Timer => self.advance(),
            Msg::Key(key) => self.key(&key)?,
            Msg::Pointer(pointer) => {
                if pointer.phase == Phase::Down {
                    self.notice_touch(pointer.touch);
                }
                self.with_session(&|session| session.input(Input::Pointer(pointer), now));
            }
            Msg::PointerLost => self.with_session(&Session::release_all),
            Msg::Pad(action, down) => self.pad(&action, down),
            Msg::Resized(aspect) => {
                self.aspect = aspect;
                self.with_session(&|session| session.layout = session.table.layout(aspect));
            }
            Msg::Away => self.step_away(),
            Msg::Hidden(hidden) => {
                if std::mem::replace(&mut self.hidden, hidden) && !hidden && self.dialog.is_none() {
                    self.with_session(&|session| session.resume(now));
                }
            }
            Msg::Device(device) => {
                self.device = Device { touch: self.device.touch, ..device };
                self.restyle();
            }
            Msg::Stored(key) => self.notice_other_tab(&key),
            Msg::Solver(reply) => self.hear_solver(&reply)?,
            Msg::File(kind, bytes) => self.open_file(kind, &bytes)?,
            Msg::Uncropped(aspect) => {
                let for_gift = matches!(self.dialog, Some(Dialog::Gift));
                let message = std::mem::take(&mut self.typed);
                self.show(Dialog::Crop { crop: Crop::new(aspect), for_gift });
                self.typed = message;
            }
            Msg::CropDragged(by) => {
                if let Some(Dialog::Crop { crop, .. }) = &mut self.dialog {
                    crop.drag(by);
                }
            }
            Msg::Photo(photo) => {
                self.photo = Some(photo);
                self.restyle();
            }
            Msg::OwnMusic => self.own_music = true,
            Msg::Unusable(error) => return Err(error),
            Msg::Copied(done) => self.inform(if done { COPIED } else { COPY_BY_HAND }),
            Msg::UpdateWaits => self.update_waits = true,
        }
        Ok(())
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        if let Screen::Game(session) = &self.screen { Some(session) } else { None }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut Session> {
        if let Screen::Game(session) = &mut self.screen { Some(session) } else { None }
    }

    pub(crate) fn with_session(&mut self, change: &dyn Fn(&mut Session)) {
        if let Some(session) = self.session_mut() {
            change(session);
        }
    }

    pub(crate) fn game(&self) -> Option<&'static Game> {
        match &self.screen {
            Screen::Game(session) => Some(session.game),
            Screen::Dealing(game, ..) => Some(game),
            Screen::Home | Screen::Records(_) => None,
        }
    }

    /// Any dialog pauses the game.
    pub(crate) fn show(&mut self, dialog: Dialog) {
        let now = self.now.ms;
        self.with_session(&|session| session.pause(now));
        self.save_game();
        self.read_saves();
        self.typed.clear();
        self.dialog = Some(dialog);
    }

    pub(crate) fn close_dialog(&mut self) -> Result<(), InputError> {
        let now = self.now.ms;
        if let Some(Dialog::Crop { for_gift: true, .. }) = self.dialog.take() {
            self.dialog = Some(Dialog::Gift);
            return Ok(());
        }
        self.typed.clear();
        match self.session_mut() {
            Some(session) if session.superseded => return self.take_game_back(),
            Some(session) => session.resume(now),
            None => {}
        }
        Ok(())
    }

    pub(crate) fn read_saves(&mut self) {
        self.saves = fangcun_catalog::GAMES.iter().flat_map(|game| self.store.saves(game)).collect();
    }

    pub(crate) fn inform(&mut self, words: Text) {
        let words = words.get(self.lang()).to_owned();
        self.toast = Some(Toast { words, is_alert: false, until_ms: self.now.ms + TOAST_MS });
    }

    pub(crate) fn alert(&mut self, error: &InputError) {
        let mut words = error.message(self.lang());
        if let Some(initial) = words.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        self.toast = Some(Toast { words, is_alert: true, until_ms: self.now.ms + ALERT_MS });
    }

    pub(crate) fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Sound(cue));
    }

    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings = self.store.change_settings(change);
        self.restyle();
    }

    fn notice_touch(&mut self, touch: bool) {
        // Only towards touch: the pad must not vanish when a keyboard or a mouse is used beside it.
        if touch && !self.device.touch {
            self.device.touch = true;
            self.refresh_env();
        }
    }

    pub(crate) fn refresh_env(&mut self) {
        if let Some(env) = self.game().map(|game| self.env(game)) {
            self.with_session(&|session| {
                let first_game = env.first_game && session.replay().is_none();
                session.table.set_env(Env { first_game, ..env.clone() });
            });
        }
    }

    /// For a change that sprites depend on.
    pub(crate) fn restyle(&mut self) {
        self.refresh_env();
        self.look += 1;
        self.effects.push(Effect::ForgetSprites);
    }

    pub(crate) fn env(&self, game: &Game) -> Env {
        Env {
            lang: self.lang(),
            dark: self.settings.or_device(&settings::THEME, self.device.dark),
            reduced_motion: self.settings.or_device(&settings::MOTION, self.device.reduced_motion),
            high_contrast: self.settings.or_device(&settings::CONTRAST, self.device.high_contrast),
            touch: self.device.touch,
            first_game: !self.settings.is_taught(game),
            preferences: self.settings.section(game.id()),
            photo: self.photo.as_ref().map(|photo| photo.thumbnail.clone()),
            stock: None,
        }
    }

    pub fn lang(&self) -> Lang {
        self.route_lang.unwrap_or_else(|| self.settings.lang(self.device.lang))
    }

    /// The table on screen, and where its board lies.
    pub fn table(&self) -> Option<(&dyn AnyTable, Layout)> {
        self.session().map(|session| (&*session.table, session.layout))
    }

    /// The public state object, but for its `rect`.
    pub fn state(&self) -> Option<Json> {
        let session = self.session()?;
        Some(session.record().to_json().with("busy", session.is_busy()).with("paused", session.paused))
    }

    /// Whether a dropped or pasted photo has a use just now.
    pub fn takes_photo(&self) -> bool {
        self.game().is_some_and(has_photo) || matches!(self.dialog, Some(Dialog::Gift))
    }

    pub fn wake(&self) -> Wake {
        let toast_ms = self.toast.as_ref().map(|toast| toast.until_ms - self.now.ms + 2.0);
        match (self.session().map_or(Wake::Never, Session::wake), toast_ms) {
            (Wake::After(ms), Some(toast_ms)) => Wake::After(ms.min(toast_ms)),
            (Wake::Never, Some(toast_ms)) => Wake::After(toast_ms),
            (wake, _) => wake,
        }
    }

    pub fn audio(&self) -> Audio {
        // Squared, because loudness is heard on a logarithmic scale.
        let volume = |setting| (self.settings.number(setting) as f32 / 100.0).powi(2);
        let on_trial =
            matches!(self.dialog, Some(Dialog::Sound)).then(|| fangcun_catalog::GAMES.first().copied());
        let wanted = self.settings.number(&settings::MUSIC) == 1;
        Audio {
            music_of: self.game().or(on_trial.flatten()).filter(|_| wanted),
            music_volume: volume(&settings::MUSIC_VOLUME),
            effects_volume: volume(&settings::EFFECTS_VOLUME),
        }
    }
}

pub(crate) fn has_photo(game: &Game) -> bool {
    game.preferences.iter().any(|preference| matches!(preference.kind, PreferenceKind::Photo))
}
