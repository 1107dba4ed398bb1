# Data far from the origin.
defaults: {tags: [offset], behaviours: false}
cases:
  - id: offset
    about: Ten rows a column. Subtracting the mean after multiplying cancels the digits that hold the answer.
    rows: [[3, 3], [-3, -3], [1, -1], [-1, 1]]
    tile: 5
    shift: [10, 1e4]
    dtype: [float64, float32]
    k: [2]
  - id: offset-stretched
    about: The stretched cloud, exact in float64 at each of these distances from the origin.
    rows: [[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]]
    tile: 4
    shift: [10, 1e8, 1e12]
    k: [1, 2]
  - id: offset-padded
    about: Zero columns make the data look sparse, which some libraries take as leave to skip centring.
    rows: [[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]]
    shift: 1e9
    pad: 3
    k: [2]
    tags: [offset, sparse]
  - id: offset-tall
    about: Generic data, where the error of centring late grows with the square of the offset.
    generator: {name: spectrum, n: 300, p: 5, condition: 5, seed: 31}
    shift: [1e3, 1e6, -1e9]
    k: [2, 5]
  - id: offset-float32
    about: Measurements as sensors give them, in single precision and well away from zero.
    generator: {name: spectrum, n: 120, p: 5, condition: 3, seed: 32}
    shift: [100, 3e3]
    dtype: float32
    k: [2, 5]
    tags: [offset, float32]
  - id: offset-wide
    about: Centring after multiplying cancels digits in the Gram matrix too, through which wide data is solved.
    generator: {name: spectrum, n: 7, p: 15, condition: 4, seed: 33}
    shift: [5, 1e8]
    k: [3]
    tags: [offset, wide]
  - id: timestamp-column
    about: One column of Unix times. Its large mean excuses no error in the other columns.
    generator: {name: noise, n: 80, p: 4, decay: 0.6, seed: 34}
    column_scale: [60, 1, 1, 1]
    column_shift: [1.7e9, 0, 20, -3]
    k: [2, 4]
  - id: tiny-offset
    about: A mean that is small but not zero, which a test for already centred data takes for zero.
    generator: {name: spectrum, n: 30, p: 4, condition: 4, seed: 35}
    shift: [1e-3, 1e-9]
    k: [2]
  - id: long-sum
    about: A running sum of 20,000 single-precision values drifts far enough to ruin the mean.
    generator: {name: spectrum, n: 20000, p: 3, condition: 3, seed: 36}
    shift: 12345.6
    dtype: float32
    k: [3]
    tags: [offset, float32, tall]
