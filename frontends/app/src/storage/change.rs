//! The ways in which a save changes.

use super::{Best, Choices, Interrupted, LastRound, Name, Player, Save};
use crate::PadSetting;
use crate::options::{Level, Listed};

/// More games than this are seldom open at once, so an older interrupted round is over, and counts for good.
const MOST_INTERRUPTED: usize = 4;

/// One thing that happened. It is applied to the save as that is at the moment of writing, so it cannot undo what
/// another open game has saved.
pub(crate) enum Change {
    Sound(bool),
    Pad(PadSetting),
    ReducedMotion(bool),
    Choices(Choices),
    /// Creates the player if need be, and credits them with the guest's wins.
    SignIn(Name),
    SignOut,
    /// A win for this player, or for the guest.
    Win(Option<Name>, Level),
    /// A score, which stays only if it beats the best.
    Score(Best),
    LastRound(LastRound),
    Interrupt(Interrupted),
    /// The interrupted round with this id was finished or thrown away.
    Settle(u64),
}

impl Change {
    pub(crate) fn apply(&self, save: &mut Save) {
        match self {
            Self::Sound(on) => save.settings.sound = *on,
            Self::Pad(pad) => save.settings.pad = *pad,
            Self::ReducedMotion(on) => save.settings.reduced_motion = *on,
            Self::Choices(choices) => save.choices = choices.clone(),
            Self::SignIn(name) => {
                let held = std::mem::take(&mut save.guest);
                let player = join(save, name);
                Level::ALL.iter().for_each(|&level| player.wins.add(level, held.against(level)));
                save.signed_in = Some(player.name.clone());
            }
            Self::SignOut => save.signed_in = None,
            Self::Win(Some(name), level) => join(save, name).wins.add(*level, 1),
            Self::Win(None, level) => save.guest.add(*level, 1),
            Self::Score(score) => offer(save, score),
            Self::LastRound(round) => save.last_round = Some(round.clone()),
            Self::Interrupt(interrupted) => {
                Self::Settle(interrupted.id).apply(save);
                save.interrupted.push(interrupted.clone());
                while save.interrupted.len() > MOST_INTERRUPTED {
                    let oldest = save.interrupted.remove(0);
                    offer(save, &oldest.round);
                }
            }
            Self::Settle(id) => save.interrupted.retain(|interrupted| interrupted.id != *id),
        }
    }

    /// Whether this makes an earlier change that still waits to be written pointless.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        matches!(
            (self, earlier),
            (Self::Choices(_), Self::Choices(_)) | (Self::LastRound(_), Self::LastRound(_))
        )
    }
}

impl Save {
    /// The save to show: each interrupted round but `own` counts, since its game may have been killed. It is never
    /// written like this, since that game may instead be open, and throw the round away.
    pub(crate) fn counting_interrupted(&self, own: Option<u64>) -> Self {
        let mut shown = self.clone();
        for other in self.interrupted.iter().filter(|round| Some(round.id) != own) {
            offer(&mut shown, &other.round);
        }
        shown
    }
}

fn join<'a>(save: &'a mut Save, name: &Name) -> &'a mut Player {
    match save.players.iter().position(|player| player.name.is_same(name)) {
        Some(index) => &mut save.players[index],
        None => save.players.push_mut(Player { name: name.clone(), wins: Default::default() }),
    }
}

/// A Daily competes both on its day and with those of all days.
fn offer(save: &mut Save, score: &Best) {
    if score.date.is_some() {
        offer(save, &Best { date: None, ..score.clone() });
    }
    if score.score <= save.best_score(score.category()) {
        return;
    }
    // An earlier day's Daily keeps its score but not its replay, so that the save does not grow without end.
    for earlier in
        save.bests.iter_mut().filter(|best| best.date.is_some() && best.date < score.date)
    {
        earlier.replay = None;
    }
    match save.bests.iter_mut().find(|best| best.category() == score.category()) {
        Some(best) => *best = score.clone(),
        None => save.bests.push(score.clone()),
    }
}
