//! A page's items: buttons, choices and text fields.

use snake_app::{Direction, Input, Item, ItemKind, Page, Rect, TextPurpose};

use super::sheet::{Anchor, Sheet};
use super::theme::{self, GAP};
use crate::paint::Font;

const ROW: f32 = 36.0;
/// What a note adds to a button that shares its row.
const NOTE: f32 = 14.0;
const THUMBNAIL: f32 = 110.0;
const SPACING: f32 = 4.0;
const RADIUS: f32 = 10.0;

/// Draws from the top of `column`, and returns where it ends.
pub(super) fn draw(sheet: &mut Sheet, page: &Page, column: Rect) -> f32 {
    let (mut y, columns) = (column.y, page.rows().map(|row| row.len()).max().unwrap_or(1));
    let is_bare = |item: &Item| item.kind == ItemKind::Button && item.note.is_empty();
    let is_grid = columns > 1 && page.items.iter().all(is_bare);
    for row in page.rows() {
        let (first, is_shared) = (&page.items[row.start], row.len() > 1);
        if first.starts_group && row.start > 0 {
            y += GAP;
        }
        let count = if first.picture.is_some() { columns } else { row.len() };
        let width = (column.width + SPACING) / count as f32 - SPACING;
        let has_notes = page.items[row.clone()].iter().any(|item| !item.note.is_empty());
        let thumbnail = if first.picture.is_some() { width.min(THUMBNAIL) } else { 0.0 };
        let is_tile = is_shared || is_grid || first.picture.is_some();
        let height = thumbnail + if is_tile && has_notes { ROW + NOTE } else { ROW };
        for (index, across) in row.zip(0_u8..) {
            let x = column.x + f32::from(across) * (width + SPACING);
            let place = Rect { x, y, width, height };
            draw_item(sheet, page, index, place, is_tile.then_some(thumbnail));
        }
        y += height + SPACING;
    }
    y - SPACING
}

/// The selected item's help. There is room for the longest, so that the card keeps its size as the selection moves.
pub(super) fn help(sheet: &mut Sheet, page: &Page, column: Rect) -> f32 {
    let mut bottom = column.y;
    for (index, item) in page.items.iter().enumerate().filter(|(_, item)| !item.help.is_empty()) {
        let help = sheet.label(item.help, theme::NOTE.centred(3), column.width);
        let place = Rect { y: column.y + GAP, height: help.height, ..column };
        if index == page.selected {
            sheet.place(&help, place, Anchor::Centre);
        }
        bottom = bottom.max(place.bottom() - SPACING);
    }
    bottom
}

/// A `tile` is centred, under a picture of this height.
fn draw_item(sheet: &mut Sheet, page: &Page, index: usize, row: Rect, tile: Option<f32>) {
    let (item, selected) = (&page.items[index], index == page.selected);
    let (face, ink, soft_ink) = if selected {
        (theme::LEAF, theme::PAPER, theme::PAPER)
    } else if item.is_chosen {
        (theme::BRASS, theme::INK, theme::INK)
    } else {
        (theme::PAPER_SHADE, theme::INK, theme::SOFT_INK)
    };
    sheet.panel(row, RADIUS, face);
    let is_field = matches!(item.kind, ItemKind::Text { .. });
    let click = if is_field { Input::Select(index) } else { Input::Activate(index) };
    sheet.button(row, click, Some(index));

    if let Some(thumbnail) = tile {
        let line = |down: f32, height| Rect { y: row.y + down, height, ..row }.narrowed(SPACING);
        if let Some(picture) = &item.picture {
            sheet.board(picture, line(2.0 * SPACING, thumbnail - SPACING), false);
        }
        sheet.write(&item.label, theme::ITEM.coloured(ink), line(thumbnail, ROW), Anchor::Centre);
        let note = line(thumbnail + ROW - 8.0, NOTE + 4.0);
        sheet.write(&item.note, theme::CAPTION.coloured(soft_ink), note, Anchor::Centre);
        return;
    }
    let inner = row.narrowed(GAP + 2.0);
    let mut taken = sheet.write(&item.label, theme::ITEM.coloured(ink), inner, Anchor::Left) + GAP;
    if !item.note.is_empty() {
        let anchor = if item.kind == ItemKind::Button { Anchor::Right } else { Anchor::Left };
        let rest = Rect { x: inner.x + taken, width: inner.width - taken, ..inner };
        taken += sheet.write(&item.note, theme::NOTE.coloured(soft_ink), rest, anchor) + GAP;
    }
    let well =
        Rect { x: inner.x + taken, width: row.right() - inner.x - taken, ..row }.grown(-SPACING);
    match &item.kind {
        ItemKind::Button => {}
        ItemKind::Choice { options, chosen } => choice(sheet, options, *chosen, index, well),
        ItemKind::Text { value } => {
            let is_secret = item.purpose.is_some_and(TextPurpose::is_secret);
            let composition = match &sheet.feedback.composition {
                text if is_secret => "•".repeat(text.chars().count()),
                text => text.clone(),
            };
            // Fields line up under each other.
            let width = well.width.min(0.62 * row.width);
            let well = Rect { x: well.right() - width, width, ..well };
            field(sheet, value, selected.then_some(&composition), well);
        }
    }
}

