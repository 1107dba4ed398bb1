// Written by pcacheck, checksum 606ad77a1397
package main

import "fmt"
import "math"
import "os"

import (
	"errors"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// Model holds the outputs. Leave nil any that your library does not have.
type Model struct {
	Components, Scores                      [][]float64 // k x p, and n x k
	Variances, Ratios, SingularValues, Mean []float64
	state                                   *stat.PC // the library's own model
}

// fit takes one sample a row. weights is nil, or has one number a row. earlier is nil, or a model to fit again.
func fit(X [][]float64, k int, weights []float64, earlier *Model) (*Model, error) {
	pc := &stat.PC{}
	if earlier != nil {
		pc = earlier.state
	}
	data := toDense(X)
	if !pc.PrincipalComponents(data, weights) {
		return nil, errors.New("the SVD in PrincipalComponents did not converge")
	}
	var axes mat.Dense
	pc.VectorsTo(&axes)
	// PC does not show its mean, so this repeats its call.
	mean := make([]float64, len(X[0]))
	for j := range mean {
		mean[j] = stat.Mean(mat.Col(nil, j, data), weights)
	}
	return &Model{Components: toRows(axes.T())[:k], Variances: pc.VarsTo(nil)[:k], Mean: mean, state: pc}, nil
}

// transform returns the scores of any rows, k for each.
func transform(model *Model, X [][]float64) [][]float64 {
	var centred, scores mat.Dense
	centred.Apply(func(_, j int, value float64) float64 { return value - model.Mean[j] }, toDense(X))
	scores.Mul(&centred, toDense(model.Components).T())
	return toRows(&scores)
}

func toDense(rows [][]float64) *mat.Dense {
	dense := mat.NewDense(len(rows), len(rows[0]), nil)
	for i, row := range rows {
		dense.SetRow(i, row)
	}
	return dense
}

func toRows(matrix mat.Matrix) [][]float64 {
	n, _ := matrix.Dims()
	rows := make([][]float64, n)
	for i := range rows {
		rows[i] = mat.Row(nil, i, matrix)
	}
	return rows
}

func main() {
	x := [][]float64{{0.0, 0.0}, {1.0, 0.0}, {0.0, 1.0}}
	earlier, err := fit(x, 1, []float64{1.0, 2.0, 1.0}, nil)
	if err != nil {
		panic(err)
	}
	model, err := fit(x, 1, nil, earlier)
	if err != nil {
		panic(err)
	}
	scores := transform(model, x)
	returned := model.Variances[0]
	expected := 0.5000000000000001
	fmt.Println("expected:", expected)
	fmt.Println("returned:", returned)
	if !(math.Abs(returned - expected) <= 9.8e-14) {
		os.Exit(1)
	}
	_ = scores
}
