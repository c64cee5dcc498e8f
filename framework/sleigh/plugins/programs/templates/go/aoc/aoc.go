// Package aoc holds what all the days share. Add your own helpers here.
//
// To run a day by itself: go run ./y2021/day01 < input.txt
package aoc

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// Run prints each part's answer and time, or only those of the part that the program's argument names.
// A part gets standard input without its final newlines, and returns nil until it is written.
func Run(parts ...func(input string) any) {
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		panic(err)
	}
	input := strings.TrimRight(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
	for index, part := range parts {
		number := fmt.Sprint(index + 1)
		if len(os.Args) > 1 && os.Args[1] != number {
			continue
		}
		started := time.Now()
		answer := part(input)
		micros := time.Since(started).Seconds() * 1e6
		switch text := fmt.Sprint(answer); {
		case answer == nil:
			fmt.Printf("\nPart %s: None\n", number)
		case strings.Contains(text, "\n"):
			fmt.Printf("\nPart %s:\n%s\n", number, text)
		default:
			fmt.Printf("\nPart %s: %s (%.3f µs)\n", number, text, micros)
		}
	}
}

// Param returns a value from an example's params, or else the value for the real input.
func Param[T any](name string, real T) T {
	var params map[string]json.RawMessage
	if json.Unmarshal([]byte(os.Getenv("AOCD_EXTRA")), &params) == nil && params[name] != nil {
		if err := json.Unmarshal(params[name], &real); err != nil {
			panic(err)
		}
	}
	return real
}
