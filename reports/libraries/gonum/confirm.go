// Usage: go run confirm.go FINDING, in a module that requires gonum. Exits with 1 while the fault exists.
package main

import (
	"fmt"
	"math"
	"os"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

func main() {
	if len(os.Args) != 2 || os.Args[1] != "stale-weights" {
		fmt.Fprintln(os.Stderr, "Name one finding: stale-weights.")
		os.Exit(2)
	}
	X := mat.NewDense(3, 1, []float64{0, 3, 6})
	var pc stat.PC
	pc.PrincipalComponents(X, []float64{2, 1, 2})
	pc.PrincipalComponents(X, nil)
	returned := pc.VarsTo(nil)[0]
	fmt.Printf("variance of 0, 3, 6 without weights, after a fit with weights: expected 9; returned %.4g\n", returned)
	if !(math.Abs(returned-9) < 1e-9) {
		os.Exit(1)
	}
}
