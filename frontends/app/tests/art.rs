//! The shapes, for the views of real rounds.

use snake_app::art::{self, Garden, PathStep, Rgba, Shape, Style};
use snake_app::scripted::Scripted;
use snake_app::{BoardView, Cell, Colour, Direction, Edges, Point, Rect, Segment, SnakeView};

fn points(shape: &Shape) -> impl Iterator<Item = Point> {
    shape.path.iter().map(|&step| match step {
        PathStep::Move(to) | PathStep::Line(to) | PathStep::Quad(_, to) => to,
    })
}

fn extent(shape: &Shape) -> Rect {
    let span = |along: fn(Point) -> f32| {
        let low = points(shape).map(along).fold(f32::MAX, f32::min);
        (low, points(shape).map(along).fold(f32::MIN, f32::max) - low)
    };
    let ((x, width), (y, height)) = (span(|point| point.x), span(|point| point.y));
    Rect { x, y, width, height }
}

/// The place between the eyes of each head. The whites of the eyes are the only large, white, round shapes.
fn faces(board: &BoardView) -> Vec<Point> {
    let is_white_disc = |shape: &&Shape| {
        let Rect { width, height, .. } = extent(shape);
        (shape.colour, shape.style) == (Rgba::WHITE, Style::Fill)
            && width.min(height) > 0.3
            && shape.path.iter().any(|step| matches!(step, PathStep::Quad(..)))
    };
    let eyes: Vec<_> =
        art::moving(board).iter().filter(is_white_disc).map(|eye| extent(eye).centre()).collect();
    eyes.chunks(2).map(|pair| (pair[0] + pair[1]) * 0.5).collect()
}

/// A green snake in the top left of a small wrapping lawn.
fn board(body: &[(u8, u8, Direction)], vacated: Option<Cell>, glide: f32) -> BoardView {
    let body =
        body.iter().map(|&(x, y, entered)| Segment { cell: Cell { x, y }, entered }).collect();
    let mut snake = SnakeView::new(Colour::Green, body);
    (snake.glide, snake.vacated) = (glide, vacated);
    let mut board = BoardView::new(6, 4, Edges::Wrap);
    board.snakes = vec![snake];
    board
}

#[test]
fn the_head_never_jumps_round_corners_over_fruit_or_across_edges() {
    let mut game = Scripted::default();
    game.click("Watch a bot")
        .choose("Bot", "shortest")
        .choose("Mode", "Wrap")
        .choose("Lawn", "Small")
        .click("Watch");
    let shown = Garden::of(&game.play().board).clip();
    let (mut before, mut crossings) = (faces(&game.play().board), 0);
    for frame in 0..1500 {
        let now = faces(&game.wait_millis(8).play().board);
        crossings += usize::from(now.len() > before.len());
        for (these, those) in [(&now, &before), (&before, &now)] {
            for face in these.iter().filter(|&&face| shown.grown(0.2).contains(face)) {
                let is_near = |other: &Point| (face.x - other.x).hypot(face.y - other.y) < 0.2;
                assert!(those.iter().any(is_near), "frame {frame}: {before:?} to {now:?}");
            }
        }
        assert!(now.iter().any(|&face| shown.contains(face)), "frame {frame}: {now:?}");
        before = now;
    }
    assert!(crossings > 3 && game.play().board.snakes[0].body.len() > 10);
}

#[test]
fn a_head_that_crosses_an_edge_is_seen_at_both() {
    use Direction::Right;
    let crossing =
        board(&[(0, 1, Right), (5, 1, Right), (4, 1, Right)], Some(Cell { x: 3, y: 1 }), 0.5);
    let [entering, leaving] = faces(&crossing)[..] else { panic!("there should be two faces") };
    assert!((-0.4..0.0).contains(&entering.x) && (6.0..6.4).contains(&leaving.x));
}

