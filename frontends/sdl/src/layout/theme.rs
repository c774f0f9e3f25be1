//! Colours, fonts and spacing.

use snake_app::art::Rgba;

use crate::paint::Font;

pub(super) const GAP: f32 = 12.0;

pub(super) const HEDGE: Rgba = Rgba::hex(0x17382a);
pub(super) const HEDGE_LIGHT: Rgba = Rgba::hex(0x27523b);
pub(super) const PAPER: Rgba = Rgba::hex(0xfcf8ea);
pub(super) const PAPER_SHADE: Rgba = Rgba::hex(0xefe8cf);
pub(super) const INK: Rgba = Rgba::hex(0x203528);
pub(super) const SOFT_INK: Rgba = Rgba::hex(0x566650);
pub(super) const MIST: Rgba = Rgba::hex(0xbcd3b4);
pub(super) const LEAF: Rgba = Rgba::hex(0x2d7442);
pub(super) const BRASS: Rgba = Rgba::hex(0xf0c85a);
pub(super) const ALARM: Rgba = Rgba::hex(0xff6a5a);
pub(super) const SHADOW: Rgba = Rgba::hex(0x06140d);

pub(super) const TITLE: Font = plain(32, LEAF).bold().centred(2);
pub(super) const BODY: Font = Font { lines: 12, ..plain(16, INK) };
pub(super) const ITEM: Font = plain(17, INK).bold();
pub(super) const NOTE: Font = plain(14, SOFT_INK);
pub(super) const CAPTION: Font = plain(13, MIST);
pub(super) const FIGURE: Font = plain(28, PAPER).bold();
pub(super) const NOTICE: Font = plain(15, INK).centred(6);

const fn plain(size: u16, colour: Rgba) -> Font {
    Font { size, bold: false, colour, lines: 1, centred: false, keeps_end: false }
}

impl Font {
    pub(super) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(super) const fn centred(self, lines: u8) -> Self {
        Self { centred: true, lines, ..self }
    }

    pub(super) const fn coloured(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }
}
