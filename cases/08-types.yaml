# Integer and single-precision input, counts and sparse data.
defaults: {tags: [integers, counts], behaviours: false}
cases:
  - id: small-integers
    about: Centring in the input's own type truncates the mean, or wraps around below zero.
    generator: {name: counts, n: 33, p: 4, most: 120, seed: 61}
    dtype: [int64, int32, int16, int8, uint8, uint16]
    k: [2]
  - id: large-int32
    about: Products of these values overflow 32 bits.
    generator: {name: counts, n: 40, p: 4, most: 2000000000, seed: 62}
    dtype: int32
    k: [4]
  - id: large-int64
    about: Products of these values overflow 64 bits.
    generator: {name: counts, n: 40, p: 4, most: 1000000000000, seed: 63}
    dtype: int64
    k: [4]
  - id: binary
    about: Presence and absence, as zeros and ones.
    generator: {name: counts, n: 60, p: 7, most: 1, density: 0.4, seed: 64}
    dtype: [float64, uint8]
    k: [3, 7]
  - id: sparse-counts
    about: Mostly zeros, with empty rows. A sparse path must still centre.
    generator: {name: counts, n: 90, p: 12, density: [0.05, 0.3], seed: 65}
    k: [3]
    tags: [counts, sparse]
    behaviours: true
  - id: sparse-wide
    about: A term-document table, with more columns than rows and some of them empty.
    generator: {name: counts, n: 12, p: 40, density: 0.1, seed: 66}
    k: [3, 11]
    tags: [counts, sparse, wide]
  - id: plain-float32
    about: Ordinary data in single precision, which may take a code path of its own.
    generator: {name: spectrum, n: 57, p: 6, condition: 6, seed: 67}
    shift: 2
    dtype: float32
    k: [2, 6]
    tags: [float32]
    behaviours: true
  - id: wide-types
    about: The path for wide data must convert, centre and accumulate as carefully as the one for tall data.
    generator: {name: counts, n: 6, p: 14, most: 120, seed: 69}
    dtype: [float32, int64, uint8]
    order: F
    k: [3]
    tags: [integers, counts, wide, layout]
  - id: column-major
    about: Fortran order, which LAPACK may overwrite in place and a raw pointer may read as the transpose.
    generator: {name: spectrum, n: 29, p: 5, condition: 6, seed: 68}
    shift: 1
    order: F
    k: [2, 5]
    tags: [layout]
