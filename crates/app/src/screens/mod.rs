//! Each screen and dialog as a tree of nodes, with its words beside it.

mod dialogs;
mod game;
mod home;
mod modes;
mod names;
mod records;
mod result;
mod settings;
mod sharing;
mod widgets;

use fangcun_core::text;

pub(crate) use self::names::{figure, marked_figure, setup_name, verdict};
pub(crate) use self::result::onward;
pub(crate) use self::widgets::{SEAL, VERMILION};
use self::widgets::{accent, icons};
use crate::app::Screen;
use crate::node::{div, span};
use crate::settings::{CONTRAST, MOTION, THEME};
use crate::{Action, App, Node};

impl App {
    pub fn view(&self) -> Node {
        let screen = match &self.screen {
            Screen::Home => self.home(),
            Screen::Records(game) => self.records_screen(game),
            Screen::Dealing(game, setup, _) => self.dealing(game, setup),
            Screen::Game(session) => self.game_screen(session),
        };
        let root = div("app")
            .class(if self.is_dark() { "ink" } else { "paper" })
            .class_if("calm", self.settings.or_device(&MOTION, self.device.reduced_motion))
            .class_if("contrast", self.settings.or_device(&CONTRAST, self.device.high_contrast))
            .class_if("embedded", self.embedded);
        root.set("style", &self.game().map(accent).unwrap_or_default())
            .child(screen.flag("inert", self.dialog.is_some()))
            .maybe(self.dialog.as_ref().and_then(|dialog| self.dialog_screen(dialog)))
            .child(self.toasts(true))
            .child(self.toasts(false))
            .child(div("unseen").set("aria-live", "polite").test("speech").text(&self.speech))
    }

    pub fn is_dark(&self) -> bool {
        self.settings.or_device(&THEME, self.device.dark)
    }

    pub fn title(&self) -> String {
        let brand = self.say("Fangcun 方寸", "方寸 Fangcun");
        self.game().map_or(brand.to_owned(), |game| format!("{} · {brand}", self.word(game.spec().name)))
    }

    /// The region is always there, so that what appears in it is announced.
    fn toasts(&self, alerts: bool) -> Node {
        let toast = self.toast.as_ref().filter(|toast| toast.is_alert == alerts).map(|toast| {
            let close = self.icon_button(icons::CLOSE, text("Dismiss", "知道了"), Action::DismissToast);
            div("toast").class_if("alert", alerts).child(span("", &toast.words)).child(close)
        });
        div("toasts").set("role", if alerts { "alert" } else { "status" }).maybe(toast)
    }
}
