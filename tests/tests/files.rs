//! Finding the cubes in lists, sheets, exports and links, against the sticker model.

use std::iter;

use nissy_core::alg::{Doubt, MAX_TEXT_LEN};
use nissy_std::files::{self, Entry, Error, Finder, Item, LinkPart, Note, Settings, Skip};
use nissy_tests::stickers::Stickers;

/// In a list of expected cubes, an entry that has none.
const ERROR: &str = "error";

fn items(text: &str, settings: Settings) -> Vec<Item> {
    let mut finder = Finder::new(settings);
    text.lines().for_each(|line| finder.push(line));
    finder.finish();
    iter::from_fn(|| finder.pop()).collect()
}

fn entries(text: &str, settings: Settings) -> Vec<Entry> {
    items(text, settings).into_iter().filter_map(Item::into_entry).collect()
}

fn skips(text: &str) -> Vec<(u64, Skip)> {
    let skip = |item| match item {
        Item::Skipped { line, why, .. } => Some((line, why)),
        _ => None,
    };
    items(text, Settings::new()).into_iter().filter_map(skip).collect()
}

fn column(name: &str) -> Settings {
    Settings::new().with_column(name.parse().unwrap())
}

#[track_caller]
fn check_with(settings: Settings, text: &str, expected: &[&str]) {
    let found = entries(text, settings);
    let stickers = |entry: &Entry| Some(entry.parsed().ok()?.cube().to_string());
    let model = |&moves: &&str| (moves != ERROR).then(|| Stickers::scrambled(moves).facelets());
    let texts: Vec<_> = found.iter().map(Entry::text).collect();
    assert!(found.iter().map(stickers).eq(expected.iter().map(model)), "{text:?} gave {texts:?}");
}

#[track_caller]
fn check(text: &str, expected: &[&str]) {
    check_with(Settings::new(), text, expected);
}

fn notes(text: &str) -> Vec<Vec<String>> {
    let notes = |entry: &Entry| entry.notes().iter().map(Note::to_string).collect();
    entries(text, Settings::new()).iter().map(notes).collect()
}

#[test]
fn the_column_is_found_under_any_delimiter() {
    let stickers = Stickers::scrambled("F D").facelets();
    let rows =
        [["1", "Ada", "R U2", "DNF(25.11)"], ["2", "Fri", &stickers, "19.50"], ["3", "", "B", ""]];
    for header in ["", "No.|Name|SCRAMBLE|Time\n", "Week 3\n\n#|Who|Text|Time\n|||\n"] {
        for delimiter in [",", ", ", ";", "\t", " | ", "\",\"", "\";\""] {
            let quote = if delimiter.contains('"') { "\"" } else { "" };
            let body = rows.map(|row| row.join("|")).join("\n");
            let line = |line: &str| format!("{quote}{}{quote}\n", line.replace('|', delimiter));
            check(
                &format!("{header}{body}").lines().map(line).collect::<String>(),
                &["R U2", "F D", "B"],
            );
        }
    }
}

#[test]
fn a_label_that_spells_a_move_is_left_out_once_the_table_is_known() {
    for delimiter in ["\t", ",", ": ", "    "] {
        let text = format!("Aa{delimiter}x R' U\nE{delimiter}R U F'\nUB{delimiter}[R, U]");
        check(&text, &["x R' U", "R U F'", "R U R' U'"]);
        assert!(notes(&text)[1][0].contains("column 1 looks like moves"));
    }
    check("Case\tMy choice\nE\tR U F'", &["R U F'"]);
    for (text, whole) in [("E\tR U", "E R U"), ("R U\tE", "R U E"), ("F: R U", "F R U F'")] {
        check(text, &[whole]);
        assert!(notes(text)[0][0].contains("label"), "{text}");
    }
}

#[test]
fn plain_lists_keep_their_reading_and_get_no_notes() {
    let list =
        "R, U, F\nR\tU\tF\n12) R U, F D, L\nF R: [U, D]\nR U // a, b; c\n     R U F\n     U R F";
    check(list, &["R U F", "R U F", "R U F D L", "F R U D U' D' R' F'", "R U", "R U F", "U R F"]);
    assert!(notes(list).iter().all(Vec::is_empty));
    check("Round 1, group A\nL' D L, U2", &["L' D L U2"]);
}

