//! A request takes a value whole or not at all, and the order of its keys does not matter.

#![no_main]

use nissy_core::catalogue::{Key, Request};
use nissy_fuzz::check_message;

// The input is as `solver=eo&niss=all`.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut request, mut taken) = (Request::new(), Vec::new());
    for pair in text.split('&') {
        // Without a key, the text is tried as the value of each.
        let (keys, value) = match pair.split_once('=').map(|(key, value)| (key.parse(), value)) {
            Some((Ok(key), value)) => (vec![key], value),
            _ => (Key::ALL.to_vec(), pair),
        };
        for key in keys {
            let before = meaning(&request);
            match request.set(key, value) {
                Ok(()) => {
                    taken.retain(|&(earlier, _)| earlier != key);
                    taken.push((key, value));
                }
                Err(why) => {
                    check_message(&why);
                    assert_eq!(meaning(&request), before);
                }
            }
        }
    }

    let mut reversed = Request::new();
    taken.iter().rev().for_each(|&(key, value)| reversed.set(key, value).unwrap());
    assert_eq!(meaning(&reversed), meaning(&request));
    assert_eq!(reversed.solver(), request.solver());
    match request.solver() {
        Ok(_) => assert_eq!(request.name().check(&request.options()), Ok(())),
        Err(why) => check_message(&why),
    }
});

fn meaning(request: &Request) -> impl PartialEq + std::fmt::Debug + use<> {
    (request.name().clone(), request.options(), request.timeout())
}
