use std::{
    collections::{BTreeMap, HashMap, btree_map::Entry},
    io::{self, BufRead, BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Line;
use crate::{
    DuelReport, Report, Round, SoloReport, Sprt, TournamentReport,
    play::Format,
    report::{Overview, Tally},
};

/// Long enough for eight bots that are named by whole scripts.
const LONGEST_LINE: u64 = 1 << 20;

/// Rounds read back from JSON lines, in any order and from any number of runs.
///
/// ```
/// use snake_arena::{Arena, Report, SavedRounds};
///
/// let (bot, mut saved) = ("shortest".parse()?, SavedRounds::new());
/// for first_seed in [5, 0] {
///     let mut lines = Vec::new();
///     let arena = Arena::new().seed(first_seed).games(10);
///     arena.observe(|batch| batch.write_json(&mut lines)).solo(&bot, Default::default())?;
///     saved.read(&lines[..])?;
/// }
/// let Report::Solo(report) = saved.report()? else { panic!("the rounds are solo") };
/// assert_eq!((report.rounds(), saved.repeats()), (15, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SavedRounds {
    /// The format and the rules of the first line, which all must share.
    run: Option<(Format, String)>,
    /// Each name, and its place in order of appearance.
    places: HashMap<String, usize>,
    /// By seed, and then in the order in which a run plays them.
    rounds: BTreeMap<(u64, [usize; 3]), Round>,
    repeats: u64,
}

/// Why lines cannot be made into a report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LinesError {
    /// They could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is not a round's result, or does not belong with those before it.
    #[error("line {number}: {problem}")]
    Line {
        /// Its number, from 1.
        number: u64,
        /// What is wrong.
        problem: String,
    },
    /// There are no lines.
    #[error("there are no results; save some with --json")]
    Empty,
    /// Every seed lacks some of its rounds.
    #[error("no seed has all {0} of its rounds; the lines must come from runs of the same bots")]
    NoWholeSeed(usize),
    /// A sequential test was asked of anything but a tournament of two.
    #[error("{}", crate::Error::SprtField)]
    SprtField,
}

impl SavedRounds {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the lines of one file: UTF-8 or, with a byte-order mark, UTF-16.
    ///
    /// # Errors
    /// If a line is not a result, is of other rules or bots than those before it, or gives another
    /// result for the same round.
    pub fn read(&mut self, input: impl Read) -> Result<(), LinesError> {
        let mut input = BufReader::new(DecodeReaderBytesBuilder::new().build(input));
        let (mut bytes, mut number) = (Vec::new(), 0);
        while input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? > 0 {
            number += 1;
            self.add(&bytes).map_err(|problem| LinesError::Line { number, problem })?;
            bytes.clear();
        }
        Ok(())
    }

