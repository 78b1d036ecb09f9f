//! The names that timers and the WCA give to puzzles and events.
//!
//! Scrambles of the 2x2x2, the pyraminx and the skewb are valid on a 3x3x3, so only the name tells.

/// csTimer's scrambles of a part of the 3x3x3. The others of that puzzle start with `333`.
const SUBSETS: &str = "2gen 2genl 2gll 3gen_F 3gen_L cll cmll coll corners easyc easyxc edges ell \
    eocross eoline eols f2l half ll lse lsemu lsll lsll2 mt3qb mt6cp mtcdrll mteole mtl5ep mttdr oll \
    pll r3 r3ni roux RrU sbrx ttll vls wvls zbll zbls zzll nocache_333bldspec nocache_333patspec";

/// How the names of other puzzles start, in a column of a table.
const OTHERS: [&str; 20] = [
    "222", "444", "555", "666", "777", "2x2", "4x4", "5x5", "6x6", "7x7", "clock", "fto", "mega",
    "minx", "pyra", "skewb", "sq1", "sq-1", "square", "kilominx",
];

/// Whether a session of csTimer is of the 3x3x3. With `input` the user gave the scrambles.
pub fn is_cube_session(kind: &str) -> bool {
    kind.starts_with("333") || kind == "input" || SUBSETS.split(' ').any(|subset| subset == kind)
}

/// Whether a cell names another puzzle. What it does not know may be any heading, so is none.
pub fn is_other(name: &str) -> bool {
    let starts =
        |other: &&str| name.get(..other.len()).is_some_and(|n| n.eq_ignore_ascii_case(other));
    OTHERS.iter().any(starts)
}

/// Whether one scramble of this event is of several cubes.
pub fn is_multiple(event: &str) -> bool {
    matches!(event, "333mbf" | "333mbo" | "r3" | "r3ni")
}
