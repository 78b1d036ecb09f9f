//! A table file in the making.
//!
//! Every writer has a draft of its own, so writers cannot spoil each other's work, whatever locks
//! the file system has. A finished draft takes the table's name in one step.
//!
//! A writer that is killed leaves its draft behind. To tell that from one in use, a writer locks its
//! draft, and signs the name with its [`lock::scope`]: `h48h7.tbl.<random>.<scope>.draft`. Whoever
//! is in the same scope, and finds no lock, knows that the writer is gone. Others cannot tell, and
//! go by the draft's age.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use nissy_core::table::Header;

use super::lock::{self, Lock};
use super::{EXTENSION, Fingerprint};
use crate::limits;
use crate::map::MmapMut;

const DRAFT_EXTENSION: &str = "draft";

/// A running writer adds to its draft every few minutes at the least.
const FORSAKEN_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The page cache keeps a file on huge pages only if it is written in large, aligned pieces.
const PIECE: usize = 8 << 20;

/// The file is removed when this is dropped, unless it has been published.
#[derive(Debug)]
pub(super) struct Draft {
    /// The flusher shares this very handle, since some file systems refuse a flush on another.
    file: Arc<File>,
    path: PathBuf,
    /// Its first `pending` bytes are not yet written, and start at a multiple of [`PIECE`].
    buffer: MmapMut,
    pending: usize,
    /// The thread that is flushing what has been written, so that little is left for the end.
    flusher: Option<JoinHandle<io::Result<()>>>,
}

impl Draft {
    /// The bytes of buffer that the draft of a table of `len` bytes needs.
    pub fn buffer_len(len: u64) -> usize {
        len.min(PIECE as u64) as usize
    }

    /// A new draft beside `table`.
    pub fn create(table: &Path, buffer: MmapMut) -> io::Result<Self> {
        // WASI has no processes to tell apart, and to ask for one's number panics.
        let process = cfg!(not(target_family = "wasm")).then(std::process::id);
        let random = RandomState::new().hash_one((process, SystemTime::now()));
        let name = |ending: &str| table.with_added_extension(format!("{random:016x}.{ending}"));
        let mut path = name(DRAFT_EXTENSION);
        let file = File::create_new(&path)?;
        // The signature promises a lock, so it comes only once there is one.
        if file.try_lock().is_ok()
            && let Some(signed) = signed_ending(&file).map(|ending| name(&ending))
            && fs::rename(&path, &signed).is_ok()
        {
            path = signed;
        }
        Ok(Self { file: Arc::new(file), path, buffer, pending: Header::LEN, flusher: None })
    }

    /// Removes the drafts and locks in `folder` whose writers have died.
    pub fn sweep(folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            let ending = name.to_str().and_then(|name| name.split_once(&format!(".{EXTENSION}.")));
            let Some((_, ending)) = ending else { continue };
            if ending == lock::EXTENSION {
                drop(Lock::at(path));
            } else if is_draft(ending) && is_forsaken(&path, ending) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Appends to the table's body.
    pub fn append(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            let taken = (&mut self.buffer[self.pending..]).write(bytes)?;
            (self.pending, bytes) = (self.pending + taken, &bytes[taken..]);
            if self.pending == self.buffer.len() {
                self.file.write_all(&self.buffer)?;
                self.pending = 0;
                self.flush_in_background()?;
            }
        }
        Ok(())
    }

    /// If there is no thread for it, the flush at the end has more to do.
    fn flush_in_background(&mut self) -> io::Result<()> {
        if self.buffer.len() == PIECE && self.flusher.as_ref().is_none_or(JoinHandle::is_finished) {
            self.await_flusher()?;
            let file = Arc::clone(&self.file);
            let flush = move || unless_refused(file.sync_data());
            self.flusher = limits::thread(1).and_then(|thread| thread.spawn(flush)).ok();
        }
        Ok(())
    }

    /// The system reports a failed flush only once, so its error must not be dropped.
    fn await_flusher(&mut self) -> io::Result<()> {
        self.flusher
            .take()
            .map_or(Ok(()), |flusher| flusher.join().expect("a flush does not panic"))
    }

    /// Completes the file.
    pub fn finish(&mut self, header: &Header) -> io::Result<()> {
        self.file.write_all(&self.buffer[..self.pending])?;
        self.file.rewind()?;
        self.file.write_all(&header.to_bytes())?;
        self.await_flusher()?;
        // Otherwise a power cut could leave a file that has the name and lacks the contents.
        unless_refused(self.file.sync_all())
    }

    /// Gives the finished file the name `table`, unless a file has it. Returns whether it did, which
    /// a file system without hard links never does.
    pub fn publish_if_first(&self, table: &Path) -> bool {
        fs::hard_link(&self.path, table).is_ok()
    }

    /// Puts the finished file in the place of `table`.
    pub fn publish(&self, table: &Path) -> io::Result<()> {
        fs::rename(&self.path, table)
    }

    /// The fingerprint that the published file keeps. Losing the draft's name is its last change.
    pub fn into_fingerprint(self) -> io::Result<Fingerprint> {
        let file = Arc::clone(&self.file);
        drop(self);
        Fingerprint::of(&file)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// A file system that has no flush can still hold a table. Any other error means lost data.
fn unless_refused(flush: io::Result<()>) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};

    flush.or_else(|error| match error.kind() {
        InvalidInput | Unsupported => Ok(()),
        #[cfg(unix)]
        _ if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) => Ok(()),
        _ => Err(error),
    })
}

/// How the name of `draft` ends if its writer's lock can be seen from here.
fn signed_ending(draft: &File) -> Option<String> {
    Some(format!("{:016x}.{DRAFT_EXTENSION}", lock::scope(draft)?))
}

/// Whether this is what follows `NAME.tbl.` in the name of a draft.
fn is_draft(ending: &str) -> bool {
    let is_number = |part: &str| part.len() == 16 && u64::from_str_radix(part, 16).is_ok();
    match ending.rsplit_once('.') {
        Some((numbers, extension)) => {
            extension == DRAFT_EXTENSION && numbers.split('.').all(is_number)
        }
        None => ending == lock::SHARED_DRAFT_EXTENSION,
    }
}

fn is_forsaken(path: &Path, ending: &str) -> bool {
    let Some(file) = lock::open_regular(path) else { return false };
    let is_signed_here = || {
        let after_random = ending.split_once('.').map(|(_, rest)| rest);
        signed_ending(&file).is_some_and(|signed| after_random == Some(&signed))
    };
    let is_old = || {
        let age = file.metadata().and_then(|found| found.modified()).map(|time| time.elapsed());
        matches!(age, Ok(Ok(age)) if age > FORSAKEN_AFTER)
    };
    match file.try_lock_shared() {
        Ok(()) => is_signed_here() || is_old(),
        Err(fs::TryLockError::WouldBlock) => false,
        Err(fs::TryLockError::Error(_)) => is_old(),
    }
}
