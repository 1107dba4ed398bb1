//! One JSON request a line on stdin, one reply a line on stdout. See docs/protocol.md.
use base64::prelude::*;
use serde_json::{json, Value};
use std::error::Error;
use std::panic::{catch_unwind, AssertUnwindSafe};

pub type Answer = Result<Value, Box<dyn Error>>;

/// `operate` takes a request with its rows X, and returns the outputs.
pub fn serve(hello: Value, mut operate: impl FnMut(&Value, &[Vec<f64>]) -> Answer) -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let mut reply = if request["op"] == "hello" {
            hello.clone()
        } else {
            let x = decode(&request["X"]).ok_or("X is not a matrix")?;
            match catch_unwind(AssertUnwindSafe(|| operate(&request, &x))) {
                Ok(Ok(outputs)) => json!({"outputs": outputs}),
                Ok(Err(error)) => json!({"error": error.to_string()}),
                Err(panic) => {
                    let text = panic.downcast_ref::<String>().map(String::as_str);
                    let text = text.or(panic.downcast_ref::<&str>().copied());
                    json!({"error": format!("panicked: {}", text.unwrap_or("no message"))})
                }
            }
        };
        reply["id"] = request["id"].clone();
        println!("{reply}");
    }
    Ok(())
}

pub fn vector(values: &[f64]) -> Value {
    encode(values, &[values.len()])
}

pub fn matrix(rows: &[Vec<f64>]) -> Value {
    encode(&rows.concat(), &[rows.len(), rows.first().map_or(0, Vec::len)])
}

fn encode(values: &[f64], shape: &[usize]) -> Value {
    let bytes: Vec<u8> = values.iter().flat_map(|x| x.to_le_bytes()).collect();
    json!({"dtype": "float64", "shape": shape, "data": BASE64_STANDARD.encode(bytes)})
}

fn decode(array: &Value) -> Option<Vec<Vec<f64>>> {
    let (n, p): (usize, usize) = serde_json::from_value(array["shape"].clone()).ok()?;
    let bytes = BASE64_STANDARD.decode(array["data"].as_str()?).ok()?;
    let values: Vec<f64> = bytes.chunks_exact(8).map(|b| f64::from_le_bytes(b.try_into().unwrap())).collect();
    Some((0..n).map(|i| values[i * p..(i + 1) * p].to_vec()).collect())
}
