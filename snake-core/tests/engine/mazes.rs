use snake_core::{
    AnyGame, AnyPosition, Board, Cell, CellSet, DiagramError, Duel, Maze, Mode, Position, Rules,
    SetupError, Solo,
};

const CLEAN: &str = "\
. . . . . . . .
. # # . . # # #
. . . . . # . #
. . . . . # # #
";

fn rules(snakes: usize) -> Rules {
    if snakes == 1 { Mode::Classic.into() } else { Rules::versus(15) }
}

fn error(text: &str) -> String {
    text.replace('/', "\n").parse::<Maze>().unwrap_err().to_string()
}

#[test]
fn a_maze_reads_the_same_however_it_was_saved() {
    let clean: Maze = CLEAN.parse().unwrap();
    assert_eq!(clean.to_string(), CLEAN);
    assert_eq!(Maze::new(clean.board(), &(clean.walls() | CellSet::from(Cell::new(9, 9)))), clean);
    for text in [
        format!("\u{feff}{CLEAN}"),
        format!("\u{feff}Classic\r\n{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', ""),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replacen('.', "*", 20),
        CLEAN.trim_end().into(),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_bad_maze_names_the_row_or_the_cell() {
    assert_eq!(
        error("####//#  #/#..#/####"),
        "row 2 (line 3) has 2 cells, but the first row has 4: spaces do not count, so type `.` for lawn"
    );
    assert!(error("..../.X../..../....").starts_with("line 2, column 2: 'X' is none of"));
    assert_eq!(
        error("..../.>../..../...."),
        "the '>' at [1, 1] is not part of a snake in this mode"
    );
    assert_eq!(error("..../.>A./..../...."), "the amber snake has 2 cell(s), and needs at least 3");
    assert_eq!(" ".repeat(Maze::MAX_FILE_BYTES + 1).parse::<Maze>(), Err(DiagramError::TooLarge));
    let blocked = Duel::in_maze(rules(2), &CLEAN.parse().unwrap()).unwrap_err();
    assert_eq!(
        blocked.to_string(),
        "the maze has no start for 2 snake(s): the wall at [5, 2] is on amber's usual start"
    );
}

#[test]
fn drawn_snakes_are_the_starts_only_if_the_round_has_that_many() {
    let maze: Maze = ">>G..B<<\n........\n........\n#......#".parse().unwrap();
    let heads = |snakes| {
        let start = AnyPosition::start(rules(snakes), snakes, &maze).unwrap();
        Vec::from_iter(start.snakes().iter().map(|snake| <[u8; 2]>::from(snake.head())))
    };
    assert_eq!((heads(1), heads(2)), (vec![[4, 2]], vec![[2, 0], [5, 0]]));
}

#[test]
fn cells_that_no_snake_can_reach_become_walls() {
    let maze: Maze = "......#.\n......#.\n......#.\n......#.".parse().unwrap();
    let walls = |mode| Solo::in_maze(mode, &maze).unwrap().wall_count();
    assert_eq!((walls(Mode::Classic), walls(Mode::Wrap)), (8, 4));
}

#[test]
fn a_maze_that_shuts_the_snakes_in_is_refused() {
    for (snakes, rows) in [
        (1, ">>G#/####/..../...."),
        (1, "........../........../..#####.../..#...#.../..#####.../.........."),
        (2, ">>G##A<</########/......../........"),
    ] {
        let maze = rows.replace('/', "\n").parse().unwrap();
        assert_eq!(AnyPosition::start(rules(snakes), snakes, &maze), Err(SetupError::ShutIn));
    }
}

#[test]
fn some_built_in_mazes_take_more_than_four_snakes() {
    let most = |name| {
        let maze = Maze::built_in(name).unwrap();
        (1..=8).take_while(|&n| AnyPosition::start(rules(n), n, &maze).is_ok()).count()
    };
    let taking = |snakes| Vec::from_iter(Maze::NAMES.into_iter().filter(|&it| most(it) == snakes));
    assert_eq!(taking(8), ["pond", "pillars", "lanes", "cross"]);
    assert_eq!(taking(6), ["gates", "rooms"]);
}

#[test]
fn each_built_in_maze_is_made_of_blocks_and_takes_one_to_four_snakes() {
    for name in Maze::NAMES {
        let maze = Maze::built_in(&name.to_uppercase()).unwrap();
        let (board, walls) = (maze.board(), maze.walls());
        assert!(board.width() <= 20 && board.height() <= 20 && !walls.is_empty());
        let corner = |cell: Cell| Cell::new(cell.x & !1, cell.y & !1);
        assert!(
            board.cells().all(|cell| walls.contains(cell) == walls.contains(corner(cell))),
            "{name}"
        );
        for snakes in 1..=4 {
            let mut start = AnyPosition::start(rules(snakes), snakes, &maze).unwrap();
            assert_eq!(start.walls(), walls, "{name} has cells that are shut in");
            // Nobody starts with a wall in their face.
            let ahead = Vec::from_iter(start.snakes().iter().map(|snake| snake.heading()));
            (0..2).for_each(|_| _ = start.step(&ahead).unwrap());
            assert_eq!((start.living().count(), start.end()), (snakes, None), "{name}");
        }
    }
    assert_eq!(Maze::built_in("../pond"), None);
}

/// Bests and replays are kept under these names, so a change here would spoil them.
#[test]
fn the_built_in_mazes_never_change() {
    let checksum = |name| {
        AnyGame::start(Mode::Classic, 1, &Maze::built_in(name).unwrap(), 0).unwrap().checksum()
    };
    let sums = Maze::NAMES.map(|name| format!("{name} {:04x}", checksum(name) >> 48));
    assert_eq!(
        sums.join(", "),
        "corners d3d0, pond 0b31, pillars a3d4, lanes 3050, orchard cbaa, cross e466, courtyard 7ef4, gates 5341, \
         rooms 03be, comb 45dd, keep 3b03, labyrinth 6404"
    );
}

#[test]
fn a_melee_prints_and_parses_with_a_snake_out() {
    let diagram = "\
melee score=0,4,1 target=5 edges=wrap fruit=3
> G . . . . . >
. . # # . * . .
. * . . . . . .
. . . . B < < .
";
    let melee: Position<3> = diagram.parse().unwrap();
    assert!(melee.snakes()[1].is_out() && melee.rules().wraps());
    assert_eq!((melee.to_string(), melee.board()), (diagram.into(), Board::new(8, 4).unwrap()));
    let unscored = diagram.replace("score=0,4,1 ", "").parse::<Box<AnyPosition>>();
    assert_eq!(unscored, Err(DiagramError::MissingHead('A')));
}
