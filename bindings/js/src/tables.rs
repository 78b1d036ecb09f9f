//! A worker's tables: those in its memory, or else those that were kept, or else new ones.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::ops::{ControlFlow, Deref};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use nissy_core::Cause;
use nissy_core::buffer::{Block, as_bytes, as_bytes_mut, blocks_for};
use nissy_core::catalogue::{Clock, Tables};
use nissy_core::schedule::{Progress, Scheduler, Serial};
use nissy_core::table::{AnySpec, Header, TableError, TableSpec};

use crate::failure::{Failure, Result};
use crate::host::{self, Report, Stage, Throttle};

/// The most that 32-bit WebAssembly can have in one piece.
const LARGEST: u64 = i32::MAX as u64;

/// Memory is never given back to the system, so past this, idle tables make way for a new one.
const MOST_LOADED: usize = 1 << 30;

/// A table is read in such pieces, since a browser needs a second copy of each.
const PIECE: usize = 16 << 20;

thread_local! {
    static LOADED: RefCell<HashMap<AnySpec, Bytes>> = RefCell::default();
}

/// A table in memory.
#[derive(Clone)]
pub struct Bytes {
    blocks: Rc<Vec<Block>>,
    len: usize,
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &as_bytes(&self.blocks)[..self.len]
    }
}

pub fn fits(table: AnySpec) -> bool {
    table.table_len() <= LARGEST
}

pub fn check_size(table: AnySpec) -> Result<()> {
    if fits(table) { Ok(()) } else { Err(no_room_for(table)) }
}

pub fn no_room_for(table: AnySpec) -> Failure {
    let size = table.table_len() as f64 / 1e6;
    let why = match fits(table) {
        true => "there is too little memory to make it",
        false => "32-bit WebAssembly holds none over 2 GiB",
    };
    Failure::new(Cause::Memory, format_args!("the table {table} takes {size:.0} MB, and {why}"))
}

fn drop_idle_tables() {
    LOADED.with_borrow_mut(|loaded| loaded.retain(|_, it| Rc::strong_count(&it.blocks) > 1));
}

/// Aligned memory, if it can be had.
pub fn allocate(bytes: usize) -> Result<Vec<Block>> {
    let (mut blocks, len) = (Vec::new(), blocks_for(bytes));
    if blocks.try_reserve_exact(len).is_err() {
        drop_idle_tables();
        let refusal = format_args!("there is too little memory for {bytes} more bytes");
        blocks.try_reserve_exact(len).map_err(|_| Failure::new(Cause::Memory, refusal))?;
    }
    blocks.resize(len, Block::ZERO);
    Ok(blocks)
}

/// The tables as one job sees them.
#[derive(Default)]
pub struct Store {
    /// The microseconds that it has spent on them.
    untimed: AtomicU64,
}

impl Store {
    /// It stands still during work on tables.
    pub fn clock(&self) -> impl Clock {
        || host::now().saturating_sub(Duration::from_micros(self.untimed.load(Relaxed)))
    }

    pub fn get(&self, table: AnySpec) -> Result<Bytes> {
        if let Some(bytes) = LOADED.with_borrow(|loaded| loaded.get(&table).cloned()) {
            return Ok(bytes);
        }
        check_size(table)?;
        let held: usize = LOADED.with_borrow(|loaded| loaded.values().map(|it| it.len).sum());
        if held.saturating_add(table.table_len() as usize) > MOST_LOADED {
            drop_idle_tables();
        }
        let start = host::now();
        let bytes = Work { table, name: table.to_string(), throttle: Throttle::new() }.fetch();
        self.untimed.fetch_add(host::now().saturating_sub(start).as_micros() as u64, Relaxed);
        let bytes = bytes.map_err(|_| no_room_for(table))?;
        LOADED.with_borrow_mut(|loaded| loaded.insert(table, bytes.clone()));
        Ok(bytes)
    }
}

impl Tables for Store {
    fn load(&self, table: AnySpec) -> Option<impl Deref<Target = [u8]>> {
        self.get(table).ok()
    }

