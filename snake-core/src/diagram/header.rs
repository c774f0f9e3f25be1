use super::{DiagramError, is_symbol};
use crate::{Duel, End, MAX_SNAKES, Mode, Rules, rules::ModeName};

/// The first line of a diagram. What it does not say is `None`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Header {
    pub(super) mode: Option<ModeName>,
    pub(super) scores: [u32; MAX_SNAKES],
    pub(super) listed_scores: Option<usize>,
    pub(super) end: Option<End>,
    target: Option<u32>,
    fruit_count: Option<u8>,
    wraps: bool,
}

impl Header {
    /// A row starts with a symbol, which may be a letter: `Wrap` starts as the white head does.
    pub(super) fn is_on(line: &str) -> bool {
        let word = line.split_whitespace().next().unwrap_or_default();
        let starts_as_a_word = word
            .bytes()
            .next()
            .is_some_and(|first| first.is_ascii_alphabetic() && !is_symbol(first));
        starts_as_a_word || word.parse::<ModeName>().is_ok()
    }

    pub(super) fn parse(line: &str) -> Result<Self, DiagramError> {
        let mut words = line.split_whitespace();
        let mode = words.next().unwrap_or_default().parse().map_err(|_| DiagramError::Header(1))?;
        let mut header = Self { mode: Some(mode), ..Self::default() };
        for (number, word) in (2..).zip(words) {
            header.set(mode, word).ok_or(DiagramError::Header(number))?;
        }
        Ok(header)
    }

    fn set(&mut self, mode: ModeName, word: &str) -> Option<()> {
        let has_rivals = !matches!(mode, ModeName::Solo(_));
        match word.split_once('=')? {
            ("score", scores) => {
                let listed = scores.split(',').count();
                self.listed_scores = Some((mode.snakes(listed) == listed).then_some(listed)?);
                for (score, text) in self.scores.iter_mut().zip(scores.split(',')) {
                    *score = text.parse().ok()?;
                }
            }
            ("target", number) if has_rivals => self.target = Some(number.parse().ok()?),
            ("edges", edges)
                if edges.eq_ignore_ascii_case("wrap") && (has_rivals || self.wraps()) =>
            {
                self.wraps = true;
            }
            ("fruit", number) => self.fruit_count = Some(number.parse().ok()?),
            ("end", name) => self.end = Some(name.parse().ok()?),
            _ => return None,
        }
        Some(())
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wraps || matches!(self.mode, Some(ModeName::Solo(mode)) if mode.wraps())
    }

    pub(super) fn rules(&self, snakes: usize, drawn_fruit: u8) -> Rules {
        let rules = match self.mode.unwrap_or(ModeName::of(Mode::Classic, snakes)) {
            ModeName::Solo(mode) => mode.into(),
            _ => Rules::versus(self.target.unwrap_or(Duel::DEFAULT_TARGET)).with_wrap(self.wraps),
        };
        rules.with_fruit_count(self.fruit_count.unwrap_or(drawn_fruit.max(1)))
    }
}
