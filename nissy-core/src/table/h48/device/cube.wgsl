// A cube in five words, for a processor that has no byte shuffle.
//
// Each word holds one fact about every slot, from the lowest bits up. So one shift fetches the fact
// of any slot, and a look-up computes only the three words that a coset depends on.

struct Cube {
    // Two bits an edge slot: its piece / 4, its piece % 4, and its flip.
    slices: u32,
    places: u32,
    flips: u32,
    // Four bits a corner slot: its piece, and its twist + 8 x its piece's tetrad.
    corners: u32,
    twists: u32,
}

// For each edge slot, the slot to take a field from, as the shift to that field.
alias EdgeSources = array<vec4u, 3>;

// `even` has the sources of slots 0, 2, 4 and so on, in four bits each, and `odd` has the others.
fn edge_sources(even: u32, odd: u32) -> EdgeSources {
    let both = vec4(even, odd, even, odd) << vec4(1u);
    return EdgeSources(
        (both >> vec4(0u, 0u, 4u, 4u)) & vec4(30u),
        (both >> vec4(8u, 8u, 12u, 12u)) & vec4(30u),
        (both >> vec4(16u, 16u, 20u, 20u)) & vec4(30u),
    );
}

// Four fields of `word`, side by side at `width` bits each.
fn pick(word: u32, shifts: vec4u, width: u32) -> u32 {
    let fields = (vec4(word) >> shifts) & vec4((1u << width) - 1u);
    return dot(fields, vec4(1u) << (vec4(0u, 1u, 2u, 3u) * width));
}

fn pick_edges(word: u32, sources: EdgeSources, width: u32) -> u32 {
    return pick(word, sources[0], width)
        + (pick(word, sources[1], width) << (4u * width))
        + (pick(word, sources[2], width) << (8u * width));
}

fn pick_corners(word: u32, sources: u32) -> u32 {
    let shifts = vec4(0u, 4u, 8u, 12u);
    return pick(word, (vec4(sources << 2u) >> shifts) & vec4(28u), 4u)
        + (pick(word, (vec4(sources >> 14u) >> shifts) & vec4(28u), 4u) << 16u);
}

// `first`, followed by the moves that make `second`.
fn compose(first: Cube, second: Cube) -> Cube {
    let sources = edge_sources(
        ((second.slices & 0x333333u) << 2u) | (second.places & 0x333333u),
        (second.slices & 0xccccccu) | ((second.places >> 2u) & 0x333333u),
    );
    let twists = pick_corners(first.twists, second.corners) + (second.twists & 0x33333333u);
    // Adding one carries into bit 2 just where a twist has reached 3.
    let overflows = ((twists + 0x11111111u) >> 2u) & 0x11111111u;
    return Cube(
        pick_edges(first.slices, sources, 2u),
        pick_edges(first.places, sources, 2u),
        pick_edges(first.flips, sources, 2u) ^ second.flips,
        pick_corners(first.corners, second.corners),
        twists - 3u * overflows,
    );
}

fn is_solved(cube: Cube) -> bool {
    return all(vec4(cube.slices, cube.places, cube.corners, cube.twists)
        == vec4(0xaa5500u, 0xe4e4e4u, 0x76543210u, 0x88880000u)) && cube.flips == 0u;
}
