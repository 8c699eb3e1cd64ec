//! The player's photos in IndexedDB, each a `data:` URL under a key.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransactionMode};

use crate::js;

const STORE: &str = "photos";

/// Where there is no database, `done` is never called.
pub(crate) fn load(done: fn(Vec<(String, String)>)) {
    let read = move |store: &IdbObjectStore| {
        let keys = store.get_all_keys()?;
        let strings = |list: &JsValue| {
            Array::from(list).iter().map(|item| item.as_string().unwrap_or_default()).collect::<Vec<_>>()
        };
        // Requests are answered in order, so the keys are there by now.
        store.get_all()?.set_onsuccess(Some(&js::callback(move |event| {
            done(
                strings(&js::get(&keys, "result"))
                    .into_iter()
                    .zip(strings(&js::get(&event, "target.result")))
                    .collect(),
            )
        })));
        Ok(())
    };
    with_store(read, || {});
}

/// Without a URL, removes it.
pub(crate) fn put(key: String, url: Option<String>, failed: fn()) {
    match url {
        Some(url) => with_store(
            move |store| store.put_with_key(&url.as_str().into(), &key.as_str().into()).map(drop),
            failed,
        ),
        None => with_store(move |store| store.delete(&key.as_str().into()).map(drop), || {}),
    }
}

fn with_store(visit: impl Fn(&IdbObjectStore) -> Result<(), JsValue> + 'static, failed: fn()) {
    let databases = js::window().indexed_db().ok().flatten();
    let Some(request) = databases.and_then(|databases| databases.open_with_u32("fangcun", 1).ok()) else {
        return failed();
    };
    let database = |event: &JsValue| js::get(event, "target.result").unchecked_into::<IdbDatabase>();
    let report = js::callback(move |_| failed());
    request.set_onerror(Some(&report));
    request.set_onupgradeneeded(Some(&js::callback(move |event| {
        drop(database(&event).create_object_store(STORE))
    })));
    request.set_onsuccess(Some(&js::callback(move |event| {
        let database = database(&event);
        let visited = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite).and_then(
            |transaction| {
                // A full disk is found only when the transaction commits.
                transaction.set_onabort(Some(&report));
                visit(&transaction.object_store(STORE)?)
            },
        );
        database.close();
        if visited.is_err() {
            failed();
        }
    })));
}
