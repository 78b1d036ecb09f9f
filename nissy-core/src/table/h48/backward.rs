//! The greatest distances of the exact table, by a backward search.
//!
//! The lists fill a slab up to distance 10, and leave the other entries at 11, for "this far at
//! least". Such an entry is right if one of its 18 neighbours is nearer. If not it is raised by one,
//! and looked at again in the next pass.

use super::coordinate::{CLASSES, ClassEntry, FLIP_BITS, SLICE_PATTERNS};
use super::encoding::{Encoding, Exact, LINE_BITS, Line};
use super::key::Key;
use super::{Spec, Table};
use crate::buffer::room_for;
use crate::cube::Pieces;
use crate::schedule::Progress;
use crate::table::spec::proceed;
use crate::table::{GenerateError, Monitor};
use crate::{Symmetry, Turn};

pub(super) const PATTERNS: usize = SLICE_PATTERNS as usize;
pub(super) const ROOM: usize = room_for::<[u8; 12]>(PATTERNS);

/// Fills `patterns` with edges for each slice pattern, by rank.
fn find_patterns(patterns: &mut [[u8; 12]]) {
    let unturned = ClassEntry::new(0, Symmetry::IDENTITY);
    let fours = || (0_u16..1 << 12).filter(|slots| slots.count_ones() == 4);
    for (s_slots, e_slots) in
        fours().flat_map(|s| fours().filter(move |e| s & e == 0).map(move |e| (s, e)))
    {
        let mut next_piece = [0, 4, 8];
        let edges = core::array::from_fn(|slot| {
            let piece =
                &mut next_piece[usize::from((s_slots >> slot & 1) + 2 * (e_slots >> slot & 1))];
            *piece += 1;
            *piece - 1
        });
        let key = Key::of(&Pieces { edges, ..Pieces::SOLVED }, unturned, false);
        patterns[(key.0 >> FLIP_BITS) as usize] = edges;
    }
}

/// Raises each entry that only says "this far at least" until a neighbour is nearer.
pub(super) fn complete(
    body: &mut [u8],
    representatives: &[[u8; 8]],
    patterns: &mut [[u8; 12]],
    monitor: Monitor<'_>,
) -> Result<(), GenerateError> {
    find_patterns(patterns);
    for distance in Exact.top().. {
        let mut raised = false;
        for (class, &corners) in representatives.iter().enumerate() {
            proceed(monitor(Progress::new(CLASSES as u64, CLASSES as u64)))?;
            let first_line = class * Exact::LINES;
            for (rank, &edges) in (0..).zip(&*patterns) {
                let (table, key) = (Table::of_body(Spec::EXACT, body), Key(rank << FLIP_BITS));
                let bit = Exact.locate(key);
                let line = &table.lines()[first_line + (bit / LINE_BITS) as usize];
                let cube = Pieces { corners, edges };
                let is_nearer = |&turn: &Turn| table.bound(Exact, &cube.turn(turn)) < distance;
                if Exact.read(line, bit, key) == distance && !Turn::ALL.iter().any(is_nearer) {
                    let lines: &mut [Line] = body[Spec::PREFACE_LEN..].as_chunks_mut().0;
                    Exact.mark(&mut lines[first_line..], bit, key, distance + 1);
                    raised = true;
                }
            }
        }
        if !raised {
            break;
        }
    }
    Ok(())
}
