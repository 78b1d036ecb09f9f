package nissy

// #include <nissy.h>
import "C"

import "fmt"

// Cause is a kind of error, for [errors.Is].
type Cause int32

// The causes, which are the same in every language.
const (
	ErrSyntax        Cause = C.NISSY_E_SYNTAX         // The text is not a sequence of moves.
	ErrFormat        Cause = C.NISSY_E_FORMAT         // The text is not a cube in its format.
	ErrStickers      Cause = C.NISSY_E_STICKERS       // The 54 stickers make no cube.
	ErrUnsolvable    Cause = C.NISSY_E_UNSOLVABLE     // No moves solve the cube, or reach the target.
	ErrUnknownSolver Cause = C.NISSY_E_UNKNOWN_SOLVER // There is no such solver, step or chain.
	ErrBadOption     Cause = C.NISSY_E_BAD_OPTION     // An option or a name is unknown, or has a bad value.
	ErrUnsupported   Cause = C.NISSY_E_UNSUPPORTED    // The solver cannot honour an option.
	ErrNotReady      Cause = C.NISSY_E_NOT_READY      // The cube lacks what the step needs.
	ErrUnreachable   Cause = C.NISSY_E_UNREACHABLE    // The moves that are allowed cannot reach the goal.
	ErrLimit         Cause = C.NISSY_E_LIMIT          // The input is past a stated limit.
	ErrBuffer        Cause = C.NISSY_E_BUFFER         // A buffer is too short or misaligned.
	ErrNoTable       Cause = C.NISSY_E_NO_TABLE       // A table is missing.
	ErrBadTable      Cause = C.NISSY_E_BAD_TABLE      // A table is damaged, or is not the right one.
	ErrMemory        Cause = C.NISSY_E_MEMORY         // There is too little memory, or no thread to be had.
	ErrFile          Cause = C.NISSY_E_FILE           // A file cannot be read or written.
	ErrStopped       Cause = C.NISSY_E_STOPPED        // The caller stopped the work.
	ErrRobot         Cause = C.NISSY_E_ROBOT          // The robot is refused, or cannot make the moves.
	ErrTossUp        Cause = C.NISSY_E_TOSS_UP        // The readings fit several cubes.
	ErrScan          Cause = C.NISSY_E_SCAN           // The readings fit no cube.
	ErrGPU           Cause = C.NISSY_E_GPU            // The GPU is missing, or has failed.
	ErrArgument      Cause = C.NISSY_E_ARGUMENT       // An argument is null, or has the wrong shape or encoding.
	ErrInternal      Cause = C.NISSY_E_INTERNAL       // The library has a bug.
)

// Error returns the cause's name, such as "not-ready".
func (c Cause) Error() string {
	if name := C.nissy_error_name(C.nissy_status(c)); name != nil {
		return C.GoString(name)
	}
	return fmt.Sprintf("Cause(%d)", int32(c))
}

// Error is the type of every error of this package.
type Error struct {
	Cause    Cause
	Message  string
	Doubtful []int // After a scan, the readings to take again, from 0.

	context error
}

func (e *Error) Error() string { return "nissy: " + e.Message }

// Is reports whether target is the error's cause.
func (e *Error) Is(target error) bool { return target == e.Cause }

// Unwrap returns the error of the context that stopped the work, or else nil.
func (e *Error) Unwrap() error { return e.context }

func newError(e *C.nissy_error) *Error {
	return &Error{Cause: Cause(e.status), Message: C.GoString(&e.message[0])}
}

// try calls a function of the library, with room for its error.
func try(call func(*C.nissy_error) C.nissy_status) error {
	var e C.nissy_error
	if call(&e) != C.NISSY_OK {
		return newError(&e)
	}
	return nil
}