    fn is_at_hand(&self, table: AnySpec) -> bool {
        LOADED.with_borrow(|loaded| loaded.contains_key(&table))
            || fits(table) && host::kept_length(&table.to_string()).is_some()
    }

    fn has_room_for(&self, table: AnySpec) -> bool {
        fits(table)
    }
}

/// The work of bringing one table into memory. It fails only for lack of that.
struct Work {
    table: AnySpec,
    name: String,
    throttle: Throttle<Stage>,
}

impl Work {
    fn report(&mut self, stage: Stage, progress: Progress) -> ControlFlow<()> {
        if self.throttle.is_due(stage) {
            let (name, bytes) = (&self.name, self.table.table_len());
            let (done, total) = (progress.done(), progress.total());
            Report::Table { name, bytes, stage, done, total }.send();
        }
        ControlFlow::Continue(())
    }

    fn fetch(&mut self) -> Result<Bytes> {
        let kept = host::kept_length(&self.name).map(|len| self.read(len as u64)).transpose()?;
        let bytes = match kept {
            Some(Ok(bytes)) => bytes,
            Some(Err(why)) => {
                Report::Warning(format!("the table {} is made again, since {why}", self.name))
                    .send();
                let bytes = self.generate()?;
                match why {
                    Unusable::Unsound(TableError::Newer { .. }) => {}
                    // Neither is known to be damaged: another release may have another encoding.
                    Unusable::Unreadable(_) | Unusable::Unsound(TableError::WrongTable) => {
                        host::keep(&self.name, &bytes, false);
                    }
                    Unusable::Unsound(_) => host::keep(&self.name, &bytes, true),
                }
                bytes
            }
            None => self.generate().inspect(|bytes| host::keep(&self.name, bytes, false))?,
        };
        let _ = self.report(Stage::Ready, Progress::new(1, 1));
        Ok(bytes)
    }

    /// The `found` bytes that were kept, if they prove sound.
    fn read(&mut self, found: u64) -> Result<std::result::Result<Bytes, Unusable>> {
        // With the wrong length, the header is enough to tell a later release's file from damage.
        let expected = self.table.table_len();
        let len = if found == expected { found } else { found.min(Header::LEN as u64) } as usize;
        let mut blocks = allocate(len)?;
        for (index, piece) in as_bytes_mut(&mut blocks)[..len].chunks_mut(PIECE).enumerate() {
            let _ = self.report(Stage::Loading, Progress::new((index * PIECE) as u64, found));
            if let Some(error) = host::read_kept(&self.name, index * PIECE, piece) {
                return Ok(Err(Unusable::Unreadable(error)));
            }
        }
        let bytes = Bytes { blocks: Rc::new(blocks), len };
        Ok(match self.table.verify(&bytes, &mut |_| ControlFlow::Continue(())) {
            Ok(_) => Ok(bytes),
            Err(TableError::WrongLength { .. }) => {
                Err(Unusable::Unsound(TableError::WrongLength { expected, found }))
            }
            Err(why) => Err(Unusable::Unsound(why)),
        })
    }

    fn generate(&mut self) -> Result<Bytes> {
        let table = self.table;
        let _ = self.report(Stage::Generating, Progress::default());
        let len = table.table_len() as usize;
        let mut blocks = allocate(len)?;
        let mut scratch = allocate(table.generate_workspace_len(Serial.workers()))?;
        let (buffer, scratch) = (as_bytes_mut(&mut blocks), as_bytes_mut(&mut scratch));
        let monitor = &mut |progress| self.report(Stage::Generating, progress);
        table.generate(buffer, scratch, &Serial, monitor)?;
        Ok(Bytes { blocks: Rc::new(blocks), len })
    }
}

/// Why a kept table cannot serve.
enum Unusable {
    /// With the system's error, which says nothing of the table's contents.
    Unreadable(String),
    Unsound(TableError),
}

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => write!(f, "it cannot be read: {error}"),
            Self::Unsound(why) => why.fmt(f),
        }
    }
}
