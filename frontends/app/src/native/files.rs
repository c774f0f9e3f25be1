//! Reading with a limit, and writing without loss.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A game that was suspended while it held the lock must not freeze this one.
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_secs(2);

/// Reads UTF-8, or whatever a byte-order mark says.
pub(super) fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(format!(
            "the file is larger than the limit of {} MiB",
            limit >> 20
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Holds an exclusive lock until the file is dropped, or the process dies.
pub(super) fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).read(true).open(path)?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() > LONGEST_WAIT_FOR_LOCK => {
                return Err(io::Error::other("another game has it locked"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// Replaces a file in one step, so that a crash leaves either the old text or the new. The caller holds the lock.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link to the file stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    // Always the same name, so that games killed while writing leave at most one behind.
    let draft = path.with_added_extension("new");
    let written = File::create(&draft).and_then(|mut file| {
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Copies `contents` to `path`, or to the first of `NAME-2.EXT`, `NAME-3.EXT` and so on that does not exist.
pub(super) fn create_new(path: &Path, mut contents: impl Read) -> io::Result<PathBuf> {
    let (stem, extension) =
        (path.file_stem().unwrap_or_default(), path.extension().unwrap_or_default());
    let (mut candidate, mut number) = (path.to_owned(), 1_u64);
    loop {
        match File::create_new(&candidate) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => {
                let mut file = created?;
                let copied = io::copy(&mut contents, &mut file).and_then(|_| file.sync_all());
                return copied.inspect_err(|_| _ = fs::remove_file(&candidate)).map(|()| candidate);
            }
        }
        candidate.set_file_name(format!("{}-{number}.{}", stem.display(), extension.display()));
    }
}
