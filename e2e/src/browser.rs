//! One browser session: navigation, script, the screen and errors.

use std::cell::Cell;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::driver::Driver;
use crate::{Engine, Point, Pointer, http};

/// Long enough for a busy machine; a passing test never waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Browser {
    pub engine: Engine,
    /// What taps and drags are made with.
    pub pointer: Pointer,
    /// Where and when a control was last clicked.
    pub(crate) last_tap: Cell<Option<(Point, Instant)>>,
    session: String,
    driver: Driver,
}

impl Browser {
    /// A new browser with empty storage, as a small desktop: with no graphics card, each pixel costs time.
    pub fn start(engine: Engine) -> Result<Browser> {
        let driver = Driver::start(engine)?;
        let wanted = json!({"capabilities": {"alwaysMatch": engine.capabilities(driver.home.path())}});
        let answer = http::call(driver.port, "POST", "/session", &wanted)?;
        let session = answer["sessionId"].as_str().context("no session")?.to_owned();
        let mut browser =
            Browser { engine, pointer: Pointer::Mouse, last_tap: Cell::default(), session, driver };
        browser.post("timeouts", json!({"script": 150_000}))?;
        browser.set_screen(1000, 640, 1, Pointer::Mouse)?;
        Ok(browser)
    }

    pub fn call(&self, method: &str, command: &str, body: Value) -> Result<Value> {
        let path = format!("/session/{}/{command}", self.session);
        http::call(self.driver.port, method, path.trim_end_matches('/'), &body)
    }

    pub fn post(&self, command: &str, body: Value) -> Result<Value> {
        self.call("POST", command, body)
    }

    /// A DevTools command, which only Chromium takes.
    pub fn devtools(&self, command: &str, parameters: Value) -> Result<Value> {
        self.post("goog/cdp/execute", json!({"cmd": command, "params": parameters}))
    }

    /// Loads afresh, even where only the fragment differs from the page on screen.
    pub fn visit(&self, url: &str) -> Result<()> {
        self.post("url", json!({"url": "about:blank"}))?;
        self.post("url", json!({"url": url})).map(drop)
    }

    pub fn reload(&self) -> Result<()> {
        self.post("refresh", json!({}))?;
        self.ready()
    }

    /// The handles of this tab and of a new one.
    pub fn second_tab(&self) -> Result<[Value; 2]> {
        let first = self.call("GET", "window", Value::Null)?;
        // WebKitGTK's driver does not raise the tab that it switches to, and then never delivers input to it.
        let kind = if self.engine == Engine::WebKit { "window" } else { "tab" };
        Ok([first, self.post("window/new", json!({"type": kind}))?["handle"].take()])
    }

    pub fn switch_to(&self, tab: &Value) -> Result<()> {
        self.post("window", json!({"handle": tab})).map(drop)
    }

    /// Gives a file to the `<input>` that matches, as its dialog would.
    pub fn choose_file(&self, selector: &str, path: &Path) -> Result<()> {
        self.wait(&format!("document.querySelector({})", json!(selector)))?;
        let found = self.post("element", json!({"using": "css selector", "value": selector}))?;
        let id =
            found.as_object().and_then(|fields| fields.values().next()?.as_str()).context("no element")?;
        self.post(&format!("element/{id}/value"), json!({"text": path})).map(drop)
    }

    /// The value of an expression; a promise is awaited.
    pub fn js(&self, expression: &str) -> Result<Value> {
        self.run(&format!("return ({expression})"), json!([]))
    }

    /// Runs the body of a function.
    pub fn run(&self, script: &str, arguments: Value) -> Result<Value> {
        let outcome = self.post("execute/sync", json!({"script": script, "args": arguments}));
        outcome.with_context(|| format!("in `{script:.200}`"))
    }

    pub fn wait(&self, condition: &str) -> Result<()> {
        self.wait_for(&format!("Promise.resolve({condition}).then((value) => value ? true : null)")).map(drop)
    }

    /// The first value of an expression that is not null.
    pub(crate) fn wait_for(&self, expression: &str) -> Result<Value> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.js(expression) {
                Ok(value) if !value.is_null() => return Ok(value),
                // An error is a page that is still loading, until the time is up.
                _ if Instant::now() < deadline => sleep(Duration::from_millis(25)),
                outcome => bail!("`{expression}` stays {outcome:?}; errors: {:?}", self.errors()),
            }
        }
    }

    /// Chromium takes all of it. The others size their window, down to its least width, and keep their ratio.
    pub fn set_screen(&mut self, width: u32, height: u32, ratio: u32, pointer: Pointer) -> Result<()> {
        self.pointer = pointer;
        if self.engine != Engine::Chromium {
            return self.post("window/rect", json!({"width": width, "height": height})).map(drop);
        }
        let touch = pointer == Pointer::Touch;
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": touch});
        self.devtools("Emulation.setDeviceMetricsOverride", metrics)?;
        self.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": touch, "maxTouchPoints": 5}))?;
        Ok(())
    }

    /// Sets media features such as `prefers-color-scheme`, in the place of those set before. Chromium only.
    pub fn set_media(&self, features: &[(&str, &str)]) -> Result<()> {
        let features: Vec<_> =
            features.iter().map(|(name, value)| json!({"name": name, "value": value})).collect();
        self.devtools("Emulation.setEmulatedMedia", json!({"features": features})).map(drop)
    }

    /// A PNG of the viewport.
    pub fn screenshot(&self) -> Result<Vec<u8>> {
        let encoded = self.call("GET", "screenshot", Value::Null)?;
        Ok(BASE64_STANDARD.decode(encoded.as_str().context("no screenshot")?)?)
    }

    /// Takes the errors so far: Chromium's console, or elsewhere what the page threw after `load`.
    pub fn errors(&self) -> Result<Vec<String>> {
        let messages = |list: Value| {
            let entries = list.as_array().into_iter().flatten();
            entries.filter_map(|entry| Some(entry["message"].as_str()?.to_owned())).collect::<Vec<_>>()
        };
        let mut errors = messages(match self.engine {
            Engine::Chromium => self.post("se/log", json!({"type": "browser"}))?,
            _ => self.js("window.caught?.splice(0)")?,
        });
        errors
            .extend(self.js("document.querySelector('.boot pre')?.textContent")?.as_str().map(str::to_owned));
        Ok(errors)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.call("DELETE", "", Value::Null);
    }
}

pub fn file_url(path: &Path) -> Result<String> {
    let path = std::path::absolute(path)?.display().to_string().replace('\\', "/");
    Ok(format!("file:///{}", path.trim_start_matches('/').replace('%', "%25").replace('#', "%23")))
}
