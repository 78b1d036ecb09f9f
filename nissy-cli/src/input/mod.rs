//! Cubes from arguments, files and pipes.

mod json_scans;
mod json_shapes;
mod lines;
mod reader;
mod readings;
mod records;
mod source;

use std::path::{Path, PathBuf};

use clap::Args;
use nissy_core::Cube;
use nissy_core::format::Parsed;
use nissy_std::Control;

pub use lines::{Line, Lines};
pub use reader::{ParensArgs, ReadArgs, Reader, excerpt, format_parser};
pub use readings::{ScanRecords, in_order, some_readings};
pub use records::{Record, Records};

use crate::exit::{Exit, Failure};

/// Where texts come from.
#[derive(Clone, Debug, Default, Args)]
pub struct SourceArgs {
    /// Moves, or a cube in any format. Several arguments are joined with spaces.
    #[arg(value_name = "CUBE")]
    pub words: Vec<String>,

    /// Read one a line from a file; `-` is standard input, as is a pipe with no arguments.
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
}

impl SourceArgs {
    /// The lines of the file or the pipe, or `None` if the arguments are the input.
    pub fn lines(&self, control: &Control) -> Result<Option<Lines>, Failure> {
        match (&self.file, self.words.is_empty()) {
            (Some(_), false) => {
                Err(Failure::usage("give the input as arguments or with --file, not both"))
            }
            (Some(path), true) => Lines::open(path, control).map(Some),
            (None, true) => Lines::piped(control).map(Some),
            (None, false) => Ok(None),
        }
    }

    /// One record a line, or one for all the arguments.
    pub fn open(&self, control: &Control) -> Result<Records, Failure> {
        Ok(self
            .lines(control)?
            .map_or_else(|| Records::single(self.words.join(" ")), Records::of_lines))
    }
}

/// The cubes that a command works on, and how to read them.
#[derive(Clone, Debug, Default, Args)]
pub struct CubeArgs {
    #[command(flatten)]
    pub source: SourceArgs,

    #[command(flatten)]
    pub reading: ReadArgs,
}

impl CubeArgs {
    pub fn open(&self, control: &Control) -> Result<Entries, Failure> {
        let records = self.source.open(control)?;
        let records =
            if self.reading.allows_several_lines() { records.joining_lines() } else { records };
        Ok(Entries { records, reader: self.reading.reader() })
    }

    /// Reads one more cube, such as a target, with the same settings.
    pub fn parse(&self, text: &str) -> Result<Parsed, Failure> {
        self.reading.reader().parsed(&Record::argument(text.to_owned()))
    }
}

/// One cube of the input, or the reason why it is none.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it starts, in a batch.
    pub line: Option<u64>,
    pub text: String,
    pub cube: Result<Cube, Failure>,
}

impl Entry {
    /// The cube, if moves can solve it.
    pub fn solvable(&self) -> Result<Cube, Failure> {
        self.cube.clone().and_then(solvable)
    }
}

pub fn solvable(cube: Cube) -> Result<Cube, Failure> {
    cube.check().map(|()| cube).map_err(|why| Failure::new(Exit::Unsolvable, why))
}

/// The cubes of the input, each read only when it is asked for. An `Err` ends the input.
#[derive(Debug)]
pub struct Entries {
    pub records: Records,
    pub reader: Reader,
}

impl Entries {
    pub fn from_file(path: &Path, control: &Control) -> Result<Self, Failure> {
        let source = SourceArgs { words: Vec::new(), file: Some(path.to_owned()) };
        CubeArgs { source, ..CubeArgs::default() }.open(control)
    }

    pub fn is_batch(&self) -> bool {
        self.records.is_batch()
    }
}

impl Iterator for Entries {
    type Item = Result<Entry, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = |record: Record| Entry {
            cube: self.reader.cube(&record),
            line: record.line,
            text: record.text,
        };
        Some(self.records.next()?.map(entry))
    }
}
