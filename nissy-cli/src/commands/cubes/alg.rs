//! `nissy alg`.

use std::ops::ControlFlow;

use clap::{Args, Subcommand, ValueEnum};
use nissy_core::alg::Alg;
use nissy_core::{Axis, Metric, Move, Symmetry, Turn};
use nissy_std::Control;

use super::batch;
use crate::exit::{Exit, Failure, proceed};
use crate::input::{NotationArgs, Record, RowArgs, SourceArgs, excerpt};
use crate::memory;

/// Rewrite, count and compare move sequences.
#[derive(Debug, Subcommand)]
#[command(after_help = "Example:\n  nissy alg invert \"[F: [R, U]]\"")]
pub enum Command {
    /// Give the sequence that undoes this one. With NISS the two sides change places.
    #[command(after_help = "Example:\n  nissy alg invert \"R U F\"")]
    Invert(Sequences),

    /// Write the solution N (I) as N, then I inverted.
    #[command(after_help = "Example:\n  nissy alg unniss \"R (U F)\"")]
    Unniss(Sequences),

    /// Cancel moves, and rewrite the rest as face turns and final rotations.
    #[command(after_help = "Example:\n  nissy alg cleanup \"Rw U U' M\"")]
    Cleanup(Sequences),

    /// Reflect a sequence.
    #[command(after_help = "Example:\n  nissy alg mirror \"R U R' U'\"")]
    Mirror {
        #[command(flatten)]
        sequences: Sequences,

        /// The slice that the mirror lies in.
        #[arg(long, value_enum, ignore_case = true, default_value_t = Plane::M)]
        plane: Plane,
    },

    /// Rotate or mirror a sequence.
    #[command(after_help = "Example:\n  nissy alg transform \"rotation UR\" \"R U F\"")]
    Transform {
        #[command(flatten)]
        symmetry: SymmetryArgs,

        #[command(flatten)]
        sequences: Sequences,
    },

    /// Count the moves as written.
    #[command(after_help = "Example:\n  nissy alg count \"R L2 U M\" --metric qtm")]
    Count {
        #[command(flatten)]
        sequences: Sequences,

        /// Print only the number in this metric: htm, qtm, axial, axial-qtm, stm or etm.
        #[arg(long, value_parser = Counting::named)]
        metric: Option<Counting>,
    },

    /// Say whether two sequences have the same moves, up to the order of those that commute.
    ///
    /// The exit code is 1 if they differ.
    #[command(after_help = "Example:\n  nissy alg compare --effect \"R (U F)\" \"R F' U'\"")]
    Compare(Compare),

    /// List the sequences that differ only in the direction of the last quarter turns.
    #[command(after_help = "Example:\n  nissy alg variations \"R U (F B)\"")]
    Variations(Sequences),
}

/// A metric of the solvers, or the one that counts rotations too.
#[derive(Clone, Copy, Debug)]
pub enum Counting {
    Turns(Metric),
    Execution,
}

impl Counting {
    fn named(name: &str) -> Result<Self, &'static str> {
        let unknown = "expected htm, qtm, axial, axial-qtm, stm or etm";
        match &*name.to_ascii_lowercase() {
            "etm" => Ok(Self::Execution),
            _ => name.parse().map(Self::Turns).map_err(|_| unknown),
        }
    }

    fn count(self, alg: &Alg<'_>) -> usize {
        match self {
            Self::Turns(metric) => alg.count(metric),
            Self::Execution => alg.count_etm(),
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
#[value(rename_all = "UPPER")]
pub enum Plane {
    M,
    E,
    S,
}

#[derive(Debug, Args)]
#[command(mut_arg("words", |arg| {
    arg.value_name("MOVES").help("A sequence. Several arguments are joined with spaces")
}))]
pub struct Sequences {
    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    notation: NotationArgs,

    #[command(flatten)]
    rows: RowArgs,
}

