use types::c;

// Solves cubes. It generates each table when it is first needed, and keeps it
// loaded. Pass it by pointer: a copy would not know that it had been closed.
export type store = struct {
	handle: nullable *opaque,
};

// Opens a store, which the caller must [[close]]. By default its tables are in
// $NISSY_TABLES or the user's cache, and it has a thread for each processor.
export fn open(folder: str = "", threads: u32 = 0) (store | error) = {
	const folder = totext_or_null(folder)?;
	defer free(folder);
	let result = store { ... }, err = blank();
	checked(c_store_open(&result.handle, folder, threads, &err), &err)?;
	return result;
};

// Lets go of the tables and the threads. Later calls fail, but it may be closed
// again.
export fn close(it: *store) void = {
	c_store_free(it.handle);
	it.handle = null;
};

// Solves a cube, which is moves or text in any [[format]]. The caller must pass
// the result to [[answer_finish]].
export fn solve(from: *store, input: str, how: options) (answer | error) = {
	const input = totext(input)?;
	defer free(input);
	let built: handle = null, raw: handle = null, err = blank();
	defer c_solver_free(built);
	build_solver(&built, from, &how)?;
	checked(c_solve(&raw, built, input, null, &err), &err)?;
	return take_answer(raw);
};

// Solves many cubes on all threads, in their order. A bad cube's answer has its
// error. The caller must pass the result to [[answers_free]].
export fn solve_batch(
	from: *store,
	inputs: []str,
	how: options,
) ([]answer | error) = {
	// One to spare, so that an empty batch has an address too.
	const count = len(inputs);
	let texts: []text = alloc([null...], count + 1);
	defer free(texts);
	defer for (const it .. texts) free(it);
	for (let i = 0z; i < count; i += 1) texts[i] = totext(inputs[i])?;
	let raws: []handle = alloc([null...], count + 1);
	defer free(raws);

	let built: handle = null, err = blank();
	defer c_solver_free(built);
	build_solver(&built, from, &how)?;
	checked(c_solve_batch(raws: *[*]handle, built, texts: *[*]text, count,
		null, &err), &err)?;

	let answers: []answer = [];
	for (const raw .. raws[..count]) append(answers, take_answer(raw));
	return answers;
};

// Checks the options, and loads or generates their tables, so that no cube
// waits for them.
export fn prepare(from: *store, how: options) (void | error) = {
	let built: handle = null, err = blank();
	defer c_solver_free(built);
	build_solver(&built, from, &how)?;
	return checked(c_solver_prepare(built, null, &err), &err);
};

// Returns moves that make a cube, such as a [[random]] one. The caller must
// free them.
export fn scramble(from: *store, it: cube) (str | error) = {
	if (from.handle == null) return refusal("the store is closed");
	let buffer: [TEXT_SIZE]u8 = [0...], err = blank();
	checked(c_scramble(&buffer, TEXT_SIZE, from.handle, &it, &err), &err)?;
	return copy(&buffer: *const c::char);
};
