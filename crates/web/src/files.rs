//! Files that the player chose, dropped or pasted.

use fangcun_app::{FileKind, Msg};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAudioElement, HtmlCanvasElement};

use crate::page::{send, with_page};
use crate::{audio, js, photo};

pub(crate) fn open(kind: FileKind, file: &JsValue) {
    let Some(file) = file.dyn_ref::<Blob>() else { return };
    if let Err(error) = kind.check_size(file.size() as usize) {
        send(Msg::Unusable(error));
        return;
    }
    match kind {
        FileKind::Photo => photo::open(file, photo_opened),
        FileKind::Music => _ = audio::open(file, music_opened),
        FileKind::Board | FileKind::Backup => js::settle(&file.array_buffer(), move |read| {
            send(match read {
                Ok(buffer) => fangcun_core::input::decode(&js_sys::Uint8Array::new(&buffer).to_vec())
                    .map_or_else(Msg::Unusable, |content| Msg::File(kind, content)),
                Err(_) => Msg::Unusable(kind.unreadable()),
            });
        }),
    }
}

fn photo_opened(canvas: Option<HtmlCanvasElement>) {
    let Some(canvas) = canvas else { return send(Msg::Unusable(FileKind::Photo.unreadable())) };
    let aspect = canvas.width() as f32 / canvas.height() as f32;
    with_page(|page| page.photos.set_uncropped(canvas));
    send(Msg::Uncropped(aspect));
}

fn music_opened(element: Option<HtmlAudioElement>) {
    let Some(element) = element else { return send(Msg::Unusable(FileKind::Music.unreadable())) };
    if with_page(|page| page.speaker.take_own_music(element)).flatten().is_some() {
        send(Msg::OwnMusic);
    }
}
