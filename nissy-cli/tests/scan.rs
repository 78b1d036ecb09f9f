//! `nissy scan`, on synthetic readings.

mod common;

use common::{run, run_with};
use serde_json::{Value, json};

const CUBE: &str = "BDBDUBDURBLLURBDBRBLDFFFFFFRLLUDULBURLLFLDFRDURUDBRFRU";

fn readings(facelets: &str, write: fn([usize; 3]) -> String) -> Vec<String> {
    let palette = [
        [220, 220, 215],
        [200, 40, 45],
        [40, 170, 70],
        [220, 210, 50],
        [230, 110, 35],
        [30, 80, 190],
    ];
    let reading = |(place, letter): (usize, char)| {
        write(palette["URFDLB".find(letter).unwrap()].map(|channel| channel + place * 7 % 13))
    };
    facelets.chars().enumerate().map(reading).collect()
}

fn hex([red, green, blue]: [usize; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[test]
fn readings_come_in_many_forms() {
    let forms: [fn([usize; 3]) -> String; 3] =
        [hex, |rgb| format!("{rgb:?}"), |[r, g, b]| format!("rgb({r} {g} {b})")];
    for form in forms {
        let readings = readings(CUBE, form);
        let faces: Vec<_> = readings.chunks(9).map(|face| face.join(",")).collect();
        let scans = [readings.join(" "), readings.join("\r\n"), faces.join(" // a face\n")];
        let file = format!("# three scans\n{}\n", scans.join("\n\n"));
        assert_eq!(run_with(&["scan"], file).ok(), format!("{CUBE}\n").repeat(3));
        assert_eq!(run(&["scan", &scans[0]]).fails(0, "confidence").stdout.trim(), CUBE);
    }
    let swapped = [&CUBE[9..18], &CUBE[..9], &CUBE[18..]].concat();
    let json = run(&["scan", "--json", "--layout=RUFDLB", &readings(&swapped, hex).join(" ")]).ok();
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["cube"], CUBE);
    assert!(json["pieces"]["UFR"].as_f64().unwrap() > 0.99);
}

#[test]
fn bad_scans_are_refused_one_by_one() {
    let good = readings(CUBE, hex).join(" ");
    let flipped = readings("BDBDUBDLRBLLURBDBRBUDFFFFFFRLLUDULBURLLFLDFRDURUDBRFRU", hex).join(" ");
    let file = [&good[8..], &good, &flipped, &"#808080 ".repeat(54), &good.replacen('#', "#g", 1)];
    let result = run_with(&["scan"], file.join("\n"))
        .fails(3, "line 1: a scan has 54 readings, and this has 53");
    let result = result.fails(3, "line 3: the cube cannot be solved: an edge is flipped");
    let result = result.fails(3, "line 4: the readings fit no cube").fails(3, "line 5: reading 1");
    assert_eq!(result.stdout.lines().nth(1), Some(CUBE));
    run(&["scan", "1", "2", "1e99"]).fails(2, "reading 1, at \"1e99\"");
    run(&["scan", "\x1B]0;x"]).fails(2, "at \"\\u{1b}\"");
}

#[test]
fn the_vectors_pass() {
    for line in include_str!("../../tests/vectors/scans.jsonl").lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let strings = |key: &str| -> Vec<&str> {
            vector[key].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
        };
        let result = run_with(&strings("args"), vector["text"].as_str().unwrap());
        match vector["exit"].as_i64() {
            Some(code) => drop(result.fails(code as i32, strings("mentions")[0])),
            None => {
                assert_eq!(result.ok(), run_with(&["convert"], strings("same_as").join("\n")).ok())
            }
        }
    }
}

/// A line for each reading of `CUBE`, made from its number and its channels.
fn rows(row: impl Fn(usize, &str, &str, &str) -> String) -> String {
    let readings = readings(CUBE, |[r, g, b]| format!("{r} {g} {b}"));
    let row = |(number, reading): (usize, &String)| {
        let channels: Vec<_> = reading.split(' ').collect();
        row(number, channels[0], channels[1], channels[2]) + "\n"
    };
    (1..).zip(&readings).map(row).collect()
}

