//! The window, which shows a picture pixel for pixel.

use std::time::Duration;

use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowContext};
use snake_app::{PageKind, View};
use tiny_skia::{BYTES_PER_PIXEL, IntRect, Pixmap};

use crate::{Viewport, icon};

/// The least width and height, in points.
const SMALLEST: u32 = 320;

pub(crate) struct Display<'a> {
    canvas: WindowCanvas,
    textures: &'a TextureCreator<WindowContext>,
    texture: Option<Texture<'a>>,
    /// Whether the window must be shown again even if the picture is the same.
    exposed: bool,
}

impl<'a> Display<'a> {
    /// A window that takes most of the desktop's height, whatever its resolution.
    pub(crate) fn open(video: &VideoSubsystem) -> Result<WindowCanvas> {
        let desktop = video.display_usable_bounds(0).map_err(Error::msg)?;
        let height = (desktop.height() * 4 / 5).max(SMALLEST);
        let width = (height * 6 / 5).min(desktop.width()).max(SMALLEST);
        let mut window = video
            .window("Snake", width, height)
            .position_centered()
            .resizable()
            .allow_highdpi()
            .build()?;
        window.set_minimum_size(SMALLEST, SMALLEST)?;
        let mut icon = icon::paint();
        let (side, pitch) = (icon.width(), icon.width() * BYTES_PER_PIXEL as u32);
        let icon = Surface::from_data(icon.data_mut(), side, side, pitch, PixelFormatEnum::RGBA32);
        window.set_icon(icon.map_err(Error::msg)?);
        Ok(window.into_canvas().present_vsync().build()?)
    }

    pub(crate) fn new(canvas: WindowCanvas, textures: &'a TextureCreator<WindowContext>) -> Self {
        Self { canvas, textures, texture: None, exposed: true }
    }

    pub(crate) fn viewport(&self) -> Viewport {
        let points = self.canvas.window().size();
        let (width, height) = self.canvas.output_size().unwrap_or(points);
        Viewport { width, height, density: width.max(1) as f32 / points.0.max(1) as f32 }
    }

    /// A little under one refresh. Vsync sets the pace where it works, and this keeps the loop from spinning elsewhere.
    pub(crate) fn frame_time(&self) -> Duration {
        let window = self.canvas.window();
        let mode =
            window.display_index().and_then(|index| window.subsystem().current_display_mode(index));
        let rate = mode.ok().map(|mode| mode.refresh_rate).filter(|&rate| rate > 0).unwrap_or(60);
        Duration::from_millis(900 / rate as u64)
    }

    pub(crate) fn expose(&mut self) {
        self.exposed = true;
    }

    pub(crate) fn forget_texture(&mut self) {
        self.texture = None;
    }

    pub(crate) fn toggle_full_screen(&mut self) -> Result<(), String> {
        let window = self.canvas.window_mut();
        window.set_fullscreen(match window.fullscreen_state() {
            FullscreenType::Off => FullscreenType::Desktop,
            FullscreenType::Desktop | FullscreenType::True => FullscreenType::Off,
        })
    }

    /// Names the screen in the title bar, which is also what a screen reader announces.
    pub(crate) fn describe(&mut self, view: &View) {
        let title = match (&view.page, &view.play) {
            (Some(page), _) if page.kind != PageKind::Home => format!("{} - Snake", page.title),
            (None, Some(play)) => format!("{} - Snake", play.title.join(" · ")),
            _ => "Snake".into(),
        };
        if self.canvas.window().title() != title {
            // This fails only for a title with a NUL in it, and the old title is then good enough.
            self.canvas.window_mut().set_title(&title).ok();
        }
    }

    /// Sends the parts that changed to the graphics card, and shows the whole.
    pub(crate) fn show(&mut self, picture: &Pixmap, mut changed: &[IntRect]) -> Result<()> {
        let size = (picture.width(), picture.height());
        self.texture.take_if(|texture| (texture.query().width, texture.query().height) != size);
        let pitch = size.0 as usize * BYTES_PER_PIXEL;
        let texture = match &mut self.texture {
            Some(texture) => texture,
            None => {
                let mut texture = self.textures.create_texture_streaming(
                    PixelFormatEnum::RGBA32,
                    size.0,
                    size.1,
                )?;
                texture.update(None, picture.data(), pitch)?;
                (changed, self.exposed) = (&[], true);
                self.texture.insert(texture)
            }
        };
        for part in changed {
            let start = part.y() as usize * pitch + part.x() as usize * BYTES_PER_PIXEL;
            let place = Rect::new(part.x(), part.y(), part.width(), part.height());
            texture.update(place, &picture.data()[start..], pitch)?;
        }
        if std::mem::take(&mut self.exposed) || !changed.is_empty() {
            self.canvas.copy(texture, None, None).map_err(Error::msg)?;
            self.canvas.present();
        }
        Ok(())
    }
}
