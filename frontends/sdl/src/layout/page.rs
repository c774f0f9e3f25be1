//! A page, as a card that shrinks until it fits.

use snake_app::art::Garden;
use snake_app::{BoardView, Page, Rect};

use super::round::action_is_high;
use super::sheet::{Anchor, Sheet, narrowed, scaled};
use super::theme::{self, GAP};
use super::{menu, table};
use crate::paint::Font;

const PADDING: f32 = 24.0;
const RADIUS: f32 = 20.0;
const PICTURE: f32 = 300.0;
/// A card that is at least this wide has its picture at the side.
const TWO_COLUMNS: f32 = 640.0;

/// `behind` is the board that the page lies over.
pub(super) fn draw(sheet: &mut Sheet, page: &Page, area: Rect, behind: Option<&BoardView>) {
    let widest: f32 = match (behind, &page.picture) {
        (Some(_), _) => 380.0,
        (None, Some(_)) => 800.0,
        (None, None) => 540.0,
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
    let down = behind.map_or(0.5, |board| if action_is_high(board) { 0.9 } else { 0.25 });
    card.x = area.centre().x - card.width / 2.0;
    card.y = area.y + down * (area.height - card.height);

    sheet.unit *= zoom;
    let card = scaled(card, 1.0 / zoom);
    sheet.panel(Rect { y: card.y + 4.0, ..card }.grown(3.0), RADIUS + 3.0, theme::SHADOW.opacity(0.3));
    sheet.panel(card, RADIUS, theme::PAPER);
    contents(sheet, page, card);
}

/// Fills the card from the top, whatever its height, and returns the height that it needs.
fn contents(sheet: &mut Sheet, page: &Page, card: Rect) -> f32 {
    let mut column = narrowed(Rect { y: card.y + 0.75 * PADDING, ..card }, PADDING);
    paragraph(sheet, &page.title, theme::TITLE, &mut column);
    if let Some(highlight) = &page.highlight {
        let label = sheet.label(highlight, theme::ITEM.centred(2), column.width - 3.0 * GAP);
        let badge = Rect { height: label.height + GAP, ..column };
        sheet.panel(narrowed(badge, (column.width - label.width) / 2.0 - 1.5 * GAP), RADIUS, theme::BRASS);
        sheet.place(&label, badge, Anchor::Centre);
        column.y = badge.bottom() + GAP;
    }

    let mut bottom = column.y;
    if let Some(picture) = &page.picture {
        let beside = card.width >= TWO_COLUMNS;
        let bounds = Garden::of(picture).bounds();
        let width = if beside { PICTURE } else { column.width.min(0.75 * PICTURE) };
        let frame = Rect { height: width * (bounds.height / bounds.width).min(1.0), ..column };
        sheet.board(picture, if beside { Rect { width, ..frame } } else { frame }, false);
        bottom = frame.bottom();
        if beside {
            (column.x, column.width) = (column.x + width + PADDING, column.width - width - PADDING);
        } else {
            column.y = bottom + GAP;
        }
    }
    let is_prose = page.picture.is_some() || page.text.iter().any(|text| text.len() > 120);
    for text in &page.text {
        paragraph(sheet, text, Font { centred: !is_prose, ..theme::BODY }, &mut column);
    }
    if let Some(rows) = &page.table {
        column.y = table::draw(sheet, rows, column) + GAP;
    }
    menu::draw(sheet, page, column).max(bottom) + PADDING - card.y
}

fn paragraph(sheet: &mut Sheet, text: &str, font: Font, column: &mut Rect) {
    let label = sheet.label(text, font, column.width);
    let anchor = if font.centred { Anchor::Centre } else { Anchor::Left };
    sheet.place(&label, Rect { height: label.height, ..*column }, anchor);
    column.y += label.height + GAP;
}
