use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;
use snake_ai::bot_seed;
use snake_core::{AnyRecorder, AnyReplay, Colour, Direction};
use tempfile::{Builder, NamedTempFile};

use crate::{
    Ending, Error, Round,
    conditions::{Conditions, checksum},
};

/// A replay, and what only the arena knows of its round.
#[derive(Serialize)]
struct Annotated<'a> {
    #[serde(flatten)]
    replay: AnyReplay,
    bots: Vec<&'a str>,
    bot_seeds: Vec<u32>,
    arena_end: Ending,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeited: Vec<Colour>,
}

/// A round's replay, ready to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReplayFile {
    /// It says what was played, so that runs can share a folder.
    stem: String,
    text: String,
}

impl ReplayFile {
    /// `moves` has one for each snake on each tick.
    pub(crate) fn new(
        conditions: &Conditions,
        names: &[String],
        round: &Round,
        moves: &[Direction],
    ) -> Self {
        let mut recorder = AnyRecorder::new(&conditions.start, round.seed);
        for tick in moves.chunks_exact(round.snakes) {
            recorder.step(tick).expect("the same seed and moves give the same round");
        }
        let file = Annotated {
            replay: recorder.replay(),
            bots: round.seats().iter().map(|&seat| &*names[seat]).collect(),
            bot_seeds: round.sides().map(|(colour, _)| bot_seed(round.seed, colour)).collect(),
            arena_end: round.end,
            forfeited: round.forfeited().collect(),
        };
        let stem = format!("{}-{}-{}", conditions.file_stem(), who(&file.bots), round.seed);
        Self { stem, text: serde_json::to_string(&file).expect("a replay is JSON") + "\n" }
    }

    /// Writes it whole or not at all, in place of any earlier replay of the same round.
    pub(crate) fn write(&self, folder: &Path) -> Result<PathBuf, Error> {
        let path = folder.join(format!("{}.json", self.stem));
        let mut builder = Builder::new();
        // As for any new file, the umask decides who may read it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let draft = self.draft(builder.suffix(".part"), folder);
        match draft.and_then(|draft| Ok(draft.persist(&path)?)) {
            Ok(_) => Ok(path),
            Err(source) => Err(Error::CannotWrite { path, source }),
        }
    }

    /// Writes it under a name that no file has, for a folder that others use too.
    pub(crate) fn write_as_new(&self, folder: &Path) -> Result<PathBuf, Error> {
        let draft = self.draft(Builder::new().prefix("snake-panic-").suffix(".json"), folder);
        let kept = draft.and_then(|draft| Ok(draft.keep()?.1));
        kept.map_err(|source| Error::CannotWrite { path: folder.into(), source })
    }

    fn draft(&self, builder: &Builder<'_, '_>, folder: &Path) -> io::Result<NamedTempFile> {
        let mut draft = builder.tempfile_in(folder)?;
        draft.write_all(self.text.as_bytes())?;
        Ok(draft)
    }
}

/// The bots' part of a file's name, which eight of them must not make too long.
fn who(bots: &[&str]) -> String {
    const LONGEST: usize = 120;
    let all = bots.iter().map(|name| file_word(name)).collect::<Vec<_>>().join("-vs-");
    if all.len() > LONGEST { format!("{}.{}", &all[..LONGEST], checksum(&all)) } else { all }
}

/// A name that is safe on any file system. Where that loses part of it, a checksum keeps it apart.
fn file_word(name: &str) -> String {
    const LONGEST: usize = 40;
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let word: String = name.chars().take(LONGEST).map(|c| if plain(c) { c } else { '_' }).collect();
    if word.replace('_', ":") == name { word } else { format!("{word}.{}", checksum(name)) }
}
