package nissy

// #include <stdlib.h>
// #include <nissy.h>
import "C"

import (
	"errors"
	"math/bits"
	"unsafe"
)

// Reading is one sticker's colour, in any unit, with 0 for darkness. A NaN means that it was not
// seen.
type Reading struct {
	Red, Green, Blue float32
}

// Scanner turns readings into a cube. Each field's zero is its default.
type Scanner struct {
	Layout string  // The order of the readings, such as "ULFRBD" or "net". The default is "URFDLB".
	Sure   float32 // The least confidence to accept. The default is 0.99.
}

// Scan is the cube that some readings show. Readings are numbered from 0.
type Scan struct {
	Cube       Cube
	Confidence float32 // From 0 to 1.
	Overruled  []int   // Those that are plainly not of the colour that the cube gives them.
	Unseen     []int
}

// Scan finds the likeliest solvable cube. If it refuses, the [Error] may name doubtful readings.
func (s Scanner) Scan(readings [54]Reading) (Scan, error) {
	if err := refuseNUL(s.Layout); err != nil {
		return Scan{}, err
	}
	scanner := C.nissy_scanner{sure: C.float(s.Sure)}
	if s.Layout != "" {
		scanner.layout = C.CString(s.Layout)
		defer C.free(unsafe.Pointer(scanner.layout))
	}
	var raws [54]C.nissy_reading
	for i, r := range readings {
		raws[i] = C.nissy_reading{red: C.float(r.Red), green: C.float(r.Green), blue: C.float(r.Blue)}
	}

	var scan C.nissy_scan
	cube, err := newCube(&scan.cube, func(e *C.nissy_error) C.nissy_status {
		return C.nissy_scan_readings(&scan, &raws[0], &scanner, e)
	})
	if refusal := (*Error)(nil); errors.As(err, &refusal) {
		refusal.Doubtful = members(scan.doubtful)
		return Scan{}, err
	}
	return Scan{cube, float32(scan.confidence), members(scan.overruled), members(scan.unseen)}, nil
}

func members(set C.uint64_t) (all []int) {
	for ; set != 0; set &= set - 1 {
		all = append(all, bits.TrailingZeros64(uint64(set)))
	}
	return all
}
