//! Which lines belong together, and which may be titles.

use std::collections::VecDeque;
use std::mem;

use nissy_core::Move;
use nissy_core::alg::MAX_TEXT_LEN;
use nissy_core::format::lines::{Fit, Joiner, is_filler};
use nissy_core::format::{Format, ParseError};

use super::cell::Cell;
use super::json::{self, Depth, Scramble};
use super::row::Row;
use super::split::Delimiter;
use super::table::{Line, Table};
use super::{
    Entry, Error, Item, MAX_HELD_LINES, MAX_JSON_LEN, MAX_SHORT_LINE, Settings, Skip, labels, looks,
};

/// The characters that are kept of a text that is refused for its size.
const EXCERPT: usize = 80;

/// A line's number, and its text.
type Numbered = (u64, String);

/// Finds the cubes in the lines that it is given. See the [module](super) for an example.
#[derive(Debug)]
pub struct Finder {
    table: Table,
    number: u64,
    held: Held,
    ready: VecDeque<Ready>,
    /// The lines that were taken for titles, until a cube shows that they were.
    titles: Option<Vec<Entry>>,
    /// Whether the last line was no cube, so that this one stands apart.
    is_apart: bool,
    /// How the last title began.
    title_word: String,
}

/// The lines of something that may go on.
#[derive(Debug, Default)]
enum Held {
    #[default]
    Nothing,
    Stickers(Joiner, Vec<Numbered>),
    QuotedCell(Delimiter, Vec<Numbered>),
    Json(Depth, Numbered),
    /// The indented rest of a JSON text that was refused.
    BadJson,
}

#[derive(Debug)]
enum Ready {
    Item(Item),
    /// These become entries one at a time, which takes less memory.
    Scrambles(u64, VecDeque<Scramble>),
}

impl Finder {
    /// A finder for the start of a file.
    pub fn new(settings: Settings) -> Self {
        let (table, ready) = (Table::new(settings), VecDeque::new());
        Self {
            table,
            number: 0,
            held: Held::Nothing,
            ready,
            titles: Some(Vec::new()),
            is_apart: true,
            title_word: String::new(),
        }
    }

    /// The most bytes in a line that starts like this. A reader need keep no more.
    pub fn line_limit(start: &[u8]) -> usize {
        if start.starts_with(b"{\"") || start.starts_with(b"[{") {
            MAX_JSON_LEN
        } else {
            MAX_TEXT_LEN
        }
    }

    /// Takes the next line, without its line break.
    pub fn push(&mut self, line: &str) {
        if line.len() > Self::line_limit(line.as_bytes()) {
            return self.push_too_long(line);
        }
        self.number += 1;
        self.offer(self.number, line);
    }

    /// Takes the `start` of a line that passed its [limit](Self::line_limit).
    pub fn push_too_long(&mut self, start: &str) {
        self.release();
        self.number += 1;
        let is_json = Self::line_limit(start.as_bytes()) == MAX_JSON_LEN;
        self.refuse(
            self.number,
            start,
            if is_json { Error::TooLarge } else { Error::Parse(ParseError::TooLong) },
        );
    }

    /// Ends the file. If it had no cube, what was taken for titles now comes again, as errors.
    pub fn finish(&mut self) {
        while !matches!(self.held, Held::Nothing) {
            self.release();
        }
        self.recant();
    }

    /// The next thing that was found, or `None` if it takes another line to tell.
    pub fn pop(&mut self) -> Option<Item> {
        let (line, mut scrambles) = match self.ready.pop_front()? {
            Ready::Item(item) => return Some(item),
            Ready::Scrambles(line, scrambles) => (line, scrambles),
        };
        let scramble = scrambles.pop_front()?;
        if !scrambles.is_empty() {
            self.ready.push_front(Ready::Scrambles(line, scrambles));
        }
        let place = Some(scramble.place).filter(|place| !place.is_empty());
        Some(match scramble.text {
            Ok(text) => {
                let settings = Settings { column: None, ..self.table.settings };
                Item::Entry(Entry { line, place, ..settings.read(&text) })
            }
            Err(why) => Item::Skipped { line, place, why },
        })
    }