#[test]
fn a_typo_is_never_a_title_nor_hidden_by_another_cell() {
    let stickers = Stickers::scrambled("R U").facelets();
    let spaced = stickers[1..].chars().map(String::from).collect::<Vec<_>>();
    for typo in [
        "Q",
        "R Q",
        "Q2 R U",
        "R U 2",
        "R, U, Q, F",
        "R U Q2 F, U2 D",
        "R U   Q",
        "R2 Q: R, U",
        "\"R U",
        "1,R U Q,F D",
        "1. 12.34   R Q",
        "R Q // a, F D",
        "???",
        &stickers[1..],
        &spaced.join(","),
        &format!("7;{};R U", &stickers[1..]),
        &format!("{spaced:?}"),
    ] {
        check(&format!("{typo}\nF2"), &[ERROR, "F2"]);
    }
    check(
        "id,scramble,solution\n1,R U,U' R'\n2,R Q,U' R'\n3,,U' R'\n4,lost,U' R'",
        &["R U", ERROR, ERROR],
    );
}

#[test]
fn words_are_titles_only_above_the_cubes_or_apart_from_them() {
    let text = "PLL\n=====\nR U\nhello\nF\n\nRound 2\nD\nExtras:\n12.\nB\n\nThe end";
    check(text, &["R U", ERROR, "F", "D", "B"]);
    let titles = [
        (1, Skip::Title),
        (7, Skip::Title),
        (9, Skip::Title),
        (10, Skip::NoCube),
        (13, Skip::Title),
    ];
    assert_eq!(skips(text), titles);
    check("hello\nworld", &[ERROR; 2]);
    check_with(Settings::new().with_plain_lines(), "hello\n1,R U\nR", &[ERROR, ERROR, "R"]);

    let titles = "hello\n".repeat(files::MAX_HELD_LINES);
    check(&format!("{titles}R"), &["R"]);
    assert_eq!(
        entries(&format!("{titles}hello\nR"), Settings::new()).len(),
        files::MAX_HELD_LINES + 2
    );
}

#[test]
fn headings_and_numberings_of_lists() {
    check(
        "Round 1\nE1. R U\nRound 2\nScramble 2 - F D\n3 - B L\nMean: 12.34",
        &["R U", "F D", "B L"],
    );
    check("R', U, F, D, L, B, Q\nR, U2, F\nB. R U", &[ERROR, "R U2 F", ERROR]);
    assert!(notes("R U F, sexy")[0][0].contains("remark"));
}

#[test]
fn a_header_is_believed_only_as_far_as_the_rows_bear_it_out() {
    check("Cube,Scramble 3x3\nRS3M,R U F D", &["R U F D"]);
    check("State,Text\nFL,R U F D", &["R U F D"]);
    check("#\tscramble\nR U F\t\nF D", &["R U F", "F D"]);
    let numbered = "Scramble,Moves\n1,R U\n2,F D";
    check(numbered, &["R U", "F D"]);
    assert_eq!(notes(numbered)[0], ["column 2 was read, since column 1 has no cube"]);
    check("Name,Mischung,Lösung\nAda,R U,U' R'\nBen,,D' F'", &["R U"]);
    check("Name,Scramble,Note\nAda,R U,\n3,,cube\nBen,F D,B L", &["R U", "F D"]);
    assert_eq!(
        skips("Title\nName,Scramble\nAda,"),
        [(1, Skip::Title), (2, Skip::Header), (3, Skip::NoCube)]
    );
}

#[test]
fn a_column_can_be_chosen() {
    let sheet = "Title\nName,Scramble,Solution\nAda,R U,U' R'\nBen,F,F'";
    for name in ["3", "solution", " SOLUTION"] {
        check_with(column(name), sheet, &["U' R'", "F'"]);
    }
    check_with(column("all"), sheet, &["R U", "U' R'", "F", "F'"]);
    for name in ["4", "Moves"] {
        let errors: Vec<_> = entries(sheet, column(name)).iter().map(Entry::parsed).collect();
        assert_eq!(errors, vec![Err(Error::NoColumn(name.parse().unwrap())); 2]);
    }
    assert_eq!(notes("1,R U,U' R'"), [["column 2 was read, though column 3 looks like moves too"]]);
    assert_eq!("0".parse::<files::Column>(), Err(Error::BadColumn));
}

