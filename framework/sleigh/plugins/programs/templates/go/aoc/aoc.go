// Package aoc holds what all the days share. Add your own helpers here.
//
// To run a day by itself: go run ./y2021/day01 < input.txt
package aoc

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/big"
	"os"
	"strings"
	"time"
)

// Run reports each part's answer and time, or only those of the part that the program's argument names.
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
		label := "Part " + number + ":"
		record(label)
		started := time.Now()
		answer := part(input)
		took := fmt.Sprintf(" (%.3f µs)", time.Since(started).Seconds()*1e6)
		text := textOf(answer)
		line := label + " " + text + took
		if answer == nil {
			line = label + " None"
		}
		if record(line) {
			continue
		}
		if strings.Contains(text, "\n") {
			line = label + "\n" + text
		}
		fmt.Println("\n" + line)
	}
}

// textOf gives a whole float or a big integer as its digits.
func textOf(answer any) string {
	switch number := answer.(type) {
	case float64:
		if number == math.Trunc(number) && math.Abs(number) < 1<<53 {
			return fmt.Sprint(int64(number))
		}
	case big.Int:
		return number.String()
	}
	return fmt.Sprint(answer)
}

// record adds a line to the file that Sleigh reads answers from, so that no print can pass for one.
// It returns false if the day is run by hand.
func record(line string) bool {
	name := os.Getenv("AOC_RESULTS")
	if name == "" {
		return false
	}
	file, err := os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		panic(err)
	}
	defer file.Close()
	fmt.Fprintln(file, line)
	return true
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
