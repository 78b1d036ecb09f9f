// The kernels. They make the same nodes and look-ups as pipeline/, but breadth first.
//
// `seed` makes generation 0, and each dispatch of `expand` appends the next generation to the
// queue. A workgroup takes its nodes a chunk at a time. How many turns of a node pass cannot be
// foreseen, so between the stages those of the whole chunk go through one list, and every
// invocation has work in every stage.
//
//   expand(chunk):
//       each node:     list the turns that the inverse's bound allows      probe_inverses
//       each turn:     keep it if the cube's bound allows it too           probe_cube
//       once:          claim room in the queue for those that are kept
//       each of them:  store the child, and add it to its score            queue_child

var<workgroup> chunk: array<Node, WORKGROUP>;
// As in probe.rs, the bytes of each are a node's place in the chunk, the turn, the cube's bound
// and the inverse's.
var<workgroup> probes: array<u32, 18u * WORKGROUP>;
var<workgroup> probe_count: atomic<u32>;
var<workgroup> survivor_count: atomic<u32>;
var<workgroup> first_child: u32;
// Where the generation starts and ends in the queue.
var<workgroup> span: vec2u;
// For each unit, what this workgroup has yet to add to its tally.
var<workgroup> nodes_done: array<atomic<u32>, MOST_UNITS>;
var<workgroup> lookups_done: array<atomic<u32>, MOST_UNITS>;

// The node of each prefix. The second index of a workgroup is its unit.
@compute @workgroup_size(WORKGROUP)
fn seed(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_index) invocation: u32,
) {
    load_constants(invocation);
    let unit = input.units[id.y];
    if id.x >= unit.prefixes {
        return;
    }
    let root = unit.root;
    let place = unit.first_prefix + id.x;
    let tags = (unit.first_score + id.x * root.scores_a_prefix) | (id.y << 20u) | (root.left << 27u);
    var node = Node(root.cube, root.inverse, root.sides, tags, 0u);

    let prefix = input.prefixes[place];
    let head = (prefix.y >> 16u) & 15u;
    let len = head + ((prefix.y >> 20u) & 15u);
    for (var made = 0u; made < len; made++) {
        // The tail is undone from its end, on the other side.
        let at = select(made, len - 1u - (made - head), made >= head);
        var turn = (select(prefix.x, prefix.y, at >= 4u) >> (at % 4u * 8u)) & 31u;
        if made >= head {
            // X and X' change places, and X2 stays.
            turn = turn + 2u - turn % 3u * 2u;
        }
        if made == head {
            node = switched(node);
        }
        node = advanced(node, turn);
        node.sides &= ~((3u * root.whole_axes) << (turn / 6u * 2u));
    }

    let bound = bound_of(node.inverse);
    node.sides |= bound << 24u;
    if bound > left_of(node.tags) {
        node.tags &= ~(31u << 27u);
    }
    store_node(place, node);
    if id.x == 0u {
        atomicAdd(&output.generations[0].len, unit.prefixes);
        atomicAdd(&output.tallies[id.y].lookups, unit.prefixes);
    }
}

// Writes out the turns from the prefix of the node at `place` to `last`, as a `Path`.
fn report(place: u32, unit: u32, last: u32) {
    let number = atomicAdd(&output.path_count, 1u);
    if number >= MOST_PATHS {
        atomicStore(&output.tallies[unit].overflowed, 1u);
        return;
    }
    var entry = last;
    var at = place;
    for (var turns_before = generation; ; turns_before--) {
        output.paths[number][2u + turns_before / 4u] |= entry << (turns_before % 4u * 8u);
        if turns_before == 0u {
            break;
        }
        let origin = queue[at][2].w;
        entry = origin >> 24u;
        at = origin & 0xffffffu;
    }
    output.paths[number][0] = unit | ((generation + 1u) << 16u);
    output.paths[number][1] = at - input.units[unit].first_prefix;
}

fn try_last_turns(node: Node, place: u32) {
    // The last turn joins the two ends, and must be in canonical order with both.
    let faces = node.sides & (node.sides >> 16u);
    for (var turn = 0u; turn < 18u; turn++) {
        if ((faces >> (turn / 3u)) & 1u) == 1u
            && cost_of(turn) == left_of(node.tags)
            && is_solved(cube_after(node.cube, turn)) {
            report(place, unit_of(node.tags), turn | (node.sides & SWITCHED));
        }
    }
}

// Lists the turns of a node that the bound of its inverse lets pass, with one look-up a face.
fn probe_inverses(node: Node, invocation: u32) {
    let left = left_of(node.tags);
    let own_bound = bound_in(node.sides >> 16u);
    // Deep in the tree, the neighbours by U and R go first: bits 0 and 2. Then come the faces.
    var pending = select(0u, 5u, left + 1u < TOP) | ((node.sides & ALL_FACES) << 8u);
    var passed = 0u;
    var bounds = 0u;
    var lookups = 0u;
    while pending != 0u {
        let next = firstTrailingBit(pending);
        let face = next % 8u;
        let bound = bound_of(inverse_after(node.inverse, 3u * face));
        lookups++;
        pending &= pending - 1u;
        if next < 8u {
            pending = select(pending, 0u, bound > left + 1u);
            continue;
        }
        // R and R' lead to the same coset. R2 keeps the parent's, and is one move from R.
        let after_half = left - HALF_COST;
        let half_passes = after_half > 0u && own_bound <= after_half && bound <= after_half + 1u;
        passed |= (select(0u, 5u, bound < left) | select(0u, 2u, half_passes)) << (3u * face);
        bounds |= bound << (4u * face);
    }

    var at = atomicAdd(&probe_count, countOneBits(passed));
    for (; passed != 0u; passed &= passed - 1u) {
        let turn = firstTrailingBit(passed);
        let bound = select((bounds >> (turn / 3u * 4u)) & 15u, own_bound, turn % 3u == 1u);
        probes[at] = invocation | (turn << 8u) | (bound << 24u);
        lookups += u32(needs_cube_bound(left - cost_of(turn), bound));
        at++;
    }
    atomicAdd(&lookups_done[unit_of(node.tags)], lookups);
}

