//! A browser tab for tests: a clock, and a solver that answers at once.

use fangcun_app::{Action, App, Device, Effect, Key, Msg, Node, Now, Wake, Worker};
use fangcun_core::Json;

pub(crate) use crate::disk::Disk;

pub(crate) const PAGE: &str = r#"<script type="application/json" id="preset"></script>"#;

pub(crate) struct Tab {
    pub app: App,
    pub effects: Vec<Effect>,
    pub ms: f64,
}

impl Tab {
    pub(crate) fn open(disk: &Disk, route: &str) -> Tab {
        Tab::open_page(disk, PAGE, route)
    }

    pub(crate) fn open_page(disk: &Disk, source: &str, route: &str) -> Tab {
        thread_local!(static OPENED: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
        // Each tab opens a minute after the one before.
        let opened = OPENED.replace(OPENED.get() + 1);
        let app = App::new(Box::new(disk.clone()), Device::default(), source.into(), opened);
        let mut tab = Tab { app, effects: Vec::new(), ms: f64::from(opened) * 60_000.0 };
        tab.go(route);
        tab
    }

    pub(crate) fn send(&mut self, msg: Msg) {
        let now = Now { ms: self.ms, unix_ms: 1_800_000_000_000 + self.ms as i64, minutes_east_of_utc: 0 };
        for effect in self.app.update(msg, now) {
            if let Effect::Solve(request) = &effect {
                let mut worker = Worker::default();
                worker.accept(request);
                while !worker.is_idle() {
                    worker.step().into_iter().for_each(|reply| self.send(Msg::Solver(reply)));
                }
            }
            self.effects.push(effect);
        }
    }

    pub(crate) fn go(&mut self, route: &str) {
        self.ms += 1.0;
        self.send(Msg::Route(route.into()));
    }

    /// Gives the page as many frames as it asks for in that time.
    pub(crate) fn wait(&mut self, ms: f64) {
        let until = self.ms + ms;
        while self.ms < until {
            let (pause, msg) = match self.app.wake() {
                Wake::Frame => (16.0, Msg::Frame),
                Wake::After(ms) => (ms, Msg::Timer),
                Wake::Never => (ms, Msg::Timer),
            };
            self.ms = until.min(self.ms + pause);
            self.send(msg);
        }
    }

    pub(crate) fn key(&mut self, code: &str, down: bool) {
        self.send(Msg::Key(Key { code: code.into(), down, repeat: false, on_control: false }));
    }

    pub(crate) fn press(&mut self, code: &str) {
        self.key(code, true);
        self.key(code, false);
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        fn search(node: Node, name: &str) -> Option<Node> {
            if node.attribute("data-test") == Some(name) || node.attribute("role") == Some(name) {
                return Some(node);
            }
            node.children.into_iter().rev().find_map(|child| search(child, name))
        }
        search(self.app.view(), name)
    }

    pub(crate) fn click(&mut self, name: &str) {
        let action =
            self.find(name).and_then(|node| node.action).unwrap_or_else(|| panic!("no {name} to click"));
        self.send(Msg::Act(action, String::new()));
    }

    pub(crate) fn type_in(&mut self, words: &str) {
        self.send(Msg::Act(Action::Type, words.into()));
    }

    pub(crate) fn words(&self, name: &str) -> String {
        fn all(node: &Node) -> String {
            node.children.iter().map(all).fold(node.text.clone(), |words, more| words + &more)
        }
        self.find(name).as_ref().map(all).unwrap_or_default()
    }

    pub(crate) fn state(&self, field: &str) -> Json {
        self.app.state().expect("a game on screen").get(field).clone()
    }

    pub(crate) fn code(&self) -> String {
        self.state("code").as_str().unwrap().into()
    }

    pub(crate) fn downloaded(&mut self) -> String {
        let content =
            |effect| if let Effect::Download { content, .. } = effect { Some(content) } else { None };
        self.effects.drain(..).find_map(content).expect("a download")
    }

    /// Makes at least one move in a sliding puzzle.
    pub(crate) fn slide(&mut self) {
        for key in ["ArrowLeft", "ArrowRight"] {
            self.press(key);
            self.wait(400.0);
        }
    }

    /// Wins a 2×2 sliding puzzle, whose tiles can only go round.
    pub(crate) fn win(&mut self) {
        for key in ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].repeat(4) {
            self.press(key);
            self.wait(200.0);
        }
        self.wait(5000.0);
        assert_eq!(self.state("status"), "won".into());
    }
}
