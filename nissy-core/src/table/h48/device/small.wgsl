// The corner table and the edge table, as small.rs reads them.

// Entry number `at` of the four-bit entries that start at byte `start` of the preface.
fn nibble(start: u32, at: u32) -> u32 {
    let place = 2u * start + at;
    return (preface[place / 8u] >> (place % 8u * 4u)) & 15u;
}

fn corner_bound(cube: Cube) -> u32 {
    // The place of the corners' order in a dictionary of all orders.
    var rank = 0u;
    var unused = 0xffu;
    for (var slot = 0u; slot < 7u; slot++) {
        let piece = 1u << ((cube.corners >> (4u * slot)) & 7u);
        rank = rank * (8u - slot) + countOneBits(unused & (piece - 1u));
        unused ^= piece;
    }
    let entry = table.corner_classes[rank];
    return nibble(CORNER_TABLE, (entry >> 4u) + table.twist_images[twist_index(cube)][entry & 15u]);
}

// Four edges as the bytes of a `Packed`, from slot `first` on.
fn edge_bytes(cube: Cube, first: u32) -> u32 {
    let shifts = 2u * (first + vec4(0u, 1u, 2u, 3u));
    let bytes = ((vec4(cube.places) >> shifts) & vec4(3u))
        + 4u * ((vec4(cube.slices) >> shifts) & vec4(3u))
        + 16u * ((vec4(cube.flips) >> shifts) & vec4(1u));
    return dot(bytes, vec4(1u) << vec4(0u, 8u, 16u, 24u));
}

// The product of two numbers of 64 bits, each with its low word first.
fn wide_product(a: vec2u, b: vec2u) -> vec2u {
    return vec2(a.x * b.x, high_product(a.x, b.x) + a.x * b.y + a.y * b.x);
}

fn edge_bound(cube: Cube) -> u32 {
    let first = vec2(edge_bytes(cube, 0u), edge_bytes(cube, 4u));
    let second = vec2(edge_bytes(cube, 8u), 0x0f0e0d0cu);
    let mixed = wide_product(first, vec2(0x7f4a7c15u, 0x9e3779b9u)).yx ^ second;
    return nibble(EDGE_TABLE, wide_product(mixed, vec2(0x1ce4e5b9u, 0xbf58476du)).y >> 10u);
}

fn may_solve_in(cube: Cube, moves: u32) -> bool {
    return moves > CORNER_REACH
        || ((moves > EDGE_REACH || edge_bound(cube) <= moves) && corner_bound(cube) <= moves);
}
