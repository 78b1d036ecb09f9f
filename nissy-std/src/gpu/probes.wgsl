// Kernels that try the device out. They borrow the places of a round's prefixes and scores.

// The bound of each of some cubes, which have six words each.
@compute @workgroup_size(WORKGROUP)
fn bounds(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_index) invocation: u32,
) {
    load_constants(invocation);
    let at = 3u * id.x;
    let words = vec4(input.prefixes[at], input.prefixes[at + 1u]);
    let cube = Cube(words.x, words.y, words.z, words.w, input.prefixes[at + 2u].x);
    atomicStore(&output.scores[id.x], bound_of(cube));
}

fn mixed(number: u32) -> u32 {
    let once = (number ^ (number >> 16u)) * 0x7feb352du;
    let twice = (once ^ (once >> 15u)) * 0x846ca68bu;
    return twice ^ (twice >> 16u);
}

fn random_word(number: u32) -> u32 {
    let random = mixed(number);
    let line = high_product(random * 0x9e3779b1u, SLAB_WORDS / 16u);
    return slab_word(((random >> 12u) * SLABS) >> 20u, 16u * line);
}

// Each invocation reads a word of each of 64 random lines, four at a time. The input is a seed.
@compute @workgroup_size(WORKGROUP)
fn random_reads(@builtin(global_invocation_id) id: vec3u) {
    let first = input.prefixes[0].x + 64u * id.x;
    var sum = 0u;
    for (var at = first; at < first + 64u; at += 4u) {
        sum += random_word(at) + random_word(at + 1u) + random_word(at + 2u) + random_word(at + 3u);
    }
    // Something must depend on the reads, or they would be left out.
    if sum == id.x {
        atomicStore(&output.scores[0], sum);
    }
}
