//! Scrambles in JSON: the exports of csTimer and TNoodle, and plain lists.
//!
//! ```text
//! csTimer   {"session1": [[[0, 21400], "R U", "", 1767322800]], "properties": {"sessionData": ..}}
//! TNoodle   {"wcif": {"events": [{"id": "333", "rounds": [{"scrambleSets": [{"scrambles": ..
//! older     {"sheets": [{"event": "333", "scrambles": ["R U"], "extraScrambles": []}]}
//! ```

use std::collections::{BTreeMap, VecDeque};

use nissy_core::Move;
use serde_json::value::RawValue;

use super::header::{NAMES, PUZZLE_NAMES, SURE_NAMES};
use super::labels::is_space;
use super::{Column, Error, MAX_CUBES, Skip, looks, puzzles, short_name};

/// The most memory that a byte of JSON takes while it is read.
const EXPANSION: usize = 32;

#[derive(Debug)]
pub struct Scramble {
    pub place: String,
    /// What should be a cube, or why there is none.
    pub text: Result<String, Skip>,
}

/// Whether a line that is no cube starts a JSON text.
pub fn starts(line: &str) -> bool {
    let mut marks = line.chars().filter(|&mark| !is_space(mark));
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), None | Some('"')) | (Some('['), None | Some('"' | '{'))
    )
}

/// Follows a JSON text line by line, to tell when it is whole without waiting for more.
#[derive(Debug, Default)]
pub struct Depth(usize);

impl Depth {
    /// Whether the text goes on after `line`. It does not if the line ends within a string.
    pub fn goes_on(&mut self, line: &str) -> bool {
        let (mut bytes, mut is_quoted) = (line.bytes(), false);
        while let Some(byte) = bytes.next() {
            match byte {
                b'\\' => drop(bytes.next()),
                b'"' => is_quoted = !is_quoted,
                b'[' | b'{' if !is_quoted => self.0 += 1,
                b']' | b'}' if !is_quoted => self.0 = self.0.saturating_sub(1),
                _ => {}
            }
        }
        self.0 > 0 && !is_quoted
    }
}

/// Sound JSON, which is parsed a level at a time: a whole tree would take many times the memory.
#[derive(Clone, Copy, Default)]
struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// In the order of the text.
    fn fields(self) -> Vec<(String, Self)> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(self.0).unwrap_or_default();
        let mut fields: Vec<_> =
            fields.into_iter().map(|(name, raw)| (name, Self(raw.get()))).collect();
        fields.sort_by_key(|(_, value)| value.0.as_ptr());
        fields
    }

    fn get(self, name: &str) -> Self {
        field(&self.fields(), name).unwrap_or_default()
    }

    fn items(self) -> impl Iterator<Item = Self> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0).unwrap_or_default();
        items.into_iter().map(|raw| Self(raw.get()))
    }

    fn text(self) -> Option<String> {
        serde_json::from_str(self.0).ok()
    }

    /// The sequence, if this is a list of single moves.
    fn moves(self) -> Option<String> {
        let one = |item: Self| item.text().filter(|text| text.parse::<Move>().is_ok());
        let moves: Vec<String> = self.items().map(one).collect::<Option<_>>()?;
        (!moves.is_empty()).then(|| moves.join(" "))
    }

    /// csTimer keeps some values as strings of JSON.
    fn unwrapped(self) -> String {
        self.text().unwrap_or_else(|| self.0.to_owned())
    }
}

fn field<'a>(fields: &[(String, Json<'a>)], name: &str) -> Option<Json<'a>> {
    fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
}

#[derive(Default)]
struct Scrambles(VecDeque<Scramble>);

pub fn scrambles(text: &str, column: Option<&Column>) -> Result<VecDeque<Scramble>, Error> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(text.len() * EXPANSION).map_err(|_| Error::OutOfMemory)?;
    drop(std::hint::black_box(trial));
    let raw: &RawValue =
        serde_json::from_str(text).map_err(|error| Error::MalformedJson(error.to_string()))?;
    let (json, mut found) = (Json(raw.get()), Scrambles::default());
    let fields = json.fields();
    match column {
        Some(named @ Column::Name(name)) => match found.plain(json, &[name]) {
            Err(Error::UnknownJson) => return Err(Error::NoColumn(named.clone())),
            other => other?,
        },
        Some(number @ Column::Number(_)) => return Err(Error::NoColumn(number.clone())),
        _ if fields.iter().any(|(name, _)| session_number(name).is_some()) => {
            found.cstimer(&fields)?
        }
        _ if let Some(wcif) = field(&fields, "wcif") => found.wcif(wcif.get("events"))?,
        _ if let Some(events) = field(&fields, "events") => found.wcif(events)?,
        _ if let Some(sheets) = field(&fields, "sheets") => found.sheets(sheets)?,
        _ => found.plain(json, &[&NAMES[..SURE_NAMES], &["cube", "input", "cubes"]].concat())?,
    }
    if found.0.is_empty() {
        found.push(String::new(), Err(Skip::NoCube))?;
    }
    Ok(found.0)
}

fn session_number(name: &str) -> Option<u32> {
    name.strip_prefix("session")?.parse().ok()
}

impl Scrambles {
    fn push(&mut self, place: String, text: Result<String, Skip>) -> Result<(), Error> {
        self.0.push_back(Scramble { place, text });
        if self.0.len() > MAX_CUBES { Err(Error::TooLarge) } else { Ok(()) }
    }

