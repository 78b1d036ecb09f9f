//! What `nissy scan` says about a scan, in words and in JSON.

use nissy_core::format::Slot;
use nissy_core::scan::{self, FaceletSet, Reading, Scan, ScanError, Scanner};
use serde_json::{Value, json};

use crate::exit::{Exit, Failure};

/// Why a record gave no cube.
pub enum Refusal {
    Scan(Box<scan::Refusal>),
    Other(Failure),
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self::Other(failure)
    }
}

impl Refusal {
    /// The best explanation of why `scanner` refused `readings` with `error`.
    pub fn new(error: ScanError, scanner: &Scanner<'_>, readings: &[Reading; 54]) -> Self {
        Self::Scan(scanner.explain(error, readings).into())
    }

    pub fn failure(&self) -> Failure {
        match self {
            Self::Scan(refusal) => match refusal.error() {
                Some(error @ ScanError::Unsolvable(_)) => Failure::new(Exit::Unsolvable, error),
                Some(ScanError::TossUp(scan)) if scan.doubtful().is_empty() => {
                    Failure::usage(format_args!(
                        "no piece is in doubt, but the confidence, {}, is below --sure",
                        scan.confidence()
                    ))
                }
                _ => Failure::usage(refusal.advising("--layout")),
            },
            Self::Other(failure) => failure.clone(),
        }
    }

    /// The message, and the reason in a form that a program can act on.
    pub fn json(&self) -> Value {
        let mut object = match self {
            Self::Scan(refusal) => reason(refusal),
            Self::Other(_) => json!({}),
        };
        object["error"] = self.failure().to_string().into();
        object
    }
}

fn reason(refusal: &scan::Refusal) -> Value {
    let reason = refusal.reason();
    match (refusal.error(), refusal.layout(), refusal.stickers()) {
        (_, Some(layout), _) => json!({"reason": reason, "layout": layout.to_string()}),
        (.., Some(stickers)) => json!({"reason": reason, "stickers": names(stickers)}),
        (Some(ScanError::TurnedFace(face, amount)), ..) => {
            json!({"reason": reason, "face": face.to_string(), "quarters": amount.quarters()})
        }
        (Some(ScanError::MirroredFace(face)), ..) => {
            json!({"reason": reason, "face": face.to_string()})
        }
        _ => json!({"reason": reason}),
    }
}

fn names(facelets: FaceletSet) -> Value {
    facelets.iter().map(|facelet| facelet.to_string()).collect()
}

pub fn json(cube: String, scan: &Scan) -> Value {
    let name = |slot| match slot {
        Slot::Corner(corner) => corner.to_string(),
        Slot::Edge(edge) => edge.to_string(),
    };
    let pieces = Slot::ALL.map(|slot| (name(slot), scan.piece_confidence(slot)));
    json!({
        "cube": cube,
        "confidence": scan.confidence(),
        "pieces": Value::from_iter(pieces),
        "overruled": names(scan.overruled()),
        "unseen": names(scan.unseen()),
    })
}

/// The confidence of the whole and of each piece that is in any doubt, and what was not as it read.
pub fn summary(scan: &Scan) -> String {
    let doubts = Slot::ALL.map(|slot| (slot, scan.piece_confidence(slot)));
    let doubts = doubts.into_iter().filter(|&(_, sure)| sure < 0.9999);
    let doubts = doubts.map(|(slot, sure)| format!(", {slot} {:.2}%", 100.0 * sure));
    let mut text =
        format!("confidence: {:.2}%{}", 100.0 * scan.confidence(), doubts.collect::<String>());
    for (what, facelets) in
        [("overruled", scan.overruled()), ("the rest settles the unseen", scan.unseen())]
    {
        if !facelets.is_empty() {
            text += &format!("\nnote: {what} {facelets}");
        }
    }
    text
}
