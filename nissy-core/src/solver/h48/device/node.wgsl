// A position in the search, as in node.rs. It keeps no path, only its parent's place in the queue.

struct Node {
    // The side that the next move is made on.
    cube: Cube,
    inverse: Cube,
    // 16 bits for `cube`, then 16 for `inverse`: the faces that may turn next, perhaps SWITCHED,
    // and 256 x the bound.
    sides: u32,
    // From the lowest: 20 bits for the score that it adds to, 7 for its unit, and 5 for the moves
    // that it has left. With none left it is dead.
    tags: u32,
    // Its parent's place, and in the top byte the turn from there, perhaps with SWITCHED.
    origin: u32,
}

const ALL_FACES = 63u;
const SWITCHED = 64u;

var<workgroup> turns: array<Cube, 36>;

// Every invocation of a workgroup calls this first.
fn load_constants(invocation: u32) {
    if invocation < 36u {
        turns[invocation] = search.turns[invocation];
    }
    if invocation < 48u {
        symmetries[invocation] = table.symmetries[invocation];
    }
    workgroupBarrier();
}

fn unit_of(tags: u32) -> u32 {
    return (tags >> 20u) & 127u;
}

fn left_of(tags: u32) -> u32 {
    return tags >> 27u;
}

fn score_of(tags: u32) -> u32 {
    return tags & 0xfffffu;
}

fn bound_in(side: u32) -> u32 {
    return (side >> 8u) & 15u;
}

fn cost_of(turn: u32) -> u32 {
    return select(1u, HALF_COST, turn % 3u == 1u);
}

// A half turn leaves the other side's bound as it is. With `left` moves to go, this is the least
// such bound that rules them out.
fn no_halves(left: u32) -> u32 {
    return left + 1u - HALF_COST;
}

// The queue holds a node in three vectors, so the two sides' flips share a word.
fn load_node(place: u32) -> Node {
    let words = queue[place];
    let flips = vec2(words[2].x, words[2].x >> 1u) & vec2(0x555555u);
    return Node(
        Cube(words[0].x, words[0].y, flips.x, words[0].z, words[0].w),
        Cube(words[1].x, words[1].y, flips.y, words[1].z, words[1].w),
        words[2].y,
        words[2].z,
        words[2].w,
    );
}

fn store_node(place: u32, node: Node) {
    let cube = node.cube;
    let inverse = node.inverse;
    queue[place] = array(
        vec4(cube.slices, cube.places, cube.corners, cube.twists),
        vec4(inverse.slices, inverse.places, inverse.corners, inverse.twists),
        vec4(cube.flips | (inverse.flips << 1u), node.sides, node.tags, node.origin),
    );
}

fn cube_after(cube: Cube, turn: u32) -> Cube {
    return compose(cube, turns[turn]);
}

// The inverse of that: the inverse of `turn` is a premove.
fn inverse_after(inverse: Cube, turn: u32) -> Cube {
    return compose(turns[18u + turn], inverse);
}

// The node one turn on. Its cube's bound is 0, and its origin is left as it was.
fn advanced(node: Node, turn: u32) -> Node {
    // Switched, the solution grows backwards, so parallel faces come in the opposite order.
    let face = turn / 3u;
    let is_second = (face % 2u == 1u) != ((node.sides & SWITCHED) != 0u);
    let barred = select(1u << face, 3u << (face & 6u), is_second);
    return Node(
        cube_after(node.cube, turn),
        inverse_after(node.inverse, turn),
        (node.sides & (0xffff0000u | SWITCHED)) | (ALL_FACES ^ barred),
        node.tags - (cost_of(turn) << 27u),
        node.origin,
    );
}

fn switched(node: Node) -> Node {
    let sides = (node.sides >> 16u) | (node.sides << 16u);
    return Node(node.inverse, node.cube, sides, node.tags, node.origin);
}

// `Switching` in node.rs.
fn work(side: u32, other: u32, left: u32) -> u32 {
    return countOneBits(side & ALL_FACES) << u32(bound_in(other) < no_halves(left));
}

// The node, on the side that has less to try.
fn on_better_side(node: Node) -> Node {
    let left = left_of(node.tags);
    if work(node.sides >> 16u, node.sides, left) < work(node.sides, node.sides >> 16u, left) {
        return switched(node);
    }
    return node;
}