    fn offer(&mut self, number: u64, line: &str) {
        let is_over = match &mut self.held {
            Held::Nothing => return self.start(number, line),
            Held::Stickers(joiner, lines) => match joiner.offer(line) {
                Fit::Joins => {
                    lines.push((number, line.to_owned()));
                    !joiner.wants_more()
                }
                Fit::Filler => false,
                Fit::StartsNext => return self.start_anew(number, line),
            },
            Held::QuotedCell(sign, lines) => {
                let row = sign
                    .split(line)
                    .map(|texts| Row::new(*sign, texts, self.table.settings.parser));
                let is_row = row.is_some_and(|row| row.has_cube()) || sign.leaves_quote_open(line);
                let closes = sign.closes_quote(line);
                // With a row of its own after it, the quote was only a character.
                if !closes
                    && (is_row || lines.len() == MAX_HELD_LINES || line.len() > MAX_SHORT_LINE)
                {
                    return self.start_anew(number, line);
                }
                lines.push((number, line.to_owned()));
                if closes {
                    *lines = vec![(lines[0].0, joined(lines))];
                }
                closes
            }
            Held::Json(depth, (_, text)) => {
                text.extend(["\n", line]);
                !depth.goes_on(line) || text.len() > MAX_JSON_LEN
            }
            Held::BadJson if line.starts_with([' ', '\t', '}', ']', '"']) => false,
            Held::BadJson => return self.start_anew(number, line),
        };
        if is_over {
            self.release();
        }
    }

    fn start_anew(&mut self, number: u64, line: &str) {
        self.release();
        self.offer(number, line);
    }

    fn start(&mut self, number: u64, line: &str) {
        let settings = &self.table.settings;
        if is_filler(line) {
            self.is_apart = true;
            let found = self.table.read_comment(line);
            return self.take(number, line, found.unwrap_or(Line::Empty));
        }
        let takes_stickers = matches!(
            settings.parser.format(),
            None | Some(Format::Net | Format::Facelets | Format::Colors)
        );
        let joiner = Some(line).filter(|_| takes_stickers).map(Joiner::new);
        let mut goes_on = true;
        self.held = if !settings.is_plain && json::starts(line) {
            let mut depth = Depth::default();
            goes_on = depth.goes_on(line) && !is_state(line);
            Held::Json(depth, (number, line.to_owned()))
        } else if let Some(joiner) =
            joiner.filter(|joiner| joiner.wants_more() || joiner.format().is_some())
        {
            goes_on = joiner.wants_more();
            Held::Stickers(joiner, vec![(number, line.to_owned())])
        } else if let Some(delimiter) = self.table.open_quote(line) {
            Held::QuotedCell(delimiter, vec![(number, line.to_owned())])
        } else {
            return self.row(number, line);
        };
        if !goes_on {
            self.release();
        }
    }

    /// Makes what it can of the lines that are held.
    fn release(&mut self) {
        match mem::take(&mut self.held) {
            Held::Nothing | Held::BadJson => {}
            Held::Stickers(joiner, lines) => match joiner.format() {
                Some(format)
                    if lines.len() > 4 || !lines.iter().all(|(_, line)| is_scramble(line)) =>
                {
                    let parser = self.table.settings.parser.with_format(format);
                    self.give(lines[0].0, Entry::read(&joined(&lines), parser));
                }
                _ => lines.iter().for_each(|(number, line)| self.row(*number, line)),
            },
            Held::QuotedCell(_, lines) => {
                self.row(lines[0].0, &lines[0].1);
                lines[1..].iter().for_each(|(number, line)| self.offer(*number, line));
            }
            Held::Json(_, (number, text)) => self.json(number, &text),
        }
    }

