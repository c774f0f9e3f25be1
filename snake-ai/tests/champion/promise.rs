//! Which rounds it takes on, and that it fills those whatever the fruit does.

use proptest::{prelude::*, test_runner::RngSeed};
use snake_ai::{Bodies, BotName, BotRng, Champion, ChampionWeights, Loop, distance};
use snake_core::{Board, Cell, CellSet, End, Maze, Mode, Rules, Solo};

use crate::common::{BEST, FAST, eat, empty_cells, every_snake, in_maze, moves_to_fill};

#[derive(Clone, Copy, Debug)]
enum Placement {
    Random,
    /// Never lets the tail move, where it can help it.
    Nearest,
    /// Picks fenced-off cells first.
    Farthest,
    BehindTheTail,
    /// Picks the twins of an odd board first.
    LastCorner,
}

impl Placement {
    const ALL: [Self; 5] =
        [Self::Random, Self::Nearest, Self::Farthest, Self::BehindTheTail, Self::LastCorner];

    fn pick(self, position: &Solo, rng: &mut BotRng) -> Option<Cell> {
        let (head, tail) = (position.snake().head(), position.snake().tail());
        let steps =
            |from, to| distance(position, from, to, Bodies::Fixed).map_or(9_999, |d| d as i64);
        empty_cells(position).iter().min_by_key(|&cell| {
            let rank = match self {
                Self::Random => 0,
                Self::Nearest => steps(head, cell),
                Self::Farthest => -steps(head, cell),
                Self::BehindTheTail => steps(tail, cell),
                Self::LastCorner => -i64::from(cell.x + cell.y),
            };
            (rank, rng.next_u64())
        })
    }

    fn fill(self, bot: &mut Champion, mut position: Solo, rng: &mut BotRng) {
        while position.end().is_none() {
            while self.pick(&position, rng).is_some_and(|cell| position.add_fruit(cell).is_ok()) {}
            eat(bot, &mut position);
        }
        assert_eq!(position.end(), Some(End::Filled));
    }
}

/// The usual start among random walls, each a square of `size` whose corner is on a grid of that size.
fn among_walls(
    rules: Rules,
    board: Board,
    size: u8,
    offset: (u8, u8),
    percent: u32,
    rng: &mut BotRng,
) -> Solo {
    let square = |cell: Cell| Cell::new((cell.x + offset.0) / size, (cell.y + offset.1) / size);
    let squares: Vec<_> = board.cells().map(square).collect();
    let is_whole =
        |it: &Cell| squares.iter().filter(|&other| other == it).count() == usize::from(size * size);
    let mut open: CellSet =
        board.cells().filter(|_| rng.below(100) >= percent).filter(is_whole).collect();
    open.extend(Solo::new(Mode::Classic, board).snake().cells().map(square));
    let walls = board.cells().filter(|&cell| !open.contains(square(cell))).collect();
    Solo::in_maze(rules, &Maze::new(board, &walls)).unwrap()
}

fn rules() -> impl Strategy<Value = Rules> {
    (prop::sample::select(&Mode::ALL[..]), prop_oneof![Just(1), 1..=16u8])
        .prop_map(|(mode, fruit_count)| Rules::from(mode).with_fruit_count(fruit_count))
}

fn boards(sides: std::ops::RangeInclusive<u32>) -> impl Strategy<Value = Board> {
    (sides.clone(), sides).prop_map(|(width, height)| Board::new(width, height).unwrap())
}

fn efforts() -> impl Strategy<Value = u16> {
    prop::sample::select(vec![FAST, 1, BEST])
}

