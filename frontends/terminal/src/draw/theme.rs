//! The colours, for terminals with millions, with 256 or with none.

use crossterm::style::available_color_count;
use ratatui::style::{Color, Modifier, Style};
use snake_app::Colour;

/// A colour as `0xRRGGBB`, and the one of the 256 that stands in for it.
#[derive(Clone, Copy)]
pub(super) struct Ink(u32, u8);

pub(super) const NIGHT: Ink = Ink(0x0f1712, 233);
pub(super) const PANEL: Ink = Ink(0x18241c, 234);
pub(super) const TEXT: Ink = Ink(0xe6ecdc, 254);
pub(super) const MUTED: Ink = Ink(0x8fa38c, 246);
pub(super) const BRASS: Ink = Ink(0xf2cf66, 221);
pub(super) const LAWN: [Ink; 2] = [Ink(0x1f4526, 22), Ink(0x244e2b, 22)];
pub(super) const HEDGE: [Ink; 2] = [Ink(0x5d8a2c, 64), Ink(0x2c4a12, 58)];
pub(super) const OAK: Ink = Ink(0x9a6a3a, 130);
pub(super) const GRAVEL: Ink = Ink(0x8d8a78, 244);
pub(super) const FRUIT: Ink = Ink(0xf0483e, 196);

/// How one snake looks.
pub(super) struct Skin {
    pub(super) head: Ink,
    pub(super) bands: [Ink; 2],
    /// One cell of its pattern, which needs no colour.
    pub(super) pattern: &'static str,
}

pub(super) fn skin(colour: Colour) -> Skin {
    let (pattern, head, band, other_band) = match colour {
        Colour::Green => ("██", Ink(0xc4f78a, 156), Ink(0x86dc5a, 113), Ink(0x78cf52, 77)),
        Colour::Amber => ("▒▒", Ink(0xffdd8a, 222), Ink(0xffb238, 214), Ink(0xc9721c, 172)),
        Colour::Blue => ("==", Ink(0xb4d0ff, 153), Ink(0x6ea2ff, 75), Ink(0x5b90f0, 69)),
        Colour::Pink => ("oo", Ink(0xffc9e2, 218), Ink(0xff8cc0, 212), Ink(0xf278b0, 211)),
        Colour::Teal => ("/\\", Ink(0xa8f5f0, 123), Ink(0x3fd8d8, 44), Ink(0x30c4c6, 43)),
        Colour::Red => ("][", Ink(0xffb3a6, 217), Ink(0xff6f5e, 203), Ink(0xeb5c4d, 167)),
        Colour::White => ("@@", Ink(0xffffff, 231), Ink(0xe8e8ec, 254), Ink(0xd0d2d8, 252)),
        Colour::Lilac => ("++", Ink(0xe2d4ff, 189), Ink(0xbda0fa, 141), Ink(0xab8cee, 140)),
    };
    Skin { head, bands: [band, other_band], pattern }
}

/// How many colours to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Theme {
    Plain,
    Indexed,
    Full,
}

impl Theme {
    pub(crate) fn from_environment() -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Plain
        } else if available_color_count() > 256 {
            Self::Full
        } else {
            Self::Indexed
        }
    }

    pub(super) fn colour(self, Ink(rgb, index): Ink) -> Color {
        match self {
            Self::Plain => Color::Reset,
            Self::Indexed => Color::Indexed(index),
            Self::Full => Color::from_u32(rgb),
        }
    }

    pub(super) fn ink(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    pub(super) fn on(self, ink: Ink, ground: Ink) -> Style {
        self.ink(ink).bg(self.colour(ground))
    }

    /// How to write a snake's pattern: in its colour if that is made of blocks, and otherwise on it.
    pub(super) fn pattern(self, skin: &Skin, band: usize) -> Style {
        match skin.bands[band % 2] {
            ground if skin.pattern.is_ascii() => self.on(NIGHT, ground).bold(),
            ink => self.ink(ink),
        }
    }

    /// Dark text on a solid ground, which stands out without colours too.
    pub(super) fn solid(self, ground: Ink) -> Style {
        let style = self.on(NIGHT, ground).add_modifier(Modifier::BOLD);
        match self {
            Self::Plain => style.add_modifier(Modifier::REVERSED),
            _ => style,
        }
    }
}
