//! Plays the app's synthesised sounds.

use snake_app::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

const SAMPLE_RATE: u32 = 44_100;

#[derive(Default)]
pub(crate) struct Speaker {
    context: Option<AudioContext>,
    buffers: Vec<(Sound, AudioBuffer)>,
}

impl Speaker {
    pub(crate) fn play(&mut self, sound: Sound) -> Result<(), JsValue> {
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        // Phones suspend the context when the page goes out of sight.
        if context.state() != AudioContextState::Running {
            let _ = context.resume()?;
        }
        let buffer = match self.buffers.iter().find(|(made, _)| *made == sound) {
            Some((_, buffer)) => buffer.clone(),
            None => {
                let samples = sound.samples(SAMPLE_RATE);
                let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
                buffer.copy_to_channel(&samples, 0)?;
                self.buffers.push((sound, buffer.clone()));
                buffer
            }
        };
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
