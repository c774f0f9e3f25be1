//! The ways in which a save changes.

use snake_leaderboard::Name;

use super::{Best, LastRound, Record, Save, ServerUrl, Verdict};
use crate::PadSetting;
use crate::options::Choices;

/// An ended round is removed at once, so only the latest of each open game can linger.
const MOST_ENDED: usize = 8;

/// One thing that happened. It is applied to the save as that is at the moment of writing, so it cannot undo what
/// another open game has saved.
pub(crate) enum Change {
    Sound(bool),
    Pad(PadSetting),
    ReducedMotion(Option<bool>),
    Server(Option<ServerUrl>),
    Choices(Box<Choices>),
    /// Creates the player if need be, and credits them with the guest's record.
    SignIn(Name),
    SignOut,
    Rename {
        from: Name,
        to: Name,
    },
    Delete(Name),
    /// A win or a Daily for this player, or for the guest.
    Credit(Option<Name>, Record),
    /// What a server made of the win or Daily with this id.
    Verdict(u64, ServerUrl, Verdict),
    /// This player's rounds wait to be sent again.
    ForgetVerdicts(Name),
    /// This player's account on this server is gone, with all that it had counted.
    AccountDeleted(Name, ServerUrl),
    /// This player's Dailies from before this date, as `YYYYMMDD`, have closed on every server.
    DropDailies(Name, u64),
    /// A score, which stays only if it beats the best.
    Score(Best),
    LastRound(LastRound),
    /// The kept round with this id is over or thrown away.
    RoundEnded(u64),
    Merge(Box<Save>),
}

impl Change {
    pub(crate) fn apply(&self, save: &mut Save) {
        match self {
            Self::Sound(on) => save.settings.sound = *on,
            Self::Pad(pad) => save.settings.pad = *pad,
            Self::ReducedMotion(on) => save.settings.reduced_motion = *on,
            Self::Server(server) => save.settings.server.clone_from(server),
            Self::Choices(choices) => save.choices.clone_from(choices),
            Self::SignIn(name) => {
                let held = std::mem::take(&mut save.guest);
                let player = save.join(name);
                player.record.absorb(held);
                save.signed_in = Some(player.name.clone());
            }
            Self::SignOut => save.signed_in = None,
            Self::Rename { from, to } => {
                let Some(place) = save.place_of(from) else { return };
                save.players[place].name = to.clone();
                if save.signed_in.as_ref().is_some_and(|name| name.is_same(from)) {
                    save.signed_in = Some(to.clone());
                }
                // Another game may have taken the name meanwhile.
                save.join_duplicate_players();
            }
            Self::Delete(name) => {
                save.players.retain(|player| !player.name.is_same(name));
                save.signed_in.take_if(|signed_in| signed_in.is_same(name));
            }
            Self::Credit(Some(name), record) => save.join(name).record.absorb(record.clone()),
            Self::Credit(None, record) => save.guest.absorb(record.clone()),
            Self::Verdict(id, server, verdict) => {
                for record in save.records_mut() {
                    let judged = record.uploads_mut().filter(|(other, _)| other == id);
                    judged.for_each(|(_, upload)| upload.judge(server, verdict));
                    record.drop_old_replays();
                }
            }
            Self::ForgetVerdicts(name) => {
                save.join(name)
                    .record
                    .uploads_mut()
                    .for_each(|(_, upload)| upload.forget_verdict());
            }
            Self::AccountDeleted(name, server) => {
                let gone =
                    Verdict::Refused("It was credited to an account that has been deleted.".into());
                for (_, upload) in save.join(name).record.uploads_mut() {
                    if upload.verdict_of(server) == Some(&Verdict::Counted) {
                        upload.judge(server, &gone);
                    }
                }
            }
            Self::DropDailies(name, date) => {
                save.join(name).record.dailies.retain(|daily| daily.date >= *date);
            }
            Self::Score(score) => save.offer(score),
            Self::LastRound(round) => save.last_round = Some(round.clone()),
            Self::RoundEnded(id) => {
                save.ended.push(*id);
                save.ended.drain(..save.ended.len().saturating_sub(MOST_ENDED));
            }
            Self::Merge(other) => _ = save.merge(other),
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
