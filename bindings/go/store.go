package nissy

// #include <stdlib.h>
// #include <nissy.h>
import "C"

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"unsafe"
)

// Config says where a [Store] keeps its tables, and how many threads it has.
type Config struct {
	Folder  string // The default is $NISSY_TABLES, or else the user's cache.
	Threads int    // The default is one for each processor.
}

// Store solves cubes. It generates each table when it is first needed, and keeps it loaded. Any
// goroutines may use it at once.
type Store struct {
	// Behind a pointer, so that closing a copy of a Store closes the original too.
	shared *sharedStore
}

type sharedStore struct {
	sync.RWMutex
	handle *C.nissy_store
}

// Open returns a store, which the caller must close.
func Open(config Config) (*Store, error) {
	if config.Threads < 0 || config.Threads > math.MaxInt32 {
		message := fmt.Sprintf("there cannot be %d threads", config.Threads)
		return nil, &Error{Cause: ErrArgument, Message: message}
	}
	folder, err := cStringOrNil(config.Folder)
	if err != nil {
		return nil, err
	}
	var handle *C.nissy_store
	if err := try(func(e *C.nissy_error) C.nissy_status {
		return C.nissy_store_open(&handle, folder, C.uint32_t(config.Threads), e)
	}); err != nil {
		return nil, err
	}
	return &Store{&sharedStore{handle: handle}}, nil
}

// Close lets go of the tables and the threads. Searches under way run to their end, and later calls
// fail with [ErrArgument]. It may be called again, and always returns nil.
func (s *Store) Close() error {
	if s.shared != nil {
		s.shared.Lock()
		defer s.shared.Unlock()
		C.nissy_store_free(s.shared.handle)
		s.shared.handle = nil
	}
	return nil
}

// Solve solves a cube, which is moves or text in any [Format].
//
// If ctx stops it, the error matches both [ErrStopped] and ctx.Err(), and the answer has what was
// found by then.
func (s *Store) Solve(ctx context.Context, cube string, options Options) (Answer, error) {
	text, err := cString(cube)
	if err != nil {
		return Answer{}, err
	}
	var raw *C.nissy_answer
	err = s.run(ctx, &options, func(j job, e *C.nissy_error) C.nissy_status {
		return C.nissy_solve(&raw, j.solver, text, j.control, e)
	})
	if errors.Is(err, ErrStopped) {
		return Answer{Status: Stopped}, err
	} else if err != nil {
		return Answer{}, err
	}
	answer := takeAnswer(raw)
	if answer.Status == Stopped {
		return answer, stopped(ctx)
	}
	return answer, nil
}

// SolveBatch solves many cubes on all threads, and answers in their order. A bad cube's answer is
// [Failed], and the rest go on. If ctx stops the search, the error is as for [Store.Solve], and
// comes with the answers.
func (s *Store) SolveBatch(ctx context.Context, cubes []string, options Options) ([]Answer, error) {
	// One to spare, so that an empty batch has an address too.
	texts, raws := make([]*C.char, len(cubes)+1), make([]*C.nissy_answer, len(cubes)+1)
	for i, cube := range cubes {
		if err := refuseNUL(cube); err != nil {
			return nil, err
		}
		texts[i] = C.CString(cube)
		defer C.free(unsafe.Pointer(texts[i]))
	}
	err := s.run(ctx, &options, func(j job, e *C.nissy_error) C.nissy_status {
		return C.nissy_solve_batch(&raws[0], j.solver, &texts[0], C.size_t(len(cubes)), j.control, e)
	})
	if err != nil {
		return nil, err
	}
	answers := make([]Answer, len(cubes))
	for i := range answers {
		if answers[i] = takeAnswer(raws[i]); answers[i].Status == Stopped {
			err = stopped(ctx)
		}
	}
	return answers, err
}

// Prepare checks the options, and loads or generates their tables, so that no cube waits for them.
func (s *Store) Prepare(ctx context.Context, options Options) error {
	return s.run(ctx, &options, func(j job, e *C.nissy_error) C.nissy_status {
		return C.nissy_solver_prepare(j.solver, j.control, e)
	})
}

// Scramble returns moves that make the cube, such as a [RandomCube].
func (s *Store) Scramble(cube Cube) (moves string, err error) {
	raw := cube.raw()
	err = s.use(func(store *C.nissy_store) (err error) {
		moves, err = readText(func(out *C.char, size C.size_t, e *C.nissy_error) C.nissy_status {
			return C.nissy_scramble(out, size, store, raw, e)
		})
		return err
	})
	return moves, err
}

// use keeps the store open during a call.
func (s *Store) use(call func(*C.nissy_store) error) error {
	if s.shared != nil {
		s.shared.RLock()
		defer s.shared.RUnlock()
		if s.shared.handle != nil {
			return call(s.shared.handle)
		}
	}
	return &Error{Cause: ErrArgument, Message: "the store is closed"}
}

// job has the handles of one call. Its solver keeps what it needs of the store, even if that closes.
type job struct {
	solver  *C.nissy_solver
	control *C.nissy_control
}

// run makes a call that stops when ctx ends.
func (s *Store) run(
	ctx context.Context, options *Options, call func(job, *C.nissy_error) C.nissy_status,
) error {
	var j job
	defer func() {
		C.nissy_solver_free(j.solver)
		C.nissy_control_free(j.control)
	}()
	if err := s.use(func(store *C.nissy_store) error {
		return try(func(e *C.nissy_error) C.nissy_status {
			return C.nissy_solver_new(&j.solver, store, nil, e)
		})
	}); err != nil {
		return err
	}
	if err := options.apply(j.solver); err != nil {
		return err
	}
	if err := try(func(e *C.nissy_error) C.nissy_status {
		return C.nissy_control_new(&j.control, e)
	}); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return stopped(ctx)
	}

	result := make(chan error)
	go func() {
		result <- try(func(e *C.nissy_error) C.nissy_status { return call(j, e) })
	}()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		C.nissy_control_stop(j.control)
		if err := <-result; !errors.Is(err, ErrStopped) {
			return err
		}
		return stopped(ctx)
	}
}

func stopped(ctx context.Context) error {
	return &Error{Cause: ErrStopped, Message: fmt.Sprint("stopped: ", ctx.Err()), context: ctx.Err()}
}
