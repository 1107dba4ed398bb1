//! Takes the name of one finding, and exits with 1 while the fault exists. confirm.sh builds and runs it.
use linfa::prelude::*;
use linfa_reduction::Pca;
use ndarray::{array, Array2};
use std::process::exit;

fn fit(x: &Array2<f64>, k: usize, whiten: bool) -> Pca<f64> {
    Pca::params(k).whiten(whiten).fit(&DatasetBase::from(x.clone())).unwrap()
}

fn main() {
    // Variances 4 and 0.8, from sums of squares 20 and 4.
    let stretched = array![[1., -1.], [-1., 1.], [2., -2.], [-2., 2.], [1., 1.], [-1., -1.]];
    let (what, expected, returned) = match std::env::args().nth(1).as_deref() {
        Some("divisor") => ("variances", array![4., 0.8], fit(&stretched, 2, false).explained_variance()),
        Some("ratios") => {
            let x = array![[3., 0., 0., 0.], [0., 2., 0., 0.], [0., 0., 1., 0.], [0., 0., 0., 1.]];
            let x = ndarray::concatenate![ndarray::Axis(0), x, -&x];
            ("ratios", array![9., 4.] / 15., fit(&x, 2, false).explained_variance_ratio())
        }
        Some("eigensolver") => {
            let x = Array2::from_diag(&array![4., 3., 2., 1.]);
            let x = ndarray::concatenate![ndarray::Axis(0), x, -&x];
            ("squared singular values", array![32., 18., 8.], fit(&x, 3, false).singular_values().pow2())
        }
        Some("floor") => {
            let pca = fit(&(&stretched * 1e-12), 2, false);
            ("singular values over 1e-12", array![20f64.sqrt(), 2.], pca.singular_values() / 1e-12)
        }
        Some("whitened-inverse") => {
            let pca = fit(&stretched, 2, true);
            let restored = pca.inverse_transform(pca.predict(&stretched));
            ("first row, there and back", array![1., -1.], restored.row(0).to_owned())
        }
        Some("panic") => {
            let entry = |(i, j): (usize, usize)| ((i + 1) * (j + 1) % 23 * 3usize.pow(j as u32)) as f64;
            let x = Array2::from_shape_fn((20, 5), entry);
            let expected = array![2346.976855154779, 769.0947194173091]; // from LAPACK's SVD
            std::panic::set_hook(Box::new(|_| {}));
            let Ok(pca) = std::panic::catch_unwind(|| fit(&x, 2, false)) else {
                println!("singular values: expected {expected:.4}; it panicked");
                exit(1);
            };
            ("singular values", expected, pca.singular_values().clone())
        }
        _ => {
            eprintln!("Name one finding: divisor, ratios, eigensolver, floor, whitened-inverse, panic.");
            exit(2);
        }
    };
    println!("{what}: expected {expected:.4}; returned {returned:.4}");
    let close = |(a, b): (&f64, &f64)| (a - b).abs() <= 1e-6 * a.abs();
    let right = expected.len() == returned.len() && expected.iter().zip(&returned).all(close);
    exit(if right { 0 } else { 1 });
}