/// The name of the sticker with this number, from 1.
fn sticker(number: usize) -> String {
    format!("{}{}", &"URFDLB"[(number - 1) / 9..][..1], (number - 1) % 9 + 1)
}

/// The readings of `CUBE`.
fn triples() -> Vec<Value> {
    rows(|_, r, g, b| format!("[{r},{g},{b}]")).lines().flat_map(str::parse).collect()
}

#[test]
fn tables_are_read_as_people_save_them() {
    let names = (0..54).flat_map(|n| ["r", "g", "b"].map(|channel| format!(",{channel}{n}")));
    let wide = format!("time{}\n", names.collect::<String>());
    let tables = [
        ("", rows(|n, r, g, b| format!("{n},{r},{g},{b}"))),
        ("", rows(|n, r, g, b| format!("{}:\t{r}\t{g}\t{b}", n - 1))),
        ("", rows(|_, r, g, b| format!("{r},5;{g},25;{b}"))),
        ("", rows(|_, r, g, b| format!("R: {r} G: {g} B: {b}"))),
        ("", rows(|_, r, g, b| format!("{r}000 {g}000 {b}000")).replace('\n', " ") + "\n"),
        (
            "\u{FEFF}Scan of 3 May\n\n,r,g,b\n",
            rows(|n, r, g, b| format!("{n},{r},{g},{b}")) + ",,,\n",
        ),
        ("sep=;\nBlue;Clear;Green;Red\n", rows(|_, r, g, b| format!("{b},5;900;{g},0;{r}"))),
        (
            "face n R G B\n- - lux lux lux\n",
            rows(|n, r, g, b| format!("x {} {r} {g} {b}", (n - 1) % 9 + 1)),
        ),
        ("\"note\",\"colour\"\n", rows(|_, r, g, b| format!("\"a, b\",\"rgb({r}, {g}, {b})\""))),
        (
            "r,g,b\n",
            rows(|n, r, g, b| if n == 2 { "?,?,?".into() } else { format!("{r},{g},{b}") }),
        ),
        ("#,r,g,b,c\n", rows(|n, r, g, b| format!("{n},{r},{g},{b},900"))),
        ("#,r,g,b\n", rows(|_, r, g, b| format!("{r},{g},{b}"))),
        ("colour\n", rows(|_, r, g, b| format!("rgb({r}, {g}, {b})"))),
        ("", rows(|_, r, g, b| format!("{r}000,{g}000,{b}000"))),
        ("", rows(|n, r, g, b| format!("{} R: {r} G: {g} B: {b}", sticker(n)))),
        ("", rows(|n, r, g, b| format!("{r},{g},{b},{}", sticker(n)))),
        (&wide, format!("12:30{}\n", rows(|_, r, g, b| format!(",{r},{g},{b}")).replace('\n', ""))),
    ];
    for (header, rows) in tables {
        let result = run_with(&["scan"], format!("{header}{rows}{rows}"));
        assert_eq!(result.stdout, format!("{CUBE}\n").repeat(2), "{header}{rows}{}", result.stderr);
    }
}

#[test]
fn a_missing_row_spoils_only_its_own_scan() {
    let good = rows(|n, r, g, b| format!("{n},{r},{g},{b}"));
    let bad = rows(|n, r, g, b| if n == 17 { String::new() } else { format!("{n},{r},{g},{b}") });
    let result = run_with(&["scan"], bad + &good).fails(2, "numbered 18 follows 16");
    assert_eq!(result.stdout, format!("// error in line 1\n{CUBE}\n"));
    run_with(&["scan"], "n,r,g,b\n").fails(0, "has no readings");
    run_with(&["scan"], rows(|_, r, g, b| format!("{r},{g},{b},900"))).fails(2, "needs a header");
}

