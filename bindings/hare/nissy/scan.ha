// One sticker's colour, in any unit, with 0 for darkness. A NaN means that it
// was not seen.
export type reading = struct {
	red: f32,
	green: f32,
	blue: f32,
};

// What some readings show. Bit i of each set stands for reading i.
export type scanned = struct {
	cube: cube,
	// From 0 to 1.
	confidence: f32,
	// Those that are plainly not of the colour that the cube gives them.
	overruled: u64,
	unseen: u64,
	// After an error, those to take again.
	doubtful: u64,
};

// Finds the likeliest solvable cube. The readings are in the order of a layout,
// such as "ULFRBD" or "net", and 'sure' is the least confidence to accept.
export fn scan(
	result: *scanned,
	readings: *[54]reading,
	layout: str = "URFDLB",
	sure: f32 = 0.99,
) (void | error) = {
	// The library would take 0 for its default.
	if (sure == 0.0) return refusal("the confidence must be above 0");
	let scanner = c_scanner { layout = totext(layout)?, sure = sure, ... };
	defer free(scanner.layout);

	let raw = c_scan { ... }, err = blank();
	const code = c_scan_readings(&raw, readings, &scanner, &err);
	*result = scanned {
		cube = raw.cube,
		confidence = raw.confidence,
		overruled = raw.overruled,
		unseen = raw.unseen,
		doubtful = raw.doubtful,
	};
	return checked(code, &err);
};
