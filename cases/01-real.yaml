# Real data, and the clouds on which Newton's method is taught.
defaults: {tags: [real]}
cases:
  - id: ci-jobs
    about: >-
      Standardized step durations of 186 CI jobs, from github.com/spareilleux/learn. With k = 2, ratios taken over the
      kept variance stand out.
    file: data/ci_jobs.csv
    columns: [queue_s, setup_s, checkout_s, post_checkout_s, complete_s]
    standardize: true
    k: [2, 5]
    tags: [real, published]
  - id: ci-jobs-raw
    about: CI job durations in seconds. Unequal columns and a nonzero mean expose silent standardizing and lost centring.
    file: data/ci_jobs.csv
    k: [2, 5]
  - id: iris
    about: Well separated and small, so any fault here is a fault in the formula.
    dataset: iris
    k: [1, 2, 4]
  - id: iris-standardized
    about: 99% takes three components by a narrow margin, which exposes a wrong choice of k for a fraction.
    dataset: iris
    standardize: true
    k: [3]
  - id: wine
    about: One column dwarfs the rest, so errors in the small components hide behind the first.
    dataset: wine
    k: [2, 13]
    behaviours: false
  - id: wine-standardized
    about: A slowly falling spectrum, on which a few iterations are not enough.
    dataset: wine
    standardize: true
    k: [3, 13]
    behaviours: false
  - id: breast-cancer
    about: Variances span twelve orders of magnitude, which exposes cut-offs and lost precision.
    dataset: breast_cancer
    k: [2, 30]
    behaviours: false
  - id: digits
    about: Three pixels are always zero, so dividing by a deviation or a singular value gives NaN.
    dataset: digits
    k: [10, 64]
    behaviours: false
  - id: gaussian-2d
    about: The plane cloud on which Newton's method is taught; a poor start finds the wrong axis.
    generator: {name: mixed-gaussian, n: 200, p: 2, seed: 2020}
    k: [1, 2]
    tags: [gaussian]
    behaviours: false
  - id: gaussian-3d
    about: A Gaussian cloud in three dimensions, where deflation starts to matter.
    generator: {name: mixed-gaussian, n: 200, p: 3, seed: 2020}
    k: [1, 3]
    tags: [gaussian]
    behaviours: false
  - id: gaussian-20d
    about: One spike above nineteen close variances; errors pile up through repeated deflation.
    generator: {name: mixed-gaussian, n: 100, p: 20, seed: 1}
    k: [4, 20]
    tags: [gaussian]
    behaviours: false
