//! scratch
#[path = "../tests/common/mod.rs"]
mod common;
use common::*;
use snake_app::Colour::*;
use snake_app::*;
use snake_sdl::*;
fn save(name: &str, b: BoardView, w: u32, h: u32) {
    let mut s = Screen::default();
    s.draw(
        &round(b, 12),
        Viewport { width: w, height: h, density: 1.0 },
        &Pointers::default(),
        false,
    );
    s.pixels().save_png(format!("/tmp/sdl-shots/{name}.png")).unwrap();
}
fn fx(kind: EffectKind, s: &SnakeView, direction: Direction, progress: f32) -> Effect {
    Effect { kind, colour: s.colour, cell: s.body[0].cell, direction, progress }
}
fn shot(name: &str, g: &scripted::Scripted, w: u32, h: u32, touch: bool) {
    let mut s = Screen::default();
    s.draw(g.view(), Viewport { width: w, height: h, density: 1.0 }, &Pointers::default(), touch);
    s.pixels().save_png(format!("/tmp/sdl-shots/{name}.png")).unwrap();
}
fn pages() {
    let mut g = scripted::Scripted::default();
    let g = &mut g;
    let p = |n: &str, g: &scripted::Scripted| shot(&format!("p{n}"), g, 960, 760, false);
    let q = |n: &str, g: &scripted::Scripted| shot(&format!("q{n}"), g, 360, 640, true);
    let back = Input::Command(Command::Back);
    p("0", g);
    q("0", g);
    g.click("How to play");
    p("1", g);
    q("1", g);
    g.steer(Direction::Right);
    p("2", g);
    q("2", g);
    g.choose("Topic", "The full loop");
    p("3", g);
    g.send(back.clone());
    g.click("Scores");
    p("4", g);
    q("3", g);
    g.send(back.clone());
    g.click("Watch a bot");
    p("5", g);
    g.click("Watch").wait_millis(9000);
    p("6", g);
    q("4", g);
    let mut g = scripted::Scripted::default();
    let g = &mut g;
    g.click("Sign in").click("New player").send(Input::Type("Zoë مرحبا שלום 蛇".into())).send(Input::Notice("Cannot save to /home/someone/.local/share/snake/save.json: No space left on device. The game goes on.".into()));
    p("7", g);
    g.click("Sign in");
    g.click("Wrap");
    shot("p8", g, 960, 760, true);
    g.steer(Direction::Up).wait_millis(4000);
    p("9", g);
    q("5", g);
    g.click("Home").click("Duel a friend");
    p("a", g);
    g.click("Start");
    q("6", g);
    shot("pb", g, 960, 760, true);
}
fn main() {
    if std::env::args().nth(1).is_some() {
        return pages();
    }
    let mut s = snake(Green, 14, (1, 11), "RRRRRUUULLLUUUURRRRDDRRUUUUR", 25, 0.7);
    s.next_turn = Some(Direction::Down);
    let mut b = board(14, Edges::Walls, vec![s]);
    b.fruit = Some(Cell { x: 11, y: 7 });
    save("a", b, 900, 1000);
    let mut b = board(
        10,
        Edges::Wrap,
        vec![
            snake(Green, 10, (2, 2), "UUUUURRRRRRRR", 11, 0.5),
            snake(Amber, 10, (9, 5), "LLLLUULUUR", 9, 0.3),
        ],
    );
    b.fruit = Some(Cell { x: 7, y: 1 });
    save("b", b, 900, 1000);
    for (i, g) in [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].into_iter().enumerate() {
        let mut b = board(
            5,
            Edges::Walls,
            vec![snake(Green, 5, (0, 4), "UURRU", 3, g), snake(Amber, 5, (0, 4), "RRRRU", 4, g)],
        );
        b.fruit = None;
        save(&format!("c{i}"), b, 330, 420);
        let s = snake(Green, 5, (0, 4), "UURR", 4, (g * 2.5f32).min(1.0));
        let e = fx(EffectKind::Eat, &s, Direction::Right, g * 0.9);
        let mut b = board(5, Edges::Wrap, vec![s]);
        b.effects = vec![e];
        save(&format!("d{i}"), b, 330, 420);
        let mut s = snake(Green, 5, (0, 4), "RRRUULL", 6, 1.0);
        let k = [EffectKind::Crash, EffectKind::Bump, EffectKind::Win][i / 2];
        if i < 2 {
            s = snake(Green, 5, (0, 4), "RRUURR", 6, 1.0);
            s.crashed = Some(Direction::Right);
        }
        let e =
            fx(k, &s, if i < 2 { Direction::Right } else { Direction::Down }, [0.2, 0.6][i % 2]);
        let mut b = board(5, Edges::Walls, vec![s]);
        b.effects = vec![e];
        save(&format!("e{i}"), b, 330, 420);
    }
}
