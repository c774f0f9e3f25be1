//! The rivals' moves in the default duel. A server plays a win again to check it, so a change to
//! any of these figures needs a new `RIVALS_VERSION`.

use snake_ai::{BotName, BotRng, RIVALS_VERSION, bot_seed};
use snake_core::{Board, Colour, Duel, DuelGame};

/// The number of ticks in the rounds on `seeds`, and a hash of every move in them.
fn digest(names: [BotName; 2], seeds: u64) -> (u64, u64) {
    let mut bots = names.map(|name| name.duel(Board::LARGE).unwrap());
    let (mut ticks, mut hash) = (0, 0);
    for seed in 0..seeds {
        let mut game = DuelGame::duel(Board::LARGE, Duel::DEFAULT_TARGET, seed).unwrap();
        let sides = [Colour::Green, Colour::Amber];
        sides.into_iter().for_each(|me| bots[me.index()].start_round(bot_seed(seed, me).into()));
        while !game.is_over() {
            let moves = sides.map(|me| bots[me.index()].choose(game.position(), me));
            hash = moves.iter().fold(hash, |hash, &way| BotRng::new(hash ^ way as u64).next_u64());
            game.step(moves).unwrap();
        }
        ticks += game.ticks();
    }
    (ticks, hash)
}

#[test]
fn the_rivals_play_as_their_version_says() {
    use BotName::{Easy, Expert, Normal};
    let digests = [
        digest([Normal, Easy], 100),
        digest([Normal, Normal], 100),
        digest([Normal, Expert], 2),
        digest([Expert, Expert], 2),
    ];
    let pinned = [
        (17060, 6236114827456673618),
        (24769, 10990669201076342627),
        (429, 11547584765970574643),
        (1046, 6660380110003205142),
    ];
    assert_eq!((RIVALS_VERSION, digests), (1, pinned));
}

#[test]
fn bot_seeds_are_the_words_of_the_documented_stream() {
    assert_eq!(bot_seed(20270102, Colour::Green), 1060218731);
    assert_eq!(bot_seed(7, Colour::Amber), 1508993667);
}
