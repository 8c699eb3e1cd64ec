//! The parts that screens are made of.

use fangcun_core::{Text, text};
use fangcun_scene::{Color, Game, Icon};

use crate::action::Action;
use crate::art::Art;
use crate::files::FileKind;
use crate::node::{Node, div, element, span};
use crate::route::Place;
use crate::shell::Shell;

pub(crate) const VERMILION: Color = Color::hex(0xd9432f);
/// The strokes of the logo, on a 64 × 64 grid.
pub(crate) const SEAL: &str =
    "M20 14V22M11 22H29M16 22V44H12V50M16 33H28V50H22M37 22H53M49 14V50H42M40 32V39";

pub(crate) mod icons {
    use fangcun_scene::Icon;
    pub(crate) use fangcun_scene::icons::*;

    pub(crate) const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
    pub(crate) const HOME: Icon = Icon("M4 11l8-7 8 7v9h-5v-6H9v6H4z");
    pub(crate) const SLIDERS: Icon =
        Icon("M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0");
    pub(crate) const GRID: Icon = Icon("M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z");
    pub(crate) const TROPHY: Icon =
        Icon("M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v6M8 20h8");
    pub(crate) const MUSIC: Icon =
        Icon("M9 18V6l10-2v12M4 18a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M14 16a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0");
    pub(crate) const HELP: Icon =
        Icon("M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5a2.5 2.5 0 114 2Q12 12.4 12 13.5M12 17h.1");
    pub(crate) const AGAIN: Icon = Icon("M20 12a8 8 0 11-2.5-5.8L20 9M20 4v5h-5");
    pub(crate) const PLUS: Icon = Icon("M12 5v14M5 12h14");
    pub(crate) const SHARE: Icon = Icon("M14 5l7 6.5-7 6.5v-4q-7 0-11 5 1-10 11-10z");
    pub(crate) const GIFT: Icon = Icon("M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C5 9 8 1 12 8c4-7 7 1 0 1");
    pub(crate) const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
    pub(crate) const KEYBOARD: Icon = Icon("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8");
    pub(crate) const LOCK: Icon = Icon("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3");
    pub(crate) const STAR: Icon =
        Icon("M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z");
    pub(crate) const FLAME: Icon = Icon("M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5l2 2c1-2 0-6 2-9z");
    pub(crate) const STEP_BACK: Icon = Icon("M6 5v14M18 6l-8 6 8 6z");
    pub(crate) const STEP_FORWARD: Icon = Icon("M18 5v14M6 6l8 6-8 6z");
}

fn svg(class: &str, view_box: &str) -> Node {
    element("svg", class).set("viewBox", view_box).set("aria-hidden", "true")
}

pub(crate) fn icon(icon: Icon) -> Node {
    svg("icon", "0 0 24 24").child(element("path", "").set("d", icon.0))
}

pub(crate) fn seal() -> Node {
    svg("seal", "0 0 64 64").child(element("path", "").set("d", SEAL))
}

/// A style that sets the game's colour.
pub(crate) fn accent(game: &Game) -> String {
    let mixed = |other, t| game.accent.mix(Color::hex(other), t).css();
    let (soft, deep, bright) = (game.accent.alpha(0.2).css(), mixed(0, 0.52), mixed(0xffffff, 0.45));
    format!("--game:{};--game-soft:{soft};--game-deep:{deep};--game-bright:{bright}", game.accent.css())
}

pub(crate) fn plain_button(class: &str, action: Action) -> Node {
    element("button", class).set("type", "button").on(action)
}

pub(crate) fn percent(fraction: f32) -> u32 {
    (fraction.clamp(0.0, 1.0) * 100.0) as u32
}

pub(crate) fn slider([min, max, step]: [u32; 3], value: u32, action: Action) -> Node {
    let range = element("input", "").set("type", "range").number("min", min).number("max", max);
    range.number("step", step).number("value", value).on(action)
}

/// One of a row of buttons, of which one is chosen.
pub(crate) fn segment(words: &str, chosen: bool, action: Action) -> Node {
    plain_button("segment", action).state("aria-pressed", chosen).child(span("", words))
}

pub(crate) fn switch(label: &str, on: bool, action: Action) -> Node {
    let button = plain_button("row switch", action).set("role", "switch").state("aria-checked", on);
    button.child(span("", label)).child(span("knob", ""))
}

