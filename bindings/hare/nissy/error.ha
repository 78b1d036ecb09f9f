use strings;
use types::c;

// A kind of error. The causes are the same in every language, and later
// releases may add more.
export type cause = enum i32 {
	// The text is not a sequence of moves.
	SYNTAX = 1,
	// The text is not a cube in its format.
	FORMAT,
	// The 54 stickers make no cube.
	STICKERS,
	// No moves solve the cube, or reach the target.
	UNSOLVABLE,
	// There is no such solver, step or chain.
	UNKNOWN_SOLVER,
	// An option or a name is unknown, or has a bad value.
	BAD_OPTION,
	// The solver cannot honour an option.
	UNSUPPORTED,
	// The cube lacks what the step needs.
	NOT_READY,
	// The moves that are allowed cannot reach the goal.
	UNREACHABLE,
	// The input is past a stated limit.
	LIMIT,
	// A buffer is too short or misaligned.
	BUFFER,
	// A table is missing.
	NO_TABLE,
	// A table is damaged, or is not the right one.
	BAD_TABLE,
	// There is too little memory, or no thread to be had.
	MEMORY,
	// A file cannot be read or written.
	FILE,
	// The caller stopped the work.
	STOPPED,
	// The robot is refused, or cannot make the moves.
	ROBOT,
	// The readings fit several cubes.
	TOSS_UP,
	// The readings fit no cube.
	SCAN,
	// The GPU is missing, or has failed.
	GPU,
	// An argument is null, or has the wrong shape or encoding.
	ARGUMENT,
	// The library has a bug.
	INTERNAL,
};

// The library refused some input, or could not do its work. Read its cause, and
// leave the rest to [[strerror]].
export type error = !struct {
	cause: cause,
	needed: u32,
	message: [504]u8,
};

// Returns an error's message, which the next call overwrites.
export fn strerror(err: error) str = {
	static let message: [504]u8 = [0...];
	message = err.message;
	return borrow(&message: *const c::char);
};

// Returns the name that every language has for a cause, such as "not-ready".
export fn strcause(kind: cause) str = borrow(c_error_name(kind));

// Room for the library to write an error in.
fn blank() error = error { cause = cause::INTERNAL, ... };

fn refusal(message: str) error = {
	let err = error { cause = cause::ARGUMENT, ... };
	err.message[..len(message)] = strings::toutf8(message);
	return err;
};

fn checked(code: i32, err: *error) (void | error) = if (code != 0) *err;
