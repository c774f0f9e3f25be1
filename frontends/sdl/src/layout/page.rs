//! A page, as a card that shrinks until it fits.

use snake_app::art::Garden;
use snake_app::{BoardView, Page, PageKind, Rect};

use super::sheet::{Anchor, Sheet};
use super::theme::{self, GAP};
use super::{menu, table};
use crate::paint::Font;

const PADDING: f32 = 24.0;
const RADIUS: f32 = 20.0;
const PICTURE: f32 = 340.0;
/// The widest that a menu or a table gets.
const COLUMN: f32 = 492.0;
const GALLERY: f32 = 620.0;
/// A card that is at least this wide has its picture at the side.
const TWO_COLUMNS: f32 = 700.0;
/// The least room above the menu of one page among several, so that its buttons stay under the pointer.
const READING: f32 = 320.0;

/// `behind` is the board that the page lies over.
pub(super) fn draw(sheet: &mut Sheet, page: &Page, area: Rect, behind: Option<&BoardView>) {
    let widest: f32 = match behind {
        Some(_) => 380.0,
        None if page.kind == PageKind::Gallery => GALLERY,
        None if page.picture.is_some() && area.width >= TWO_COLUMNS => 820.0,
        None => COLUMN + 2.0 * PADDING,
    };
    let (mut zoom, mut card) = (1.0, Rect::default());
    for attempt in 0..6 {
        if attempt > 0 {
            zoom *= (area.height / card.height).clamp(0.7, 0.98);
        }
        card.width = widest.min(area.width / zoom);
        card.height = contents(&mut sheet.draft(zoom), page, card) * zoom;
        if card.height <= area.height {
            break;
        }
    }
    card.width *= zoom;
    // In front of a round it keeps clear of the head, so that the player sees how the round stands.
    let is_high = |board: &BoardView| board.focus().is_some_and(|head| head.y < board.height / 2);
    let down = behind.map_or(0.5, |board| if is_high(board) { 0.9 } else { 0.1 });
    card.x = area.centre().x - card.width / 2.0;
    card.y = area.y + down * (area.height - card.height);

    sheet.unit *= zoom;
    let card = card.scaled(1.0 / zoom);
    sheet.panel(
        Rect { y: card.y + 4.0, ..card }.grown(3.0),
        RADIUS + 3.0,
        theme::SHADOW.opacity(0.3),
    );
    sheet.panel(card, RADIUS, theme::PAPER);
    contents(sheet, page, card);
}

/// Fills the card from the top, whatever its height, and returns the height that it needs.
fn contents(sheet: &mut Sheet, page: &Page, card: Rect) -> f32 {
    let mut column = Rect { y: card.y + 0.75 * PADDING, ..card }.narrowed(PADDING);
    let is_wide = card.width >= TWO_COLUMNS;
    // A picture with no words to go with it is only there for the look.
    let is_cover = page.text.is_empty() && page.table.is_none();
    // A gallery's items have pictures of their own.
    let picture = page.picture.as_ref().filter(|_| page.kind != PageKind::Gallery);
    if let Some(picture) = picture.filter(|_| is_cover && is_wide) {
        return cover(sheet, page, picture, Rect { y: card.y + PADDING, ..column }) + PADDING
            - card.y;
    }

    heading(sheet, page, &mut column);
    let (mut words, mut bottom) = (column, column.y);
    if let Some(picture) = picture.filter(|_| !is_cover) {
        if is_wide {
            bottom = sheet
                .board(picture, frame(picture, Rect { width: PICTURE, ..column }), false)
                .bottom()
                + GAP;
            words = beside_picture(column);
        } else {
            let small = column.narrowed((column.width - PICTURE).max(0.0) / 2.0);
            words.y = sheet.board(picture, frame(picture, small), false).bottom() + GAP;
        }
    }
    let font =
        Font { size: if is_wide { 19 } else { 16 }, centred: picture.is_none(), ..theme::BODY };
    for text in &page.text {
        paragraph(sheet, text, font, &mut words);
    }
    if let Some(rows) = &page.table {
        words.y = table::draw(sheet, rows, words) + GAP;
    }
    if page.paging.is_some() {
        bottom = bottom.max(column.y + READING);
    }
    let below = Rect { y: bottom.max(words.y), ..column };
    let widest = if page.kind == PageKind::Gallery { GALLERY } else { COLUMN };
    let mut below = below.narrowed((column.width - widest).max(0.0) / 2.0);
    below.y = menu::draw(sheet, page, below);
    menu::help(sheet, page, below) + PADDING - card.y
}

/// The menu at the right, and the title, the picture and the help at the left. Returns where it ends.
fn cover(sheet: &mut Sheet, page: &Page, picture: &BoardView, column: Rect) -> f32 {
    let right_side =
        |sheet: &mut Sheet, y| menu::draw(sheet, page, Rect { y, ..beside_picture(column) });
    let left_side = |sheet: &mut Sheet, y: f32| {
        let mut side = Rect { y, width: PICTURE, ..column };
        let size = if page.kind == PageKind::Home { 64 } else { theme::TITLE.size };
        paragraph(sheet, &page.title, Font { size, ..theme::TITLE }, &mut side);
        side.y = sheet.board(picture, frame(picture, side), false).bottom() + GAP;
        menu::help(sheet, page, side)
    };
    let spare = right_side(&mut sheet.draft(1.0), 0.0) - left_side(&mut sheet.draft(1.0), 0.0);
    let left = left_side(sheet, column.y + 0.4 * spare.max(0.0));
    right_side(sheet, column.y - 0.5 * spare.min(0.0)).max(left)
}

fn heading(sheet: &mut Sheet, page: &Page, column: &mut Rect) {
    paragraph(sheet, &page.title, theme::TITLE, column);
    if let Some(highlight) = &page.highlight {
        let label = sheet.label(highlight, theme::ITEM.centred(2), column.width - 3.0 * GAP);
        let badge = Rect { height: label.height + GAP, ..*column };
        sheet.panel(
            badge.narrowed((column.width - label.width) / 2.0 - 1.5 * GAP),
            RADIUS,
            theme::BRASS,
        );
        sheet.place(&label, badge, Anchor::Centre);
        column.y = badge.bottom() + GAP;
    }
}

/// The room for a picture as wide as the column.
fn frame(picture: &BoardView, column: Rect) -> Rect {
    let bounds = Garden::of(picture).bounds();
    Rect { height: column.width * (bounds.height / bounds.width).min(1.0), ..column }
}

fn beside_picture(column: Rect) -> Rect {
    Rect { x: column.x + PICTURE + PADDING, width: column.width - PICTURE - PADDING, ..column }
}

fn paragraph(sheet: &mut Sheet, text: &str, font: Font, column: &mut Rect) {
    let label = sheet.label(text, font, column.width);
    let anchor = if font.centred { Anchor::Centre } else { Anchor::Left };
    sheet.place(&label, Rect { height: label.height, ..*column }, anchor);
    column.y += label.height + GAP;
}
