//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;

use anyhow::{Context, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// Holds a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 16;

/// The terminal in raw mode, on its alternate screen.
pub(crate) struct Screen {
    // Dropping a `Terminal` prints to standard error if it cannot show the cursor, and printing panics once the
    // terminal has hung up. `restore` shows the cursor instead.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// False while the shell has the terminal back.
    taken: bool,
}

impl Screen {
    pub(crate) fn open() -> anyhow::Result<Self> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "the game needs a terminal, but its input or output is redirected (`snake scores` works without one)"
        );
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Terminal::new(backend).context("cannot read the terminal's size")?;
        let mut screen = Self { terminal: ManuallyDrop::new(terminal), taken: false };
        restore_before_panics();
        screen.take().context("cannot put the terminal in raw mode")?;
        Ok(screen)
    }

    /// Takes the terminal over, whatever a shell has done with it meanwhile.
    pub(crate) fn take(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.taken = true;
        execute!(io::stdout(), EnterAlternateScreen, EnableFocusChange)?;
        // The old Windows console refuses this, and then a paste arrives as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        // This forgets the last frame. So would `clear`, but it waits for a reply that the input thread takes.
        let area = self.terminal.get_frame().area();
        self.terminal.resize(area)
    }

    pub(crate) fn give_back(&mut self) {
        if std::mem::take(&mut self.taken) {
            restore();
        }
    }

    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.taken {
            self.terminal.draw(|frame| paint(frame.buffer_mut()))?;
        }
        Ok(())
    }

    pub(crate) fn ring_bell(&mut self) -> io::Result<()> {
        self.terminal.backend_mut().write_all(b"\x07")
    }

    /// Asks the terminal to fill the clipboard. One that will not says nothing.
    pub(crate) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // After a panic the hook has done it, and leaving the alternate screen twice would move the cursor.
        if !std::thread::panicking() {
            self.give_back();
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
