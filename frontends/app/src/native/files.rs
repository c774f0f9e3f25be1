//! Reading with a limit, and writing whole or not at all.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::Builder;

/// Less than a frame, so that a game which was suspended while it held a lock cannot stall this one.
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_millis(10);

/// Linux's limit, which ends a circle of links.
const MOST_LINKS: usize = 40;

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

/// As [`read_text`], for a file of the game's own. `None` if there is none yet.
pub(super) fn read_own(path: &Path, limit: usize) -> io::Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        // Opening a pipe would wait for ever.
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => read_text(path, limit).map(Some),
    }
}

/// What went wrong and what to do about it, and then where.
pub(super) fn explain(error: &io::Error, path: &Path) -> String {
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full; free some space",
        ErrorKind::PermissionDenied => "the game lacks permission; check who owns the file",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only; set SNAKE_DATA_DIR to another",
        ErrorKind::WouldBlock => "another game is holding the lock; close that game",
        _ => &error.to_string(),
    };
    format!("{cause} ({})", path.display())
}

/// An exclusive lock, held until it is dropped or the process dies.
pub(super) struct Lock(File);

impl Lock {
    /// Fails with [`ErrorKind::WouldBlock`] if another holds it.
    pub(super) fn take(path: &Path) -> io::Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().create(true).append(true).read(true).open(path)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_WAIT_FOR_LOCK => {
                    std::thread::sleep(Duration::from_millis(1));
                }
                outcome => return outcome.map(|()| Self(file)).map_err(io::Error::from),
            }
        }
    }

    pub(super) fn is_held(path: &Path) -> bool {
        let probe = File::open(path).map(Self);
        probe.is_ok_and(|probe| matches!(probe.0.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is being started shares the file.
        _ = self.0.unlock();
    }
}

/// Who may read a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    /// Whoever may read the file that it replaces, or any new file.
    Usual,
    OwnerOnly,
}

/// Replaces a file in one step, so that a crash leaves either the old text or the new. The caller holds a lock on it.
pub(super) fn replace(path: &Path, text: &str, access: Access) -> io::Result<()> {
    let target = follow_links(path)?;
    let permissions = fs::metadata(&target).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    // Always the same name, so that games killed while writing leave at most one behind.
    let name = target.with_added_extension("new");
    _ = fs::remove_file(&name);
    let mut draft = builder(access)
        .prefix(name.file_name().unwrap_or_default())
        .rand_bytes(0)
        .tempfile_in(folder_of(&target))?;
    if let (Some(permissions), Access::Usual) = (permissions, access) {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

/// Copies `contents` to `path`, or to the first of `NAME-2.EXT`, `NAME-3.EXT` and so on that does not exist.
pub(super) fn create_new(path: &Path, mut contents: impl Read) -> io::Result<PathBuf> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = builder(Access::Usual).tempfile_in(folder_of(path))?;
    io::copy(&mut contents, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    let (stem, extension) =
        (path.file_stem().unwrap_or_default(), path.extension().unwrap_or_default());
    let (mut candidate, mut number) = (path.to_owned(), 1_u64);
    loop {
        match draft.persist_noclobber(&candidate) {
            Ok(_) => return Ok(candidate),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failure) => return Err(failure.error),
        }
        number += 1;
        candidate.set_file_name(format!("{}-{number}.{}", stem.display(), extension.display()));
    }
}

/// The file that `path` leads to, which need not exist yet. Writing there leaves a link a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target = folder_of(&target).join(next);
        if !folder_of(&target).is_dir() {
            let missing = folder_of(&target).display();
            return Err(io::Error::other(format!("it is a link into {missing}, which is missing")));
        }
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(unix)]
fn builder<'a>(access: Access) -> Builder<'a, 'static> {
    use std::os::unix::fs::PermissionsExt;

    let mut builder = Builder::new();
    builder.permissions(Permissions::from_mode(match access {
        Access::Usual => 0o666,
        Access::OwnerOnly => 0o600,
    }));
    builder
}

/// A file takes its access from its folder, and the data folder is in the user's own profile.
#[cfg(not(unix))]
fn builder<'a>(_: Access) -> Builder<'a, 'static> {
    Builder::new()
}
