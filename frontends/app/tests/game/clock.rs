//! Pace, glide, and when the app asks for frames.

use std::time::Duration;

use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::{EffectKind, Next, Sound};

use crate::support::{Playing, launch};

#[test]
fn the_pace_over_a_minute_is_the_same_at_any_frame_rate() {
    let rules = [
        ("wrap", "gentle", 5.5),
        ("wrap", "classic", 8.0),
        ("wrap", "brisk", 11.0),
        ("calm", "classic", 5.6),
    ];
    for (mode, speed, cells_a_second) in rules {
        for frames_a_second in [30, 60, 144] {
            let mut game = launch(&format!("--mode {mode} --speed {speed} --seed 7"));
            game.steer(Right);
            let mut ticks = 0.0;
            for frame in 1..=60 * frames_a_second {
                let before = game.head();
                game.host.now = Duration::from_secs(frame) / frames_a_second as u32;
                ticks += f64::from(game.frame().head() != before);
            }
            assert_eq!(game.stat("Score"), 0, "the fruit would change the pace");
            assert!(
                (ticks - 60.0_f64 * cells_a_second).abs() <= 1.0,
                "{mode} {speed} {frames_a_second}: {ticks}"
            );
        }
    }
}

#[test]
fn a_hitch_is_not_made_up() {
    let mut game = launch("--mode classic --lawn 20");
    game.steer(Right).host.now += Duration::from_secs(5);
    assert_eq!(game.frame().frame().head(), (12, 10));
    assert_eq!(game.next, Next::Animate(Duration::from_millis(125)));
}

#[test]
fn each_fruit_quickens_the_pace() {
    let mut game = launch("--mode classic");
    assert_eq!(game.pilot("escape", 25).next, Next::Animate(Duration::from_millis(100)));
}

#[test]
fn the_head_glides_into_the_cell_that_it_has_taken() {
    let mut game = launch("--mode classic --speed classic");
    game.steer(Up).wait_millis(25);
    assert_eq!((game.head(), game.snake().glide), ((7, 6), 0.2));
    assert_eq!(game.snake().vacated.map(|cell| (cell.x, cell.y)), Some((5, 7)));
    game.tick();
    let entered: Vec<_> = game.snake().body.iter().map(|segment| segment.entered).collect();
    assert_eq!(entered, [Up, Up, Right], "the tail still rounds the corner");
}

#[test]
fn a_bump_rests_for_a_second_and_queues_presses_meanwhile() {
    let mut game = launch("--mode calm --lawn 20");
    game.pilot("escape", 5).steer(Left).steer(Up).steer(Right).wait_millis(1500);
    assert_eq!((game.snake().body.len(), game.snake().body[0].entered), (8, Right));
    game.steer(Up).steer(Left).steer(Down).tick().tick().steer(Right).tick();
    assert_eq!((game.snake().body.len(), game.snake().next_turn), (5, None));
    assert_eq!(game.host.sounds.last(), Some(&Sound::Bump));
    assert_eq!(game.play().board.effects.last().unwrap().kind, EffectKind::Bump);
    let (x, y) = game.head();
    assert_eq!(game.steer(Up).wait_millis(999).head(), (x, y));
    assert_eq!(game.wait_millis(1).head(), (x, (y + 19) % 20));
}

#[test]
fn an_idle_screen_asks_for_no_frames() {
    assert_eq!(launch("").next, Next::OnInput);
    assert_eq!(launch("--mode classic").crash().next, Next::OnInput);
}
