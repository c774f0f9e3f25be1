//! An arrow pad.

use snake_app::{Colour, Direction, Point, Rect, Surface, art};

use super::sheet::Sheet;
use super::{Target, theme};

pub(super) fn draw(sheet: &mut Sheet, place: Rect, colour: Colour) {
    let held = sheet.feedback.pointers.held(colour);
    let (key, tint) = (place.width / 3.0, art::tint(colour));
    for direction in Direction::ALL {
        let centre = place.centre() + Point::from(direction) * key;
        let (face, arrow) =
            if held == Some(direction) { (tint, theme::HEDGE) } else { (theme::HEDGE_LIGHT, tint) };
        sheet.panel(Rect::new(centre.x, centre.y, 0.0, 0.0).grown(key / 2.0), key / 4.0, face);
        sheet.chevron(centre, direction, key / 5.0, arrow);
    }
    let pixels = sheet.pixels(place);
    let surface = Surface::Pad { colour, centre: pixels.centre(), radius: pixels.width / 2.0 };
    sheet.target(place, Target::Steering(surface));
}