#[test]
fn cells_may_hold_delimiters_quotes_and_line_breaks() {
    check("case,alg\nAB,\"[R, U]\"\nAC,[R, U]\nAD,R, U, F", &["R U R' U'", "R U R' U'", "R U F"]);
    let rows = "1;\"a \"\"b\"\";\nR U\n\nc\";F D\n2;\"stray;B L\n3;x;\"R // one\nU\"";
    let found = entries(&format!("No.;Comment;Scramble\n{rows}"), Settings::new());
    let found: Vec<_> = found.iter().map(|entry| (entry.line(), entry.text())).collect();
    assert_eq!(found, [(2, "F D"), (6, "B L"), (7, "R // one\nU")]);
    check("pair,alg,note\nAB,R U R', D", &["R U R' D"]);
    check("Name,Scramble,Note\nAda,R U,\"oops\nBen,D L\nCy,F2 U,5\" cube", &["R U", "D L", "F2 U"]);
    check("Name,Scramble,Note\nAda,R U,\"one\na, b, c\nend\"\nBen,F D,", &["R U", "F D"]);
    let commented = "time,scramble\n#N/A,R U\n#12.3,F D\n# a remark, really";
    check(commented, &["R U"]);
    assert_eq!(skips(commented), [(1, Skip::Header), (3, Skip::CommentedRow)]);
}

#[test]
fn every_cell_of_a_grid_is_read() {
    let grid =
        ",UB,UR,UL,LU,LF,LD,notes:\nUB,,\"[R: U, D2]\",,,,M2\nUR,,,,,,\nUL,R U,flip,,,,,to learn";
    check(grid, &["R U D2 U' D2 R'", "M2", "R U", ERROR]);
    let found = entries(grid, Settings::new());
    assert_eq!((found[1].line(), found[1].place()), (2, Some("column 7")));
    check_with(column("UR"), grid, &["R U D2 U' D2 R'", ERROR]);
}

#[test]
fn other_puzzles_are_skipped_by_their_names() {
    let backup = "Puzzle,Category,Time(millis),Scramble\n\"222\";\"a\";\"1\";\"R U\"\n\
        \"mega\";\"a\";\"1\";\"R++ D--\nR-- U\"\n\"333\";\"a\";\"1\";\"F D\"\n\"333\";\"a\";\"1\";\"\"";
    check(backup, &["F D"]);
    let other = |name: &str| Skip::OtherPuzzle(name.into());
    assert_eq!(
        skips(backup),
        [(1, Skip::Header), (2, other("222")), (3, other("mega")), (6, Skip::NoCube)]
    );
    check("scramble\teventId\nR U b\tpyram\nR U|F D\t333mbf", &["R U", "F D"]);
    check(
        "\"1:21.47\";\"\";\"2026-06-19T10:58:25.944+01:00\"\n\"9.1\";\"R U\";\"2026-06-19\"",
        &["R U"],
    );
}

