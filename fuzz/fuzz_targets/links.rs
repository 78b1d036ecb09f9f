//! Moves that are written into a link as each site does read back, whatever its comment says.

#![no_main]

use nissy_core::Move;
use nissy_fuzz::files::{cubes, entries, scramble};
use nissy_std::files::{LinkPart, Settings};

fn encoded(text: &str) -> String {
    let is_kept = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    let byte =
        |byte: u8| if is_kept(byte) { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(byte).collect()
}

fn for_alg_cubing_net(text: &str) -> String {
    let escapes = [("_", "&#95;"), (" ", "_"), ("+", "&#2b;"), ("-", "&#45;"), ("'", "-")];
    encoded(&escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)))
}

libfuzzer_sys::fuzz_target!(|input: (Vec<Move>, Vec<Move>, &str)| {
    let (setup, alg, comment) = input;
    entries(&format!("https://alg.cubing.net/?{comment}"), Settings::new());

    let [(setup, first), (alg, second)] = [setup, alg].map(|moves| scramble(&moves));
    let comment = comment.replace(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'], " ");
    let alg = format!("({alg}) // {comment}");
    let ([old_setup, old_alg], [setup, alg]) = (
        [&setup, &alg].map(|text| for_alg_cubing_net(text)),
        [&setup, &alg].map(|text| encoded(text)),
    );
    let links = format!(
        "https://alg.cubing.net/?alg={old_alg}&setup={old_setup}\n\
         [see](https://alpha.twizzle.net/edit/?setup-alg={setup}&alg={alg})"
    );
    for (part, cube) in [
        (LinkPart::Setup, first),
        (LinkPart::Alg, second),
        (LinkPart::Both, first.compose(second)),
        (LinkPart::Case, first.compose(second.inverse())),
    ] {
        assert_eq!(cubes(&links, Settings::new().with_link_part(part)), [Some(cube); 2]);
    }
});
