//! Owned sequences join, invert and apply as the sticker model says, with a heap or without.

#![no_main]

use nissy_core::{Move, alg};
use nissy_fuzz::{model::Stickers, read_back};
use nissy_std::Sequence;

const ROOM: usize = 12;

libfuzzer_sys::fuzz_target!(|input: (alg::Sequence<ROOM>, alg::Sequence<ROOM>, Sequence)| {
    let (first, second, long) = input;
    let joined = Sequence::from(&first).join(&second);
    let side = |moves: &[Move]| Stickers::scrambled(&Sequence::from(moves).to_string());
    let model = [&first, &second].iter().fold(Stickers::solved(), |cube, next| {
        side(next.inverse_moves()).inverse().then(cube).then(side(next.moves()))
    });
    assert_eq!(joined.cube().to_string(), model.facelets());
    match first.try_join(&second) {
        Ok(fixed) => assert_eq!(fixed.to_string(), joined.to_string()),
        Err(why) => assert!(why.needed() == joined.len() && joined.len() > ROOM),
    }
    if let Ok(clean) = first.try_cleanup() {
        assert_eq!(clean.to_string(), Sequence::from(&first).cleanup().to_string());
    }

    assert_eq!(long.inverse().cube(), long.cube().inverse());
    assert!(long.cleanup().same_effect(&long.iter().collect::<Sequence>()));
    assert_eq!(long.to_string().parse().as_ref(), Ok(&long));
    read_back(&(first, long));
});
