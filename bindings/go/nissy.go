// Package nissy solves Rubik's cubes, scans them, and plans a robot's actions. It wraps the C
// library, which it finds with pkg-config.
//
// A [Store] solves cubes, as its [Options] ask. Every error is an [*Error], which [errors.Is]
// matches with its [Cause].
package nissy

// #cgo pkg-config: nissy
// #include <nissy.h>
import "C"

import (
	"strings"
	"unsafe"
)

// Version returns the version of the C library.
func Version() string {
	return C.GoString(C.nissy_version())
}

// SolverInfo describes a solver or a step.
type SolverInfo struct {
	Name    string // For [Options].
	Summary string // What it does.
}

// Solvers lists the solvers and the steps.
func Solvers() []SolverInfo {
	var all []SolverInfo
	for i := C.size_t(0); C.nissy_solver_name(i) != nil; i++ {
		name, summary := C.nissy_solver_name(i), C.nissy_solver_summary(i)
		all = append(all, SolverInfo{C.GoString(name), C.GoString(summary)})
	}
	return all
}

// Invert returns the moves that undo some.
func Invert(moves string) (string, error) {
	cMoves, err := cString(moves)
	if err != nil {
		return "", err
	}
	return readText(func(out *C.char, size C.size_t, e *C.nissy_error) C.nissy_status {
		return C.nissy_moves_invert(out, size, cMoves, e)
	})
}

// refuseNUL fails for text that C would cut short.
func refuseNUL(text string) error {
	if strings.ContainsRune(text, 0) {
		return &Error{Cause: ErrArgument, Message: "the text has a NUL character"}
	}
	return nil
}

// cString copies text into Go's memory. C may borrow that as an argument, but not in a struct or
// an array.
func cString(text string) (*C.char, error) {
	bytes := append([]byte(text), 0)
	return (*C.char)(unsafe.Pointer(&bytes[0])), refuseNUL(text)
}

// cStringOrNil gives nil, which is the library's default, for "".
func cStringOrNil(text string) (*C.char, error) {
	if text == "" {
		return nil, nil
	}
	return cString(text)
}

// readText returns what a function writes into a buffer, which grows if it is too short.
func readText(write func(*C.char, C.size_t, *C.nissy_error) C.nissy_status) (string, error) {
	buffer := make([]C.char, C.NISSY_TEXT_SIZE)
	for {
		var e C.nissy_error
		if write(&buffer[0], C.size_t(len(buffer)), &e) == C.NISSY_OK {
			return C.GoString(&buffer[0]), nil
		}
		if int(e.needed) <= len(buffer) {
			return "", newError(&e)
		}
		buffer = make([]C.char, e.needed)
	}
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}