    fn add(&mut self, bytes: &[u8]) -> Result<(), String> {
        if bytes.len() as u64 > LONGEST_LINE {
            return Err("it is over 1 MiB long, so it is not a round's result".into());
        }
        // Files that were joined end to end may each have begun with a byte-order mark.
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Ok(());
        }
        let line: Line<'_> = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
        let (format, rules) = (line.format(), line.rules());
        let (first_format, first_rules) = self.run.get_or_insert_with(|| (format, rules.into()));
        if (format, rules) != (*first_format, first_rules) {
            let [these, those] = [rules, first_rules].map(excerpt);
            return Err(format!(
                "it is from `{format}` ({these}), but earlier lines are from `{first_format}` ({those})"
            ));
        }
        let known = self.places.len();
        let seats: Vec<_> = line.bots().into_iter().map(|name| self.place_of(name)).collect();
        let round = line.to_round(&seats)?;
        if known > 0 && !format.allows(&seats, known) {
            let bots = excerpt(&line.bots().join(", "));
            return Err(format!(
                "its bots ({bots}) are not those of earlier lines, in their order"
            ));
        }
        match self.rounds.entry((round.seed, format.order_of(&seats))) {
            Entry::Vacant(entry) => _ = entry.insert(round),
            Entry::Occupied(earlier) if *earlier.get() == round => self.repeats += 1,
            Entry::Occupied(_) => {
                return Err(format!(
                    "an earlier line has another result for seed {} and the same bots; if a bot \
                     has changed, its runs cannot be joined",
                    round.seed
                ));
            }
        }
        Ok(())
    }

    fn place_of(&mut self, name: &str) -> usize {
        let next = self.places.len();
        *self.places.entry(name.into()).or_insert(next)
    }

    /// The number of lines that repeated an earlier one, and so were not counted.
    pub const fn repeats(&self) -> u64 {
        self.repeats
    }

    /// The number of rounds that reports leave out, because their seed lacks some of its others.
    pub fn left_out(&self) -> usize {
        self.rounds.len() - self.whole_seeds().map(|rounds| rounds.len()).sum::<usize>()
    }

    /// The report that one run of all these seeds would give, without the times of moves.
    ///
    /// # Errors
    /// If no seed has all of its rounds.
    pub fn report(&self) -> Result<Report, LinesError> {
        let (format, overview) = self.overview()?;
        Ok(match format {
            Format::Solo => self.fill(SoloReport::new(overview)).into(),
            Format::Duel => self.fill(DuelReport::new(overview)).into(),
            _ => self.fill(TournamentReport::new(overview, None)).into(),
        })
    }

    /// As [`report`](Self::report), up to the seed on which `test` reaches a verdict. The new bot
    /// is the one that is named first.
    ///
    /// # Errors
    /// Also if the lines are not from a tournament of two bots.
    pub fn sprt(&self, test: Sprt) -> Result<TournamentReport, LinesError> {
        let (format, overview) = self.overview()?;
        if (format, self.places.len()) != (Format::Tournament, 2) {
            return Err(LinesError::SprtField);
        }
        Ok(self.fill(TournamentReport::new(overview, Some(test))))
    }

    fn overview(&self) -> Result<(Format, Overview), LinesError> {
        let (format, rules) = self.run.as_ref().ok_or(LinesError::Empty)?;
        if self.whole_seeds().next().is_none() {
            return Err(LinesError::NoWholeSeed(format.rounds_per_seed(self.places.len())));
        }
        let mut names = vec![String::new(); self.places.len()];
        for (name, &place) in &self.places {
            names[place] = printable(name);
        }
        Ok((*format, Overview::new(*format, printable(rules), names)))
    }

    fn whole_seeds(&self) -> impl Iterator<Item = Vec<Round>> {
        let per_seed = self.run.as_ref().map(|run| run.0.rounds_per_seed(self.places.len()));
        let mut rounds = self.rounds.values().peekable();
        let seeds = std::iter::from_fn(move || {
            let seed = rounds.peek()?.seed;
            let same_seed = std::iter::from_fn(|| rounds.next_if(|round| round.seed == seed));
            Some(same_seed.cloned().collect::<Vec<_>>())
        });
        seeds.filter(move |rounds| Some(rounds.len()) == per_seed)
    }

    fn fill<R: Tally>(&self, mut report: R) -> R {
        let _ = self.whole_seeds().try_for_each(|rounds| report.add_seed(&rounds));
        report
    }
}

/// Says what is wrong with a line that did not parse, and under which key.
fn explain(text: &str, error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "it stops in the middle. Each round takes one line; if a run was killed while \
                writing this one, delete it"
            .into();
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let keyed = serde_path_to_error::deserialize::<_, Line<'_>>(&mut json).err();
    let message = keyed.map_or_else(|| error.to_string(), |error| error.to_string());
    let cause = excerpt(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause));
    format!("it is not a round's result, as --json prints ({cause})")
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn excerpt(text: &str) -> String {
    const LONGEST: usize = 100;
    let more = if text.len() > LONGEST { "…" } else { "" };
    printable(&text[..text.floor_char_boundary(LONGEST)]) + more
}
