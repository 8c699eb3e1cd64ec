//! The page's one loop: a message goes to the shell, its effects are carried out, and the screen follows.

use std::cell::RefCell;
use std::collections::VecDeque;

use fangcun_app::{App, Effect, FileKind, Msg, Now, Wake};
use fangcun_core::Json;
use fangcun_scene::Game;
use js_sys::{Float32Array, Function};
use wasm_bindgen::JsValue;

use crate::audio::Speaker;
use crate::dom::Dom;
use crate::gallery::Gallery;
use crate::inset::Inset;
use crate::photo::{Decoded, Photos};
use crate::stage::Stage;
use crate::{browser, js, photo_store, solver};

pub(crate) struct Page {
    pub app: App,
    pub dom: Dom,
    pub stage: Stage,
    inset: Inset,
    gallery: Gallery,
    pub speaker: Speaker,
    pub photos: Photos,
    on_frame: Function,
    on_timer: Function,
    frame_asked: bool,
    timer: Option<i32>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// Changing the DOM can fire an event, whose message then waits here for its turn.
    static QUEUE: RefCell<VecDeque<(Msg, f64)>> = const { RefCell::new(VecDeque::new()) };
}

pub(crate) fn open(source: String) -> Option<()> {
    let dom = Dom::new()?;
    let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    PAGE.set(Some(Page {
        app: App::new(browser::storage(), browser::device(), source, entropy),
        dom,
        stage: Stage::new(board_resized),
        gallery: Gallery::new(|| _ = with_page(|page| page.gallery.catch_up_soon()), paint_between_frames),
        speaker: Speaker::new(tune_rendered),
        inset: Inset::default(),
        photos: Photos::default(),
        on_frame: js::callback(|_| {
            with_page(|page| page.frame_asked = false);
            send(Msg::Frame);
        }),
        on_timer: js::callback(|_| send(Msg::Timer)),
        frame_asked: false,
        timer: None,
    }));
    Some(())
}

fn board_resized() {
    with_page(|page| page.stage.forget_size());
    // The first message measures, and the second paints before the stretched old picture can be seen.
    send(Msg::Timer);
    send(Msg::Frame);
}

/// One slow thing at a time: first the scenes, then the sprites that no frame has needed yet.
fn paint_between_frames() {
    with_page(|page| {
        let (app, photos) = (&page.app, &page.photos);
        if page.gallery.catch_up(app, photos).or_else(|| page.stage.bake_ahead(app, photos)).is_some() {
            page.gallery.call_back_in(0.0);
        }
    });
}

fn tune_rendered(game: &Game, samples: &Float32Array) {
    with_page(|page| page.speaker.take_tune(game, samples));
    send(Msg::Timer);
}

fn photo_decoded(decoded: Decoded) {
    if let Some(thumbnail) = with_page(|page| page.photos.choose(decoded)).flatten() {
        send(Msg::PhotoShown(thumbnail));
    }
}

/// `None` while a message is being handled, and after a crash.
pub(crate) fn with_page<T>(visit: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(visit))
}

pub(crate) fn send(msg: Msg) {
    send_at(msg, js::clock_ms());
}

/// With the timestamp of the event behind it.
pub(crate) fn send_at(msg: Msg, ms: f64) {
    deliver(msg, ms);
}

/// Returns whether the shell used the key that the message carried.
pub(crate) fn deliver(msg: Msg, ms: f64) -> bool {
    QUEUE.with_borrow_mut(|queue| queue.push_back((msg, ms)));
    let mut consumed = false;
    while let Some(outward) =
        with_page(|page| QUEUE.with_borrow_mut(VecDeque::pop_front).map(|next| page.handle(next))).flatten()
    {
        for effect in outward {
            match effect {
                // Listeners may call back into the page, so it must be free by now.
                Effect::Ended(state) => {
                    browser::announce_end(&with_page(|page| page.with_rect(state)).unwrap_or_default())
                }
                _ => consumed = true,
            }
        }
    }
    consumed
}

