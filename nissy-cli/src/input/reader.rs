//! From a text to a cube or a sequence, or to a message that says what to do about it.

use std::fmt::Write;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nissy_core::Cube;
use nissy_core::alg::{Notation, Parentheses, Syntax};
use nissy_core::format::{Format, Layout, ParseError, Parsed, Parser, Stickers};

use super::records::{Record, Shape};
use crate::exit::{Failure, say};

#[derive(Clone, Copy, Debug, Default, Args)]
pub struct ParensArgs {
    /// What bare parentheses mean: moves on the inverse cube, or only grouping.
    #[arg(
        long,
        alias = "parentheses",
        value_name = "READING",
        default_value_t,
        value_parser = PossibleValuesParser::new(["niss", "group"]).try_map(|name| name.parse::<Parentheses>())
    )]
    parens: Parentheses,
}

impl ParensArgs {
    pub fn reader(self) -> Reader {
        ReadArgs { parens: self, ..ReadArgs::default() }.reader()
    }
}

#[derive(Clone, Copy, Debug, Default, Args)]
pub struct ReadArgs {
    /// The input's format, if it should not be told by its shape.
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser())]
    from: Option<Format>,

    /// The order of facelets: the six faces, such as ULFRBD, or `net` for the rows of the net.
    #[arg(long, value_name = "ORDER", default_value_t)]
    layout: Layout,

    #[command(flatten)]
    parens: ParensArgs,
}

/// Reads the name of a format, and lets the help and the completions list them.
pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

impl ReadArgs {
    pub fn reader(self) -> Reader {
        Reader { args: self, has_told_reading: false, has_told_position: false, target: None }
    }

    /// Whether several lines of a file may be one cube.
    pub(super) fn allows_several_lines(&self) -> bool {
        matches!(self.from, None | Some(Format::Net | Format::Facelets | Format::Colors))
    }
}

/// Reads the texts of one command.
#[derive(Clone, Debug)]
pub struct Reader {
    args: ReadArgs,
    has_told_reading: bool,
    has_told_position: bool,
    /// The cube whose colours name those of the others.
    target: Option<Parsed>,
}

impl Reader {
    fn parser(&self, record: &Record) -> Result<Parser, ParseError> {
        let ReadArgs { from, layout, parens } = self.args;
        let parser = Parser::new().with_layout(layout).with_parentheses(parens.parens);
        match record.shape {
            Shape::TooLong => Err(ParseError::TooLong),
            Shape::LaidOut(format) => Ok(parser.with_format(format)),
            Shape::Text => Ok(from.map_or(parser, |format| parser.with_format(format))),
        }
    }

    /// Names the colours of the cubes from now on as `target` does, however each is held.
    pub fn match_colors_with(&mut self, target: Option<Parsed>) {
        self.target = target;
    }

    pub fn cube(&mut self, record: &Record) -> Result<Cube, Failure> {
        let parsed = self.parsed(record)?;
        match self.target.map(|target| parsed.in_colors_of(&target)) {
            None => Ok(parsed.cube()),
            Some(Ok(cube)) => Ok(cube),
            Some(Err(mismatch)) => {
                if !std::mem::replace(&mut self.has_told_position, true) {
                    say(format_args!("note: {mismatch}, so their faces are matched by position"));
                }
                Ok(parsed.cube())
            }
        }
    }

    pub fn parsed(&mut self, record: &Record) -> Result<Parsed, Failure> {
        let parsed = self.parser(record).and_then(|parser| parser.parse(&record.text));
        let parsed = parsed.map_err(|error| self.explain(&error, &record.text))?;
        self.tell_reading(parsed.has_bare_parentheses());
        Ok(parsed)
    }

    /// The stickers in their own colours, if there are 54.
    pub fn stickers(&self, record: &Record) -> Option<Stickers> {
        self.parser(record).and_then(|parser| parser.stickers(&record.text)).ok()
    }

    pub fn notation<'a>(&mut self, record: &'a Record) -> Result<Notation<'a>, Failure> {
        let parse = |_| Ok(Notation::parse(&record.text, self.args.parens.parens)?);
        let notation = self.parser(record).and_then(parse);
        let notation = notation.map_err(|error| self.explain(&error, &record.text))?;
        self.tell_reading(notation.has_bare_parentheses());
        Ok(notation)
    }

    /// Says, once, which meaning bare parentheses were given.
    fn tell_reading(&mut self, has_bare_parentheses: bool) {
        if has_bare_parentheses && !std::mem::replace(&mut self.has_told_reading, true) {
            say(match self.args.parens.parens {
                Parentheses::Niss => {
                    "note: parentheses were read as NISS; for grouping use --parens group"
                }
                Parentheses::Group => "note: parentheses were read as grouping",
            });
        }
    }

    fn explain(&self, error: &ParseError, text: &str) -> Failure {
        let mut message = error.reason().to_string();
        if let Some((before, rest)) = error.position().and_then(|at| text.split_at_checked(at)) {
            let column = before.chars().count() + 1;
            let _ = write!(message, " (character {column}, at \"{}\")", excerpt(rest, 20));
        }
        if let Some(flag) = self.remedy(error, text) {
            let _ = write!(message, "; {flag}");
        }
        Failure::usage(message)
    }

    /// The flag under which the text would be read.
    fn remedy(&self, error: &ParseError, text: &str) -> Option<String> {
        match error {
            ParseError::Moves(error) => (error.kind() == Syntax::NestedNiss)
                .then(|| "for grouping use --parens group".into()),
            ParseError::Stickers(invalid) => {
                Some(format!("use --layout {}", invalid.likely_layout()?))
            }
            ParseError::TooLong => None,
            _ => (self.args.from.is_none()
                && Notation::parse(text, self.args.parens.parens).is_ok())
            .then(|| "if these are moves, use --from moves".into()),
        }
    }
}

/// At most `limit` characters of `text`, escaped where a terminal would act on them or hide them.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    let mut characters = text.chars();
    for character in characters.by_ref().take(limit) {
        match character {
            '\'' | '"' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown + if characters.next().is_some() { "..." } else { "" }
}
