//! SDL's events, played into the real app through what is on the screen.

use sdl2::controller::{Axis, Button};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::{MouseButton, MouseState};
use snake_app::Colour::{Amber, Blue, Green, Pink};
use snake_app::Direction::{Down, Left, Right, Up};
use snake_app::native::app_with_options;
use snake_app::scripted::{Host, MemoryNetwork, Scripted};
use snake_app::{Abilities, App, Command, Direction, Input, Item, ItemKind, KeyCode, Point};
use snake_sdl::{Controls, Request, Screen, Viewport};

/// 400 by 320 points.
const HIDPI: Viewport = Viewport { width: 800, height: 640, density: 2.0 };

struct Player {
    game: Scripted,
    controls: Controls,
    screen: Screen,
}

impl Default for Player {
    fn default() -> Self {
        let abilities = Abilities { quit: true, copy: true, rows: true, ..Abilities::default() };
        let game = Scripted::new(App::new(), Host { abilities, ..Host::default() });
        Self { game, controls: Controls::default(), screen: Screen::default() }
    }
}

impl Player {
    /// Goes through these menu items and looks at the screen.
    fn at(items: &[&str]) -> Self {
        let mut player = Self::default();
        for item in items {
            player.game.click(item);
        }
        player.look();
        player
    }

    fn with_options(options: &[&str]) -> Self {
        let host = Host { network: Some(MemoryNetwork::default()), ..Host::default() };
        let game = Scripted::new(app_with_options(options).unwrap(), host);
        let mut player = Self { game, ..Self::default() };
        player.look();
        player
    }

    fn look(&mut self) {
        self.screen.draw(self.game.view(), HIDPI, &self.controls.feedback);
    }

    fn ask(&mut self, event: Event) -> Option<Request> {
        self.controls.translate(event, &self.screen, HIDPI)
    }

    /// What the app would hear.
    fn inputs(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let input = |request| if let Request::Input(input) = request { Some(input) } else { None };
        events.into_iter().filter_map(|event| self.ask(event).and_then(input)).collect()
    }

    fn play(&mut self, events: impl IntoIterator<Item = Event>) {
        for input in self.inputs(events) {
            self.game.send(input);
        }
    }

    /// The moves that the green snake made last, in order.
    fn moves(&self) -> [Direction; 2] {
        [1, 0].map(|index| self.game.play().board.snakes[0].body[index].entered)
    }
}

fn key(place: Scancode, label: Keycode, keymod: Mod, repeat: bool) -> Event {
    Event::KeyDown {
        timestamp: 0,
        window_id: 0,
        keycode: Some(label),
        scancode: Some(place),
        keymod,
        repeat,
    }
}

fn mouse(down: bool, (x, y): (i32, i32)) -> Event {
    let (timestamp, window_id, which, mouse_btn, clicks) = (0, 0, 0, MouseButton::Left, 1);
    match down {
        true => Event::MouseButtonDown { timestamp, window_id, which, mouse_btn, clicks, x, y },
        false => Event::MouseButtonUp { timestamp, window_id, which, mouse_btn, clicks, x, y },
    }
}

fn motion((x, y): (i32, i32)) -> Event {
    let mousestate = MouseState::from_sdl_state(0);
    Event::MouseMotion { timestamp: 0, window_id: 0, which: 0, mousestate, x, y, xrel: 0, yrel: 0 }
}

