//! Files that the player chose, dropped or pasted.

use fangcun_app::{FileKind, Msg};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use crate::page::{send, with_page};
use crate::{js, photo};

pub(crate) fn open(kind: FileKind, file: &JsValue) {
    let Some(file) = file.dyn_ref::<Blob>() else { return };
    if let Err(error) = kind.check_size(file.size() as usize) {
        send(Msg::Unusable(error));
        return;
    }
    match kind {
        FileKind::Photo => photo::open(file),
        FileKind::Music => drop(with_page(|page| page.speaker.try_own_music(file))),
        FileKind::Board | FileKind::Backup => js::settle(&file.array_buffer(), move |read| {
            send(match read {
                Ok(buffer) => Msg::File(kind, js_sys::Uint8Array::new(&buffer).to_vec()),
                Err(_) => Msg::Unusable(kind.unreadable()),
            });
        }),
    }
}
