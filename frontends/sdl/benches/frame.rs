//! A frame's work at 1920x1080 on the large lawn, from the view to finished pixels. A lone snake has 390 cells.

#[path = "../tests/sdl/views.rs"]
mod views;

use criterion::{Criterion, criterion_main};
use snake_app::scripted::Scripted;
use snake_app::{Cell, Colour, Edges, Effect, EffectKind, Input, View};
use snake_sdl::{Feedback, Screen, Viewport};

const FULL_HD: Viewport = Viewport { width: 1920, height: 1080, density: 1.0 };
const LENGTH: usize = 390;
const FRAMES_A_TICK: usize = 5;
const TICKS: usize = 400;

/// One lap of a closed path through every cell, from the top left.
fn rows() -> String {
    let sweep = |way: &str| way.repeat(18);
    let there_and_back = format!("{}D{}", sweep("R"), sweep("L"));
    format!("R{}L{}", vec![there_and_back; 10].join("D"), "U".repeat(19))
}

/// A path that turns at nearly every cell and crosses the wrapped edges, which is the most to draw.
fn zigzag() -> String {
    format!("{}DRRD", "DRUR".repeat(9)).repeat(10)
}

/// Every frame of 400 ticks along the path. The effect starts anew every `period` ticks.
fn film(lap: &str, edges: Edges, effect: Option<(EffectKind, usize)>) -> Vec<View> {
    let moves = lap.repeat(3);
    let frame = |frame: usize| {
        let (tick, glide) = tick_and_glide(frame);
        let snake =
            views::snake(Colour::Green, 20, (0, 0), &moves[..lap.len() + tick], LENGTH, glide);
        let effects = effect.map(|(kind, period)| {
            let (head, frames) = (snake.body[tick % period], period * FRAMES_A_TICK);
            let progress = (frame % frames) as f32 / frames as f32;
            Effect {
                kind,
                colour: Colour::Green,
                cell: head.cell,
                direction: head.entered,
                progress,
            }
        });
        let mut board = views::board(20, edges, vec![snake]);
        board.effects.extend(effects);
        views::round(board, effect.map_or(0, |(_, period)| tick / period))
    };
    (0..TICKS * FRAMES_A_TICK).map(frame).collect()
}

/// Eight snakes of 22 cells, each circling a hedge of its own. Their patterns slide, so all of each is repainted.
fn melee() -> Vec<View> {
    let lap = "RRRRRRRRRDDDLLLLLLLLLUUU";
    let moves = lap.repeat(2);
    let cells = (0..20).flat_map(|y| (0..20).map(move |x| Cell { x, y }));
    let is_hedge = |cell: &Cell| (1..9).contains(&(cell.x % 10)) && (1..3).contains(&(cell.y % 5));
    let frame = |frame: usize| {
        let (tick, glide) = tick_and_glide(frame);
        let snakes = (0..).zip(Colour::ALL).map(|(index, colour)| {
            let start = (index % 2 * 10, index / 2 * 5);
            views::snake(colour, 20, start, &moves[..lap.len() + tick], 22, glide)
        });
        let mut board = views::board(20, Edges::Walls, snakes.collect());
        board.walls = cells.clone().filter(is_hedge).collect();
        board.fruit = [2, 6, 10, 14, 18].map(|x| Cell { x, y: 9 }).into_iter().collect();
        views::round(board, tick)
    };
    (0..lap.len() * FRAMES_A_TICK).map(frame).collect()
}

fn gallery() -> Vec<View> {
    let mut game = Scripted::default();
    game.host.abilities.rows = true;
    game.click("Modes and mazes").click("Maze");
    (0..12).map(|item| game.send(Input::Select(item)).view().clone()).collect()
}

fn tick_and_glide(frame: usize) -> (usize, f32) {
    (frame / FRAMES_A_TICK, (frame % FRAMES_A_TICK) as f32 / FRAMES_A_TICK as f32)
}

fn frames() {
    let mut criterion = Criterion::default().configure_from_args();
    for (name, film) in [
        ("rows", film(&rows(), Edges::Walls, None)),
        ("zigzag, always eating", film(&zigzag(), Edges::Wrap, Some((EffectKind::Eat, 4)))),
        (
            "watching at 2,000 ticks a second",
            film(&rows(), Edges::Walls, None).into_iter().step_by(33 * FRAMES_A_TICK).collect(),
        ),
        ("eight snakes in a maze", melee()),
        ("moving through the mazes' pictures", gallery()),
        ("confetti", film(&rows(), Edges::Walls, Some((EffectKind::Win, 20)))),
    ] {
        let (mut screen, mut views) = (Screen::default(), film.iter().cycle());
        let mut draw_next =
            || views.next().map(|view| screen.draw(view, FULL_HD, &Feedback::default()));
        draw_next();
        criterion.bench_function(&format!("frame/{name}"), |bencher| bencher.iter(&mut draw_next));
    }

    // Everything is painted anew when the window changes size.
    let (mut screen, view) = (Screen::default(), film(&rows(), Edges::Walls, None).swap_remove(0));
    let mut sizes = [FULL_HD, Viewport { width: 1919, ..FULL_HD }].into_iter().cycle();
    criterion.bench_function("resize", |bencher| {
        bencher.iter(|| sizes.next().map(|size| screen.draw(&view, size, &Feedback::default())));
    });
}

criterion_main!(frames);
