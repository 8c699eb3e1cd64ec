//! Settings, sound, and a game's preferences.

use fangcun_core::{Text, text};
use fangcun_play::Session;
use fangcun_scene::{Game, Preference, PreferenceKind, icons};
use std::rc::Rc;

use super::sheet::Sheet;
use crate::action::{Action, Panel};
use crate::files::FileKind;
use crate::node::{Node, div, element, span};
use crate::parts::names::{OWN_PHOTO, SETTINGS};
use crate::settings::{self, SHELL};
use crate::shell::Shell;
use crate::shell::takes_photo;
use crate::ui::{group, heading, note, photo, segment, slider, switch};

pub(super) enum Settings {
    All,
    Sound,
    OfGame,
}

impl Sheet for Settings {
    fn title(&self) -> Text {
        match self {
            Settings::All => SETTINGS,
            Settings::Sound => text("Sound", "声音"),
            Settings::OfGame => text("Options", "选项"),
        }
    }

    fn body(&self, shell: &Shell, session: Option<&Session>) -> Option<Node> {
        let game = session.map(|session| session.game);
        Some(match self {
            Settings::All => all(game, shell),
            Settings::Sound => sound(shell),
            Settings::OfGame => preferences(game?, shell),
        })
    }
}

fn all(game: Option<&Game>, shell: &Shell) -> Node {
    let own = |setting| preference(SHELL, setting, shell);
    let of_game = game.map(|game| {
        let keys =
            shell.button(icons::KEYBOARD, text("Keys", "按键设置"), Action::Open(Panel::Keys)).test("keys");
        let has_pad = game.controls.iter().any(|control| control.pad.is_some());
        div("stack")
            .child(heading(shell.word(game.spec().name)))
            .maybe(has_pad.then(|| own(&settings::PAD)))
            .child(preferences(game, shell))
            .child(keys)
    });
    div("stack")
        .maybe(of_game)
        .child(heading(shell.say("Display", "显示")))
        .each(
            [&settings::LANGUAGE, &settings::THEME, &settings::CONTRAST, &settings::MOTION, &settings::SPEED]
                .map(own),
        )
        .child(heading(shell.say("Sound", "声音")))
        .child(sound(shell))
}

fn sound(shell: &Shell) -> Node {
    let own = |setting| preference(SHELL, setting, shell);
    let music = div("actions")
        .child(shell.file_button(icons::MUSIC, text("Play my own file", "播放本地音乐"), FileKind::Music))
        .maybe(
            shell
                .own_music
                .then(|| shell.button(icons::UNDO, text("Game music", "游戏配乐"), Action::ForgetMusic)),
        );
    div("stack")
        .each([&settings::MUSIC, &settings::MUSIC_VOLUME, &settings::EFFECTS_VOLUME].map(own))
        .maybe(shell.device.vibrates.then(|| own(&settings::VIBRATION)))
        .maybe(shell.device.ios.then(|| {
            note(shell.say("No sound? Check that silent mode is off.", "没有声音？请看看是否开了静音模式。"))
        }))
        .child(music)
}

fn preferences(game: &Game, shell: &Shell) -> Node {
    div("stack").each(game.preferences.iter().map(|it| preference(game.id(), it, shell)))
}

fn preference(section: &'static str, preference: &Preference, shell: &Shell) -> Node {
    let (label, stored) = (shell.word(preference.label), shell.settings.section(section));
    let value = stored.number(preference);
    let set = |to| Action::Set(section, preference.key, to);
    let control = match preference.kind {
        PreferenceKind::Toggle => switch(label, value == 1, set(Some(1 - value))),
        PreferenceKind::Range { min, max, step, spell } => {
            let spelled = spell(value, shell.lang());
            let range = slider([min, max, step], value, set(None))
                .set("aria-label", label)
                .set("aria-valuetext", &spelled);
            div("field")
                .child(div("field-name").child(span("", label)).child(span("amount", &spelled)))
                .child(range)
        }
        PreferenceKind::Choice { names, first_sprite } => {
            let overruled = first_sprite.is_some() && has_own_art(section, shell);
            let choice = |(index, &name): (u32, &Text)| {
                let swatch = first_sprite.map(|first| shell.sprite(first + index));
                segment(shell.word(name), index == value && !overruled, set(Some(index)))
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
                .set("placeholder", shell.word(example))
                .set("aria-label", label)
                .set("autocomplete", "off");
            let apply = element("button", "button").text(shell.say("Use", "使用"));
            group(label, element("form", "inline").on(set(None)).child(field).child(apply))
        }
        PreferenceKind::Photo => group(label, photo_chooser(shell)),
    };
    control.test(preference.key)
}

/// Whether the player's photo or words stand in the place of the game's own pictures.
fn has_own_art(section: &str, shell: &Shell) -> bool {
    fangcun_catalog::find(section).is_ok_and(|game| {
        let in_force = shell.settings.in_force(game);
        takes_photo(game) && shell.photos.shown().is_some()
            || game.preferences.iter().any(|own| in_force.words(own).is_some())
    })
}

fn photo_chooser(shell: &Shell) -> Node {
    let shown = shell.photos.own().find(|&url| Some(url) == shell.photos.shown());
    let choice = |url: &Rc<str>| {
        photo(url, shell.word(OWN_PHOTO), Some(url) == shown, Action::UsePhoto(url.clone())).test("own-photo")
    };
    let remove = |url: &Rc<str>| {
        shell
            .icon_button(icons::CLOSE, text("Remove the photo", "移除照片"), Action::RemovePhoto(url.clone()))
            .test("remove-photo")
    };
    let buttons = div("inline")
        .child(shell.file_button(icons::PICTURE, OWN_PHOTO, FileKind::Photo))
        .maybe(shown.map(remove));
    div("stack").child(div("gallery").each(shell.photos.own().map(choice))).child(buttons)
}
