use std::{
    io::{self, BufRead, BufReader, Read},
    process::ChildStderr,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

/// Where a program's standard error goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stderr {
    /// To this process's own.
    Inherit,
    /// Nowhere, so that it cannot write over a game in a terminal. Only
    /// [the last line](crate::ExecBot::last_error_line) is kept.
    Capture,
}

/// The last line that is not blank, of a pipe that another thread reads.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastLine(Arc<Mutex<Vec<u8>>>);

impl LastLine {
    const LONGEST: u64 = 200;

    pub(super) fn follow(&self, pipe: ChildStderr) -> io::Result<JoinHandle<()>> {
        let (last, mut pipe) = (Arc::clone(&self.0), BufReader::new(pipe));
        thread::Builder::new().spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = pipe.by_ref().take(Self::LONGEST).read_until(b'\n', &mut line) {
                if let (false, Ok(mut last)) = (line.trim_ascii().is_empty(), last.lock()) {
                    last.clone_from(&line);
                }
                if !line.ends_with(b"\n") && pipe.skip_until(b'\n').is_err() {
                    return;
                }
                line.clear();
            }
        })
    }

    pub(crate) fn get(&self) -> Option<String> {
        let line = self.0.lock().ok().filter(|line| !line.is_empty())?;
        Some(String::from_utf8_lossy(line.trim_ascii()).replace(char::is_control, " "))
    }
}
