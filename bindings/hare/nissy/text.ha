use bytes;
use strings;
use types::c;

// Returns the version of the C library.
export fn version() str = borrow(c_version());

// Returns the name of a solver or a step and what it does, for each index from
// 0 until there are no more.
export fn solver(index: size) ((str, str) | void) = {
	if (c_solver_name(index) == null) return;
	return (borrow(c_solver_name(index)), borrow(c_solver_summary(index)));
};

// Returns the moves that undo some. The caller must free them.
export fn invert_moves(moves: str) (str | error) =
	rewrite(&write_inverse, moves);

// Says how [[parse]] reads some text where it could mean something else, a line
// each. The caller must free that.
export fn notes(input: str) (str | error) = rewrite(&write_notes, input);

// Room for any cube or scramble.
def TEXT_SIZE: size = 256;

// Null is empty.
fn borrow(source: text) str = match (source) {
case let source: *const c::char =>
	yield c::tostr(source)!;
case null =>
	yield "";
};

fn copy(source: text) str = strings::dup(borrow(source));

// Copies text for C, which would stop at a NUL. The caller must free it.
fn totext(source: str) (text | error) = {
	if (bytes::contains(strings::toutf8(source), 0u8)) {
		return refusal("the text has a NUL character");
	};
	return c::fromstr(source): text;
};

// Gives null, which is the library's default, for "".
fn totext_or_null(source: str) (text | error) =
	if (source == "") null: text else totext(source);

// Hare cannot link the address of a function that is in a shared library.
fn write_inverse(out: *[*]u8, room: size, source: text, err: *error) i32 =
	c_moves_invert(out, room, source, err);

fn write_notes(out: *[*]u8, room: size, source: text, err: *error) i32 =
	c_cube_notes(out, room, source, err);

// Calls a function that writes text into a buffer, which grows if it is too
// short.
fn rewrite(
	function: *fn(*[*]u8, size, text, *error) i32,
	source: str,
) (str | error) = {
	const source = totext(source)?;
	defer free(source);
	let err = blank();
	for (let room = TEXT_SIZE; true; room = err.needed) {
		let buffer: []u8 = alloc([0...], room);
		defer free(buffer);
		if (function(buffer: *[*]u8, room, source, &err) == 0) {
			return copy(&buffer[0]: *const c::char);
		};
		if (err.needed <= room) return err;
	};
};