fn placements() -> impl Strategy<Value = Placement> {
    prop::sample::select(&Placement::ALL[..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_fruit_and_no_weights_stop_it_on_an_open_board(
        (rules, board, effort, placement) in (rules(), boards(4..=11), efforts(), placements()),
        weights in prop::option::of(any::<[[i16; 4]; 6]>().prop_map(ChampionWeights)),
        seed: u64,
    ) {
        let start = Solo::in_maze(rules, &board.into()).unwrap();
        let mut bot = Champion::for_start(&start, effort).unwrap().with_weights(weights.unwrap_or_default());
        placement.fill(&mut bot, start, &mut BotRng::new(seed));
    }

    #[test]
    fn it_fills_any_maze_of_blocks(
        (rules, board, effort, placement) in (rules(), boards(6..=13), efforts(), placements()),
        offset in (0..2u8, 0..2u8),
        percent in 0..50u32,
        seed: u64,
    ) {
        let mut rng = BotRng::new(seed);
        let start = among_walls(rules, board, 2, offset, percent, &mut rng);
        placement.fill(&mut Champion::for_start(&start, effort).unwrap(), start, &mut rng);
    }

    /// Single walls make detours and twins in places where no open board has them.
    #[test]
    fn it_and_loop_fill_any_other_maze_that_they_take_on(
        (rules, board, effort, placement) in (rules(), boards(4..=9), efforts(), placements()),
        seed: u64,
    ) {
        let mut rng = BotRng::new(seed);
        let mut mazes = (0..1_000).map(|_| among_walls(rules, board, 1, (0, 0), 8, &mut rng));
        let start = mazes.find(|start| start.wall_count() > 0 && BotName::Champion.check_start(start).is_ok()).unwrap();
        if let Ok(mut bot) = Loop::for_start(&start) {
            moves_to_fill(&mut bot, &start, seed);
        }
        placement.fill(&mut Champion::for_start(&start, effort).unwrap(), start, &mut rng);
    }
}

#[test]
fn it_fills_each_built_in_maze() {
    for name in Maze::NAMES {
        let maze = Maze::built_in(name).unwrap();
        for (bot, mode, fruit_count) in [
            (BotName::Champion, Mode::Classic, 1),
            (BotName::ChampionFast, Mode::Wrap, 5),
            (BotName::ChampionFast, Mode::Calm, 16),
        ] {
            let start = in_maze(mode, fruit_count, &maze);
            moves_to_fill(&mut bot.build_solo(&start).unwrap(), &start, 1);
        }
    }
}

#[test]
fn a_refusal_names_its_cause_and_a_cell() {
    let dead_end = "
        . . # .
        . . # .
        . . . .
        > > G .";
    let narrow_door = "
        . . . # # #
        . . . # # #
        # # . . . .
        # # > > G .";
    let winding_start = "
        . > v .
        . . v .
        . v < .
        . > G .";
    for (maze, cause) in [
        (dead_end, "leave [3, 0] out"),
        (narrow_door, "no opening two cells wide joins the loop at [2, 2]"),
        (winding_start, "the snake at [2, 3] does not start along them"),
    ] {
        let start = in_maze(Mode::Classic, 1, &maze.parse().unwrap());
        let refusal = BotName::Champion.build_solo(&start).err().unwrap();
        assert_eq!(BotName::Champion.check_start(&start), Err(refusal));
        let text = refusal.to_string();
        assert!(
            text.contains(cause) && text.ends_with("bots that can: wanderer, shortest, escape"),
            "{text}"
        );
    }
}

#[test]
fn it_takes_on_any_start_of_three_cells_in_a_maze_of_blocks() {
    let maze: Maze = "
        . . . . # #
        . . . . # #
        . > > G . .
        . . . . . .
        # # . . # #
        # # . . # #"
        .parse()
        .unwrap();
    let (start, mut rng, mut count) = (in_maze(Mode::Classic, 1, &maze), BotRng::new(1), 0);
    every_snake(&start, |snake| {
        Placement::Nearest.fill(
            &mut Champion::for_start(snake, FAST).unwrap(),
            snake.clone(),
            &mut rng,
        );
        count += 1;
        false
    });
    assert!(count > 100);
}

#[test]
fn it_fills_a_maze_whose_start_leaves_loop_no_closed_path() {
    let across_a_door = "
        # # . . # #
        # # . . # #
        . > > G . .
        . . . . . .";
    let start = in_maze(Mode::Classic, 1, &across_a_door.parse().unwrap());
    let refusal = Loop::for_start(&start).unwrap_err().to_string();
    assert!(refusal.contains("starts across the only way"), "{refusal}");
    Placement::Nearest.fill(
        &mut Champion::for_start(&start, BEST).unwrap(),
        start,
        &mut BotRng::new(1),
    );
}
