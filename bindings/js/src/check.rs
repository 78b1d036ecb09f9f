//! The `Diagnosis` of `lib/check.ts`.

use nissy_core::Cube;
use nissy_core::format::{Fault, InvalidStickers, Repair};
use nissy_core::scan::Facelet;
use serde_json::{Value, json};

use crate::cube::Source;
use crate::failure::{Failure, Result};

pub fn check(source: &Source) -> Result<Value> {
    let (parser, text) = (source.parser()?, &source.text);
    let stickers = parser.stickers(text).map_err(|why| Failure::reading(text, why))?;
    let mut diagnosis = stickers.cube().map_or_else(|why| invalid(&why), whole);
    diagnosis["symbols"] = crate::texts(stickers.symbols());
    Ok(diagnosis)
}

/// Of a cube that has all its pieces.
fn whole(cube: Cube) -> Value {
    // Stickers are numbered as the cube is held, so the slots must be named so too.
    let (status, message, faults) = match cube.as_held().check() {
        Ok(()) if cube.is_solved() => ("solved", "the cube is solved".into(), None),
        Ok(()) => ("solvable", "the cube can be solved".into(), None),
        Err(why) => {
            ("unsolvable", why.to_string(), Some(fault(Fault::Unsolvable(why), why.to_string())))
        }
    };
    json!({ "status": status, "message": message, "faults": Value::from_iter(faults), "repairs": [] })
}

pub fn invalid(why: &InvalidStickers) -> Value {
    let faults = why.faults().map(|one| fault(one, why.explain(one).to_string()));
    let mut diagnosis = json!({
        "status": "invalid",
        "message": why.to_string(),
        "faults": Value::from_iter(faults),
        "repairs": Value::from_iter(why.repairs().map(repair)),
    });
    if let Some(rearrangement) = why.rearrangement() {
        diagnosis["rearrangement"] = rearrangement.to_string().into();
    }
    diagnosis
}

fn fault(fault: Fault, message: String) -> Value {
    let kind = match fault {
        Fault::ColorCount { .. } => "color-count",
        Fault::SharedCentre(..) => "shared-centre",
        Fault::Impossible(_) => "impossible",
        Fault::Mirrored(_) => "mirrored",
        Fault::Repeated(..) => "repeated",
        Fault::Missing(_) => "missing",
        Fault::Unsolvable(_) => "unsolvable",
        _ => "other",
    };
    json!({ "kind": kind, "message": message, "stickers": stickers(fault.facelets()) })
}

fn repair(repair: Repair) -> Value {
    let changes = repair
        .changes()
        .map(|change| json!({ "sticker": change.facelet().index(), "symbol": change.symbol() }));
    json!({ "message": repair.to_string(), "changes": Value::from_iter(changes) })
}

pub fn stickers(facelets: impl Iterator<Item = Facelet>) -> Value {
    facelets.map(Facelet::index).collect()
}