#[test]
fn json_exports() {
    let cstimer = r#"{"session10":[[[0,1],"B L","",1]],"session2":[[[0,1],"R U","",1]],
        "session1":[[[-1,1],"F D","a \"}\"",1],[[0,1],"","",1],[[0,1],"R Q",""]],
        "properties":{"sessionData":"{\"2\":{\"opt\":{\"scrType\":\"222so\"}},\"10\":{\"scr\":\"pll\"}}"}}"#;
    check(cstimer, &["F D", ERROR, "B L"]);
    assert_eq!(entries(cstimer, Settings::new())[1].place(), Some("session 1, solve 3"));
    let oldest = r#"{"properties":"{\"sessionScr\":\"{\\\"2\\\":\\\"skbso\\\"}\"}","session1":"[[[0,1],\"R U\",\"\"]]","session2":"[[[0,1],\"R\",\"\"]]"}"#;
    check(oldest, &["R U"]);

    let set = r#"{"scrambles":["R U\nF D"],"extraScrambles":["B L"]"#;
    let event = |id| format!(r#"{{"id":"{id}","rounds":[{{"scrambleSets":[{set}}}]}}]}}"#);
    let wcif =
        format!("{{\n\"wcif\":{{\"events\":[{},\n{}]}}\n}}\nU2", event("222"), event("333mbf"));
    check(&wcif, &["R U", "F D", "B L", "U2"]);
    check(
        r#"{"sheets":[{"event":"pyram","scrambles":["R"]},{"event":"333fm","scrambles":["F D"]}]}"#,
        &["F D"],
    );

    check(r#"["R U", {"scramble": "F D"}]"#, &["R U", "F D"]);
    check(r#"[{"event": "pyram", "scramble": "R U"}, {"scramble": ["R", "U2"]}]"#, &["R U2"]);
    check(r#"{"scrambles": ["R U"], "extraScrambles": ["F"]}"#, &["R U", "F"]);
    check(r#"{"ZZ": "R U", "AA": "F D"}"#, &["R U", "F D"]);
    check_with(column("b"), "{\"a\":\"R\",\"b\":\"U\"}\n{\"a\":\"F\"}", &["U", ERROR]);
    let stickers: Vec<_> =
        Stickers::scrambled("R U").facelets().chars().map(String::from).collect();
    check(&format!("{stickers:?}\n{stickers:#?}"), &["R U"; 2]);
    check("{\n  \"a\": \"open\n  \"R U\"\n}\nF", &[ERROR, "F"]);
    assert_eq!(entries(r#"{"a": 1}"#, Settings::new())[0].parsed(), Err(Error::UnknownJson));
}

#[test]
fn links_are_read_wherever_they_stand() {
    let old = "https://alg.cubing.net/?alg=(F_D-)_%2F%2Fone,_two%26%2345%3B%0A[R,_U]&setup=B_U2-";
    let new = "https://alpha.twizzle.net/edit/?setup-alg=B+U2%27&alg=%28F+D%27%29+%5BR%2C+U%5D";
    for link in [old, new] {
        let latex = format!("See \\href{{{}}}{{this}}.", link.replace('%', "\\%"));
        let html = format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;"));
        let forms = [
            link.into(),
            link[8..].into(),
            latex,
            html,
            format!("- [see]({link}), too"),
            format!("1,{link},12.3"),
        ];
        check(&forms.join("\n"), &["B U2"; 6]);
        for (part, moves) in [
            (LinkPart::Alg, "F D' R U R' U'"),
            (LinkPart::Both, "B U2 F D' R U R' U'"),
            (LinkPart::Case, "B U2 U R U' R' D F'"),
        ] {
            check_with(Settings::new().with_link_part(part), &forms.join("\n"), &[moves; 6]);
        }
        check(&format!("id,scramble\n1,{link}"), &["B U2"]);
        assert_eq!(Settings::new().read(link).notes(), [Note::LinkSetup]);
    }
    check("alg.cubing.net/?alg=R U' F by Ada\nalg.cubing.net/?alg=R_U F perm", &["R U' F", "R U"]);
    check(&format!("R U // {old}\n{old} and {new}"), &["R U", "B U2", "B U2"]);
    assert_eq!(Settings::new().read("alg.cubing.net/?alg=R&type=alg").notes(), [Note::LinkCase]);
    let other = Settings::new().read("alg.cubing.net/?alg=R&puzzle=2x2x2").parsed();
    assert_eq!(other, Err(Error::OtherPuzzle("2x2x2".into())));
    assert!(Settings::new().read("https://alg.cubing.net.example/?alg=R").parsed().is_err());
}

#[test]
fn each_line_is_answered_before_the_next() {
    let mut finder = Finder::new(Settings::new());
    for line in [
        "\"R U",
        "R",
        "1,R U",
        "2,R Q",
        "hello",
        "- 12.34 R",
        "{\"cube\":\"R\"}",
        "alg.cubing.net/?alg=R",
    ] {
        finder.push(line);
        assert!(
            finder.pop().and_then(Item::into_entry).is_some() && finder.pop().is_none(),
            "{line}"
        );
    }
}

#[test]
fn one_text_is_one_cube() {
    let read = |text| Settings::new().read(text);
    assert_eq!(read("2. (18.07)   R (U)").notes(), [Note::Doubt(Doubt::Niss)]);
    assert!(read("").parsed().unwrap().cube().is_solved());
    assert!(read("hello").parsed().is_err() && read("R U; F D").parsed().is_err());
    assert_eq!(
        read("alg.cubing.net/?alg=R alg.cubing.net/?alg=U").parsed(),
        Err(Error::Several(2))
    );
}

#[test]
fn limits_hold() {
    let errors = |text: &str| {
        entries(text, Settings::new()).iter().map(|e| e.parsed().err()).collect::<Vec<_>>()
    };
    check(&format!("R U{}", ";".repeat(files::MAX_CELLS - 1)), &["R U"]);
    check(&format!("R U{}", ";".repeat(files::MAX_CELLS)), &[ERROR]);
    let padded = |len| format!("{{\"cube\":\"R\",\"a\":\"{}\"}}", " ".repeat(len));
    check(&padded(MAX_TEXT_LEN), &["R"]);
    assert_eq!(errors(&padded(files::MAX_JSON_LEN)), [Some(Error::TooLarge)]);
    assert_eq!(
        errors(&format!("[{}\"\"]", "\"\",".repeat(files::MAX_CUBES))),
        [Some(Error::TooLarge)]
    );
    let many = format!("[{}\"\"]", "\"\",".repeat(files::MAX_CUBES));
    assert_eq!(entries(&many, column("alg"))[0].parsed(), Err(Error::TooLarge));
    let unclosed = format!("1,\"R U\n{}", "F\n".repeat(2 * files::MAX_HELD_LINES));
    assert_eq!(
        errors(&unclosed).iter().filter(|error| error.is_none()).count(),
        2 * files::MAX_HELD_LINES
    );
}