impl Sequences {
    /// A sequence can be millions of moves long, so `print` writes it out rather than return it.
    fn answer(
        &self,
        control: &Control,
        print: impl Fn(Alg<'_>) -> Result<(), Failure>,
    ) -> Result<Exit, Failure> {
        let records = self.source.open(self.rows.apply(self.notation.moves()), control)?;
        let mut buffer = Vec::new();
        batch::answer_each(records, |record| print(expand(record, &mut buffer)?))
    }

    fn rewrite(&self, control: &Control, rewrite: impl Fn(&mut Alg<'_>)) -> Result<Exit, Failure> {
        self.answer(control, |mut alg| {
            rewrite(&mut alg);
            batch::print(alg)
        })
    }
}

#[derive(Debug, Args)]
pub struct SymmetryArgs {
    /// From `rotation UF` to `mirrored BL`: where U and F go, then whether R and L are exchanged.
    symmetry: String,
}

impl SymmetryArgs {
    /// The symmetry, whose second word is the first of `source` if it was typed without quotes.
    pub fn read(mut self, source: &mut SourceArgs) -> Result<Symmetry, Failure> {
        if matches!(&*self.symmetry, "rotation" | "mirrored") && !source.words.is_empty() {
            self.symmetry.extend([" ", &source.words.remove(0)]);
        }
        self.symmetry.parse().map_err(|error| {
            Failure::usage(format_args!(
                "\"{}\" is no symmetry: {error}",
                excerpt(&self.symmetry, 20)
            ))
        })
    }
}

#[derive(Debug, Args)]
pub struct Compare {
    /// A sequence, as one argument.
    first: String,

    /// The other.
    second: String,

    /// Ask only for the same effect on a cube, with both read as solutions.
    #[arg(long)]
    effect: bool,

    #[command(flatten)]
    notation: NotationArgs,
}

impl Compare {
    fn run(self) -> Result<Exit, Failure> {
        let settings = self.notation.moves();
        let [first, second] =
            [self.first, self.second].map(|text| Record::argument(&text, &settings));
        let (mut first_moves, mut second_moves) = (Vec::new(), Vec::new());
        let first = expand(&first, &mut first_moves)?;
        let second = expand(&second, &mut second_moves)?;
        let (verdict, is_same) = match (first.same_moves(&second), first.same_effect(&second)) {
            (true, _) => ("same moves", true),
            (false, true) => ("different moves, same effect", self.effect),
            (false, false) => ("different effect", false),
        };
        batch::print(verdict)?;
        Ok(if is_same { Exit::Done } else { Exit::No })
    }
}

impl Command {
    pub fn run(self, control: &Control) -> Result<Exit, Failure> {
        match self {
            Self::Invert(sequences) => sequences.rewrite(control, |alg| alg.invert()),
            Self::Unniss(sequences) => sequences.rewrite(control, |alg| alg.unniss()),
            Self::Cleanup(sequences) => sequences.answer(control, |alg| {
                let mut buffer = Vec::new();
                resize(&mut buffer, alg.cleanup_len())?;
                batch::print(alg.cleanup(&mut buffer).expect("the buffer has the room asked for"))
            }),
            Self::Mirror { sequences, plane } => {
                let axis = match plane {
                    Plane::M => Axis::RL,
                    Plane::E => Axis::UD,
                    Plane::S => Axis::FB,
                };
                sequences.rewrite(control, |alg| alg.transform(Symmetry::reflection(axis)))
            }
            Self::Transform { symmetry, mut sequences } => {
                let symmetry = symmetry.read(&mut sequences.source)?;
                sequences.rewrite(control, |alg| alg.transform(symmetry))
            }
            Self::Count { sequences, metric: Some(metric) } => {
                sequences.answer(control, |alg| batch::print(metric.count(&alg)))
            }
            Self::Count { sequences, metric: None } => sequences.answer(control, |alg| {
                let counts =
                    Metric::ALL.iter().map(|&metric| format!("{} {metric}", alg.count(metric)));
                batch::print(counts.collect::<Vec<_>>().join(", "))
            }),
            Self::Compare(compare) => compare.run(),
            Self::Variations(sequences) => sequences.answer(control, |mut alg| {
                let failure = alg.variations(|variation| {
                    let printed = proceed(control).and_then(|()| batch::print(variation));
                    printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
                });
                failure.break_value().map_or(Ok(()), Err)
            }),
        }
    }
}

/// The sequence in `record`, written out in `buffer`.
pub fn expand<'a>(record: &Record, buffer: &'a mut Vec<Move>) -> Result<Alg<'a>, Failure> {
    let notation = record.notation()?;
    resize(buffer, notation.len())?;
    notation.expand(buffer).map_err(Failure::usage)
}

fn resize(buffer: &mut Vec<Move>, len: usize) -> Result<(), Failure> {
    buffer.clear();
    memory::reserve(buffer, len)?;
    buffer.resize(len, Turn::U.into());
    Ok(())
}