#[test]
fn json_is_read_in_its_usual_shapes() {
    let list = triples();
    let each = |item: fn(&Value) -> Value| Value::from_iter(list.iter().map(item));
    let faces = "URFDLB".chars().map(String::from).zip(list.chunks(9).map(Value::from));
    let objects =
        list.iter().map(|rgb| json!({"r": rgb[0], "g": rgb[1], "b": rgb[2], "clear": 900}));
    let shapes = [
        json!({"id": 7, "facelets": "?!", "rgb": list}),
        Value::from_iter(objects),
        Value::from_iter((1..).map(|number: u8| number.to_string()).zip(list.clone())),
        Value::from_iter("URFDLB".chars().map(String::from).zip(list.chunks(9))),
        Value::from_iter(faces.chain([("id".into(), json!(3))])),
        each(|rgb| json!({"err": null, "rgb": rgb})),
        each(|rgb| json!({"label": null, "value": format!("{},{},{}", rgb[0], rgb[1], rgb[2])})),
        json!({"r": each(|rgb| rgb[0].clone()), "g": each(|rgb| rgb[1].clone()), "b": each(|rgb| rgb[2].clone())}),
        json!({"readings": ([&[Value::Null], &list[1..]].concat())}),
    ];
    for shape in shapes {
        let file = format!("{shape}\n{shape:#}\n{:#}\n", json!([shape, shape]));
        assert_eq!(run_with(&["scan"], file).ok(), format!("{CUBE}\n").repeat(4), "{shape}");
        assert_eq!(run(&["scan", &shape.to_string()]).ok().trim(), CUBE);
    }
    assert_eq!(
        run(&["scan", &json!([list, list]).to_string()]).ok(),
        format!("{CUBE}\n").repeat(2)
    );
    run(&["scan", &json!({"raw": list, "rgb": list}).to_string()]).fails(2, "\"raw\" or \"rgb\"");
    let broken = format!("{{\n \"rgb\": [\n  NaN,\n  1\n ]\n}}\n{}\n", json!(list));
    let result = run_with(&["scan"], broken).fails(2, "malformed");
    assert_eq!(result.stdout, format!("// error in line 2\n{CUBE}\n"));
    run_with(&["scan"], "{\"rgb\": [[1, 2,\n").fails(2, "JSON");
}

#[test]
fn a_toss_up_is_settled_by_a_second_reading() {
    let solved: String = "URFDLB".chars().flat_map(|face| [face; 9]).collect();
    let all = readings(&solved, hex);
    let mut first = all.clone();
    [10, 19, 37].into_iter().for_each(|place| first[place] = "?".into());
    let first = first.join(" ");
    let refused = run(&["scan", "--json", &first]).fails(2, "does not settle the unseen R2 F2 L2");
    let refused: Value = serde_json::from_str(&refused.stdout).unwrap();
    assert_eq!(refused["stickers"], json!(["U4", "U6", "U8", "R2", "F2", "L2"]));

    let again = |second: String| run_with(&["scan", "--again", "-", &first], second);
    let named = [3, 5, 7, 10, 19, 37].map(|place| all[place].as_str());
    assert_eq!(again(named.join("\n")).ok().trim(), solved);
    assert_eq!(again(all.join(" ")).ok().trim(), solved);
    again(named[1..].join(" ")).fails(2, "the 6 of U4 U6 U8 R2 F2 L2");

    let labelled =
        |places: [usize; 6]| places.map(|at| format!("{} {}\n", sticker(at + 1), all[at]));
    assert_eq!(again(labelled([3, 5, 7, 10, 19, 37]).concat()).ok().trim(), solved);
    again(labelled([3, 5, 7, 19, 37, 10]).concat()).fails(2, "labelled F2, where R2 is due");
    let keyed =
        |places: [usize; 6]| Value::from_iter(places.map(|at| (sticker(at + 1), &*all[at])));
    assert_eq!(again(keyed([3, 5, 7, 19, 37, 10]).to_string()).ok().trim(), solved);
    again(keyed([3, 5, 7, 10, 19, 46]).to_string()).fails(2, "labelled B2, where L2 is due");
    for flag in ["--again", "--calibration"] {
        run_with(&["scan", flag, "-"], &first).fails(2, "both come from standard input");
    }

    run(&["scan", "--sure", "1", &first]).fails(2, "less than 1");
    run(&["scan", "--sure", "0.9999999", &all.join(" ")]).fails(2, "is below --sure");
    run(&["scan", "--sure", "30%", &first]).fails(0, "confidence: 33.3");
    run(&["scan", "--sure", "95", &first]).fails(2, "0 to 1");
}