/// A finger lands or slides, at a place in points.
fn finger(finger_id: i64, lands: bool, x: f32, y: f32) -> Event {
    let (timestamp, touch_id, x, y, dx, dy, pressure) = (0, 1, x / 400.0, y / 320.0, 0.0, 0.0, 1.0);
    match lands {
        true => Event::FingerDown { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
        false => Event::FingerMotion { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
    }
}

fn window(win_event: WindowEvent) -> Event {
    Event::Window { timestamp: 0, window_id: 0, win_event }
}

fn button(which: u32, button: Button) -> Event {
    Event::ControllerButtonDown { timestamp: 0, which, button }
}

fn stick(which: u32, axis: Axis, value: i16) -> Event {
    Event::ControllerAxisMotion { timestamp: 0, which, axis, value }
}

#[test]
fn wasd_steer_by_position_on_azerty_with_caps_lock() {
    let mut player = Player::default();
    player.game.click("Classic");
    player.play(
        [(Scancode::W, Keycode::Z), (Scancode::A, Keycode::Q)]
            .map(|(place, label)| key(place, label, Mod::CAPSMOD, false)),
    );
    for _ in 0..20 {
        if player.moves()[1] == Left {
            break;
        }
        player.game.wait_millis(20);
    }
    assert_eq!(player.moves(), [Up, Left]);
}

#[test]
fn a_release_or_a_repeat_is_not_a_second_press() {
    let mut player = Player::default();
    let (keycode, scancode) = (Some(Keycode::DOWN), Some(Scancode::Down));
    let release = Event::KeyUp {
        timestamp: 0,
        window_id: 0,
        keycode,
        scancode,
        keymod: Mod::NOMOD,
        repeat: false,
    };
    player.play([key(Scancode::Down, Keycode::DOWN, Mod::NOMOD, false), release]);
    assert_eq!(player.game.page().selected, 1);

    player.game.click("Classic");
    player.play([key(Scancode::Up, Keycode::UP, Mod::NOMOD, true)]);
    player.game.wait_millis(500);
    assert_eq!(player.moves(), [Right, Right]);
}

#[test]
fn shortcuts_do_not_reach_the_game() {
    let mut player = Player::default();
    for (place, label, held, request) in [
        (Scancode::F11, Keycode::F11, Mod::NOMOD, Some(Request::ToggleFullScreen)),
        (Scancode::Return, Keycode::RETURN, Mod::LALTMOD, Some(Request::ToggleFullScreen)),
        (Scancode::V, Keycode::V, Mod::LCTRLMOD, Some(Request::Paste)),
        (Scancode::W, Keycode::W, Mod::LGUIMOD, None),
    ] {
        assert_eq!(player.ask(key(place, label, held, false)), request);
    }
}

#[test]
fn text_that_is_being_composed_is_shown_and_keeps_its_keys() {
    let (timestamp, window_id) = (0, 0);
    let mut player = Player::at(&["Sign in", "New player"]);
    let (empty, start) = (player.screen.pixels().clone(), player.screen.caret().unwrap());
    let editing =
        Event::TextEditing { timestamp, window_id, text: "di'li".into(), start: 5, length: 0 };
    let enter = || key(Scancode::Return, Keycode::RETURN, Mod::NOMOD, false);
    assert_eq!(player.inputs([editing, enter()]), []);
    player.look();
    assert!(player.screen.caret().unwrap().x > start.x + 20.0 && *player.screen.pixels() != empty);

    let typed =
        player.inputs([Event::TextInput { timestamp, window_id, text: "迪丽".into() }, enter()]);
    assert!(matches!(&typed[..], [Input::Type(text), Input::Key(_)] if text == "迪丽"));
    player.look();
    assert_eq!(player.screen.caret(), Some(start));
}

#[test]
fn every_item_can_be_clicked_in_a_small_hidpi_window() {
    for path in [&[][..], &["Modes and mazes"]] {
        let mut player = Player::at(path);
        let clicks = (0..320).flat_map(|y| (0..400).step_by(8).map(move |x| (x, y)));
        let inputs = player.inputs(clicks.flat_map(|at| [mouse(true, at), mouse(false, at)]));
        let tapped = |wanted: Input| {
            inputs.iter().any(|tap| matches!(tap, Input::Tap { input, .. } if **input == wanted))
        };
        for (item, Item { label, kind, .. }) in player.game.page().items.iter().enumerate() {
            assert!(tapped(Input::Activate(item)), "{label}");
            if let ItemKind::Choice { options, chosen } = kind {
                let option = (chosen + 1) % options.len();
                assert!(tapped(Input::Choose { item, option }), "{label}");
            }
        }
    }
}

#[test]
fn the_mouse_selects_only_once_it_moves() {
    let (mut player, mut scout) = (Player::at(&[]), Player::at(&[]));
    let y = (100..).find(|&y| !scout.inputs([mouse(true, (170, y))]).is_empty()).unwrap();
    assert_eq!(player.inputs([motion((170, y)), motion((170, y))]), []);
    assert!(matches!(player.inputs([motion((171, y)), motion((172, y))])[..], [Input::Select(_)]));
}

#[test]
fn the_pause_button_works_unless_the_pointer_slides_off_it() {
    let mut player = Player::at(&["Classic"]);
    let pause = (260, 302);
    assert_eq!(
        player.inputs([mouse(true, pause), motion((260, 150)), mouse(false, (260, 150))]),
        []
    );
    player.play([mouse(true, pause), mouse(false, pause)]);
    assert_eq!(player.game.page().title, "Paused");
}

#[test]
fn a_mouse_drag_is_measured_in_points_and_an_l_gives_two_turns() {
    let mut player = Player::at(&["Classic"]);
    assert_eq!(player.inputs([motion((10, 250)), mouse(true, (10, 150)), motion((10, 135))]), []);
    let turns = player.inputs([motion((10, 120)), motion((40, 120))]);
    assert_eq!(turns, [Input::Steer(Green, Up), Input::Steer(Green, Right)]);
}

#[test]
fn two_players_swipe_on_their_own_halves_and_then_use_both_pads_at_once() {
    let mut player = Player::at(&["Duel a friend", "Start"]);
    let swipes = [
        finger(1, true, 150.0, 150.0),
        finger(2, true, 250.0, 150.0),
        finger(1, false, 150.0, 110.0),
        finger(2, false, 250.0, 190.0),
    ];
    assert_eq!(player.inputs(swipes), [Input::Steer(Green, Up), Input::Steer(Amber, Down)]);

    player.look();
    let presses = [finger(3, true, 22.0, 197.0), finger(4, true, 344.0, 165.0)];
    assert_eq!(
        player.inputs(presses),
        [
            Input::PadPress(Green, Left).at(Point::new(22.0, 197.0)),
            Input::PadPress(Amber, Up).at(Point::new(344.0, 165.0))
        ]
    );
    let pointers = &player.controls.feedback.pointers;
    assert_eq!([pointers.held(Green), pointers.held(Amber)], [Some(Left), Some(Up)]);
}

#[test]
fn losing_the_window_stops_the_snake_and_ends_a_drag() {
    for event in [WindowEvent::FocusLost, WindowEvent::Minimized] {
        let mut player = Player::at(&["Classic"]);
        player.play([
            mouse(true, (200, 150)),
            motion((200, 120)),
            window(event),
            motion((100, 120)),
        ]);
        let head = player.game.play().board.snakes[0].body[0];
        assert_eq!(player.game.wait_millis(5000).play().board.snakes[0].body[0], head);
    }
}

#[test]
fn controllers_take_a_snake_each_in_the_order_that_they_are_used() {
    let unplug = |which| Event::ControllerDeviceRemoved { timestamp: 0, which };
    let inputs = Player::at(&["Duel a friend", "Start"]).inputs([
        stick(4, Axis::LeftX, 900),
        button(9, Button::DPadUp),
        button(4, Button::DPadLeft),
        button(4, Button::Start),
        unplug(7),
        unplug(9),
        button(10, Button::DPadDown),
    ]);
    let expected = [
        Input::Steer(Green, Up),
        Input::Steer(Amber, Left),
        Input::Command(Command::Back),
        Input::FocusLost,
        Input::Steer(Green, Down),
    ];
    assert_eq!(inputs, expected);
}

#[test]
fn a_stick_turns_once_for_each_push() {
    let tilts = [5_000, 20_000, 15_000, 30_000, 2_000, 20_000, i16::MIN];
    let inputs = Player::default().inputs(tilts.map(|value| stick(0, Axis::LeftY, value)));
    assert_eq!(inputs, [Down, Down, Up].map(|direction| Input::Steer(Green, direction)));
}

#[test]
fn controllers_and_the_third_set_of_keys_take_the_people_in_a_melee() {
    let mut player = Player::with_options(&["--melee", "easy", "human", "human", "human"]);
    let inputs = player.inputs([7, 3, 5].map(|id| button(id, Button::DPadUp)));
    assert_eq!(inputs, [Amber, Blue, Pink].map(|colour| Input::Steer(colour, Up)));

    player.play([key(Scancode::K, Keycode::T, Mod::NOMOD, false)]);
    let snakes = &player.game.wait_millis(130).play().board.snakes;
    assert_eq!([1, 2, 3].map(|seat| snakes[seat].body[0].entered), [Left, Right, Down]);
}

#[test]
fn the_bar_is_dragged_from_end_to_end_even_off_it() {
    let mut player = Player::with_options(&["--watch", "champion", "--lawn", "10"]);
    player.game.wait_millis(3000).send(Input::Command(Command::Confirm));
    player.look();
    let ticks = player.game.play().timeline.as_ref().unwrap().ticks;
    let mut presses = (0..320).flat_map(|y| player.inputs([mouse(true, (200, y))]));
    assert!(
        presses.any(|input| matches!(input, Input::Seek(tick) if tick.abs_diff(ticks / 2) <= 1))
    );
    let drags = player.inputs([
        motion((0, 10)),
        motion((399, 10)),
        mouse(false, (399, 10)),
        motion((0, 10)),
    ]);
    assert_eq!(drags, [Input::Seek(0), Input::Seek(ticks)]);
}

#[test]
fn a_dropped_maze_is_played() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    std::fs::write(&file, format!("##......\n{}", "........\n".repeat(7))).unwrap();
    let mut player = Player::default();
    player.play([Event::DropFile {
        timestamp: 0,
        window_id: 0,
        filename: file.display().to_string(),
    }]);
    assert_eq!(player.game.click("Classic").play().board.walls.len(), 2);
}

#[test]
fn a_password_looks_the_same_whatever_is_typed_or_composed() {
    let seen = |typed: &str, composed: &str| {
        let (timestamp, window_id) = (0, 0);
        let mut player = Player::with_options(&["--server", "snake.example"]);
        player.game.click("Sign in").click("Sign in with a password").press(KeyCode::Tab);
        player.play([
            Event::TextInput { timestamp, window_id, text: typed.into() },
            Event::TextEditing { timestamp, window_id, text: composed.into(), start: 0, length: 0 },
        ]);
        player.look();
        player.screen.pixels().clone()
    };
    assert!(seen("iiii", "ab") == seen("WWWW", "xy") && seen("iiii", "ab") != seen("iiii", "a"));
}

#[test]
fn the_mouse_does_not_take_the_focus_from_a_field_without_a_click() {
    let mut player = Player::at(&["Sign in", "New player"]);
    assert_eq!(player.inputs((0..320).map(|y| motion((200, y)))), []);
}