    fn json(&mut self, number: u64, text: &str) {
        let settings = &self.table.settings;
        // Stickers may be a list of strings, or have brackets and quotes for separators.
        if is_state(text) {
            return self.give(number, Entry::read(text, settings.parser));
        }
        let scrambles = match text.len() {
            ..=MAX_JSON_LEN => json::scrambles(text, settings.column.as_ref()),
            _ => Err(Error::TooLarge),
        };
        match scrambles {
            Ok(scrambles) => {
                self.ready.push_back(Ready::Scrambles(number, scrambles));
                (self.titles, self.is_apart) = (None, false);
            }
            Err(error) => {
                if text.contains('\n') && matches!(error, Error::MalformedJson(_) | Error::TooLarge)
                {
                    self.held = Held::BadJson;
                }
                self.refuse(number, text, error);
            }
        }
    }

    fn row(&mut self, number: u64, text: &str) {
        let found = self.table.read(text);
        self.take(number, text, found);
    }

    fn take(&mut self, number: u64, text: &str, found: Line) {
        let is_apart = mem::replace(&mut self.is_apart, true)
            || matches!(found, Line::Words(_)) && self.is_heading(text);
        match found {
            Line::Empty => {}
            Line::Words(entry) if is_apart && self.has_room_for_title(text) => {
                self.title_word = first_word(text).to_owned();
                if let Some(titles) = &mut self.titles {
                    titles.push(Entry { line: number, ..*entry });
                }
                self.skip(number, Skip::Title);
            }
            Line::Words(entry) => {
                self.recant();
                self.give(number, *entry);
            }
            Line::Skipped(why) => {
                self.is_apart = is_apart || why == Skip::Header;
                // These show as well as a cube would that the file is a table.
                self.titles.take_if(|_| matches!(why, Skip::Header | Skip::OtherPuzzle(_)));
                self.skip(number, why);
            }
            Line::Cubes(entries) => entries.into_iter().for_each(|entry| self.give(number, entry)),
        }
    }

    fn has_room_for_title(&self, text: &str) -> bool {
        text.len() <= MAX_SHORT_LINE
            && self.titles.as_ref().is_none_or(|titles| titles.len() < MAX_HELD_LINES)
    }

    /// Whether words are a heading even straight after a cube: `Extras:`, `Mean: 12.34`, or `Round 2`
    /// after `Round 1`.
    fn is_heading(&self, text: &str) -> bool {
        text.rsplit_once([':', '：']).is_some_and(|(_, rest)| labels::strip(rest).is_empty())
            || first_word(text) == self.title_word
    }

    /// Gives the titles as errors, since no cube has followed them.
    fn recant(&mut self) {
        let titles = self.titles.take().into_iter().flatten();
        self.ready.extend(titles.map(|entry| Ready::Item(Item::Entry(entry))));
    }

    fn skip(&mut self, line: u64, why: Skip) {
        self.ready.push_back(Ready::Item(Item::Skipped { line, place: None, why }));
    }

    fn refuse(&mut self, line: u64, text: &str, error: Error) {
        self.give(line, Entry::refused(&text.chars().take(EXCERPT).collect::<String>(), error));
    }

    fn give(&mut self, line: u64, entry: Entry) {
        (self.titles, self.is_apart) = (None, false);
        self.ready.push_back(Ready::Item(Item::Entry(Entry { line, ..entry })));
    }
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

fn joined(lines: &[Numbered]) -> String {
    lines.iter().map(|(_, line)| &**line).collect::<Vec<_>>().join("\n")
}

/// Whether JSON is the stickers of one cube.
fn is_state(json: &str) -> bool {
    json.len() < MAX_SHORT_LINE
        && (Cell::read(json, Default::default()).is_bare
            || !json.contains(':') && looks::like_one_state(json))
}

/// Whether a line that is indented like a net's row is spaced moves, none like the one before.
fn is_scramble(line: &str) -> bool {
    let moves: Result<Vec<Move>, _> = line.split_whitespace().map(str::parse).collect();
    moves.is_ok_and(|moves| moves.windows(2).all(|pair| pair[0] != pair[1]))
}
