//! A table file in the making, which is also the lock on making it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use nissy_core::table::Header;
use same_file::Handle;

use super::EXTENSION;

const DRAFT_EXTENSION: &str = "partial";

/// The page cache keeps a file on huge pages only if it is written in large, aligned pieces.
const PIECE: usize = 8 << 20;

/// The locked file `NAME.tbl.partial`. It is removed unless it is published.
#[derive(Debug)]
pub(super) struct Draft {
    file: File,
    path: PathBuf,
    /// What is not yet written, from a multiple of [`PIECE`] in the file.
    pending: Vec<u8>,
    /// The thread that is flushing what has been written, so that little is left for the end.
    flusher: Option<JoinHandle<io::Result<()>>>,
    published: bool,
}

impl Draft {
    /// The draft for the table at `table`, unless someone else has it.
    pub fn claim(table: &Path) -> io::Result<Option<Self>> {
        Self::lock(table.with_added_extension(DRAFT_EXTENSION))
    }

    /// Removes the drafts in `folder` whose writers have died.
    pub fn sweep(folder: &Path) {
        let ending = format!(".{EXTENSION}.{DRAFT_EXTENSION}");
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().ends_with(ending.as_bytes()) {
                drop(Self::lock(entry.path()));
            }
        }
    }

    fn lock(path: PathBuf) -> io::Result<Option<Self>> {
        // A draft gets emptied, which must not happen to whatever a link leads to.
        if fs::symlink_metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other(format!("{} is not a regular file", path.display())));
        }
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        // Before the lock was ours its holder may have removed this file, or made it the table.
        let locked = Handle::from_file(file.try_clone()?)?;
        if !Handle::from_path(&path).is_ok_and(|named| named == locked) {
            return Ok(None);
        }
        file.set_len(0)?;
        Ok(Some(Self {
            file,
            path,
            pending: vec![0; Header::LEN],
            flusher: None,
            published: false,
        }))
    }

    /// Appends to the table's body.
    pub fn append(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            let (taken, rest) = bytes.split_at(bytes.len().min(PIECE - self.pending.len()));
            self.pending.extend_from_slice(taken);
            bytes = rest;
            if self.pending.len() == PIECE {
                self.file.write_all(&self.pending)?;
                self.pending.clear();
                if self.flusher.as_ref().is_none_or(JoinHandle::is_finished) {
                    self.await_flusher()?;
                    let file = self.file.try_clone()?;
                    self.flusher = thread::Builder::new().spawn(move || file.sync_data()).ok();
                }
            }
        }
        Ok(())
    }

    /// The system reports a failed flush only once, so its error must not be dropped.
    fn await_flusher(&mut self) -> io::Result<()> {
        self.flusher
            .take()
            .map_or(Ok(()), |flusher| flusher.join().expect("a flush does not panic"))
    }

    /// Completes the file, and puts it in the place of `table` in one step.
    pub fn publish(&mut self, header: &Header, table: &Path) -> io::Result<&File> {
        self.file.write_all(&self.pending)?;
        self.file.rewind()?;
        self.file.write_all(&header.to_bytes())?;
        self.await_flusher()?;
        // Otherwise a power cut could leave a file that has the name and lacks the contents.
        self.file.sync_all()?;
        fs::rename(&self.path, table)?;
        self.published = true;
        Ok(&self.file)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.published {
            let _ = fs::remove_file(&self.path);
        }
        // Closing is not enough, since a map of the file keeps its lock.
        let _ = self.file.unlock();
    }
}
