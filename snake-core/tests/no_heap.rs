//! Playing allocates nothing.

use snake_core::{Board, Direction, Game, Maze, Mode, Position, Rules, Solo};

#[test]
fn rounds_look_ahead_and_diagrams_need_no_heap() {
    let mut meals = 0;
    let heap = allocation_counter::measure(|| {
        let start: Solo = ">>G.\n....\n....\n....".parse().unwrap();
        assert_eq!(start.clone().look_ahead().play(Direction::Down, |_, step| step.end), Ok(None));
        let mut solo = Game::solo(Mode::Calm, Board::SMALL, 1);
        for tick in 0..1_000 {
            let way = if tick % 10 == 0 { Direction::Down } else { Direction::Right };
            meals += u32::from(solo.step(way).is_ok_and(|step| step.ate()));
        }
        let maze = Maze::built_in("pond").unwrap();
        let start = Position::<4>::in_maze(Rules::versus(15).with_fruit_count(5), &maze).unwrap();
        let mut melee = Game::new(start.clone(), 1);
        while melee.step([Direction::Up; 4]).is_ok() {}
        melee.restart(&start, melee.checksum());
        melee.edit(|position| position.add_wall([0, 0].into())).unwrap();
        let mut duel = Game::duel(Board::LARGE, 15, 1).unwrap();
        while duel.step([Direction::Right, Direction::Left]).is_ok() {}
    });
    assert_eq!(heap.count_total, 0);
    assert!(meals > 10);
}
