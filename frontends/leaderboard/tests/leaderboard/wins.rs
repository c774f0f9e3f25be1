use snake_ai::{BotName, RIVALS_VERSION, bot_seed};
use snake_core::{Board, Colour, Direction, Duel, End, Recorder, Replay};
use snake_leaderboard::{Level, MOST_WIN_TICKS, NotRanked, WonDuel};

/// The duels between two bots that `winner` wins, seed by seed.
fn duels(
    bots: [BotName; 2],
    board: Board,
    target: u32,
    winner: Colour,
) -> impl Iterator<Item = Replay<2>> {
    let play = move |seed| {
        let mut recorder = Recorder::new(Duel::new(board, target).unwrap(), seed);
        let mut bots = Colour::DUEL.iter().zip(bots).map(|(&colour, name)| {
            let mut bot = name.duel(board).unwrap();
            bot.start_round(bot_seed(seed, colour).into());
            move |position: &Duel| bot.choose(position, colour)
        });
        let (mut green, mut amber) = (bots.next().unwrap(), bots.next().unwrap());
        while !recorder.game().is_over() && recorder.game().ticks() < 2000 {
            let position = recorder.game().position();
            recorder.step([green(position), amber(position)]).unwrap();
        }
        (recorder.game().position().end() == Some(End::Won(winner))).then(|| recorder.replay())
    };
    (0..100).filter_map(play)
}

fn duel(bots: [BotName; 2], board: Board, target: u32, winner: Colour) -> Replay<2> {
    duels(bots, board, target, winner).next().unwrap()
}

fn win_over(amber: BotName) -> Replay<2> {
    duel([BotName::Normal, amber], Board::LARGE, 15, Colour::Green)
}

#[test]
fn a_win_is_ranked_at_the_level_that_played_it() {
    for played in [Level::Easy, Level::Normal] {
        let wins = duels([BotName::Normal, played.bot()], Board::LARGE, 15, Colour::Green);
        let wins: Vec<_> = wins.take(20).map(|replay| WonDuel::new(replay).unwrap()).collect();
        // Two rivals can play one round alike, but not all of them.
        for claimed in Level::ALL {
            let all_pass = wins.iter().all(|win| win.check_rival(claimed, None).is_ok());
            assert_eq!(all_pass, claimed == played, "{played:?} as {claimed:?}");
        }
    }
}

#[test]
fn a_rival_that_was_driven_into_the_wall_is_caught() {
    let moves = (0..10).map(|_| [Direction::Up, Direction::Down]).collect();
    let start = Duel::new(Board::LARGE, 15).unwrap();
    let win = WonDuel::new(Replay { start, seed: 1, moves, result: None }).unwrap();
    for level in Level::ALL {
        assert!(matches!(
            win.check_rival(level, Some(RIVALS_VERSION)),
            Err(NotRanked::WrongMove { .. })
        ));
        let theirs = RIVALS_VERSION + 1;
        assert_eq!(
            win.check_rival(level, Some(theirs)),
            Err(NotRanked::OtherRelease { level, theirs })
        );
    }
}

#[test]
fn a_win_from_a_release_with_the_same_rival_counts() {
    let win = WonDuel::new(win_over(BotName::Easy)).unwrap();
    assert_eq!(win.check_rival(Level::Easy, Some(RIVALS_VERSION + 1)), Ok(()));
}

#[test]
fn another_board_target_or_start_is_not_ranked() {
    let bots = [BotName::Normal, BotName::Easy];
    let head_start: Replay<2> = serde_json::from_str(
        r#"{"version":1,"mode":"duel","width":20,"height":20,"seed":1,"target":15,"moves":["R","L"],
            "start":{"snakes":[{"body":[[3,10],[2,10],[1,10]],"score":14},
            {"body":[[16,10],[17,10],[18,10]],"score":0}],"fruit":[4,10]}}"#,
    )
    .unwrap();
    assert_eq!(head_start.verify().unwrap().position().end(), Some(End::Won(Colour::Green)));
    for other in [
        duel(bots, Board::MEDIUM, 15, Colour::Green),
        duel(bots, Board::LARGE, 1, Colour::Green),
        head_start,
    ] {
        assert_eq!(WonDuel::new(other).unwrap_err(), NotRanked::OtherRound);
    }
}

#[test]
fn only_a_whole_win_by_green_is_ranked() {
    let refusal = |replay| WonDuel::new(replay).unwrap_err();
    let lost = duel([BotName::Easy, BotName::Normal], Board::LARGE, 15, Colour::Amber);
    assert_eq!(refusal(lost), NotRanked::NotWon);

    let mut replay = win_over(BotName::Easy);
    replay.moves.pop();
    assert!(matches!(refusal(replay.clone()), NotRanked::Unsound(_)));
    replay.result = None;
    assert_eq!(refusal(replay.clone()), NotRanked::NotWon);
    replay.moves = vec![[Direction::Up; 2]; MOST_WIN_TICKS + 1];
    assert_eq!(refusal(replay), NotRanked::TooLong);
}