#[test]
fn what_was_overruled_or_unseen_is_told() {
    let mut readings = readings(CUBE, hex);
    (readings[0], readings[30]) = ("#ff00ff".into(), "?".into());
    let result = run(&["scan", "--json", &readings.join(" ")]).ok();
    let result: Value = serde_json::from_str(&result).unwrap();
    assert_eq!([&result["overruled"], &result["unseen"]], [&json!(["U1"]), &json!(["D4"])]);
    run(&["scan", &readings.join(" ")]).fails(0, "overruled U1").fails(0, "settles the unseen D4");
}

#[test]
fn a_learnt_rig_reads_what_was_refused() {
    // Each place has a lamp of its own, some dim and some red.
    let scan = |facelets: &str| {
        let readings = readings(facelets, |[r, g, b]| format!("{r} {g} {b}"));
        let lit = |(place, reading): (usize, &String)| {
            let gains = [100, 100 - place * 17 % 67, 100 - place * 29 % 61];
            let channels = reading.split(' ').zip(gains);
            let level = |(text, gain): (&str, usize)| {
                text.parse::<usize>().unwrap() * gain * (9 - place % 5)
            };
            channels.map(|channel| format!("{}.0 ", level(channel))).collect::<String>()
        };
        readings.iter().enumerate().map(lit).collect::<String>() + "\n"
    };
    let cubes = run(&["random", "-n", "40", "--seed", "1", "--to", "facelets"]).ok();
    let scans: Vec<_> = cubes.lines().map(scan).collect();
    let (old, new) = (scans[..10].concat(), scans[10..].concat());
    run_with(&["scan"], &new).fails(2, "toss-up");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rig.txt");
    let flags = ["scan", "--calibration", path.to_str().unwrap()];
    run_with(&flags, &new).fails(5, "--calibration: cannot read");
    std::fs::write(&path, &old).unwrap();
    run_with(&flags, &new).fails(5, "nissy calibration 1");
    std::fs::write(&path, run_with(&["scan", "--learn", "-"], old).ok()).unwrap();
    assert!(run_with(&flags, &new).ok().lines().eq(cubes.lines().skip(10)));
    run_with(&["scan", "--learn", "-"], &scans[0]).fails(2, "at least 3 scans");
}

#[test]
fn mirrored_images_are_not_just_called_another_layout() {
    let mut readings = readings(CUBE, hex);
    readings.chunks_mut(3).for_each(<[String]>::reverse);
    run(&["scan", &readings.join(" ")]).fails(2, "mirrored");
}

