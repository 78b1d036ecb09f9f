//! Finding the readings in a JSON value, whatever objects wrap them.

use nissy_core::scan::Facelet;
use nissy_core::scan::text::Reader;
use serde_json::{Map, Value};

use super::excerpt;
use crate::exit::Failure;

const CHANNELS: [[&str; 2]; 3] = [["r", "red"], ["g", "green"], ["b", "blue"]];

/// Two thirds of a scan's channels are more than any face.
const MOST_OF_A_SCAN: usize = 108;

/// Each scan in `value` as a plain list. Keys that name faces or stickers are put in `order`, and
/// become labels, which the list's reader checks.
pub fn lists(value: &Value, order: &[Facelet]) -> Result<Vec<String>, Failure> {
    let list = |scan| {
        // The bracket keeps a string that starts with `#` from being a comment.
        let mut list = "[".to_owned();
        write(scan, &mut list);
        list
    };
    Ok(scans(&unwrapped(value, order)?).into_iter().map(list).collect())
}

/// The scans in a value without objects: itself, or the items of a list of scans.
pub fn scans(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) if items.iter().any(is_scan) => items.iter().flat_map(scans).collect(),
        _ => vec![value],
    }
}

fn is_scan(value: &Value) -> bool {
    size(value) >= MOST_OF_A_SCAN
}

fn is_any(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

fn named<'a>(fields: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    fields.iter().find_map(|(key, value)| is_any(key, names).then_some(value))
}

/// How many channels `value` could hold.
fn size(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.iter().map(|(key, value)| field_size(key, value)).sum(),
        Value::Number(_) => 1,
        Value::String(text) if text.parse::<f32>().is_ok() && text.len() != 6 => 1,
        Value::String(text) => {
            let mut reader = Reader::expecting(&[]);
            reader.push(text);
            reader.readings().map_or(0, |readings| 3 * readings.len())
        }
        Value::Null => 3,
        Value::Bool(_) => 0,
    }
}

/// A field that is `null` is an unseen sticker only if its name says so.
fn field_size(key: &str, value: &Value) -> usize {
    let is_reading = || {
        is_any(key, &["rgb", "hex", "color", "colour", "value", "reading"])
            || is_any(key, CHANNELS.as_flattened())
            || rank(key, &Facelet::ALL).is_some()
    };
    if value.is_null() && !is_reading() { 0 } else { size(value) }
}

/// `value`, with each object replaced by its readings.
fn unwrapped(value: &Value, order: &[Facelet]) -> Result<Value, Failure> {
    match value {
        Value::Array(items) => {
            let index =
                |item: &Value| named(item.as_object()?, &["n", "i", "idx", "index"])?.as_u64();
            if let Some(numbers) = items.iter().map(index).collect::<Option<Vec<_>>>()
                && !items.iter().any(is_scan)
            {
                check_counting(&numbers)?;
            }
            list_of(items.iter(), order).map(Value::Array)
        }
        Value::Object(fields) => {
            let readings = readings(fields, order)?;
            // A field such as `"sticker": "U1"` says what they are of.
            let label = fields.iter().find_map(|(key, value)| {
                let is_meant = |label: &String| label.len() == 2 || is_any(key, &["face", "side"]);
                label(value.as_str()?).filter(is_meant).filter(|_| !is_scan(&readings))
            });
            Ok(match label {
                Some(label) => vec![label.into(), readings].into(),
                None => readings,
            })
        }
        _ => Ok(value.clone()),
    }
}

/// The `items` unwrapped. Beside three numbers, three of `null` are one sticker.
fn list_of<'a>(
    items: impl Iterator<Item = &'a Value> + Clone,
    order: &[Facelet],
) -> Result<Vec<Value>, Failure> {
    let is_three = |item: &Value, test: fn(&Value) -> bool| {
        item.as_array().is_some_and(|values| values.len() == 3 && values.iter().all(test))
    };
    let has_triples = items.clone().any(|item| is_three(item, Value::is_number));
    let is_unseen = |item| has_triples && is_three(item, Value::is_null);
    items
        .map(|item| if is_unseen(item) { Ok(Value::Null) } else { unwrapped(item, order) })
        .collect()
}