pub(crate) fn heading(words: &str) -> Node {
    element("h3", "").text(words)
}

pub(crate) fn note(words: &str) -> Node {
    element("p", "note").text(words)
}

/// A figure under its label.
pub(crate) fn fact(label: &str, value: &str) -> Node {
    div("fact").child(span("label", label)).child(span("value", value))
}

/// A labelled group of controls.
pub(crate) fn group(label: &str, controls: Node) -> Node {
    div("field")
        .set("role", "group")
        .set("aria-label", label)
        .child(span("field-name", label))
        .child(controls)
}

pub(crate) fn text_area(label: &str, value: &str) -> Node {
    element("textarea", "").set("aria-label", label).set("spellcheck", "false").set("value", value)
}

/// One of a gallery of photos.
pub(crate) fn photo(url: &str, label: &str, chosen: bool, action: Action) -> Node {
    let picture = element("img", "photo").set("alt", label).set("src", url);
    plain_button("segment", action).state("aria-pressed", chosen).child(picture)
}

impl Shell {
    /// The head of a screen that lies one step from home.
    pub(crate) fn masthead(&self, title: Text) -> Node {
        let home = self.icon_button(icons::LEFT, text("Home", "首页"), Action::Go(Place::Home)).test("home");
        element("header", "masthead").child(home).child(element("h1", "titles").text(self.word(title)))
    }

    pub(crate) fn panel(&self, title: Text) -> Node {
        element("section", "panel").child(element("h2", "").text(self.word(title)))
    }

    pub(crate) fn update_offer(&self) -> Option<Node> {
        let offer = text("A new version is ready: update", "新版本已就绪，点此更新");
        self.file.update_waits.then(|| self.button(icons::AGAIN, offer, Action::ApplyUpdate).test("update"))
    }

    /// Whatever is offered is also there to select, because some browsers can neither share nor copy.
    pub(crate) fn copyable(&self, words: &str, sheet: bool) -> Node {
        let offer = |picture, label, sheet| {
            self.button(picture, label, Action::Copy { words: words.to_owned(), sheet })
        };
        let sends = sheet && self.device.can_share;
        let send =
            sends.then(|| offer(icons::SHARE, text("Send", "发给好友"), true).class("primary").test("send"));
        let copy = offer(icons::COPY, text("Copy", "复制"), false).class_if("primary", !sends).test("copy");
        let field = text_area(self.say("Text to copy", "可复制的文字"), words).flag("readonly", true);
        div("stack")
            .child(field.set("rows", "4").test("copyable"))
            .child(div("actions").maybe(send).child(copy))
    }

    pub(crate) fn button(&self, picture: Icon, label: Text, action: Action) -> Node {
        plain_button("button", action).child(icon(picture)).child(span("", self.word(label)))
    }

    pub(crate) fn icon_button(&self, picture: Icon, label: Text, action: Action) -> Node {
        let label = self.word(label);
        plain_button("round", action).set("aria-label", label).set("title", label).child(icon(picture))
    }

    pub(crate) fn file_button(&self, picture: Icon, label: Text, kind: FileKind) -> Node {
        let field = element("input", "unseen").set("type", "file").on(Action::File(kind));
        let field = match kind {
            FileKind::Photo => field.set("accept", "image/*").test("photo-file"),
            // iOS greys out every file unless its ending is named.
            FileKind::Music => {
                field.set("accept", ".mp3,.m4a,.aac,.wav,.flac,.ogg,.opus,audio/*").test("music-file")
            }
            FileKind::Board => field.test("board-file"),
            FileKind::Backup => field.test("backup-file"),
        };
        element("label", "button").child(icon(picture)).child(span("", self.word(label))).child(field)
    }

    pub(crate) fn picture(&self, class: &str, art: Art) -> Node {
        element("canvas", class).set("aria-hidden", "true").number("data-look", self.display.look).art(art)
    }

    pub(crate) fn stars(&self, earned: u32) -> Node {
        let label = text("{0} of 3 stars", "{0} 颗星").fill(self.lang(), &[&earned]);
        let row = element("span", "stars").set("role", "img").set("aria-label", &label);
        row.each((0..3).map(|index| icon(icons::STAR).class_if("earned", index < earned)))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_seal_is_the_logo() {
        assert!(include_str!("../../../web/page/logo.svg").contains(super::SEAL));
    }
}
