// Written by pcacheck, checksum e1b7c1c6220a
#![allow(dead_code, unused)]
use linfa::prelude::*;
use linfa_reduction::Pca;
use ndarray::Array2;

struct Model {
    components: Vec<Vec<f64>>,
    variances: Vec<f64>,
    ratios: Vec<f64>,
    singular_values: Vec<f64>,
    mean: Vec<f64>,
    state: Pca<f64>,
}

/// x has one sample a row.
fn fit(x: &[Vec<f64>], k: usize, whiten: bool) -> Result<Model, Box<dyn std::error::Error>> {
    let pca = Pca::params(k).whiten(whiten).fit(&DatasetBase::from(to_array(x)))?;
    Ok(Model {
        components: to_rows(pca.components()),
        variances: pca.explained_variance().to_vec(),
        ratios: pca.explained_variance_ratio().to_vec(),
        singular_values: pca.singular_values().to_vec(),
        mean: pca.mean().to_vec(),
        state: pca,
    })
}

fn transform(model: &Model, x: &[Vec<f64>]) -> Vec<Vec<f64>> {
    to_rows(&model.state.predict(&to_array(x)))
}

fn inverse_transform(model: &Model, scores: &[Vec<f64>]) -> Vec<Vec<f64>> {
    to_rows(&model.state.inverse_transform(to_array(scores)))
}

fn to_array(rows: &[Vec<f64>]) -> Array2<f64> {
    Array2::from_shape_fn((rows.len(), rows[0].len()), |(i, j)| rows[i][j])
}

fn to_rows(array: &Array2<f64>) -> Vec<Vec<f64>> {
    array.outer_iter().map(|row| row.to_vec()).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let x: Vec<Vec<f64>> = vec![vec![0.0, 0.0], vec![1.0, 0.0], vec![0.0, 1.0]];
    let model = fit(&x, 2, false)?;
    let returned: f64 = model.variances[0];
    let expected: f64 = 0.5;
    println!("expected: {:?}", expected);
    println!("returned: {:?}", returned);
    let right = f64::abs(returned - expected) <= 1.1e-09;
    if !right {
        std::process::exit(1);
    }
    Ok(())
}
