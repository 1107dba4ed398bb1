// One JSON request a line on stdin, one reply a line on stdout. See docs/protocol.md.

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

var refit = flag.Bool("refit", false, "fit one model more than once, so that stale state shows")

type object = map[string]any

type request struct {
	ID, K   int
	Op      string
	X       [][]number
	Weights []float64
}

// number also reads the strings "NaN" and "Infinity".
type number float64

func (value *number) UnmarshalJSON(text []byte) error {
	parsed, err := strconv.ParseFloat(strings.Trim(string(text), `"`), 64)
	*value = number(parsed)
	return err
}

func (next request) rows() [][]float64 {
	rows := make([][]float64, len(next.X))
	for i, row := range next.X {
		for _, value := range row {
			rows[i] = append(rows[i], float64(value))
		}
	}
	return rows
}

var last *Model

func serve(module string, operations, features []string) {
	flag.Parse()
	if *refit {
		operations = append(operations, "new")
	}
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // the library may print
	for {
		var next request
		if err := requests.Decode(&next); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		var reply object
		if next.Op == "hello" {
			reply = object{"protocol": 1, "versions": versions(module), "options": []string{},
				"operations": operations, "features": append(features, "lists", "non-finite")}
		} else {
			reply = answer(next)
		}
		reply["id"] = next.ID
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}

func answer(next request) (reply object) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = object{"error": fmt.Sprint("panicked: ", cause), "trace": string(debug.Stack())}
		}
	}()
	switch next.Op {
	case "new":
		last = nil
		return object{}
	case "transform":
		return object{"outputs": object{"scores": each(transform(last, next.rows()), vector)}}
	}
	if !*refit {
		last = nil
	}
	model, err := fit(next.rows(), next.K, next.Weights, last)
	if err != nil {
		return object{"error": err.Error()}
	}
	last = model
	return object{"outputs": object{
		"components": each(model.Components, vector), "scores": each(model.Scores, vector),
		"variances": vector(model.Variances), "ratios": vector(model.Ratios),
		"singular_values": vector(model.SingularValues), "mean": vector(model.Mean),
	}}
}

func vector(values []float64) any {
	return each(values, func(value float64) any {
		switch { // JSON has no numbers for these
		case math.IsNaN(value):
			return "NaN"
		case math.IsInf(value, 1):
			return "Infinity"
		case math.IsInf(value, -1):
			return "-Infinity"
		}
		return value
	})
}

// each keeps nil as nil, which pcacheck reads as an output that is left out.
func each[T any](items []T, convert func(T) any) (converted []any) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// versions has the library first, which the sorted keys of a map would not.
func versions(module string) json.RawMessage {
	release := "unknown"
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, dependency := range append(build.Deps, &build.Main) {
			if dependency.Path == module {
				release = dependency.Version
			}
		}
	}
	return fmt.Appendf(nil, `{%q: %q, "go": %q}`, module, release, runtime.Version())
}
