//! Web Audio. Nothing sounds before a gesture, or while the tab is hidden.

use fangcun_app::Audio;
use fangcun_scene::{Cue, Game};
use fangcun_sound::SAMPLE_RATE;
use js_sys::Float32Array;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, Blob, GainNode, HtmlAudioElement, Url};

use crate::js;
use crate::solver::{self, TakeTune};

pub(crate) struct Speaker {
    tune_rendered: TakeTune,
    output: Option<Output>,
    cues: Vec<(Cue, AudioBuffer)>,
    /// The game whose loop is rendered, or is being rendered.
    tune: Option<(&'static str, Option<AudioBuffer>)>,
    looping: Option<AudioBufferSourceNode>,
    own_music: Option<HtmlAudioElement>,
    /// The music wanted, both volumes and whether the tab was hidden, when the output last followed them.
    followed: Option<(Option<&'static str>, f32, f32, bool)>,
}

struct Output {
    context: AudioContext,
    music: GainNode,
    effects: GainNode,
}

impl Output {
    fn new() -> Result<Output, JsValue> {
        let context = AudioContext::new()?;
        let bus = || {
            context.create_gain().inspect(|gain| drop(gain.connect_with_audio_node(&context.destination())))
        };
        Ok(Output { music: bus()?, effects: bus()?, context })
    }

    fn buffer(&self, samples: &Float32Array) -> Option<AudioBuffer> {
        let buffer = self.context.create_buffer(1, samples.length().max(1), SAMPLE_RATE as f32).ok()?;
        js::call(&buffer, "copyToChannel", &[samples.into(), 0.into()])?;
        Some(buffer)
    }

    fn start(&self, buffer: &AudioBuffer, bus: &GainNode, repeats: bool) -> Option<AudioBufferSourceNode> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(buffer));
        source.set_loop(repeats);
        source.connect_with_audio_node(bus).ok()?;
        source.start().ok()?;
        Some(source)
    }
}

impl Speaker {
    pub(crate) fn new(tune_rendered: TakeTune) -> Speaker {
        Speaker {
            tune_rendered,
            output: None,
            cues: Vec::new(),
            tune: None,
            looping: None,
            own_music: None,
            followed: None,
        }
    }

    /// A phone call leaves the context interrupted, so every gesture tries again.
    pub(crate) fn unlock(&mut self) {
        match &self.output {
            None => self.output = Output::new().ok(),
            Some(output) if js::get(&output.context, "state") != "running" => {
                js::ignore(js::call(&output.context, "resume", &[]))
            }
            Some(_) => {}
        }
        // Away from a gesture, a browser may have refused to play it.
        let is_wanted = matches!(self.followed, Some((Some(_), _, _, false)));
        if let Some(own) = self.own_music.as_ref().filter(|own| is_wanted && own.paused()) {
            js::ignore(js::call(own, "play", &[]));
        }
    }

    pub(crate) fn play(&mut self, cue: Cue) -> Option<()> {
        let (_, _, volume, hidden) = self.followed?;
        let output = self.output.as_ref().filter(|_| volume > 0.0 && !hidden)?;
        if !self.cues.iter().any(|(rendered, _)| *rendered == cue) {
            self.cues.push((cue, output.buffer(&Float32Array::from(&cue.render()[..]))?));
        }
        let (_, buffer) = self.cues.iter().find(|(rendered, _)| *rendered == cue)?;
        output.start(buffer, &output.effects, false).map(drop)
    }

    pub(crate) fn follow(&mut self, audio: &Audio) {
        let Some(output) = &self.output else { return };
        let (game, hidden) = (audio.music_of.filter(|_| audio.music_volume > 0.0), js::document().hidden());
        let wanted = Some((game.map(Game::id), audio.music_volume, audio.effects_volume, hidden));
        if std::mem::replace(&mut self.followed, wanted) == wanted {
            return;
        }
        output.music.gain().set_value(audio.music_volume);
        output.effects.gain().set_value(audio.effects_volume);
        js::ignore(js::call(&output.context, if hidden { "suspend" } else { "resume" }, &[]));
        if let Some(own) = &self.own_music {
            js::ignore(js::call(own, if game.is_some() && !hidden { "play" } else { "pause" }, &[]));
        }
        self.loop_tune(game.filter(|_| self.own_music.is_none()));
    }

    fn loop_tune(&mut self, game: Option<&'static Game>) {
        let is_rendered = game.is_some() && game.map(Game::id) == self.tune.as_ref().map(|(id, _)| *id);
        if let Some(source) = self.looping.take_if(|_| !is_rendered) {
            js::call(&source, "stop", &[]);
        }
        match (game, &self.tune, &self.output) {
            (Some(game), ..) if !is_rendered => {
                self.tune = Some((game.id(), None));
                solver::render_tune(game, self.tune_rendered);
            }
            (Some(_), Some((_, Some(buffer))), Some(output)) if self.looping.is_none() => {
                self.looping = output.start(buffer, &output.music, true);
            }
            _ => {}
        }
    }

    pub(crate) fn take_tune(&mut self, game: &Game, samples: &Float32Array) {
        if let (Some((id, buffer)), Some(output)) = (&mut self.tune, &self.output)
            && *id == game.id()
        {
            (*buffer, self.followed) = (output.buffer(samples), None);
        }
    }

    /// It takes the place of the loops.
    pub(crate) fn take_own_music(&mut self, element: HtmlAudioElement) -> Option<()> {
        self.forget_own_music();
        // Through the music's bus, because iOS ignores an element's own volume.
        let output = self.output.as_ref()?;
        output
            .context
            .create_media_element_source(&element)
            .ok()?
            .connect_with_audio_node(&output.music)
            .ok()?;
        self.own_music = Some(element);
        Some(())
    }

    pub(crate) fn forget_own_music(&mut self) {
        if let Some(own) = self.own_music.take() {
            let _ = own.pause().and(Url::revoke_object_url(&own.src()));
        }
        self.followed = None;
    }
}

/// Calls `done` once the browser says whether it can play the file.
pub(crate) fn open(file: &Blob, done: fn(Option<HtmlAudioElement>)) -> Option<()> {
    let element = HtmlAudioElement::new_with_src(&Url::create_object_url_with_blob(file).ok()?).ok()?;
    element.set_loop(true);
    element.set_onerror(Some(&js::callback(move |_| done(None))));
    let playable = element.clone();
    element.set_onloadedmetadata(Some(&js::callback(move |_| done(Some(playable.clone())))));
    Some(())
}