#[test]
fn one_mirrored_face_is_named() {
    let mut readings = readings(CUBE, hex);
    readings[..9].chunks_mut(3).for_each(<[String]>::reverse);
    let result = run(&["scan", "--json", &readings.join(" ")]).fails(2, "U face seems to be given");
    assert!(result.stdout.contains(r#""face":"U","reason":"mirrored-face""#), "{}", result.stdout);
}

#[test]
fn labels_must_agree_with_the_layout() {
    let (list, words) = (triples(), readings(CUBE, hex));
    let start = |face| 9 * "URFDLB".find(face).unwrap();
    let line = |face| format!("{face}: {}\n", words[start(face)..][..9].join(" "));
    let lines: String = "ULFRBD".chars().map(line).collect();
    run_with(&["scan"], &lines).fails(2, "reading 10 is labelled L, where R1 is due");
    assert_eq!(run_with(&["scan", "--layout=ULFRBD"], &lines).ok().trim(), CUBE);

    let table = rows(|n, r, g, b| format!("{},{r},{g},{b}", sticker(n)));
    let mut table: Vec<_> = table.lines().collect();
    table.sort();
    let objects = (1..).zip(&list).map(|(n, rgb)| json!({"sticker": sticker(n), "rgb": rgb}));
    let mut objects: Vec<_> = objects.collect();
    objects.sort_by_key(|object| object["sticker"].to_string());
    let mut columns: Vec<_> = (1..).map(sticker).zip(words.clone()).take(54).collect();
    columns.sort();
    let (names, cells): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    for sorted in [
        format!("name,r,g,b\n{}", table.join("\n")),
        json!(objects).to_string(),
        format!("{}\n{}", names.join(","), cells.join(",")),
    ] {
        run_with(&["scan"], &sorted).fails(2, "labelled B1, where U1 is due");
        assert_eq!(run_with(&["scan", "--layout=BDFLRU"], &sorted).ok().trim(), CUBE);
    }

    // Keys have no order of their own.
    let faces = Value::from_iter("URFDLB".chars().map(String::from).zip(list.chunks(9)));
    assert_eq!(run(&["scan", "--layout=ULFDRB", &faces.to_string()]).ok().trim(), CUBE);
    let numbered =
        Value::from_iter((1..).filter(|&n| n != 12).map(|n: u8| n.to_string()).zip(list));
    run(&["scan", &numbered.to_string()]).fails(2, "numbered 13 follows 11");
}

#[test]
fn an_unseen_sticker_is_one_however_it_is_written() {
    for number in [1, 2, 54] {
        let table = |blank: &str| {
            rows(|n, r, g, b| if n == number { blank.into() } else { format!("{r},{g},{b}") })
        };
        let numbered =
            (1..).zip(table("?,?,?").lines()).map(|(n, row)| format!("{n},{row}\n")).collect();
        let with = |blank| {
            let mut list = triples();
            list[number - 1] = blank;
            Value::from(list)
        };
        let (nulls, object) =
            (with(json!([null, null, null])), with(json!({"r": null, "g": null, "b": null})));
        for text in [
            table("?,?,?"),
            numbered,
            table("(?,?,?)").replace('\n', " ") + "\n",
            format!("r,g,b\n{}", table(",,")),
            format!("{nulls}\n"),
            format!("{nulls:#}\n"),
            format!("{:#}\n", with(Value::Null)),
            format!("{}\n", json!({"rgb": nulls})),
            format!("{object}\n"),
        ] {
            let result = run_with(&["scan"], text.repeat(2));
            assert_eq!(result.stdout, format!("{CUBE}\n").repeat(2), "{text}{}", result.stderr);
            result.fails(0, &format!("unseen {}\n", sticker(number)));
        }
    }
    // In a grid they are three.
    let mut grid = readings(CUBE, hex);
    grid[..3].fill("?".into());
    let grid: Vec<_> = grid.chunks(3).map(|row| row.join(" ")).collect();
    run_with(&["scan"], grid.join("\n")).fails(0, "unseen U1 U2 U3\n");
}

#[test]
fn a_table_is_read_as_its_header_says_or_refused() {
    let indexed = rows(|n, r, g, b| format!("\"{n}\",{r},{g},{b}"));
    run_with(&["scan"], format!("r,g,b\n{indexed}")).fails(2, "3 columns, and a row has 4");
    run_with(&["scan"], format!("n,r,g,b,c\n{indexed}")).fails(2, "5 columns, and a row has 4");

    let list = triples();
    let column = |at: usize| {
        (format!("{}{}", ["r", "g", "b"][at / 54], at % 54), list[at % 54][at / 54].to_string())
    };
    let mut columns: Vec<_> = (0..162).map(column).collect();
    let wide = |columns: &[(String, String)]| {
        let (names, cells): (Vec<_>, Vec<_>) = columns.iter().cloned().unzip();
        run_with(&["scan"], format!("{}\n{}\n", names.join(","), cells.join(",")))
    };
    assert_eq!(wide(&columns).ok().trim(), CUBE);
    columns.sort();
    wide(&columns).fails(2, "columns are out of order");
}

#[test]
fn six_digits_are_a_number_beside_other_large_ones() {
    let mut list = readings(CUBE, |rgb| format!("{:?}", rgb.map(|channel| 1000 * channel)));
    list[0] = "[220000, 220000, 215000]".into();
    let value: Value = format!("[{}]", list.join(",")).parse().unwrap();
    for text in [format!("{value:#}"), list.join("\n")] {
        assert_eq!(run_with(&["scan"], text).fails(0, "overruled U1").stdout.trim(), CUBE);
    }
    run_with(&["scan"], "10 20 30\n220000\n300 20 30\n").fails(2, "a colour or a number");
}

#[test]
fn a_comment_does_not_make_a_list_json() {
    let text = format!("{} // \"cam\": 1", json!(triples()));
    assert_eq!(run_with(&["scan"], &text).ok().trim(), CUBE);
    assert_eq!(run(&["scan", &text]).ok().trim(), CUBE);
}
