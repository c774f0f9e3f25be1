//! The eight snakes' colours and patterns.

use super::shape::Rgba;
use crate::{Colour, Point};

/// How a snake looks.
#[derive(Clone, Copy)]
pub(super) struct Skin {
    pub(super) rim: Rgba,
    pub(super) flank: Rgba,
    pub(super) back: Rgba,
    pub(super) ridge: Rgba,
    pub(super) marking: Rgba,
    pub(super) pattern: Pattern,
}

/// What tells a snake from the others without its hue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Diamonds,
    Bars,
    Stripe,
    Dots,
    Zigzag,
    Bands,
    Rings,
    Crosses,
}

/// One layer of paint over the whole snake.
#[derive(Clone, Copy)]
pub(super) struct Coat {
    pub(super) colour: Rgba,
    pub(super) inset: f32,
    pub(super) shift: Point,
}

impl Skin {
    pub(super) fn of(colour: Colour) -> Self {
        use Pattern::{Bands, Bars, Crosses, Diamonds, Dots, Rings, Stripe, Zigzag};
        let (pattern, colours) = match colour {
            Colour::Green => (Diamonds, [0x0b4d3a, 0x127d58, 0x1b9868, 0x28a976, 0xd4f5b8]),
            Colour::Amber => (Bars, [0x7a3c08, 0xeb9016, 0xfaac30, 0xffbe4d, 0x8f480c]),
            Colour::Blue => (Stripe, [0x142a6b, 0x2450bd, 0x3166dc, 0x437bec, 0xe2efff]),
            Colour::Pink => (Dots, [0x84204f, 0xe0508f, 0xf468a6, 0xfb7fb6, 0xfff4f9]),
            Colour::Teal => (Zigzag, [0x07505c, 0x17adba, 0x2ccad3, 0x50dde0, 0x084a5c]),
            Colour::Red => (Bands, [0x570d12, 0xb21f24, 0xd22f2c, 0xe4473c, 0x2a1417]),
            Colour::White => (Rings, [0x4f5560, 0xd3d6dc, 0xeff0f1, 0xffffff, 0x3c424e]),
            Colour::Lilac => (Crosses, [0x43287a, 0x9777dd, 0xb094f0, 0xc2abf8, 0x4a2a8c]),
        };
        let [rim, flank, back, ridge, marking] = colours.map(Rgba::hex);
        Self { rim, flank, back, ridge, marking, pattern }
    }

    /// Each is narrower and nearer the light than the one before.
    pub(super) fn coats(self) -> [Coat; 4] {
        [
            (self.rim, 0.0, 0.0, 0.0),
            (self.flank, 0.04, 0.0, -0.008),
            (self.back, 0.115, -0.02, -0.045),
            (self.ridge, 0.235, -0.03, -0.065),
        ]
        .map(|(colour, inset, x, y)| Coat { colour, inset, shift: Point::new(x, y) })
    }
}

/// A snake's colour, light enough for text on a dark ground.
pub fn tint(colour: Colour) -> Rgba {
    Rgba::hex(match colour {
        Colour::Green => 0x6fd08a,
        Colour::Amber => 0xf7ab3b,
        Colour::Blue => 0x86b0ff,
        Colour::Pink => 0xff94c4,
        Colour::Teal => 0x50dde0,
        Colour::Red => 0xff7f70,
        Colour::White => 0xffffff,
        Colour::Lilac => 0xc9b3fb,
    })
}
