// A mechanism, and where it starts. It has a name or TOML, and is checked when
// it is used.
export type robot = struct {
	// "flipper", "turntable", "two-grippers", "six-motors" or
	// "five-motors".
	name: str,
	// The text of a file that describes your own.
	toml: str,
	// The state that it starts in. The default is its first.
	state: str,
	// The cube's faces that start on top and in front. The default is "UF".
	pose: str,
};

// Finds a robot's cheapest actions that make some moves. The caller must pass
// the result to [[solution_finish]].
export fn plan(it: robot, moves: str) (solution | error) = {
	const moves = totext(moves)?;
	defer free(moves);
	let built: handle = null, raw: handle = null, err = blank();
	defer c_robot_free(built);
	build_robot(&built, &it)?;
	checked(c_robot_plan(&raw, built, moves, &err), &err)?;
	defer c_solution_free(raw);
	return copy_solution(raw: *c_solution);
};

// The caller must free the handle, even after an error.
fn build_robot(built: *handle, it: *robot) (void | error) = {
	if ((it.name == "") == (it.toml == "")) {
		return refusal("a robot must have either a name or TOML");
	};
	const source = totext(if (it.name == "") it.toml else it.name)?;
	defer free(source);
	const state = totext_or_null(it.state)?;
	defer free(state);
	const pose = totext_or_null(it.pose)?;
	defer free(pose);

	let err = blank();
	const code = if (it.name == "") c_robot_from_toml(built, source, &err)
		else c_robot_built_in(built, source, &err);
	checked(code, &err)?;
	return checked(c_robot_start(*built, state, pose, &err), &err);
};