impl Page {
    fn handle(&mut self, (msg, ms): (Msg, f64)) -> Vec<Effect> {
        let (is_frame, is_timer, is_pointer) =
            (matches!(msg, Msg::Frame), matches!(msg, Msg::Timer), matches!(msg, Msg::Pointer(_)));
        let date = js_sys::Date::new_0();
        let now = Now {
            ms,
            unix_ms: date.get_time() as i64,
            minutes_east_of_utc: -date.get_timezone_offset() as i32,
        };
        let outward =
            self.app.update(msg, now).into_iter().filter_map(|effect| self.carry_out(effect)).collect();
        solver::watch(self.app.awaits_solver());
        self.speaker.follow(&self.app.audio());
        // The board goes before the document changes, or its text would wait for the new styles.
        let is_painted = is_frame && self.stage.is_settled() && self.paint_boards().is_some();
        // Pointers can report far more often than frames come.
        if !is_pointer {
            self.show();
        }
        if is_frame && !(is_painted && self.stage.is_settled()) && self.paint_boards().is_some() {
            self.gallery.call_back_in(0.0);
        }
        let wake =
            if is_frame || is_timer || self.app.exhibit().is_none() { self.app.wake() } else { Wake::Frame };
        if is_frame {
            self.stage.pace.note_frame(ms, matches!(wake, Wake::Frame));
        }
        self.schedule(wake);
        outward
    }

    fn paint_boards(&mut self) -> Option<()> {
        self.inset.paint(&self.app, &self.photos);
        self.stage.paint(&self.app, &self.photos)
    }

    pub(crate) fn show(&mut self) {
        let pictures = self.dom.show(&self.app);
        self.gallery.hang(pictures, &self.app, &self.photos);
        if let Some(aspect) = self.stage.follow(self.dom.board()) {
            send(Msg::Resized(aspect));
        }
    }

    /// Gives back the effects that are for the caller.
    fn carry_out(&mut self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Consumed | Effect::Ended(_) => return Some(effect),
            Effect::History { fragment, mark, replace } => browser::remember(&fragment, &mark, replace),
            Effect::Back => browser::go_back(),
            Effect::Sound(cue) => _ = self.speaker.play(cue),
            Effect::Vibrate(ms) => browser::vibrate(ms),
            Effect::Solve(request) => solver::request(request),
            Effect::Copy { words, sheet } => browser::share(words, sheet, |done| send(Msg::Copied(done))),
            Effect::Paste => browser::paste(|text| send(Msg::Pasted(text))),
            Effect::Download { name, media_type, content } => {
                drop(browser::download(&name, media_type, &content))
            }
            Effect::Crop(part) => self.photos.crop(part).into_iter().for_each(|url| send(Msg::Cropped(url))),
            Effect::LoadPhotos => photo_store::load(|photos| send(Msg::Photos(photos))),
            Effect::StorePhoto { key, url } => {
                photo_store::put(key, url, || send(Msg::Unusable(FileKind::photo_not_kept())))
            }
            Effect::ShowPhoto(url) => self.photos.show(url, photo_decoded),
            Effect::ForgetMusic => self.speaker.forget_own_music(),
            Effect::ForgetSprites => {
                self.stage.forget_sprites();
                self.inset = Inset::default();
            }
            Effect::KeepStorage => browser::keep_storage(),
            Effect::ApplyUpdate => browser::emit("fangcun:apply-update", &JsValue::NULL),
        }
        None
    }

    fn schedule(&mut self, wake: Wake) {
        if let Some(timer) = self.timer.take() {
            js::window().clear_timeout_with_handle(timer);
        }
        match wake {
            Wake::Frame if !self.frame_asked => {
                self.frame_asked = js::window().request_animation_frame(&self.on_frame).is_ok()
            }
            Wake::After(ms) => self.timer = js::after(ms, &self.on_timer),
            Wake::Frame | Wake::Never => {}
        }
    }

    /// The public state object, as JSON with the board's place in the viewport.
    pub(crate) fn with_rect(&self, state: Json) -> JsValue {
        let state = js_sys::JSON::parse(&state.to_string()).unwrap_or_default();
        if let Some(board) = self.app.exhibit().and_then(|(_, layout)| self.stage.board_in_viewport(layout)) {
            let sides = [("x", board.x), ("y", board.y), ("width", board.width), ("height", board.height)];
            js::set(&state, "rect", &js::object(&sides.map(|(key, value)| (key, value.into()))));
        }
        state
    }
}