    /// Adds a scramble of the 3x3x3 or of the other puzzle called `event`.
    fn add(&mut self, scramble: Json<'_>, event: &str, place: String) -> Result<(), Error> {
        let text = scramble.text().or_else(|| scramble.moves()).ok_or(Error::UnknownJson)?;
        if !puzzles::is_cube_session(event) {
            self.push(place, Err(Skip::OtherPuzzle(short_name(event))))
        } else if text.trim().is_empty() {
            self.push(place, Err(Skip::NoCube))
        } else if puzzles::is_multiple(event) {
            let mut cubes = (1..).zip(text.lines());
            cubes.try_for_each(|(number, cube)| {
                self.push(format!("{place}, cube {number}"), Ok(cube.into()))
            })
        } else {
            self.push(place, Ok(text))
        }
    }

    fn cstimer(&mut self, fields: &[(String, Json<'_>)]) -> Result<(), Error> {
        let properties = field(fields, "properties").unwrap_or_default().unwrapped();
        let [data, oldest] =
            ["sessionData", "sessionScr"].map(|name| Json(&properties).get(name).unwrapped());
        // A session's puzzle has been kept in three places over the years.
        let newer = Json(&data).fields().into_iter().map(|(number, data)| {
            (number, data.get("opt").get("scrType").text().or_else(|| data.get("scr").text()))
        });
        let older = Json(&oldest).fields().into_iter().map(|(number, kind)| (number, kind.text()));
        let kinds: BTreeMap<String, String> =
            older.chain(newer).filter_map(|(n, kind)| Some((n, kind?))).collect();
        let mut sessions: Vec<_> = fields
            .iter()
            .filter_map(|(name, solves)| Some((session_number(name)?, solves)))
            .collect();
        sessions.sort_by_key(|&(number, _)| number);
        for (session, solves) in sessions {
            let kind = kinds.get(&session.to_string()).map_or("333", String::as_str);
            for (number, solve) in (1..).zip(Json(&solves.unwrapped()).items()) {
                let scramble = solve.items().nth(1).unwrap_or_default();
                self.add(scramble, kind, format!("session {session}, solve {number}"))?;
            }
        }
        Ok(())
    }

    fn wcif(&mut self, events: Json<'_>) -> Result<(), Error> {
        for event in events.items() {
            let id = event.get("id").text().ok_or(Error::UnknownJson)?;
            for (round, sets) in (1..).zip(event.get("rounds").items()) {
                for (group, set) in (1..).zip(sets.get("scrambleSets").items()) {
                    self.set(set, &id, &format!("round {round}, group {group}"))?;
                }
            }
        }
        Ok(())
    }

    fn sheets(&mut self, sheets: Json<'_>) -> Result<(), Error> {
        (1..).zip(sheets.items()).try_for_each(|(number, sheet)| {
            let id = sheet.get("event").text().ok_or(Error::UnknownJson)?;
            self.set(sheet, &id, &format!("sheet {number}"))
        })
    }

    fn set(&mut self, set: Json<'_>, event: &str, place: &str) -> Result<(), Error> {
        let short: String = event.chars().take(10).collect();
        for (name, noun) in [("scrambles", "scramble"), ("extraScrambles", "extra")] {
            for (number, scramble) in (1..).zip(set.get(name).items()) {
                self.add(scramble, event, format!("{short}, {place}, {noun} {number}"))?;
            }
        }
        Ok(())
    }

    /// A list of texts or objects; an object with one of these fields; or an object of algorithms.
    fn plain(&mut self, json: Json<'_>, names: &[&str]) -> Result<(), Error> {
        if json.0.starts_with('[') {
            return self.list(json, names, "333", "item");
        }
        let fields = json.fields();
        if let Some(value) = names.iter().find_map(|name| field(&fields, name)) {
            let event = event_of(&fields);
            if !value.0.starts_with('[') {
                return self.add(value, &event, String::new());
            }
            self.list(value, names, &event, "item")?;
            return self.list(
                field(&fields, "extraScrambles").unwrap_or_default(),
                names,
                &event,
                "extra",
            );
        }
        let is_alg = |(_, value): &(String, Json<'_>)| {
            value.text().is_some_and(|text| looks::like_moves(&text))
        };
        if names.len() == 1 || fields.is_empty() || !fields.iter().all(is_alg) {
            return Err(Error::UnknownJson);
        }
        fields.into_iter().try_for_each(|(name, alg)| self.add(alg, "333", short_name(&name)))
    }

    fn list(
        &mut self,
        list: Json<'_>,
        names: &[&str],
        event: &str,
        noun: &str,
    ) -> Result<(), Error> {
        if list.moves().is_some() {
            return self.add(list, event, String::new());
        }
        (1..).zip(list.items()).try_for_each(|(number, item)| {
            let (fields, place) = (item.fields(), format!("{noun} {number}"));
            match names.iter().find_map(|name| field(&fields, name)) {
                Some(value) if event == "333" => self.add(value, &event_of(&fields), place),
                value => self.add(value.unwrap_or(item), event, place),
            }
        })
    }
}

/// The other puzzle that an object names, or else the 3x3x3.
fn event_of(fields: &[(String, Json<'_>)]) -> String {
    let name = PUZZLE_NAMES.iter().find_map(|name| field(fields, name)).map(Json::unwrapped);
    name.filter(|name| puzzles::is_other(name)).unwrap_or_else(|| "333".into())
}
