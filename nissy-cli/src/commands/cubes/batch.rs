//! Answering each text of the input as soon as it is read.

use std::fmt::Display;
use std::io::{BufWriter, Write};

use crate::exit::{Exit, Failure};
use crate::input::{Place, Record};

/// Prints an answer at once, so that a program at the other end of a pipe can go on.
pub fn print(answer: impl Display) -> Result<(), Failure> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    writeln!(out, "{answer}")?;
    Ok(out.flush()?)
}

/// Says why the text at `place` has no answer, and returns the exit code for that.
pub fn report(failure: Failure, place: Option<&Place>) -> Exit {
    place.into_iter().fold(failure, Failure::at).report()
}

/// Lets `answer` print the answer to each record. In a batch, a comment takes the place of one that
/// has none, and a problem with a table or a file ends it.
pub fn answer_each(
    records: impl Iterator<Item = Result<Record, Failure>>,
    mut answer: impl FnMut(&Record) -> Result<(), Failure>,
) -> Result<Exit, Failure> {
    let mut worst = Exit::Done;
    for record in records {
        let record = record?;
        let Err(failure) = answer(&record) else { continue };
        if failure.is_fatal() {
            return Err(failure);
        }
        worst = worst.max(report(failure, record.place.as_ref()));
        record.place.map_or(Ok(()), |place| print(format_args!("// error in {place}")))?;
        if worst == Exit::File {
            break;
        }
    }
    Ok(worst)
}
