//! The gallery of mazes.

use snake_core::Maze;

use crate::options::MazeChoice;
use crate::screens::{Cursor, Go, Menu, OptionsOf, Screen};
use crate::session::Session;
use crate::view::grid;
use crate::{BoardView, Edges, PageKind};

const IN_A_ROW: usize = 4;

pub(super) struct Mazes {
    options: OptionsOf,
    built_in: Vec<(MazeChoice, BoardView)>,
}

fn picture(maze: &Maze) -> BoardView {
    BoardView {
        walls: maze.walls().iter().map(grid::cell).collect(),
        description: "The maze's hedges, from above",
        ..BoardView::new(maze.board().width(), maze.board().height(), Edges::Walls)
    }
}

fn with_picture(choice: MazeChoice) -> Option<(MazeChoice, BoardView)> {
    let picture = picture(&choice.maze().ok()?);
    Some((choice, picture))
}

impl Mazes {
    pub(super) fn new(options: OptionsOf) -> Self {
        let built_in =
            Maze::NAMES.iter().filter_map(|name| with_picture(MazeChoice::built_in(name).ok()?));
        Self { options, built_in: built_in.collect() }
    }
}

impl Screen for Mazes {
    fn menu(&self, session: &Session, cursor: Cursor) -> Option<Menu<Self>> {
        let mut menu = Menu::<Self>::of_kind(PageKind::Gallery, "Mazes");
        let chosen = (self.options)(&mut session.choices.clone()).maze.take();
        let file = chosen.clone().filter(MazeChoice::is_file).and_then(with_picture);
        for (index, (maze, picture)) in self.built_in.iter().cloned().chain(file).enumerate() {
            let is_chosen = chosen.as_ref() == Some(&maze);
            if is_chosen {
                menu.open_on_next();
            }
            let item = menu.button(&maze.label(), |this, context| {
                context.choose(|choices| (this.options)(choices).maze = Some(maze));
                Ok(Go::Back(1))
            });
            item.help = ["A gentle maze.", "A fair maze.", "A hard maze.", "From a file."]
                [index / IN_A_ROW];
            (item.picture, item.is_chosen, item.beside_previous) =
                (Some(picture), is_chosen, index % IN_A_ROW > 0);
        }
        menu.button("No maze", |this, context| {
            context.choose(|choices| (this.options)(choices).maze = None);
            Ok(Go::Back(1))
        })
        .with_help(if session.abilities.pick_file {
            "An open lawn."
        } else {
            "An open lawn. For a maze of your own, drop its file here."
        })
        .in_new_group()
        .is_chosen = chosen.is_none();
        if session.abilities.pick_file {
            menu.button("Open a file", |_, context| {
                context.host.pick_file();
                Ok(Go::Stay)
            })
            .with_help("A text file with . for lawn and # for a hedge.")
            .in_same_row();
        }
        menu.back().beside_previous = !session.abilities.pick_file;
        let selected = menu.page.items.get(cursor.selected.unwrap_or(menu.page.selected));
        let lawn = || BoardView {
            description: "An open lawn",
            ..picture(&snake_core::Board::LARGE.into())
        };
        menu.page.picture =
            Some(selected.and_then(|item| item.picture.clone()).unwrap_or_else(lawn));
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(self.options)
    }
}
