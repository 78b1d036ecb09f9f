//! Splitting a line into arguments. A Unix shell's rules would take each prime for a quote.

use crate::exit::Failure;

/// The words of `line`, which has none if it is a comment. A quote that starts a word runs to the
/// next such quote that ends one.
pub fn split(line: &str) -> Result<Vec<&str>, Failure> {
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches('\u{feff}').trim();
    if rest.starts_with('#') || rest.starts_with("//") {
        return Ok(words);
    }
    while let Some(first) = rest.chars().next() {
        let (word, after) = if matches!(first, '"' | '\'') {
            let inside = &rest[1..];
            let ends_word =
                |&at: &usize| inside[at + 1..].chars().next().is_none_or(char::is_whitespace);
            let end = inside.match_indices(first).map(|(at, _)| at).find(ends_word);
            let end = end.ok_or_else(|| Failure::usage(format_args!("a {first} is not closed")))?;
            (&inside[..end], &inside[end + 1..])
        } else {
            rest.split_once(char::is_whitespace).unwrap_or((rest, ""))
        };
        words.push(word);
        rest = after.trim_start();
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn primes_are_not_quotes() {
        assert_eq!(split(" solve R'  U' ").unwrap(), ["solve", "R'", "U'"]);
        assert_eq!(split(r#"x "R' U'" 'F  D' """#).unwrap(), ["x", "R' U'", "F  D", ""]);
        assert!(split("# solve R").unwrap().is_empty());
        assert!(split("solve \"R U").is_err());
    }
}