/// The text so far. The selected field also has a `composition`, from the input method, which is underlined.
fn field(sheet: &mut Sheet, value: &str, composition: Option<&str>, well: Rect) {
    sheet.panel(well, RADIUS - SPACING, theme::PAPER);
    let line = well.narrowed(GAP / 2.0);
    let (selected, composition) = (composition.is_some(), composition.unwrap_or_default());
    let font = Font { keeps_end: true, ..theme::ITEM };
    let composed = sheet.label(composition, font.coloured(theme::LEAF), line.width);
    let before = Rect { width: line.width - composed.width, ..line };
    let x = line.x + sheet.write(value, font, before, Anchor::Left);
    if !composition.is_empty() {
        sheet.place(&composed, Rect { x, ..line }, Anchor::Left);
        sheet.panel(Rect::new(x, line.bottom() - 4.0, composed.width, 1.5), 0.0, theme::LEAF);
    }
    if selected {
        let caret = Rect::new(x + composed.width, line.y + 4.0, 2.0, line.height - 8.0);
        sheet.panel(caret, 1.0, theme::LEAF);
        sheet.places.caret = Some(sheet.pixels(caret));
    }
}

/// Every option side by side if they fit. Otherwise the present one, between two arrows.
fn choice(sheet: &mut Sheet, options: &[String], chosen: usize, item: usize, room: Rect) {
    let font = theme::NOTE.bold();
    let widest = options
        .iter()
        .fold(0.0, |widest, text| sheet.label(text, font, room.width).width.max(widest));
    let needed = (widest + GAP) * options.len() as f32;
    let width =
        if needed <= room.width { needed.max(264.0) } else { (widest + 2.0 * ROW).max(264.0) }
            .min(room.width);
    let well = Rect { x: room.right() - width, width, ..room };
    sheet.panel(well, RADIUS - SPACING, theme::PAPER);

    if needed <= room.width {
        let width = width / options.len() as f32;
        for (option, text) in options.iter().enumerate() {
            let place = Rect { x: well.x + option as f32 * width, width, ..well };
            if option == chosen {
                sheet.panel(place, RADIUS - SPACING, theme::BRASS);
            }
            let ink = if option == chosen { theme::INK } else { theme::SOFT_INK };
            sheet.write(text, font.coloured(ink), place, Anchor::Centre);
            sheet.button(place, Input::Choose { item, option }, Some(item));
        }
    } else if let Some(text) = options.get(chosen) {
        sheet.write(text, font.coloured(theme::INK), well.narrowed(ROW - GAP), Anchor::Centre);
        let arrows = [
            (Direction::Left, well.x, options.len() - 1),
            (Direction::Right, well.right() - ROW, 1),
        ];
        for (direction, x, step) in arrows {
            let place = Rect { x, width: ROW, ..well };
            sheet.chevron(place.centre(), direction, 6.0, theme::LEAF);
            let option = (chosen + step) % options.len();
            sheet.button(place, Input::Choose { item, option }, Some(item));
        }
    }
}
