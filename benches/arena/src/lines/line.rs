use std::{array, borrow::Cow, time::Duration};

use serde::{Deserialize, Serialize};
use snake_core::{Colour, End, MAX_SNAKES};

use crate::{Cause, Ending, Loss, Round, play::Format};

/// The keys from `losses` on are missing from the lines of release 0.1.0.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a line of results, as --json prints")]
pub(crate) struct Line<'a> {
    seed: u64,
    end: Ending,
    ticks: u64,
    scores: Cow<'a, [u32]>,
    bumps: u64,
    /// Only a tournament's lines have these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    green: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amber: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forfeited: Vec<Colour>,
    #[serde(default)]
    losses: Cow<'a, [Loss]>,
    play_ms: Option<u64>,
    #[serde(default)]
    bots: Vec<Cow<'a, str>>,
    rules: Option<Cow<'a, str>>,
}

impl<'a> Line<'a> {
    pub(crate) fn new(
        round: &'a Round,
        format: Format,
        names: &'a [String],
        rules: &'a str,
    ) -> Self {
        let bots: Vec<Cow<_>> = round.seats().iter().map(|&seat| (&*names[seat]).into()).collect();
        let [green, amber] =
            [0, 1].map(|i| (format == Format::Tournament).then(|| bots[i].clone()));
        Self {
            seed: round.seed,
            end: round.end,
            ticks: round.ticks,
            scores: round.scores().into(),
            bumps: round.bumps,
            green,
            amber,
            forfeited: round.forfeited().collect(),
            losses: (&round.losses).into(),
            play_ms: round.play_time.map(|time| time.as_millis() as u64),
            bots,
            rules: Some(rules.into()),
        }
    }

    pub(super) fn format(&self) -> Format {
        match self.scores.len() {
            ..=1 => Format::Solo,
            2 if self.green.is_some() => Format::Tournament,
            2 => Format::Duel,
            _ => Format::Melee,
        }
    }

    pub(super) fn rules(&self) -> &str {
        self.rules.as_deref().unwrap_or("rules not stated")
    }

    /// Who played each snake.
    pub(super) fn bots(&self) -> Vec<&str> {
        match (&self.bots[..], &self.green, &self.amber) {
            ([], Some(green), Some(amber)) => vec![green, amber],
            ([], ..) => Colour::ALL.iter().take(self.scores.len()).map(|it| it.name()).collect(),
            (bots, ..) => bots.iter().map(|bot| &**bot).collect(),
        }
    }

    /// `seats` are the places of [`bots`](Self::bots) in the run's list. An error says which keys
    /// disagree.
    pub(super) fn to_round(&self, seats: &[usize]) -> Result<Round, &'static str> {
        let snakes = self.scores.len();
        if !(1..=MAX_SNAKES).contains(&snakes) {
            return Err("`scores` must have 1 to 8 numbers");
        }
        if seats.len() != snakes || (1..snakes).any(|i| seats[..i].contains(&seats[i])) {
            return Err("`bots` must have a different name for each of the `scores`");
        }
        let mut losses = self.losses.to_vec();
        if losses.is_empty() {
            let forfeit =
                |&snake| Loss { snake, cause: Cause::Forfeit, tick: self.ticks, trapped: false };
            losses.extend(self.forfeited.iter().map(forfeit));
        }
        let is_playing = |snake: Colour| snake.index() < snakes;
        if losses.len() > snakes || !losses.iter().all(|loss| is_playing(loss.snake)) {
            return Err("`losses` names more snakes than there are `scores`");
        }
        let suits = match self.end {
            Ending::Decided(End::Won(winner)) => snakes > 1 && is_playing(winner),
            Ending::Decided(End::Draw) => snakes > 1,
            Ending::Cutoff(_) => true,
            _ => snakes == 1,
        };
        if !suits {
            return Err("`end` does not suit the number of `scores`");
        }
        Ok(Round {
            seed: self.seed,
            end: self.end,
            ticks: self.ticks,
            bumps: self.bumps,
            losses,
            forfeits: Vec::new(),
            snakes,
            scores: array::from_fn(|i| self.scores.get(i).copied().unwrap_or(0)),
            seats: array::from_fn(|i| seats.get(i).copied().unwrap_or(0)),
            play_time: self.play_ms.map(Duration::from_millis),
        })
    }
}
