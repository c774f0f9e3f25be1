use jiff::{Timestamp, ToSpan, tz::TimeZone};
use serde_json::{Value, json};
use snake_ai::{BotName, bot_seed};
use snake_core::{Board, Colour, Date, Duel, Mode, Recorder, Solo};
use snake_leaderboard::Level;

/// The replays of default duels that green wins, from `first_seed` on.
pub(crate) fn duels(
    green: BotName,
    amber: BotName,
    first_seed: u64,
) -> impl Iterator<Item = Value> {
    let play = move |seed| {
        let mut recorder = Recorder::new(Duel::new(Board::LARGE, 15).unwrap(), seed);
        let mut bots = [(green, Colour::Green), (amber, Colour::Amber)].map(|(name, colour)| {
            let mut bot = name.duel(Board::LARGE).unwrap();
            bot.start_round(bot_seed(seed, colour).into());
            (bot, colour)
        });
        while !recorder.game().is_over() && recorder.game().ticks() < 2000 {
            let position = recorder.game().position();
            let moves = bots.each_mut().map(|(bot, colour)| bot.choose(position, *colour));
            recorder.step(moves).unwrap();
        }
        json!(recorder.replay())
    };
    (first_seed..).map(play).filter(|replay| replay["result"]["end"] == "green")
}

/// Bodies for `POST /wins`, each on another seed.
pub(crate) fn wins(level: Level) -> impl Iterator<Item = Value> {
    let green = if level == Level::Expert { BotName::Expert } else { BotName::Normal };
    duels(green, level.bot(), 0).map(move |replay| json!({"level": level, "replay": replay}))
}

/// The date in UTC, `days` from now. With 0, its Daily is open for at least 12 hours more.
pub(crate) fn today(days: i64) -> Date {
    let date = TimeZone::UTC.to_datetime(Timestamp::now()).date() + days.days();
    Date::new(date.year() as u16, date.month() as u8, date.day() as u8).unwrap()
}

/// A body for `POST /dailies`, finished early at `score`.
pub(crate) fn daily(date: Date, speed: &str, score: u32) -> Value {
    let mut recorder = Recorder::new(Solo::new(Mode::Classic, Board::MEDIUM), date.seed());
    let mut bot = BotName::Loop.solo(Mode::Classic, Board::MEDIUM).unwrap();
    while recorder.game().position().score() < score {
        recorder.step(bot.choose(recorder.game().position())).unwrap();
    }
    json!({"speed": speed, "replay": recorder.replay()})
}
