//! The pixels, with no window.

use snake_app::scripted::Scripted;
use snake_app::{Colour, Command, Direction, Edges, Effect, EffectKind, Input, View};
use snake_sdl::{Feedback, Screen, Viewport};

use crate::views;

const SMALL: Viewport = Viewport { width: 330, height: 410, density: 1.0 };

/// Returns how many pixels were repainted.
fn draw(screen: &mut Screen, view: &View, viewport: Viewport) -> u32 {
    let changed = screen.draw(view, viewport, &Feedback::default());
    changed.iter().map(|part| part.width() * part.height()).sum()
}

/// A curve that is cut at the edge of a tile is smoothed a little differently, but nothing may be left over.
fn assert_repaints_like_new(views: impl IntoIterator<Item = View>) {
    let mut screen = Screen::default();
    for (index, view) in views.into_iter().enumerate() {
        let mut new = Screen::default();
        draw(&mut screen, &view, SMALL);
        draw(&mut new, &view, SMALL);
        let channels = screen.pixels().data().iter().zip(new.pixels().data());
        let wrong = channels.filter(|(kept, new)| kept.abs_diff(**new) > 80).count();
        assert_eq!(wrong, 0, "in view {index}");
    }
}

#[test]
fn repainting_only_the_changes_leaves_no_trail() {
    let moves = "RRRUURRRDDRRRRUUUULLUU";
    assert_repaints_like_new((0..10).map(|frame| {
        let (tick, glide) = (12 + frame * 3 / 4, (frame * 3 % 4) as f32 / 4.0);
        let green = views::snake(Colour::Green, 8, (0, 3), &moves[..tick], 9, glide);
        let (cell, direction) = (green.body[1].cell, Direction::Up);
        let mut board = views::board(8, Edges::Wrap, vec![green]);
        let kind = [EffectKind::Eat, EffectKind::Win][frame % 2];
        board.effects.push(Effect {
            kind,
            colour: Colour::Green,
            cell,
            direction,
            progress: glide,
        });
        views::round(board, frame)
    }));
}

#[test]
fn a_menu_leaves_nothing_behind() {
    let mut game = Scripted::default();
    assert_repaints_like_new([
        game.view().clone(),
        game.steer(Direction::Down).view().clone(),
        game.click("Classic").view().clone(),
        game.send(Input::Command(Command::Back)).view().clone(),
        game.click("Resume").view().clone(),
    ]);
}

#[test]
fn a_long_snake_repaints_its_ends_and_a_still_one_nothing() {
    let moves = format!("{0}D{1}D", "R".repeat(19), "L".repeat(19)).repeat(10);
    let view = |glide| {
        let snake = views::snake(Colour::Green, 20, (0, 0), &moves[..395], 390, glide);
        views::round(views::board(20, Edges::Walls, vec![snake]), 387)
    };
    let (mut screen, viewport) =
        (Screen::default(), Viewport { width: 900, height: 1000, density: 1.0 });
    assert_eq!(draw(&mut screen, &view(0.2), viewport), 900 * 1000);
    assert!((1..150_000).contains(&draw(&mut screen, &view(0.4), viewport)));
    assert_eq!(draw(&mut screen, &view(0.4), viewport), 0);
}

#[test]
fn a_hidpi_window_is_filled_and_sharp() {
    let snake = views::snake(Colour::Green, 10, (0, 0), "RRR", 3, 1.0);
    let view = views::round(views::board(10, Edges::Walls, vec![snake]), 0);
    let mut screen = Screen::default();
    draw(
        &mut screen,
        &view,
        Viewport { width: 2 * SMALL.width, height: 2 * SMALL.height, density: 2.0 },
    );
    let pixels = screen.pixels();
    assert_eq!((pixels.width(), pixels.height()), (660, 820));

    // A row that misses the tufts crosses ten checks of 54 pixels, with no blend between one and the next.
    let is_sharp =
        |row: &[_]| row.chunk_by(PartialEq::eq).filter(|run| run.len() == 54).count() == 9;
    assert!(pixels.pixels().chunks(660).skip(410).any(is_sharp));
}

#[test]
fn a_window_of_any_size_is_drawn_whole() {
    let mut game = Scripted::default();
    let views = [
        game.view().clone(),
        game.click("Scores").view().clone(),
        game.click("Back").click("How to play").view().clone(),
        game.click("Back").click("Duel a friend").click("Start").view().clone(),
        game.send(Input::Command(Command::Back))
            .send(Input::Notice("Mind the step".into()))
            .view()
            .clone(),
    ];
    let mut screen = Screen::default();
    for (width, height) in [(1, 1), (3, 300), (300, 2), (90, 90)] {
        for view in &views {
            screen.draw(
                view,
                Viewport { width, height, density: 1.0 },
                &Feedback { touched: true, ..Feedback::default() },
            );
            assert_eq!((screen.pixels().width(), screen.pixels().height()), (width, height));
            assert!(screen.pixels().pixels().iter().all(|pixel| pixel.is_opaque()));
        }
    }
}
