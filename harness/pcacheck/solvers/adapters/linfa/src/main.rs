use base64::prelude::*;
use linfa::prelude::*;
use linfa_reduction::Pca;
use ndarray::{Array, Array2, Dimension};
use serde_json::{json, Value};
use std::error::Error;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// X has one sample a row. Leave out any output or operation that your library does not have.
fn answer(request: &Value, model: &mut Option<Pca<f64>>) -> Result<Value, Box<dyn Error>> {
    if request["op"] == "hello" {
        return Ok(json!({
            "protocol": 1,
            "versions": {"linfa-reduction": "0.8.1"}, // as pinned in Cargo.toml
            "operations": ["fit", "transform", "inverse_transform"],
            "features": ["whiten"],
            "options": [],
        }));
    }
    let x = decode(&request["X"]).ok_or("X is not a matrix")?;
    let outputs = match (request["op"].as_str(), &model) {
        (Some("fit"), _) => {
            let k = request["k"].as_u64().ok_or("k is missing")? as usize;
            let params = Pca::params(k).whiten(request["whiten"] == true);
            let pca = model.insert(params.fit(&DatasetBase::from(x))?);
            json!({
                "components": encode(pca.components()),
                "variances": encode(&pca.explained_variance()),
                "ratios": encode(&pca.explained_variance_ratio()),
                "singular_values": encode(pca.singular_values()),
                "mean": encode(pca.mean()),
            })
        }
        (Some("transform"), Some(pca)) => json!({"scores": encode(&pca.predict(&x))}),
        (Some("inverse_transform"), Some(pca)) => json!({"data": encode(&pca.inverse_transform(x))}),
        _ => return Err("unknown operation, or no fitted model".into()),
    };
    Ok(json!({"outputs": outputs}))
}

// Protocol: one JSON request a line on stdin, one reply a line on stdout. See docs/protocol.md.
fn decode(array: &Value) -> Option<Array2<f64>> {
    let shape: (usize, usize) = serde_json::from_value(array["shape"].clone()).ok()?;
    let bytes = BASE64_STANDARD.decode(array["data"].as_str()?).ok()?;
    let values = bytes.chunks_exact(8).map(|b| f64::from_le_bytes(b.try_into().unwrap()));
    Array2::from_shape_vec(shape, values.collect()).ok()
}

fn encode<D: Dimension>(array: &Array<f64, D>) -> Value {
    let bytes: Vec<u8> = array.iter().flat_map(|x| x.to_le_bytes()).collect();
    json!({"dtype": "float64", "shape": array.shape(), "data": BASE64_STANDARD.encode(bytes)})
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut model = None;
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let mut reply = match catch_unwind(AssertUnwindSafe(|| answer(&request, &mut model))) {
            Ok(Ok(reply)) => reply,
            Ok(Err(error)) => json!({"error": error.to_string()}),
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let text = text.or(panic.downcast_ref::<&str>().copied());
                json!({"error": format!("panicked: {}", text.unwrap_or("no message"))})
            }
        };
        reply["id"] = request["id"].clone();
        println!("{reply}");
    }
    Ok(())
}
