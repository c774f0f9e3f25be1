//! A whole frontend: it reads lines and prints plain text. Its clock waits for the player, a tick a line.
//!
//! Type a menu item's number, `w`, `a`, `s` or `d` to turn, nothing to go straight on, or `back`.
//!
//! ```sh
//! printf '0\nw\n\nback\n1\n' | cargo run -p snake-app --example teletype
//! ```

use std::time::Duration;

use snake_app::{
    App, BoardView, Colour, Command, Day, Direction, Frontend, Input, ItemKind, Next, SaveChange,
    Saved, System, View,
};

#[derive(Default)]
struct Teletype {
    input: Option<Input>,
    clock: Duration,
    save: Option<String>,
}

fn main() {
    let (mut app, mut teletype) = (App::new(), Teletype::default());
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    loop {
        match app.frame(&mut teletype) {
            Next::Quit => return,
            Next::OnInput => {}
            Next::After(wait) | Next::Animate(wait) => teletype.clock += wait,
        }
        teletype.input = lines.next().map_or(Some(Input::Close), |line| understand(line.trim()));
    }
}

fn understand(line: &str) -> Option<Input> {
    let steer = |direction| Input::Steer(Colour::Green, direction);
    Some(match line {
        "" => return None,
        "w" => steer(Direction::Up),
        "a" => steer(Direction::Left),
        "s" => steer(Direction::Down),
        "d" => steer(Direction::Right),
        "back" => Input::Command(Command::Back),
        _ => line.parse().map_or_else(|_| Input::SetText(line.into()), Input::Activate),
    })
}

fn print_board(board: &BoardView) {
    let mut rows = vec![vec![" ."; board.width.into()]; board.height.into()];
    let mut mark =
        |cell: snake_app::Cell, text| rows[usize::from(cell.y)][usize::from(cell.x)] = text;
    board.fruit.into_iter().for_each(|fruit| mark(fruit, " *"));
    for (snake, (head, body)) in board.snakes.iter().zip([(" G", " g"), (" A", " a")]) {
        snake.body.iter().for_each(|segment| mark(segment.cell, body));
        mark(snake.body[0].cell, head);
    }
    rows.iter().for_each(|row| println!("{}", row.concat()));
}

impl Frontend for Teletype {
    fn next_input(&mut self) -> Option<Input> {
        self.input.take()
    }

    fn draw(&mut self, view: &View) {
        if let Some(play) = &view.play {
            play.stats.iter().for_each(|stat| print!("{} {}  ", stat.label, stat.value));
            println!("{}", play.prompt.as_deref().unwrap_or_default());
            print_board(&play.board);
        }
        if let Some(page) = &view.page {
            [&page.title]
                .into_iter()
                .chain(&page.highlight)
                .chain(&page.text)
                .for_each(|text| println!("{text}"));
            page.picture.iter().for_each(print_board);
            let rows =
                page.table.iter().flat_map(|table| [&table.header].into_iter().chain(&table.rows));
            rows.for_each(|row| println!("{}", row.join("\t")));
            for (number, item) in page.items.iter().enumerate() {
                let value = match &item.kind {
                    ItemKind::Button => &item.note,
                    ItemKind::Choice { options, chosen } => &options[*chosen],
                    ItemKind::Text { value } => value,
                };
                println!("{number:>3}. {}  {value}", item.label);
            }
        }
        println!("{}", view.notice.as_deref().unwrap_or_default());
    }

    fn system(&mut self) -> &mut dyn System {
        self
    }
}

/// A made-up world, to show all that the app asks of one. `snake_app::native::Desktop` is the real one.
impl System for Teletype {
    fn now(&mut self) -> Duration {
        self.clock
    }

    fn today(&mut self) -> Day {
        Day { year: 2027, month: 1, day: 2 }
    }

    fn fresh_seed(&mut self) -> u64 {
        std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
    }

    fn update_save(
        &mut self,
        change: &mut dyn FnMut(Option<&str>) -> SaveChange,
    ) -> Result<Saved, String> {
        if let SaveChange::Write(text) | SaveChange::SetAsideAndWrite(text) =
            change(self.save.as_deref())
        {
            self.save = Some(text);
        }
        Ok(Saved::default())
    }

    fn export(&mut self, _file_name: &str, json: &str) -> Result<String, String> {
        print!("{json}");
        Ok("standard output".into())
    }
}
