//! Any text is either refused or a sound position, as a diagram and as a maze.
#![no_main]

use snake_core::{AnyPosition, Maze, Mode, Position, Rules, UpTo};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Box<AnyPosition>>() {
        Ok(position) => snake_fuzz::check_position(&position),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    if let Ok(small) = text.parse::<Position<1, UpTo<8>>>() {
        assert_eq!(small.to_string(), text.parse::<Position<1>>().unwrap().to_string());
    }
    let Ok(maze) = text.parse::<Maze>() else { return };
    assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
    for snakes in [1, 2, maze.snake_count()] {
        let rules = if snakes == 1 { Mode::Classic.into() } else { Rules::versus(3) };
        if let Ok(start) =
            AnyPosition::start(rules.with_wrap(text.len().is_multiple_of(2)), snakes, &maze)
        {
            assert!(maze.walls().is_subset(&start.walls()));
            snake_fuzz::check_position(&start);
        }
    }
});
