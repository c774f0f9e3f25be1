//! The sounds, made from a few notes each so that no frontend needs a file.

use super::maths::{Scatter, ramp, wave};
use crate::Sound;

/// A note that starts sharply and dies away.
struct Note {
    /// In seconds from the start of the sound.
    start: f32,
    seconds: f32,
    /// The pitch slides from the first to the second, in hertz.
    pitch: (f32, f32),
    volume: f32,
    /// The share of rumble in it, from 0 to 1.
    noise: f32,
}

const fn chime(start: f32, seconds: f32, pitch: f32) -> Note {
    Note { start, seconds, pitch: (pitch, pitch), volume: 0.22, noise: 0.0 }
}

impl Sound {
    /// The sound as mono samples from -1 to 1, at `rate` samples a second. None lasts longer than a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let rate = rate as f32;
        let mut samples = Vec::new();
        for note in self.notes() {
            let (first, count) = ((note.start * rate) as usize, (note.seconds * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            note.mix_into(&mut samples[first..first + count], rate);
        }
        samples
    }

    fn notes(self) -> &'static [Note] {
        const CLICK: &[Note] =
            &[Note { pitch: (900.0, 620.0), volume: 0.14, ..chime(0.0, 0.05, 0.0) }];
        const EAT: &[Note] = &[
            Note { start: 0.0, seconds: 0.08, pitch: (330.0, 660.0), volume: 0.28, noise: 0.25 },
            chime(0.055, 0.17, 880.0),
        ];
        const BUMP: &[Note] =
            &[Note { start: 0.0, seconds: 0.22, pitch: (260.0, 130.0), volume: 0.42, noise: 0.1 }];
        const CRASH: &[Note] = &[
            Note { start: 0.0, seconds: 0.24, pitch: (170.0, 55.0), volume: 0.5, noise: 0.55 },
            Note { pitch: (311.0, 294.0), ..chime(0.14, 0.22, 0.0) },
            Note { pitch: (247.0, 196.0), ..chime(0.3, 0.4, 0.0) },
        ];
        // A C major arpeggio.
        const WIN: &[Note] = &[
            chime(0.0, 0.3, 523.25),
            chime(0.1, 0.3, 659.25),
            chime(0.2, 0.3, 783.99),
            chime(0.3, 0.65, 1046.5),
            chime(0.3, 0.65, 659.25),
        ];
        match self {
            Self::Click => CLICK,
            Self::Eat => EAT,
            Self::Bump => BUMP,
            Self::Crash => CRASH,
            Self::Win => WIN,
        }
    }
}

impl Note {
    fn mix_into(&self, samples: &mut [f32], rate: f32) {
        const ATTACK_SECONDS: f32 = 0.004;
        const RUMBLE_HERTZ: f32 = 1000.0;
        let smoothing = (std::f32::consts::TAU * RUMBLE_HERTZ / rate).min(1.0);
        let (mut turns, mut rumble, mut scatter) = (0.0, 0.0, Scatter(1));
        for (index, sample) in samples.iter_mut().enumerate() {
            let time = index as f32 / rate;
            let left = 1.0 - time / self.seconds;
            turns += (self.pitch.1 + (self.pitch.0 - self.pitch.1) * left) / rate;
            rumble += (scatter.between(-2.0, 2.0) - rumble) * smoothing;
            // The overtone dies first, as in a struck bar of wood.
            let tone = 0.75 * wave(turns) + 0.25 * left * wave(2.0 * turns);
            let loudness = self.volume * ramp(time, 0.0, ATTACK_SECONDS) * left * left;
            *sample += loudness * (tone + (rumble - tone) * self.noise);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Sound;

    #[test]
    fn every_sound_is_short_audible_unclipped_and_free_of_clicks() {
        for sound in [Sound::Click, Sound::Eat, Sound::Bump, Sound::Crash, Sound::Win] {
            for rate in [8_000, 44_100, 96_000] {
                let samples = sound.samples(rate);
                let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
                assert!(samples.len() <= rate as usize, "{sound:?} at {rate}");
                assert!((0.05..0.9).contains(&peak), "{sound:?} at {rate} peaks at {peak}");
                assert_eq!(samples[0], 0.0);
                assert!(samples[samples.len() - 1].abs() < 0.001, "{sound:?} at {rate}");
            }
        }
    }

    #[test]
    fn the_pitch_does_not_depend_on_the_rate() {
        for rate in [22_050, 48_000] {
            let first_note = &Sound::Win.samples(rate)[..rate as usize / 10];
            let cycles =
                first_note.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert_eq!(cycles, 52, "a tenth of a second of 523 Hz, at {rate}");
        }
    }
}
