//! What `nissy scan` says about a scan, in words and in JSON.

use nissy_core::format::{Layout, Slot};
use nissy_core::scan::{FaceletSet, Reading, Scan, ScanError, Scanner};
use serde_json::{Value, json};

use crate::exit::{Exit, Failure};

/// Why a record gave no cube.
pub enum Refusal {
    Scan(Box<ScanError>),
    /// Its readings make up the pieces in this other layout.
    Layout(Layout),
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
        let is_explained = matches!(
            error,
            ScanError::Unsolvable(_) | ScanError::TurnedFace(..) | ScanError::MirroredFace(_)
        );
        let layout = if is_explained { None } else { scanner.likely_layout(readings) };
        layout.map_or_else(|| Self::Scan(error.into()), Self::Layout)
    }

    pub fn failure(&self) -> Failure {
        match self {
            Self::Scan(error) if matches!(**error, ScanError::Unsolvable(_)) => {
                Failure::new(Exit::Unsolvable, error)
            }
            Self::Scan(error) => match **error {
                ScanError::TossUp(scan) if scan.doubtful().is_empty() => {
                    Failure::usage(format_args!(
                        "no piece is in doubt, but the confidence, {}, is below --sure",
                        scan.confidence()
                    ))
                }
                _ => Failure::usage(error),
            },
            // Following the advice would then give the cube's mirror image.
            Self::Layout(layout) if "ULFDRB".parse() == Ok(*layout) => Failure::usage(
                "the images seem to be mirrored; if instead R and L are exchanged, use --layout ULFDRB",
            ),
            Self::Layout(layout) => Failure::usage(format_args!(
                "the readings seem to be in another order; they make a cube with --layout {layout}"
            )),
            Self::Other(failure) => failure.clone(),
        }
    }

    /// The message, and the reason in a form that a program can act on.
    pub fn json(&self) -> Value {
        let mut object = match self {
            Self::Scan(error) => reason(error),
            Self::Layout(layout) => json!({"reason": "layout", "layout": layout.to_string()}),
            Self::Other(_) => json!({}),
        };
        object["error"] = self.failure().to_string().into();
        object
    }
}

fn reason(error: &ScanError) -> Value {
    let about = |reason, stickers| json!({"reason": reason, "stickers": names(stickers)});
    match *error {
        ScanError::TossUp(scan) => about("toss-up", scan.doubtful()),
        ScanError::Centres(stickers) => about("centres", stickers),
        ScanError::Hidden(stickers) => about("hidden", stickers),
        ScanError::Contradicted(stickers) => about("contradicted", stickers),
        ScanError::TurnedFace(face, amount) => {
            json!({"reason": "turned-face", "face": face.to_string(), "quarters": amount.quarters()})
        }
        ScanError::MirroredFace(face) => {
            json!({"reason": "mirrored-face", "face": face.to_string()})
        }
        ScanError::SameColour(..) => json!({"reason": "same-colour"}),
        ScanError::Unsolvable(_) => json!({"reason": "unsolvable"}),
        _ => json!({"reason": "no-cube"}),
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
