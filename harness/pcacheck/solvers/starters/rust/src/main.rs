use faer::{Mat, MatRef};

// Replace the bodies of fit and transform with calls to your library, and name it in Cargo.toml.

/// The outputs that your library has, and whatever transform needs. main lists the fields that are checked.
struct Model {
    components: Vec<Vec<f64>>, // k x p
    variances: Vec<f64>,
    mean: Vec<f64>,
}

/// x has one sample a row. The last argument is true only if main lists the feature "whiten".
fn fit(x: &[Vec<f64>], k: usize, _whiten: bool) -> Result<Model, Box<dyn std::error::Error>> {
    let n = x.len() as f64;
    let mean: Vec<f64> = (0..x[0].len()).map(|j| x.iter().map(|row| row[j]).sum::<f64>() / n).collect();
    let data = centred(x, &mean);
    // A power of two scales without rounding, and keeps the SVD's products from overflow and underflow.
    let scale = data.norm_max().max(f64::MIN_POSITIVE).log2().floor().exp2();
    let svd = (data / scale).thin_svd().map_err(|_| "the SVD did not converge")?;
    Ok(Model {
        components: to_rows(svd.V().subcols(0, k).transpose()),
        variances: (0..k).map(|i| (scale * svd.S()[i] / (n - 1.0).sqrt()).powi(2)).collect(),
        mean,
    })
}

/// The scores of any rows, k for each.
fn transform(model: &Model, x: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let axes = Mat::from_fn(model.mean.len(), model.components.len(), |j, i| model.components[i][j]);
    to_rows((centred(x, &model.mean) * axes).as_ref())
}

fn centred(x: &[Vec<f64>], mean: &[f64]) -> Mat<f64> {
    Mat::from_fn(x.len(), mean.len(), |i, j| x[i][j] - mean[j])
}

fn to_rows(matrix: MatRef<f64>) -> Vec<Vec<f64>> {
    matrix.row_iter().map(|row| row.iter().copied().collect()).collect()
}

// Protocol: see protocol.rs. Bug reports copy what stands above this line.
mod protocol;
use protocol::{matrix, vector};
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hello = json!({
        "protocol": 1,
        "versions": {"faer": "0.24.4"}, // as pinned in Cargo.toml
        "operations": ["fit", "transform"], // remove transform if your library has no such call
        "features": [],
        "options": [],
    });
    let mut last = None;
    protocol::serve(hello, |request, x| match (request["op"].as_str(), &last) {
        (Some("transform"), Some(model)) => Ok(json!({"scores": matrix(&transform(model, x))})),
        _ => {
            let k = request["k"].as_u64().ok_or("k is missing")? as usize;
            let model = last.insert(fit(x, k, request["whiten"] == true)?);
            // "ratios", "singular_values" and "scores" (n x k) are checked too, if you add them.
            Ok(json!({
                "components": matrix(&model.components),
                "variances": vector(&model.variances),
                "mean": vector(&model.mean),
            }))
        }
    })
}
