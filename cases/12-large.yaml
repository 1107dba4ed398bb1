# Data as large as people really use. These take minutes and gigabytes, so they run only with `--tag large`.
defaults: {tags: [large], behaviours: false, since: 2}
cases:
  - id: large-rows
    about: Past 2^24 rows, where single precision can no longer count them.
    generator: {name: noise, n: 16777259, p: 2, decay: 0.5, drift: 2, seed: 161}
    dtype: [float64, float32]
    k: [2]
  - id: large-table
    about: A million records of fifty measurements with a drifting mean, as a streaming solver gets them.
    generator: {name: noise, n: 1000003, p: 50, decay: 0.93, drift: 2, seed: 162}
    shift: 100
    k: [10]
  - id: large-wide
    about: Few samples of very many markers, as in genomics.
    generator: {name: planted, n: 101, p: 200003, mode: power, seed: 163}
    shift: 0.5
    k: [10]
  - id: large-full-rank
    about: Both sides are past 2,048, and the spectrum falls too slowly for a rough method.
    generator: {name: planted, n: 5000, p: 2500, mode: power, seed: 164}
    shift: 1
    k: [50]
  - id: large-dense
    about: A hundred million cells, with both sides past 4,096.
    generator: {name: planted, n: 20000, p: 5000, mode: power, rank: 300, seed: 165}
    shift: 1
    k: [50]
  - id: large-sparse-cells
    about: Few entries, but the product of the two sides is past 2^31, and a dense copy would take 17 GB.
    generator: {name: sparse-counts, n: 70001, p: 31013, density: 0.0005, groups: 7, boost: 8, seed: 166}
    k: [4]
  - id: large-sparse
    about: Counts at the size of a single-cell study. Of the fifty components, the last twenty lie in the noise.
    generator: {name: sparse-counts, n: 100000, p: 20000, density: 0.02, groups: 31, seed: 167}
    k: [50]
