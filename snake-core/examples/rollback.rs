//! Two peers play one duel over a slow link. Each shows a guess at once, rolls back when the
//! other's real move arrives, and compares checksums to be sure that they are in step.

use std::{collections::VecDeque, error::Error};

use snake_core::{Board, Direction, Duel, DuelGame, Game, Rules};

/// The ticks that a message takes.
const LAG: usize = 3;

struct Peer {
    seat: usize,
    /// The game up to the last tick for which both moves are known.
    confirmed: DuelGame,
    /// This peer's moves since then.
    unconfirmed: VecDeque<Direction>,
    /// What the player sees.
    shown: DuelGame,
    rollbacks: u32,
}

impl Peer {
    fn new(seat: usize, game: &DuelGame) -> Self {
        Self {
            seat,
            confirmed: game.clone(),
            unconfirmed: VecDeque::new(),
            shown: game.clone(),
            rollbacks: 0,
        }
    }

    /// With no word from the rival, it is taken to go straight on.
    fn step(game: &mut DuelGame, seat: usize, mine: Direction, theirs: Option<Direction>) {
        let mut moves = [theirs.unwrap_or(game.position().snakes()[1 - seat].heading()); 2];
        moves[seat] = mine;
        _ = game.step(moves);
    }

    fn press(&mut self, mine: Direction) {
        self.unconfirmed.push_back(mine);
        Self::step(&mut self.shown, self.seat, mine, None);
    }

    fn receive(&mut self, theirs: Direction) {
        let Some(mine) = self.unconfirmed.pop_front() else { return };
        Self::step(&mut self.confirmed, self.seat, mine, Some(theirs));
        let guess = self.shown.checksum();
        self.shown.clone_from(&self.confirmed);
        self.unconfirmed
            .iter()
            .for_each(|&mine| Self::step(&mut self.shown, self.seat, mine, None));
        self.rollbacks += u32::from(self.shown.checksum() != guess);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let game = Game::new(Duel::start(Rules::versus(15).with_fruit_count(5), Board::LARGE)?, 7);
    let [mut green, mut amber] = [0, 1].map(|seat| Peer::new(seat, &game));
    let mut in_flight = VecDeque::new();
    for tick in 0..40 {
        // Each circles on its own side.
        let presses = [Direction::ALL[tick / 4 % 4], Direction::ALL[(4 - tick / 3 % 4) % 4]];
        green.press(presses[0]);
        amber.press(presses[1]);
        in_flight.push_back(presses);
        if in_flight.len() > LAG
            && let Some([from_green, from_amber]) = in_flight.pop_front()
        {
            green.receive(from_amber);
            amber.receive(from_green);
            assert_eq!(green.confirmed.checksum(), amber.confirmed.checksum());
        }
    }
    println!("{}", green.confirmed.position());
    println!("In step at tick {}: {:016x}", green.confirmed.ticks(), green.confirmed.checksum());
    println!("Rollbacks: green {}, amber {}", green.rollbacks, amber.rollbacks);
    Ok(())
}
