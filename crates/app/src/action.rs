//! What buttons and fields do.

use fangcun_core::{InputError, Json, Setup};
use fangcun_scene::{Command, Cue, Game, Input, PreferenceKind};

use crate::app::{Dialog, Screen, has_photo};
use crate::jobs::Job;
use crate::session::{Player, Transport};
use crate::{App, Effect, FileKind, settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Go(String),
    Open(Panel),
    Close,
    DismissToast,
    /// Shows this mode and these options in the mode dialog.
    Draft(Setup),
    NewGame(Setup),
    Retry,
    Tool(Command),
    /// A button of the pad, which is held rather than clicked.
    Pad(Command),
    Transport(Transport),
    PlayOn,
    /// The section and key of a setting, and its new value unless the field gives it.
    Set(&'static str, &'static str, Option<u32>),
    /// Waits for a new key for the game's control at this index.
    Rebind(usize),
    ResetKeys,
    RecordsOf(&'static str),
    /// A field's text changed.
    Type,
    /// Uses what was typed.
    Submit,
    /// A file field, which the host reads.
    File(FileKind),
    CropSlider(usize),
    ForgetPhoto,
    ForgetMusic,
    Copy {
        words: String,
        sheet: bool,
    },
    SaveCopy,
    SaveChallenge,
    SaveBackup,
    ApplyUpdate,
}

/// A dialog that a button opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Pause,
    Modes(&'static str),
    Help,
    Settings,
    Sound,
    Preferences,
    Keys,
    Share,
    Gift,
    /// The backup as text, for browsers that cannot download.
    Backup,
    About,
}

impl App {
    pub(crate) fn perform(&mut self, action: Action, value: String) -> Result<(), InputError> {
        if matches!(
            action,
            Action::Go(_) | Action::Open(_) | Action::Close | Action::Draft(_) | Action::NewGame(_)
        ) {
            self.sound(Cue::Tap);
            self.toast = None;
        }
        if matches!(action, Action::Set(..) | Action::Submit) {
            // An earlier refusal no longer holds.
            self.toast = None;
        }
        let number: u32 = value.parse().unwrap_or(0);
        match action {
            Action::Go(fragment) => self.go(&fragment)?,
            Action::Open(panel) => self.open_panel(panel)?,
            Action::Close => self.close_dialog()?,
            Action::DismissToast => self.toast = None,
            Action::Draft(setup) => self.dialog = Some(Dialog::Modes(game_of(&setup)?, setup)),
            Action::NewGame(setup) => self.new_game(game_of(&setup)?, setup)?,
            Action::Retry => self.retry()?,
            Action::Tool(command) | Action::Pad(command) => self.command(command),
            Action::Transport(control) => {
                let now = self.now.ms;
                self.with_session(&|session| {
                    session.wake_up(now);
                    session.transport(control, number as usize);
                });
            }
            Action::PlayOn => self.play_on(),
            Action::Set(section, key, chosen) => self.set(section, key, chosen.unwrap_or(number), &value)?,
            Action::Rebind(index) => {
                self.dialog = Some(Dialog::Keys(self.game().and_then(|game| game.controls.get(index))))
            }
            Action::ResetKeys => {
                if let Some(game) = self.game() {
                    self.change_settings(&|settings| settings.reset_keys(game));
                }
            }
            Action::RecordsOf(game) => self.screen = Screen::Records(fangcun_catalog::find(game)?),
            Action::Type => self.typed = value,
            Action::Submit => self.submit()?,
            Action::File(_) => {}
            Action::CropSlider(index) => {
                if let Some(Dialog::Crop { crop, .. }) = &mut self.dialog {
                    crop.sliders[index] = number.min(100) as f32 / 100.0;
                }
            }
            Action::ForgetPhoto => self.forget_photo(),
            Action::ForgetMusic => {
                self.own_music = false;
                self.effects.push(Effect::ForgetMusic);
            }
            Action::Copy { words, sheet } => self.effects.push(Effect::Copy { words, sheet }),
            Action::SaveCopy => self.save_copy()?,
            Action::SaveChallenge => self.save_challenge()?,
            Action::SaveBackup => self.save_backup(),
            Action::ApplyUpdate => self.effects.push(Effect::ApplyUpdate),
        }
        Ok(())
    }

    fn open_panel(&mut self, panel: Panel) -> Result<(), InputError> {
        let dialog = match panel {
            Panel::Modes(id) => {
                let game = fangcun_catalog::find(id)?;
                let mut draft = self
                    .session()
                    .map_or_else(|| Setup::new(game.spec(), 0), |on| on.record().setup().clone());
                draft.import = None;
                Dialog::Modes(game, draft)
            }
            Panel::Pause => Dialog::Pause,
            Panel::Help => Dialog::Help,
            Panel::Settings => Dialog::Settings,
            Panel::Sound => Dialog::Sound,
            Panel::Preferences => Dialog::Preferences,
            Panel::Keys => Dialog::Keys(None),
            Panel::Share => Dialog::Share,
            Panel::Gift => Dialog::Gift,
            Panel::Backup => Dialog::Export(self.store.backup()),
            Panel::About => Dialog::About,
        };
        self.show(dialog);
        Ok(())
    }

    /// The dialog's, or the home screen's, one thing to do with what was typed or chosen.
    fn submit(&mut self) -> Result<(), InputError> {
        match self.dialog {
            Some(Dialog::Import) => self.import(&self.typed.clone()),
            Some(Dialog::Gift) => self.save_gift(),
            Some(Dialog::Crop { crop, .. }) => {
                self.effects.push(Effect::Crop(crop.part()));
                self.close_dialog()
            }
            _ => self.open_pasted(),
        }
    }

    /// A tap on a tool, or a key that stands for one.
    pub(crate) fn command(&mut self, command: Command) {
        let now = self.now.ms;
        let Some(session) = self.session_mut().filter(|session| session.replay().is_none()) else { return };
        session.wake_up(now);
        if let Some(job) = Job::of(command) {
            return self.ask_solver(job);
        }
        match command {
            Command::Undo | Command::Redo => {
                session.set_player(Player::Person);
                if !session.table.clock_runs() {
                    // The time since the clock stopped must not be charged when it starts again.
                    session.resume(now);
                }
                if if command == Command::Undo { session.table.undo() } else { session.table.redo() } {
                    self.cancel_job();
                    self.sound(Cue::Undo);
                }
            }
            Command::Demo if session.is_played_by_person() => {
                session.table.mark_assisted();
                session.table.plan_with_bot();
                session.set_player(Player::Bot);
            }
            Command::Demo => {
                session.set_player(Player::Person);
                session.resume(now);
            }
            Command::Import => self.show(Dialog::Import),
            Command::Export => {
                let exported = session.table.export().unwrap_or_default();
                self.show(Dialog::Export(exported));
            }
            Command::Preferences => self.show(Dialog::Preferences),
            _ => {
                session.input(Input::Press(command), now);
                session.input(Input::Release(command), now);
            }
        }
    }

    fn set(
        &mut self,
        section: &'static str,
        key: &'static str,
        number: u32,
        typed: &str,
    ) -> Result<(), InputError> {
        let preferences = fangcun_catalog::find(section).map_or(&[][..], |game| game.preferences);
        let mut value = Json::from(number);
        let mut overruling = None;
        match preferences.iter().find(|preference| preference.key == key).map(|preference| &preference.kind) {
            Some(PreferenceKind::Words { check, .. }) => {
                if !typed.trim().is_empty() {
                    check(typed.trim())?;
                }
                value = typed.trim().into();
            }
            // The player's own words or photo would hide the choice that was just made.
            Some(PreferenceKind::Choice { first_sprite: Some(_), .. }) => {
                overruling =
                    preferences.iter().find(|other| matches!(other.kind, PreferenceKind::Words { .. }));
                if self.game().is_some_and(has_photo) {
                    self.forget_photo();
                }
            }
            _ if key == settings::LANGUAGE.key => self.route_lang = None,
            _ if key == settings::EFFECTS_VOLUME.key => self.sound(Cue::Select),
            _ => {}
        }
        self.change_settings(&|settings| {
            settings.0.entry(section).set(key, value.clone());
            if let Some(words) = overruling {
                settings.0.entry(section).set(words.key, "");
            }
        });
        Ok(())
    }

    fn forget_photo(&mut self) {
        self.photo = None;
        self.effects.push(Effect::ForgetPhoto);
        self.restyle();
    }
}

fn game_of(setup: &Setup) -> Result<&'static Game, InputError> {
    fangcun_catalog::find(setup.spec().id)
}
