package main

import (
	"context"
	"errors"
	"fmt"
	"log"

	"nissy"
)

func main() {
	store, err := nissy.Open(nissy.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer store.Close()

	ctx := context.Background()
	answer, err := store.Solve(ctx, "R U2 F", nissy.Options{Metric: nissy.QTM})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s (%d)\n", answer.Solutions[0].Moves, answer.Solutions[0].Length)

	_, err = store.Solve(ctx, "F", nissy.Options{Moves: "R U"})
	if errors.Is(err, nissy.ErrUnreachable) {
		fmt.Println("R and U cannot solve F")
	}
}
