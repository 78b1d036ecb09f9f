package nissy_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"nissy"
)

// Without a table, this cube's search would outlast any test.
const hard = "D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R"

func open(t *testing.T) *nissy.Store {
	store := must(nissy.Open(nissy.Config{}))
	t.Cleanup(func() { store.Close() })
	return store
}

func TestAnswers(t *testing.T) {
	ctx, store := context.Background(), open(t)
	answer := must(store.Solve(ctx, "R U F", nissy.Options{}))
	equal(t, answer.Solutions, []nissy.Solution{{Moves: "F' U' R'", Length: 3, Effort: 36}})
	equal(t, []any{answer.Solver, answer.Optimal, answer.LowerBound}, []any{"simple", true, 3})
	equal(t, 0 < answer.Nodes && answer.Nodes < answer.Lookups && answer.Elapsed > 0, true)
	equal(t, len(must(store.Solve(ctx, "R (U F)", nissy.Options{})).Notes), 1)
	equal(t, must(store.Solve(ctx, "R", nissy.Options{MaxLength: nissy.AtMost(0)})).Status, nissy.NoSolution)

	steps := must(store.Solve(ctx, "R U F", nissy.Options{Solver: "eofb,drud-eofb"})).Solutions[0].Steps
	equal(t, []string{steps[0].Step, steps[0].Moves, steps[1].Step}, []string{"eofb", "F'", "drud-eofb"})
}

func TestEveryNameIsKnown(t *testing.T) {
	store, solvers := open(t), nissy.Solvers()
	equal(t, solvers[0].Name, "optimal")
	// A stopped call reads its options, and makes no table.
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	for _, solver := range solvers {
		fails(t, store.Prepare(ctx, nissy.Options{Solver: solver.Name}), nissy.ErrStopped)
	}
	for _, metric := range []nissy.Metric{nissy.HTM, nissy.QTM, nissy.STM, nissy.Axial, nissy.AxialQTM} {
		fails(t, store.Prepare(ctx, nissy.Options{Metric: metric}), nissy.ErrStopped)
	}
	for _, niss := range []nissy.NISS{
		nissy.NISSNormal, nissy.NISSInverse, nissy.NISSLinear, nissy.NISSMixed, nissy.NISSAll,
	} {
		fails(t, store.Prepare(ctx, nissy.Options{NISS: niss}), nissy.ErrStopped)
	}
	fails(t, store.Prepare(ctx, nissy.Options{Solver: "fastest"}), nissy.ErrUnknownSolver)
}

func TestBatches(t *testing.T) {
	ctx, store := context.Background(), open(t)
	answers := must(store.SolveBatch(ctx, []string{"R", "Q", "U2"}, nissy.Options{}))
	equal(t, answers[0].Solutions[0].Moves, "R'")
	equal(t, answers[0].Err, nil)
	equal(t, answers[1].Status, nissy.Failed)
	fails(t, answers[1].Err, nissy.ErrSyntax)
	equal(t, answers[2].Solutions[0].Moves, "U2")
	equal(t, len(must(store.SolveBatch(ctx, nil, nissy.Options{}))), 0)
}

func TestTablesGoInTheFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "würfel 🧊")
	store := must(nissy.Open(nissy.Config{Folder: folder, Threads: 1}))
	defer store.Close()
	equal(t, store.Prepare(context.Background(), nissy.Options{Solver: "eo"}), nil)
	equal(t, len(must(os.ReadDir(folder))) > 0, true)
}

func TestContextStopsOnlyItsCall(t *testing.T) {
	store := open(t)
	ctx, cancel := context.WithTimeout(context.Background(), 50*time.Millisecond)
	defer cancel()
	answer, err := store.Solve(ctx, hard, nissy.Options{Solver: "simple"})
	fails(t, err, nissy.ErrStopped)
	fails(t, err, context.DeadlineExceeded)
	equal(t, answer.Status, nissy.Stopped)

	ctx, cancel = context.WithCancel(context.Background())
	time.AfterFunc(50*time.Millisecond, cancel)
	_, err = store.SolveBatch(ctx, []string{"R", hard}, nissy.Options{Solver: "simple"})
	fails(t, err, context.Canceled)

	equal(t, must(store.Solve(context.Background(), "R", nissy.Options{})).Status, nissy.Solved)
}

func TestClosingRacesWithCalls(t *testing.T) {
	for round := 0; round < 20; round++ {
		store := open(t)
		twin := *store
		var calls sync.WaitGroup
		for i := 0; i < 4; i++ {
			calls.Add(1)
			go func() {
				defer calls.Done()
				if answer, err := store.Solve(context.Background(), "R U F D", nissy.Options{}); err == nil {
					equal(t, answer.Solutions[0].Moves, "D' F' U' R'")
				} else {
					fails(t, err, nissy.ErrArgument)
				}
				twin.Close()
			}()
		}
		calls.Wait()
		fails(t, errorOf(store.Scramble(nissy.Cube{})), nissy.ErrArgument)
	}
}
