//! Text in any script, set once and kept for as long as it is on the screen.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Align, Attrs, Buffer, Color, Ellipsize, EllipsizeHeightLimit, Family, FontSystem, Metrics,
    Shaping, SwashCache, Weight,
};
use snake_app::art::Rgba;
use tiny_skia::{ColorU8, Pixmap};

/// The height of a line, as a multiple of the font's size.
const LEADING: f32 = 1.4;

/// How a piece of text looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    pub(crate) size: u16,
    pub(crate) bold: bool,
    pub(crate) colour: Rgba,
    /// Text that needs more lines than this ends in an ellipsis.
    pub(crate) lines: u8,
    pub(crate) centred: bool,
    /// Whether the ellipsis goes at the start instead.
    pub(crate) keeps_end: bool,
}

/// Text as pixels, as wide as its longest line.
pub(crate) struct Label {
    /// No other label has had this number.
    pub(super) id: u64,
    pub(crate) pixels: Pixmap,
}

type Labels = HashMap<(String, Font, u32), Rc<Label>>;

pub(crate) struct Typesetter {
    fonts: FontSystem,
    has_system_fonts: bool,
    glyphs: SwashCache,
    labels_made: u64,
    this_frame: Labels,
    last_frame: Labels,
}

impl Default for Typesetter {
    fn default() -> Self {
        let mut built_in = Database::new();
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            built_in.load_font_source(Source::Binary(Arc::new(font)));
        }
        Self {
            fonts: FontSystem::new_with_locale_and_db("en".into(), built_in),
            has_system_fonts: false,
            glyphs: SwashCache::new(),
            labels_made: 0,
            this_frame: Labels::new(),
            last_frame: Labels::new(),
        }
    }
}

impl Typesetter {
    /// The text, wrapped at `width`. That and the font's size are in pixels.
    pub(crate) fn set(&mut self, text: &str, font: Font, width: u32) -> Rc<Label> {
        let key = (text.to_owned(), font, width);
        let kept = self.this_frame.get(&key).or(self.last_frame.get(&key)).cloned();
        let label = kept.unwrap_or_else(|| Rc::new(self.make(text, font, width)));
        self.this_frame.insert(key, Rc::clone(&label));
        label
    }

    /// Ends a frame.
    pub(crate) fn forget_unused(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    fn make(&mut self, text: &str, font: Font, width: u32) -> Label {
        let mut buffer = self.shape(text, font, width);
        // Reading the system's fonts takes a while, so it waits until a name needs one.
        let lacks_glyphs =
            buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == 0);
        if lacks_glyphs && !std::mem::replace(&mut self.has_system_fonts, true) {
            self.fonts.db_mut().load_system_fonts();
            buffer = self.shape(text, font, width);
        }

        let widest = buffer.layout_runs().fold(0.0, |widest, run| run.line_w.max(widest));
        let height = buffer.layout_runs().count().max(1) as f32 * buffer.metrics().line_height;
        let indent = if font.centred { ((width as f32 - widest) / 2.0) as i32 } else { 0 };
        let mut pixels = super::blank(widest.ceil() as u32 + 1, height.ceil() as u32);
        let (columns, rows) = (pixels.width() as i32, pixels.height() as i32);
        let Rgba { r, g, b, .. } = font.colour;
        buffer.draw(&mut self.fonts, &mut self.glyphs, Color::rgb(r, g, b), |x, y, _, _, ink| {
            if (0..columns).contains(&(x - indent)) && (0..rows).contains(&y) {
                let pixel = &mut pixels.pixels_mut()[(y * columns + x - indent) as usize];
                // The boxes of neighbouring glyphs overlap.
                let alpha = ink.a().saturating_add(pixel.alpha());
                if ink.a() > 0 {
                    *pixel = ColorU8::from_rgba(ink.r(), ink.g(), ink.b(), alpha).premultiply();
                }
            }
        });
        self.labels_made += 1;
        Label { id: self.labels_made, pixels }
    }

    fn shape(&mut self, text: &str, font: Font, width: u32) -> Buffer {
        let size = f32::from(font.size.max(1));
        let mut buffer = Buffer::new_empty(Metrics::new(size, (size * LEADING).round()));
        buffer.set_size(Some(width as f32), None);
        let ellipsize = if font.keeps_end { Ellipsize::Start } else { Ellipsize::End };
        buffer.set_ellipsize(ellipsize(EllipsizeHeightLimit::Lines(font.lines.into())));
        let weight = if font.bold { Weight::BOLD } else { Weight::NORMAL };
        let attrs = Attrs::new().family(Family::Name("Noto Sans")).weight(weight);
        let align = if font.centred { Align::Center } else { Align::Left };
        buffer.set_text(text, &attrs, Shaping::Advanced, Some(align));
        buffer.shape_until_scroll(&mut self.fonts, false);
        buffer
    }
}
