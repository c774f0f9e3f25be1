//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;

use anyhow::{Context, ensure};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

/// Holds a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 16;

/// The terminal in raw mode, on its alternate screen.
pub(crate) struct Screen {
    // Dropping a `Terminal` prints to standard error if it cannot show the cursor, and printing panics once the
    // terminal has hung up. `restore` shows the cursor instead.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub(crate) fn open() -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the game needs a terminal, but its input or output is redirected (`snake scores` works without one)"
        );
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Terminal::new(backend).context("cannot read the terminal's size")?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        restore_before_panics();
        terminal::enable_raw_mode().context("cannot put the terminal in raw mode")?;
        execute!(io::stdout(), EnterAlternateScreen, EnableFocusChange)?;
        // The old Windows console refuses this, and then a paste arrives as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(screen)
    }

    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| paint(frame.buffer_mut()))?;
        Ok(())
    }

    pub(crate) fn ring_bell(&mut self) -> io::Result<()> {
        self.terminal.backend_mut().write_all(b"\x07")
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // After a panic the hook has done it, and leaving the alternate screen twice would move the cursor.
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// Otherwise the message would be printed on the alternate screen, and vanish with it.
fn restore_before_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}

/// Tries every step, since there is nowhere left to report a failure.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableFocusChange, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    #[test]
    fn a_panic_restores_the_terminal() {
        const CHILD: &str = "SNAKE_TEST_PANIC";
        if std::env::var_os(CHILD).is_some() {
            super::restore_before_panics();
            panic!("on purpose");
        }
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_restores_the_terminal", "--nocapture"])
            .env(CHILD, "1")
            .output()
            .unwrap();
        let leave_screen_and_show_cursor = "\x1b[?1049l\x1b[?25h";
        assert!(String::from_utf8_lossy(&child.stdout).contains(leave_screen_and_show_cursor));
        assert!(String::from_utf8_lossy(&child.stderr).contains("on purpose"));
    }
}
