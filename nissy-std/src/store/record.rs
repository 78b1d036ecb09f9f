//! Records of verification, which spare an unchanged file from being read whole at every load.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

/// What the file system says about a file, as text that any change to the file alters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(String);

impl Fingerprint {
    pub fn of(file: &File) -> io::Result<Self> {
        Self::new(&file.metadata()?)
    }

    /// `None` if there is no file at `path`.
    pub fn at(path: &Path) -> Option<Self> {
        Self::new(&fs::metadata(path).ok()?).ok()
    }

    fn new(metadata: &fs::Metadata) -> io::Result<Self> {
        // Programs can set the time of modification back, but not that of the last change. The
        // device is left out, since each machine of a cluster has its own number for it.
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let identity = metadata.created().ok();
        Ok(Self(format!("{} {:?} {identity:?}\n", metadata.len(), metadata.modified()?)))
    }

    fn denial(&self) -> String {
        format!("unsound {}", self.0)
    }
}

/// The fingerprint that one table file had when it was last verified, and the result.
pub(super) struct Record<'a>(pub &'a Path);

impl Record<'_> {
    /// Beside the table, and for when that folder is read-only, in the user's cache.
    fn places(&self) -> impl Iterator<Item = PathBuf> {
        let in_cache = || {
            let mut hasher = DefaultHasher::new();
            self.0.parent()?.canonicalize().ok()?.hash(&mut hasher);
            let name = format!("{}-{:016x}", self.0.file_name()?.display(), hasher.finish());
            Some(super::user_cache()?.join("verified").join(name))
        };
        let beside = self.0.with_added_extension("verified");
        [beside].into_iter().chain(std::iter::once_with(in_cache).flatten())
    }

    pub fn vouches_for(&self, fingerprint: &Fingerprint) -> bool {
        let texts: Vec<_> = self.places().flat_map(fs::read_to_string).collect();
        texts.contains(&fingerprint.0) && !texts.contains(&fingerprint.denial())
    }

    pub fn denies(&self, fingerprint: &Fingerprint) -> bool {
        self.places().flat_map(fs::read_to_string).any(|text| text == fingerprint.denial())
    }

    pub fn approve(&self, fingerprint: &Fingerprint) {
        self.replace(&fingerprint.0);
    }

    /// A disk can damage a file unnoticed, and in a read-only folder its record then has to be
    /// overruled from the cache.
    pub fn condemn(&self, fingerprint: &Fingerprint) {
        self.replace(&fingerprint.denial());
    }

    pub fn forget(&self) {
        self.places().for_each(|place| drop(fs::remove_file(place)));
    }

    /// A record that is missing or half written only costs another verification.
    fn replace(&self, text: &str) {
        self.forget();
        self.places().any(|place| {
            place.parent().is_some_and(|folder| fs::create_dir_all(folder).is_ok())
                && fs::write(place, text).is_ok()
        });
    }
}
