// What the host and the kernels pass to each other in a round. The types are those of unit.rs.

struct Root {
    cube: Cube,
    inverse: Cube,
    sides: u32,
    left: u32,
    whole_axes: u32,
    // 1, or 18 if each turn after a prefix has a score of its own.
    scores_a_prefix: u32,
}

// A unit, and where its prefixes and scores are among those of the round.
struct Placed {
    root: Root,
    first_prefix: u32,
    prefixes: u32,
    first_score: u32,
}

struct Input {
    units: array<Placed, MOST_UNITS>,
    // The eight bytes of each `Prefix`.
    prefixes: array<vec2u>,
}

struct Tally {
    nodes: atomic<u32>,
    lookups: atomic<u32>,
    // Not 0 if a node or a solution of the unit found no room.
    overflowed: atomic<u32>,
}

// The nodes that are equally many turns below their prefixes.
struct Generation {
    start: u32,
    // This counts those that found no room, too.
    len: atomic<u32>,
}

// It is all zeros when the round starts.
struct Output {
    generations: array<Generation, GENERATIONS>,
    tallies: array<Tally, MOST_UNITS>,
    path_count: atomic<u32>,
    paths: array<array<u32, 9>, MOST_PATHS>,
    scores: array<atomic<u32>>,
}

// `SearchConstants` in program.rs.
struct SearchConstants {
    // Each turn, and then each turn's inverse.
    turns: array<Cube, 36>,
    // By the moves that a node has left, and one of its bounds.
    weights: array<array<f32, 16>, GENERATIONS>,
}

@group(0) @binding(2) var<storage> search: SearchConstants;
@group(2) @binding(0) var<storage> input: Input;
@group(2) @binding(1) var<storage, read_write> output: Output;
@group(2) @binding(2) var<storage, read_write> queue: array<array<vec4u, 3>>;
// The one that this dispatch expands.
@group(2) @binding(3) var<uniform> generation: u32;
