//! Links to alg.cubing.net and Twizzle, which carry their moves in the query. None is ever opened.
//!
//! ```text
//! https://alg.cubing.net/?setup=R_U-&alg=U_R-_%2F%2Fdone      `_` is a space, and `-` a prime
//! https://alpha.twizzle.net/edit/?setup-alg=R+U%27&alg=U+R%27
//! ```

use nissy_core::Move;
use nissy_core::alg::Parentheses;
use nissy_core::format::Format;

use super::labels::is_space;
use super::{Entry, Error, LinkPart, Note, Settings, short_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Site {
    AlgCubingNet,
    Twizzle,
}

#[derive(Clone, Copy, Debug)]
pub struct Link<'a> {
    site: Site,
    query: &'a str,
}

/// The links in `text` that have moves, as they stand in prose, Markdown, HTML or LaTeX.
pub fn find(text: &str) -> impl Iterator<Item = Link<'_>> {
    let mut rest = text;
    let links = std::iter::from_fn(move || {
        loop {
            let (before, after) = rest.split_once('?')?;
            rest = after;
            let address =
                before.rsplit(|mark| is_space(mark) || "([{<\"'=,;".contains(mark)).next()?;
            let host = address.rsplit("://").next()?.split('/').next()?.to_ascii_lowercase();
            let site = match &*host {
                "alg.cubing.net" | "www.alg.cubing.net" => Site::AlgCubingNet,
                "twizzle.net" | "alpha.twizzle.net" | "www.twizzle.net" => Site::Twizzle,
                _ => continue,
            };
            let opening = before[..before.len() - address.len()].chars().next_back();
            let query;
            (query, rest) = after.split_at(query_len(after, opening));
            return Some(Link { site, query });
        }
    });
    links.filter(|link| link.field(link.setup_names()).or_else(|| link.field(&["alg"])).is_some())
}

/// `text` without the queries of its links.
pub fn without(text: &str) -> String {
    let (mut rest, mut kept) = (text, String::new());
    for Link { query, .. } in find(text) {
        let (before, after) = rest.split_at(query.as_ptr().addr() - rest.as_ptr().addr());
        kept.push_str(before);
        rest = &after[query.len()..];
    }
    kept + rest
}

/// Where the query at the start of `text` ends, if `opening` came just before its link.
fn query_len(text: &str, opening: Option<char>) -> usize {
    let starts_with_move = |rest: &str| {
        let word = rest.split(|mark| is_space(mark) || ",;:&".contains(mark)).next();
        word.is_some_and(|word| word.trim_matches(['(', ')', '[', ']']).parse::<Move>().is_ok())
    };
    let is_query = |rest: &str| {
        let mut word = rest.chars().take_while(|&mark| !is_space(mark) && !",;".contains(mark));
        word.any(|mark| "_%&=]+".contains(mark)) && !rest.starts_with("http")
    };
    let (mut depth, mut is_typed) = (0_usize, true);
    let ends = |&(at, mark): &(usize, char)| {
        let rest = &text[at + mark.len_utf8()..];
        match mark {
            '(' => depth += 1,
            ')' if depth == 0 => return opening == Some('('),
            ')' => depth -= 1,
            '}' => return opening == Some('{'),
            ']' => return opening == Some('[') && rest.starts_with('('),
            '\'' => return opening == Some('\'') && rest.starts_with(['>', ')']),
            '_' | '+' | '%' => is_typed = false,
            // A link that was typed may have plain spaces and commas between its moves.
            ' ' => return !(is_typed && starts_with_move(rest)),
            ',' | ';' => {
                return !starts_with_move(rest.trim_start_matches(' ')) && !is_query(rest);
            }
            _ => return is_space(mark) || "\"<>`|".contains(mark),
        }
        false
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

impl Link<'_> {
    fn setup_names(self) -> &'static [&'static str] {
        match self.site {
            Site::AlgCubingNet => &["setup"],
            Site::Twizzle => &["setup-alg", "experimental-setup-alg"],
        }
    }

    /// The first of these fields that is not blank.
    fn field(self, names: &[&str]) -> Option<String> {
        // LaTeX puts a backslash before `%`, `&` and `_`, and HTML spells `&` out.
        let query =
            self.query.replace('\\', "").replace("&amp;", "&").replace("&#45;", "%26%2345;");
        let query = query.split('#').next()?.as_bytes();
        let value = |name: &&str| form_urlencoded::parse(query).find(|(key, _)| key == name);
        let mut values = names.iter().filter_map(value).map(|(_, value)| value.into_owned());
        values.find(|value| !value.trim_matches([' ', '_']).is_empty())
    }

    fn moves(self, names: &[&str]) -> Option<String> {
        let text = self.field(names)?;
        let escapes =
            [("-", "'"), ("&#45;", "-"), ("+", " "), ("&#2b;", "+"), ("_", " "), ("&#95;", "_")];
        Some(match self.site {
            Site::AlgCubingNet => {
                escapes.iter().fold(text, |text, (from, to)| text.replace(from, to))
            }
            Site::Twizzle => text,
        })
    }

    /// Whether the page ends on the setup, and so starts from the case that the algorithm solves.
    fn shows_case(self) -> bool {
        let anchor = self.field(&["type", "setup-anchor", "experimental-setup-anchor"]);
        matches!(anchor.as_deref(), Some("alg" | "reconstruction-end-with-setup" | "end"))
    }

    pub fn read(self, settings: &Settings) -> Entry {
        if let Some(puzzle) = self.field(&["puzzle", "puzzle-description"]).filter(|p| p != "3x3x3")
        {
            return Entry::refused(self.query, Error::OtherPuzzle(short_name(&puzzle)));
        }
        let (setup, alg) = (self.moves(self.setup_names()), self.moves(&["alg"]));
        let (usual, note) = match (&setup, &alg) {
            (Some(_), None) => (LinkPart::Setup, None),
            (None, _) => (LinkPart::Alg, self.shows_case().then_some(Note::LinkCase)),
            _ if self.shows_case() => (LinkPart::Setup, Some(Note::LinkCase)),
            _ => (LinkPart::Setup, Some(Note::LinkSetup)),
        };
        let (setup, alg) = (setup.unwrap_or_default(), alg.unwrap_or_default());
        // A line break ends any comment.
        let text = match settings.link_part.unwrap_or(usual) {
            LinkPart::Setup => setup,
            LinkPart::Alg => alg,
            LinkPart::Both => format!("{setup}\n{alg}"),
            LinkPart::Case => format!("{setup}\n({alg}\n)'"),
        };
        // That is what parentheses do on both sites.
        let parser =
            settings.parser.with_format(Format::Moves).with_parentheses(Parentheses::Group);
        Entry::read(text.trim(), parser).noting(note.filter(|_| settings.link_part.is_none()))
    }
}
