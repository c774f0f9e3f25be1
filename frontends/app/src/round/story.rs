//! Puts into words how a round between snakes was decided.

use snake_core::{AnyPosition, End, Event, Obstacle};

use super::seats::Forfeit;
use crate::Colour;
use crate::view::text;

/// A snake's name in a sentence. Two may have the same bot, so it has the colour too.
pub(crate) fn name(colour: Colour, bot: &str) -> String {
    if bot.is_empty() { colour.label().into() } else { format!("{} ({bot})", colour.label()) }
}

/// `events` are those of the last tick, and `names` the snakes'.
pub(crate) fn ending(position: &AnyPosition, events: &[Event], names: &[String]) -> String {
    let crashes = events.iter().zip(names).filter_map(|(event, name)| match event {
        Event::Crashed(crash) => Some((crash.obstacle, name)),
        _ => None,
    });
    let target = position.rules().target();
    let at_target = position.snakes().iter().filter(|snake| Some(snake.score()) >= target).count();
    match (&crashes.collect::<Vec<_>>()[..], position.end()) {
        (_, None) => "Nobody won.".into(),
        (_, Some(End::Won(winner))) if at_target > 0 => {
            format!("{} reached the target.", names[winner.index()])
        }
        _ if at_target > 0 => "They reached the target together.".into(),
        ([], _) => "No room was left for a fruit.".into(),
        ([(Obstacle::Wall, name)], _) => format!("{name} hit the wall."),
        ([(Obstacle::Itself, name)], _) => format!("{name} got tangled up."),
        ([(_, name)], _) => format!("{name} got cut off."),
        ([(Obstacle::HeadOn, _), _], _) if names.len() == 2 => "The snakes met head-on.".into(),
        (_, _) if names.len() == 2 => "Both snakes crashed.".into(),
        ([(Obstacle::HeadOn, one), (Obstacle::HeadOn, other)], _) => {
            format!("{one} and {other} met head-on.")
        }
        ([(_, one), (_, other)], _) => format!("{one} and {other} crashed at once."),
        (all, _) => format!("{} snakes crashed at once.", all.len()),
    }
}

impl Forfeit {
    /// A title, and a sentence with the cause.
    pub(crate) fn words(&self, names: &[String]) -> (String, String) {
        (format!("{} forfeits", names[self.snake]), text::notice(&text::capitalised(&self.cause)))
    }
}
