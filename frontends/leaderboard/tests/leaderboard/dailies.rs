use snake_core::{Board, Cell, Date, Direction, Mode, Recorder, Replay, Solo};
use snake_leaderboard::{MOST_DAILY_TICKS, NotDaily, check_daily, opening_times};

/// The start of 2027-01-02 in UTC.
const MIDNIGHT: i64 = 1_798_848_000;

fn round(mode: Mode, board: Board, seed: u64) -> Replay<1> {
    let mut recorder = Recorder::new(Solo::new(mode, board), seed);
    let mut bot = snake_ai::BotName::Shortest.solo(mode, board).unwrap();
    while recorder.game().position().score() < 3 {
        recorder.step(bot.choose(recorder.game().position())).unwrap();
    }
    recorder.replay()
}

#[test]
fn a_daily_is_open_while_it_is_today_somewhere() {
    let (date, replay) =
        (Date::new(2027, 1, 2).unwrap(), round(Mode::Classic, Board::MEDIUM, 20270102));
    let (opens, closes) = (MIDNIGHT - 14 * 3600, MIDNIGHT + 36 * 3600);
    assert_eq!(check_daily(&replay, opens - 1), Err(NotDaily::Early(date)));
    assert_eq!(check_daily(&replay, opens), Ok((date, 3)));
    assert_eq!(check_daily(&replay, closes - 1), Ok((date, 3)));
    assert_eq!(check_daily(&replay, closes), Err(NotDaily::Closed(date)));
}

#[test]
fn each_daily_opens_a_day_after_the_last() {
    let days = (1970..2401).flat_map(|year| {
        (1..=12)
            .flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day).ok()))
    });
    for (count, date) in (0..).zip(days) {
        assert_eq!(opening_times(date).start, (count * 24 - 14) * 3600, "{date}");
    }
}

#[test]
fn another_round_is_no_daily() {
    let mut placed_fruit = round(Mode::Classic, Board::MEDIUM, 20270102);
    placed_fruit.start.place_fruit(Cell::new(8, 7)).unwrap();
    for other in [
        round(Mode::Wrap, Board::MEDIUM, 20270102),
        round(Mode::Classic, Board::LARGE, 20270102),
        round(Mode::Classic, Board::MEDIUM, 7),
        round(Mode::Classic, Board::MEDIUM, 20270102 + 65_536 * 10_000),
        placed_fruit,
    ] {
        assert_eq!(check_daily(&other, MIDNIGHT), Err(NotDaily::OtherRound));
    }
}

#[test]
fn a_false_result_and_an_endless_round_are_refused() {
    let mut replay = round(Mode::Classic, Board::MEDIUM, 20270102);
    replay.result.as_mut().unwrap().scores = vec![99];
    assert!(matches!(check_daily(&replay, MIDNIGHT), Err(NotDaily::Unsound(_))));
    replay.moves = vec![[Direction::Up]; MOST_DAILY_TICKS + 1];
    assert_eq!(check_daily(&replay, MIDNIGHT), Err(NotDaily::TooLong));
}
