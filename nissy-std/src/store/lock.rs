//! The lock on generating a table. It only saves work: without it, each writer makes the same bytes.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::limits;

pub(super) const EXTENSION: &str = "lock";

/// Version 0.1.0 writes to `NAME.tbl.partial`, and locks that. It may be doing so on a machine whose
/// locks do not show here, so nothing here writes to that file.
pub(super) const SHARED_DRAFT_EXTENSION: &str = "partial";

/// Leave to generate a table: the locked file `NAME.tbl.lock`, or nothing where locks do not work.
#[derive(Debug)]
pub(super) struct Lock(Option<(File, PathBuf)>);

impl Lock {
    /// The lock for the table at `table`, unless someone else is seen to be generating it.
    pub fn claim(table: &Path) -> Option<Self> {
        let shared_draft = open_regular(&table.with_added_extension(SHARED_DRAFT_EXTENSION));
        match shared_draft.map(|file| file.try_lock_shared()) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Self::at(table.with_added_extension(EXTENSION)),
        }
    }

    pub fn at(path: PathBuf) -> Option<Self> {
        if fs::symlink_metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Some(Self(None));
        }
        // Another user's file can be locked through a handle that only reads.
        let opened = File::options().write(true).create(true).truncate(false).open(&path);
        let Ok(file) = opened.or_else(|_| File::open(&path)) else { return Some(Self(None)) };
        match file.try_lock() {
            // Before the lock was ours, its holder may have removed this file.
            Ok(()) if has_lost_its_name(&file, &path) => None,
            Err(TryLockError::WouldBlock) => None,
            Ok(()) | Err(TryLockError::Error(_)) => Some(Self(Some((file, path)))),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((file, path)) = &self.0 {
            let _ = fs::remove_file(path);
            // Closing is not enough while a child process that is starting has a copy of the handle.
            let _ = file.unlock();
        }
    }
}

fn has_lost_its_name(file: &File, path: &Path) -> bool {
    match (file.try_clone().and_then(Handle::from_file), Handle::from_path(path)) {
        (Ok(locked), Ok(named)) => locked != named,
        _ => !path.exists(),
    }
}

/// Opens `path` for reading, unless it is a link, or a pipe that would wait for ever.
pub(super) fn open_regular(path: &Path) -> Option<File> {
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    File::open(path).ok()
}

/// A number that processes share if they are sure to see each other's locks on `file`: they run on
/// one kernel, and reach the file through one mount.
pub(super) fn scope(file: &File) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    if cfg!(target_os = "linux") {
        fs::read("/proc/sys/kernel/random/boot_id").ok()?.hash(&mut hasher);
    } else {
        limits::host_name()?.hash(&mut hasher);
    }
    let metadata = file.metadata().ok()?;
    #[cfg(unix)]
    std::os::unix::fs::MetadataExt::dev(&metadata).hash(&mut hasher);
    metadata.is_file().then(|| hasher.finish())
}