// `pass_unseen` in probing.rs says why quarter turns can do without some.
fn needs_cube_bound(left: u32, inverse_bound: u32) -> bool {
    return HALF_COST == 1u || left < TOP || inverse_bound < no_halves(left);
}

// Adds `probe` to the survivors, with the bound of its cube, unless that rules it out.
fn probe_cube(probe: u32) {
    let turn = (probe >> 8u) & 31u;
    let left = left_of(chunk[probe & 255u].tags) - cost_of(turn);
    var bound = 0u;
    if needs_cube_bound(left, probe >> 24u) {
        bound = bound_of(cube_after(chunk[probe & 255u].cube, turn));
    }
    if bound <= left {
        probes[atomicAdd(&survivor_count, 1u)] = probe | (bound << 16u);
    }
}

// Stores the child that `probe` found at `place`. The chunk starts at `start` in the queue.
fn queue_child(probe: u32, start: u32, place: u32) {
    let parent = chunk[probe & 255u];
    let unit = unit_of(parent.tags);
    if place >= QUEUE_LEN {
        atomicStore(&output.tallies[unit].overflowed, 1u);
        return;
    }
    let turn = (probe >> 8u) & 31u;
    let bounds = vec2((probe >> 16u) & 15u, probe >> 24u);
    var child = advanced(parent, turn);
    child.sides = (child.sides & 0x00ff00ffu) | (bounds.x << 8u) | (bounds.y << 24u);
    child.origin = (start + (probe & 255u)) | ((turn | (parent.sides & SWITCHED)) << 24u);
    if generation == 0u && input.units[unit].root.scores_a_prefix > 1u {
        child.tags += turn;
    }
    store_node(place, on_better_side(child));
    let left = left_of(child.tags);
    let weight = search.weights[left][bounds.x] * search.weights[left][bounds.y];
    atomicAdd(&output.scores[score_of(child.tags)], u32(weight));
}

fn visit(place: u32, invocation: u32) {
    let node = load_node(place);
    let left = left_of(node.tags);
    if left == 0u || (generation > 0u && !may_solve_in(node.cube, left)) {
        return;
    }
    chunk[invocation] = node;
    atomicAdd(&nodes_done[unit_of(node.tags)], 1u);
    if left <= HALF_COST {
        try_last_turns(node, place);
    }
    if left > 1u {
        probe_inverses(node, invocation);
    }
}

@compute @workgroup_size(WORKGROUP)
fn expand(
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
    @builtin(local_invocation_index) invocation: u32,
) {
    if invocation == 0u {
        let first = output.generations[generation].start;
        span = vec2(first, min(first + atomicLoad(&output.generations[generation].len), QUEUE_LEN));
        if group.x == 0u {
            output.generations[generation + 1u].start = span.y;
        }
        atomicStore(&probe_count, 0u);
    }
    // A barrier may depend only on what the compiler knows to be the same in every invocation.
    let uniform_span = workgroupUniformLoad(&span);
    let first = uniform_span.x + group.x * WORKGROUP;
    let end = uniform_span.y;
    if first >= end {
        return;
    }
    if invocation < MOST_UNITS {
        atomicStore(&nodes_done[invocation], 0u);
        atomicStore(&lookups_done[invocation], 0u);
    }
    load_constants(invocation);

    for (var start = first; start < end; start += groups.x * WORKGROUP) {
        if invocation == 0u {
            atomicStore(&survivor_count, 0u);
        }
        if start + invocation < end {
            visit(start + invocation, invocation);
        }
        let listed = workgroupUniformLoad(&probe_count);

        // The survivors take the places of probes that every invocation has read.
        for (var done = 0u; done < listed; done += WORKGROUP) {
            let probe = probes[done + invocation];
            workgroupBarrier();
            if done + invocation < listed {
                probe_cube(probe);
            }
        }
        workgroupBarrier();

        let survivors = atomicLoad(&survivor_count);
        if invocation == 0u {
            atomicStore(&probe_count, 0u);
            first_child = end + atomicAdd(&output.generations[generation + 1u].len, survivors);
        }
        workgroupBarrier();
        for (var at = invocation; at < survivors; at += WORKGROUP) {
            queue_child(probes[at], start, first_child + at);
        }
        workgroupBarrier();
    }

    if invocation < MOST_UNITS && atomicLoad(&nodes_done[invocation]) > 0u {
        atomicAdd(&output.tallies[invocation].nodes, atomicLoad(&nodes_done[invocation]));
        atomicAdd(&output.tallies[invocation].lookups, atomicLoad(&lookups_done[invocation]));
    }
}
