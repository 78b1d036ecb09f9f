//! Every back end's primitives give what the portable one's give.

#![no_main]

// The core has this hook only in a fuzzing build.
#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|cubes: [nissy_core::Cube; 2]| {
    use nissy_core::solver::h48::Backend;

    let [first, second] = &cubes;
    let portable = Backend::available().last().unwrap();
    assert_eq!(portable.to_string(), "portable");
    let expected = portable.primitives(first, second);
    for backend in Backend::available() {
        assert_eq!(backend.primitives(first, second), expected, "{backend}");
    }
});
