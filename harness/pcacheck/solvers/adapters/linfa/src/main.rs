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

// Protocol: see protocol.rs.
mod protocol;
use protocol::{matrix, vector};
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hello = json!({
        "protocol": 1,
        "versions": {"linfa-reduction": "0.8.1"}, // as pinned in Cargo.toml
        "operations": ["fit", "transform", "inverse_transform"],
        "features": ["whiten"],
        "options": [],
    });
    let mut last = None;
    protocol::serve(hello, |request, x| match (request["op"].as_str(), &last) {
        (Some("transform"), Some(model)) => Ok(json!({"scores": matrix(&transform(model, x))})),
        (Some("inverse_transform"), Some(model)) => Ok(json!({"data": matrix(&inverse_transform(model, x))})),
        _ => {
            let k = request["k"].as_u64().ok_or("k is missing")? as usize;
            let model = last.insert(fit(x, k, request["whiten"] == true)?);
            Ok(json!({
                "components": matrix(&model.components),
                "variances": vector(&model.variances),
                "ratios": vector(&model.ratios),
                "singular_values": vector(&model.singular_values),
                "mean": vector(&model.mean),
            }))
        }
    })
}
