//! The items that set where and how a round is played.

use super::mazes::Mazes;
use crate::Item;
use crate::options::{MazeChoice, RoundOptions};
use crate::screens::{Cursor, Menu, OptionsOf, Screen};
use crate::session::Session;

pub(super) fn add_garden<S: Screen>(menu: &mut Menu<S>, now: &RoundOptions, options: OptionsOf) {
    menu.link("Maze", move || Mazes::new(options))
        .with_note(now.maze.as_ref().map_or("None".into(), MazeChoice::label))
        .with_help("Twelve mazes, from gentle to hard.")
        .in_new_group();
    // A maze has its own size.
    if now.maze.is_none() {
        menu.remembered("Lawn", now.lawn, move |choices, lawn| options(choices).lawn = lawn)
            .with_help("10, 14 or 20 cells a side.");
    }
    menu.remembered("Fruit", now.fruit, move |choices, fruit| options(choices).fruit = fruit)
        .with_help("How many lie on the lawn at once.");
}

pub(super) fn add_speed<'a, S: Screen>(
    menu: &'a mut Menu<S>,
    now: &RoundOptions,
    options: OptionsOf,
) -> &'a mut Item {
    menu.remembered("Speed", now.speed, move |choices, speed| options(choices).speed = speed)
}

/// The rest of what a round between snakes has.
pub(super) fn add_rules<S: Screen>(menu: &mut Menu<S>, now: &RoundOptions, options: OptionsOf) {
    menu.remembered("Wrap", now.wrap, move |choices, wrap| options(choices).wrap = wrap)
        .with_help("Whether each edge leads to the far side.");
    menu.remembered("Target", now.target, move |choices, target| options(choices).target = target)
        .with_help("The score that wins at once.");
    add_speed(menu, now, options);
}

/// A way to all of them, for a page that has no room.
pub(super) fn add_link<S: Screen>(menu: &mut Menu<S>, now: &RoundOptions, options: OptionsOf) {
    menu.link("Garden", move || Garden(options))
        .with_note(now.garden_words().join(", "))
        .with_help("The maze, fruit, edges, target and speed.")
        .in_new_group();
}

struct Garden(OptionsOf);

impl Screen for Garden {
    fn menu(&self, session: &Session, _: Cursor) -> Option<Menu<Self>> {
        let (mut menu, mut choices) = (Menu::new("Garden"), session.choices.clone());
        add_garden(&mut menu, self.0(&mut choices), self.0);
        add_rules(&mut menu, self.0(&mut choices), self.0);
        menu.back().in_new_group();
        Some(menu)
    }

    fn options(&self) -> Option<OptionsOf> {
        Some(self.0)
    }
}