/// The readings of an object, in their order.
fn readings(fields: &Map<String, Value>, order: &[Facelet]) -> Result<Value, Failure> {
    if let [Some(red), Some(green), Some(blue)] = CHANNELS.map(|names| named(fields, &names)) {
        return interleaved([red, green, blue]);
    }
    let (mut keyed, mut others) = (Vec::new(), Vec::new());
    for (key, value) in fields {
        match rank(key, order) {
            Some(rank) => keyed.push((rank, key, value)),
            None => others.push((field_size(key, value), key, value)),
        }
    }
    keyed.sort_by_key(|&(rank, ..)| rank);
    others.sort_by_key(|&(size, _, value)| (std::cmp::Reverse(size), value.is_null()));
    let values = keyed.iter().map(|&(.., value)| value);
    match others[..] {
        [(largest, ..), ..] if largest < values.clone().map(size).sum() => {}
        [] => {}
        [(size, one, _), (next, other, _), ..] if size == next && size > 0 => {
            let [one, other] = [one, other].map(|key| excerpt(key, 20));
            return Err(Failure::usage(format_args!(
                "the readings could be \"{one}\" or \"{other}\"; give only one"
            )));
        }
        [(.., value), ..] => return unwrapped(value, order),
    }
    let values = list_of(values, order)?;
    if values.iter().any(is_scan) {
        return Ok(values.into());
    }
    check_counting(&keyed.iter().filter_map(|(_, key, _)| key.parse().ok()).collect::<Vec<_>>())?;
    let labelled = keyed
        .iter()
        .zip(values)
        .flat_map(|((_, key, _), value)| label(key).map(Value::String).into_iter().chain([value]));
    Ok(labelled.collect())
}

/// The readings with these channels: three numbers, or three lists of them.
fn interleaved(channels: [&Value; 3]) -> Result<Value, Failure> {
    match channels {
        [Value::Null, Value::Null, Value::Null] => Ok(Value::Null),
        [Value::Array(red), Value::Array(green), Value::Array(blue)]
            if red.len() == green.len() && red.len() == blue.len() =>
        {
            (0..red.len()).map(|at| interleaved([&red[at], &green[at], &blue[at]])).collect()
        }
        _ if channels.iter().any(|channel| channel.is_array() || channel.is_object()) => {
            Err(Failure::usage("red, green and blue must be numbers, or lists of the same length"))
        }
        _ => Ok(channels.into_iter().cloned().collect()),
    }
}

/// Checks that readings are numbered with none missing. They may start again with each face.
fn check_counting(numbers: &[u64]) -> Result<(), Failure> {
    for (index, &[last, next]) in (1..).zip(numbers.array_windows()) {
        if last.checked_add(1) != Some(next) && !(next <= 1 && index % 9 == 0) {
            return Err(Failure::usage(format_args!(
                "the reading numbered {next} follows {last}; they must be in order, with none missing"
            )));
        }
    }
    Ok(())
}

/// `text` in capitals, if it names a face or a sticker.
fn label(text: &str) -> Option<String> {
    let is_label = match *text.as_bytes() {
        [face] | [face, b'1'..=b'9'] => b"URFDLB".contains(&face.to_ascii_uppercase()),
        _ => false,
    };
    is_label.then(|| text.to_ascii_uppercase())
}

/// Where a key belongs that is a number, a face or a sticker. One that is not in `order` comes last.
fn rank(key: &str, order: &[Facelet]) -> Option<usize> {
    let place = |label: String| {
        order
            .iter()
            .position(|facelet| facelet.to_string().starts_with(&label))
            .unwrap_or(order.len())
    };
    key.parse().ok().or_else(|| label(key).map(place))
}

/// Adds the words of a value without objects to `list`.
fn write(value: &Value, list: &mut String) {
    let word = match value {
        Value::Array(items) => return items.iter().for_each(|item| write(item, list)),
        Value::String(text) => text.clone(),
        // With a decimal point, six digits are no colour.
        Value::Number(number) => format!("{:?}", number.as_f64().unwrap_or_default()),
        _ => value.to_string(),
    };
    list.extend([" ", &word]);
}
