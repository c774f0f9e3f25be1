//! Works the page in front: its selection, buttons, choices and text fields.

use super::stack::Stack;
use crate::input::keys::Intent;
use crate::screens::{Go, Outcome};
use crate::session::{Context, Session};
use crate::view::text::is_hazard;
use crate::{Command, Direction, ItemKind, Page, PageKind, Sound};

/// The most characters that a text field holds. It is far past what any field accepts, so a text that is cut here is
/// still refused.
const LONGEST_TEXT: usize = 1024;

impl Stack {
    pub(super) fn work_page(
        &mut self,
        intent: Intent,
        page: &Page,
        context: &mut Context,
    ) -> Outcome {
        let outcome = match (intent, &page.items[page.selected].kind) {
            (Intent::Steer(source, _), _) if !source.is_main() => return Ok(Go::Stay),
            (
                Intent::Steer(_, way @ (Direction::Left | Direction::Right)),
                ItemKind::Choice { options, chosen },
            ) => {
                let option = step(*chosen, way, options.len());
                return self.click(page.selected, Some(option), context);
            }
            (Intent::Steer(_, way), _) => {
                self.front.cursor.selected = neighbour(page, way);
                Go::Stay
            }
            (Intent::Command(Command::Confirm), _) => {
                return self.click(page.selected, None, context);
            }
            (Intent::Leave, _) if self.is_home() && context.session.abilities.quit => Go::Quit,
            // Q is next to W, so no number of presses of it alone may end a round.
            (Intent::Leave, _)
                if page.kind == PageKind::Paused && !self.front.screen.is_watching() =>
            {
                self.front.cursor.selected = Some(page.items.len() - 1);
                Go::Stay
            }
            (Intent::Leave | Intent::Command(Command::Back), _) => {
                context.session.notice = None;
                return self.front.screen.back(context);
            }
            _ => return Ok(Go::Stay),
        };
        context.session.notice = None;
        Ok(outcome)
    }

    pub(super) fn select(&mut self, item: usize, session: &Session) {
        if self.page(session).is_some_and(|page| item < page.items.len()) {
            self.front.cursor.selected = Some(item);
        }
    }

    /// Activates an item, or picks one of its options. A choice that is activated goes on to its next option.
    pub(super) fn click(
        &mut self,
        item: usize,
        option: Option<usize>,
        context: &mut Context,
    ) -> Outcome {
        let Some(page) = self.page(context.session) else { return Ok(Go::Stay) };
        let kind = |item: usize| page.items.get(item).map(|item| &item.kind);
        let option = match (kind(item), option) {
            (Some(ItemKind::Choice { options, chosen }), None) => {
                step(*chosen, Direction::Right, options.len())
            }
            (Some(ItemKind::Choice { options, .. }), Some(option)) if option < options.len() => {
                option
            }
            (Some(ItemKind::Text { .. }), None)
                if matches!(kind(item + 1), Some(ItemKind::Text { .. })) =>
            {
                self.front.cursor.selected = Some(item + 1);
                return Ok(Go::Stay);
            }
            (Some(_), None) => 0,
            _ => return Ok(Go::Stay),
        };
        self.front.cursor.selected = Some(item);
        context.session.notice = None;
        let outcome = self.front.screen.activate(self.front.cursor, item, option, context);
        context.play(Sound::Click);
        outcome
    }

    /// Changes a text field: this one, or the selected one, or else the first.
    pub(super) fn edit(
        &mut self,
        item: Option<usize>,
        session: &Session,
        change: impl FnOnce(&mut String),
    ) {
        let Some(page) = self.page(session) else { return };
        let is_field = |&item: &usize| page.items[item].purpose.is_some();
        let item =
            item.or_else(|| [page.selected].into_iter().chain(0..page.items.len()).find(is_field));
        if let Some(field) =
            item.and_then(|item| self.front.screen.field(session, self.front.cursor, item))
        {
            change(field);
            *field = field
                .chars()
                .filter(|&character| !is_hazard(character))
                .take(LONGEST_TEXT)
                .collect();
        }
    }
}

/// The index after or before this one, in a list that wraps round.
fn step(index: usize, way: Direction, count: usize) -> usize {
    match way {
        Direction::Right | Direction::Down => (index + 1) % count,
        Direction::Left | Direction::Up => (index + count - 1) % count,
    }
}

/// The item that lies this way from the selected one.
fn neighbour(page: &Page, way: Direction) -> Option<usize> {
    let rows: Vec<_> = page.rows().collect();
    let at = rows.iter().position(|row| row.contains(&page.selected))?;
    let column = page.selected - rows[at].start;
    Some(match way {
        Direction::Left | Direction::Right => rows[at].start + step(column, way, rows[at].len()),
        Direction::Up | Direction::Down => {
            let row = &rows[step(at, way, rows.len())];
            row.start + column.min(row.len() - 1)
        }
    })
}
