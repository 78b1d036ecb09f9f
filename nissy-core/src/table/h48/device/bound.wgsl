// From a cube to its bound, as coordinate.rs, key.rs and encoding/ do it.

// `Constants` in mod.rs.
struct TableConstants {
    symmetries: array<vec4u, 48>,
    ranks: array<u32, 4096>,
    corner_classes: array<u32, 40320>,
    twist_images: array<array<u32, 16>, 2187>,
}

// The table's body up to its first slab. `slab_word` reads the rest.
@group(0) @binding(0) var<storage> preface: array<u32>;
@group(0) @binding(1) var<storage> table: TableConstants;

// A workgroup copies them here before its first look-up.
var<workgroup> symmetries: array<vec4u, 48>;

// The high word of a product.
fn high_product(a: u32, b: u32) -> u32 {
    let parts = vec2(a & 0xffffu, a >> 16u).xyxy * vec2(b & 0xffffu, b >> 16u).xxyy;
    let middle = parts.y + (parts.x >> 16u);
    return parts.w + (middle >> 16u) + (((middle & 0xffffu) + parts.z) >> 16u);
}

// The twists of slots 1 to 7 as a number in base 3, with slot 1 the highest digit.
fn twist_index(cube: Cube) -> u32 {
    let pairs = 3u * (cube.twists & 0x03030300u) + ((cube.twists >> 4u) & 0x03030303u);
    return dot((vec4(pairs) >> vec4(0u, 8u, 16u, 24u)) & vec4(15u), vec4(729u, 81u, 9u, 1u));
}

// Their tetrads, in base 2.
fn tetrad_index(cube: Cube) -> u32 {
    let pairs = ((cube.twists >> 2u) & 0x02020200u) | ((cube.twists >> 7u) & 0x01010101u);
    return (pairs * 0x40100401u) >> 24u;
}

// The key of the cube's image under a symmetry, which moves each edge to another slot and renames
// it. Either can change its flip.
fn key_of(cube: Cube, symmetry: vec4u) -> u32 {
    let in_s = cube.slices & 0x555555u;
    let in_e = (cube.slices >> 1u) & 0x555555u;
    let by_slice = vec3(0x555555u ^ in_s ^ in_e, in_s, in_e);
    let names = vec3(symmetry.w) >> vec3(0u, 4u, 8u);
    let renamed_slices = dot(by_slice, names & vec3(3u));
    let renamed_flips = cube.flips ^ dot(by_slice, (names >> vec3(2u)) & vec3(1u));

    let sources = edge_sources(symmetry.x, symmetry.y);
    let slices = pick_edges(renamed_slices, sources, 2u);
    let flips = pick_edges(renamed_flips, sources, 1u) ^ symmetry.z;
    let rank = (table.ranks[slices & 0xfffu] & 0xffffu) + (table.ranks[slices >> 12u] >> 16u);
    return (rank << 11u) | ((flips & 0x3ffu) << 1u) | ((flips >> 10u) & USES_LAST_FLIP);
}

fn read_exact(slab: u32, key: u32) -> u32 {
    let bit = 4u * (key >> 11u);
    return (slab_word(slab, bit / 32u) >> (bit % 32u)) & 15u;
}

fn read_two_bit(slab: u32, key: u32) -> u32 {
    let entry = key >> (11u - FLIPS);
    let bit = 2u * entry + 4u * (entry / 62u + 1u);
    let code = (slab_word(slab, bit / 32u) >> (bit % 32u)) & 3u;
    if code == 0u {
        return slab_word(slab, bit / 128u * 4u) & 15u;
    }
    return TOP - 3u + code;
}

fn read_filter(slab: u32, key: u32) -> u32 {
    let cell = high_product(key, FILTER_SCALE);
    let bit = cell + 8u * (cell / 504u + 1u);
    let mixed = key * 0x9e3779b1u;
    let hash = (mixed ^ (mixed >> 15u)) * 0x85ebca6bu;
    let line = bit / 512u * 16u;
    let first = slab_word(slab, line);
    let is_below_top = (slab_word(slab, bit / 32u) >> (bit % 32u)) & 1u;
    let companion = slab_word(slab, line + 1u + (((hash >> 25u) * 15u) >> 7u)) * is_below_top;

    let cells = vec4(companion) >> ((vec4(hash) >> vec4(0u, 5u, 10u, 15u)) & vec4(31u));
    let has_two = cells.x & cells.y & cells.z & 1u;
    let has_three = has_two & cells.w & (companion >> ((hash >> 20u) & 31u));
    let least = first & 15u;
    return select(max(((first >> 4u) - is_below_top - has_two) & 15u, least), least, has_three == 1u);
}

// One look-up.
fn bound_of(cube: Cube) -> u32 {
    let corners = preface[tetrad_index(cube) * 2187u + twist_index(cube)];
    let slab = min(corners & 0xffffu, SLABS - 1u);
    let key = key_of(cube, symmetries[corners >> 22u]);
    switch ENCODING {
        case 1u: { return read_two_bit(slab, key); }
        case 2u: { return read_exact(slab, key); }
        default: { return read_filter(slab, key); }
    }
}