#[test]
fn a_head_that_enters_the_cell_which_the_tail_leaves_is_drawn() {
    use Direction::{Down, Left, Right, Up};
    let chase = board(
        &[(0, 0, Up), (0, 1, Left), (1, 1, Down), (1, 0, Right)],
        Some(Cell { x: 0, y: 0 }),
        0.9,
    );
    let [face] = faces(&chase)[..] else { panic!("there should be one face") };
    assert!(Rect::new(0.0, 0.0, 1.0, 1.0).contains(face));
}

#[test]
fn every_point_is_a_number_at_any_glide() {
    use Direction::{Down, Right, Up};
    let body = [(0, 3, Up), (0, 0, Right), (5, 0, Down)];
    for glide in [0.0, f32::MIN_POSITIVE, 1e-7, 1e-4, 0.5, 1.0 - f32::EPSILON, 1.0] {
        for vacated in [None, Some(Cell { x: 5, y: 3 })] {
            let shapes = art::moving(&board(&body, vacated, glide));
            assert!(
                shapes.iter().flat_map(points).all(|Point { x, y }| x.is_finite() && y.is_finite()),
                "{glide}"
            );
            assert!(shapes.iter().all(|shape| matches!(shape.path[0], PathStep::Move(_))));
        }
    }
}

#[test]
fn a_backdrop_stays_within_its_bounds_and_they_fit_the_area() {
    for (width, height) in [(4, 4), (14, 14), (64, 5)] {
        for edges in [Edges::Walls, Edges::Wrap] {
            let garden = Garden::of(&BoardView::new(width, height, edges));
            assert!(
                garden
                    .backdrop()
                    .iter()
                    .flat_map(points)
                    .all(|point| garden.bounds().grown(0.001).contains(point))
            );

            let area = Rect::new(10.0, 20.0, 701.0, 333.0);
            let placed = garden.fit(area).rect(garden.bounds());
            assert!(placed.width <= area.width && placed.height <= area.height);
            assert!((placed.centre().x - area.centre().x).abs() <= 0.51);
        }
    }
}

#[test]
fn hedges_cover_their_cells_and_keep_off_the_lawn() {
    let mut maze = BoardView::new(64, 64, Edges::Walls);
    let lawn = Garden::of(&maze);
    let walls = [(3, 3), (4, 3), (3, 4), (4, 4), (5, 4), (8, 8), (0, 0), (63, 63)];
    maze.walls = walls.map(|(x, y)| Cell { x, y }).into_iter().collect();
    assert_ne!(Garden::of(&maze), lawn, "a host would keep the old backdrop");

    let cells = walls.map(|(x, y)| Rect::new(x.into(), y.into(), 1.0, 1.0));
    let backdrop = Garden::of(&maze).backdrop();
    let [_shadow, hedge @ ..] = &backdrop[lawn.backdrop().len()..] else { panic!("no hedge") };
    for point in hedge.iter().flat_map(points) {
        assert!(cells.iter().any(|cell| cell.grown(0.02).contains(point)), "{point:?}");
    }
    assert!(cells.iter().all(|cell| points(&hedge[0]).any(|point| cell.contains(point))));
}

#[test]
fn no_two_snakes_share_a_colour_or_a_pattern() {
    // Faces differ too, so only what lies behind the head counts.
    let pattern = |colour| -> Vec<_> {
        let body = art::swatch(colour).into_iter().filter(|shape| extent(shape).x < 1.9);
        body.map(|shape| shape.path).collect()
    };
    for (index, &colour) in Colour::ALL.iter().enumerate() {
        for &other in &Colour::ALL[..index] {
            assert_ne!(art::tint(colour), art::tint(other));
            assert!(pattern(colour) != pattern(other), "{colour} and {other}");
        }
    }
}

#[test]
fn every_fruit_is_drawn() {
    let mut board = BoardView::new(8, 8, Edges::Walls);
    board.fruit = [1, 3, 6].map(|x| Cell { x, y: x }).into_iter().collect();
    let mut columns: Vec<_> =
        art::moving(&board).iter().map(|it| extent(it).centre().x as u8).collect();
    columns.dedup();
    assert_eq!(columns, [1, 3, 6]);
}
