//! Plays the app's sounds, several at once.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use snake_app::Sound;

const RATE: u32 = 44_100;
/// An open device wakes the processor many times a second even in silence, so it is closed once the game has
/// stood still for this long.
const LINGER: Duration = Duration::from_secs(3);

/// The samples that are yet to be heard.
#[derive(Default)]
struct Mix(Vec<f32>);

impl Mix {
    fn add(&mut self, samples: &[f32]) {
        self.0.resize(self.0.len().max(samples.len()), 0.0);
        for (mixed, sample) in self.0.iter_mut().zip(samples) {
            *mixed = (*mixed + sample).clamp(-1.0, 1.0);
        }
    }
}

impl AudioCallback for Mix {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        let mut due = self.0.drain(..out.len().min(self.0.len()));
        out.fill_with(|| due.next().unwrap_or(0.0));
    }
}

pub(crate) enum Speaker {
    /// There has been no sound yet, and with sound off there never will be.
    Unused,
    Open(Playing),
    Resting,
    /// There is no sound device, and the game is silent.
    Missing,
}

pub(crate) struct Playing {
    device: AudioDevice<Mix>,
    until: Instant,
}

impl Speaker {
    pub(crate) fn play(&mut self, sdl: &Sdl, sound: Sound) {
        if let Self::Unused = self {
            *self = Self::Resting;
        }
        self.wake(sdl);
        if let Self::Open(playing) = self {
            let samples = sound.samples(RATE);
            playing.device.lock().add(&samples);
        }
    }

    /// Opening a device takes a moment, which is better spent when the player comes back than at the next fruit.
    pub(crate) fn wake(&mut self, sdl: &Sdl) {
        match self {
            Self::Resting => *self = open(sdl).map_or(Self::Missing, Self::Open),
            Self::Open(playing) => playing.until = Instant::now() + LINGER,
            Self::Unused | Self::Missing => {}
        }
    }

    /// Closes the device if its time is up. Otherwise returns when to ask again.
    pub(crate) fn rest(&mut self) -> Option<Instant> {
        match self {
            Self::Open(playing) if Instant::now() < playing.until => return Some(playing.until),
            Self::Open(_) => *self = Self::Resting,
            Self::Unused | Self::Resting | Self::Missing => {}
        }
        None
    }
}

fn open(sdl: &Sdl) -> Result<Playing, String> {
    let spec = AudioSpecDesired { freq: Some(RATE as i32), channels: Some(1), samples: Some(512) };
    let device = sdl.audio()?.open_playback(None, &spec, |_| Mix::default())?;
    device.resume();
    Ok(Playing { device, until: Instant::now() + LINGER })
}

#[cfg(test)]
mod tests {
    use super::{AudioCallback, Mix};

    #[test]
    fn a_sound_joins_the_one_that_is_playing_and_silence_follows() {
        let (mut mix, mut out) = (Mix::default(), [9.0; 4]);
        mix.add(&[0.5, 0.25, 0.75]);
        mix.callback(&mut out[..1]);
        mix.add(&[0.25, 0.5, -0.5]);
        mix.callback(&mut out);
        assert_eq!(out, [0.5, 1.0, -0.5, 0.0]);
    }
}
