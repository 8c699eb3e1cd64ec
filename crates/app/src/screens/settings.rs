//! Settings, sound, a game's preferences, and its keys.

use fangcun_core::{Text, text};
use fangcun_scene::{Control, Game, Preference, PreferenceKind};

use super::widgets::{group, heading, icons, note, plain_button, segment, slider, switch};
use crate::action::Panel;
use crate::app::has_photo;
use crate::keys::key_cap;
use crate::node::{div, element, span};
use crate::settings::{self, SHELL, is_gamepad};
use crate::{Action, App, Art, FileKind, Node};

pub(super) const OWN_PHOTO: Text = text("Use my photo", "用我的照片");

impl App {
    pub(super) fn settings_panel(&self) -> Node {
        let shell = |setting| self.preference(SHELL, setting);
        let of_game = self.game().map(|game| {
            let keys = self
                .button(icons::KEYBOARD, text("Keys", "按键设置"), Action::Open(Panel::Keys))
                .test("keys");
            let has_pad = game.controls.iter().any(|control| control.pad.is_some());
            div("stack")
                .child(heading(self.word(game.spec().name)))
                .maybe(has_pad.then(|| shell(&settings::PAD)))
                .child(self.preferences(game))
                .child(keys)
        });
        div("stack")
            .maybe(of_game)
            .child(heading(self.say("Display", "显示")))
            .each(
                [
                    &settings::LANGUAGE,
                    &settings::THEME,
                    &settings::CONTRAST,
                    &settings::MOTION,
                    &settings::SPEED,
                ]
                .map(shell),
            )
            .child(heading(self.say("Sound", "声音")))
            .child(self.sound_panel())
    }

    pub(super) fn sound_panel(&self) -> Node {
        let shell = |setting| self.preference(SHELL, setting);
        let own = div("actions")
            .child(self.file_button(icons::MUSIC, text("Play my own file", "播放本地音乐"), FileKind::Music))
            .maybe(
                self.own_music
                    .then(|| self.button(icons::UNDO, text("Game music", "游戏配乐"), Action::ForgetMusic)),
            );
        div("stack")
            .each([&settings::MUSIC, &settings::MUSIC_VOLUME, &settings::EFFECTS_VOLUME].map(shell))
            .maybe(self.device.vibrates.then(|| shell(&settings::VIBRATION)))
            .child(own)
    }

    pub(super) fn preferences(&self, game: &Game) -> Node {
        div("stack").each(game.preferences.iter().map(|preference| self.preference(game.id(), preference)))
    }

    fn preference(&self, section: &'static str, preference: &Preference) -> Node {
        let (label, stored) = (self.word(preference.label), self.settings.section(section));
        let value = stored.number(preference);
        let set = |to| Action::Set(section, preference.key, to);
        let control = match preference.kind {
            PreferenceKind::Toggle => switch(label, value == 1, set(Some(1 - value))),
            PreferenceKind::Range { min, max, step, spell } => {
                let spelled = spell(value, self.lang());
                let range = slider([min, max, step], value, set(None))
                    .set("aria-label", label)
                    .set("aria-valuetext", &spelled);
                div("field")
                    .child(div("field-name").child(span("", label)).child(span("amount", &spelled)))
                    .child(range)
            }
            PreferenceKind::Choice { names, first_sprite } => {
                let overruled = first_sprite.is_some() && self.has_own_art();
                let choice = |(index, &name): (u32, &Text)| {
                    let swatch = first_sprite.map(|first| self.picture("", Art::Sprite(first + index)));
                    segment(self.word(name), index == value && !overruled, set(Some(index)))
                        .maybe(swatch)
                        .test(&format!("{}-{index}", preference.key))
                };
                let class = if first_sprite.is_some() { "gallery" } else { "segments" };
                group(label, div(class).each((0..).zip(names).map(choice)))
            }
            PreferenceKind::Words { example, .. } => {
                // `defaultValue`, so that refused text stays in the field to be corrected.
                let field = element("input", "").set("defaultValue", stored.words(preference).unwrap_or(""));
                let field = field
                    .set("placeholder", self.word(example))
                    .set("aria-label", label)
                    .set("autocomplete", "off");
                let apply = element("button", "button").text(self.say("Use", "使用"));
                group(label, element("form", "inline").on(set(None)).child(field).child(apply))
            }
            PreferenceKind::Photo => group(label, self.photo_chooser()),
        };
        control.test(preference.key)
    }

    /// Whether the player's photo or words stand in the place of the game's own pictures.
    fn has_own_art(&self) -> bool {
        self.game().is_some_and(|game| {
            let stored = self.settings.section(game.id());
            has_photo(game) && self.photo.is_some()
                || game.preferences.iter().any(|own| stored.words(own).is_some())
        })
    }

    pub(super) fn photo_chooser(&self) -> Node {
        let remove =
            self.icon_button(icons::CLOSE, text("Remove the photo", "移除照片"), Action::ForgetPhoto);
        div("inline")
            .maybe(self.photo.as_ref().map(|_| self.picture("photo", Art::Photo)))
            .child(self.file_button(icons::PICTURE, OWN_PHOTO, FileKind::Photo))
            .maybe(self.photo.as_ref().map(|_| remove))
    }

    pub(super) fn key_caps(&self, game: &Game, control: &Control, with_gamepad: bool) -> Node {
        let codes =
            self.settings.keys(game, control).into_iter().filter(|code| with_gamepad || !is_gamepad(code));
        element("span", "caps").each(codes.map(|code| element("kbd", "").text(&key_cap(&code))))
    }

    pub(super) fn keys_panel(&self, game: &Game, waiting: Option<&Control>) -> Node {
        let row = |(index, control): (usize, &Control)| {
            let caps = match waiting {
                Some(waiting) if waiting.key == control.key => {
                    span("badge", self.say("Press a key…", "请按键…"))
                }
                _ => self.key_caps(game, control, true),
            };
            let button = plain_button("row", Action::Rebind(index)).test(&format!("key-{}", control.key));
            button.child(span("", self.word(control.label))).child(caps)
        };
        div("stack")
            .child(note(self.say(
                "Choose a row, then press a key or a gamepad button.",
                "选中一行，再按下键盘或手柄上的键。",
            )))
            .child(div("").each(game.controls.iter().enumerate().map(row)))
            .child(self.button(icons::UNDO, text("Restore defaults", "恢复默认"), Action::ResetKeys))
    }
}
