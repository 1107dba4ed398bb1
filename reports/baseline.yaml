# Known defects, for `pcacheck run --baseline`. `pcacheck baseline` updates this file, and keeps each reason and link.
# A number is an error over its allowance; the gate fails at ten times that. `any` is a wrong answer of any size.
format: 2
problems:
  - id: newton-closed-form/decomposition
    solver: newton-closed-form
    title: 'newton-closed-form returns components in the wrong order: wrong on near-tie[gap=0.01]/k=1; right once its columns
      are reversed, or it is rotated'
    reason: ''
    link: ''
    results:
      column-scales[decay=1e-4]/k=5: {decomposition.axes: 3.1e+06, decomposition.orthonormal: 5.0e+06}
      column-scales[decay=1e4]/k=5: {decomposition.axes: 2.4e+06, decomposition.orthonormal: 5.0e+06}
      constant-column[pad_value=0.1]/k=4: {decomposition.axes: 690000.0, decomposition.orthonormal: 4.9e+06}
      constant-column[pad_value=0]/k=4: {decomposition.axes: 690000.0, decomposition.orthonormal: 4.9e+06}
      constant-column[pad_value=1e6]/k=4: {decomposition.axes: 590000.0, decomposition.orthonormal: 4.9e+06}
      cyclic-rows/k=5: {decomposition.axes: 1.8e+06, decomposition.orthonormal: 4.8e+06}
      decimal-line[dtype=float32]/k=3: {decomposition.axis-order: 10000.0, decomposition.orthonormal: 2800.0}
      decimal-line[dtype=float64]/k=3: {decomposition.axes: 2.0e+06, decomposition.orthonormal: 5.0e+06}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition.axes: 1.3e+06, decomposition.orthonormal: 5.0e+06}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition.axes: 2.2e+06, decomposition.orthonormal: 5.0e+06}
      falling-line/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      graded[condition=1e11]/k=6: {decomposition.axes: 2.7, decomposition.orthonormal: 2.7}
      graded[condition=1e13]/k=6: {decomposition.axes: 580.0, decomposition.orthonormal: 580.0}
      graded[condition=1e15]/k=6: {decomposition.axes: 44000.0, decomposition.orthonormal: 44000.0}
      hexagon/k=3: {decomposition.axes: 2.0e+06, decomposition.orthonormal: 4.4e+06}
      hilbert[p=12]/k=12: {decomposition.axes: 1.1e+06, decomposition.orthonormal: 5.0e+06}
      int16-squares/k=3: {decomposition.leading: 64000.0, decomposition.subspace: 64000.0, decomposition.axis-order:
          64000.0, ratios.values: 32000.0}
      intercept-column/k=3: {decomposition.axes: 3.4e+06, decomposition.orthonormal: 5.0e+06}
      lapack-random[dtype=float32]/k=3: {decomposition.order: 280.0, decomposition.axis-order: 280.0, ratios.values:
          110.0}
      lapack-random[dtype=float32]/k=8: {decomposition.order: 280.0, decomposition.axis-order: 280.0, ratios.values:
          110.0}
      lapack-random[dtype=float64]/k=3: {decomposition.order: 190000.0, decomposition.axis-order: 190000.0,
          ratios.values: 60000.0}
      lapack-random[dtype=float64]/k=8: {decomposition.order: 190000.0, decomposition.axis-order: 190000.0,
          ratios.values: 60000.0}
      near-square[n=8]/k=8: {decomposition.axes: 20.0, decomposition.orthonormal: 5.0e+06}
      near-tie-float32[gap=0.01]/k=3: {decomposition.leading: 73.0, decomposition.order: 77.0, decomposition.subspace:
          73.0, decomposition.axis-order: 160.0, ratios.values: 61.0}
      near-tie[gap=0.01]/k=1: {decomposition.leading: 100000.0, decomposition.subspace: 100000.0,
          decomposition.axis-order: 100000.0, ratios.values: 32000.0}
      near-tie[gap=0.01]/k=6: {decomposition.order: 100000.0, decomposition.axis-order: 100000.0, ratios.values: 32000.0}
      near-tie[gap=1e-3]/k=1: {decomposition.leading: 10000.0, decomposition.subspace: 10000.0, decomposition.axis-order:
          10000.0, ratios.values: 3200.0}
      near-tie[gap=1e-3]/k=6: {decomposition.order: 10000.0, decomposition.axis-order: 10000.0, ratios.values: 3200.0}
      near-tie[gap=1e-4]/k=1: {decomposition.leading: 1000.0, decomposition.subspace: 1000.0, decomposition.axis-order:
          1000.0, ratios.values: 320.0}
      nearly-flat[condition=1.001]/k=2: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0,
          decomposition.axis-order: 5000.0, ratios.values: 2500.0}
      nearly-flat[condition=1.001]/k=7: {decomposition.order: 10000.0, decomposition.axis-order: 10000.0, ratios.values:
          5000.0}
      nearly-flat[condition=1.1]/k=2: {decomposition.leading: 150000.0, decomposition.subspace: 150000.0,
          decomposition.axis-order: 150000.0, ratios.values: 72000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition.order: 300000.0, decomposition.axis-order: 300000.0, ratios.values:
          150000.0}
      one-hot[n=20]/k=5: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.8e+06}
      one-hot[n=23]/k=5: {decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 5.0e+06}
      ones-and-zeros/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      outlier[outlier=30]/k=4: {decomposition.order: 3200.0, decomposition.axis-order: 3200.0, ratios.values: 3100.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.5e+06}
      rank-deficient[rank=1]/k=3: {decomposition.axes: 2.5e+06, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=1]/k=4: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=1]/k=7: {decomposition.axes: 3.0e+06, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=3]/k=4: {decomposition.axes: 110.0, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=3]/k=7: {decomposition.axes: 3.0e+06, decomposition.orthonormal: 5.0e+06}
      space-diagonal/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      square/k=7: {decomposition.axis-order: 2.5e+06, decomposition.orthonormal: 5.0e+06}
      sum-columns/k=3: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.9e+06}
      sum-columns/k=6: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.9e+06}
      tilted-plane/k=3: {decomposition.axes: 510000.0, decomposition.orthonormal: 5.0e+06}
      two-points/k=2: {decomposition.axes: 1.1e+06, decomposition.orthonormal: 4.9e+06}
      two-rows[p=2]/k=2: {decomposition.axes: 1.6e+06, decomposition.orthonormal: 5.0e+06}
      two-rows[p=5]/k=2: {decomposition.axes: 2.0e+06, decomposition.orthonormal: 4.3e+06}
      uint16-sums/k=2: {decomposition.order: 31000.0, decomposition.axis-order: 31000.0, ratios.values: 15000.0}
      wide-line/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      wide-line/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      wide/k=5: {decomposition.axes: 1.5e+06, decomposition.orthonormal: 4.8e+06}
      zero-first-column/k=3: {decomposition.axes: 2.8e+06, decomposition.orthonormal: 5.0e+06}
  - id: newton-closed-form[start=ones]/decomposition
    solver: newton-closed-form[start=ones]
    title: 'newton-closed-form[start=ones] returns the same component twice: wrong on all the generic data tried'
    reason: ''
    link: ''
    results:
      bad-input-far-in/k=2: {decomposition.variances: 640000.0, decomposition.leading: 3.2e+06, decomposition.axis-order:
          3.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      binary[dtype=float64]/k=7: {decomposition.variances: 1.8e+06, decomposition.leading: 2.5e+06, decomposition.order:
          86000.0, decomposition.axes: 900000.0, decomposition.axis-order: 1.5e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.4e+06}
      binary[dtype=uint8]/k=3: {decomposition.leading: 1.3e+06, decomposition.order: 86000.0, decomposition.subspace:
          1.3e+06, decomposition.axis-order: 1.3e+06, ratios.values: 600000.0}
      binary[dtype=uint8]/k=7: {decomposition.variances: 1.8e+06, decomposition.leading: 2.5e+06, decomposition.order:
          86000.0, decomposition.axes: 900000.0, decomposition.axis-order: 1.5e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.4e+06}
      ci-jobs/k=5: {decomposition.variances: 530000.0, decomposition.leading: 2.4e+06, decomposition.axes: 1.1e+06,
          decomposition.axis-order: 1.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      column-major/k=2: {decomposition.variances: 140000.0, decomposition.leading: 2.0e+06, decomposition.axis-order:
          3.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 920000.0}
      column-major/k=5: {decomposition.variances: 140000.0, decomposition.leading: 2.0e+06, decomposition.axis-order:
          4.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 920000.0}
      column-scales[decay=10]/k=5: {decomposition.leading: 5.0e+06, decomposition.axes: 27000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      column-scales[decay=1e-30]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      column-scales[decay=1e-30]/k=5: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      column-scales[decay=1e4]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, ratios.values:
          830000.0}
      columns[p=16]/k=4: {decomposition.variances: 5600.0, decomposition.leading: 4.8e+06, decomposition.order: 38000.0,
          decomposition.axes: 40000.0, decomposition.subspace: 1.2e+06, decomposition.axis-order: 4.9e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 710000.0}
      constant-column[pad_value=0.1]/k=4: {decomposition.leading: 3.6e+06, decomposition.axes: 800000.0,
          decomposition.axis-order: 3.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 900000.0}
      constant-column[pad_value=0]/k=4: {decomposition.leading: 3.6e+06, decomposition.axes: 800000.0,
          decomposition.axis-order: 3.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 900000.0}
      constant-column[pad_value=1e6]/k=4: {decomposition.leading: 3.6e+06, decomposition.axes: 690000.0,
          decomposition.axis-order: 3.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 900000.0}
      corner-coupling/k=4: {decomposition.variances: 600000.0, decomposition.leading: 2.8e+06, decomposition.axes:
          1.7e+06, decomposition.axis-order: 2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      counting-rows/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      counting-rows/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      cyclic-rows/k=3: {decomposition.leading: 5.0e+06, decomposition.subspace: 1.9e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.8e+06}
      cyclic-rows/k=5: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.8e+06}
      decimal-line[dtype=float64]/k=3: {decomposition.axes: 33000.0, decomposition.orthonormal: 5.0e+06}
      dominant-last-column/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      dominant-last-column/k=4: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      dominant-middle-column/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      dominant-middle-column/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition.leading: 4.6e+06, decomposition.axes: 140000.0,
          decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 980000.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition.leading: 2.7e+06, decomposition.axes: 900000.0,
          decomposition.axis-order: 2.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 480000.0}
      duplicate-rows/k=3: {decomposition.variances: 570000.0, decomposition.leading: 3.0e+06, decomposition.axes:
          1.9e+06, decomposition.axis-order: 3.0e+06, decomposition.orthonormal: 4.0e+06, ratios.values: 1.4e+06}
      falling-line/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.7e+06}
      gaussian-3d/k=3: {decomposition.variances: 7100.0, decomposition.leading: 620000.0, decomposition.axes: 1.7e+06,
          decomposition.axis-order: 620000.0, decomposition.orthonormal: 4.7e+06, ratios.values: 460000.0}
      graded-float32[condition=100]/k=3: {decomposition.variances: 2.2, decomposition.leading: 6300.0,
          decomposition.axes: 48.0, decomposition.subspace: 360.0, decomposition.axis-order: 9500.0,
          decomposition.orthonormal: 1000.0, ratios.values: 1800.0}
      graded-float32[condition=100]/k=6: {decomposition.variances: 2.2, decomposition.leading: 6300.0,
          decomposition.axes: 48.0, decomposition.axis-order: 9500.0, decomposition.orthonormal: 1400.0, ratios.values:
          1800.0}
      graded-wide[condition=30]/k=3: {decomposition.leading: 4.8e+06, decomposition.axes: 72000.0,
          decomposition.subspace: 510000.0, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 2.2e+06,
          ratios.values: 680000.0}
      graded-wide[condition=30]/k=7: {decomposition.leading: 4.8e+06, decomposition.axes: 72000.0,
          decomposition.subspace: 4900.0, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 680000.0}
      hexagon/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order: 5.0e+06,
          ratios.values: 2.0e+06}
      hexagon/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.0e+06}
      hilbert[p=5]/k=5: {decomposition.leading: 69000.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 65000.0}
      indicators/k=2: {decomposition.variances: 1.4e+06, decomposition.leading: 3.7e+06, decomposition.subspace: 1.4e+06,
        decomposition.axis-order: 2.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.7e+06}
      int16-squares/k=3: {decomposition.leading: 380000.0, decomposition.order: 28000.0, decomposition.subspace:
          120000.0, decomposition.axis-order: 430000.0, ratios.values: 210000.0}
      intercept-column/k=3: {decomposition.leading: 100000.0, decomposition.axes: 2.9e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 99000.0}
      iris-standardized/k=3: {decomposition.variances: 36000.0, decomposition.leading: 3.4e+06, decomposition.axes:
          280000.0, decomposition.axis-order: 3.4e+06, decomposition.orthonormal: 4.9e+06, ratios.values: 880000.0}
      iris/k=4: {decomposition.variances: 28000.0, decomposition.leading: 190000.0, decomposition.axes: 1.9e+06,
          decomposition.axis-order: 190000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 160000.0}
      isotropic[p=3]/k=2: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.5e+06}
      isotropic[p=3]/k=3: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.5e+06}
      lapack-random[dtype=float32]/k=3: {decomposition.variances: 140.0, decomposition.leading: 7100.0,
          decomposition.axes: 4400.0, decomposition.subspace: 7900.0, decomposition.axis-order: 10000.0,
          decomposition.orthonormal: 800.0, ratios.values: 2800.0}
      lapack-random[dtype=float32]/k=8: {decomposition.variances: 140.0, decomposition.leading: 7100.0,
          decomposition.axes: 4400.0, decomposition.axis-order: 10000.0, decomposition.orthonormal: 1000.0,
          ratios.values: 2800.0}
      lapack-random[dtype=float64]/k=3: {decomposition.variances: 34000.0, decomposition.leading: 4.8e+06,
          decomposition.axes: 1.8e+06, decomposition.subspace: 3.6e+06, decomposition.axis-order: 4.8e+06,
          decomposition.orthonormal: 3.8e+06, ratios.values: 1.5e+06}
      lapack-random[dtype=float64]/k=8: {decomposition.variances: 34000.0, decomposition.leading: 4.8e+06,
          decomposition.axes: 1.8e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.5e+06}
      lapack[mode=arithmetic,condition=100]/k=8: {decomposition.variances: 500.0, decomposition.leading: 4.1e+06,
          decomposition.axes: 250000.0, decomposition.axis-order: 4.1e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.1e+06}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition.leading: 4.1e+06, decomposition.axes: 250000.0,
          decomposition.axis-order: 4.1e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      lapack[mode=one-large,condition=100]/k=3: {decomposition.variances: 500.0, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 3.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 560000.0}
      lapack[mode=one-large,condition=100]/k=8: {decomposition.variances: 500.0, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 3.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 560000.0}
      lapack[mode=one-large,condition=1e7]/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 3.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 560000.0}
      lapack[mode=one-large,condition=1e7]/k=8: {decomposition.leading: 5.0e+06, decomposition.axis-order: 3.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 560000.0}
      lapack[mode=one-small,condition=100]/k=3: {decomposition.variances: 500.0, decomposition.leading: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 2.3e+06}
      lapack[mode=one-small,condition=100]/k=8: {decomposition.variances: 500.0, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 4.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 2.3e+06}
      lauchli[mu=1e-12]/k=2: {decomposition.axes: 340.0, decomposition.orthonormal: 5.0e+06}
      lauchli[mu=1e-12]/k=5: {decomposition.axes: 340.0, decomposition.orthonormal: 5.0e+06}
      lauchli[mu=1e-3]/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      lauchli[mu=1e-3]/k=5: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      lauchli[mu=1e-8]/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      lauchli[mu=1e-8]/k=5: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      line/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 2.9e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.0e+06}
      long-sum/k=3: {decomposition.variances: 11.0, decomposition.leading: 87.0, decomposition.axis-order: 87.0,
          decomposition.orthonormal: 2800.0, ratios.values: 28.0}
      many-rows-column-major/k=4: {decomposition.leading: 4.8e+06, decomposition.subspace: 330000.0,
          decomposition.axis-order: 4.8e+06, ratios.values: 350000.0}
      near-square[n=8]/k=3: {decomposition.leading: 2.8e+06, decomposition.subspace: 1.9e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 720000.0}
      near-square[n=8]/k=8: {decomposition.leading: 2.8e+06, decomposition.order: 310000.0, decomposition.axes: 1.2e+06,
          decomposition.axis-order: 2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 720000.0}
      near-tie-float32[gap=0.01]/k=3: {decomposition.variances: 1600.0, decomposition.leading: 7600.0,
          decomposition.axis-order: 6100.0, decomposition.orthonormal: 1400.0, ratios.values: 3000.0}
      near-tie[gap=0.01]/k=6: {decomposition.variances: 530000.0, decomposition.leading: 3.2e+06, decomposition.order:
          16000.0, decomposition.axes: 1.5e+06, decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.1e+06}
      near-tie[gap=0.1]/k=6: {decomposition.variances: 440000.0, decomposition.leading: 2.4e+06, decomposition.order:
          160000.0, decomposition.axes: 1.2e+06, decomposition.axis-order: 2.7e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 950000.0}
      near-tie[gap=1e-12]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.6e+06}
      near-tie[gap=1e-14]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.6e+06}
      near-tie[gap=1e-3]/k=1: {decomposition.leading: 10000.0, decomposition.subspace: 10000.0, decomposition.axis-order:
          10000.0, ratios.values: 3200.0}
      near-tie[gap=1e-3]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 3.3e+06, decomposition.order:
          1600.0, decomposition.axes: 1.5e+06, decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.1e+06}
      near-tie[gap=1e-4]/k=1: {decomposition.leading: 1000.0, decomposition.subspace: 1000.0, decomposition.axis-order:
          1000.0, ratios.values: 320.0}
      nearly-diagonal-tie/k=3: {decomposition.variances: 1.2e+06, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 3.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 2.1e+06}
      nearly-flat[condition=1.001]/k=2: {decomposition.leading: 8300.0, decomposition.subspace: 8300.0,
          decomposition.axis-order: 8300.0, ratios.values: 4200.0}
      nearly-flat[condition=1.001]/k=7: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06,
          decomposition.order: 2500.0, decomposition.axes: 3100.0, decomposition.axis-order: 8300.0,
          decomposition.orthonormal: 5.0e+06, ratios.values: 2.5e+06}
      nearly-flat[condition=1.1]/k=7: {decomposition.variances: 4.1e+06, decomposition.leading: 4.4e+06,
          decomposition.order: 220000.0, decomposition.axes: 210000.0, decomposition.axis-order: 580000.0,
          decomposition.orthonormal: 5.0e+06, ratios.values: 2.2e+06}
      offset-float32[shift=100]/k=2: {decomposition.leading: 67.0, decomposition.subspace: 38.0,
          decomposition.axis-order: 67.0, ratios.values: 22.0}
      offset-float32[shift=100]/k=5: {decomposition.variances: 16.0, decomposition.leading: 67.0, decomposition.axes:
          9.5, decomposition.axis-order: 67.0, decomposition.orthonormal: 1700.0, ratios.values: 22.0}
      offset-float32[shift=3e3]/k=2: {decomposition.leading: 67.0, decomposition.subspace: 38.0,
          decomposition.axis-order: 67.0, ratios.values: 20.0}
      offset-float32[shift=3e3]/k=5: {decomposition.variances: 11.0, decomposition.leading: 67.0, decomposition.axes:
          8.8, decomposition.axis-order: 67.0, decomposition.orthonormal: 1700.0, ratios.values: 20.0}
      offset-wide[shift=1e8]/k=3: {decomposition.leading: 24000.0, decomposition.subspace: 19000.0,
          decomposition.axis-order: 33000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 9600.0}
      offset-wide[shift=5]/k=3: {decomposition.leading: 5.0e+06, decomposition.subspace: 1.4e+06,
          decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      offset[shift=10,dtype=float32]/k=2: {decomposition.variances: 650.0, decomposition.leading: 650.0,
          decomposition.axis-order: 2900.0, decomposition.orthonormal: 4200.0, ratios.values: 480.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition.variances: 11.0, decomposition.leading: 11.0,
          decomposition.axis-order: 89.0, decomposition.orthonormal: 4200.0, ratios.values: 9.3}
      one-hot-tall/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, ratios.values: 2.2e+06}
      one-hot[n=20]/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 2.2e+06}
      one-hot[n=20]/k=5: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.2e+06}
      one-hot[n=23]/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 2.1e+06}
      one-hot[n=23]/k=5: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.1e+06}
      ones-and-zeros/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      ones-and-zeros/k=5: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      ones-but-one/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 3.5e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.2e+06}
      outlier[outlier=30]/k=4: {decomposition.variances: 6100.0, decomposition.leading: 5.0e+06, decomposition.axes:
          8300.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      plain-float32/k=2: {decomposition.leading: 940.0, decomposition.subspace: 720.0, decomposition.axis-order: 1100.0,
          ratios.values: 360.0}
      plain-float32/k=6: {decomposition.variances: 230.0, decomposition.leading: 940.0, decomposition.axes: 330.0,
          decomposition.axis-order: 1100.0, decomposition.orthonormal: 1400.0, ratios.values: 380.0}
      planted-rank[scale=1]/k=3: {decomposition.variances: 160000.0, decomposition.leading: 4.8e+06, decomposition.axes:
          13000.0, decomposition.subspace: 580000.0, decomposition.axis-order: 4.8e+06, decomposition.orthonormal:
          3.9e+06, ratios.values: 840000.0}
      rank-deficient-rounded[dtype=float32]/k=10: {decomposition.leading: 7000.0, decomposition.axes: 110.0,
          decomposition.axis-order: 10000.0, decomposition.orthonormal: 840.0, ratios.values: 1600.0}
      rank-deficient-rounded[dtype=float32]/k=4: {decomposition.leading: 7000.0, decomposition.axes: 110.0,
          decomposition.subspace: 110.0, decomposition.axis-order: 10000.0, decomposition.orthonormal: 840.0,
          ratios.values: 1600.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition.leading: 5.0e+06, decomposition.axes: 25000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 560000.0}
      rank-deficient-rounded[dtype=float64]/k=4: {decomposition.leading: 5.0e+06, decomposition.axes: 25000.0,
          decomposition.subspace: 25000.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 560000.0}
      rank-deficient[rank=1]/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 620000.0}
      rank-deficient[rank=1]/k=4: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 620000.0}
      rank-deficient[rank=1]/k=7: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 620000.0}
      rank-deficient[rank=3]/k=3: {decomposition.leading: 2.5e+06, decomposition.axes: 1.1e+06, decomposition.subspace:
          1.1e+06, decomposition.axis-order: 2.5e+06, decomposition.orthonormal: 2.8e+06, ratios.values: 710000.0}
      rank-deficient[rank=3]/k=4: {decomposition.leading: 2.5e+06, decomposition.axes: 1.4e+06, decomposition.axis-order:
          2.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 710000.0}
      rank-deficient[rank=3]/k=7: {decomposition.leading: 2.5e+06, decomposition.axes: 1.4e+06, decomposition.axis-order:
          2.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 710000.0}
      rotated-cigar/k=2: {decomposition.variances: 560000.0, decomposition.leading: 560000.0, decomposition.axis-order:
          4.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 440000.0}
      rotated-cigar/k=3: {decomposition.variances: 560000.0, decomposition.leading: 560000.0, decomposition.axis-order:
          4.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 440000.0}
      rotated-disc/k=3: {decomposition.variances: 1.2e+06, decomposition.leading: 5.0e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 2.1e+06}
      rotated-near-circle/k=2: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 2.5e+06}
      rotated-needle/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      rows[n=1000]/k=2: {decomposition.variances: 280000.0, decomposition.leading: 1.1e+06, decomposition.axis-order:
          3.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 720000.0}
      rows[n=1001]/k=2: {decomposition.variances: 1.2e+06, decomposition.leading: 4.4e+06, decomposition.axis-order:
          570000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      rows[n=1024]/k=2: {decomposition.variances: 980000.0, decomposition.leading: 3.5e+06, decomposition.axis-order:
          1.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.7e+06}
      rows[n=1025]/k=2: {decomposition.leading: 3.9e+06, decomposition.subspace: 880000.0, decomposition.axis-order:
          3.9e+06, ratios.values: 1.2e+06}
      rows[n=501]/k=2: {decomposition.leading: 2.7e+06, decomposition.subspace: 1.9e+06, decomposition.axis-order:
          2.7e+06, ratios.values: 980000.0}
      scale-float32[scale=1e-15]/k=2: {decomposition.leading: 3800.0, decomposition.order: 330.0, decomposition.subspace:
          730.0, decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale-float32[scale=1e-4]/k=2: {decomposition.leading: 3800.0, decomposition.order: 330.0, decomposition.subspace:
          730.0, decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale-float32[scale=1e15]/k=2: {decomposition.leading: 3800.0, decomposition.order: 330.0, decomposition.subspace:
          730.0, decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale-float32[scale=1e4]/k=2: {decomposition.leading: 3800.0, decomposition.order: 330.0, decomposition.subspace:
          730.0, decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale[scale=1e-100]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06,
          decomposition.axis-order: 3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-100]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-12]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-150]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06,
          decomposition.axis-order: 3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-150]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-20]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-3]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-40]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-5]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e-8]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.axes:
          530000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 740000.0}
      scale[scale=1e40]/k=2: {decomposition.variances: 42000.0, decomposition.leading: 5.0e+06, decomposition.subspace:
          1.7e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      scale[scale=1e8]/k=2: {decomposition.variances: 42000.0, decomposition.leading: 5.0e+06, decomposition.subspace:
          1.7e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      small-integers[dtype=int16]/k=2: {decomposition.variances: 1.8e+06, decomposition.leading: 4.6e+06,
          decomposition.axis-order: 450000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      small-integers[dtype=int32]/k=2: {decomposition.variances: 1.8e+06, decomposition.leading: 4.6e+06,
          decomposition.axis-order: 450000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      small-integers[dtype=int64]/k=2: {decomposition.variances: 1.8e+06, decomposition.leading: 4.6e+06,
          decomposition.axis-order: 450000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      small-integers[dtype=int8]/k=2: {decomposition.variances: 1.8e+06, decomposition.leading: 4.6e+06,
          decomposition.axis-order: 450000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      small-integers[dtype=uint16]/k=2: {decomposition.variances: 1.8e+06, decomposition.leading: 4.6e+06,
          decomposition.axis-order: 450000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      small-integers[dtype=uint8]/k=2: {decomposition.variances: 1.8e+06, decomposition.leading: 4.6e+06,
          decomposition.axis-order: 450000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.0e+06}
      small-units[dtype=float32]/k=3: {decomposition.leading: 3900.0, decomposition.subspace: 800.0,
          decomposition.axis-order: 4900.0, ratios.values: 1200.0}
      small-units[dtype=float32]/k=6: {decomposition.variances: 96.0, decomposition.leading: 3900.0, decomposition.order:
          51.0, decomposition.axes: 1600.0, decomposition.axis-order: 4900.0, decomposition.orthonormal: 780.0,
          ratios.values: 1200.0}
      small-units[dtype=float64]/k=6: {decomposition.variances: 25000.0, decomposition.leading: 3.5e+06,
          decomposition.order: 15000.0, decomposition.axes: 660000.0, decomposition.axis-order: 3.5e+06,
          decomposition.orthonormal: 2.8e+06, ratios.values: 670000.0}
      space-diagonal/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      sparse-counts[density=0.05]/k=3: {decomposition.variances: 23000.0, decomposition.leading: 4.2e+06,
          decomposition.axes: 130000.0, decomposition.subspace: 2.6e+06, decomposition.axis-order: 3.1e+06,
          decomposition.orthonormal: 4.5e+06, ratios.values: 1.5e+06}
      sparse-integers[dtype=int64]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      sparse-integers[dtype=uint8]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      square/k=6: {decomposition.leading: 2.5e+06, decomposition.axes: 870000.0, decomposition.subspace: 440.0,
          decomposition.axis-order: 2.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 740000.0}
      square/k=7: {decomposition.leading: 2.5e+06, decomposition.axes: 870000.0, decomposition.axis-order: 2.5e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 740000.0}
      sum-columns/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.6e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 800000.0}
      sum-columns/k=6: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.6e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 800000.0}
      tall[n=10001]/k=2: {decomposition.variances: 1.6e+06, decomposition.leading: 1.6e+06, decomposition.axis-order:
          3.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      tall[n=4097]/k=2: {decomposition.variances: 2.7e+06, decomposition.leading: 2.7e+06, decomposition.axis-order:
          2.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.6e+06}
      tall[n=66000]/k=2: {decomposition.variances: 3.2e+06, decomposition.leading: 3.2e+06, decomposition.axis-order:
          1.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.8e+06}
      tie-at-top/k=1: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 1.0e+06}
      tie-at-top/k=2: {decomposition.leading: 4.4e+06, decomposition.subspace: 4.4e+06, decomposition.axis-order:
          4.4e+06, ratios.values: 1.7e+06}
      tie-at-top/k=3: {decomposition.variances: 140000.0, decomposition.leading: 5.0e+06, decomposition.axes: 510000.0,
          decomposition.subspace: 4.4e+06, decomposition.axis-order: 4.4e+06, decomposition.orthonormal: 4.8e+06,
          ratios.values: 1.9e+06}
      tie-at-top/k=6: {decomposition.variances: 140000.0, decomposition.leading: 5.0e+06, decomposition.axes: 510000.0,
          decomposition.axis-order: 4.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.9e+06}
      tie-in-middle/k=3: {decomposition.variances: 200000.0, decomposition.leading: 4.2e+06, decomposition.subspace:
          1.0e+06, decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      tie-in-middle/k=4: {decomposition.variances: 200000.0, decomposition.leading: 4.2e+06, decomposition.subspace:
          1.0e+06, decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      tie-in-middle/k=8: {decomposition.variances: 200000.0, decomposition.leading: 4.2e+06, decomposition.axis-order:
          4.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      tied-halves[dtype=float64]/k=12: {decomposition.variances: 560000.0, decomposition.leading: 5.0e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.8e+06}
      tied-halves[dtype=float64]/k=4: {decomposition.variances: 560000.0, decomposition.leading: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.8e+06}
      tilted-plane/k=2: {decomposition.leading: 4.1e+06, decomposition.axes: 180000.0, decomposition.subspace: 180000.0,
          decomposition.axis-order: 4.1e+06, decomposition.orthonormal: 4.9e+06, ratios.values: 1.2e+06}
      tilted-plane/k=3: {decomposition.leading: 4.1e+06, decomposition.axes: 180000.0, decomposition.axis-order: 4.1e+06,
        decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      timestamp-column/k=4: {decomposition.variances: 71.0, decomposition.leading: 180000.0, decomposition.order: 16.0,
          decomposition.axes: 380.0, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 3.1e+06,
          ratios.values: 84000.0}
      two-points/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.1e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.0e+06}
      two-rows[p=2]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.7e+06}
      two-rows[p=5]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.9e+06, decomposition.axis-order:
          4.9e+06, ratios.values: 1.2e+06}
      two-rows[p=5]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.9e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.2e+06}
      uint16-sums/k=2: {decomposition.variances: 4.9e+06, decomposition.leading: 5.0e+06, decomposition.subspace:
          24000.0, decomposition.axis-order: 55000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.5e+06}
      wide-line/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.3e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.0e+06}
      wide-line/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.3e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 1.0e+06}
      wide-repeated-row[dtype=float32]/k=2: {decomposition.axis-order: 14000.0, decomposition.orthonormal: 2100.0}
      wide-repeated-row[dtype=float64]/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      wide-single-cell/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 3.5e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      wide-types[dtype=float32]/k=3: {decomposition.leading: 3300.0, decomposition.axes: 350.0, decomposition.subspace:
          3300.0, decomposition.axis-order: 5200.0, decomposition.orthonormal: 600.0, ratios.values: 1400.0}
      wide-types[dtype=int64]/k=3: {decomposition.leading: 4.6e+06, decomposition.axes: 130000.0, decomposition.subspace:
          2.0e+06, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      wide-types[dtype=uint8]/k=3: {decomposition.leading: 4.6e+06, decomposition.axes: 130000.0, decomposition.subspace:
          2.0e+06, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      wide/k=2: {decomposition.leading: 4.7e+06, decomposition.axes: 63000.0, decomposition.subspace: 1.9e+06,
          decomposition.axis-order: 4.7e+06, decomposition.orthonormal: 1.0e+06, ratios.values: 1.0e+06}
      wide/k=4: {decomposition.leading: 4.7e+06, decomposition.axes: 63000.0, decomposition.subspace: 300000.0,
          decomposition.axis-order: 4.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      wide/k=5: {decomposition.leading: 4.7e+06, decomposition.axes: 63000.0, decomposition.axis-order: 4.7e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      wine-standardized/k=13: {decomposition.variances: 110000.0, decomposition.leading: 3.5e+06, decomposition.axes:
          510000.0, decomposition.axis-order: 3.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 630000.0}
      wine-standardized/k=3: {decomposition.variances: 110000.0, decomposition.leading: 3.5e+06, decomposition.axes:
          510000.0, decomposition.subspace: 950000.0, decomposition.axis-order: 3.5e+06, decomposition.orthonormal:
          4.2e+06, ratios.values: 630000.0}
      wine/k=13: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 360000.0}
      zero-first-column/k=3: {decomposition.leading: 4.2e+06, decomposition.axes: 480000.0, decomposition.axis-order:
          4.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
  - id: newton-closed-form[start=ones]/stuck-at-start
    solver: newton-closed-form[start=ones]
    title: 'newton-closed-form[start=ones] returns components in the wrong order: it is stuck at its fixed start vector'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {decomposition.leading: 4.8e+06, decomposition.order: 9800.0, decomposition.subspace:
          1.6e+06, decomposition.axis-order: 4.8e+06, ratios.values: 1.0e+06}
      bad-input/k=2: {decomposition.leading: 2.1e+06, decomposition.subspace: 2.1e+06, decomposition.axis-order: 2.1e+06,
        ratios.values: 910000.0}
      barely-rank-three/k=2: {decomposition.leading: 4.8e+06, decomposition.order: 9800.0, decomposition.subspace:
          1.6e+06, decomposition.axis-order: 4.8e+06, ratios.values: 1.0e+06}
      binary[dtype=float64]/k=3: {decomposition.leading: 1.3e+06, decomposition.order: 86000.0, decomposition.subspace:
          1.3e+06, decomposition.axis-order: 1.3e+06, ratios.values: 600000.0}
      centred-rows/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 2.7e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      ci-jobs-raw/k=2: {decomposition.variances: 120000.0, decomposition.leading: 4.4e+06, decomposition.subspace:
          3.1e+06, decomposition.axis-order: 3.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      ci-jobs-raw/k=5: {decomposition.variances: 120000.0, decomposition.leading: 4.4e+06, decomposition.axis-order:
          3.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      ci-jobs/k=2: {decomposition.leading: 1.5e+06, decomposition.subspace: 1.5e+06, decomposition.axis-order: 1.5e+06,
          ratios.values: 600000.0}
      column-scales[decay=10]/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 47000.0,
          decomposition.axis-order: 5.0e+06, ratios.values: 830000.0}
      columns[p=17]/k=4: {decomposition.leading: 4.6e+06, decomposition.subspace: 1.3e+06, decomposition.axis-order:
          4.6e+06, ratios.values: 670000.0}
      constant-column[pad_value=0.1]/k=2: {decomposition.leading: 3.6e+06, decomposition.subspace: 1.2e+06,
          decomposition.axis-order: 3.6e+06, ratios.values: 900000.0}
      constant-column[pad_value=0]/k=2: {decomposition.leading: 3.6e+06, decomposition.subspace: 1.2e+06,
          decomposition.axis-order: 3.6e+06, ratios.values: 900000.0}
      constant-column[pad_value=1e6]/k=2: {decomposition.leading: 3.6e+06, decomposition.subspace: 1.2e+06,
          decomposition.axis-order: 3.6e+06, ratios.values: 900000.0}
      constant-row-sums/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, ratios.values: 1.6e+06}
      constant-row-sums/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 2.4e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.6e+06}
      corner-coupling/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 1.1e+06}
      diagonal-falling/k=1: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 950000.0}
      diagonal-falling/k=3: {decomposition.variances: 560000.0, decomposition.leading: 2.8e+06, decomposition.axis-order:
          2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      diagonal-rising/k=1: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 950000.0}
      diagonal-rising/k=3: {decomposition.variances: 560000.0, decomposition.leading: 2.8e+06, decomposition.axis-order:
          2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      drifting/k=2: {decomposition.variances: 34000.0, decomposition.leading: 220000.0, decomposition.axis-order:
          4.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 190000.0}
      drifting/k=5: {decomposition.variances: 34000.0, decomposition.leading: 220000.0, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 190000.0}
      duplicate-columns[repeat_columns=1]/k=2: {decomposition.leading: 4.6e+06, decomposition.subspace: 930000.0,
          decomposition.axis-order: 4.6e+06, ratios.values: 980000.0}
      duplicate-columns[repeat_columns=4]/k=2: {decomposition.leading: 2.7e+06, decomposition.subspace: 1.4e+06,
          decomposition.axis-order: 2.7e+06, ratios.values: 480000.0}
      duplicate-rows/k=1: {decomposition.leading: 1.4e+06, decomposition.subspace: 1.4e+06, decomposition.axis-order:
          1.4e+06, ratios.values: 530000.0}
      empty-rows-and-columns/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 1.6e+06,
          decomposition.axis-order: 2.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      every-k/k=1: {decomposition.leading: 3.3e+06, decomposition.subspace: 3.3e+06, decomposition.axis-order: 3.3e+06,
          ratios.values: 640000.0}
      every-k/k=10: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
        decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=2: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.subspace: 1.2e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=3: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=4: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=5: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=6: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=7: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=8: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      every-k/k=9: {decomposition.variances: 35000.0, decomposition.leading: 3.3e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      falling-line/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, ratios.values: 1.7e+06}
      gaussian-20d/k=20: {decomposition.variances: 130.0, decomposition.leading: 350000.0, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 170000.0}
      gaussian-20d/k=4: {decomposition.variances: 130.0, decomposition.leading: 350000.0, decomposition.axis-order:
          4.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 170000.0}
      gaussian-2d/k=2: {decomposition.variances: 49000.0, decomposition.leading: 49000.0, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 48000.0}
      hadamard/k=1: {decomposition.leading: 4.3e+06, decomposition.subspace: 4.3e+06, decomposition.axis-order: 4.3e+06,
          ratios.values: 1.2e+06}
      hadamard/k=8: {decomposition.variances: 78000.0, decomposition.leading: 4.3e+06, decomposition.axis-order: 4.3e+06,
        decomposition.orthonormal: 5.0e+06, ratios.values: 1.3e+06}
      hidden-axis[orthogonal_to=alternating]/k=1: {decomposition.leading: 4.7e+06, decomposition.subspace: 4.7e+06,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=alternating]/k=3: {decomposition.leading: 4.7e+06, decomposition.subspace: 300000.0,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=first]/k=1: {decomposition.leading: 4.7e+06, decomposition.subspace: 4.7e+06,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=first]/k=3: {decomposition.leading: 4.7e+06, decomposition.subspace: 300000.0,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=last]/k=1: {decomposition.leading: 4.7e+06, decomposition.subspace: 4.7e+06,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=last]/k=3: {decomposition.leading: 4.7e+06, decomposition.subspace: 300000.0,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=ones]/k=1: {decomposition.leading: 4.7e+06, decomposition.subspace: 4.7e+06,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=ones]/k=3: {decomposition.leading: 4.7e+06, decomposition.subspace: 280000.0,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=ramp]/k=1: {decomposition.leading: 4.7e+06, decomposition.subspace: 4.7e+06,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=ramp]/k=3: {decomposition.leading: 4.7e+06, decomposition.subspace: 300000.0,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hilbert[p=5]/k=3: {decomposition.leading: 69000.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 65000.0}
      iris/k=2: {decomposition.leading: 190000.0, decomposition.subspace: 190000.0, decomposition.axis-order: 190000.0,
          ratios.values: 160000.0}
      kahan[p=8]/k=2: {decomposition.variances: 34000.0, decomposition.leading: 5.0e+06, decomposition.subspace: 2.7e+06,
        decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      kahan[p=8]/k=8: {decomposition.variances: 34000.0, decomposition.leading: 5.0e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      lapack[mode=arithmetic,condition=100]/k=3: {decomposition.leading: 4.1e+06, decomposition.subspace: 2.5e+06,
          decomposition.axis-order: 4.1e+06, ratios.values: 1.1e+06}
      lapack[mode=arithmetic,condition=1e7]/k=3: {decomposition.leading: 4.1e+06, decomposition.subspace: 2.4e+06,
          decomposition.axis-order: 4.1e+06, ratios.values: 1.1e+06}
      lapack[mode=geometric,condition=100]/k=3: {decomposition.leading: 4.6e+06, decomposition.subspace: 350000.0,
          decomposition.axis-order: 4.6e+06, ratios.values: 680000.0}
      lapack[mode=log-uniform,condition=100]/k=3: {decomposition.variances: 7100.0, decomposition.leading: 4.9e+06,
          decomposition.subspace: 1.0e+06, decomposition.axis-order: 4.9e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.1e+06}
      lapack[mode=log-uniform,condition=100]/k=8: {decomposition.variances: 7100.0, decomposition.leading: 4.9e+06,
          decomposition.axis-order: 4.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      leaning-cloud/k=2: {decomposition.variances: 1.0e+06, decomposition.leading: 1.0e+06, decomposition.axis-order:
          4.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 750000.0}
      loud-column/k=3: {decomposition.variances: 310000.0, decomposition.leading: 3.9e+06, decomposition.axis-order:
          4.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.7e+06}
      mean-in-first-row/k=2: {decomposition.variances: 1.1e+06, decomposition.leading: 1.1e+06, decomposition.axis-order:
          3.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 830000.0}
      near-square[n=10]/k=3: {decomposition.leading: 4.9e+06, decomposition.subspace: 1.4e+06, decomposition.axis-order:
          4.9e+06, ratios.values: 830000.0}
      near-tie[gap=0.01]/k=1: {decomposition.leading: 100000.0, decomposition.subspace: 100000.0,
          decomposition.axis-order: 100000.0, ratios.values: 32000.0}
      near-tie[gap=0.1]/k=1: {decomposition.leading: 950000.0, decomposition.subspace: 950000.0,
          decomposition.axis-order: 950000.0, ratios.values: 290000.0}
      nearly-diagonal-pair/k=2: {decomposition.variances: 1.2e+06, decomposition.leading: 1.2e+06,
          decomposition.axis-order: 3.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 890000.0}
      nearly-diagonal/k=1: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 950000.0}
      nearly-diagonal/k=3: {decomposition.variances: 560000.0, decomposition.leading: 2.8e+06, decomposition.axis-order:
          2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      nearly-flat[condition=1.1]/k=2: {decomposition.leading: 580000.0, decomposition.subspace: 580000.0,
          decomposition.axis-order: 580000.0, ratios.values: 280000.0}
      offset-padded/k=2: {decomposition.leading: 12000.0, decomposition.subspace: 570000.0, decomposition.axis-order:
          2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 5400.0}
      offset-stream/k=2: {decomposition.leading: 2.7e+06, decomposition.subspace: 760000.0, decomposition.axis-order:
          3.4e+06, ratios.values: 810000.0}
      offset-stretched[shift=10]/k=1: {decomposition.leading: 4.0e+06, decomposition.subspace: 4.0e+06,
          decomposition.axis-order: 4.0e+06, ratios.values: 1.5e+06}
      offset-stretched[shift=10]/k=2: {decomposition.variances: 1.0e+06, decomposition.leading: 4.0e+06,
          decomposition.axis-order: 4.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      offset-stretched[shift=1e12]/k=1: {decomposition.leading: 80.0, decomposition.subspace: 80.0,
          decomposition.axis-order: 80.0, ratios.values: 30.0}
      offset-stretched[shift=1e12]/k=2: {decomposition.variances: 20.0, decomposition.leading: 80.0,
          decomposition.axis-order: 80.0, decomposition.orthonormal: 5.0e+06, ratios.values: 30.0}
      offset-stretched[shift=1e8]/k=1: {decomposition.leading: 76000.0, decomposition.subspace: 100000.0,
          decomposition.axis-order: 100000.0, ratios.values: 34000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.variances: 41000.0, decomposition.leading: 76000.0,
          decomposition.axis-order: 100000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 34000.0}
      offset-tall[shift=-1e9]/k=2: {decomposition.variances: 420.0, decomposition.leading: 1200.0,
          decomposition.axis-order: 1200.0, decomposition.orthonormal: 5.0e+06, ratios.values: 610.0}
      offset-tall[shift=-1e9]/k=5: {decomposition.variances: 420.0, decomposition.leading: 1200.0,
          decomposition.axis-order: 1900.0, decomposition.orthonormal: 5.0e+06, ratios.values: 610.0}
      offset-tall[shift=1e3]/k=2: {decomposition.variances: 200000.0, decomposition.leading: 2.8e+06,
          decomposition.axis-order: 2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 990000.0}
      offset-tall[shift=1e3]/k=5: {decomposition.variances: 200000.0, decomposition.leading: 2.8e+06,
          decomposition.axis-order: 2.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 990000.0}
      offset-tall[shift=1e6]/k=2: {decomposition.variances: 140000.0, decomposition.leading: 800000.0,
          decomposition.axis-order: 840000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 380000.0}
      offset-tall[shift=1e6]/k=5: {decomposition.variances: 140000.0, decomposition.leading: 800000.0,
          decomposition.axis-order: 980000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 380000.0}
      offset[shift=10,dtype=float64]/k=2: {decomposition.variances: 560000.0, decomposition.leading: 560000.0,
          decomposition.axis-order: 4.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 460000.0}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition.variances: 560000.0, decomposition.leading: 560000.0,
          decomposition.axis-order: 4.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 460000.0}
      ones-but-one/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 3.5e+06, decomposition.axis-order:
          3.5e+06, ratios.values: 1.2e+06}
      outlier[outlier=1e4]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.0e+06}
      outlier[outlier=30]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.0e+06}
      planted-rank[scale=1e-9]/k=3: {decomposition.leading: 4.8e+06, decomposition.order: 9200.0, decomposition.subspace:
          640000.0, decomposition.axis-order: 4.8e+06, ratios.values: 840000.0}
      ramp-cloud/k=1: {decomposition.leading: 3.8e+06, decomposition.subspace: 3.8e+06, decomposition.axis-order:
          3.8e+06, ratios.values: 1.4e+06}
      rank-deficient[rank=1]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.0e+06,
          decomposition.axis-order: 4.0e+06, ratios.values: 620000.0}
      rank-deficient[rank=3]/k=1: {decomposition.leading: 2.5e+06, decomposition.subspace: 2.5e+06,
          decomposition.axis-order: 2.5e+06, ratios.values: 520000.0}
      rows-per-column[n=20]/k=2: {decomposition.variances: 97000.0, decomposition.leading: 4.7e+06,
          decomposition.subspace: 1.6e+06, decomposition.axis-order: 4.7e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.2e+06}
      rows-per-column[n=21]/k=2: {decomposition.variances: 170000.0, decomposition.leading: 4.5e+06,
          decomposition.subspace: 750000.0, decomposition.axis-order: 4.5e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.2e+06}
      rows-per-column[n=39]/k=2: {decomposition.leading: 3.3e+06, decomposition.subspace: 1.0e+06,
          decomposition.axis-order: 3.3e+06, ratios.values: 910000.0}
      rows-per-column[n=40]/k=2: {decomposition.leading: 4.5e+06, decomposition.subspace: 1.4e+06,
          decomposition.axis-order: 4.5e+06, ratios.values: 1.2e+06}
      rows[n=128]/k=2: {decomposition.leading: 3.5e+06, decomposition.subspace: 1.0e+06, decomposition.axis-order:
          3.5e+06, ratios.values: 1.1e+06}
      rows[n=129]/k=2: {decomposition.variances: 520000.0, decomposition.leading: 970000.0, decomposition.axis-order:
          4.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 670000.0}
      rows[n=256]/k=2: {decomposition.variances: 300000.0, decomposition.leading: 3.6e+06, decomposition.axis-order:
          3.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      rows[n=257]/k=2: {decomposition.leading: 2.7e+06, decomposition.order: 810000.0, decomposition.subspace: 1.6e+06,
          decomposition.axis-order: 4.3e+06, ratios.values: 1.5e+06}
      rows[n=500]/k=2: {decomposition.leading: 3.7e+06, decomposition.subspace: 1.0e+06, decomposition.axis-order:
          3.7e+06, ratios.values: 1.1e+06}
      rows[n=64]/k=2: {decomposition.variances: 670000.0, decomposition.leading: 3.5e+06, decomposition.axis-order:
          3.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      rows[n=65]/k=2: {decomposition.variances: 350000.0, decomposition.leading: 4.6e+06, decomposition.subspace:
          710000.0, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      scale[scale=1e-12]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-20]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-3]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-40]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-5]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 740000.0}
      scale[scale=1e-8]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.2e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 740000.0}
      scale[scale=1e3]/k=2: {decomposition.variances: 42000.0, decomposition.leading: 5.0e+06, decomposition.subspace:
          1.7e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      scale[scale=1e3]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 5.0e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      second-axis-hidden/k=2: {decomposition.variances: 200000.0, decomposition.leading: 3.2e+06,
          decomposition.axis-order: 1.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.3e+06}
      second-axis-hidden/k=4: {decomposition.variances: 200000.0, decomposition.leading: 3.2e+06,
          decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.3e+06}
      separate-blocks/k=2: {decomposition.variances: 280000.0, decomposition.leading: 2.5e+06, decomposition.axis-order:
          2.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      separate-blocks/k=5: {decomposition.variances: 280000.0, decomposition.leading: 2.5e+06, decomposition.axis-order:
          4.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      small-stretched/k=2: {decomposition.variances: 1.0e+06, decomposition.leading: 4.0e+06, decomposition.axis-order:
          4.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      small-units[dtype=float64]/k=3: {decomposition.leading: 3.5e+06, decomposition.subspace: 280000.0,
          decomposition.axis-order: 3.5e+06, ratios.values: 670000.0}
      sparse-counts[density=0.3]/k=3: {decomposition.leading: 3.2e+06, decomposition.subspace: 3.0e+06,
          decomposition.axis-order: 3.2e+06, ratios.values: 1.2e+06}
      square/k=1: {decomposition.leading: 2.5e+06, decomposition.subspace: 2.5e+06, decomposition.axis-order: 2.5e+06,
          ratios.values: 570000.0}
      staircase/k=2: {decomposition.variances: 530000.0, decomposition.leading: 1.4e+06, decomposition.axis-order:
          3.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 800000.0}
      staircase/k=4: {decomposition.variances: 530000.0, decomposition.leading: 1.4e+06, decomposition.axis-order:
          4.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 800000.0}
      stretched-cloud/k=1: {decomposition.leading: 4.0e+06, decomposition.subspace: 4.0e+06, decomposition.axis-order:
          4.0e+06, ratios.values: 1.5e+06}
      stretched-cloud/k=2: {decomposition.variances: 1.0e+06, decomposition.leading: 4.0e+06, decomposition.axis-order:
          4.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      timestamp-column/k=2: {decomposition.leading: 180000.0, decomposition.order: 16.0, decomposition.subspace: 430.0,
          decomposition.axis-order: 4.6e+06, ratios.values: 84000.0}
      tiny-offset[shift=1e-3]/k=2: {decomposition.variances: 310000.0, decomposition.leading: 4.2e+06,
          decomposition.subspace: 1.2e+06, decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.2e+06}
      tiny-offset[shift=1e-9]/k=2: {decomposition.variances: 310000.0, decomposition.leading: 4.2e+06,
          decomposition.subspace: 1.2e+06, decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.2e+06}
      two-points/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.1e+06, decomposition.axis-order:
          4.1e+06, ratios.values: 1.0e+06}
      two-rows[p=2]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, ratios.values: 1.7e+06}
      whole-then-fractional/k=2: {decomposition.variances: 2.3e+06, decomposition.leading: 2.3e+06,
          decomposition.axis-order: 2.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      wilkinson[p=7]/k=4: {decomposition.variances: 25000.0, decomposition.leading: 4.9e+06, decomposition.axis-order:
          3.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      wilkinson[p=7]/k=7: {decomposition.variances: 25000.0, decomposition.leading: 4.9e+06, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      wine/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 8700.0, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 360000.0}
      zero-first-column/k=1: {decomposition.leading: 4.2e+06, decomposition.subspace: 4.2e+06, decomposition.axis-order:
          4.2e+06, ratios.values: 1.2e+06}
  - id: newton-closed-form[start=random]/decomposition
    solver: newton-closed-form[start=random]
    title: 'newton-closed-form[start=random] returns components in the wrong order: wrong on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.6e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 660000.0}
      bad-input-far-in/k=2: {decomposition.leading: 3.2e+06, decomposition.order: 560000.0, decomposition.subspace:
          1.1e+06, decomposition.axis-order: 4.4e+06, ratios.values: 1.4e+06}
      bad-input/k=2: {decomposition.leading: 3.9e+06, decomposition.subspace: 3.0e+06, decomposition.axis-order: 3.9e+06,
        ratios.values: 1.3e+06}
      barely-rank-three/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.6e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 660000.0}
      binary[dtype=float64]/k=3: {decomposition.leading: 2.3e+06, decomposition.order: 120000.0, decomposition.subspace:
          2.3e+06, decomposition.axis-order: 2.3e+06, ratios.values: 1.1e+06}
      binary[dtype=float64]/k=7: {decomposition.variances: 1.8e+06, decomposition.leading: 2.8e+06, decomposition.order:
          1.2e+06, decomposition.axes: 940000.0, decomposition.axis-order: 2.3e+06, decomposition.orthonormal: 4.2e+06,
          ratios.values: 1.5e+06}
      binary[dtype=uint8]/k=3: {decomposition.leading: 2.3e+06, decomposition.order: 120000.0, decomposition.subspace:
          2.3e+06, decomposition.axis-order: 2.3e+06, ratios.values: 1.1e+06}
      binary[dtype=uint8]/k=7: {decomposition.variances: 1.8e+06, decomposition.leading: 2.8e+06, decomposition.order:
          1.2e+06, decomposition.axes: 940000.0, decomposition.axis-order: 2.3e+06, decomposition.orthonormal: 4.2e+06,
          ratios.values: 1.5e+06}
      centred-rows/k=2: {decomposition.leading: 2.3e+06, decomposition.order: 1.1e+06, decomposition.subspace: 2.2e+06,
          decomposition.axis-order: 4.6e+06, ratios.values: 1.3e+06}
      ci-jobs-raw/k=2: {decomposition.variances: 120000.0, decomposition.leading: 4.4e+06, decomposition.axis-order:
          630000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      ci-jobs-raw/k=5: {decomposition.variances: 120000.0, decomposition.leading: 3.1e+06, decomposition.order: 560000.0,
        decomposition.axis-order: 1.1e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      ci-jobs/k=2: {decomposition.leading: 2.7e+06, decomposition.subspace: 2.7e+06, decomposition.axis-order: 2.7e+06,
          ratios.values: 1.1e+06}
      ci-jobs/k=5: {decomposition.variances: 530000.0, decomposition.leading: 1.5e+06, decomposition.order: 1.2e+06,
          decomposition.axes: 240000.0, decomposition.axis-order: 2.7e+06, decomposition.orthonormal: 4.7e+06,
          ratios.values: 1.5e+06}
      column-major/k=2: {decomposition.leading: 4.7e+06, decomposition.subspace: 1.9e+06, decomposition.axis-order:
          4.7e+06, ratios.values: 1.2e+06}
      column-major/k=5: {decomposition.variances: 140000.0, decomposition.leading: 4.2e+06, decomposition.order:
          350000.0, decomposition.axes: 280000.0, decomposition.axis-order: 4.7e+06, decomposition.orthonormal: 4.7e+06,
          ratios.values: 1.2e+06}
      column-scales[decay=0.1]/k=2: {decomposition.leading: 4.9e+06, decomposition.order: 35000.0,
          decomposition.subspace: 70000.0, decomposition.axis-order: 5.0e+06, ratios.values: 840000.0}
      column-scales[decay=10]/k=2: {decomposition.leading: 5.0e+06, decomposition.subspace: 47000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 840000.0}
      column-scales[decay=10]/k=5: {decomposition.leading: 47000.0, decomposition.order: 2.5e+06,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 5.0e+06}
      column-scales[decay=1e-30]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.1e+06,
          decomposition.orthonormal: 2.8e+06, ratios.values: 830000.0}
      column-scales[decay=1e-30]/k=5: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.1e+06,
          decomposition.orthonormal: 4.7e+06, ratios.values: 830000.0}
      column-scales[decay=1e4]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, ratios.values:
          830000.0}
      columns[p=16]/k=4: {decomposition.leading: 4.5e+06, decomposition.order: 120000.0, decomposition.subspace: 1.2e+06,
        decomposition.axis-order: 4.5e+06, ratios.values: 660000.0}
      columns[p=17]/k=4: {decomposition.leading: 4.6e+06, decomposition.subspace: 1.4e+06, decomposition.axis-order:
          4.6e+06, ratios.values: 670000.0}
      constant-column[pad_value=0.1]/k=2: {decomposition.leading: 4.8e+06, decomposition.axes: 130000.0,
          decomposition.subspace: 1.2e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 1.2e+06}
      constant-column[pad_value=0.1]/k=4: {decomposition.order: 5.0e+06, decomposition.axes: 130000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 4.0e+06, ratios.values: 5.0e+06}
      constant-column[pad_value=0]/k=2: {decomposition.leading: 4.8e+06, decomposition.axes: 130000.0,
          decomposition.subspace: 1.2e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 1.2e+06}
      constant-column[pad_value=0]/k=4: {decomposition.order: 5.0e+06, decomposition.axes: 130000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 4.0e+06, ratios.values: 5.0e+06}
      constant-column[pad_value=1e6]/k=2: {decomposition.leading: 4.8e+06, decomposition.axes: 120000.0,
          decomposition.subspace: 1.2e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 1.2e+06}
      constant-column[pad_value=1e6]/k=4: {decomposition.order: 5.0e+06, decomposition.axes: 120000.0,
          decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 4.0e+06, ratios.values: 5.0e+06}
      constant-row-sums/k=1: {decomposition.leading: 2.6e+06, decomposition.subspace: 2.6e+06, decomposition.axis-order:
          2.6e+06, ratios.values: 860000.0}
      constant-row-sums/k=2: {decomposition.leading: 2.6e+06, decomposition.axes: 150000.0, decomposition.subspace:
          150000.0, decomposition.axis-order: 2.6e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      corner-coupling/k=2: {decomposition.variances: 600000.0, decomposition.leading: 4.1e+06, decomposition.axis-order:
          910000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 1.6e+06}
      corner-coupling/k=4: {decomposition.variances: 600000.0, decomposition.leading: 600000.0, decomposition.order:
          1.4e+06, decomposition.axis-order: 3.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 2.9e+06}
      counting-rows/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.1e+06, decomposition.orthonormal:
          2.8e+06, ratios.values: 1.0e+06}
      counting-rows/k=3: {decomposition.order: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          2.8e+06, ratios.values: 5.0e+06}
      cyclic-rows/k=3: {decomposition.leading: 1.9e+06, decomposition.axes: 1.5e+06, decomposition.subspace: 1.8e+06,
          decomposition.orthonormal: 1.2e+06, ratios.values: 1.1e+06}
      cyclic-rows/k=5: {decomposition.leading: 1.9e+06, decomposition.order: 960000.0, decomposition.axes: 1.5e+06,
          decomposition.axis-order: 1.5e+06, decomposition.orthonormal: 4.4e+06, ratios.values: 1.9e+06}
      decimal-line[dtype=float32]/k=3: {decomposition.axes: 530.0, decomposition.orthonormal: 2500.0}
      diagonal-falling/k=1: {decomposition.leading: 4.4e+06, decomposition.subspace: 4.4e+06, decomposition.axis-order:
          4.4e+06, ratios.values: 1.5e+06}
      diagonal-falling/k=3: {decomposition.order: 4.4e+06, decomposition.axis-order: 4.4e+06, ratios.values: 3.7e+06}
      dominant-last-column/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      dominant-last-column/k=4: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      dominant-middle-column/k=2: {decomposition.order: 5.0e+06, decomposition.axis-order: 5.0e+06, ratios.values:
          5.0e+06}
      dominant-middle-column/k=3: {decomposition.order: 5.0e+06, decomposition.axis-order: 5.0e+06, ratios.values:
          5.0e+06}
      drifting/k=2: {decomposition.leading: 4.8e+06, decomposition.order: 85000.0, decomposition.subspace: 170000.0,
          decomposition.axis-order: 5.0e+06, ratios.values: 880000.0}
      drifting/k=5: {decomposition.variances: 34000.0, decomposition.leading: 54000.0, decomposition.order: 2.4e+06,
          decomposition.axes: 2.9e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 4.7e+06,
          ratios.values: 4.5e+06}
      duplicate-columns[repeat_columns=1]/k=2: {decomposition.leading: 3.8e+06, decomposition.order: 580000.0,
          decomposition.subspace: 1.2e+06, decomposition.axis-order: 5.0e+06, ratios.values: 1.1e+06}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition.leading: 3.8e+06, decomposition.order: 580000.0,
          decomposition.axes: 510000.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 4.4e+06,
          ratios.values: 1.1e+06}
      duplicate-columns[repeat_columns=4]/k=2: {decomposition.leading: 2.7e+06, decomposition.order: 720000.0,
          decomposition.subspace: 1.4e+06, decomposition.axis-order: 4.1e+06, ratios.values: 730000.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition.leading: 2.7e+06, decomposition.order: 720000.0,
          decomposition.axes: 1.2e+06, decomposition.axis-order: 4.1e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 730000.0}
      duplicate-rows/k=3: {decomposition.variances: 570000.0, decomposition.leading: 3.0e+06, decomposition.axes:
          150000.0, decomposition.axis-order: 3.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      empty-rows-and-columns/k=2: {decomposition.leading: 2.7e+06, decomposition.order: 1.4e+06, decomposition.subspace:
          2.3e+06, decomposition.axis-order: 4.3e+06, ratios.values: 1.0e+06}
      every-k/k=1: {decomposition.leading: 2.1e+06, decomposition.subspace: 2.1e+06, decomposition.axis-order: 2.1e+06,
          ratios.values: 400000.0}
      every-k/k=10: {decomposition.variances: 35000.0, decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06,
          decomposition.axes: 1.0e+06, decomposition.axis-order: 2.1e+06, decomposition.orthonormal: 4.6e+06,
          ratios.values: 620000.0}
      every-k/k=2: {decomposition.order: 2.1e+06, decomposition.axis-order: 2.1e+06, ratios.values: 620000.0}
      every-k/k=3: {decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06, decomposition.subspace: 1.1e+06,
          decomposition.axis-order: 2.1e+06, ratios.values: 620000.0}
      every-k/k=4: {decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06, decomposition.subspace: 770000.0,
          decomposition.axis-order: 2.1e+06, ratios.values: 620000.0}
      every-k/k=5: {decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06, decomposition.subspace: 440000.0,
          decomposition.axis-order: 2.1e+06, ratios.values: 620000.0}
      every-k/k=6: {decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06, decomposition.subspace: 210000.0,
          decomposition.axis-order: 2.1e+06, ratios.values: 620000.0}
      every-k/k=7: {decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06, decomposition.subspace: 150000.0,
          decomposition.axis-order: 2.1e+06, ratios.values: 620000.0}
      every-k/k=8: {decomposition.variances: 35000.0, decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06,
          decomposition.axes: 670000.0, decomposition.subspace: 70000.0, decomposition.axis-order: 2.1e+06,
          decomposition.orthonormal: 4.6e+06, ratios.values: 620000.0}
      every-k/k=9: {decomposition.variances: 35000.0, decomposition.leading: 1.1e+06, decomposition.order: 1.1e+06,
          decomposition.axes: 670000.0, decomposition.subspace: 26000.0, decomposition.axis-order: 2.1e+06,
          decomposition.orthonormal: 4.6e+06, ratios.values: 620000.0}
      falling-line/k=2: {decomposition.axes: 6.2, decomposition.orthonormal: 6.2}
      gaussian-20d/k=4: {decomposition.leading: 4.6e+06, decomposition.order: 36000.0, decomposition.subspace: 49000.0,
          decomposition.axis-order: 4.6e+06, ratios.values: 280000.0}
      gaussian-2d/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, ratios.values: 1.7e+06}
      gaussian-2d/k=2: {decomposition.order: 5.0e+06, decomposition.axis-order: 5.0e+06, ratios.values: 4.9e+06}
      gaussian-3d/k=1: {decomposition.leading: 4.4e+06, decomposition.subspace: 4.4e+06, decomposition.axis-order:
          4.4e+06, ratios.values: 1.2e+06}
      gaussian-3d/k=3: {decomposition.variances: 7100.0, decomposition.leading: 4.4e+06, decomposition.axis-order:
          4.4e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      graded-float32[condition=100]/k=3: {decomposition.leading: 5300.0, decomposition.subspace: 380.0,
          decomposition.axis-order: 6800.0, ratios.values: 1600.0}
      graded-float32[condition=100]/k=6: {decomposition.variances: 2.2, decomposition.leading: 5300.0,
          decomposition.axes: 370.0, decomposition.axis-order: 6800.0, decomposition.orthonormal: 950.0, ratios.values:
          1600.0}
      graded-wide[condition=30]/k=3: {decomposition.leading: 4.5e+06, decomposition.order: 56000.0,
          decomposition.subspace: 460000.0, decomposition.axis-order: 4.5e+06, ratios.values: 630000.0}
      graded-wide[condition=30]/k=7: {decomposition.leading: 4.5e+06, decomposition.order: 56000.0, decomposition.axes:
          210000.0, decomposition.subspace: 4500.0, decomposition.axis-order: 4.5e+06, decomposition.orthonormal:
          2.4e+06, ratios.values: 630000.0}
      graded[condition=1e3]/k=3: {decomposition.leading: 4.7e+06, decomposition.order: 150000.0, decomposition.subspace:
          20000.0, decomposition.axis-order: 5.0e+06, ratios.values: 760000.0}
      graded[condition=1e3]/k=6: {decomposition.variances: 5.0, decomposition.leading: 4.7e+06, decomposition.order:
          150000.0, decomposition.axes: 150000.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 3.2e+06,
          ratios.values: 760000.0}
      hadamard/k=1: {decomposition.leading: 4.3e+06, decomposition.subspace: 4.3e+06, decomposition.axis-order: 4.3e+06,
          ratios.values: 1.2e+06}
      hadamard/k=8: {decomposition.variances: 78000.0, decomposition.leading: 3.8e+06, decomposition.order: 620000.0,
          decomposition.axes: 680000.0, decomposition.axis-order: 4.3e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.3e+06}
      hexagon/k=3: {decomposition.leading: 5.0e+06, decomposition.axes: 2.8e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 2.0e+06}
      hidden-axis[orthogonal_to=alternating]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=alternating]/k=3: {decomposition.leading: 3.2e+06, decomposition.order: 1.7e+06,
          decomposition.subspace: 300000.0, decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=first]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=first]/k=3: {decomposition.leading: 4.9e+06, decomposition.order: 65000.0,
          decomposition.subspace: 300000.0, decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=last]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=last]/k=3: {decomposition.leading: 3.3e+06, decomposition.order: 1.7e+06,
          decomposition.subspace: 300000.0, decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=ones]/k=1: {decomposition.leading: 4.7e+06, decomposition.subspace: 4.7e+06,
          decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=ones]/k=3: {decomposition.leading: 3.2e+06, decomposition.order: 1.6e+06,
          decomposition.subspace: 170000.0, decomposition.axis-order: 4.7e+06, ratios.values: 1.1e+06}
      hidden-axis[orthogonal_to=ramp]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.2e+06}
      hidden-axis[orthogonal_to=ramp]/k=3: {decomposition.variances: 8700.0, decomposition.leading: 3.5e+06,
          decomposition.order: 1.7e+06, decomposition.axes: 1.7e+06, decomposition.subspace: 300000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 4.2e+06, ratios.values: 1.2e+06}
      hilbert[p=5]/k=3: {decomposition.leading: 4.9e+06, decomposition.order: 34000.0, decomposition.subspace: 330.0,
          decomposition.axis-order: 5.0e+06, ratios.values: 840000.0}
      indicators/k=2: {decomposition.leading: 2.2e+06, decomposition.subspace: 2.2e+06, decomposition.axis-order:
          2.2e+06, ratios.values: 1.0e+06}
      int16-squares/k=3: {decomposition.leading: 310000.0, decomposition.subspace: 120000.0, decomposition.axis-order:
          310000.0, ratios.values: 150000.0}
      intercept-column/k=1: {decomposition.leading: 4.9e+06, decomposition.subspace: 4.9e+06, decomposition.axis-order:
          4.9e+06, ratios.values: 1.2e+06}
      intercept-column/k=3: {decomposition.leading: 4.9e+06, decomposition.axes: 70000.0, decomposition.axis-order:
          4.9e+06, decomposition.orthonormal: 4.9e+06, ratios.values: 1.2e+06}
      iris-standardized/k=3: {decomposition.order: 1.3e+06, decomposition.axis-order: 1.3e+06, ratios.values: 1.2e+06}
      iris/k=2: {decomposition.leading: 190000.0, decomposition.subspace: 190000.0, decomposition.axis-order: 190000.0,
          ratios.values: 160000.0}
      iris/k=4: {decomposition.variances: 28000.0, decomposition.leading: 28000.0, decomposition.order: 97000.0,
          decomposition.axes: 2.5e+06, decomposition.axis-order: 190000.0, decomposition.orthonormal: 4.0e+06,
          ratios.values: 180000.0}
      isotropic[p=3]/k=2: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.5e+06}
      isotropic[p=3]/k=3: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06, decomposition.orthonormal:
          5.0e+06, ratios.values: 2.5e+06}
      isotropic[p=8]/k=8: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06, decomposition.orthonormal:
          4.7e+06, ratios.values: 2.5e+06}
      kahan[p=8]/k=2: {decomposition.leading: 3.0e+06, decomposition.subspace: 1.3e+06, decomposition.axis-order:
          3.0e+06, ratios.values: 870000.0}
      kahan[p=8]/k=8: {decomposition.variances: 34000.0, decomposition.leading: 2.2e+06, decomposition.order: 1.4e+06,
          decomposition.axes: 640000.0, decomposition.axis-order: 3.0e+06, decomposition.orthonormal: 3.0e+06,
          ratios.values: 930000.0}
      lapack-random[dtype=float32]/k=3: {decomposition.variances: 140.0, decomposition.leading: 6000.0,
          decomposition.order: 2900.0, decomposition.subspace: 1400.0, decomposition.axis-order: 3600.0,
          decomposition.orthonormal: 1000.0, ratios.values: 2800.0}
      lapack-random[dtype=float32]/k=8: {decomposition.variances: 140.0, decomposition.leading: 4400.0,
          decomposition.order: 2900.0, decomposition.axes: 4700.0, decomposition.axis-order: 6900.0,
          decomposition.orthonormal: 1000.0, ratios.values: 4100.0}
      lapack-random[dtype=float64]/k=3: {decomposition.variances: 34000.0, decomposition.leading: 3.7e+06,
          decomposition.order: 1.8e+06, decomposition.subspace: 890000.0, decomposition.axis-order: 2.2e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      lapack-random[dtype=float64]/k=8: {decomposition.variances: 34000.0, decomposition.leading: 2.6e+06,
          decomposition.order: 1.8e+06, decomposition.axes: 2.0e+06, decomposition.axis-order: 2.8e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      lapack[mode=arithmetic,condition=100]/k=3: {decomposition.leading: 4.6e+06, decomposition.order: 160000.0,
          decomposition.subspace: 2.6e+06, decomposition.axis-order: 4.9e+06, ratios.values: 1.3e+06}
      lapack[mode=arithmetic,condition=100]/k=8: {decomposition.variances: 500.0, decomposition.leading: 2.1e+06,
          decomposition.order: 1.8e+06, decomposition.axes: 1.3e+06, decomposition.axis-order: 4.9e+06,
          decomposition.orthonormal: 4.5e+06, ratios.values: 3.4e+06}
      lapack[mode=arithmetic,condition=1e7]/k=3: {decomposition.leading: 4.6e+06, decomposition.order: 150000.0,
          decomposition.axes: 240000.0, decomposition.subspace: 2.4e+06, decomposition.axis-order: 4.9e+06,
          decomposition.orthonormal: 2.9e+06, ratios.values: 1.3e+06}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition.leading: 2.8e+06, decomposition.order: 1.8e+06,
          decomposition.axes: 1.2e+06, decomposition.axis-order: 4.9e+06, decomposition.orthonormal: 4.5e+06,
          ratios.values: 1.3e+06}
      lapack[mode=geometric,condition=100]/k=3: {decomposition.leading: 4.6e+06, decomposition.order: 180000.0,
          decomposition.subspace: 360000.0, decomposition.axis-order: 5.0e+06, ratios.values: 730000.0}
      lapack[mode=log-uniform,condition=100]/k=3: {decomposition.leading: 4.9e+06, decomposition.order: 7300.0,
          decomposition.subspace: 1.0e+06, decomposition.axis-order: 4.9e+06, ratios.values: 1.1e+06}
      lapack[mode=log-uniform,condition=100]/k=8: {decomposition.variances: 7100.0, decomposition.leading: 4.6e+06,
          decomposition.order: 2.3e+06, decomposition.axes: 2.0e+06, decomposition.axis-order: 4.9e+06,
          decomposition.orthonormal: 4.5e+06, ratios.values: 4.2e+06}
      lapack[mode=one-large,condition=1e7]/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 2.6e+06,
          decomposition.orthonormal: 1.2e+06, ratios.values: 560000.0}
      lapack[mode=one-large,condition=1e7]/k=8: {decomposition.leading: 5.0e+06, decomposition.axis-order: 2.6e+06,
          decomposition.orthonormal: 4.8e+06, ratios.values: 560000.0}
      lapack[mode=one-small,condition=1e7]/k=3: {decomposition.leading: 5.0e+06, decomposition.axes: 2.4e+06,
          decomposition.subspace: 3.8e+06, decomposition.orthonormal: 2.7e+06, ratios.values: 2.3e+06}
      lapack[mode=one-small,condition=1e7]/k=8: {decomposition.leading: 5.0e+06, decomposition.order: 2.5e+06,
          decomposition.axes: 2.4e+06, decomposition.axis-order: 3.8e+06, decomposition.orthonormal: 4.5e+06,
          ratios.values: 5.0e+06}
      lauchli[mu=1e-12]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.8e+06,
          decomposition.orthonormal: 2.8e+06, ratios.values: 830000.0}
      lauchli[mu=1e-12]/k=5: {decomposition.order: 5.0e+06, decomposition.axes: 21000.0, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 5.0e+06}
      lauchli[mu=1e-8]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 3.5e+06,
          decomposition.orthonormal: 2.8e+06, ratios.values: 830000.0}
      lauchli[mu=1e-8]/k=5: {decomposition.order: 5.0e+06, decomposition.axes: 240000.0, decomposition.axis-order:
          5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 5.0e+06}
      leaning-cloud/k=1: {decomposition.leading: 4.0e+06, decomposition.subspace: 4.0e+06, decomposition.axis-order:
          4.0e+06, ratios.values: 1.5e+06}
      leaning-cloud/k=2: {decomposition.order: 4.0e+06, decomposition.axis-order: 4.0e+06, ratios.values: 3.0e+06}
      line/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 1.0e+06}
      long-sum/k=3: {decomposition.variances: 11.0, decomposition.leading: 11.0, decomposition.axes: 35.0,
          decomposition.orthonormal: 2400.0, ratios.values: 8.8}
      many-rows-column-major/k=4: {decomposition.leading: 4.6e+06, decomposition.order: 140000.0, decomposition.subspace:
          320000.0, decomposition.axis-order: 4.9e+06, ratios.values: 360000.0}
      mean-in-first-row/k=1: {decomposition.leading: 3.9e+06, decomposition.subspace: 3.9e+06, decomposition.axis-order:
          3.9e+06, ratios.values: 1.5e+06}
      mean-in-first-row/k=2: {decomposition.variances: 1.1e+06, decomposition.leading: 3.9e+06, decomposition.axis-order:
          3.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.5e+06}
      near-square[n=10]/k=3: {decomposition.leading: 4.4e+06, decomposition.order: 110000.0, decomposition.subspace:
          1.4e+06, decomposition.axis-order: 4.6e+06, ratios.values: 780000.0}
      near-square[n=10]/k=9: {decomposition.variances: 260.0, decomposition.leading: 3.6e+06, decomposition.order:
          720000.0, decomposition.axes: 710000.0, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 4.5e+06,
          ratios.values: 780000.0}
      near-square[n=8]/k=3: {decomposition.leading: 4.5e+06, decomposition.order: 140000.0, decomposition.axes: 270000.0,
        decomposition.subspace: 1.9e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 3.1e+06,
          ratios.values: 970000.0}
      near-square[n=8]/k=8: {decomposition.leading: 4.1e+06, decomposition.order: 430000.0, decomposition.axes: 270000.0,
        decomposition.axis-order: 4.8e+06, decomposition.orthonormal: 4.4e+06, ratios.values: 970000.0}
      near-tie-float32[gap=0.01]/k=3: {decomposition.variances: 1600.0, decomposition.leading: 5100.0,
          decomposition.order: 2600.0, decomposition.axes: 960.0, decomposition.subspace: 72.0, decomposition.axis-order:
          6200.0, decomposition.orthonormal: 1400.0, ratios.values: 2100.0}
      near-tie[gap=0.01]/k=1: {decomposition.leading: 3.4e+06, decomposition.subspace: 3.4e+06, decomposition.axis-order:
          3.4e+06, ratios.values: 1.1e+06}
      near-tie[gap=0.01]/k=6: {decomposition.variances: 530000.0, decomposition.leading: 3.2e+06, decomposition.order:
          1.6e+06, decomposition.axes: 1.6e+06, decomposition.axis-order: 3.4e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 1.9e+06}
      near-tie[gap=0.1]/k=1: {decomposition.leading: 3.7e+06, decomposition.subspace: 3.7e+06, decomposition.axis-order:
          3.7e+06, ratios.values: 1.1e+06}
      near-tie[gap=0.1]/k=6: {decomposition.variances: 440000.0, decomposition.leading: 2.7e+06, decomposition.order:
          2.0e+06, decomposition.axes: 1.8e+06, decomposition.axis-order: 3.7e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.4e+06}
      near-tie[gap=1e-10]/k=1: {decomposition.leading: 3.4e+06, decomposition.subspace: 2.4e+06,
          decomposition.axis-order: 2.4e+06, ratios.values: 1.1e+06}
      near-tie[gap=1e-12]/k=1: {decomposition.leading: 3.4e+06, decomposition.subspace: 2.4e+06,
          decomposition.axis-order: 2.4e+06, ratios.values: 1.1e+06}
      near-tie[gap=1e-12]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 3.4e+06, decomposition.order:
          1.7e+06, decomposition.axes: 1.9e+06, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 2.0e+06}
      near-tie[gap=1e-14]/k=1: {decomposition.leading: 3.4e+06, decomposition.subspace: 2.4e+06,
          decomposition.axis-order: 2.4e+06, ratios.values: 1.1e+06}
      near-tie[gap=1e-14]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 3.4e+06, decomposition.order:
          1.7e+06, decomposition.axes: 1.9e+06, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.0e+06,
          ratios.values: 2.0e+06}
      near-tie[gap=1e-3]/k=1: {decomposition.leading: 3.4e+06, decomposition.subspace: 3.4e+06, decomposition.axis-order:
          3.4e+06, ratios.values: 1.1e+06}
      near-tie[gap=1e-3]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 3.3e+06, decomposition.order:
          1.7e+06, decomposition.axes: 1.6e+06, decomposition.axis-order: 3.4e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 2.0e+06}
      near-tie[gap=1e-4]/k=1: {decomposition.leading: 3.4e+06, decomposition.subspace: 3.4e+06, decomposition.axis-order:
          3.4e+06, ratios.values: 1.1e+06}
      near-tie[gap=1e-4]/k=6: {decomposition.variances: 540000.0, decomposition.leading: 3.4e+06, decomposition.order:
          1.7e+06, decomposition.axes: 2.1e+06, decomposition.axis-order: 3.4e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 2.0e+06}
      nearly-diagonal-pair/k=2: {decomposition.order: 3.8e+06, decomposition.axis-order: 3.8e+06, ratios.values: 2.7e+06}
      nearly-diagonal-tie/k=1: {decomposition.leading: 3.8e+06, decomposition.subspace: 3.8e+06,
          decomposition.axis-order: 3.8e+06, ratios.values: 1.6e+06}
      nearly-diagonal/k=1: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 950000.0}
      nearly-diagonal/k=3: {decomposition.order: 2.8e+06, decomposition.axis-order: 2.8e+06, ratios.values: 1.5e+06}
      nearly-flat[condition=1.001]/k=2: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0,
          decomposition.axis-order: 5000.0, ratios.values: 2500.0}
      nearly-flat[condition=1.001]/k=7: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06,
          decomposition.order: 2500.0, decomposition.axes: 2500.0, decomposition.axis-order: 5000.0,
          decomposition.orthonormal: 4.0e+06, ratios.values: 2.5e+06}
      nearly-flat[condition=1.1]/k=2: {decomposition.leading: 580000.0, decomposition.subspace: 580000.0,
          decomposition.axis-order: 580000.0, ratios.values: 280000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition.variances: 4.1e+06, decomposition.leading: 4.3e+06,
          decomposition.order: 290000.0, decomposition.axes: 220000.0, decomposition.axis-order: 580000.0,
          decomposition.orthonormal: 3.8e+06, ratios.values: 2.2e+06}
      offset-float32[shift=100]/k=2: {decomposition.leading: 67.0, decomposition.subspace: 38.0,
          decomposition.axis-order: 67.0, ratios.values: 22.0}
      offset-float32[shift=100]/k=5: {decomposition.variances: 16.0, decomposition.leading: 42.0, decomposition.order:
          36.0, decomposition.axes: 9.1, decomposition.axis-order: 67.0, decomposition.orthonormal: 1300.0,
          ratios.values: 50.0}
      offset-float32[shift=3e3]/k=2: {decomposition.leading: 67.0, decomposition.subspace: 38.0,
          decomposition.axis-order: 67.0, ratios.values: 20.0}
      offset-float32[shift=3e3]/k=5: {decomposition.variances: 11.0, decomposition.leading: 42.0, decomposition.order:
          29.0, decomposition.axes: 8.5, decomposition.axis-order: 67.0, decomposition.orthonormal: 1300.0,
          ratios.values: 37.0}
      offset-padded/k=2: {decomposition.leading: 9500.0, decomposition.order: 1600.0, decomposition.subspace: 750000.0,
          decomposition.axis-order: 3.7e+06, ratios.values: 5400.0}
      offset-stream/k=2: {decomposition.leading: 2.7e+06, decomposition.subspace: 760000.0, decomposition.axis-order:
          3.4e+06, ratios.values: 810000.0}
      offset-tall[shift=-1e9]/k=2: {decomposition.leading: 1100.0, decomposition.order: 400.0, decomposition.subspace:
          940.0, decomposition.axis-order: 2400.0, ratios.values: 720.0}
      offset-tall[shift=-1e9]/k=5: {decomposition.variances: 420.0, decomposition.leading: 1100.0, decomposition.order:
          420.0, decomposition.axes: 540.0, decomposition.axis-order: 2400.0, decomposition.orthonormal: 3.8e+06,
          ratios.values: 720.0}
      offset-tall[shift=1e3]/k=2: {decomposition.leading: 2.8e+06, decomposition.order: 890000.0, decomposition.subspace:
          1.8e+06, decomposition.axis-order: 4.5e+06, ratios.values: 1.2e+06}
      offset-tall[shift=1e3]/k=5: {decomposition.variances: 200000.0, decomposition.leading: 2.8e+06,
          decomposition.order: 890000.0, decomposition.axes: 790000.0, decomposition.axis-order: 4.5e+06,
          decomposition.orthonormal: 3.8e+06, ratios.values: 1.2e+06}
      offset-tall[shift=1e6]/k=2: {decomposition.leading: 800000.0, decomposition.order: 280000.0,
          decomposition.subspace: 620000.0, decomposition.axis-order: 1.6e+06, ratios.values: 450000.0}
      offset-tall[shift=1e6]/k=5: {decomposition.variances: 140000.0, decomposition.leading: 800000.0,
          decomposition.order: 280000.0, decomposition.axes: 320000.0, decomposition.axis-order: 1.6e+06,
          decomposition.orthonormal: 3.8e+06, ratios.values: 450000.0}
      offset-wide[shift=1e8]/k=3: {decomposition.leading: 21000.0, decomposition.order: 630.0, decomposition.axes:
          2300.0, decomposition.subspace: 20000.0, decomposition.axis-order: 36000.0, decomposition.orthonormal:
          910000.0, ratios.values: 9000.0}
      offset-wide[shift=5]/k=3: {decomposition.leading: 4.5e+06, decomposition.order: 120000.0, decomposition.axes:
          99000.0, decomposition.subspace: 1.5e+06, decomposition.axis-order: 4.7e+06, decomposition.orthonormal:
          910000.0, ratios.values: 1.0e+06}
      offset[shift=10,dtype=float32]/k=2: {decomposition.order: 5200.0, decomposition.axis-order: 2900.0, ratios.values:
          3800.0}
      offset[shift=10,dtype=float64]/k=2: {decomposition.order: 4.4e+06, decomposition.axis-order: 4.4e+06,
          ratios.values: 3.7e+06}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition.order: 89.0, decomposition.axis-order: 89.0, ratios.values:
          74.0}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition.order: 4.4e+06, decomposition.axis-order: 4.4e+06,
          ratios.values: 3.7e+06}
      one-hot[n=20]/k=5: {decomposition.leading: 5.0e+06, decomposition.axes: 2.4e+06, decomposition.orthonormal:
          4.0e+06, ratios.values: 2.2e+06}
      one-hot[n=23]/k=2: {decomposition.leading: 5.0e+06, decomposition.axes: 610000.0, decomposition.subspace: 700000.0,
        decomposition.axis-order: 650000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.1e+06}
      one-hot[n=23]/k=5: {decomposition.leading: 4.4e+06, decomposition.order: 2.5e+06, decomposition.axes: 610000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 5.0e+06}
      ones-and-zeros/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.8e+06, decomposition.orthonormal:
          2.8e+06, ratios.values: 830000.0}
      ones-but-one/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.9e+06, decomposition.axis-order:
          4.9e+06, ratios.values: 1.2e+06}
      ones-but-one/k=3: {decomposition.order: 5.0e+06, decomposition.axes: 580000.0, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 2.2e+06, ratios.values: 5.0e+06}
      outlier[outlier=1e4]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.0e+06}
      outlier[outlier=1e4]/k=4: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 1.0e+06}
      outlier[outlier=30]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.0e+06}
      outlier[outlier=30]/k=4: {decomposition.variances: 6100.0, decomposition.leading: 5.0e+06, decomposition.order:
          12000.0, decomposition.axes: 690.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.0e+06}
      plain-float32/k=2: {decomposition.leading: 1600.0, decomposition.order: 64.0, decomposition.subspace: 1300.0,
          decomposition.axis-order: 2700.0, ratios.values: 660.0}
      plain-float32/k=6: {decomposition.variances: 230.0, decomposition.leading: 950.0, decomposition.order: 1300.0,
          decomposition.axes: 1400.0, decomposition.axis-order: 2700.0, decomposition.orthonormal: 1200.0, ratios.values:
          1500.0}
      planted-rank[scale=1]/k=3: {decomposition.leading: 4.2e+06, decomposition.order: 280000.0, decomposition.subspace:
          600000.0, decomposition.axis-order: 4.8e+06, ratios.values: 850000.0}
      planted-rank[scale=1e-9]/k=3: {decomposition.leading: 4.2e+06, decomposition.order: 280000.0,
          decomposition.subspace: 600000.0, decomposition.axis-order: 4.8e+06, ratios.values: 850000.0}
      rank-deficient-rounded[dtype=float32]/k=10: {decomposition.leading: 5600.0, decomposition.axes: 1500.0,
          decomposition.axis-order: 6800.0, decomposition.orthonormal: 610.0, ratios.values: 1300.0}
      rank-deficient-rounded[dtype=float32]/k=4: {decomposition.leading: 5600.0, decomposition.axes: 540.0,
          decomposition.subspace: 160.0, decomposition.axis-order: 6800.0, decomposition.orthonormal: 160.0,
          ratios.values: 1300.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition.leading: 3.9e+06, decomposition.axes: 490000.0,
          decomposition.axis-order: 3.9e+06, decomposition.orthonormal: 3.6e+06, ratios.values: 440000.0}
      rank-deficient-rounded[dtype=float64]/k=4: {decomposition.leading: 3.9e+06, decomposition.axes: 190000.0,
          decomposition.subspace: 31000.0, decomposition.axis-order: 3.9e+06, decomposition.orthonormal: 960000.0,
          ratios.values: 440000.0}
      rank-deficient[rank=1]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.0e+06,
          decomposition.axis-order: 4.0e+06, ratios.values: 620000.0}
      rank-deficient[rank=1]/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.0e+06,
          decomposition.orthonormal: 2.6e+06, ratios.values: 620000.0}
      rank-deficient[rank=1]/k=4: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.0e+06,
          decomposition.orthonormal: 4.1e+06, ratios.values: 620000.0}
      rank-deficient[rank=1]/k=7: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.0e+06,
          decomposition.orthonormal: 4.6e+06, ratios.values: 620000.0}
      rank-deficient[rank=3]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.6e+06,
          decomposition.axis-order: 4.6e+06, ratios.values: 1.0e+06}
      rank-deficient[rank=3]/k=3: {decomposition.leading: 2.5e+06, decomposition.order: 790000.0, decomposition.subspace:
          1.4e+06, decomposition.axis-order: 4.6e+06, ratios.values: 1.0e+06}
      rank-deficient[rank=3]/k=4: {decomposition.leading: 2.5e+06, decomposition.order: 790000.0, decomposition.axes:
          140000.0, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 1.8e+06, ratios.values: 1.0e+06}
      rank-deficient[rank=3]/k=7: {decomposition.leading: 2.5e+06, decomposition.order: 790000.0, decomposition.axes:
          780000.0, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 3.4e+06, ratios.values: 1.0e+06}
      rotated-ball/k=3: {decomposition.variances: 5.0e+06, decomposition.leading: 5.0e+06, decomposition.order: 2.5e+06,
          decomposition.orthonormal: 5.0e+06, ratios.values: 2.5e+06}
      rotated-disc/k=3: {decomposition.order: 3.8e+06, decomposition.axis-order: 3.8e+06, ratios.values: 2.8e+06}
      rotated-near-disc[gap=1e-5]/k=3: {decomposition.variances: 560000.0, decomposition.leading: 4.4e+06,
          decomposition.order: 2.2e+06, decomposition.axes: 3.1e+06, decomposition.axis-order: 4.4e+06,
          decomposition.orthonormal: 3.6e+06, ratios.values: 1.8e+06}
      rotated-needle/k=3: {decomposition.axes: 620000.0, decomposition.orthonormal: 5.0e+06}
      rows-per-column[n=20]/k=2: {decomposition.variances: 97000.0, decomposition.leading: 4.7e+06,
          decomposition.subspace: 1.6e+06, decomposition.axis-order: 4.7e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.2e+06}
      rows-per-column[n=21]/k=2: {decomposition.leading: 4.5e+06, decomposition.subspace: 1.0e+06,
          decomposition.axis-order: 4.5e+06, ratios.values: 1.2e+06}
      rows-per-column[n=39]/k=2: {decomposition.variances: 240000.0, decomposition.leading: 4.4e+06,
          decomposition.subspace: 1.0e+06, decomposition.axis-order: 4.4e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.2e+06}
      rows-per-column[n=40]/k=2: {decomposition.leading: 4.5e+06, decomposition.subspace: 1.4e+06,
          decomposition.axis-order: 4.5e+06, ratios.values: 1.2e+06}
      rows[n=1000]/k=2: {decomposition.leading: 3.9e+06, decomposition.subspace: 800000.0, decomposition.axis-order:
          3.9e+06, ratios.values: 1.2e+06}
      rows[n=1001]/k=2: {decomposition.leading: 3.3e+06, decomposition.subspace: 3.3e+06, decomposition.axis-order:
          3.3e+06, ratios.values: 1.4e+06}
      rows[n=1024]/k=2: {decomposition.leading: 2.6e+06, decomposition.subspace: 2.6e+06, decomposition.axis-order:
          2.6e+06, ratios.values: 1.2e+06}
      rows[n=1025]/k=2: {decomposition.variances: 210000.0, decomposition.leading: 3.9e+06, decomposition.axis-order:
          3.9e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.2e+06}
      rows[n=128]/k=2: {decomposition.variances: 460000.0, decomposition.leading: 3.5e+06, decomposition.axis-order:
          3.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      rows[n=129]/k=2: {decomposition.variances: 520000.0, decomposition.leading: 4.5e+06, decomposition.subspace:
          450000.0, decomposition.axis-order: 4.5e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      rows[n=256]/k=2: {decomposition.variances: 300000.0, decomposition.leading: 4.7e+06, decomposition.subspace:
          1.1e+06, decomposition.axis-order: 4.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      rows[n=257]/k=2: {decomposition.leading: 1.6e+06, decomposition.subspace: 1.6e+06, decomposition.axis-order:
          1.6e+06, ratios.values: 870000.0}
      rows[n=500]/k=2: {decomposition.variances: 270000.0, decomposition.leading: 3.7e+06, decomposition.axis-order:
          3.7e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      rows[n=501]/k=2: {decomposition.leading: 2.7e+06, decomposition.order: 930000.0, decomposition.subspace: 1.9e+06,
          decomposition.axis-order: 4.6e+06, ratios.values: 1.6e+06}
      rows[n=64]/k=2: {decomposition.variances: 670000.0, decomposition.leading: 4.3e+06, decomposition.subspace:
          860000.0, decomposition.axis-order: 4.3e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.4e+06}
      rows[n=65]/k=2: {decomposition.leading: 3.9e+06, decomposition.order: 360000.0, decomposition.subspace: 710000.0,
          decomposition.axis-order: 4.6e+06, ratios.values: 1.4e+06}
      scale-float32[scale=1e-15]/k=2: {decomposition.leading: 4300.0, decomposition.subspace: 2400.0,
          decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale-float32[scale=1e-4]/k=2: {decomposition.leading: 4300.0, decomposition.subspace: 2400.0,
          decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale-float32[scale=1e15]/k=2: {decomposition.leading: 4300.0, decomposition.subspace: 2400.0,
          decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale-float32[scale=1e4]/k=2: {decomposition.leading: 4300.0, decomposition.subspace: 2400.0,
          decomposition.axis-order: 6000.0, ratios.values: 1500.0}
      scale[scale=1e-100]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06,
          decomposition.axis-order: 3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-100]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-12]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-12]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-150]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06,
          decomposition.axis-order: 3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-150]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-20]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-20]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-3]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-3]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-40]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-40]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-5]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-5]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e-8]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e-8]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          230000.0, decomposition.axes: 260000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.1e+06,
          ratios.values: 770000.0}
      scale[scale=1e20]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e3]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e3]/k=5: {decomposition.variances: 42000.0, decomposition.leading: 3.2e+06, decomposition.order:
          280000.0, decomposition.axes: 310000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 4.8e+06,
          ratios.values: 770000.0}
      scale[scale=1e40]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      scale[scale=1e8]/k=2: {decomposition.leading: 3.2e+06, decomposition.subspace: 1.7e+06, decomposition.axis-order:
          3.2e+06, ratios.values: 770000.0}
      second-axis-hidden/k=2: {decomposition.leading: 3.0e+06, decomposition.subspace: 3.0e+06, decomposition.axis-order:
          3.0e+06, ratios.values: 1.2e+06}
      second-axis-hidden/k=4: {decomposition.variances: 200000.0, decomposition.leading: 600000.0, decomposition.order:
          2.4e+06, decomposition.axes: 1.6e+06, decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 4.7e+06,
          ratios.values: 3.1e+06}
      separate-blocks/k=2: {decomposition.variances: 280000.0, decomposition.leading: 3.2e+06, decomposition.subspace:
          680000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 5.0e+06, ratios.values: 1.1e+06}
      separate-blocks/k=5: {decomposition.variances: 280000.0, decomposition.leading: 3.2e+06, decomposition.order:
          200000.0, decomposition.axes: 560000.0, decomposition.axis-order: 3.2e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.1e+06}
      small-integers[dtype=int16]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      small-integers[dtype=int32]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      small-integers[dtype=int64]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      small-integers[dtype=int8]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      small-integers[dtype=uint16]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      small-integers[dtype=uint8]/k=2: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.2e+06}
      space-diagonal/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.4e+06, decomposition.axis-order:
          4.4e+06, ratios.values: 1.2e+06}
      space-diagonal/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.4e+06, decomposition.orthonormal:
          4.5e+06, ratios.values: 1.2e+06}
      sparse-counts[density=0.05]/k=3: {decomposition.leading: 4.0e+06, decomposition.order: 410000.0,
          decomposition.subspace: 4.0e+06, decomposition.axis-order: 4.2e+06, ratios.values: 1.4e+06}
      sparse-counts[density=0.3]/k=3: {decomposition.leading: 3.0e+06, decomposition.order: 990000.0,
          decomposition.subspace: 3.0e+06, decomposition.axis-order: 3.6e+06, ratios.values: 1.4e+06}
      sparse-integers[dtype=int64]/k=2: {decomposition.leading: 1.9e+06, decomposition.order: 590000.0,
          decomposition.subspace: 1.9e+06, decomposition.axis-order: 2.9e+06, ratios.values: 1.1e+06}
      sparse-integers[dtype=uint8]/k=2: {decomposition.leading: 1.9e+06, decomposition.order: 590000.0,
          decomposition.subspace: 1.9e+06, decomposition.axis-order: 2.9e+06, ratios.values: 1.1e+06}
      square/k=1: {decomposition.leading: 4.9e+06, decomposition.subspace: 4.9e+06, decomposition.axis-order: 4.9e+06,
          ratios.values: 1.1e+06}
      square/k=6: {decomposition.leading: 2.5e+06, decomposition.order: 840000.0, decomposition.axes: 670000.0,
          decomposition.subspace: 14000.0, decomposition.axis-order: 4.9e+06, decomposition.orthonormal: 4.7e+06,
          ratios.values: 1.1e+06}
      square/k=7: {decomposition.leading: 2.5e+06, decomposition.order: 840000.0, decomposition.axes: 670000.0,
          decomposition.axis-order: 4.9e+06, decomposition.orthonormal: 4.7e+06, ratios.values: 1.1e+06}
      staircase/k=2: {decomposition.leading: 3.6e+06, decomposition.order: 430000.0, decomposition.subspace: 850000.0,
          decomposition.axis-order: 4.5e+06, ratios.values: 1.2e+06}
      staircase/k=4: {decomposition.variances: 530000.0, decomposition.leading: 530000.0, decomposition.order: 1.8e+06,
          decomposition.axes: 2.2e+06, decomposition.axis-order: 4.5e+06, decomposition.orthonormal: 4.2e+06,
          ratios.values: 3.1e+06}
      sum-columns/k=3: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.2e+06, decomposition.orthonormal:
          3.3e+06, ratios.values: 800000.0}
      sum-columns/k=6: {decomposition.leading: 4.3e+06, decomposition.order: 350000.0, decomposition.axes: 140000.0,
          decomposition.axis-order: 4.2e+06, decomposition.orthonormal: 4.3e+06, ratios.values: 800000.0}
      tall[n=10001]/k=2: {decomposition.order: 3.4e+06, decomposition.axis-order: 3.4e+06, ratios.values: 2.2e+06}
      tall[n=4097]/k=2: {decomposition.order: 2.3e+06, decomposition.axis-order: 2.3e+06, ratios.values: 1.4e+06}
      tall[n=66000]/k=2: {decomposition.order: 1.8e+06, decomposition.axis-order: 1.8e+06, ratios.values: 1.0e+06}
      tie-at-top/k=1: {decomposition.leading: 2.8e+06, decomposition.subspace: 2.8e+06, decomposition.axis-order:
          2.8e+06, ratios.values: 1.0e+06}
      tie-at-top/k=2: {decomposition.leading: 2.8e+06, decomposition.order: 1.4e+06, decomposition.subspace: 2.8e+06,
          decomposition.axis-order: 2.8e+06, ratios.values: 1.0e+06}
      tie-at-top/k=3: {decomposition.leading: 4.4e+06, decomposition.order: 1.4e+06, decomposition.subspace: 4.4e+06,
          decomposition.axis-order: 4.4e+06, ratios.values: 1.7e+06}
      tie-at-top/k=6: {decomposition.variances: 140000.0, decomposition.leading: 4.4e+06, decomposition.order: 1.4e+06,
          decomposition.axes: 810000.0, decomposition.axis-order: 4.4e+06, decomposition.orthonormal: 5.0e+06,
          ratios.values: 1.7e+06}
      tie-in-middle/k=3: {decomposition.leading: 1.8e+06, decomposition.order: 1.2e+06, decomposition.subspace: 1.0e+06,
          decomposition.axis-order: 2.6e+06, ratios.values: 880000.0}
      tie-in-middle/k=4: {decomposition.variances: 200000.0, decomposition.leading: 1.8e+06, decomposition.order:
          1.2e+06, decomposition.axes: 640000.0, decomposition.subspace: 1.0e+06, decomposition.axis-order: 2.6e+06,
          decomposition.orthonormal: 3.4e+06, ratios.values: 910000.0}
      tie-in-middle/k=8: {decomposition.variances: 200000.0, decomposition.leading: 1.8e+06, decomposition.order:
          1.2e+06, decomposition.axes: 830000.0, decomposition.axis-order: 2.6e+06, decomposition.orthonormal: 4.2e+06,
          ratios.values: 1.4e+06}
      tie-on-axes/k=2: {decomposition.leading: 3.8e+06, decomposition.subspace: 3.3e+06, decomposition.axis-order:
          3.3e+06, ratios.values: 1.4e+06}
      tie-on-axes/k=4: {decomposition.order: 3.8e+06, decomposition.axis-order: 3.7e+06, ratios.values: 2.7e+06}
      tied-halves[dtype=float64]/k=12: {decomposition.variances: 560000.0, decomposition.leading: 4.4e+06,
          decomposition.order: 2.2e+06, decomposition.axes: 1.8e+06, decomposition.axis-order: 3.6e+06,
          decomposition.orthonormal: 3.8e+06, ratios.values: 1.6e+06}
      tied-halves[dtype=float64]/k=4: {decomposition.leading: 4.4e+06, decomposition.order: 2.2e+06,
          decomposition.subspace: 3.6e+06, decomposition.axis-order: 3.6e+06, ratios.values: 1.6e+06}
      tilted-plane/k=2: {decomposition.leading: 4.1e+06, decomposition.axes: 40000.0, decomposition.subspace: 910000.0,
          decomposition.axis-order: 4.1e+06, decomposition.orthonormal: 220000.0, ratios.values: 1.2e+06}
      tilted-plane/k=3: {decomposition.leading: 4.1e+06, decomposition.axes: 240000.0, decomposition.axis-order: 4.1e+06,
        decomposition.orthonormal: 4.9e+06, ratios.values: 1.2e+06}
      timestamp-column/k=2: {decomposition.leading: 180000.0, decomposition.subspace: 620.0, decomposition.axis-order:
          4.6e+06, ratios.values: 84000.0}
      timestamp-column/k=4: {decomposition.order: 5.0e+06, decomposition.axis-order: 4.8e+06, ratios.values: 5.0e+06}
      tiny-offset[shift=1e-3]/k=2: {decomposition.leading: 4.2e+06, decomposition.order: 240000.0,
          decomposition.subspace: 1.7e+06, decomposition.axis-order: 4.7e+06, ratios.values: 1.4e+06}
      tiny-offset[shift=1e-9]/k=2: {decomposition.leading: 4.2e+06, decomposition.order: 240000.0,
          decomposition.subspace: 1.7e+06, decomposition.axis-order: 4.7e+06, ratios.values: 1.4e+06}
      two-points/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 5.0e+06, decomposition.axis-order:
          5.0e+06, ratios.values: 1.0e+06}
      two-points/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          3.2e+06, ratios.values: 1.0e+06}
      two-rows[p=2]/k=2: {decomposition.axes: 4.4, decomposition.orthonormal: 5.0e+06}
      two-rows[p=5]/k=1: {decomposition.leading: 5.0e+06, decomposition.subspace: 4.9e+06, decomposition.axis-order:
          4.9e+06, ratios.values: 1.2e+06}
      two-rows[p=5]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.9e+06, decomposition.orthonormal:
          2.3e+06, ratios.values: 1.2e+06}
      uint16-sums/k=2: {decomposition.variances: 4.9e+06, decomposition.leading: 5.0e+06, decomposition.axis-order:
          31000.0, decomposition.orthonormal: 5.0e+06, ratios.values: 2.5e+06}
      whole-then-fractional/k=2: {decomposition.order: 2.7e+06, decomposition.axis-order: 2.7e+06, ratios.values:
          1.7e+06}
      wide-line/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.3e+06, decomposition.orthonormal:
          1.3e+06, ratios.values: 1.0e+06}
      wide-line/k=3: {decomposition.order: 5.0e+06, decomposition.axis-order: 5.0e+06, decomposition.orthonormal:
          1.3e+06, ratios.values: 5.0e+06}
      wide-repeated-row[dtype=float32]/k=2: {decomposition.leading: 9100.0, decomposition.axis-order: 12000.0,
          decomposition.orthonormal: 1200.0, ratios.values: 3200.0}
      wide-repeated-row[dtype=float64]/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.1e+06,
          decomposition.orthonormal: 2.8e+06, ratios.values: 1.0e+06}
      wide-single-cell/k=2: {decomposition.leading: 5.0e+06, decomposition.axis-order: 4.9e+06,
          decomposition.orthonormal: 3.6e+06, ratios.values: 1.2e+06}
      wide-types[dtype=float32]/k=3: {decomposition.leading: 3300.0, decomposition.axes: 210.0, decomposition.subspace:
          3400.0, decomposition.axis-order: 5200.0, decomposition.orthonormal: 200.0, ratios.values: 1400.0}
      wide-types[dtype=int64]/k=3: {decomposition.leading: 4.6e+06, decomposition.axes: 80000.0, decomposition.subspace:
          2.0e+06, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 1.7e+06, ratios.values: 1.2e+06}
      wide-types[dtype=uint8]/k=3: {decomposition.leading: 4.6e+06, decomposition.axes: 80000.0, decomposition.subspace:
          2.0e+06, decomposition.axis-order: 4.6e+06, decomposition.orthonormal: 1.7e+06, ratios.values: 1.2e+06}
      wide/k=2: {decomposition.leading: 4.7e+06, decomposition.order: 160000.0, decomposition.subspace: 2.0e+06,
          decomposition.axis-order: 5.0e+06, ratios.values: 1.1e+06}
      wide/k=4: {decomposition.leading: 4.2e+06, decomposition.order: 390000.0, decomposition.axes: 140000.0,
          decomposition.subspace: 310000.0, decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 2.5e+06,
          ratios.values: 1.1e+06}
      wide/k=5: {decomposition.leading: 4.2e+06, decomposition.order: 390000.0, decomposition.axes: 370000.0,
          decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 2.5e+06, ratios.values: 1.1e+06}
      wilkinson[p=7]/k=1: {decomposition.leading: 3.6e+06, decomposition.subspace: 3.6e+06, decomposition.axis-order:
          3.6e+06, ratios.values: 1.0e+06}
      wilkinson[p=7]/k=4: {decomposition.leading: 3.0e+06, decomposition.order: 1.5e+06, decomposition.subspace: 1.1e+06,
        decomposition.axis-order: 3.6e+06, ratios.values: 1.5e+06}
      wilkinson[p=7]/k=7: {decomposition.variances: 25000.0, decomposition.leading: 3.0e+06, decomposition.order:
          1.5e+06, decomposition.axes: 870000.0, decomposition.axis-order: 3.6e+06, decomposition.orthonormal: 4.8e+06,
          ratios.values: 1.5e+06}
      wine-standardized/k=13: {decomposition.variances: 110000.0, decomposition.leading: 2.4e+06, decomposition.order:
          870000.0, decomposition.axes: 210000.0, decomposition.axis-order: 4.1e+06, decomposition.orthonormal: 3.6e+06,
          ratios.values: 1.3e+06}
      wine-standardized/k=3: {decomposition.leading: 2.4e+06, decomposition.order: 870000.0, decomposition.subspace:
          860000.0, decomposition.axis-order: 4.1e+06, ratios.values: 720000.0}
      wine/k=2: {decomposition.leading: 5.0e+06, decomposition.order: 240.0, decomposition.subspace: 8700.0,
          decomposition.axis-order: 5.0e+06, ratios.values: 360000.0}
      zero-first-column/k=3: {decomposition.leading: 810000.0, decomposition.axes: 3.2e+06, decomposition.orthonormal:
          4.9e+06, ratios.values: 570000.0}
  - id: newton-finite-difference/absolute-threshold
    solver: newton-finite-difference
    title: 'newton-finite-difference returns axes that are not orthonormal: it has an absolute threshold or constant (scale
      dependence)'
    reason: ''
    link: ''
    results:
      constant-column[pad_value=0.1]/k=4: {decomposition.axes: 690000.0, decomposition.orthonormal: 4.9e+06}
      constant-column[pad_value=0]/k=4: {decomposition.axes: 690000.0, decomposition.orthonormal: 4.9e+06}
      decimal-line[dtype=float32]/k=3: {decomposition.axis-order: 10000.0, decomposition.orthonormal: 2800.0}
      decimal-line[dtype=float64]/k=3: {decomposition.axes: 2.0e+06, decomposition.orthonormal: 5.0e+06}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition.axes: 1.3e+06, decomposition.orthonormal: 5.0e+06}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition.axes: 2.5e+06, decomposition.orthonormal: 5.0e+06}
      graded[condition=1e11]/k=6: {decomposition.axes: 2.7, decomposition.orthonormal: 2.7}
      graded[condition=1e13]/k=6: {decomposition.axes: 580.0, decomposition.orthonormal: 580.0}
      intercept-column/k=3: {decomposition.axes: 3.4e+06, decomposition.orthonormal: 5.0e+06}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition.axes: 6.1, decomposition.orthonormal: 6.1}
      near-square[n=8]/k=8: {decomposition.axes: 520000.0, decomposition.orthonormal: 5.0e+06}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.5e+06}
      rank-deficient[rank=1]/k=3: {decomposition.axes: 2.5e+06, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=1]/k=4: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=1]/k=7: {decomposition.axes: 3.0e+06, decomposition.orthonormal: 5.0e+06}
      rank-deficient[rank=3]/k=4: {decomposition.axes: 510000.0, decomposition.orthonormal: 4.9e+06}
      rank-deficient[rank=3]/k=7: {decomposition.axes: 2.3e+06, decomposition.orthonormal: 4.9e+06}
      square/k=7: {decomposition.axes: 210.0, decomposition.orthonormal: 5.0e+06}
      sum-columns/k=3: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.9e+06}
      sum-columns/k=6: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.9e+06}
      tilted-plane/k=3: {decomposition.axes: 510000.0, decomposition.orthonormal: 5.0e+06}
      two-points/k=2: {decomposition.axes: 1.1e+06, decomposition.orthonormal: 4.9e+06}
      two-rows[p=2]/k=2: {decomposition.axes: 1.6e+06, decomposition.orthonormal: 5.0e+06}
      two-rows[p=5]/k=2: {decomposition.axes: 2.0e+06, decomposition.orthonormal: 4.3e+06}
      wide/k=5: {decomposition.axes: 1.5e+06, decomposition.orthonormal: 4.8e+06}
      zero-first-column/k=3: {decomposition.axes: 2.8e+06, decomposition.orthonormal: 5.0e+06}
  - id: newton-finite-difference/decomposition
    solver: newton-finite-difference
    title: 'newton-finite-difference returns components in the wrong order: wrong on near-tie[gap=0.01]/k=1; right once its
      columns are reversed, or it is rotated'
    reason: ''
    link: ''
    results:
      column-scales[decay=1e-4]/k=5: {decomposition.axes: 3.1e+06, decomposition.orthonormal: 5.0e+06}
      column-scales[decay=1e4]/k=5: {decomposition.axes: 3.1e+06, decomposition.orthonormal: 5.0e+06}
      constant-column[pad_value=1e6]/k=4: {decomposition.axes: 590000.0, decomposition.orthonormal: 4.9e+06}
      cyclic-rows/k=5: {decomposition.axes: 1.8e+06, decomposition.orthonormal: 4.8e+06}
      falling-line/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      graded[condition=1e15]/k=6: {decomposition.axes: 44000.0, decomposition.orthonormal: 44000.0}
      hexagon/k=3: {decomposition.axes: 2.0e+06, decomposition.orthonormal: 4.4e+06}
      hilbert[p=12]/k=12: {decomposition.axes: 1.1e+06, decomposition.orthonormal: 5.0e+06}
      int16-squares/k=3: {decomposition.leading: 64000.0, decomposition.subspace: 64000.0, decomposition.axis-order:
          64000.0, ratios.values: 32000.0}
      lapack-random[dtype=float32]/k=3: {decomposition.order: 280.0, decomposition.axis-order: 280.0, ratios.values:
          110.0}
      lapack-random[dtype=float32]/k=8: {decomposition.order: 280.0, decomposition.axis-order: 280.0, ratios.values:
          110.0}
      lapack-random[dtype=float64]/k=3: {decomposition.order: 190000.0, decomposition.axis-order: 190000.0,
          ratios.values: 60000.0}
      lapack-random[dtype=float64]/k=8: {decomposition.order: 190000.0, decomposition.axis-order: 190000.0,
          ratios.values: 60000.0}
      near-tie-float32[gap=0.01]/k=3: {decomposition.leading: 73.0, decomposition.order: 77.0, decomposition.subspace:
          73.0, decomposition.axis-order: 160.0, ratios.values: 61.0}
      near-tie[gap=0.01]/k=1: {decomposition.leading: 100000.0, decomposition.subspace: 100000.0,
          decomposition.axis-order: 100000.0, ratios.values: 32000.0}
      near-tie[gap=0.01]/k=6: {decomposition.order: 100000.0, decomposition.axis-order: 100000.0, ratios.values: 32000.0}
      near-tie[gap=1e-3]/k=1: {decomposition.leading: 10000.0, decomposition.subspace: 10000.0, decomposition.axis-order:
          10000.0, ratios.values: 3200.0}
      near-tie[gap=1e-3]/k=6: {decomposition.order: 10000.0, decomposition.axis-order: 10000.0, ratios.values: 3200.0}
      near-tie[gap=1e-4]/k=1: {decomposition.leading: 1000.0, decomposition.subspace: 1000.0, decomposition.axis-order:
          1000.0, ratios.values: 320.0}
      nearly-flat[condition=1.001]/k=2: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0,
          decomposition.axis-order: 5000.0, ratios.values: 2500.0}
      nearly-flat[condition=1.001]/k=7: {decomposition.order: 10000.0, decomposition.axis-order: 10000.0, ratios.values:
          5000.0}
      nearly-flat[condition=1.1]/k=2: {decomposition.leading: 150000.0, decomposition.subspace: 150000.0,
          decomposition.axis-order: 150000.0, ratios.values: 72000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition.order: 300000.0, decomposition.axis-order: 300000.0, ratios.values:
          150000.0}
      one-hot[n=20]/k=5: {decomposition.axes: 2.7e+06, decomposition.orthonormal: 4.8e+06}
      one-hot[n=23]/k=5: {decomposition.axes: 4100.0, decomposition.orthonormal: 5.0e+06}
      ones-and-zeros/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      outlier[outlier=30]/k=4: {decomposition.order: 3200.0, decomposition.axis-order: 3200.0, ratios.values: 3100.0}
      space-diagonal/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      uint16-sums/k=2: {decomposition.order: 31000.0, decomposition.axis-order: 31000.0, ratios.values: 15000.0}
      wide-line/k=2: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
      wide-line/k=3: {decomposition.axis-order: 5.0e+06, decomposition.orthonormal: 5.0e+06}
  - id: power-deflation/absolute-threshold
    solver: power-deflation
    title: 'power-deflation returns the same component twice: it has an absolute threshold or constant (scale dependence)'
    reason: ''
    link: ''
    results:
      breast-cancer/k=30: {decomposition.orthonormal: 15.0}
      column-scales-extreme/k=2: {decomposition.leading: 5000.0, decomposition.orthonormal: 5000.0, ratios.values: any}
      column-scales-extreme/k=5: {decomposition.leading: 5000.0, decomposition.orthonormal: 5000.0, ratios.values: any}
      column-scales[decay=1e-30]/k=2: {decomposition.axes: 2200.0, decomposition.orthonormal: 2200.0}
      column-scales[decay=1e-30]/k=5: {decomposition.axes: 2200.0, decomposition.orthonormal: 5000.0}
      column-scales[decay=1e-4]/k=5: {decomposition.axes: 2200.0, decomposition.orthonormal: 5000.0}
      column-scales[decay=1e30]/k=2: {decomposition.leading: 5000.0, decomposition.orthonormal: 5000.0, ratios.values:
          any}
      column-scales[decay=1e30]/k=5: {decomposition.leading: 5000.0, decomposition.orthonormal: 5000.0, ratios.values:
          any}
      column-scales[decay=1e4]/k=5: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      components-past-256/k=259: {decomposition.orthonormal: 2.6}
      constant-column[pad_value=0.1]/k=4: {decomposition.axes: 990.0, decomposition.orthonormal: 4800.0}
      constant-column[pad_value=0]/k=4: {decomposition.axes: 990.0, decomposition.orthonormal: 4800.0}
      constant-column[pad_value=1e6]/k=4: {decomposition.axes: 990.0, decomposition.orthonormal: 4800.0}
      constant-data[scale=0]/k=3: {decomposition.orthonormal: 5000.0}
      constant-data[scale=2.5]/k=3: {decomposition.orthonormal: 5000.0}
      counting-rows/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      counting-rows/k=3: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      cyclic-rows/k=3: {decomposition.leading: 5000.0, decomposition.subspace: 1900.0, decomposition.axis-order: 5000.0,
          decomposition.orthonormal: 5000.0, ratios.values: any}
      cyclic-rows/k=5: {decomposition.leading: 5000.0, decomposition.axis-order: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: any}
      decimal-line[dtype=float32]/k=3: {decomposition.axes: 930.0, decomposition.orthonormal: 1800.0}
      decimal-line[dtype=float64]/k=3: {decomposition.axes: 1400.0, decomposition.orthonormal: 5000.0}
      digits/k=64: {decomposition.axes: 270.0, decomposition.orthonormal: 5000.0}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition.axes: 1100.0, decomposition.orthonormal: 4800.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition.axes: 1600.0, decomposition.orthonormal: 5000.0}
      falling-line/k=2: {decomposition.leading: 5000.0, decomposition.axis-order: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: any}
      graded-float32[condition=1e7]/k=6: {decomposition.orthonormal: 1100.0}
      graded-wide[condition=1e6]/k=7: {decomposition.orthonormal: 5000.0}
      graded[condition=1e11]/k=6: {decomposition.axes: 5.1, decomposition.orthonormal: 5000.0}
      graded[condition=1e13]/k=6: {decomposition.orthonormal: 5000.0}
      graded[condition=1e15]/k=6: {decomposition.orthonormal: 5000.0}
      graded[condition=1e9]/k=6: {decomposition.orthonormal: 5000.0}
      hexagon/k=1: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0, decomposition.axis-order: 5000.0,
          ratios.values: any}
      hexagon/k=3: {decomposition.leading: 5000.0, decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0,
          ratios.values: any}
      hilbert[p=12]/k=12: {decomposition.orthonormal: 5000.0}
      hilbert[p=5]/k=5: {decomposition.orthonormal: 5000.0}
      intercept-column/k=3: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      isotropic-square/k=2: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 2500.0, ratios.formula: 2500.0}
      isotropic[p=3]/k=2: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 5000.0, ratios.formula: 5000.0}
      isotropic[p=3]/k=3: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 5000.0, ratios.formula: 5000.0}
      isotropic[p=8]/k=2: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 18000.0, ratios.formula: 18000.0}
      isotropic[p=8]/k=8: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 18000.0, ratios.formula: 18000.0}
      iterated-steep/k=5: {decomposition.orthonormal: 5000.0}
      iterated-tie/k=2: {decomposition.leading: 2800.0, decomposition.subspace: 2800.0, decomposition.axis-order: 2800.0,
        ratios.values: 540.0, ratios.formula: 540.0}
      iterated-tie/k=4: {decomposition.leading: 2800.0, decomposition.order: 1400.0, decomposition.subspace: 970.0,
          decomposition.axis-order: 2800.0, ratios.values: 150.0, ratios.formula: 150.0}
      iterated-units[scale=1e-100]/k=3: {decomposition.leading: 5000.0, decomposition.axes: 130.0,
          decomposition.subspace: 2400.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula:
          1100.0}
      iterated-units[scale=1e-9]/k=3: {decomposition.leading: 5000.0, decomposition.axes: 130.0, decomposition.subspace:
          2400.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      iterated-units[scale=1e100]/k=3: {decomposition.leading: 5000.0, decomposition.orthonormal: 5000.0, ratios.values:
          any}
      kahan[p=24]/k=24: {decomposition.order: 24.0, decomposition.axes: 3.6, decomposition.axis-order: 24.0,
          decomposition.orthonormal: 4900.0, ratios.values: 24.0}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition.axes: 1200.0, decomposition.orthonormal: 4100.0}
      lapack[mode=geometric,condition=1e7]/k=8: {decomposition.orthonormal: 5000.0}
      lapack[mode=log-uniform,condition=1e7]/k=8: {decomposition.axes: 1800.0, decomposition.orthonormal: 4600.0}
      lapack[mode=one-large,condition=100]/k=3: {decomposition.axes: 1600.0, decomposition.orthonormal: 4700.0}
      lapack[mode=one-large,condition=100]/k=8: {decomposition.axes: 1600.0, decomposition.orthonormal: 5000.0}
      lapack[mode=one-large,condition=1e7]/k=3: {decomposition.axes: 1600.0, decomposition.orthonormal: 5000.0}
      lapack[mode=one-large,condition=1e7]/k=8: {decomposition.axes: 1600.0, decomposition.orthonormal: 5000.0}
      lapack[mode=one-small,condition=100]/k=3: {decomposition.leading: 5000.0, decomposition.axes: 100.0,
          decomposition.subspace: 5000.0, ratios.values: 14000.0, ratios.formula: 14000.0}
      lapack[mode=one-small,condition=100]/k=8: {decomposition.leading: 5000.0, decomposition.axes: 100.0,
          decomposition.orthonormal: 5000.0, ratios.values: 14000.0, ratios.formula: 14000.0}
      lapack[mode=one-small,condition=1e7]/k=3: {decomposition.leading: 5000.0, decomposition.axes: 2400.0,
          decomposition.subspace: 2400.0, decomposition.orthonormal: 5000.0, ratios.values: 14000.0, ratios.formula:
          14000.0}
      lapack[mode=one-small,condition=1e7]/k=8: {decomposition.leading: 5000.0, decomposition.axes: 2400.0,
          decomposition.orthonormal: 5000.0, ratios.values: 14000.0, ratios.formula: 14000.0}
      large-graded[n=500]/k=45: {decomposition.orthonormal: 7.5}
      large-graded[n=501]/k=45: {decomposition.orthonormal: 7.8}
      lauchli[mu=1e-12]/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      lauchli[mu=1e-12]/k=5: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      lauchli[mu=1e-3]/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      lauchli[mu=1e-3]/k=5: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      lauchli[mu=1e-8]/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      lauchli[mu=1e-8]/k=5: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      line/k=2: {decomposition.axes: 2500.0, decomposition.orthonormal: 2500.0}
      many-components/k=113: {decomposition.orthonormal: 1.3}
      many-components/k=138: {decomposition.orthonormal: 2.9}
      many-components/k=139: {decomposition.orthonormal: 3.1}
      many-rows-graded/k=9: {decomposition.orthonormal: 5000.0}
      many-small-columns/k=3: {decomposition.variances: 8.5, decomposition.leading: 4900.0, decomposition.axes: 1200.0,
          decomposition.subspace: 25.0, decomposition.orthonormal: 5000.0, ratios.values: 740.0, ratios.formula: 840.0}
      near-square[n=8]/k=8: {decomposition.axes: 1600.0, decomposition.orthonormal: 3500.0}
      near-tie[gap=1e-10]/k=6: {decomposition.variances: 540.0, decomposition.leading: 1100.0, decomposition.axes: 7.8,
          decomposition.axis-order: 880.0, decomposition.orthonormal: 5000.0, ratios.values: 600.0, ratios.formula:
          290.0}
      near-tie[gap=1e-12]/k=6: {decomposition.variances: 540.0, decomposition.leading: 1100.0, decomposition.order:
          1700.0, decomposition.axes: 330.0, decomposition.axis-order: 2800.0, decomposition.orthonormal: 5000.0,
          ratios.values: 2500.0, ratios.formula: 530.0}
      near-tie[gap=1e-14]/k=6: {decomposition.variances: 540.0, decomposition.leading: 3400.0, decomposition.axis-order:
          3300.0, decomposition.orthonormal: 5000.0, ratios.values: 1600.0, ratios.formula: 1600.0}
      near-tie[gap=1e-6]/k=6: {decomposition.variances: 540.0, decomposition.leading: 540.0, ratios.values: 440.0,
          ratios.formula: 64.0}
      near-tie[gap=1e-8]/k=6: {decomposition.variances: 540.0, decomposition.leading: 1100.0, decomposition.axes: 7.8,
          decomposition.axis-order: 880.0, decomposition.orthonormal: 5000.0, ratios.values: 600.0, ratios.formula:
          290.0}
      nearly-diagonal-tie/k=3: {decomposition.variances: 1200.0, decomposition.leading: 3800.0, decomposition.axes: 1.1,
          decomposition.axis-order: 3800.0, decomposition.orthonormal: 5000.0, ratios.values: 1700.0, ratios.formula:
          1700.0}
      nearly-flat[condition=1.000001]/k=2: {decomposition.variances: 5000.0, decomposition.leading: 5000.0,
          ratios.values: 15000.0, ratios.formula: 15000.0}
      nearly-flat[condition=1.000001]/k=7: {decomposition.variances: 5000.0, decomposition.leading: 5000.0,
          decomposition.orthonormal: 5000.0, ratios.values: 15000.0, ratios.formula: 15000.0}
      offset-padded/k=2: {decomposition.leading: 2800.0, decomposition.axes: 450.0, decomposition.subspace: 450.0,
          decomposition.axis-order: 3100.0, decomposition.orthonormal: 3200.0, ratios.values: 470.0, ratios.formula:
          820.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition.variances: 11.0, decomposition.leading: 11.0,
          decomposition.axis-order: 89.0, decomposition.orthonormal: 2300.0, ratios.values: 9.3, ratios.formula: 4.0}
      one-hot-tall/k=1: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0, decomposition.axis-order: 5000.0,
        ratios.values: 6700.0, ratios.formula: 8900.0}
      one-hot[n=20]/k=2: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0, decomposition.axis-order:
          5000.0, decomposition.orthonormal: 5000.0, ratios.values: 4400.0, ratios.formula: 6600.0}
      one-hot[n=20]/k=5: {decomposition.leading: 5000.0, decomposition.axis-order: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 4000.0, ratios.formula: 3800.0}
      one-hot[n=23]/k=2: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0, decomposition.axis-order:
          5000.0, decomposition.orthonormal: 5000.0, ratios.values: 3000.0, ratios.formula: 5100.0}
      one-hot[n=23]/k=5: {decomposition.leading: 5000.0, decomposition.axis-order: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 5000.0, ratios.formula: 7100.0}
      ones-and-zeros/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      ones-and-zeros/k=5: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      ones-but-one/k=3: {decomposition.axes: 2900.0, decomposition.orthonormal: 5000.0}
      outlier[outlier=1e9]/k=4: {decomposition.axes: 210.0, decomposition.orthonormal: 5000.0}
      planted-rank[scale=1e-9]/k=3: {decomposition.variances: 160.0, decomposition.leading: 4700.0, decomposition.axes:
          410.0, decomposition.subspace: 400.0, decomposition.orthonormal: 5000.0, ratios.values: 670.0, ratios.formula:
          1500.0}
      rank-deficient-rounded[dtype=float32]/k=10: {decomposition.axes: 1600.0, decomposition.orthonormal: 720.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition.axes: 2500.0, decomposition.orthonormal: 5000.0}
      rank-deficient[rank=1]/k=3: {decomposition.axes: 3200.0, decomposition.orthonormal: 5000.0}
      rank-deficient[rank=1]/k=4: {decomposition.axes: 3200.0, decomposition.orthonormal: 5000.0}
      rank-deficient[rank=1]/k=7: {decomposition.axes: 3200.0, decomposition.orthonormal: 5000.0}
      rank-deficient[rank=3]/k=4: {decomposition.axes: 1600.0, decomposition.orthonormal: 3900.0}
      rank-deficient[rank=3]/k=7: {decomposition.axes: 1600.0, decomposition.orthonormal: 5000.0}
      rosser/k=8: {decomposition.order: 190.0, decomposition.axes: 2400.0, decomposition.axis-order: 4200.0,
          decomposition.orthonormal: 5000.0, ratios.values: 84.0}
      rotated-ball/k=3: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: 5000.0, ratios.formula: 5000.0}
      rotated-cigar/k=3: {decomposition.variances: 560.0, decomposition.leading: 560.0, decomposition.axes: 660.0,
          decomposition.orthonormal: 5000.0, ratios.values: 440.0, ratios.formula: 140.0}
      rotated-disc/k=3: {decomposition.variances: 1200.0, decomposition.leading: 3800.0, decomposition.axis-order:
          3800.0, decomposition.orthonormal: 5000.0, ratios.values: 1700.0, ratios.formula: 1700.0}
      rotated-near-circle/k=2: {decomposition.variances: 5000.0, decomposition.leading: 5000.0, ratios.values: 2500.0,
          ratios.formula: 2500.0}
      rotated-near-disc[gap=1e-8]/k=3: {decomposition.variances: 560.0, decomposition.leading: 4400.0,
          decomposition.axis-order: 4400.0, ratios.values: 1900.0, ratios.formula: 1900.0}
      rotated-needle/k=3: {decomposition.orthonormal: 220.0}
      scale-float32[scale=1e-15]/k=2: {decomposition.variances: 300.0, decomposition.leading: 1700.0, decomposition.axes:
          1200.0, decomposition.subspace: 310.0, decomposition.orthonormal: 1300.0, ratios.values: 400.0, ratios.formula:
          710.0}
      scale-float32[scale=1e-4]/k=2: {decomposition.variances: 3.3, decomposition.leading: 3.3, decomposition.axes: 18.0,
        decomposition.subspace: 18.0, decomposition.orthonormal: 7.5, ratios.values: 87.0, ratios.formula: 87.0}
      scale[scale=1e-100]/k=2: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes:
          3000.0, decomposition.subspace: 1100.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0,
          ratios.formula: 1100.0}
      scale[scale=1e-100]/k=5: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes:
          3000.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-12]/k=2: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
        decomposition.subspace: 1100.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-12]/k=5: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
        decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-150]/k=2: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes:
          3000.0, decomposition.subspace: 1100.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0,
          ratios.formula: 1100.0}
      scale[scale=1e-150]/k=5: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes:
          3000.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-20]/k=2: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
        decomposition.subspace: 1100.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-20]/k=5: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
        decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-3]/k=2: {decomposition.axes: 5.6, decomposition.orthonormal: 5.6, ratios.values: 120.0,
          ratios.formula: 120.0}
      scale[scale=1e-3]/k=5: {decomposition.axes: 5.6, decomposition.orthonormal: 57.0}
      scale[scale=1e-40]/k=2: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
        decomposition.subspace: 1100.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-40]/k=5: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
        decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e-5]/k=2: {decomposition.variances: 5.6, decomposition.leading: 1700.0, decomposition.axes: 280.0,
          decomposition.subspace: 280.0, decomposition.orthonormal: 93.0, ratios.values: 740.0, ratios.formula: 530.0}
      scale[scale=1e-5]/k=5: {decomposition.variances: 17.0, decomposition.leading: 1700.0, decomposition.axes: 280.0,
          decomposition.orthonormal: 5000.0, ratios.values: 750.0, ratios.formula: 450.0}
      scale[scale=1e-8]/k=2: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
          decomposition.subspace: 1100.0, decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula:
          1100.0}
      scale[scale=1e-8]/k=5: {decomposition.variances: 810.0, decomposition.leading: 2400.0, decomposition.axes: 3000.0,
          decomposition.orthonormal: 5000.0, ratios.values: 810.0, ratios.formula: 1100.0}
      scale[scale=1e100]/k=2: {decomposition.variances: 42.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: any}
      scale[scale=1e100]/k=5: {decomposition.variances: 42.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: any}
      scale[scale=1e150]/k=2: {decomposition.variances: 42.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: any}
      scale[scale=1e150]/k=5: {decomposition.variances: 42.0, decomposition.leading: 5000.0, decomposition.orthonormal:
          5000.0, ratios.values: any}
      sketch-low-rank[n=520,p=60]/k=5: {decomposition.axes: 170.0, decomposition.orthonormal: 5000.0}
      sketch-low-rank[n=60,p=520]/k=5: {decomposition.axes: 840.0, decomposition.orthonormal: 5000.0}
      small-units[dtype=float32]/k=3: {decomposition.axes: 4.4, decomposition.orthonormal: 1.7, ratios.values: 19.0,
          ratios.formula: 19.0}
      small-units[dtype=float32]/k=6: {decomposition.axes: 4.4, decomposition.orthonormal: 22.0}
      small-units[dtype=float64]/k=3: {decomposition.axes: 7.6, decomposition.orthonormal: 7.6, ratios.values: 29.0,
          ratios.formula: 29.0}
      small-units[dtype=float64]/k=6: {decomposition.axes: 7.6, decomposition.orthonormal: 100.0}
      space-diagonal/k=3: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      square/k=7: {decomposition.axes: 2000.0, decomposition.orthonormal: 4100.0}
      sum-columns/k=3: {decomposition.axes: 22.0, decomposition.orthonormal: 5000.0}
      sum-columns/k=6: {decomposition.axes: 22.0, decomposition.orthonormal: 5000.0}
      tie-at-top/k=2: {decomposition.leading: 2800.0, decomposition.subspace: 2800.0, decomposition.axis-order: 2800.0,
          ratios.values: 2800.0, ratios.formula: 2800.0}
      tie-at-top/k=3: {decomposition.leading: 2800.0, decomposition.order: 1400.0, decomposition.subspace: 2800.0,
          decomposition.axis-order: 2800.0, ratios.values: 870.0, ratios.formula: 870.0}
      tie-at-top/k=6: {decomposition.order: 4400.0, decomposition.axis-order: 3800.0, ratios.values: 3800.0}
      tie-in-middle/k=3: {decomposition.variances: 200.0, decomposition.leading: 4200.0, decomposition.subspace: 1600.0,
          decomposition.axis-order: 4200.0, decomposition.orthonormal: 5000.0, ratios.values: 2600.0, ratios.formula:
          3800.0}
      tie-in-middle/k=4: {decomposition.variances: 200.0, decomposition.leading: 4200.0, decomposition.subspace: 1600.0,
          decomposition.axis-order: 4200.0, decomposition.orthonormal: 5000.0, ratios.values: 2600.0, ratios.formula:
          3800.0}
      tie-in-middle/k=8: {decomposition.variances: 200.0, decomposition.leading: 4200.0, decomposition.axis-order:
          4200.0, decomposition.orthonormal: 5000.0, ratios.values: 2600.0, ratios.formula: 3800.0}
      tie-on-axes/k=2: {decomposition.leading: 3800.0, decomposition.subspace: 2600.0, decomposition.axis-order: 2600.0,
          ratios.values: 1900.0, ratios.formula: 1900.0}
      tie-on-axes/k=4: {decomposition.variances: 1200.0, decomposition.leading: 3800.0, decomposition.axis-order: 2600.0,
        decomposition.orthonormal: 5000.0, ratios.values: 1900.0, ratios.formula: 1900.0}
      tied-halves[dtype=float32]/k=12: {decomposition.variances: 400.0, decomposition.leading: 2800.0,
          decomposition.axes: 2.0, decomposition.axis-order: 2100.0, decomposition.orthonormal: 610.0, ratios.values:
          5400.0, ratios.formula: 5400.0}
      tied-halves[dtype=float32]/k=4: {decomposition.variances: 400.0, decomposition.leading: 2800.0, decomposition.axes:
          2.0, decomposition.subspace: 2100.0, decomposition.axis-order: 2100.0, decomposition.orthonormal: 610.0,
          ratios.values: 5400.0, ratios.formula: 5400.0}
      tied-halves[dtype=float64]/k=12: {decomposition.variances: 560.0, decomposition.leading: 5000.0,
          decomposition.axes: 1200.0, decomposition.axis-order: 2400.0, decomposition.orthonormal: 5000.0, ratios.values:
          8900.0, ratios.formula: 8900.0}
      tied-halves[dtype=float64]/k=4: {decomposition.variances: 560.0, decomposition.leading: 5000.0,
          decomposition.subspace: 2400.0, decomposition.axis-order: 2400.0, decomposition.orthonormal: 5000.0,
          ratios.values: 8900.0, ratios.formula: 8900.0}
      tilted-plane/k=3: {decomposition.axes: 28.0, decomposition.orthonormal: 5000.0}
      two-points/k=2: {decomposition.axes: 2700.0, decomposition.orthonormal: 4600.0}
      two-rows[p=2]/k=2: {decomposition.axes: 3200.0, decomposition.orthonormal: 4500.0}
      two-rows[p=5]/k=2: {decomposition.axes: 2700.0, decomposition.orthonormal: 4900.0}
      vertical-line/k=2: {decomposition.axes: 3500.0, decomposition.orthonormal: 3500.0}
      wide-line/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      wide-line/k=3: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      wide-repeated-row[dtype=float32]/k=2: {decomposition.axis-order: 3700.0, decomposition.orthonormal: 1500.0}
      wide-repeated-row[dtype=float64]/k=2: {decomposition.axis-order: 5000.0, decomposition.orthonormal: 5000.0}
      wide-single-cell/k=2: {decomposition.axes: 2900.0, decomposition.orthonormal: 2900.0}
      wide/k=5: {decomposition.axes: 2500.0, decomposition.orthonormal: 4000.0}
      wilkinson[p=21]/k=21: {decomposition.variances: 2.8, decomposition.leading: 2.8, decomposition.order: 660.0,
          decomposition.axes: 1900.0, decomposition.axis-order: 1300.0, decomposition.orthonormal: 2600.0, ratios.values:
          420.0}
      wilkinson[p=21]/k=4: {decomposition.leading: 880.0, decomposition.order: 660.0, decomposition.subspace: 880.0,
          decomposition.axis-order: 1300.0, ratios.values: 2200.0, ratios.formula: 1800.0}
      zero-first-column/k=3: {decomposition.axes: 4.5, decomposition.orthonormal: 5000.0}
  - id: power-deflation/decomposition
    solver: power-deflation
    title: 'power-deflation returns wrong axes: on generic 40 x 6 data, right with a first deviation of about 0.1; wrong with
      0.01'
    reason: ''
    link: ''
    results:
      near-tie[gap=1e-3]/k=1: {decomposition.axes: 1.5, decomposition.subspace: 1.5, ratios.values: 3000.0,
          ratios.formula: 3000.0}
      near-tie[gap=1e-3]/k=6: {decomposition.axes: 1.5, decomposition.orthonormal: 2.0}
      nearly-flat[condition=1.001]/k=2: {decomposition.leading: 1.7, decomposition.axes: 2.1, decomposition.subspace:
          2.1, decomposition.axis-order: 1.2, decomposition.orthonormal: 1.5, ratios.values: 6200.0, ratios.formula:
          6200.0}
      nearly-flat[condition=1.001]/k=7: {decomposition.leading: 2.6, decomposition.axes: 2.6, decomposition.axis-order:
          1.2, decomposition.orthonormal: 3.0, ratios.values: 1.3}
      small-stretched/k=2: {decomposition.variances: 1000.0, decomposition.leading: 4000.0, decomposition.axis-order:
          4000.0, decomposition.orthonormal: 5000.0, ratios.values: 750.0, ratios.formula: 1900.0}
  - id: power-deflation/ratios-over-kept-variance
    solver: power-deflation
    title: 'power-deflation returns wrong variance ratios: it divides by the kept variance instead of the total'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {ratios.values: 160.0, ratios.formula: 160.0}
      bad-input-far-in/k=2: {ratios.values: 160.0, ratios.formula: 160.0}
      bad-input/k=2: {ratios.values: 280.0, ratios.formula: 280.0}
      barely-rank-three/k=2: {ratios.values: 160.0, ratios.formula: 160.0}
      binary[dtype=float64]/k=3: {ratios.values: 1700.0, ratios.formula: 1700.0}
      binary[dtype=uint8]/k=3: {ratios.values: 1700.0, ratios.formula: 1700.0}
      ci-jobs-raw/k=2: {ratios.values: 270.0, ratios.formula: 270.0}
      ci-jobs/k=2: {ratios.values: 780.0, ratios.formula: 780.0}
      column-major/k=2: {ratios.values: 230.0, ratios.formula: 230.0}
      columns[p=16]/k=4: {ratios.values: 140.0, ratios.formula: 140.0}
      columns[p=17]/k=4: {ratios.values: 160.0, ratios.formula: 160.0}
      columns[p=25]/k=4: {ratios.values: 330.0, ratios.formula: 330.0}
      columns[p=26]/k=4: {ratios.values: 350.0, ratios.formula: 350.0}
      columns[p=32]/k=4: {ratios.values: 490.0, ratios.formula: 490.0}
      columns[p=33]/k=4: {ratios.values: 510.0, ratios.formula: 510.0}
      columns[p=65]/k=4: {ratios.values: 1200.0, ratios.formula: 1200.0}
      constant-column[pad_value=0.1]/k=2: {ratios.values: 43.0, ratios.formula: 43.0}
      constant-column[pad_value=0]/k=2: {ratios.values: 43.0, ratios.formula: 43.0}
      constant-column[pad_value=1e6]/k=2: {ratios.values: 43.0, ratios.formula: 43.0}
      corner-coupling/k=2: {ratios.values: 360.0, ratios.formula: 360.0}
      diagonal-falling/k=1: {ratios.values: 950.0, ratios.formula: 950.0}
      diagonal-rising/k=1: {ratios.values: 950.0, ratios.formula: 950.0}
      digits/k=10: {ratios.values: 170.0, ratios.formula: 170.0}
      drifting/k=2: {ratios.values: 32.0, ratios.formula: 32.0}
      duplicate-columns[repeat_columns=1]/k=2: {ratios.values: 110.0, ratios.formula: 110.0}
      duplicate-columns[repeat_columns=4]/k=2: {ratios.values: 160.0, ratios.formula: 160.0}
      duplicate-rows/k=1: {ratios.values: 1600.0, ratios.formula: 1600.0}
      empty-rows-and-columns/k=2: {ratios.values: 21.0, ratios.formula: 21.0}
      every-k/k=1: {ratios.values: 1300.0, ratios.formula: 1300.0}
      every-k/k=2: {ratios.values: 460.0, ratios.formula: 460.0}
      every-k/k=3: {ratios.values: 220.0, ratios.formula: 220.0}
      every-k/k=4: {ratios.values: 110.0, ratios.formula: 110.0}
      every-k/k=5: {ratios.values: 60.0, ratios.formula: 60.0}
      every-k/k=6: {ratios.values: 32.0, ratios.formula: 32.0}
      every-k/k=7: {ratios.values: 16.0, ratios.formula: 16.0}
      every-k/k=8: {ratios.values: 7.8, ratios.formula: 7.8}
      every-k/k=9: {ratios.values: 2.8, ratios.formula: 2.8}
      gaussian-20d/k=4: {ratios.values: 39.0, ratios.formula: 39.0}
      gaussian-2d/k=1: {ratios.values: 16.0, ratios.formula: 16.0}
      gaussian-3d/k=1: {ratios.values: 170.0, ratios.formula: 170.0}
      graded-float32[condition=100]/k=3: {ratios.values: 2.3, ratios.formula: 2.3}
      graded-wide[condition=30]/k=3: {ratios.values: 24.0, ratios.formula: 24.0}
      hidden-axis[orthogonal_to=alternating]/k=1: {ratios.values: 910.0, ratios.formula: 910.0}
      hidden-axis[orthogonal_to=alternating]/k=3: {ratios.values: 24.0, ratios.formula: 24.0}
      hidden-axis[orthogonal_to=first]/k=1: {ratios.values: 910.0, ratios.formula: 910.0}
      hidden-axis[orthogonal_to=first]/k=3: {ratios.values: 24.0, ratios.formula: 24.0}
      hidden-axis[orthogonal_to=last]/k=1: {ratios.values: 910.0, ratios.formula: 910.0}
      hidden-axis[orthogonal_to=last]/k=3: {ratios.values: 24.0, ratios.formula: 24.0}
      hidden-axis[orthogonal_to=ramp]/k=1: {ratios.values: 910.0, ratios.formula: 910.0}
      hidden-axis[orthogonal_to=ramp]/k=3: {ratios.values: 24.0, ratios.formula: 24.0}
      indicators/k=2: {ratios.values: 1600.0, ratios.formula: 1600.0}
      int16-squares/k=3: {ratios.values: 1500.0, ratios.formula: 1500.0}
      intercept-column/k=1: {ratios.values: 27.0, ratios.formula: 27.0}
      iris-standardized/k=3: {ratios.values: 6.6, ratios.formula: 6.6}
      iris/k=1: {ratios.values: 87.0, ratios.formula: 87.0}
      iris/k=2: {ratios.values: 24.0, ratios.formula: 24.0}
      isotropic-square/k=1: {ratios.values: 2500.0, ratios.formula: 2500.0}
      isotropic[p=3]/k=1: {ratios.values: 5000.0, ratios.formula: 5000.0}
      isotropic[p=8]/k=1: {ratios.values: 18000.0, ratios.formula: 18000.0}
      iterated-float32/k=4: {ratios.values: 29.0, ratios.formula: 29.0}
      iterated-near-tie/k=3: {ratios.values: 430.0, ratios.formula: 430.0}
      iterated-offset[shift=1e4]/k=4: {ratios.values: 120.0, ratios.formula: 120.0}
      iterated-offset[shift=1e8]/k=4: {ratios.values: 99.0, ratios.formula: 99.0}
      iterated-units[scale=1e9]/k=3: {ratios.values: 190.0, ratios.formula: 190.0}
      kahan[p=24]/k=2: {ratios.values: 220.0, ratios.formula: 220.0}
      kahan[p=8]/k=2: {ratios.values: 1700.0, ratios.formula: 1700.0}
      lapack-random[dtype=float32]/k=3: {ratios.values: 320.0, ratios.formula: 320.0}
      lapack-random[dtype=float64]/k=3: {ratios.values: 500.0, ratios.formula: 500.0}
      lapack[mode=arithmetic,condition=100]/k=3: {ratios.values: 370.0, ratios.formula: 370.0}
      lapack[mode=arithmetic,condition=1e7]/k=3: {ratios.values: 360.0, ratios.formula: 360.0}
      lapack[mode=geometric,condition=100]/k=3: {ratios.values: 14.0, ratios.formula: 14.0}
      lapack[mode=log-uniform,condition=100]/k=3: {ratios.values: 33.0, ratios.formula: 33.0}
      large-gaussian/k=3: {ratios.values: 28000.0, ratios.formula: 28000.0}
      large-graded[n=500]/k=5: {ratios.values: 130.0, ratios.formula: 130.0}
      large-graded[n=501]/k=5: {ratios.values: 130.0, ratios.formula: 130.0}
      leaning-cloud/k=1: {ratios.values: 380.0, ratios.formula: 380.0}
      loud-column/k=1: {ratios.values: 1600.0, ratios.formula: 1600.0}
      many-cells/k=6: {ratios.values: 100.0, ratios.formula: 100.0}
      many-components/k=17: {ratios.values: 240.0, ratios.formula: 240.0}
      many-components/k=71: {ratios.values: 4.4, ratios.formula: 4.4}
      many-rows-column-major/k=4: {ratios.values: 52.0, ratios.formula: 52.0}
      mean-in-first-row/k=1: {ratios.values: 430.0, ratios.formula: 430.0}
      near-square[n=10]/k=3: {ratios.values: 130.0, ratios.formula: 130.0}
      near-square[n=8]/k=3: {ratios.values: 170.0, ratios.formula: 170.0}
      near-tie-float32[gap=0.01]/k=3: {ratios.values: 240.0, ratios.formula: 240.0}
      near-tie-float32[gap=1e-5]/k=3: {ratios.values: 250.0, ratios.formula: 250.0}
      near-tie[gap=0.01]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      near-tie[gap=0.1]/k=1: {ratios.values: 2400.0, ratios.formula: 2400.0}
      near-tie[gap=1e-10]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      near-tie[gap=1e-12]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      near-tie[gap=1e-14]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      near-tie[gap=1e-4]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      near-tie[gap=1e-6]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      near-tie[gap=1e-8]/k=1: {ratios.values: 3000.0, ratios.formula: 3000.0}
      nearly-diagonal-tie/k=1: {ratios.values: 2700.0, ratios.formula: 2700.0}
      nearly-diagonal/k=1: {ratios.values: 950.0, ratios.formula: 950.0}
      nearly-flat[condition=1.1]/k=2: {ratios.values: 5300.0, ratios.formula: 5300.0}
      offset-float32[shift=100]/k=2: {ratios.values: 13.0, ratios.formula: 13.0}
      offset-float32[shift=3e3]/k=2: {ratios.values: 12.0, ratios.formula: 12.0}
      offset-stream/k=2: {ratios.values: 70.0, ratios.formula: 70.0}
      offset-tall[shift=-1e9]/k=2: {ratios.values: 110.0, ratios.formula: 110.0}
      offset-tall[shift=1e3]/k=2: {ratios.values: 300.0, ratios.formula: 300.0}
      offset-tall[shift=1e6]/k=2: {ratios.values: 300.0, ratios.formula: 300.0}
      offset-wide[shift=1e8]/k=3: {ratios.values: 190.0, ratios.formula: 190.0}
      offset-wide[shift=5]/k=3: {ratios.values: 210.0, ratios.formula: 210.0}
      outlier[outlier=30]/k=1: {ratios.values: 9.9, ratios.formula: 9.9}
      plain-float32/k=2: {ratios.values: 130.0, ratios.formula: 130.0}
      planted-rank[scale=1]/k=3: {ratios.values: 120.0, ratios.formula: 120.0}
      ramp-cloud/k=1: {ratios.values: 480.0, ratios.formula: 480.0}
      rank-deficient[rank=3]/k=1: {ratios.values: 830.0, ratios.formula: 830.0}
      rosser/k=2: {ratios.values: 4200.0, ratios.formula: 4200.0}
      rotated-ball/k=1: {ratios.values: 5000.0, ratios.formula: 5000.0}
      rotated-cigar/k=2: {ratios.values: 140.0, ratios.formula: 140.0}
      rotated-disc/k=1: {ratios.values: 2700.0, ratios.formula: 2700.0}
      rotated-near-circle/k=1: {ratios.values: 2500.0, ratios.formula: 2500.0}
      rows-per-column[n=20]/k=2: {ratios.values: 72.0, ratios.formula: 72.0}
      rows-per-column[n=21]/k=2: {ratios.values: 130.0, ratios.formula: 130.0}
      rows-per-column[n=39]/k=2: {ratios.values: 180.0, ratios.formula: 180.0}
      rows-per-column[n=40]/k=2: {ratios.values: 150.0, ratios.formula: 150.0}
      rows[n=1000]/k=2: {ratios.values: 68.0, ratios.formula: 68.0}
      rows[n=1001]/k=2: {ratios.values: 260.0, ratios.formula: 260.0}
      rows[n=1024]/k=2: {ratios.values: 220.0, ratios.formula: 220.0}
      rows[n=1025]/k=2: {ratios.values: 51.0, ratios.formula: 51.0}
      rows[n=128]/k=2: {ratios.values: 110.0, ratios.formula: 110.0}
      rows[n=129]/k=2: {ratios.values: 130.0, ratios.formula: 130.0}
      rows[n=256]/k=2: {ratios.values: 72.0, ratios.formula: 72.0}
      rows[n=257]/k=2: {ratios.values: 160.0, ratios.formula: 160.0}
      rows[n=500]/k=2: {ratios.values: 66.0, ratios.formula: 66.0}
      rows[n=501]/k=2: {ratios.values: 100.0, ratios.formula: 100.0}
      rows[n=64]/k=2: {ratios.values: 170.0, ratios.formula: 170.0}
      rows[n=65]/k=2: {ratios.values: 87.0, ratios.formula: 87.0}
      scale-float32[scale=1e15]/k=2: {ratios.values: 86.0, ratios.formula: 86.0}
      scale-float32[scale=1e4]/k=2: {ratios.values: 86.0, ratios.formula: 86.0}
      scale[scale=1e20]/k=2: {ratios.values: 120.0, ratios.formula: 120.0}
      scale[scale=1e3]/k=2: {ratios.values: 120.0, ratios.formula: 120.0}
      scale[scale=1e40]/k=2: {ratios.values: 120.0, ratios.formula: 120.0}
      scale[scale=1e8]/k=2: {ratios.values: 120.0, ratios.formula: 120.0}
      separate-blocks/k=2: {ratios.values: 470.0, ratios.formula: 470.0}
      side-past-128[dtype=float32]/k=5: {ratios.values: 90.0, ratios.formula: 90.0}
      side-past-128[dtype=float64]/k=5: {ratios.values: 280.0, ratios.formula: 280.0}
      side-past-256[n=263]/k=7: {ratios.values: 160.0, ratios.formula: 160.0}
      side-past-256[n=331]/k=7: {ratios.values: 160.0, ratios.formula: 160.0}
      sketch-quality/k=5: {ratios.values: 220.0, ratios.formula: 220.0}
      small-integers[dtype=int16]/k=2: {ratios.values: 1100.0, ratios.formula: 1100.0}
      small-integers[dtype=int32]/k=2: {ratios.values: 1100.0, ratios.formula: 1100.0}
      small-integers[dtype=int64]/k=2: {ratios.values: 1100.0, ratios.formula: 1100.0}
      small-integers[dtype=int8]/k=2: {ratios.values: 1100.0, ratios.formula: 1100.0}
      small-integers[dtype=uint16]/k=2: {ratios.values: 1100.0, ratios.formula: 1100.0}
      small-integers[dtype=uint8]/k=2: {ratios.values: 1100.0, ratios.formula: 1100.0}
      sparse-counts[density=0.05]/k=3: {ratios.values: 1500.0, ratios.formula: 1500.0}
      sparse-counts[density=0.3]/k=3: {ratios.values: 2600.0, ratios.formula: 2600.0}
      sparse-integers[dtype=int64]/k=2: {ratios.values: 1700.0, ratios.formula: 1700.0}
      sparse-integers[dtype=uint8]/k=2: {ratios.values: 1700.0, ratios.formula: 1700.0}
      sparse-wide/k=3: {ratios.values: 1400.0, ratios.formula: 1400.0}
      square/k=1: {ratios.values: 1200.0, ratios.formula: 1200.0}
      tie-at-top/k=1: {ratios.values: 4800.0, ratios.formula: 4800.0}
      tie-on-axes/k=1: {ratios.values: 2900.0, ratios.formula: 2900.0}
      tiny-offset[shift=1e-3]/k=2: {ratios.values: 230.0, ratios.formula: 230.0}
      tiny-offset[shift=1e-9]/k=2: {ratios.values: 230.0, ratios.formula: 230.0}
      uint16-sums/k=2: {ratios.values: 1200.0, ratios.formula: 1200.0}
      very-wide[p=130]/k=3: {ratios.values: 330.0, ratios.formula: 330.0}
      very-wide[p=520]/k=3: {ratios.values: 330.0, ratios.formula: 330.0}
      wide-types[dtype=float32]/k=3: {ratios.values: 100.0, ratios.formula: 100.0}
      wide-types[dtype=int64]/k=3: {ratios.values: 200.0, ratios.formula: 200.0}
      wide-types[dtype=uint8]/k=3: {ratios.values: 200.0, ratios.formula: 200.0}
      wide/k=2: {ratios.values: 170.0, ratios.formula: 170.0}
      wilkinson[p=21]/k=1: {ratios.values: 7500.0, ratios.formula: 7500.0}
      wilkinson[p=7]/k=1: {ratios.values: 2600.0, ratios.formula: 2600.0}
      wine-standardized/k=3: {ratios.values: 440.0, ratios.formula: 440.0}
      zero-first-column/k=1: {ratios.values: 230.0, ratios.formula: 230.0}
  - id: power-deflation/stuck-at-start
    solver: power-deflation
    title: 'power-deflation returns the same component twice: it is stuck at its fixed start vector'
    reason: ''
    link: ''
    results:
      centred-rows/k=2: {decomposition.leading: 5000.0, decomposition.subspace: 2700.0, decomposition.axis-order: 5000.0,
        decomposition.orthonormal: 5000.0, ratios.values: any, ratios.formula: 1800.0}
      constant-row-sums/k=1: {decomposition.leading: 5000.0, decomposition.axes: 1900.0, decomposition.subspace: 4200.0,
          ratios.values: 790.0, ratios.formula: 2400.0}
      constant-row-sums/k=2: {decomposition.leading: 5000.0, decomposition.axes: 1900.0, decomposition.subspace: 2000.0,
          decomposition.orthonormal: 5000.0, ratios.values: 580.0, ratios.formula: 1800.0}
      falling-line/k=1: {decomposition.leading: 5000.0, decomposition.subspace: 5000.0, decomposition.axis-order: 5000.0,
        ratios.values: any}
      hadamard/k=1: {decomposition.leading: 4300.0, decomposition.subspace: 4300.0, decomposition.axis-order: 4300.0,
          ratios.values: 3100.0, ratios.formula: 4300.0}
      hadamard/k=8: {decomposition.variances: 78.0, decomposition.leading: 4300.0, decomposition.axes: 1700.0,
          decomposition.axis-order: 4300.0, decomposition.orthonormal: 5000.0, ratios.values: 3100.0, ratios.formula:
          4300.0}
      hidden-axis[orthogonal_to=ones]/k=1: {decomposition.leading: 1500.0, decomposition.subspace: 1500.0,
          decomposition.axis-order: 1500.0, ratios.values: 910.0, ratios.formula: 1300.0}
      hidden-axis[orthogonal_to=ones]/k=3: {decomposition.order: 1500.0, decomposition.axis-order: 1500.0, ratios.values:
          490.0, ratios.formula: 31.0}
      kahan[p=8]/k=8: {decomposition.variances: 34.0, decomposition.leading: 1200.0, decomposition.axes: 180.0,
          decomposition.axis-order: 1200.0, decomposition.orthonormal: 5000.0, ratios.values: 750.0, ratios.formula:
          120.0}
      leaning-cloud/k=2: {decomposition.variances: 1000.0, decomposition.leading: 1000.0, decomposition.axes: 62.0,
          decomposition.orthonormal: 5000.0, ratios.values: 750.0, ratios.formula: 380.0}
      loud-column/k=3: {decomposition.variances: 310.0, decomposition.leading: 310.0, decomposition.axis-order: 4700.0,
          decomposition.orthonormal: 5000.0, ratios.values: 280.0, ratios.formula: 67.0}
      offset-stretched[shift=10]/k=1: {decomposition.leading: 4000.0, decomposition.subspace: 4000.0,
          decomposition.axis-order: 4000.0, ratios.values: 380.0, ratios.formula: 1900.0}
      offset-stretched[shift=10]/k=2: {decomposition.variances: 1000.0, decomposition.leading: 4000.0,
          decomposition.axis-order: 4000.0, decomposition.orthonormal: 5000.0, ratios.values: 750.0, ratios.formula:
          1900.0}
      offset-stretched[shift=1e12]/k=1: {decomposition.leading: 80.0, decomposition.subspace: 80.0,
          decomposition.axis-order: 80.0, ratios.values: 7.5, ratios.formula: 38.0}
      offset-stretched[shift=1e12]/k=2: {decomposition.variances: 20.0, decomposition.leading: 80.0,
          decomposition.axis-order: 80.0, decomposition.orthonormal: 5000.0, ratios.values: 15.0, ratios.formula: 38.0}
      offset-stretched[shift=1e8]/k=1: {decomposition.leading: 3800.0, decomposition.subspace: 3900.0,
          decomposition.axis-order: 3900.0, ratios.values: 360.0, ratios.formula: 1800.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.variances: 980.0, decomposition.leading: 3800.0,
          decomposition.axis-order: 3900.0, decomposition.orthonormal: 5000.0, ratios.values: 730.0, ratios.formula:
          1800.0}
      offset[shift=10,dtype=float32]/k=2: {decomposition.variances: 300.0, decomposition.leading: 300.0,
          decomposition.axis-order: 1800.0, decomposition.orthonormal: 2300.0, ratios.values: 240.0, ratios.formula:
          72.0}
      offset[shift=10,dtype=float64]/k=2: {decomposition.variances: 560.0, decomposition.leading: 560.0,
          decomposition.axis-order: 4400.0, decomposition.orthonormal: 5000.0, ratios.values: 460.0, ratios.formula:
          200.0}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition.variances: 560.0, decomposition.leading: 560.0,
          decomposition.axis-order: 4400.0, decomposition.orthonormal: 5000.0, ratios.values: 460.0, ratios.formula:
          200.0}
      second-axis-hidden/k=2: {decomposition.variances: 200.0, decomposition.leading: 3200.0, decomposition.axis-order:
          1800.0, decomposition.orthonormal: 5000.0, ratios.values: 1300.0, ratios.formula: 1300.0}
      second-axis-hidden/k=4: {decomposition.variances: 200.0, decomposition.leading: 3200.0, decomposition.axis-order:
          4800.0, decomposition.orthonormal: 5000.0, ratios.values: 1300.0, ratios.formula: 1300.0}
      separate-blocks/k=5: {decomposition.variances: 280.0, decomposition.leading: 280.0, decomposition.axes: 1200.0,
          decomposition.orthonormal: 4300.0, ratios.values: 240.0, ratios.formula: 41.0}
      staircase/k=2: {decomposition.leading: 650.0, decomposition.subspace: 650.0, decomposition.axis-order: 650.0,
          ratios.values: 460.0, ratios.formula: 460.0}
      staircase/k=4: {decomposition.variances: 530.0, decomposition.leading: 730.0, decomposition.axes: 14.0,
          decomposition.axis-order: 650.0, decomposition.orthonormal: 5000.0, ratios.values: 530.0, ratios.formula:
          460.0}
      stretched-cloud/k=1: {decomposition.leading: 4000.0, decomposition.subspace: 4000.0, decomposition.axis-order:
          4000.0, ratios.values: 380.0, ratios.formula: 1900.0}
      stretched-cloud/k=2: {decomposition.variances: 1000.0, decomposition.leading: 4000.0, decomposition.axis-order:
          4000.0, decomposition.orthonormal: 5000.0, ratios.values: 750.0, ratios.formula: 1900.0}
      wilkinson[p=7]/k=4: {decomposition.order: 3000.0, decomposition.axis-order: 3000.0, ratios.values: 1600.0,
          ratios.formula: 150.0}
      wilkinson[p=7]/k=7: {decomposition.variances: 25.0, decomposition.leading: 25.0, decomposition.order: 1500.0,
          decomposition.axes: 1500.0, decomposition.axis-order: 3000.0, decomposition.orthonormal: 4700.0, ratios.values:
          1500.0, ratios.formula: 4.5}
  - id: scipy-svds-propack/decomposition
    solver: scipy-svds-propack
    title: 'scipy-svds-propack returns wrong axes: seen on 26 of 453 results, such as sparse-counts[density=0.05]/k=3'
    reason: ''
    link: ''
    results:
      column-scales[decay=1e-30]/k=2: {decomposition.variances: 70000.0, decomposition.leading: 3.3e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.3e+06}
      column-scales[decay=1e30]/k=2: {decomposition.variances: 3300.0, decomposition.leading: 3.3e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.3e+06}
      constant-data[scale=0]/k=1: {decomposition.orthonormal: 3.3e+06}
      constant-data[scale=0]/k=3: {decomposition.orthonormal: 3.3e+06}
      constant-data[scale=2.5]/k=1: {decomposition.orthonormal: 3.3e+06}
      constant-data[scale=2.5]/k=3: {decomposition.orthonormal: 3.3e+06}
      counting-rows/k=2: {decomposition.variances: 1.2e+06, decomposition.leading: 2.9e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.9e+06}
      decimal-line[dtype=float32]/k=3: {decomposition.variances: 540.0, decomposition.leading: 31000.0,
          decomposition.axis-order: 10000.0, decomposition.orthonormal: 2800.0, ratios.values: 31000.0}
      decimal-line[dtype=float64]/k=3: {decomposition.variances: 300000.0, decomposition.leading: 3.2e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.2e+06}
      falling-line/k=2: {decomposition.variances: 1.5e+06, decomposition.leading: 2.7e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.7e+06}
      line/k=2: {decomposition.variances: 230000.0, decomposition.leading: 3.1e+06, decomposition.axis-order: 3.3e+06,
          decomposition.orthonormal: 3.3e+06, ratios.values: 3.1e+06}
      ones-and-zeros/k=2: {decomposition.variances: 470000.0, decomposition.leading: 2.9e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.9e+06}
      rank-deficient[rank=1]/k=3: {decomposition.variances: 170000.0, decomposition.leading: 3.2e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.2e+06}
      rank-deficient[rank=1]/k=4: {decomposition.variances: 170000.0, decomposition.leading: 3.2e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.2e+06}
      sketch-low-rank[n=520,p=60]/k=5: {decomposition.orthonormal: 2.5e+06}
      sparse-counts[density=0.05]/k=3: {decomposition.axes: 1400.0, decomposition.subspace: 1400.0, row-order: 1.1}
      sparse-counts[density=0.3]/k=3: {decomposition.axes: 1600.0, decomposition.subspace: 1600.0, row-order: 6.0}
      sum-columns/k=6: {decomposition.orthonormal: 3.1e+06}
      two-points/k=2: {decomposition.variances: 130000.0, decomposition.leading: 3.2e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.2e+06}
      two-rows[p=2]/k=2: {decomposition.variances: 470000.0, decomposition.leading: 2.9e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.9e+06}
      two-rows[p=5]/k=2: {decomposition.variances: 470000.0, decomposition.leading: 2.9e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.9e+06}
      vertical-line/k=2: {decomposition.variances: 1.6e+06, decomposition.leading: 3.1e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.1e+06}
      wide-line/k=2: {decomposition.variances: 1.2e+06, decomposition.leading: 2.7e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.7e+06}
      wide-repeated-row[dtype=float32]/k=2: {decomposition.variances: 2900.0, decomposition.leading: 33000.0,
          decomposition.axis-order: 14000.0, decomposition.orthonormal: 2100.0, ratios.values: 33000.0}
      wide-repeated-row[dtype=float64]/k=2: {decomposition.variances: 1.1e+06, decomposition.leading: 3.3e+06,
          decomposition.axis-order: 3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 3.3e+06}
      wide-single-cell/k=2: {decomposition.variances: 470000.0, decomposition.leading: 2.9e+06, decomposition.axis-order:
          3.3e+06, decomposition.orthonormal: 3.3e+06, ratios.values: 2.9e+06}
  - id: sklearn-arpack/probabilistic
    solver: sklearn-arpack
    title: 'sklearn-arpack returns a wrong covariance, precision or likelihood: wrong in fit with whitening, then get_covariance,
      on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      barely-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      ci-jobs-raw/k=2: {probabilistic.covariance-whitened: 2.8e+12, probabilistic.precision-whitened: 7.3e+09,
          probabilistic.log-likelihoods-whitened: 5.4e+09}
      ci-jobs/k=2: {probabilistic.covariance-whitened: 2.3e+11, probabilistic.precision-whitened: 1.0e+10,
          probabilistic.log-likelihoods-whitened: 5.6e+09}
      drifting/k=2: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 1.3e+08,
          probabilistic.log-likelihoods-whitened: 4.0e+08}
      empty-rows-and-columns/k=2: {probabilistic.covariance-whitened: 5.7e+12, probabilistic.precision-whitened: 5.6e+07,
        probabilistic.log-likelihoods-whitened: 1.5e+08}
      indicators/k=2: {probabilistic.covariance-whitened: 1.2e+11, probabilistic.precision-whitened: 6.7e+10,
          probabilistic.log-likelihoods-whitened: 1.3e+10}
      iris-standardized/k=3: {probabilistic.covariance-whitened: 6.1e+11, probabilistic.precision-whitened: 1.3e+09,
          probabilistic.log-likelihoods-whitened: 7.7e+08}
      iris/k=1: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 3.9e+08,
          probabilistic.log-likelihoods-whitened: 8.8e+08}
      iris/k=2: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.9e+09,
          probabilistic.log-likelihoods-whitened: 5.6e+08}
      large-gaussian/k=3: {probabilistic.covariance-whitened: 2.5e+09, probabilistic.precision-whitened: 4.5e+08,
          probabilistic.log-likelihoods-whitened: 3.5e+07}
      many-small-columns/k=3: {probabilistic.covariance-whitened: 1.5e+10, probabilistic.precision-whitened: 8.5e+08,
          probabilistic.log-likelihoods-whitened: 2.9e+07}
      offset-stream/k=2: {probabilistic.covariance-whitened: 1.8e+12, probabilistic.precision-whitened: 1.4e+09,
          probabilistic.log-likelihoods-whitened: 420000.0}
      plain-float32/k=2: {probabilistic.covariance-whitened: 100.0, probabilistic.precision-whitened: 8.8,
          probabilistic.log-likelihoods-whitened: 4.5}
      planted-rank[scale=1]/k=3: {probabilistic.covariance-whitened: 4.9e+12, probabilistic.precision-whitened: 2.9e+09,
          probabilistic.log-likelihoods-whitened: 1.8e+09}
      planted-rank[scale=1e-9]/k=3: {probabilistic.covariance-whitened: 2.1e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 1.2e+09}
      sparse-counts[density=0.05]/k=3: {probabilistic.covariance-whitened: 2.9e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 3.7e+09}
      sparse-counts[density=0.3]/k=3: {probabilistic.covariance-whitened: 9.0e+11, probabilistic.precision-whitened:
          3.2e+10, probabilistic.log-likelihoods-whitened: 7.6e+09}
      sparse-integers[dtype=int64]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      sparse-integers[dtype=uint8]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      wide/k=2: {probabilistic.covariance-whitened: 2.3e+10, probabilistic.precision-whitened: 1.6e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+08}
  - id: sklearn-arpack/sparse-forms
    solver: sklearn-arpack
    title: 'sklearn-arpack goes wrong on sparse input: wrong in fit as a sparse matrix with duplicate entries, on all the
      generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {sparse-forms.sparse-duplicates: 7.1e+11}
      barely-rank-three/k=2: {sparse-forms.sparse-duplicates: 7.1e+11}
      ci-jobs-raw/k=2: {sparse-forms.sparse-duplicates: 1.1e+13}
      ci-jobs/k=2: {sparse-forms.sparse-duplicates: 4.1e+11}
      drifting/k=2: {sparse-forms.sparse-duplicates: 4.2e+12}
      empty-rows-and-columns/k=2: {sparse-forms.sparse-duplicates: 1.1e+12}
      iris-standardized/k=3: {sparse-forms.sparse-duplicates: 4.0e+11}
      iris/k=1: {sparse-forms.sparse-duplicates: 2.5e+12}
      iris/k=2: {sparse-forms.sparse-duplicates: 2.5e+12}
      large-gaussian/k=3: {sparse-forms.sparse-duplicates: 1.8e+11}
      line/k=2: {sparse-forms.sparse-duplicates: 9.6e+12}
      many-small-columns/k=3: {sparse-forms.sparse-duplicates: 3.5e+12}
      offset-stream/k=2: {sparse-forms.sparse-duplicates: 1.4e+18}
      plain-float32/k=2: {sparse-forms.sparse-duplicates: 4800.0}
      planted-rank[scale=1]/k=3: {sparse-forms.sparse-duplicates: 4.6e+11}
      planted-rank[scale=1e-9]/k=3: {sparse-forms.sparse-duplicates: 9.5e+11}
      sparse-counts[density=0.05]/k=3: {sparse-forms.sparse-duplicates: 5.3e+11}
      sparse-counts[density=0.3]/k=3: {sparse-forms.sparse-duplicates: 5.5e+11}
      wide/k=2: {sparse-forms.sparse-duplicates: 3.6e+12}
      wide/k=4: {sparse-forms.sparse-duplicates: 3.6e+12}
  - id: sklearn-auto/centred-after-multiplying
    solver: sklearn-auto
    title: 'sklearn-auto returns wrong variances: it centres after multiplying'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition.variances: 1.4e+07, decomposition.leading: 1.4e+07, decomposition.axes: 33.0,
          ratios.values: 19.0, ratios.formula: 4.5e+06, singular-values: 1.4e+07}
      many-rows-offset/k=3: {decomposition.variances: 74000.0, decomposition.leading: 74000.0, decomposition.axes:
          7000.0, decomposition.subspace: 1500.0, ratios.values: 1900.0, ratios.formula: 28000.0, singular-values:
          74000.0, noise-variance: 150.0, reconstruction.whitened: 98.0, whitening.scores: 1000.0}
      offset-float32[shift=100]/k=2: {decomposition.variances: 1.1, decomposition.leading: 1.1, singular-values: 1.1}
      offset-float32[shift=100]/k=5: {decomposition.variances: 1.1, decomposition.leading: 1.1, singular-values: 1.1}
      offset-float32[shift=3e3]/k=2: {decomposition.variances: 950.0, decomposition.leading: 950.0, decomposition.axes:
          36.0, decomposition.subspace: 35.0, ratios.values: 22.0, ratios.formula: 270.0, singular-values: 950.0,
          noise-variance: 64.0}
      offset-float32[shift=3e3]/k=5: {decomposition.variances: 950.0, decomposition.leading: 950.0, decomposition.axes:
          50.0, ratios.values: 22.0, ratios.formula: 270.0, singular-values: 950.0}
      offset-stream/k=2: {decomposition.variances: 3000.0, decomposition.leading: 3000.0, decomposition.axes: 3000.0,
          decomposition.subspace: 3000.0, ratios.values: 1600.0, ratios.formula: 150.0, singular-values: 3000.0,
          noise-variance: 830.0, reconstruction.whitened: 200.0, whitening.scores: 590.0, whitening.held-out: 130.0,
          whitening.fit-transform: 590.0, probabilistic.covariance-whitened: 1.8e+12, probabilistic.precision-whitened:
          1.4e+09, probabilistic.log-likelihoods-whitened: 420000.0, fraction.count: any}
      offset-stretched[shift=1e12]/k=1: {decomposition.variances: 4.0e+10, decomposition.leading: 4.0e+10,
          decomposition.axes: 18.0, decomposition.subspace: 80.0, ratios.values: 7.5, ratios.formula: 1.5e+10,
          singular-values: 4.0e+10, noise-variance: 10.0, whitening.scores: 4.4}
      offset-stretched[shift=1e12]/k=2: {decomposition.variances: 4.0e+10, decomposition.leading: 4.0e+10,
          decomposition.axes: 18.0, ratios.values: 15.0, ratios.formula: 1.5e+10, singular-values: 4.0e+10,
          reconstruction.whitened: 7.6, whitening.scores: 4.4}
      offset-stretched[shift=1e8]/k=1: {decomposition.variances: 120000.0, decomposition.leading: 120000.0,
          ratios.values: 8700.0, ratios.formula: 47000.0, singular-values: 120000.0, noise-variance: 13000.0,
          whitening.scores: 20000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.variances: 120000.0, decomposition.leading: 120000.0,
          ratios.values: 28000.0, ratios.formula: 47000.0, singular-values: 120000.0, reconstruction.whitened: 79000.0,
          whitening.scores: any}
      offset-tall[shift=-1e9]/k=2: {decomposition.variances: 5.9e+06, decomposition.leading: 5.9e+06, decomposition.axes:
          1300.0, decomposition.subspace: 1800.0, ratios.values: 340.0, ratios.formula: 2.3e+06, singular-values:
          5.9e+06, noise-variance: 260000.0, reconstruction.whitened: 54.0, whitening.scores: 450.0}
      offset-tall[shift=-1e9]/k=5: {decomposition.variances: 5.9e+06, decomposition.leading: 5.9e+06, decomposition.axes:
          1800.0, ratios.values: 570.0, ratios.formula: 2.3e+06, singular-values: 5.9e+06, reconstruction.whitened:
          1200.0, whitening.scores: any}
      offset-tall[shift=1e3]/k=2: {decomposition.variances: 3.5, decomposition.leading: 3.5, decomposition.axes: 7.8,
          decomposition.subspace: 7.8, singular-values: 3.5}
      offset-tall[shift=1e3]/k=5: {decomposition.variances: 4.4, decomposition.leading: 4.4, decomposition.axes: 7.8,
          singular-values: 4.4, whitening.scores: 1.7}
      offset-tall[shift=1e6]/k=2: {decomposition.variances: 4000.0, decomposition.leading: 4000.0, decomposition.axes:
          7000.0, decomposition.subspace: 7000.0, ratios.values: 1800.0, ratios.formula: 1300.0, singular-values: 4000.0,
        noise-variance: 900.0, reconstruction.whitened: 320.0, whitening.scores: 1000.0}
      offset-tall[shift=1e6]/k=5: {decomposition.variances: 8200.0, decomposition.leading: 8200.0, decomposition.axes:
          7000.0, ratios.values: 3800.0, ratios.formula: 1300.0, singular-values: 8200.0, whitening.scores: 1800.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition.variances: 430.0, decomposition.leading: 430.0,
          decomposition.axes: 63.0, ratios.values: 22.0, ratios.formula: 150.0, singular-values: 430.0}
      timestamp-column/k=2: {decomposition.variances: 160000.0, decomposition.leading: 160000.0, decomposition.axes:
          170000.0, decomposition.subspace: 95000.0, ratios.values: 1.1e+06, ratios.formula: 1.1e+06, singular-values:
          160000.0, reconstruction.whitened: 11000.0, whitening.scores: 300000.0}
      timestamp-column/k=4: {decomposition.variances: 160000.0, decomposition.leading: 160000.0, decomposition.axes:
          180000.0, ratios.values: 1.2e+06, ratios.formula: 1.2e+06, singular-values: 160000.0, whitening.scores:
          300000.0}
  - id: sklearn-auto/mle
    solver: sklearn-auto
    title: "sklearn-auto picks the wrong number of components: in fit with 'mle' for k: on generic 40 x 6 data, right with
      a first deviation of about 1e-6; wrong with 1e-7"
    reason: ''
    link: ''
    results:
      planted-rank[scale=1e-9]/k=3: {mle.count: any}
  - id: sklearn-auto/probabilistic
    solver: sklearn-auto
    title: 'sklearn-auto returns a wrong covariance, precision or likelihood: wrong in fit with whitening, then get_covariance,
      on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      barely-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      ci-jobs-raw/k=2: {probabilistic.covariance-whitened: 2.8e+12, probabilistic.precision-whitened: 7.3e+09,
          probabilistic.log-likelihoods-whitened: 5.4e+09}
      ci-jobs-raw/k=5: {probabilistic.covariance-whitened: 3.1e+12, probabilistic.precision-whitened: 1.2e+11,
          probabilistic.log-likelihoods-whitened: 3.5e+10}
      ci-jobs/k=2: {probabilistic.covariance-whitened: 2.3e+11, probabilistic.precision-whitened: 1.0e+10,
          probabilistic.log-likelihoods-whitened: 5.6e+09}
      ci-jobs/k=5: {probabilistic.covariance-whitened: 3.4e+11, probabilistic.precision-whitened: 1.6e+11,
          probabilistic.log-likelihoods-whitened: 5.0e+10}
      drifting/k=2: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 1.3e+08,
          probabilistic.log-likelihoods-whitened: 4.0e+08}
      drifting/k=5: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 3.3e+10,
          probabilistic.log-likelihoods-whitened: 7.3e+09}
      empty-rows-and-columns/k=2: {probabilistic.covariance-whitened: 5.7e+12, probabilistic.precision-whitened: 5.6e+07,
        probabilistic.log-likelihoods-whitened: 1.5e+08}
      indicators/k=2: {probabilistic.covariance-whitened: 1.2e+11, probabilistic.precision-whitened: 6.7e+10,
          probabilistic.log-likelihoods-whitened: 1.3e+10}
      iris-standardized/k=3: {probabilistic.covariance-whitened: 6.1e+11, probabilistic.precision-whitened: 1.3e+09,
          probabilistic.log-likelihoods-whitened: 7.7e+08}
      iris/k=1: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 3.9e+08,
          probabilistic.log-likelihoods-whitened: 8.8e+08}
      iris/k=2: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.9e+09,
          probabilistic.log-likelihoods-whitened: 5.6e+08}
      iris/k=4: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.3e+11,
          probabilistic.log-likelihoods-whitened: 8.5e+10}
      large-gaussian/k=3: {probabilistic.covariance-whitened: 2.7e+09, probabilistic.precision-whitened: 5.0e+08,
          probabilistic.log-likelihoods-whitened: 3.4e+07}
      many-small-columns/k=3: {probabilistic.covariance-whitened: 1.5e+10, probabilistic.precision-whitened: 8.5e+08,
          probabilistic.log-likelihoods-whitened: 2.9e+07}
      plain-float32/k=2: {probabilistic.covariance-whitened: 100.0, probabilistic.precision-whitened: 8.8,
          probabilistic.log-likelihoods-whitened: 4.5}
      plain-float32/k=6: {probabilistic.covariance-whitened: 210.0}
      planted-rank[scale=1]/k=3: {probabilistic.covariance-whitened: 4.9e+12, probabilistic.precision-whitened: 2.9e+09,
          probabilistic.log-likelihoods-whitened: 1.8e+09}
      planted-rank[scale=1e-9]/k=3: {probabilistic.covariance-whitened: 2.1e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 1.2e+09}
      sparse-counts[density=0.05]/k=3: {probabilistic.covariance-whitened: 2.9e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 3.7e+09}
      sparse-counts[density=0.3]/k=3: {probabilistic.covariance-whitened: 9.0e+11, probabilistic.precision-whitened:
          3.2e+10, probabilistic.log-likelihoods-whitened: 7.6e+09}
      sparse-integers[dtype=int64]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      sparse-integers[dtype=uint8]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      whole-then-fractional/k=2: {probabilistic.covariance-whitened: 1.3e+13, probabilistic.precision-whitened: 5.9e+11,
          probabilistic.log-likelihoods-whitened: 1.6e+11}
      wide/k=2: {probabilistic.covariance-whitened: 2.3e+10, probabilistic.precision-whitened: 1.6e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+08}
      wide/k=4: {probabilistic.covariance-whitened: 3.0e+10}
  - id: sklearn-auto/sparse-forms
    solver: sklearn-auto
    title: 'sklearn-auto goes wrong on sparse input: wrong in fit as a sparse matrix with duplicate entries, on all the generic
      data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {sparse-forms.sparse-duplicates: 7.1e+11}
      barely-rank-three/k=2: {sparse-forms.sparse-duplicates: 7.1e+11}
      ci-jobs-raw/k=2: {sparse-forms.sparse-duplicates: 1.1e+13}
      ci-jobs/k=2: {sparse-forms.sparse-duplicates: 4.1e+11}
      drifting/k=2: {sparse-forms.sparse-duplicates: 4.2e+12}
      empty-rows-and-columns/k=2: {sparse-forms.sparse-duplicates: 1.1e+12}
      iris-standardized/k=3: {sparse-forms.sparse-duplicates: 4.0e+11}
      iris/k=1: {sparse-forms.sparse-duplicates: 2.5e+12}
      iris/k=2: {sparse-forms.sparse-duplicates: 2.5e+12}
      large-gaussian/k=3: {sparse-forms.sparse-duplicates: 1.8e+11}
      line/k=2: {sparse-forms.sparse-duplicates: 9.6e+12}
      many-small-columns/k=3: {sparse-forms.sparse-duplicates: 3.5e+12}
      plain-float32/k=2: {sparse-forms.sparse-duplicates: 4800.0}
      planted-rank[scale=1]/k=3: {sparse-forms.sparse-duplicates: 4.6e+11}
      planted-rank[scale=1e-9]/k=3: {sparse-forms.sparse-duplicates: 9.5e+11}
      sparse-counts[density=0.05]/k=3: {sparse-forms.sparse-duplicates: 5.3e+11}
      sparse-counts[density=0.3]/k=3: {sparse-forms.sparse-duplicates: 5.5e+11}
      wide/k=2: {sparse-forms.sparse-duplicates: 3.6e+12}
      wide/k=4: {sparse-forms.sparse-duplicates: 3.6e+12}
  - id: sklearn-covariance-eigh/centred-after-multiplying
    solver: sklearn-covariance-eigh
    title: 'sklearn-covariance-eigh returns wrong variances: it centres after multiplying'
    reason: ''
    link: ''
    results:
      iterated-offset[shift=1e4]/k=4: {decomposition.variances: 9.6, decomposition.leading: 9.6, decomposition.axes:
          73.0, decomposition.subspace: 29.0, ratios.values: 6.0, ratios.formula: 4.2, singular-values: 9.6,
          noise-variance: 5.5, whitening.scores: 1.9}
      iterated-offset[shift=1e8]/k=4: {decomposition.variances: 1.6e+06, decomposition.leading: 1.6e+06,
          decomposition.axes: 2000.0, decomposition.subspace: 2000.0, ratios.values: 1300.0, ratios.formula: 540000.0,
          singular-values: 1.6e+06, noise-variance: 200000.0, reconstruction.whitened: 3.1, whitening.scores: 900.0}
      iterated-wide/k=4: {ratios.values: 1.7, ratios.formula: 1.7}
      long-sum/k=3: {decomposition.variances: 1.4e+07, decomposition.leading: 1.4e+07, decomposition.axes: 33.0,
          ratios.values: 19.0, ratios.formula: 4.5e+06, singular-values: 1.4e+07}
      many-rows-offset/k=3: {decomposition.variances: 74000.0, decomposition.leading: 74000.0, decomposition.axes:
          7000.0, decomposition.subspace: 1500.0, ratios.values: 1900.0, ratios.formula: 28000.0, singular-values:
          74000.0, noise-variance: 150.0, reconstruction.whitened: 98.0, whitening.scores: 1000.0}
      offset-float32[shift=100]/k=2: {decomposition.variances: 1.1, decomposition.leading: 1.1, singular-values: 1.1}
      offset-float32[shift=100]/k=5: {decomposition.variances: 1.1, decomposition.leading: 1.1, singular-values: 1.1}
      offset-float32[shift=3e3]/k=2: {decomposition.variances: 950.0, decomposition.leading: 950.0, decomposition.axes:
          36.0, decomposition.subspace: 35.0, ratios.values: 22.0, ratios.formula: 270.0, singular-values: 950.0,
          noise-variance: 64.0}
      offset-float32[shift=3e3]/k=5: {decomposition.variances: 950.0, decomposition.leading: 950.0, decomposition.axes:
          50.0, ratios.values: 22.0, ratios.formula: 270.0, singular-values: 950.0}
      offset-padded/k=2: {decomposition.leading: 1.6e+06, decomposition.subspace: 1.1e+08, decomposition.axis-order:
          2.5e+08, ratios.values: any, singular-values: 1.6e+06, reconstruction.whitened: 810.0, whitening.scores:
          3000.0, whitened-axes: any}
      offset-stream/k=2: {decomposition.variances: 3000.0, decomposition.leading: 3000.0, decomposition.axes: 3000.0,
          decomposition.subspace: 3000.0, ratios.values: 1600.0, ratios.formula: 150.0, singular-values: 3000.0,
          noise-variance: 830.0, reconstruction.whitened: 200.0, whitening.scores: 590.0, whitening.held-out: 130.0,
          whitening.fit-transform: 590.0, probabilistic.covariance-whitened: 1.8e+12, probabilistic.precision-whitened:
          1.4e+09, probabilistic.log-likelihoods-whitened: 420000.0, fraction.count: any}
      offset-stretched[shift=1e12]/k=1: {decomposition.variances: 4.0e+10, decomposition.leading: 4.0e+10,
          decomposition.axes: 18.0, decomposition.subspace: 80.0, ratios.values: 7.5, ratios.formula: 1.5e+10,
          singular-values: 4.0e+10, noise-variance: 10.0, whitening.scores: 4.4}
      offset-stretched[shift=1e12]/k=2: {decomposition.variances: 4.0e+10, decomposition.leading: 4.0e+10,
          decomposition.axes: 18.0, ratios.values: 15.0, ratios.formula: 1.5e+10, singular-values: 4.0e+10,
          reconstruction.whitened: 7.6, whitening.scores: 4.4}
      offset-stretched[shift=1e8]/k=1: {decomposition.variances: 120000.0, decomposition.leading: 120000.0,
          ratios.values: 8700.0, ratios.formula: 47000.0, singular-values: 120000.0, noise-variance: 13000.0,
          whitening.scores: 20000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.variances: 120000.0, decomposition.leading: 120000.0,
          ratios.values: 28000.0, ratios.formula: 47000.0, singular-values: 120000.0, reconstruction.whitened: 79000.0,
          whitening.scores: any}
      offset-tall[shift=-1e9]/k=2: {decomposition.variances: 5.9e+06, decomposition.leading: 5.9e+06, decomposition.axes:
          1300.0, decomposition.subspace: 1800.0, ratios.values: 340.0, ratios.formula: 2.3e+06, singular-values:
          5.9e+06, noise-variance: 260000.0, reconstruction.whitened: 54.0, whitening.scores: 450.0}
      offset-tall[shift=-1e9]/k=5: {decomposition.variances: 5.9e+06, decomposition.leading: 5.9e+06, decomposition.axes:
          1800.0, ratios.values: 570.0, ratios.formula: 2.3e+06, singular-values: 5.9e+06, reconstruction.whitened:
          1200.0, whitening.scores: any}
      offset-tall[shift=1e3]/k=2: {decomposition.variances: 3.5, decomposition.leading: 3.5, decomposition.axes: 7.8,
          decomposition.subspace: 7.8, singular-values: 3.5}
      offset-tall[shift=1e3]/k=5: {decomposition.variances: 4.4, decomposition.leading: 4.4, decomposition.axes: 7.8,
          singular-values: 4.4, whitening.scores: 1.7}
      offset-tall[shift=1e6]/k=2: {decomposition.variances: 4000.0, decomposition.leading: 4000.0, decomposition.axes:
          7000.0, decomposition.subspace: 7000.0, ratios.values: 1800.0, ratios.formula: 1300.0, singular-values: 4000.0,
        noise-variance: 900.0, reconstruction.whitened: 320.0, whitening.scores: 1000.0}
      offset-tall[shift=1e6]/k=5: {decomposition.variances: 8200.0, decomposition.leading: 8200.0, decomposition.axes:
          7000.0, ratios.values: 3800.0, ratios.formula: 1300.0, singular-values: 8200.0, whitening.scores: 1800.0}
      offset-wide[shift=1e8]/k=3: {decomposition.variances: 280000.0, decomposition.leading: 280000.0,
          decomposition.axes: 15000.0, decomposition.subspace: 16000.0, ratios.values: 2900.0, ratios.formula: 110000.0,
          singular-values: 280000.0, noise-variance: 24000.0, reconstruction.whitened: 230.0, whitening.scores: 5400.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition.variances: 430.0, decomposition.leading: 430.0,
          decomposition.axes: 63.0, ratios.values: 22.0, ratios.formula: 150.0, singular-values: 430.0}
      timestamp-column/k=2: {decomposition.variances: 160000.0, decomposition.leading: 160000.0, decomposition.axes:
          170000.0, decomposition.subspace: 95000.0, ratios.values: 1.1e+06, ratios.formula: 1.1e+06, singular-values:
          160000.0, reconstruction.whitened: 11000.0, whitening.scores: 300000.0}
      timestamp-column/k=4: {decomposition.variances: 160000.0, decomposition.leading: 160000.0, decomposition.axes:
          180000.0, ratios.values: 1.2e+06, ratios.formula: 1.2e+06, singular-values: 160000.0, whitening.scores:
          300000.0}
  - id: sklearn-covariance-eigh/mle
    solver: sklearn-covariance-eigh
    title: "sklearn-covariance-eigh picks the wrong number of components: in fit with 'mle' for k: on generic 40 x 6 data,
      right with a first deviation of about 1e-6; wrong with 1e-7"
    reason: ''
    link: ''
    results:
      planted-rank[scale=1e-9]/k=3: {mle.count: any}
  - id: sklearn-covariance-eigh/probabilistic
    solver: sklearn-covariance-eigh
    title: 'sklearn-covariance-eigh returns a wrong covariance, precision or likelihood: wrong in fit with whitening, then
      get_covariance, on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      barely-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      ci-jobs-raw/k=2: {probabilistic.covariance-whitened: 2.8e+12, probabilistic.precision-whitened: 7.3e+09,
          probabilistic.log-likelihoods-whitened: 5.4e+09}
      ci-jobs-raw/k=5: {probabilistic.covariance-whitened: 3.1e+12, probabilistic.precision-whitened: 1.2e+11,
          probabilistic.log-likelihoods-whitened: 3.5e+10}
      ci-jobs/k=2: {probabilistic.covariance-whitened: 2.3e+11, probabilistic.precision-whitened: 1.0e+10,
          probabilistic.log-likelihoods-whitened: 5.6e+09}
      ci-jobs/k=5: {probabilistic.covariance-whitened: 3.4e+11, probabilistic.precision-whitened: 1.6e+11,
          probabilistic.log-likelihoods-whitened: 5.0e+10}
      drifting/k=2: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 1.3e+08,
          probabilistic.log-likelihoods-whitened: 4.0e+08}
      drifting/k=5: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 3.3e+10,
          probabilistic.log-likelihoods-whitened: 7.3e+09}
      empty-rows-and-columns/k=2: {probabilistic.covariance-whitened: 5.7e+12, probabilistic.precision-whitened: 5.6e+07,
        probabilistic.log-likelihoods-whitened: 1.5e+08}
      indicators/k=2: {probabilistic.covariance-whitened: 1.2e+11, probabilistic.precision-whitened: 6.7e+10,
          probabilistic.log-likelihoods-whitened: 1.3e+10}
      iris-standardized/k=3: {probabilistic.covariance-whitened: 6.1e+11, probabilistic.precision-whitened: 1.3e+09,
          probabilistic.log-likelihoods-whitened: 7.7e+08}
      iris/k=1: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 3.9e+08,
          probabilistic.log-likelihoods-whitened: 8.8e+08}
      iris/k=2: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.9e+09,
          probabilistic.log-likelihoods-whitened: 5.6e+08}
      iris/k=4: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.3e+11,
          probabilistic.log-likelihoods-whitened: 8.5e+10}
      large-gaussian/k=3: {probabilistic.covariance-whitened: 2.5e+09, probabilistic.precision-whitened: 4.5e+08,
          probabilistic.log-likelihoods-whitened: 3.5e+07}
      many-small-columns/k=3: {probabilistic.covariance-whitened: 1.5e+10, probabilistic.precision-whitened: 8.5e+08,
          probabilistic.log-likelihoods-whitened: 2.9e+07}
      plain-float32/k=2: {probabilistic.covariance-whitened: 100.0, probabilistic.precision-whitened: 8.8,
          probabilistic.log-likelihoods-whitened: 4.5}
      plain-float32/k=6: {probabilistic.covariance-whitened: 210.0}
      planted-rank[scale=1]/k=3: {probabilistic.covariance-whitened: 4.9e+12, probabilistic.precision-whitened: 2.9e+09,
          probabilistic.log-likelihoods-whitened: 1.8e+09}
      planted-rank[scale=1e-9]/k=3: {probabilistic.covariance-whitened: 2.1e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 1.2e+09}
      sparse-counts[density=0.05]/k=3: {probabilistic.covariance-whitened: 2.9e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 3.7e+09}
      sparse-counts[density=0.3]/k=3: {probabilistic.covariance-whitened: 9.0e+11, probabilistic.precision-whitened:
          3.2e+10, probabilistic.log-likelihoods-whitened: 7.6e+09}
      sparse-integers[dtype=int64]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      sparse-integers[dtype=uint8]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      whole-then-fractional/k=2: {probabilistic.covariance-whitened: 1.3e+13, probabilistic.precision-whitened: 5.9e+11,
          probabilistic.log-likelihoods-whitened: 1.6e+11}
      wide/k=2: {probabilistic.covariance-whitened: 2.7e+10, probabilistic.precision-whitened: 1.9e+08,
          probabilistic.log-likelihoods-whitened: 5.3e+07}
      wide/k=4: {probabilistic.covariance-whitened: 3.0e+10}
  - id: sklearn-full/careless-mean
    solver: sklearn-full
    title: 'sklearn-full returns wrong variances: it sums the mean carelessly'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition.variances: 1500.0, decomposition.leading: 1500.0, decomposition.axes: 18.0,
          ratios.values: 15.0, ratios.formula: 490.0, singular-values: 1500.0}
  - id: sklearn-full/mle
    solver: sklearn-full
    title: "sklearn-full picks the wrong number of components: in fit with 'mle' for k: on generic 40 x 6 data, right with
      a first deviation of about 1e-6; wrong with 1e-7"
    reason: ''
    link: ''
    results:
      planted-rank[scale=1e-9]/k=3: {mle.count: any}
  - id: sklearn-full/probabilistic
    solver: sklearn-full
    title: 'sklearn-full returns a wrong covariance, precision or likelihood: wrong in fit with whitening, then get_covariance,
      on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {probabilistic.covariance-whitened: 6.4e+13, probabilistic.precision-whitened: 1.8e+10,
          probabilistic.log-likelihoods-whitened: 2.4e+10}
      barely-rank-three/k=2: {probabilistic.covariance-whitened: 6.4e+13, probabilistic.precision-whitened: 1.8e+10,
          probabilistic.log-likelihoods-whitened: 2.4e+10}
      ci-jobs-raw/k=2: {probabilistic.covariance-whitened: 1.2e+13, probabilistic.precision-whitened: 3.2e+10,
          probabilistic.log-likelihoods-whitened: 2.3e+10}
      ci-jobs-raw/k=5: {probabilistic.covariance-whitened: 1.4e+13, probabilistic.precision-whitened: 5.5e+11,
          probabilistic.log-likelihoods-whitened: 1.5e+11}
      ci-jobs/k=2: {probabilistic.covariance-whitened: 1.0e+12, probabilistic.precision-whitened: 4.5e+10,
          probabilistic.log-likelihoods-whitened: 2.4e+10}
      ci-jobs/k=5: {probabilistic.covariance-whitened: 1.5e+12, probabilistic.precision-whitened: 7.0e+11,
          probabilistic.log-likelihoods-whitened: 2.2e+11}
      drifting/k=2: {probabilistic.covariance-whitened: 5.6e+13, probabilistic.precision-whitened: 7.2e+08,
          probabilistic.log-likelihoods-whitened: 2.2e+09}
      drifting/k=5: {probabilistic.covariance-whitened: 5.7e+13, probabilistic.precision-whitened: 1.8e+11,
          probabilistic.log-likelihoods-whitened: 4.0e+10}
      empty-rows-and-columns/k=2: {probabilistic.covariance-whitened: 4.8e+13, probabilistic.precision-whitened: 4.7e+08,
        probabilistic.log-likelihoods-whitened: 1.3e+09}
      indicators/k=2: {probabilistic.covariance-whitened: 8.7e+11, probabilistic.precision-whitened: 4.8e+11,
          probabilistic.log-likelihoods-whitened: 7.8e+10}
      iris-standardized/k=3: {probabilistic.covariance-whitened: 2.4e+12, probabilistic.precision-whitened: 5.3e+09,
          probabilistic.log-likelihoods-whitened: 3.0e+09}
      iris/k=1: {probabilistic.covariance-whitened: 8.7e+12, probabilistic.precision-whitened: 1.6e+09,
          probabilistic.log-likelihoods-whitened: 3.3e+09}
      iris/k=2: {probabilistic.covariance-whitened: 8.8e+12, probabilistic.precision-whitened: 7.6e+09,
          probabilistic.log-likelihoods-whitened: 2.2e+09}
      iris/k=4: {probabilistic.covariance-whitened: 8.9e+12, probabilistic.precision-whitened: 5.2e+11,
          probabilistic.log-likelihoods-whitened: 3.3e+11}
      large-gaussian/k=3: {probabilistic.covariance-whitened: 9.5e+10, probabilistic.precision-whitened: 1.7e+10,
          probabilistic.log-likelihoods-whitened: 1.3e+09}
      many-small-columns/k=3: {probabilistic.covariance-whitened: 5.8e+11, probabilistic.precision-whitened: 3.3e+10,
          probabilistic.log-likelihoods-whitened: 1.2e+09}
      offset-stream/k=2: {probabilistic.covariance-whitened: 9.7e+12, probabilistic.precision-whitened: 7.4e+09,
          probabilistic.log-likelihoods-whitened: 420000.0}
      plain-float32/k=2: {probabilistic.covariance-whitened: 820.0, probabilistic.precision-whitened: 69.0,
          probabilistic.log-likelihoods-whitened: 32.0}
      plain-float32/k=6: {probabilistic.covariance-whitened: 1600.0, probabilistic.precision-whitened: 4800.0,
          probabilistic.log-likelihoods-whitened: 1900.0}
      planted-rank[scale=1]/k=3: {probabilistic.covariance-whitened: 4.5e+13, probabilistic.precision-whitened: 2.7e+10,
          probabilistic.log-likelihoods-whitened: 1.6e+10}
      planted-rank[scale=1e-9]/k=3: {probabilistic.covariance-whitened: 1.9e+12, probabilistic.precision-whitened:
          1.3e+11, probabilistic.log-likelihoods-whitened: 1.1e+10}
      sparse-counts[density=0.05]/k=3: {probabilistic.covariance-whitened: 3.7e+12, probabilistic.precision-whitened:
          1.8e+11, probabilistic.log-likelihoods-whitened: 4.6e+10}
      sparse-counts[density=0.3]/k=3: {probabilistic.covariance-whitened: 1.1e+13, probabilistic.precision-whitened:
          4.1e+11, probabilistic.log-likelihoods-whitened: 9.3e+10}
      sparse-integers[dtype=int64]/k=2: {probabilistic.covariance-whitened: 2.0e+16, probabilistic.precision-whitened:
          1.0e+12, probabilistic.log-likelihoods-whitened: 2.5e+11}
      sparse-integers[dtype=uint8]/k=2: {probabilistic.covariance-whitened: 2.0e+16, probabilistic.precision-whitened:
          1.0e+12, probabilistic.log-likelihoods-whitened: 2.5e+11}
      whole-then-fractional/k=2: {probabilistic.covariance-whitened: 5.2e+13, probabilistic.precision-whitened: 2.3e+12,
          probabilistic.log-likelihoods-whitened: 5.6e+11}
      wide/k=2: {probabilistic.covariance-whitened: 5.0e+11, probabilistic.precision-whitened: 3.4e+10,
          probabilistic.log-likelihoods-whitened: 6.3e+09}
      wide/k=4: {probabilistic.covariance-whitened: 6.4e+11}
  - id: sklearn-incremental/probabilistic
    solver: sklearn-incremental
    title: 'sklearn-incremental returns a wrong covariance, precision or likelihood: wrong in fit with whitening, then get_covariance,
      on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {probabilistic.covariance-whitened: 8.5e+12, probabilistic.precision-whitened: 6.2e+08}
      barely-rank-three/k=2: {probabilistic.covariance-whitened: 8.5e+12, probabilistic.precision-whitened: 6.2e+08}
      ci-jobs-raw/k=2: {probabilistic.covariance-whitened: 3.0e+12, probabilistic.precision-whitened: 5.3e+07}
      ci-jobs-raw/k=5: {probabilistic.covariance-whitened: 1.4e+13, probabilistic.precision-whitened: 5.5e+11}
      ci-jobs/k=2: {probabilistic.covariance-whitened: 3.1e+11, probabilistic.precision-whitened: 9.6e+07}
      ci-jobs/k=5: {probabilistic.covariance-whitened: 1.5e+12, probabilistic.precision-whitened: 7.0e+11}
      drifting/k=2: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 1.5e+07}
      drifting/k=5: {probabilistic.covariance-whitened: 5.7e+13, probabilistic.precision-whitened: 1.8e+11}
      empty-rows-and-columns/k=2: {probabilistic.covariance-whitened: 5.7e+12, probabilistic.precision-whitened: 3.7e+06}
      indicators/k=2: {probabilistic.covariance-whitened: 2.0e+11, probabilistic.precision-whitened: 5.2e+10}
      iris-standardized/k=3: {probabilistic.covariance-whitened: 6.2e+11, probabilistic.precision-whitened: 1.0e+08}
      iris/k=1: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.5e+06}
      iris/k=2: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 7.2e+07}
      iris/k=4: {probabilistic.covariance-whitened: 8.9e+12, probabilistic.precision-whitened: 5.2e+11}
      large-gaussian/k=3: {probabilistic.covariance-whitened: 3.9e+09, probabilistic.precision-whitened: 1.7e+07}
      many-small-columns/k=3: {probabilistic.covariance-whitened: 5.8e+11, probabilistic.precision-whitened: 3.3e+10}
      offset-stream/k=2: {probabilistic.covariance-whitened: 1.9e+12, probabilistic.precision-whitened: 4.5e+08}
      plain-float32/k=2: {probabilistic.covariance-whitened: 130.0}
      plain-float32/k=6: {probabilistic.covariance-whitened: 1600.0, probabilistic.precision-whitened: 4800.0}
      planted-rank[scale=1]/k=3: {probabilistic.covariance-whitened: 5.0e+12, probabilistic.precision-whitened: 9.0e+08}
      planted-rank[scale=1e-9]/k=3: {probabilistic.covariance-whitened: 2.1e+11, probabilistic.precision-whitened:
          8.7e+09}
      sparse-counts[density=0.05]/k=3: {probabilistic.covariance-whitened: 3.4e+11, probabilistic.precision-whitened:
          4.3e+09}
      sparse-counts[density=0.3]/k=3: {probabilistic.covariance-whitened: 1.6e+12, probabilistic.precision-whitened:
          6.3e+09}
      sparse-integers[dtype=int64]/k=2: {probabilistic.covariance-whitened: 4.3e+15, probabilistic.precision-whitened:
          2.0e+09}
      sparse-integers[dtype=uint8]/k=2: {probabilistic.covariance-whitened: 4.3e+15, probabilistic.precision-whitened:
          2.0e+09}
      whole-then-fractional/k=2: {probabilistic.covariance-whitened: 5.2e+13, probabilistic.precision-whitened: 2.3e+12}
      wide/k=2: {probabilistic.covariance-whitened: 5.0e+11, probabilistic.precision-whitened: 3.4e+10}
      wide/k=4: {probabilistic.covariance-whitened: 6.4e+11}
  - id: sklearn-randomized/careless-mean
    solver: sklearn-randomized
    title: 'sklearn-randomized returns wrong variances: it sums the mean carelessly'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition.variances: 1600.0, decomposition.leading: 1600.0, decomposition.axes: 3.5,
          decomposition.subspace: 3.5, decomposition.axis-order: 3.5, ratios.values: 490.0, ratios.formula: 490.0,
          sketch: 77.0}
  - id: sklearn-randomized/probabilistic
    solver: sklearn-randomized
    title: 'sklearn-randomized returns a wrong covariance, precision or likelihood: wrong in fit with whitening, then get_covariance,
      on all the generic data tried'
    reason: ''
    link: ''
    results:
      almost-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      barely-rank-three/k=2: {probabilistic.covariance-whitened: 8.3e+12, probabilistic.precision-whitened: 2.3e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+09}
      ci-jobs-raw/k=2: {probabilistic.covariance-whitened: 2.8e+12, probabilistic.precision-whitened: 7.3e+09,
          probabilistic.log-likelihoods-whitened: 5.4e+09}
      ci-jobs-raw/k=5: {probabilistic.covariance-whitened: 3.1e+12, probabilistic.precision-whitened: 1.2e+11,
          probabilistic.log-likelihoods-whitened: 3.5e+10}
      ci-jobs/k=2: {probabilistic.covariance-whitened: 2.3e+11, probabilistic.precision-whitened: 1.0e+10,
          probabilistic.log-likelihoods-whitened: 5.6e+09}
      ci-jobs/k=5: {probabilistic.covariance-whitened: 3.4e+11, probabilistic.precision-whitened: 1.6e+11,
          probabilistic.log-likelihoods-whitened: 5.0e+10}
      drifting/k=2: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 1.3e+08,
          probabilistic.log-likelihoods-whitened: 4.0e+08}
      drifting/k=5: {probabilistic.covariance-whitened: 1.0e+13, probabilistic.precision-whitened: 3.3e+10,
          probabilistic.log-likelihoods-whitened: 7.3e+09}
      empty-rows-and-columns/k=2: {probabilistic.covariance-whitened: 5.7e+12, probabilistic.precision-whitened: 5.6e+07,
        probabilistic.log-likelihoods-whitened: 1.5e+08}
      indicators/k=2: {probabilistic.covariance-whitened: 1.2e+11, probabilistic.precision-whitened: 6.7e+10,
          probabilistic.log-likelihoods-whitened: 1.3e+10}
      iris-standardized/k=3: {probabilistic.covariance-whitened: 6.1e+11, probabilistic.precision-whitened: 1.3e+09,
          probabilistic.log-likelihoods-whitened: 7.7e+08}
      iris/k=1: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 3.9e+08,
          probabilistic.log-likelihoods-whitened: 8.8e+08}
      iris/k=2: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.9e+09,
          probabilistic.log-likelihoods-whitened: 5.6e+08}
      iris/k=4: {probabilistic.covariance-whitened: 2.2e+12, probabilistic.precision-whitened: 1.3e+11,
          probabilistic.log-likelihoods-whitened: 8.5e+10}
      large-gaussian/k=3: {probabilistic.covariance-whitened: 2.7e+09, probabilistic.precision-whitened: 5.0e+08,
          probabilistic.log-likelihoods-whitened: 3.4e+07}
      many-small-columns/k=3: {probabilistic.covariance-whitened: 1.5e+10, probabilistic.precision-whitened: 8.5e+08,
          probabilistic.log-likelihoods-whitened: 2.9e+07}
      offset-stream/k=2: {probabilistic.covariance-whitened: 1.8e+12, probabilistic.precision-whitened: 1.4e+09,
          probabilistic.log-likelihoods-whitened: 420000.0}
      plain-float32/k=2: {probabilistic.covariance-whitened: 100.0, probabilistic.precision-whitened: 8.8,
          probabilistic.log-likelihoods-whitened: 4.5}
      plain-float32/k=6: {probabilistic.covariance-whitened: 210.0}
      planted-rank[scale=1]/k=3: {probabilistic.covariance-whitened: 4.9e+12, probabilistic.precision-whitened: 2.9e+09,
          probabilistic.log-likelihoods-whitened: 1.8e+09}
      planted-rank[scale=1e-9]/k=3: {probabilistic.covariance-whitened: 2.1e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 1.2e+09}
      sparse-counts[density=0.05]/k=3: {probabilistic.covariance-whitened: 2.9e+11, probabilistic.precision-whitened:
          1.4e+10, probabilistic.log-likelihoods-whitened: 3.7e+09}
      sparse-counts[density=0.3]/k=3: {probabilistic.covariance-whitened: 9.0e+11, probabilistic.precision-whitened:
          3.2e+10, probabilistic.log-likelihoods-whitened: 7.6e+09}
      sparse-integers[dtype=int64]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      sparse-integers[dtype=uint8]/k=2: {probabilistic.covariance-whitened: 2.7e+15, probabilistic.precision-whitened:
          1.4e+11, probabilistic.log-likelihoods-whitened: 3.4e+10}
      whole-then-fractional/k=2: {probabilistic.covariance-whitened: 1.3e+13, probabilistic.precision-whitened: 5.9e+11,
          probabilistic.log-likelihoods-whitened: 1.6e+11}
      wide/k=2: {probabilistic.covariance-whitened: 2.3e+10, probabilistic.precision-whitened: 1.6e+09,
          probabilistic.log-likelihoods-whitened: 3.2e+08}
coverage:
  jacobi-one-sided:
    suite: 2
    judged:
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
          whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10,
              digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', 'kahan[p=24]/k=2',
          'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8',
          'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5',
          'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1,
              loud-column/k=3, many-rows-column-major/k=4, many-rows-graded/k=9, mean-in-first-row/k=1,
              mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-square[n=8]/k=8',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1',
          'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2',
          'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3',
          'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2',
          'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5,
              ones-but-one/k=1, ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
              small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
              space-diagonal/k=1, space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6,
              square/k=7, staircase/k=2, staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3,
              sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1,
              tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8,
              tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4',
          tilted-plane/k=2, tilted-plane/k=3, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=65]/k=4',
              components-past-256/k=259, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              iterated-sparse/k=4, iterated-wide/k=4, large-gaussian/k=3, long-stream/k=2, many-cells/k=6,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-float32/k=2, many-rows-offset/k=3, million-rows/k=2, resampled-weights/k=2, side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5',
          'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10,
          sketch-large-gap/k=5, 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5,
          sketch-spike/k=5, uint8-squares/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2',
          'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6',
          'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, threads, changed-row, earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  jacobi-two-sided:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
          whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10,
              digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', 'kahan[p=24]/k=2',
          'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8',
          'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5',
          'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1,
              loud-column/k=3, many-rows-column-major/k=4, many-rows-graded/k=9, mean-in-first-row/k=1,
              mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-square[n=8]/k=8',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1',
          'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2',
          'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3',
          'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2',
          'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5,
              ones-but-one/k=1, ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
              small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
              space-diagonal/k=1, space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6,
              square/k=7, staircase/k=2, staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3,
              sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1,
              tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8,
              tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4',
          tilted-plane/k=2, tilted-plane/k=3, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=65]/k=4',
              components-past-256/k=259, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              iterated-sparse/k=4, iterated-wide/k=4, large-gaussian/k=3, long-stream/k=2, many-cells/k=6,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-float32/k=2, many-rows-offset/k=3, million-rows/k=2, resampled-weights/k=2, side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5',
          'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10,
          sketch-large-gap/k=5, 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5,
          sketch-spike/k=5, uint8-squares/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2',
          'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6',
          'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit,
              input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  newton-closed-form:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
              whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          centred-rows/k=2, column-major/k=2, column-major/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-4]/k=2',
          'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, cyclic-rows/k=3,
              cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', diagonal-falling/k=1, diagonal-falling/k=3,
              diagonal-rising/k=1, diagonal-rising/k=3, dominant-last-column/k=2, dominant-last-column/k=4,
              dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=one-large,condition=100]/k=3',
          'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8',
          'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3',
          'lapack[mode=one-small,condition=1e7]/k=8', large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5',
          'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1, loud-column/k=3, many-rows-column-major/k=4,
              many-rows-graded/k=9, mean-in-first-row/k=1, mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9',
          'near-square[n=8]/k=3', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6',
          'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1',
          nearly-diagonal-pair/k=2, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1',
          'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1',
          'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2',
          'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3',
          'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
              one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5',
          ones-and-zeros/k=2, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-20]/k=2',
          'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5',
          'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e20]/k=2',
          'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2, staircase/k=4, stretched-cloud/k=1,
              stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
          tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-on-axes/k=1, tie-on-axes/k=2,
              tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2,
              tilted-plane/k=3, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, wide-line/k=2, wide-line/k=3, 'wide-types[dtype=int64]/k=3',
          'wide-types[dtype=uint8]/k=3', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3',
          'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
              components-past-256/k=259, 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1',
          'constant-data[scale=2.5]/k=3', counting-rows/k=2, counting-rows/k=3, digits/k=10, digits/k=64, 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          iterated-float32/k=4, iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
          iterated-sparse/k=4, iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          large-gaussian/k=3, 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
          line/k=2, long-stream/k=2, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-components/k=113, many-components/k=138, many-components/k=139, many-components/k=17,
              many-components/k=71, many-rows-float32/k=2, many-rows-offset/k=3, many-small-columns/k=3,
              million-rows/k=2, 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6',
          'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', ones-and-zeros/k=5, ones-but-one/k=3, resampled-weights/k=2, rosser/k=8,
          rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
          'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-150]/k=2',
          'scale[scale=1e-150]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5',
          side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5', 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7',
          'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5',
          'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5, sketch-spike/k=5,
              sparse-wide/k=11, sparse-wide/k=3, tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, 'tied-halves[dtype=float32]/k=12',
          'tied-halves[dtype=float32]/k=4', uint8-squares/k=2, vertical-line/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3',
          'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2', whole-weights/k=1,
              whole-weights/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, wide-weights/k=3, 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4',
          zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5',
          'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6',
          'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse-forms.sparse-array, threads, changed-row,
              earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
    borderline:
      constant-column[pad_value=1e6]/k=4: {decomposition.subspace: 0.28, decomposition.axis-order: 0.28}
      falling-line/k=2: {decomposition.axes: 3.0e+06}
      graded[condition=1e11]/k=6: {decomposition.subspace: 0.24, decomposition.axis-order: 0.24}
      graded[condition=1e13]/k=6: {decomposition.axis-order: 0.87}
      hilbert[p=12]/k=12: {decomposition.axis-order: 0.29}
      lauchli[mu=1e-12]/k=2: {decomposition.axes: 0.44, decomposition.subspace: 0.44, decomposition.axis-order: 0.44,
          decomposition.orthonormal: 0.44}
      lauchli[mu=1e-12]/k=5: {decomposition.axes: 0.44, decomposition.subspace: 0.44, decomposition.axis-order: 0.44,
          decomposition.orthonormal: 0.44}
      one-hot[n=23]/k=5: {decomposition.axes: 0.17}
      ones-and-zeros/k=2: {decomposition.axes: 2.0e+06}
      space-diagonal/k=3: {decomposition.axes: 3.2e+06}
      wide-line/k=2: {decomposition.axes: 3.5e+06}
    unsteady: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3',
      'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      falling-line/k=2, 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
      'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
      hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
      'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
      'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', line/k=2,
          many-rows-graded/k=9, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5', ones-and-zeros/k=2,
          ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7',
      'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7', rosser/k=8, space-diagonal/k=3, square/k=7,
          sum-columns/k=3, sum-columns/k=6, tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
          vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
      wide-single-cell/k=2, wide/k=5, zero-first-column/k=3]
    unsteady_endings: [answer, refusal]
  newton-closed-form[start=ones]:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, line/k=2, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
          whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          centred-rows/k=2, column-major/k=2, column-major/k=5, 'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5',
          'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e4]/k=2', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3,
              dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2, dominant-middle-column/k=3,
          'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=2',
          'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10,
              every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9,
              falling-line/k=1, falling-line/k=2, gaussian-20d/k=20, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2,
              gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7',
              hadamard/k=1, hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5',
          int16-squares/k=3, intercept-column/k=1, intercept-column/k=3, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3',
          'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8',
          'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
          'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2',
          'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1, loud-column/k=3,
              many-rows-column-major/k=4, mean-in-first-row/k=1, mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=8]/k=3',
          'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6',
          'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1',
          'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1,
              nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1',
          'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1',
          'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2',
          'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3',
          'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
              one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5',
          ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1, ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=30]/k=1',
          'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient-rounded[dtype=float64]/k=4',
          'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7',
          'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7',
          rotated-ball/k=1, rotated-cigar/k=2, rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3,
              rotated-near-circle/k=1, rotated-near-circle/k=2, rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5',
          'scale[scale=1e40]/k=2', 'scale[scale=1e8]/k=2', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2, staircase/k=4, stretched-cloud/k=1,
              stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
          tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3, tie-in-middle/k=4,
              tie-in-middle/k=8, 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2,
              tilted-plane/k=3, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4',
          'wilkinson[p=7]/k=7', wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2,
              zero-first-column/k=1, zero-first-column/k=3]
      - results: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2',
          'column-scales[decay=0.1]/k=5', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2',
          'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3',
          'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
              components-past-256/k=259, 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1',
          'constant-data[scale=2.5]/k=3', 'decimal-line[dtype=float32]/k=3', digits/k=10, digits/k=64, 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          'graded-wide[condition=1e6]/k=3', 'graded-wide[condition=1e6]/k=7', 'graded[condition=1e11]/k=3', 'graded[condition=1e11]/k=6',
          'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3', 'graded[condition=1e15]/k=6',
          'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6',
          'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8',
          iterated-float32/k=4, iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
          iterated-sparse/k=4, iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', large-gaussian/k=3, 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4,
              large-int64/k=4, long-stream/k=2, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-components/k=113, many-components/k=138, many-components/k=139, many-components/k=17,
              many-components/k=71, many-rows-float32/k=2, many-rows-graded/k=9, many-rows-offset/k=3,
              many-small-columns/k=3, million-rows/k=2, 'near-square[n=10]/k=9', 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-10]/k=1',
          'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1',
          'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7', 'outlier[outlier=1e4]/k=4',
          'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4', resampled-weights/k=2, rosser/k=2, rosser/k=8,
              rotated-ball/k=3, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3', 'scale-beyond-variance[scale=1e-200]/k=2',
          'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2',
          'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=5', side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5', 'side-past-128[dtype=float64]/k=5',
          'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5',
              sketch-quality/k=5, sketch-spike/k=5, sparse-wide/k=11, sparse-wide/k=3, tie-on-axes/k=1, tie-on-axes/k=2,
              tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', uint8-squares/k=2,
              vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, 'wilkinson[p=21]/k=1',
          'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4', zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6', 'lapack-random[dtype=float32]/k=3',
          'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3', 'offset-float32[shift=100]/k=2',
          'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2',
          'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse-forms.sparse-array, threads, changed-row,
              earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
    borderline:
      counting-rows/k=2: {decomposition.axes: 94000.0}
      counting-rows/k=3: {decomposition.axes: 94000.0}
      ones-and-zeros/k=2: {decomposition.axes: 2900.0}
      ones-and-zeros/k=5: {decomposition.axes: 2900.0}
      wide-repeated-row[dtype=float32]/k=2: {decomposition.axes: 290.0}
      wide-repeated-row[dtype=float64]/k=2: {decomposition.axes: 200000.0}
    unsteady: [centred-rows/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=2',
      'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
      'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
      constant-row-sums/k=1, constant-row-sums/k=2, counting-rows/k=2, counting-rows/k=3, cyclic-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      empty-rows-and-columns/k=2, falling-line/k=1, falling-line/k=2, 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6',
      'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', hexagon/k=1, hexagon/k=3, 'hilbert[p=12]/k=12',
          intercept-column/k=3, isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
      'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8',
      'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5',
      line/k=2, 'near-square[n=8]/k=8', offset-padded/k=2, 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3',
          one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5',
          ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1, ones-but-one/k=3, 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
      'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8,
          rotated-ball/k=1, rotated-ball/k=3, 'scale[scale=1e40]/k=2', 'scale[scale=1e8]/k=2', space-diagonal/k=3,
          square/k=7, sum-columns/k=3, sum-columns/k=6, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          tilted-plane/k=3, two-points/k=1, two-points/k=2, 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
      'two-rows[p=5]/k=2', vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
      wide-single-cell/k=2, wide/k=5, zero-first-column/k=3]
    unsteady_endings: [answer, refusal]
  newton-closed-form[start=random]:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, line/k=2, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
          whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          centred-rows/k=2, column-major/k=2, column-major/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=10]/k=2',
          'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e4]/k=2',
          'columns[p=16]/k=4', 'columns[p=17]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, diagonal-falling/k=1, diagonal-falling/k=3,
              diagonal-rising/k=1, diagonal-rising/k=3, dominant-last-column/k=2, dominant-last-column/k=4,
              dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=4,
              gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7',
          'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', hadamard/k=1, hadamard/k=8, hexagon/k=1, hexagon/k=3,
          'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3', 'hidden-axis[orthogonal_to=first]/k=1',
          'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1', 'hidden-axis[orthogonal_to=last]/k=3',
          'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3', 'hidden-axis[orthogonal_to=ramp]/k=1',
          'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=5]/k=3', int16-squares/k=3, intercept-column/k=1,
              intercept-column/k=3, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=1',
          'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8',
          'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1, loud-column/k=3, many-rows-column-major/k=4,
              mean-in-first-row/k=1, mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3',
          'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6',
          'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6',
              nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.001]/k=2',
          'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
              offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5',
          'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-but-one/k=1, ones-but-one/k=3, 'outlier[outlier=1e4]/k=1',
          'outlier[outlier=1e4]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2, rotated-cigar/k=3,
              rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2',
          'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2',
          'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2',
          'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2',
          'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5',
          'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2',
          'scale[scale=1e-8]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2',
          'scale[scale=1e8]/k=2', second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2,
              separate-blocks/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
              small-stretched/k=2, space-diagonal/k=1, space-diagonal/k=3, square/k=1, square/k=6, square/k=7,
              staircase/k=2, staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2',
          'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4',
          'wilkinson[p=7]/k=7', wine-standardized/k=13, wine-standardized/k=3, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=5', 'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', components-past-256/k=259, 'constant-data[scale=0]/k=1',
          'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', 'decimal-line[dtype=float64]/k=3',
          digits/k=10, digits/k=64, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              gaussian-20d/k=20, 'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3',
          'graded-float32[condition=1e7]/k=6', 'graded-wide[condition=1e6]/k=3', 'graded-wide[condition=1e6]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3',
          'graded[condition=1e9]/k=6', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=5',
              isotropic-square/k=1, isotropic-square/k=2, iterated-float32/k=4, iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-sparse/k=4, iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=100]/k=8', large-gaussian/k=3, 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5',
          'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-3]/k=5', long-stream/k=2, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-components/k=113, many-components/k=138, many-components/k=139, many-components/k=17,
              many-components/k=71, many-rows-float32/k=2, many-rows-graded/k=9, many-rows-offset/k=3,
              many-small-columns/k=3, million-rows/k=2, 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-tie/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', ones-and-zeros/k=5, 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4',
          resampled-weights/k=2, rosser/k=2, rosser/k=8, 'rotated-near-disc[gap=1e-8]/k=3', 'scale-beyond-variance[scale=1e-200]/k=2',
          'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2',
          'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5',
          side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5', 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7',
          'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5',
          'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5, sketch-spike/k=5, 'small-units[dtype=float32]/k=3',
          'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
              sparse-wide/k=11, sparse-wide/k=3, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4',
              uint8-squares/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4',
          wine/k=13, zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5',
          'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse-forms.sparse-array, threads, changed-row,
              earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
    unsteady: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5',
      'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1',
      'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', counting-rows/k=2,
          counting-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
      'duplicate-columns[repeat_columns=4]/k=8', empty-rows-and-columns/k=2, falling-line/k=2, 'graded-float32[condition=1e4]/k=6',
      'graded-float32[condition=1e7]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', hexagon/k=3, 'hilbert[p=12]/k=12',
      intercept-column/k=3, isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
      'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=1e7]/k=3',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-8]/k=2',
      'lauchli[mu=1e-8]/k=5', line/k=2, 'near-square[n=8]/k=8', offset-padded/k=2, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
      ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1, ones-but-one/k=3, 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
      'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
      'rank-deficient[rank=3]/k=7', rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, space-diagonal/k=1,
          space-diagonal/k=3, square/k=7, sum-columns/k=3, sum-columns/k=6, tilted-plane/k=3, two-points/k=1,
          two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1', 'two-rows[p=5]/k=2', vertical-line/k=2,
          wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, wide/k=2, wide/k=4, wide/k=5, wine/k=13, zero-first-column/k=3]
    unsteady_endings: [answer, refusal]
  newton-finite-difference:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
              whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          centred-rows/k=2, column-major/k=2, column-major/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-4]/k=2',
          'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, cyclic-rows/k=3,
              cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', diagonal-falling/k=1, diagonal-falling/k=3,
              diagonal-rising/k=1, diagonal-rising/k=3, dominant-last-column/k=2, dominant-last-column/k=4,
              dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=one-large,condition=100]/k=3',
          'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8',
          'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3',
          'lapack[mode=one-small,condition=1e7]/k=8', large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5',
          'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1, loud-column/k=3, many-rows-column-major/k=4,
              many-rows-graded/k=9, mean-in-first-row/k=1, mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9',
          'near-square[n=8]/k=3', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6',
          'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1',
          nearly-diagonal-pair/k=2, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1',
          'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1',
          'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2',
          'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3',
          'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
              one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5',
          ones-and-zeros/k=2, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2, rotated-cigar/k=3,
              rotated-disc/k=1, rotated-disc/k=3, rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-20]/k=2',
          'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5',
          'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e20]/k=2',
          'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2, staircase/k=4, stretched-cloud/k=1,
              stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
          tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3, tie-in-middle/k=4,
              tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4',
          tilted-plane/k=2, tilted-plane/k=3, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, wide-line/k=2, wide-line/k=3, 'wide-types[dtype=int64]/k=3',
          'wide-types[dtype=uint8]/k=3', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3',
          'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
              components-past-256/k=259, 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1',
          'constant-data[scale=2.5]/k=3', counting-rows/k=2, counting-rows/k=3, digits/k=10, digits/k=64, 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          iterated-float32/k=4, iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
          iterated-sparse/k=4, iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          large-gaussian/k=3, 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
          line/k=2, long-stream/k=2, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-components/k=113, many-components/k=138, many-components/k=139, many-components/k=17,
              many-components/k=71, many-rows-float32/k=2, many-rows-offset/k=3, many-small-columns/k=3,
              million-rows/k=2, 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6',
          'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', ones-and-zeros/k=5, ones-but-one/k=3, resampled-weights/k=2, rosser/k=2,
          rosser/k=8, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
          'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-150]/k=2',
          'scale[scale=1e-150]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5',
          side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5', 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7',
          'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5',
          'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5, sketch-spike/k=5,
              sparse-wide/k=11, sparse-wide/k=3, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4',
              uint8-squares/k=2, vertical-line/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, 'wide-repeated-row[dtype=float32]/k=2',
          'wide-repeated-row[dtype=float64]/k=2', wide-single-cell/k=2, wide-weights/k=3, 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5',
          'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6',
          'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse-forms.sparse-array, threads, changed-row,
              earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse-forms.sparse-array, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-08}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
    borderline:
      constant-column[pad_value=1e6]/k=4: {decomposition.subspace: 0.28, decomposition.axis-order: 0.28}
      dominant-last-column/k=4: {decomposition.axes: 1.3, decomposition.axis-order: 0.11, decomposition.orthonormal: 1.3}
      falling-line/k=2: {decomposition.axes: 3.0e+06}
      graded[condition=1e11]/k=6: {decomposition.subspace: 0.24, decomposition.axis-order: 0.24}
      graded[condition=1e13]/k=6: {decomposition.axis-order: 0.87}
      hilbert[p=12]/k=12: {decomposition.axis-order: 0.29}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition.subspace: 0.97, decomposition.axis-order: 0.97}
      lauchli[mu=1e-12]/k=2: {decomposition.axes: 0.44, decomposition.subspace: 0.44, decomposition.axis-order: 0.44,
          decomposition.orthonormal: 0.44}
      lauchli[mu=1e-12]/k=5: {decomposition.axes: 0.44, decomposition.subspace: 0.44, decomposition.axis-order: 0.44,
          decomposition.orthonormal: 0.44}
      ones-and-zeros/k=2: {decomposition.axes: 2.0e+06}
      space-diagonal/k=3: {decomposition.axes: 3.2e+06}
      wide-line/k=2: {decomposition.axes: 3.5e+06}
    unsteady: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3',
      'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      falling-line/k=2, 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
      'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
      hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5',
      'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', line/k=2, many-rows-graded/k=9, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5',
      'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7',
      'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, 'rotated-near-disc[gap=1e-8]/k=3',
      space-diagonal/k=3, square/k=7, sum-columns/k=3, sum-columns/k=6, tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2',
      'two-rows[p=5]/k=2', vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
      wide-single-cell/k=2, wide/k=5, zero-first-column/k=3]
    unsteady_endings: [answer, refusal]
  numpy-covariance-svd:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, large-gaussian/k=3, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3',
          'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2',
          'sparse-integers[dtype=uint8]/k=2', whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2',
          'constant-column[pad_value=1e6]/k=4', constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2,
              corner-coupling/k=4, counting-rows/k=2, counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
          diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10, digits/k=64,
          dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2',
          'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8',
          duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4,
              every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2,
              gaussian-20d/k=20, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
              large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2,
              long-stream/k=2, loud-column/k=1, loud-column/k=3, many-cells/k=6, many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-column-major/k=4, many-rows-graded/k=9, many-rows-offset/k=3, mean-in-first-row/k=1,
              mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3',
          'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6',
          'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1',
          'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6',
          'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6',
              nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1,
              nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2',
          'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
              offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5',
          'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1,
              ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4',
          'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, 'side-past-128[dtype=float64]/k=5',
          'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5',
              sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2,
              staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2',
          'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, uint8-squares/k=2, vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3',
          'very-wide[p=520]/k=3', wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          iterated-sparse/k=4, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
              resampled-weights/k=2, side-past-1024/k=5, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3,
              many-rows-float32/k=2, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2',
          'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2',
          'side-past-128[dtype=float32]/k=5', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12',
          'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit,
              input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  numpy-svd:
    suite: 2
    judged:
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, large-gaussian/k=3, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3',
          'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2',
          'sparse-integers[dtype=uint8]/k=2', whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3',
          'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4',
          'columns[p=65]/k=4', components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10,
              digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
              large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2,
              long-stream/k=2, loud-column/k=1, loud-column/k=3, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4',
          'many-columns[p=2053]/k=4', many-components/k=113, many-components/k=138, many-components/k=139,
              many-components/k=17, many-components/k=71, many-rows-column-major/k=4, many-rows-graded/k=9,
              many-rows-offset/k=3, mean-in-first-row/k=1, mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3',
          'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6',
          'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1',
          'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1',
          'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3,
              nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7',
          'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
          offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5',
          'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1,
              ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4',
          'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5',
          'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5',
              sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2,
              staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2',
          'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, uint8-squares/k=2, vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3',
          'very-wide[p=520]/k=3', wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3,
              many-rows-float32/k=2, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2',
          'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2',
          'side-past-128[dtype=float32]/k=5', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12',
          'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - results: ['fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2',
          'fractional-weights[scale=1e-6,shift=1e3]/k=2', iterated-sparse/k=4, resampled-weights/k=2, 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, threads, changed-row, earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  power-deflation:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, large-gaussian/k=3, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3',
          'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2',
          'sparse-integers[dtype=uint8]/k=2', whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5, 'column-scales[decay=0.1]/k=2',
          'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2',
          'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e4]/k=2',
          'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4',
          'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2',
          'constant-column[pad_value=1e6]/k=4', constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2,
              corner-coupling/k=4, counting-rows/k=2, counting-rows/k=3, 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10,
              digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, gaussian-20d/k=20, gaussian-20d/k=4, gaussian-2d/k=1,
              gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3', 'graded-wide[condition=1e6]/k=7',
          'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3', 'graded[condition=1e11]/k=6',
          'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3', 'graded[condition=1e15]/k=6',
          'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6',
          'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1, hadamard/k=8, 'hidden-axis[orthogonal_to=alternating]/k=1',
          'hidden-axis[orthogonal_to=alternating]/k=3', 'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3',
          'hidden-axis[orthogonal_to=last]/k=1', 'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1',
          'hidden-axis[orthogonal_to=ones]/k=3', 'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3',
          'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3,
              intercept-column/k=1, intercept-column/k=3, isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1',
          'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8',
              iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
              iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e9]/k=3', 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
              large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2,
              loud-column/k=1, loud-column/k=3, many-cells/k=6, many-components/k=113, many-components/k=138,
              many-components/k=139, many-components/k=17, many-components/k=71, many-rows-column-major/k=4,
              many-rows-graded/k=9, mean-in-first-row/k=1, mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9',
          'near-square[n=8]/k=3', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6',
          'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1',
          'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6',
          nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1,
              nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2',
          'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
              offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5',
          'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1,
              ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4',
          'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5',
          'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2',
          'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2,
              separate-blocks/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=3',
          'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2,
              staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2',
          'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3',
          wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2', wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3',
          'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1',
          'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7', wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2,
          zero-first-column/k=1, zero-first-column/k=3]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, input.fit]
        results: [column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          cyclic-rows/k=3, cyclic-rows/k=5, falling-line/k=1, falling-line/k=2, hexagon/k=1, hexagon/k=3, 'iterated-units[scale=1e100]/k=3',
          'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5']
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          iterated-sparse/k=4, iterated-wide/k=4, long-stream/k=2, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-rows-float32/k=2, many-rows-offset/k=3, million-rows/k=2, resampled-weights/k=2, 'scale-beyond-variance[scale=1e-200]/k=2',
          'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2',
          'scale-float32[scale=1e-30]/k=2', side-past-1024/k=5, side-past-512/k=10, uint8-squares/k=2, 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2',
          'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'side-past-128[dtype=float32]/k=5', 'small-units[dtype=float32]/k=3',
          'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2',
          'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, threads, changed-row, earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-05}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, input.fit]
        results: ['scale-float32[scale=1e30]/k=2']
    borderline:
      centred-rows/k=2: {decomposition.axes: 1800.0}
      cyclic-rows/k=3: {decomposition.axes: 1100.0}
      cyclic-rows/k=5: {decomposition.axes: 1100.0}
      graded[condition=1e15]/k=3: {decomposition.axes: 0.36, decomposition.subspace: 0.36, decomposition.axis-order:
          0.36, decomposition.orthonormal: 0.36}
      graded[condition=1e15]/k=6: {decomposition.axes: 0.36, decomposition.subspace: 0.36, decomposition.axis-order:
          0.36}
      intercept-column/k=3: {decomposition.axes: 0.42}
      lapack[mode=one-small,condition=100]/k=3: {decomposition.variances: 0.5, decomposition.order: 2500.0,
          decomposition.orthonormal: 170.0}
      lapack[mode=one-small,condition=100]/k=8: {decomposition.variances: 0.5, decomposition.order: 5000.0,
          decomposition.axis-order: 3100.0}
      leaning-cloud/k=2: {decomposition.axis-order: 4000.0}
      loud-column/k=3: {decomposition.axes: 0.24}
      offset-stretched[shift=10]/k=2: {decomposition.axes: 120.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.axes: 360.0}
      offset[shift=10,dtype=float32]/k=2: {decomposition.axes: 5.9}
      offset[shift=10,dtype=float64]/k=2: {decomposition.axes: 830.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition.axes: 0.58}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition.axes: 280.0}
      rosser/k=8: {decomposition.variances: 0.37, decomposition.leading: 0.59}
      rotated-disc/k=3: {decomposition.axes: 0.34}
      second-axis-hidden/k=2: {decomposition.axes: 710.0, decomposition.subspace: 520.0}
      second-axis-hidden/k=4: {decomposition.axes: 890.0}
      space-diagonal/k=3: {decomposition.axes: 1600.0}
      stretched-cloud/k=2: {decomposition.axes: 250.0}
      tie-at-top/k=6: {decomposition.variances: 140.0, decomposition.leading: 2800.0, decomposition.axes: 0.41,
          ratios.formula: 720.0}
      tie-in-middle/k=3: {decomposition.axes: 1700.0}
      tie-in-middle/k=4: {decomposition.axes: 1700.0}
      tie-in-middle/k=8: {decomposition.axes: 1700.0}
      tie-on-axes/k=4: {decomposition.axes: 1.2}
      tied-halves[dtype=float64]/k=4: {decomposition.axes: 0.86}
      wide-line/k=2: {decomposition.axes: 710.0}
      wide-line/k=3: {decomposition.axes: 710.0}
      wide-repeated-row[dtype=float32]/k=2: {decomposition.axes: 2100.0}
      zero-first-column/k=3: {decomposition.axis-order: 5000.0}
    unsteady: [centred-rows/k=2, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5',
      'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1',
      'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
          constant-row-sums/k=1, constant-row-sums/k=2, counting-rows/k=2, counting-rows/k=3, cyclic-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3', digits/k=64,
          dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      falling-line/k=1, falling-line/k=2, 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
      'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', hadamard/k=8,
          hexagon/k=1, hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
      'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-tie/k=4, 'iterated-units[scale=1e100]/k=3', 'kahan[p=24]/k=24',
      'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3',
      'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8',
      leaning-cloud/k=2, line/k=2, 'near-square[n=8]/k=8', nearly-diagonal-tie/k=3, offset-padded/k=2, 'offset-stretched[shift=10]/k=2',
      'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset[shift=10,dtype=float32]/k=2',
      'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
      one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5',
          ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7',
      'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7', rosser/k=8, rotated-cigar/k=3, rotated-disc/k=3, 'scale[scale=1e100]/k=2',
      'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', second-axis-hidden/k=2,
          second-axis-hidden/k=4, 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5',
          space-diagonal/k=3, square/k=7, staircase/k=4, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6,
          tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12',
      'tied-halves[dtype=float32]/k=4', 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4',
          tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2', vertical-line/k=2, wide-line/k=2,
          wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, wide/k=5, 'wilkinson[p=21]/k=21', zero-first-column/k=3]
    unsteady_endings: [answer]
  power-repaired:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, large-gaussian/k=3, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3',
          'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2',
          'sparse-integers[dtype=uint8]/k=2', whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', 'constant-column[pad_value=0.1]/k=2',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2',
          'constant-column[pad_value=1e6]/k=4', constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2,
              corner-coupling/k=4, counting-rows/k=2, counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
          diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10, digits/k=64,
          dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2',
          'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8',
          duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4,
              every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2,
              gaussian-20d/k=20, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', 'kahan[p=24]/k=2',
          'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8',
          'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5',
          'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1,
              loud-column/k=3, many-cells/k=6, many-rows-column-major/k=4, many-rows-graded/k=9, mean-in-first-row/k=1,
              mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-square[n=8]/k=8',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1',
          'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2',
          'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3',
          'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2',
          'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5,
              ones-but-one/k=1, ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, sketch-large-gap/k=5,
          'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5', sketch-spike/k=5, 'small-integers[dtype=int16]/k=2',
          'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2',
          'small-integers[dtype=uint8]/k=2', small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
          space-diagonal/k=1, space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, square/k=7,
              staircase/k=2, staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2',
          'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3',
              wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2', wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3',
          'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1',
          'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7', wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2,
          zero-first-column/k=1, zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3',
              components-past-256/k=259, 'decimal-line[dtype=float32]/k=3', 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2', 'graded-float32[condition=1e7]/k=6',
          iterated-sparse/k=4, iterated-wide/k=4, long-stream/k=2, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-components/k=113, many-components/k=138, many-components/k=139, many-components/k=17,
              many-components/k=71, many-rows-float32/k=2, many-rows-offset/k=3, million-rows/k=2, 'rank-deficient-rounded[dtype=float32]/k=10',
          resampled-weights/k=2, side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5', 'side-past-128[dtype=float64]/k=5',
          'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10, 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5',
          sketch-quality/k=5, uint8-squares/k=2, 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6', 'graded-float32[condition=1e4]/k=3',
          'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3',
          'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3',
          'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5',
          'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2',
          'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4',
          'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit,
              input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-12}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
    unsteady: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3',
      'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      falling-line/k=2, 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
      'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
      hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8',
      iterated-tie/k=2, iterated-tie/k=4, 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
      'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
      'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5',
      'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', line/k=2, many-rows-graded/k=9, 'near-square[n=8]/k=8',
      'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2,
          ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7',
      'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=3,
          rotated-cigar/k=3, rotated-disc/k=3, 'sketch-low-rank[n=520,p=60]/k=5', space-diagonal/k=3, square/k=7,
          sum-columns/k=3, sum-columns/k=6, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=8,
          tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'tied-halves[dtype=float64]/k=12',
      'tied-halves[dtype=float64]/k=4', tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
          vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
      wide-single-cell/k=2, wide/k=5, zero-first-column/k=3]
    unsteady_endings: [answer, refusal]
  qr-iteration:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
          whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2', 'constant-column[pad_value=1e6]/k=4',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10,
              digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', 'kahan[p=24]/k=2',
          'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8',
          'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5',
          'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1,
              loud-column/k=3, many-rows-column-major/k=4, many-rows-graded/k=9, mean-in-first-row/k=1,
              mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-square[n=8]/k=8',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1',
          'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2',
          'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3',
          'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2',
          'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5,
              ones-but-one/k=1, ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
              small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
              space-diagonal/k=1, space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6,
              square/k=7, staircase/k=2, staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3,
              sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1,
              tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8,
              tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4',
          tilted-plane/k=2, tilted-plane/k=3, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, vertical-line/k=1, vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=65]/k=4',
              components-past-256/k=259, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              iterated-sparse/k=4, iterated-wide/k=4, large-gaussian/k=3, long-stream/k=2, many-cells/k=6,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-float32/k=2, many-rows-offset/k=3, million-rows/k=2, resampled-weights/k=2, side-past-1024/k=5, 'side-past-128[dtype=float32]/k=5',
          'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10,
          sketch-large-gap/k=5, 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5,
          sketch-spike/k=5, uint8-squares/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3, 'near-tie-float32[gap=0.01]/k=3',
          'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2',
          'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6',
          'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit,
              input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-eigh:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, large-gaussian/k=3, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3',
          'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2',
          'sparse-integers[dtype=uint8]/k=2', whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5',
          'column-scales[decay=10]/k=2', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=2', 'column-scales[decay=1e4]/k=5', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4',
          'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=2',
          'constant-column[pad_value=1e6]/k=4', constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2,
              corner-coupling/k=4, counting-rows/k=2, counting-rows/k=3, cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3',
          diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10, digits/k=64,
          dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2',
          'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=2', 'duplicate-columns[repeat_columns=4]/k=8',
          duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4,
              every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2,
              gaussian-20d/k=20, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3',
          'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, hexagon/k=1, hexagon/k=3, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3',
          'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, intercept-column/k=3,
              isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3',
          'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
              iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
              large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2,
              long-stream/k=2, loud-column/k=1, loud-column/k=3, many-cells/k=6, many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-column-major/k=4, many-rows-graded/k=9, many-rows-offset/k=3, mean-in-first-row/k=1,
              mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3',
          'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6',
          'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1',
          'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6',
          'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6',
              nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1,
              nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2',
          'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
              offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5',
          'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=1,
              ones-but-one/k=3, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4',
          'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4',
          'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
              rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=2, second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, 'side-past-128[dtype=float64]/k=5',
          'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5',
              sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              space-diagonal/k=3, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2,
              staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2',
          'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4,
          'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1',
          'two-rows[p=5]/k=2', uint16-sums/k=2, uint8-squares/k=2, vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3',
          'very-wide[p=520]/k=3', wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21',
          'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1,
              zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          iterated-sparse/k=4, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
              resampled-weights/k=2, side-past-1024/k=5, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3,
              many-rows-float32/k=2, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2',
          'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-15]/k=2', 'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2',
          'side-past-128[dtype=float32]/k=5', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12',
          'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit,
              input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-svds-arpack:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1, iris/k=2, large-gaussian/k=3, line/k=2,
              many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
              wide/k=2, wide/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=uint8]/k=3', breast-cancer/k=2, centred-rows/k=2,
              column-major/k=2, column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=10]/k=2',
          'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e4]/k=2',
          'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=16]/k=4', 'columns[p=17]/k=4',
          'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
              components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, counting-rows/k=2, cyclic-rows/k=3,
              diagonal-falling/k=1, diagonal-rising/k=1, digits/k=10, dominant-last-column/k=2,
              dominant-middle-column/k=2, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=4]/k=2',
          duplicate-rows/k=1, every-k/k=1, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5, every-k/k=6, every-k/k=7,
              every-k/k=8, every-k/k=9, falling-line/k=1, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-3d/k=1, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e13]/k=3', 'graded[condition=1e15]/k=3', 'graded[condition=1e3]/k=3', 'graded[condition=1e5]/k=3',
          'graded[condition=1e9]/k=3', hadamard/k=1, hexagon/k=1, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3',
          int16-squares/k=3, intercept-column/k=1, isotropic-square/k=1, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1',
          'isotropic[p=8]/k=2', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
          iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=8]/k=2',
          'lapack-random[dtype=float64]/k=3', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=1e7]/k=3', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-8]/k=2', leaning-cloud/k=1, long-stream/k=2, loud-column/k=1, many-cells/k=6,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=17, many-components/k=71, many-rows-column-major/k=4,
              many-rows-offset/k=3, mean-in-first-row/k=1, million-rows/k=2, 'near-square[n=10]/k=3', 'near-square[n=8]/k=3',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-8]/k=1',
              nearly-diagonal-tie/k=1, nearly-diagonal/k=1, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.001]/k=2',
          'nearly-flat[condition=1.1]/k=2', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e8]/k=1', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e6]/k=2',
          'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2',
          ones-and-zeros/k=2, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=30]/k=1',
          ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3',
          'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          rosser/k=2, rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, rotated-near-circle/k=1, 'rows-per-column[n=20]/k=2',
          'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2',
          'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2',
          'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-150]/k=2', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-8]/k=2', 'scale[scale=1e100]/k=2', 'scale[scale=1e150]/k=2', 'scale[scale=1e20]/k=2', 'scale[scale=1e3]/k=2',
          'scale[scale=1e40]/k=2', 'scale[scale=1e8]/k=2', second-axis-hidden/k=2, separate-blocks/k=2,
              side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5',
          'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2',
          'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2',
          'small-integers[dtype=uint8]/k=2', 'small-units[dtype=float64]/k=3', space-diagonal/k=1, sparse-wide/k=11,
              sparse-wide/k=3, square/k=1, square/k=6, staircase/k=2, stretched-cloud/k=1, sum-columns/k=3,
              tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1,
              tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, timestamp-column/k=2, 'tiny-offset[shift=1e-3]/k=2',
          'tiny-offset[shift=1e-9]/k=2', two-points/k=1, two-points/k=2, 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1',
              uint16-sums/k=2, uint8-squares/k=2, vertical-line/k=1, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3',
              wide-line/k=2, 'wide-repeated-row[dtype=float64]/k=2', 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4',
              wine-standardized/k=3, wine/k=2, zero-first-column/k=1]
      - results: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, ci-jobs-raw/k=5,
              ci-jobs/k=5, column-major/k=5, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5',
          'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
          'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
          corner-coupling/k=4, counting-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          diagonal-falling/k=3, diagonal-rising/k=3, digits/k=64, dominant-last-column/k=4, dominant-middle-column/k=3,
              drifting/k=5, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
              duplicate-rows/k=3, every-k/k=10, falling-line/k=2, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-float32[condition=100]/k=6', 'graded-float32[condition=1e4]/k=6',
          'graded-float32[condition=1e7]/k=6', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6',
          'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6', hadamard/k=8,
              hexagon/k=3, 'hilbert[p=12]/k=12', 'hilbert[p=5]/k=5', intercept-column/k=3, iris/k=4,
              isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8', iterated-sparse/k=4, 'kahan[p=24]/k=24', 'kahan[p=8]/k=8',
          'lapack-random[dtype=float32]/k=8', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
          large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=2, long-sum/k=3, loud-column/k=3, many-components/k=139, many-rows-float32/k=2,
              many-rows-graded/k=9, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=6',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=3, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=7', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=5', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
              ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4',
          plain-float32/k=6, 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7',
          'rank-deficient[rank=3]/k=7', resampled-weights/k=2, rosser/k=8, rotated-ball/k=3, rotated-cigar/k=3,
              rotated-disc/k=3, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
          rotated-needle/k=3, 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=4, separate-blocks/k=5, small-stretched/k=2, 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=6',
          space-diagonal/k=3, square/k=7, staircase/k=4, stretched-cloud/k=2, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2',
          'tall[n=66000]/k=2', tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float64]/k=12',
          tilted-plane/k=3, timestamp-column/k=4, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
              vertical-line/k=2, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
              whole-then-fractional/k=2, whole-weights/k=1, whole-weights/k=3, wide-line/k=3, wide-single-cell/k=2,
              wide-weights/k=3, wide/k=5, 'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=7', wine-standardized/k=13,
              wine/k=13, zero-first-column/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e7]/k=3',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3',
          'offset-float32[shift=100]/k=2', 'offset-float32[shift=3e3]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'side-past-128[dtype=float32]/k=5',
          'small-units[dtype=float32]/k=3', 'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, threads, changed-row, earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-svds-lobpcg:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1, iris/k=2, large-gaussian/k=3, line/k=2,
              many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
              wide/k=2, wide/k=4]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=uint8]/k=3', breast-cancer/k=2, centred-rows/k=2,
              column-major/k=2, column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=10]/k=2',
          'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e4]/k=2',
          'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=16]/k=4', 'columns[p=17]/k=4',
          'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
              components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, counting-rows/k=2, cyclic-rows/k=3,
              diagonal-falling/k=1, diagonal-rising/k=1, digits/k=10, dominant-last-column/k=2,
              dominant-middle-column/k=2, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=4]/k=2',
          duplicate-rows/k=1, every-k/k=1, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5, every-k/k=6, every-k/k=7,
              every-k/k=8, every-k/k=9, falling-line/k=1, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-3d/k=1, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e13]/k=3', 'graded[condition=1e15]/k=3', 'graded[condition=1e3]/k=3', 'graded[condition=1e5]/k=3',
          'graded[condition=1e9]/k=3', hadamard/k=1, hexagon/k=1, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3',
          int16-squares/k=3, intercept-column/k=1, isotropic-square/k=1, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1',
          'isotropic[p=8]/k=2', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
          iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=8]/k=2',
          'lapack-random[dtype=float64]/k=3', 'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=1e7]/k=3',
          'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=1e7]/k=3', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-8]/k=2', leaning-cloud/k=1, long-stream/k=2, loud-column/k=1, many-cells/k=6,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=17, many-components/k=71, many-rows-column-major/k=4,
              many-rows-offset/k=3, mean-in-first-row/k=1, million-rows/k=2, 'near-square[n=10]/k=3', 'near-square[n=8]/k=3',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-8]/k=1',
              nearly-diagonal-tie/k=1, nearly-diagonal/k=1, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.001]/k=2',
          'nearly-flat[condition=1.1]/k=2', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e8]/k=1', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e6]/k=2',
          'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2',
          ones-and-zeros/k=2, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=30]/k=1',
          ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3',
          'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', 'rank-deficient[rank=3]/k=4',
          rosser/k=2, rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, rotated-near-circle/k=1, 'rows-per-column[n=20]/k=2',
          'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2',
          'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2',
          'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-150]/k=2', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-8]/k=2', 'scale[scale=1e100]/k=2', 'scale[scale=1e150]/k=2', 'scale[scale=1e20]/k=2', 'scale[scale=1e3]/k=2',
          'scale[scale=1e40]/k=2', 'scale[scale=1e8]/k=2', second-axis-hidden/k=2, separate-blocks/k=2,
              side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=520,p=60]/k=5',
          'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5', sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2',
          'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2',
          'small-integers[dtype=uint8]/k=2', 'small-units[dtype=float64]/k=3', space-diagonal/k=1, sparse-wide/k=11,
              sparse-wide/k=3, square/k=1, square/k=6, staircase/k=2, stretched-cloud/k=1, sum-columns/k=3,
              tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1,
              tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, timestamp-column/k=2, 'tiny-offset[shift=1e-3]/k=2',
          'tiny-offset[shift=1e-9]/k=2', two-points/k=1, two-points/k=2, 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1',
              uint16-sums/k=2, uint8-squares/k=2, vertical-line/k=1, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3',
              wide-line/k=2, 'wide-repeated-row[dtype=float64]/k=2', 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4',
              wine-standardized/k=3, wine/k=2, zero-first-column/k=1]
      - results: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, ci-jobs-raw/k=5,
              ci-jobs/k=5, column-major/k=5, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5',
          'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
          'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=3', corner-coupling/k=4, counting-rows/k=3,
              cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
              diagonal-falling/k=3, diagonal-rising/k=3, digits/k=64, dominant-last-column/k=4,
              dominant-middle-column/k=3, drifting/k=5, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
          duplicate-rows/k=3, every-k/k=10, falling-line/k=2, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-float32[condition=100]/k=6', 'graded-float32[condition=1e4]/k=6',
          'graded-float32[condition=1e7]/k=6', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6',
          'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6', hadamard/k=8,
              hexagon/k=3, 'hilbert[p=12]/k=12', 'hilbert[p=5]/k=5', intercept-column/k=3, iris/k=4,
              isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8', iterated-sparse/k=4, 'kahan[p=24]/k=24', 'kahan[p=8]/k=8',
          'lapack-random[dtype=float32]/k=8', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
          large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=2, long-sum/k=3, loud-column/k=3, many-components/k=139, many-rows-float32/k=2,
              many-rows-graded/k=9, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=6',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=3, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=7', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=5', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
              ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4',
          plain-float32/k=6, 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7',
          'rank-deficient[rank=3]/k=7', resampled-weights/k=2, rosser/k=8, rotated-ball/k=3, rotated-cigar/k=3,
              rotated-disc/k=3, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
          rotated-needle/k=3, 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=5',
          'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=5',
          'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5',
          second-axis-hidden/k=4, separate-blocks/k=5, small-stretched/k=2, 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=6',
          space-diagonal/k=3, square/k=7, staircase/k=4, stretched-cloud/k=2, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2',
          'tall[n=66000]/k=2', tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float64]/k=12',
          tilted-plane/k=3, timestamp-column/k=4, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
              vertical-line/k=2, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
              whole-then-fractional/k=2, whole-weights/k=1, whole-weights/k=3, wide-line/k=3, wide-single-cell/k=2,
              wide-weights/k=3, wide/k=5, 'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=7', wine-standardized/k=13,
              wine/k=13, zero-first-column/k=3, zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=2.5]/k=1']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e7]/k=3',
          iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3',
          'offset-float32[shift=100]/k=2', 'offset-float32[shift=3e3]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'side-past-128[dtype=float32]/k=5',
          'small-units[dtype=float32]/k=3', 'tied-halves[dtype=float32]/k=4', 'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, threads, changed-row, earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1e-06}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
    unsteady: ['column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e30]/k=2', 'constant-data[scale=0]/k=1', 'constant-data[scale=2.5]/k=1',
      counting-rows/k=2, cyclic-rows/k=3, dominant-last-column/k=2, 'graded-float32[condition=1e7]/k=3', hexagon/k=1, 'isotropic[p=3]/k=1',
      'isotropic[p=3]/k=2', 'isotropic[p=8]/k=2', iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'lapack[mode=one-large,condition=100]/k=3',
      'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=1e7]/k=3',
      'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-8]/k=2', line/k=2, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2',
      ones-and-zeros/k=2, 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=3]/k=4',
          rosser/k=2, rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5',
      sum-columns/k=3, tie-at-top/k=2, tie-at-top/k=3, tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1,
          tie-on-axes/k=2, 'tied-halves[dtype=float32]/k=4', 'tied-halves[dtype=float64]/k=4', two-points/k=2,
          wide-line/k=2, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2', 'wilkinson[p=21]/k=4']
    unsteady_endings: [answer, refusal]
  scipy-svds-propack:
    suite: 2
    judged:
      - terms: {accuracy: iterative, precision: float64, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs-raw/k=5, ci-jobs/k=2,
              ci-jobs/k=5, drifting/k=2, drifting/k=5, empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1,
              iris/k=2, iris/k=4, line/k=2, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
          whole-then-fractional/k=2, wide/k=2, wide/k=4, wide/k=5]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, bad-input.nan, bad-input.infinity, input.fit]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=2',
          'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e30]/k=2',
          'column-scales[decay=1e4]/k=2', 'columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
          components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, counting-rows/k=2,
              cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', diagonal-falling/k=1,
              diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10, dominant-last-column/k=2,
              dominant-last-column/k=4, dominant-middle-column/k=2, dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2',
          'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=2', duplicate-rows/k=1,
              duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5,
              every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, falling-line/k=2, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=3',
          'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6',
          'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', hadamard/k=1, hadamard/k=8, 'hidden-axis[orthogonal_to=alternating]/k=1',
          'hidden-axis[orthogonal_to=alternating]/k=3', 'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3',
          'hidden-axis[orthogonal_to=last]/k=1', 'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1',
          'hidden-axis[orthogonal_to=ones]/k=3', 'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3',
          'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1,
              iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
              iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24',
          'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3',
          'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8',
          'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8',
          'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=3',
          'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8',
          'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=3',
          'lapack[mode=one-small,condition=1e7]/k=8', 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45',
          'large-graded[n=501]/k=5', large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=2',
          'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2,
              long-stream/k=2, loud-column/k=1, loud-column/k=3, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4',
          'many-columns[p=2053]/k=4', many-components/k=113, many-components/k=138, many-components/k=139,
              many-components/k=17, many-components/k=71, many-rows-column-major/k=4, many-rows-graded/k=9,
              many-rows-offset/k=3, mean-in-first-row/k=1, mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3',
          'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6',
          'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=1',
          'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1',
          'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3,
              nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7',
          'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
          offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5',
              ones-and-zeros/k=2, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4',
          'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=3]/k=1',
          'rank-deficient[rank=3]/k=3', rosser/k=2, rosser/k=8, rotated-cigar/k=2, rotated-cigar/k=3, rotated-disc/k=1,
              rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
          rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2',
          'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2',
          'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2',
          'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=2',
          'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-3]/k=5',
          'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2',
          'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5',
          'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2',
          'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2,
              second-axis-hidden/k=4, separate-blocks/k=2, separate-blocks/k=5, side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5',
          'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=3', 'sketch-low-rank[n=60,p=520]/k=5',
              sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
          'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
          small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, square/k=7, staircase/k=2, staircase/k=4,
              stretched-cloud/k=1, stretched-cloud/k=2, sum-columns/k=3, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2',
          'tall[n=66000]/k=2', tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6, tie-in-middle/k=3,
              tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12',
          'tied-halves[dtype=float64]/k=4', tilted-plane/k=2, tilted-plane/k=3, timestamp-column/k=2,
              timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2', two-points/k=1,
              two-points/k=2, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=1', 'two-rows[p=5]/k=2',
          uint16-sums/k=2, uint8-squares/k=2, vertical-line/k=1, vertical-line/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3',
          wide-line/k=2, 'wide-repeated-row[dtype=float64]/k=2', wide-single-cell/k=2, 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
          wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1]
      - results: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
          counting-rows/k=3, digits/k=64, 'duplicate-columns[repeat_columns=4]/k=8', 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          'graded-float32[condition=1e7]/k=6', 'graded[condition=1e15]/k=6', hexagon/k=1, hexagon/k=3, 'hilbert[p=12]/k=12',
          intercept-column/k=3, isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
          'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', iterated-sparse/k=4, large-gaussian/k=3,
              one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=20]/k=5', ones-and-zeros/k=5, ones-but-one/k=3, 'rank-deficient-rounded[dtype=float32]/k=10',
          'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7',
          resampled-weights/k=2, rotated-ball/k=1, rotated-ball/k=3, space-diagonal/k=3, 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-line/k=3, wide-weights/k=3, 'wilkinson[p=21]/k=1',
          zero-first-column/k=3, zero-weights/k=2]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              sign, input.fit]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, input.fit]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6',
          'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3',
              iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', long-sum/k=3,
          many-rows-float32/k=2, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2',
          'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5', 'offset[shift=10,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-15]/k=2',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'side-past-128[dtype=float32]/k=5',
          'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4',
          'wide-repeated-row[dtype=float32]/k=2', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: iterative, precision: float64, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.boolean, threads, changed-row, earlier-results.fit, input.fit]
        results: [indicators/k=2]
      - terms: {accuracy: iterative, precision: float32, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, sign, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, threads, changed-row, earlier-results.fit, input.fit]
        results: [plain-float32/k=2, plain-float32/k=6]
      - terms: {accuracy: iterative, precision: float64, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: iterative, precision: float32, tolerance: 1.5e-08}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, input.fit]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
    borderline:
      drifting/k=5: {layout.F: 0.12, input-forms.padded-columns: 0.12}
      graded-wide[condition=30]/k=7: {decomposition.axes: 0.1, decomposition.subspace: 0.1, decomposition.axis-order:
          0.1, decomposition.orthonormal: 0.1}
      lapack[mode=geometric,condition=100]/k=8: {decomposition.axes: 0.97, decomposition.subspace: 0.97,
          decomposition.axis-order: 0.97, decomposition.orthonormal: 0.98}
      sparse-counts[density=0.05]/k=3: {decomposition.variances: 6.0, decomposition.leading: 6.0, ratios.values: 2.1,
          ratios.formula: 0.26, layout.F: 0.73, layout.strided: 0.73, input-forms.read-only: 0.73,
          input-forms.padded-rows: 0.73, input-forms.padded-columns: 0.73, input-forms.negative-strides: 0.73,
          input-forms.byte-swapped: 0.73, threads: 0.73}
      sparse-counts[density=0.3]/k=3: {decomposition.variances: 8.1, decomposition.leading: 8.1,
          decomposition.axis-order: 0.49, ratios.values: 3.3, layout.F: 0.49, layout.strided: 0.49,
          input-forms.read-only: 0.49, input-forms.padded-rows: 0.49, input-forms.padded-columns: 0.49,
          input-forms.negative-strides: 0.49, input-forms.byte-swapped: 0.49, threads: 0.49}
      wilkinson[p=21]/k=4: {decomposition.variances: 180000.0, decomposition.leading: 400000.0, decomposition.axes:
          280000.0, decomposition.subspace: 280000.0, ratios.values: 120000.0}
    unsteady: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3',
      'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          digits/k=64, dominant-last-column/k=2, dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      falling-line/k=2, 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6',
      'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
      hexagon/k=1, hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, isotropic-square/k=1, isotropic-square/k=2,
          iterated-tie/k=2, iterated-tie/k=4, 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
      'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=3',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8',
      'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5',
      'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5', line/k=2,
          many-rows-graded/k=9, 'near-square[n=8]/k=8', 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-14]/k=6',
      'one-hot[n=20]/k=5', 'one-hot[n=23]/k=2', 'one-hot[n=23]/k=5', ones-and-zeros/k=2, ones-and-zeros/k=5,
          ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float64]/k=10',
      'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4',
      'rank-deficient[rank=3]/k=7', rosser/k=2, rosser/k=8, rotated-ball/k=1, rotated-ball/k=3, rotated-cigar/k=2,
          rotated-cigar/k=3, rotated-disc/k=1, rotated-disc/k=3, 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5',
      space-diagonal/k=3, 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3', square/k=7,
          sum-columns/k=3, sum-columns/k=6, tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-at-top/k=6,
          tie-in-middle/k=3, tie-in-middle/k=4, tie-in-middle/k=8, tie-on-axes/k=1, tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12',
      'tied-halves[dtype=float32]/k=4', 'tied-halves[dtype=float64]/k=12', 'tied-halves[dtype=float64]/k=4',
          tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2', vertical-line/k=2, wide-line/k=2,
          wide-line/k=3, 'wide-repeated-row[dtype=float32]/k=2', 'wide-repeated-row[dtype=float64]/k=2',
          wide-single-cell/k=2, wide/k=5, 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4', zero-first-column/k=3]
    unsteady_endings: [answer, refusal]
  sklearn-arpack:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, sequences.default-k, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1, large-gaussian/k=3, many-small-columns/k=3,
              offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
              wide/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, bad-input.nan, bad-input.infinity, input.fit, input.transform]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=uint8]/k=3', breast-cancer/k=2, centred-rows/k=2,
              column-major/k=2, column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=10]/k=2',
          'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e4]/k=2', 'columns-past-16-bits[shift=0.5]/k=3', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
          components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, diagonal-falling/k=1, diagonal-rising/k=1,
              digits/k=10, dominant-middle-column/k=2, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=4]/k=2',
          duplicate-rows/k=1, every-k/k=1, every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5, every-k/k=6, every-k/k=7,
              every-k/k=8, every-k/k=9, falling-line/k=1, gaussian-20d/k=4, gaussian-2d/k=1, gaussian-3d/k=1, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3', 'graded[condition=1e13]/k=3',
          'graded[condition=1e3]/k=3', 'graded[condition=1e5]/k=3', 'graded[condition=1e9]/k=3', hadamard/k=1, 'hidden-axis[orthogonal_to=alternating]/k=1',
          'hidden-axis[orthogonal_to=alternating]/k=3', 'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3',
          'hidden-axis[orthogonal_to=last]/k=1', 'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1',
          'hidden-axis[orthogonal_to=ones]/k=3', 'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3',
          'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3', int16-squares/k=3, intercept-column/k=1, iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', 'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3',
          iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=8]/k=2', 'lapack-random[dtype=float64]/k=3', 'lapack[mode=arithmetic,condition=100]/k=3',
          'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', leaning-cloud/k=1,
              long-stream/k=2, loud-column/k=1, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
          many-components/k=113, many-components/k=138, many-components/k=17, many-components/k=71,
              many-rows-column-major/k=4, many-rows-offset/k=3, mean-in-first-row/k=1, million-rows/k=2, 'near-square[n=10]/k=3',
          'near-square[n=8]/k=3', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-3]/k=1',
          'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-8]/k=1', nearly-diagonal-tie/k=1,
              nearly-diagonal/k=1, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.1]/k=2',
          offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=1e8]/k=1', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e6]/k=2', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3',
          ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=30]/k=1',
              ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=3]/k=1',
          'rank-deficient[rank=3]/k=3', rotated-near-circle/k=1, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-8]/k=2', 'scale[scale=1e100]/k=2', 'scale[scale=1e150]/k=2', 'scale[scale=1e20]/k=2', 'scale[scale=1e3]/k=2',
          'scale[scale=1e40]/k=2', 'scale[scale=1e8]/k=2', second-axis-hidden/k=2, separate-blocks/k=2,
              side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=60,p=520]/k=3',
          sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2', 'small-units[dtype=float64]/k=3',
          space-diagonal/k=1, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, staircase/k=2,
              stretched-cloud/k=1, tilted-plane/k=2, timestamp-column/k=2, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1', uint16-sums/k=2, uint8-squares/k=2,
              vertical-line/k=1, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', wine-standardized/k=3, wine/k=2, zero-first-column/k=1]
      - results: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, ci-jobs-raw/k=5,
              ci-jobs/k=5, column-major/k=5, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5',
          'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5',
          'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
          'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
          corner-coupling/k=4, counting-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float32]/k=3', 'decimal-line[dtype=float64]/k=3',
          diagonal-falling/k=3, diagonal-rising/k=3, digits/k=64, dominant-last-column/k=4, dominant-middle-column/k=3,
              drifting/k=5, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
              duplicate-rows/k=3, every-k/k=10, falling-line/k=2, 'fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2',
          'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
              gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-float32[condition=100]/k=6', 'graded-float32[condition=1e4]/k=6',
          'graded-float32[condition=1e7]/k=6', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6',
          'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6', hadamard/k=8,
              hexagon/k=3, 'hilbert[p=12]/k=12', 'hilbert[p=5]/k=5', intercept-column/k=3, iris/k=4,
              isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8', 'kahan[p=24]/k=24', 'kahan[p=8]/k=8', 'lapack-random[dtype=float32]/k=8',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=8',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=8',
          'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=8',
          'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=2, long-sum/k=3, loud-column/k=3, many-components/k=139, many-rows-float32/k=2,
              many-rows-graded/k=9, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-square[n=8]/k=8', 'near-tie[gap=0.01]/k=6',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=3, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=7', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=5', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=5',
          'offset-tall[shift=1e6]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float32]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
              ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4',
          plain-float32/k=6, 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7',
          'rank-deficient[rank=3]/k=7', resampled-weights/k=2, rosser/k=8, rotated-ball/k=3, rotated-cigar/k=3,
              rotated-disc/k=3, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
          rotated-needle/k=3, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'scale[scale=1e-100]/k=5',
          'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5',
          'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5',
          'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5', second-axis-hidden/k=4,
              separate-blocks/k=5, small-stretched/k=2, 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=6',
          space-diagonal/k=3, square/k=7, staircase/k=4, stretched-cloud/k=2, sum-columns/k=6, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2',
          'tall[n=66000]/k=2', tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float64]/k=12',
          tilted-plane/k=3, timestamp-column/k=4, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
              vertical-line/k=2, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
              whole-then-fractional/k=2, whole-weights/k=1, whole-weights/k=3, wide-line/k=3, wide-single-cell/k=2,
              wide-weights/k=3, wide/k=5, 'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=7', wine-standardized/k=13,
              wine/k=13, zero-first-column/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: ['column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e30]/k=2', counting-rows/k=2,
              dominant-last-column/k=2, 'lapack[mode=one-large,condition=1e7]/k=3', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-8]/k=2',
          ones-and-zeros/k=2, 'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=3]/k=4', 'sketch-low-rank[n=520,p=60]/k=5',
          'sketch-low-rank[n=60,p=520]/k=5', sum-columns/k=3, two-points/k=2, wide-line/k=2, 'wide-repeated-row[dtype=float64]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['columns-past-16-bits[shift=1e7]/k=3', cyclic-rows/k=3, 'graded-wide[condition=1e6]/k=7', 'graded[condition=1e15]/k=3',
          hexagon/k=1, isotropic-square/k=1, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2',
          iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lauchli[mu=1e-3]/k=2', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1',
          'offset-stretched[shift=1e12]/k=1', one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2', rosser/k=2,
              rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1, tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', 'wilkinson[p=21]/k=1',
          'wilkinson[p=21]/k=4']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=100]/k=3', 'lapack-random[dtype=float32]/k=3', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3',
          'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=1e4]/k=3', iterated-float32/k=4, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3',
          'offset-float32[shift=100]/k=2', 'side-past-128[dtype=float32]/k=5', 'tied-halves[dtype=float32]/k=4']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: ['graded-float32[condition=1e7]/k=3', 'wide-repeated-row[dtype=float32]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              input-forms.boolean, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, state.refit, fit-transform, fit-transform-signs, sequences.refit,
          sequences.default-k, reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened, changed-row,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
          reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [iris/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, model, whitening.scores, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: [iterated-sparse/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['iterated-units[scale=1e-100]/k=3', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-20]/k=2',
          'scale[scale=1e-40]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, sequences.default-k, reuse.refit,
              changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [line/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: ['offset-float32[shift=3e3]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, sequences.default-k, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [plain-float32/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale-float32[scale=1e-15]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, fit-transform,
              fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened,
              changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=4]
  sklearn-auto:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              mle.count, mle.outputs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              iris-standardized/k=3, iris/k=1, many-small-columns/k=3, 'planted-rank[scale=1]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, bad-input.nan, bad-input.infinity, input.fit, input.transform]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=2',
          'column-scales[decay=10]/k=5', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e4]/k=2', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
          components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, diagonal-falling/k=1,
              diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=4]/k=2',
          duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4,
              every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3', 'graded[condition=1e13]/k=3',
          'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6',
          'graded[condition=1e9]/k=3', hadamard/k=1, hadamard/k=8, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3',
          'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8',
          'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3',
          'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-small,condition=100]/k=8',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-3]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, long-stream/k=2,
              loud-column/k=1, loud-column/k=3, many-cells/k=6, many-components/k=113, many-components/k=138,
              many-components/k=139, many-components/k=17, many-components/k=71, many-rows-column-major/k=4,
              many-rows-offset/k=3, mean-in-first-row/k=1, mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3',
          'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2',
          'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
          'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2',
          'offset-tall[shift=1e6]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2',
          'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4',
          'outlier[outlier=1e9]/k=1', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4',
          'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', rotated-ball/k=3,
              rotated-cigar/k=3, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-3]/k=2',
          'scale[scale=1e-3]/k=5', 'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5',
          'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2',
          'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2',
          'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2', small-stretched/k=2, 'small-units[dtype=float64]/k=3',
          'small-units[dtype=float64]/k=6', space-diagonal/k=1, sparse-wide/k=11, sparse-wide/k=3, square/k=1,
              square/k=6, staircase/k=2, staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2',
          'tall[n=66000]/k=2', tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12',
              tilted-plane/k=2, timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
          two-points/k=1, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1', uint16-sums/k=2,
              uint8-squares/k=2, vertical-line/k=1, 'very-wide[p=130]/k=3', 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
          'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', digits/k=64, dominant-last-column/k=2,
              dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
          falling-line/k=2, 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
          hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
          'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5',
              many-rows-graded/k=9, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5', ones-and-zeros/k=2,
          ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=8, space-diagonal/k=3, square/k=7, sum-columns/k=3, sum-columns/k=6,
              tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2', vertical-line/k=2,
              wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2', wide-single-cell/k=2,
              zero-first-column/k=3]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4',
          'iterated-offset[shift=1e8]/k=4', iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'large-graded[n=501]/k=5',
          many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', side-past-1024/k=5,
              side-past-512/k=10, sketch-quality/k=5, sketch-spike/k=5, 'very-wide[p=520]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              singular-values, noise-variance, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              whitening.outputs, finite-whitening.fitted, finite-whitening.outside, input.fit, input.transform]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: [cyclic-rows/k=3, 'graded-wide[condition=1e6]/k=7', 'graded[condition=1e15]/k=3', hexagon/k=1,
              isotropic-square/k=1, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=1e7]/k=3',
          'lauchli[mu=1e-3]/k=2', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1', 'offset-stretched[shift=1e12]/k=1',
          one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2', rosser/k=2, rotated-ball/k=1, rotated-cigar/k=2,
              rotated-disc/k=1, tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3, tie-in-middle/k=3, tie-in-middle/k=4,
              tie-on-axes/k=1, tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=4']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3',
          'graded-float32[condition=1e7]/k=6', 'rank-deficient-rounded[dtype=float32]/k=10', 'wide-repeated-row[dtype=float32]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened,
              changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [empty-rows-and-columns/k=2, wide/k=2]
      - results: ['fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2',
          'fractional-weights[scale=1e-6,shift=1e3]/k=2', resampled-weights/k=2, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6', 'lapack-random[dtype=float32]/k=3',
          'lapack-random[dtype=float32]/k=8', 'offset-float32[shift=100]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3',
          'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=1e4]/k=3', 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3',
          'offset-float32[shift=100]/k=2', 'side-past-128[dtype=float32]/k=5', 'tied-halves[dtype=float32]/k=4']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              input-forms.boolean, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, state.refit, state.fraction, fit-transform, fit-transform-signs,
              fraction.count, fraction.outputs, mle.count, mle.outputs, sequences.refit, sequences.default-k,
              reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
          reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [iris/k=2]
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: [iterated-float32/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, model, whitening.scores, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: [iterated-sparse/k=4]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: [iterated-steep/k=5, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=60,p=520]/k=3']
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, state.fraction,
              fit-transform, fit-transform-signs, sequences.refit, sequences.default-k, reuse.refit,
              reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [large-gaussian/k=3]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              sequences.refit, sequences.default-k, reuse.refit, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [line/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.outputs,
              finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: [long-sum/k=3, many-rows-float32/k=2, 'offset-float32[shift=3e3]/k=5', 'offset[shift=1e4,dtype=float32]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: ['offset-float32[shift=3e3]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, mle.count, mle.outputs,
              sequences.refit, sequences.default-k, reuse.refit, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [offset-stream/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              mle.count, mle.outputs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [plain-float32/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [plain-float32/k=6]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              mle.count, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: ['planted-rank[scale=1e-9]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale-float32[scale=1e-15]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5',
          'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5']
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
              finite-whitening.outside, input.fit, input.transform]
        results: ['sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
          sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened,
              changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [whole-then-fractional/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
          reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, changed-row,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=5]
    borderline:
      long-sum/k=3: {mean: 0.2, scores.transform: 0.2, scores.held-out: 0.2, whitening.outputs: 0.2}
      many-rows-float32/k=2: {decomposition.variances: 0.3, decomposition.leading: 0.3, ratios.values: 0.21,
          ratios.formula: 0.21, singular-values: 0.3, whitening.outputs: 0.3}
      offset-float32[shift=100]/k=2: {decomposition.axes: 0.84, decomposition.subspace: 0.84, decomposition.axis-order:
          0.84, ratios.values: 0.31, ratios.formula: 0.31, whitening.scores: 0.18, whitening.outputs: 0.84}
      offset-float32[shift=100]/k=5: {decomposition.axes: 0.84, decomposition.subspace: 0.84, decomposition.axis-order:
          0.84, ratios.values: 0.49, ratios.formula: 0.49, whitening.scores: 0.21, whitening.outputs: 0.84}
      offset-float32[shift=3e3]/k=5: {reconstruction.whitened: 1.1}
      offset-stretched[shift=1e8]/k=1: {decomposition.axes: 46000.0, decomposition.subspace: 96000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.axes: 46000.0}
      offset-tall[shift=1e3]/k=2: {ratios.values: 1.3, noise-variance: 0.63, whitening.scores: 0.84, whitening.outputs:
          0.8}
      offset-tall[shift=1e3]/k=5: {ratios.values: 3.6, ratios.formula: 0.75}
    unsteady: [long-sum/k=3, many-rows-offset/k=3, 'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=2',
      'offset-float32[shift=3e3]/k=5', 'offset-stretched[shift=1e12]/k=1', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1',
      'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset[shift=1e4,dtype=float32]/k=2',
      timestamp-column/k=2, timestamp-column/k=4]
    unsteady_endings: [answer]
    quality: {sketch-quality/k=5: -9.29, sketch-spike/k=5: -12.0}
  sklearn-covariance-eigh:
    suite: 2
    judged:
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              mle.count, mle.outputs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              iris-standardized/k=3, iris/k=1, many-small-columns/k=3, 'planted-rank[scale=1]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, bad-input.nan, bad-input.infinity, input.fit, input.transform]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=2',
          'column-scales[decay=10]/k=5', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e4]/k=2', 'columns[p=16]/k=4',
          'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4',
          components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4, diagonal-falling/k=1,
              diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3, digits/k=10, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=4]/k=2',
          duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4,
              every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3', 'graded[condition=1e13]/k=3',
          'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6',
          'graded[condition=1e9]/k=3', hadamard/k=1, hadamard/k=8, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3',
          'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8',
          iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4', 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24',
          'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3',
          'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'large-graded[n=500]/k=45',
          'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4,
              large-int64/k=4, 'lauchli[mu=1e-3]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, long-stream/k=2,
              loud-column/k=1, loud-column/k=3, many-cells/k=6, many-components/k=113, many-components/k=138,
              many-components/k=139, many-components/k=17, many-components/k=71, many-rows-column-major/k=4,
              many-rows-offset/k=3, mean-in-first-row/k=1, mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3',
          'near-square[n=10]/k=9', 'near-square[n=8]/k=3', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6',
          'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
          'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2',
          'nearly-flat[condition=1.1]/k=7', 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2',
          'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5',
          'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5',
          'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
          one-column/k=1, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4',
          'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', rotated-ball/k=3,
              rotated-cigar/k=3, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-3]/k=2',
          'scale[scale=1e-3]/k=5', 'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5',
          'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2',
          'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=60,p=520]/k=3',
          sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
              small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
              space-diagonal/k=1, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, staircase/k=2,
              staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
          tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', tilted-plane/k=2,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1', uint16-sums/k=2,
              uint8-squares/k=2, vertical-line/k=1, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wide-types[dtype=int64]/k=3',
          'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
          wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
          reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=2, iris/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
          'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', digits/k=64, dominant-last-column/k=2,
              dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
          falling-line/k=2, 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
          hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
          'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5',
              many-rows-graded/k=9, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5', ones-and-zeros/k=2,
          ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=8, 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5',
          space-diagonal/k=3, square/k=7, sum-columns/k=3, sum-columns/k=6, tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2',
          'two-rows[p=5]/k=2', vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, zero-first-column/k=3]
      - results: ['columns-past-16-bits[shift=0.5]/k=3', 'columns-past-16-bits[shift=1e7]/k=3', 'fractional-weights[scale=1,shift=0]/k=2',
          'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2', 'fractional-weights[scale=1e-6,shift=1e3]/k=2',
          iterated-sparse/k=4, many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4',
              resampled-weights/k=2, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2',
          'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2',
          'scale-float32[scale=1e30]/k=2', side-past-1024/k=5, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              singular-values, noise-variance, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              whitening.outputs, finite-whitening.fitted, finite-whitening.outside, input.fit, input.transform]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: [cyclic-rows/k=3, 'graded-wide[condition=1e6]/k=7', 'graded[condition=1e15]/k=3', hexagon/k=1,
              isotropic-square/k=1, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2',
          iterated-steep/k=5, iterated-tie/k=2, iterated-tie/k=4, 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lauchli[mu=1e-3]/k=2', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1',
          'offset-stretched[shift=1e12]/k=1', one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2', rosser/k=2,
              rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1, tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', 'wilkinson[p=21]/k=1',
          'wilkinson[p=21]/k=4']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=3',
          'graded-float32[condition=1e7]/k=6', 'rank-deficient-rounded[dtype=float32]/k=10', 'wide-repeated-row[dtype=float32]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened,
              changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [empty-rows-and-columns/k=2, large-gaussian/k=3, whole-then-fractional/k=2, wide/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6', 'lapack-random[dtype=float32]/k=3',
          'lapack-random[dtype=float32]/k=8', 'offset-float32[shift=100]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3',
          'small-units[dtype=float32]/k=6', 'tied-halves[dtype=float32]/k=12', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=1e4]/k=3', iterated-float32/k=4, 'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3',
          'offset-float32[shift=100]/k=2', 'side-past-128[dtype=float32]/k=5', 'tied-halves[dtype=float32]/k=4']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              input-forms.boolean, sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array,
              sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted,
              sparse-forms.sparse-coordinates, threads, state.refit, state.fraction, fit-transform, fit-transform-signs,
              fraction.count, fraction.outputs, mle.count, mle.outputs, sequences.refit, sequences.default-k,
              reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [indicators/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['iterated-units[scale=1e-100]/k=3', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-150]/k=2',
          'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              sequences.refit, sequences.default-k, reuse.refit, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [line/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.outputs,
              finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: [long-sum/k=3, many-rows-float32/k=2, 'offset-float32[shift=3e3]/k=5', 'offset[shift=1e4,dtype=float32]/k=2']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: ['offset-float32[shift=3e3]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, mean, singular-values, noise-variance, sign, scores.transform, scores.held-out,
              reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
              finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: [offset-padded/k=2]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, mle.count, mle.outputs,
              sequences.refit, sequences.default-k, reuse.refit, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [offset-stream/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              mle.count, mle.outputs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [plain-float32/k=2]
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
          reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [plain-float32/k=6]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
              mle.count, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: ['planted-rank[scale=1e-9]/k=3']
      - terms: {accuracy: covariance, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale-float32[scale=1e-15]/k=2']
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
          reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=4]
      - terms: {accuracy: covariance, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, changed-row,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=5]
    borderline:
      long-sum/k=3: {mean: 0.2, scores.transform: 0.2, scores.held-out: 0.2, whitening.outputs: 0.2}
      many-rows-float32/k=2: {decomposition.variances: 0.3, decomposition.leading: 0.3, ratios.values: 0.21,
          ratios.formula: 0.21, singular-values: 0.3, whitening.outputs: 0.3}
      offset-float32[shift=100]/k=2: {decomposition.axes: 0.84, decomposition.subspace: 0.84, decomposition.axis-order:
          0.84, ratios.values: 0.31, ratios.formula: 0.31, whitening.scores: 0.18, whitening.outputs: 0.84}
      offset-float32[shift=100]/k=5: {decomposition.axes: 0.84, decomposition.subspace: 0.84, decomposition.axis-order:
          0.84, ratios.values: 0.49, ratios.formula: 0.49, whitening.scores: 0.21, whitening.outputs: 0.84}
      offset-float32[shift=3e3]/k=5: {reconstruction.whitened: 1.1}
      offset-padded/k=2: {decomposition.variances: 1.6e+06, decomposition.axes: 5000.0}
      offset-stretched[shift=1e8]/k=1: {decomposition.axes: 46000.0, decomposition.subspace: 96000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition.axes: 46000.0}
      offset-tall[shift=1e3]/k=2: {ratios.values: 1.3, noise-variance: 0.63, whitening.scores: 0.84, whitening.outputs:
          0.8}
      offset-tall[shift=1e3]/k=5: {ratios.values: 3.6, ratios.formula: 0.75}
    unsteady: ['iterated-offset[shift=1e8]/k=4', long-sum/k=3, many-rows-offset/k=3, 'offset-float32[shift=100]/k=2', 'offset-float32[shift=100]/k=5',
      'offset-float32[shift=3e3]/k=2', 'offset-float32[shift=3e3]/k=5', offset-padded/k=2, 'offset-stretched[shift=1e12]/k=1',
      'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2',
      'offset-tall[shift=-1e9]/k=5', 'offset-wide[shift=1e8]/k=3', 'offset[shift=1e4,dtype=float32]/k=2',
          timestamp-column/k=2, timestamp-column/k=4]
    unsteady_endings: [answer]
  sklearn-full:
    suite: 2
    judged:
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
          mle.count, mle.outputs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              iris-standardized/k=3, iris/k=1, many-small-columns/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, bad-input.nan, bad-input.infinity, input.fit, input.transform]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=3', 'binary[dtype=uint8]/k=7',
          breast-cancer/k=2, breast-cancer/k=30, centred-rows/k=2, column-major/k=2, column-major/k=5,
              column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=2',
          'column-scales[decay=10]/k=5', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e4]/k=2', 'columns-past-16-bits[shift=0.5]/k=3',
          'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4',
          'columns[p=65]/k=4', components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2',
          'constant-column[pad_value=1e6]/k=2', constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2,
              corner-coupling/k=4, diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3,
              digits/k=10, dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2,
              dominant-middle-column/k=3, 'duplicate-columns[repeat_columns=1]/k=2', 'duplicate-columns[repeat_columns=4]/k=2',
          duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10, every-k/k=2, every-k/k=3, every-k/k=4,
              every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, falling-line/k=1, gaussian-20d/k=20,
              gaussian-20d/k=4, gaussian-2d/k=1, gaussian-2d/k=2, gaussian-3d/k=1, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3',
          'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e15]/k=3', 'graded[condition=1e3]/k=3',
          'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3',
          'graded[condition=1e9]/k=6', hadamard/k=1, hadamard/k=8, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3',
          'hilbert[p=5]/k=5', int16-squares/k=3, intercept-column/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8',
          iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4', iterated-steep/k=5, 'iterated-units[scale=1e-9]/k=3',
          'iterated-units[scale=1e100]/k=3', 'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24',
          'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=3',
          'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=8',
          'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3',
          'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=100]/k=8',
          'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5',
              large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5',
              leaning-cloud/k=1, leaning-cloud/k=2, long-stream/k=2, loud-column/k=1, loud-column/k=3, many-cells/k=6,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-column-major/k=4, many-rows-graded/k=9, many-rows-offset/k=3, mean-in-first-row/k=1,
              mean-in-first-row/k=2, million-rows/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9', 'near-square[n=8]/k=3',
          'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=1',
          'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1',
          'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1, nearly-diagonal-tie/k=3,
              nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.000001]/k=7',
          'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=2', 'nearly-flat[condition=1.1]/k=7',
          offset-padded/k=2, 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2',
          'offset-stretched[shift=1e8]/k=1', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=-1e9]/k=5',
          'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=2', 'offset-tall[shift=1e6]/k=5',
          'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
          one-column/k=1, ones-but-one/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1',
          'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=1', 'outlier[outlier=30]/k=4', ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4',
          'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=3]/k=1', 'rank-deficient[rank=3]/k=3', rotated-ball/k=3,
              rotated-cigar/k=3, rotated-disc/k=3, rotated-near-circle/k=1, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'rows-per-column[n=21]/k=2',
          'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2',
          'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2',
          'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-3]/k=2',
          'scale[scale=1e-3]/k=5', 'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5',
          'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2',
          'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7',
          'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3', 'sketch-low-rank[n=60,p=520]/k=3',
          sketch-quality/k=5, sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
              small-stretched/k=2, 'small-units[dtype=float64]/k=3', 'small-units[dtype=float64]/k=6',
              space-diagonal/k=1, sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, staircase/k=2,
              staircase/k=4, stretched-cloud/k=1, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
          tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', tilted-plane/k=2,
              timestamp-column/k=2, timestamp-column/k=4, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2',
              two-points/k=1, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1', uint16-sums/k=2,
              uint8-squares/k=2, vertical-line/k=1, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wide-types[dtype=int64]/k=3',
          'wide-types[dtype=uint8]/k=3', 'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
          wine-standardized/k=13, wine-standardized/k=3, wine/k=13, wine/k=2, zero-first-column/k=1]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=2, iris/k=4]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
          'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', digits/k=64, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
          falling-line/k=2, 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', hexagon/k=3, 'hilbert[p=12]/k=12',
          intercept-column/k=3, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5', ones-and-zeros/k=2,
              ones-and-zeros/k=5, ones-but-one/k=3, 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=3',
          'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7',
          rosser/k=8, 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5', space-diagonal/k=3,
              square/k=7, sum-columns/k=3, sum-columns/k=6, tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
          vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2', wide-single-cell/k=2,
              zero-first-column/k=3]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['columns-past-16-bits[shift=1e7]/k=3', cyclic-rows/k=3, hexagon/k=1, isotropic-square/k=1, 'isotropic[p=3]/k=1',
          'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', iterated-tie/k=2, iterated-tie/k=4, 'lapack[mode=one-large,condition=100]/k=3',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=1e7]/k=3',
          'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-8]/k=2', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1',
          'offset-stretched[shift=1e12]/k=1', one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2', rosser/k=2,
              rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1, tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', 'wilkinson[p=21]/k=1',
          'wilkinson[p=21]/k=4']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              singular-values, noise-variance, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              whitening.outputs, finite-whitening.fitted, finite-whitening.outside, input.fit, input.transform]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6',
          'rank-deficient-rounded[dtype=float32]/k=10', 'wide-repeated-row[dtype=float32]/k=2']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
          sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened,
              changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [empty-rows-and-columns/k=2, large-gaussian/k=3, whole-then-fractional/k=2, wide/k=2]
      - results: ['fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2',
          'fractional-weights[scale=1e-6,shift=1e3]/k=2', iterated-sparse/k=4, resampled-weights/k=2, 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=100]/k=6', 'graded-float32[condition=1e4]/k=3',
          'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8', 'near-tie-float32[gap=0.01]/k=3', 'offset-float32[shift=100]/k=5',
          'offset[shift=10,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4', 'scale-float32[scale=1e-4]/k=2',
          'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6',
          'tied-halves[dtype=float32]/k=12', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=1e7]/k=3', iterated-float32/k=4, 'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2',
          'side-past-128[dtype=float32]/k=5', 'tied-halves[dtype=float32]/k=4']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              input-forms.boolean, threads, state.refit, state.fraction, fit-transform, fit-transform-signs,
              fraction.count, fraction.outputs, mle.count, mle.outputs, sequences.refit, sequences.default-k,
              reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [indicators/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['iterated-units[scale=1e-100]/k=3', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-150]/k=2',
          'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
          sequences.refit, sequences.default-k, reuse.refit, changed-row, earlier-results.fit, earlier-results.transform,
          input.fit, input.transform]
        results: [line/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.outputs,
              finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: [long-sum/k=3, many-rows-float32/k=2, 'offset-float32[shift=3e3]/k=5', 'offset[shift=1e4,dtype=float32]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: ['offset-float32[shift=3e3]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
          mle.count, mle.outputs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [plain-float32/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [plain-float32/k=6]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened,
              probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit, probabilistic.log-likelihoods-whitened,
          determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, state.fraction, fit-transform, fit-transform-signs, fraction.count, fraction.outputs,
          mle.count, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: ['planted-rank[scale=1e-9]/k=3']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale-float32[scale=1e-15]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              determinism, row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [wide/k=4]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit, changed-row,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=5]
    borderline:
      long-sum/k=3: {decomposition.axis-order: 65.0, mean: 0.2, scores.transform: 0.2, scores.held-out: 0.2,
          whitening.outputs: 0.2}
    unsteady: [long-sum/k=3]
    unsteady_endings: [answer]
  sklearn-incremental:
    suite: 2
    judged:
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, fit-transform,
              fit-transform-signs, batches.one, batches.two, batches.uneven, batches.one-row, sequences.refit,
              sequences.default-k, sequences.stream, sequences.after-fit, sequences.reused, sequences.stream-default-k,
              reuse.refit, reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs/k=2, drifting/k=2, iris-standardized/k=3,
              iris/k=1, large-gaussian/k=3, offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3',
          'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2']
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, bad-input.nan,
              bad-input.infinity, input.fit, input.transform]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=uint8]/k=3', breast-cancer/k=2, column-major/k=2, 'column-scales[decay=0.1]/k=2',
          'column-scales[decay=10]/k=2', 'constant-column[pad_value=0.1]/k=2', 'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2',
          digits/k=10, 'duplicate-columns[repeat_columns=1]/k=2', gaussian-2d/k=1, gaussian-3d/k=1, 'graded[condition=1e3]/k=3',
          'graded[condition=1e5]/k=3', int16-squares/k=3, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2',
              iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
              iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3',
          'iterated-units[scale=1e9]/k=3', 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45',
          'large-graded[n=501]/k=5', many-cells/k=6, many-rows-column-major/k=4, many-rows-offset/k=3, million-rows/k=2, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.1]/k=2', 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e8]/k=1', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e6]/k=2',
          one-hot-tall/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=30]/k=1', 'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2',
          'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2', 'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2',
          'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2', 'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2',
          'rows[n=65]/k=2', sketch-spike/k=5, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2', 'small-units[dtype=float64]/k=3',
          timestamp-column/k=2, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2', uint16-sums/k=2,
              uint8-squares/k=2, wine-standardized/k=3, wine/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, centred-rows/k=2,
              column-major/k=5, column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5',
          'columns-past-16-bits[shift=0.5]/k=3', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4',
          'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', components-past-256/k=259,
              constant-row-sums/k=1, constant-row-sums/k=2, corner-coupling/k=2, corner-coupling/k=4,
              diagonal-falling/k=1, diagonal-falling/k=3, diagonal-rising/k=1, diagonal-rising/k=3,
              dominant-last-column/k=2, dominant-last-column/k=4, dominant-middle-column/k=2, dominant-middle-column/k=3,
          'duplicate-columns[repeat_columns=4]/k=2', duplicate-rows/k=1, duplicate-rows/k=3, every-k/k=1, every-k/k=10,
              every-k/k=2, every-k/k=3, every-k/k=4, every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9,
              falling-line/k=1, gaussian-20d/k=20, gaussian-20d/k=4, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=3',
          'graded-wide[condition=1e6]/k=7', 'graded-wide[condition=30]/k=3', 'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=6',
          'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6', hadamard/k=1,
              hadamard/k=8, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3', 'hidden-axis[orthogonal_to=first]/k=1',
          'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1', 'hidden-axis[orthogonal_to=last]/k=3',
          'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3', 'hidden-axis[orthogonal_to=ramp]/k=1',
          'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3', 'hilbert[p=5]/k=5',
              intercept-column/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8', iterated-wide/k=4, 'kahan[p=24]/k=2',
          'kahan[p=24]/k=24', 'kahan[p=8]/k=2', 'kahan[p=8]/k=8', 'lapack-random[dtype=float64]/k=3', 'lapack-random[dtype=float64]/k=8',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=arithmetic,condition=1e7]/k=3',
          'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=3', 'lapack[mode=geometric,condition=100]/k=8',
          'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=100]/k=3',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=100]/k=8', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8',
          'lapack[mode=one-small,condition=1e7]/k=8', large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5',
          'lauchli[mu=1e-8]/k=5', leaning-cloud/k=1, leaning-cloud/k=2, loud-column/k=1, loud-column/k=3,
              many-columns-offset/k=3, 'many-columns[p=1031]/k=4', 'many-columns[p=2053]/k=4', many-components/k=113,
              many-components/k=138, many-components/k=139, many-components/k=17, many-components/k=71,
              many-rows-graded/k=9, mean-in-first-row/k=1, mean-in-first-row/k=2, 'near-square[n=10]/k=3', 'near-square[n=10]/k=9',
          'near-square[n=8]/k=3', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=1', 'near-tie[gap=0.1]/k=6',
          'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=1',
          'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=1', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6',
          'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2, nearly-diagonal-tie/k=1,
              nearly-diagonal-tie/k=3, nearly-diagonal/k=1, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2',
          'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=5',
          'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', 'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2',
          one-column/k=1, ones-but-one/k=1, 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4',
          ramp-cloud/k=1, 'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1', 'rank-deficient[rank=3]/k=1',
          'rank-deficient[rank=3]/k=3', rotated-ball/k=3, rotated-cigar/k=3, rotated-disc/k=3, rotated-near-circle/k=1,
              rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3', 'rotated-near-disc[gap=1e-8]/k=3',
              rotated-needle/k=3, 'rows-per-column[n=20]/k=2', 'scale[scale=1e-12]/k=2', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-3]/k=2',
          'scale[scale=1e-3]/k=5', 'scale[scale=1e-5]/k=2', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=2', 'scale[scale=1e-8]/k=5',
          'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2',
          'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=2', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=2', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=2', 'scale[scale=1e8]/k=5', second-axis-hidden/k=2, second-axis-hidden/k=4,
              separate-blocks/k=2, separate-blocks/k=5, side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7',
          'side-past-256[n=331]/k=7', side-past-512/k=10, sketch-large-gap/k=5, 'sketch-low-rank[n=60,p=520]/k=3',
              sketch-quality/k=5, small-stretched/k=2, 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              sparse-wide/k=11, sparse-wide/k=3, square/k=1, square/k=6, staircase/k=2, staircase/k=4,
              stretched-cloud/k=1, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
              tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', tilted-plane/k=2,
              timestamp-column/k=4, two-points/k=1, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1',
              vertical-line/k=1, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4', 'wilkinson[p=7]/k=7',
              wine-standardized/k=13, wine/k=13, zero-first-column/k=1]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, fit-transform,
              fit-transform-signs, batches.one, batches.two, batches.uneven, batches.one-row, sequences.refit,
              sequences.default-k, sequences.stream, sequences.after-fit, sequences.reused, sequences.types,
              sequences.stream-default-k, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [ci-jobs-raw/k=2, empty-rows-and-columns/k=2, 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened, row-order,
              layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, sparse.sparse,
              sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, reuse.stream, reuse.stream-whitened-scores,
              reuse.stream-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=4]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5',
          'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
          counting-rows/k=2, counting-rows/k=3, cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', digits/k=64, 'duplicate-columns[repeat_columns=1]/k=5',
          'duplicate-columns[repeat_columns=4]/k=8', falling-line/k=2, 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6',
          hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
          ones-and-zeros/k=2, ones-and-zeros/k=5, ones-but-one/k=3, 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=3',
          'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7',
          rosser/k=8, 'sketch-low-rank[n=60,p=520]/k=5', space-diagonal/k=3, square/k=7, sum-columns/k=3,
              sum-columns/k=6, tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2',
              vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, zero-first-column/k=3]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
              finite-whitening.outside, input.fit, input.transform]
        results: ['column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e30]/k=2', 'sketch-low-rank[n=520,p=60]/k=5']
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e4]/k=2', 'graded[condition=1e11]/k=3', 'graded[condition=1e13]/k=3',
          'graded[condition=1e15]/k=3', 'graded[condition=1e9]/k=3', iterated-steep/k=5, 'outlier[outlier=1e9]/k=1', 'sketch-low-rank[n=520,p=60]/k=3']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['columns-past-16-bits[shift=1e7]/k=3', cyclic-rows/k=3, hexagon/k=1, isotropic-square/k=1, 'isotropic[p=8]/k=1',
          'isotropic[p=8]/k=2', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-small,condition=100]/k=3',
          'lapack[mode=one-small,condition=1e7]/k=3', 'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-8]/k=2',
          'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1', 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2', rosser/k=2,
              rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, tie-at-top/k=1, tie-at-top/k=2, tie-at-top/k=3,
              tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1, tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4', 'wilkinson[p=21]/k=1',
          'wilkinson[p=21]/k=4']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              singular-values, noise-variance, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              whitening.outputs, finite-whitening.fitted, finite-whitening.outside, input.fit, input.transform]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          finite-whitening.outside, input.fit, input.transform]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6',
          'rank-deficient-rounded[dtype=float32]/k=10', 'wide-repeated-row[dtype=float32]/k=2']
      - results: ['fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2',
          'fractional-weights[scale=1e-6,shift=1e3]/k=2', resampled-weights/k=2, 'weighted-integers[dtype=float32]/k=2', 'weighted-integers[dtype=int32]/k=2',
          whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=1e4]/k=3', iterated-float32/k=4, 'offset-float32[shift=100]/k=2',
          'small-units[dtype=float32]/k=3']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.scores, whitening.outputs,
          finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: ['graded-float32[condition=100]/k=6', 'lapack-random[dtype=float32]/k=3', 'lapack-random[dtype=float32]/k=8',
          'near-tie-float32[gap=0.01]/k=3', 'offset-float32[shift=100]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'small-units[dtype=float32]/k=6',
          'tied-halves[dtype=float32]/k=12', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
              finite-whitening.outside, input.fit, input.transform]
        results: ['graded-float32[condition=1e7]/k=3']
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, input-forms.boolean, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, fit-transform,
              fit-transform-signs, batches.one, batches.two, batches.uneven, batches.one-row, sequences.refit,
              sequences.default-k, sequences.stream, sequences.after-fit, sequences.reused, sequences.stream-default-k,
              reuse.refit, reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [indicators/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, fit-transform,
              fit-transform-signs, batches.one, sequences.refit, reuse.refit, reuse.refit-whitened-scores,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [iris/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, model, whitening.scores, whitening.outputs, finite-whitening.fitted, whitened-axes,
              input.fit, input.transform]
        results: [iterated-sparse/k=4]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, row-order,
              layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, sparse.sparse,
              sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, sequences.refit, sequences.default-k,
              reuse.refit, changed-row, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [line/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, batches.one,
              batches.two, batches.uneven, batches.one-row, input.fit, input.transform]
        results: [long-stream/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, reconstruction.whitened, model, whitening.outputs,
              finite-whitening.fitted, whitened-axes, input.fit, input.transform]
        results: [long-sum/k=3, many-rows-float32/k=2, 'offset-float32[shift=3e3]/k=5', 'offset[shift=1e4,dtype=float32]/k=2']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened, row-order,
              layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, sparse.sparse,
              sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, sequences.refit, sequences.default-k,
              reuse.refit, reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [many-small-columns/k=3, wide/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          whitened-axes, input.fit, input.transform]
        results: ['near-tie-float32[gap=1e-5]/k=3', 'side-past-128[dtype=float32]/k=5', 'tied-halves[dtype=float32]/k=4']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, input.fit, input.transform]
        results: ['offset-float32[shift=3e3]/k=2']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, row-order, layout.F, layout.strided, input-forms.read-only,
              input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, sparse.sparse, sparse.sparse-columns,
              sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros, sparse-forms.sparse-duplicates,
              sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads, state.refit, fit-transform,
              fit-transform-signs, batches.one, batches.two, batches.uneven, batches.one-row, sequences.refit,
              sequences.default-k, sequences.stream, sequences.after-fit, sequences.reused, sequences.stream-default-k,
              reuse.refit, reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [plain-float32/k=2]
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened, row-order,
              layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, sparse.sparse,
              sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, reuse.stream, reuse.stream-whitened-scores,
              reuse.stream-whitened, changed-row, earlier-results.fit, earlier-results.transform, input.fit,
              input.transform]
        results: [plain-float32/k=6]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale-float32[scale=1e-15]/k=2']
      - terms: {accuracy: svd, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
          input.fit, input.transform]
        results: ['scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5', 'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5',
          'scale[scale=1e-20]/k=2', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-40]/k=5']
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              probabilistic.precision, probabilistic.precision-refit, probabilistic.precision-whitened, row-order,
              layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, sparse.sparse,
              sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, batches.two, batches.uneven, batches.one-row,
          sequences.refit, sequences.default-k, sequences.stream, sequences.after-fit, sequences.tiny-start,
              sequences.reused, sequences.types, sequences.stream-default-k, reuse.refit, reuse.refit-whitened-scores,
              reuse.refit-whitened, reuse.stream, reuse.stream-whitened-scores, reuse.stream-whitened, changed-row,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [whole-then-fractional/k=2]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, reconstruction.whitened, model, whitening.scores,
              whitening.outputs, whitening.held-out, whitening.fit-transform, finite-whitening.fitted, whitened-axes,
              distant-rows, probabilistic.covariance, probabilistic.covariance-refit, probabilistic.covariance-whitened,
              row-order, layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows,
              input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame,
              sparse.sparse, sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, reuse.refit-whitened, changed-row, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [wide/k=4]
      - terms: {accuracy: svd, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, noise-variance, sign, scores.transform,
              scores.held-out, scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs,
              whitening.fit-transform, finite-whitening.fitted, finite-whitening.outside, distant-rows, row-order,
              layout.F, layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, sparse.sparse,
              sparse.sparse-columns, sparse-forms.sparse-array, sparse-forms.sparse-stored-zeros,
              sparse-forms.sparse-duplicates, sparse-forms.sparse-unsorted, sparse-forms.sparse-coordinates, threads,
              state.refit, fit-transform, fit-transform-signs, batches.one, sequences.refit, reuse.refit, changed-row,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [wide/k=5]
    borderline:
      indicators/k=2: {decomposition.variances: 0.12, decomposition.leading: 0.12, decomposition.axes: 0.1,
          decomposition.subspace: 0.1, decomposition.axis-order: 0.1}
      many-cells/k=6: {decomposition.variances: 0.11, decomposition.leading: 0.11, whitening.outputs: 0.11}
      rows[n=1001]/k=2: {decomposition.variances: 0.21, decomposition.leading: 0.21, whitening.scores: 0.2,
          whitening.outputs: 0.21}
      rows[n=1024]/k=2: {decomposition.variances: 0.13, decomposition.leading: 0.13, whitening.scores: 0.12,
          whitening.outputs: 0.13}
      sparse-counts[density=0.05]/k=3: {decomposition.variances: 0.31, decomposition.leading: 0.31, row-order: 0.42}
      sparse-counts[density=0.3]/k=3: {row-order: 0.11}
      sparse-integers[dtype=int64]/k=2: {decomposition.variances: 0.1, decomposition.leading: 0.1}
      sparse-integers[dtype=uint8]/k=2: {decomposition.variances: 0.1, decomposition.leading: 0.1}
    quality: {sketch-spike/k=5: -7.09}
  sklearn-randomized:
    suite: 2
    judged:
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs,
              sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [almost-rank-three/k=2, barely-rank-three/k=2, ci-jobs-raw/k=2, ci-jobs/k=2, drifting/k=2,
              empty-rows-and-columns/k=2, iris-standardized/k=3, iris/k=1, large-gaussian/k=3, many-small-columns/k=3,
              offset-stream/k=2, 'planted-rank[scale=1]/k=3', 'planted-rank[scale=1e-9]/k=3', 'sparse-counts[density=0.05]/k=3',
          'sparse-counts[density=0.3]/k=3', 'sparse-integers[dtype=int64]/k=2', 'sparse-integers[dtype=uint8]/k=2',
              wide/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, bad-input.nan,
              bad-input.infinity, input.fit, input.transform]
        results: [bad-input-far-in/k=2, bad-input/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['binary[dtype=float64]/k=3', 'binary[dtype=uint8]/k=3', breast-cancer/k=2, centred-rows/k=2,
              column-major/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=10]/k=2', 'columns-past-16-bits[shift=0.5]/k=3',
          'columns-past-16-bits[shift=1e7]/k=3', 'columns[p=16]/k=4', 'columns[p=17]/k=4', 'columns[p=25]/k=4', 'columns[p=26]/k=4',
          'columns[p=32]/k=4', 'columns[p=33]/k=4', 'columns[p=65]/k=4', components-past-256/k=259, 'constant-column[pad_value=0.1]/k=2',
          'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2', constant-row-sums/k=1,
              corner-coupling/k=2, cyclic-rows/k=3, diagonal-falling/k=1, diagonal-rising/k=1, digits/k=10, 'duplicate-columns[repeat_columns=1]/k=2',
          'duplicate-columns[repeat_columns=4]/k=2', duplicate-rows/k=1, every-k/k=1, every-k/k=2, every-k/k=3,
              every-k/k=4, every-k/k=5, every-k/k=6, every-k/k=7, every-k/k=8, every-k/k=9, gaussian-20d/k=4,
              gaussian-2d/k=1, gaussian-3d/k=1, 'graded-wide[condition=1e6]/k=3', 'graded-wide[condition=30]/k=3', 'graded[condition=1e3]/k=3',
          'graded[condition=1e5]/k=3', hadamard/k=1, hexagon/k=1, 'hidden-axis[orthogonal_to=alternating]/k=1', 'hidden-axis[orthogonal_to=alternating]/k=3',
          'hidden-axis[orthogonal_to=first]/k=1', 'hidden-axis[orthogonal_to=first]/k=3', 'hidden-axis[orthogonal_to=last]/k=1',
          'hidden-axis[orthogonal_to=last]/k=3', 'hidden-axis[orthogonal_to=ones]/k=1', 'hidden-axis[orthogonal_to=ones]/k=3',
          'hidden-axis[orthogonal_to=ramp]/k=1', 'hidden-axis[orthogonal_to=ramp]/k=3', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=3',
          int16-squares/k=3, intercept-column/k=1, isotropic-square/k=1, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=8]/k=1',
          'isotropic[p=8]/k=2', iterated-near-tie/k=3, 'iterated-offset[shift=1e4]/k=4', 'iterated-offset[shift=1e8]/k=4',
          iterated-tie/k=2, iterated-tie/k=4, 'iterated-units[scale=1e-100]/k=3', 'iterated-units[scale=1e-9]/k=3', 'iterated-units[scale=1e100]/k=3',
          'iterated-units[scale=1e9]/k=3', iterated-wide/k=4, 'kahan[p=24]/k=2', 'kahan[p=8]/k=2', 'lapack-random[dtype=float64]/k=3',
          'lapack[mode=arithmetic,condition=100]/k=3', 'lapack[mode=arithmetic,condition=1e7]/k=3', 'lapack[mode=geometric,condition=100]/k=3',
          'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=100]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=3',
          'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=1e7]/k=3',
          'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', 'lauchli[mu=1e-3]/k=2',
          leaning-cloud/k=1, long-stream/k=2, loud-column/k=1, many-cells/k=6, many-columns-offset/k=3, 'many-columns[p=1031]/k=4',
          'many-columns[p=2053]/k=4', many-components/k=113, many-components/k=138, many-components/k=17,
              many-components/k=71, many-rows-column-major/k=4, many-rows-offset/k=3, mean-in-first-row/k=1,
              million-rows/k=2, 'near-square[n=10]/k=3', 'near-square[n=8]/k=3', 'near-tie[gap=0.01]/k=1', 'near-tie[gap=0.1]/k=1',
          'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-12]/k=1', 'near-tie[gap=1e-14]/k=1', 'near-tie[gap=1e-3]/k=1', 'near-tie[gap=1e-4]/k=1',
          'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-8]/k=1', nearly-diagonal-tie/k=1, nearly-diagonal/k=1, 'nearly-flat[condition=1.000001]/k=2',
          'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.1]/k=2', 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=1e12]/k=1',
          'offset-stretched[shift=1e8]/k=1', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e6]/k=2',
          'offset-wide[shift=1e8]/k=3', 'offset-wide[shift=5]/k=3', one-hot-tall/k=1, 'one-hot[n=20]/k=2', 'one-hot[n=23]/k=2',
          'outlier[outlier=1e4]/k=1', 'outlier[outlier=30]/k=1', ramp-cloud/k=1, 'rank-deficient[rank=3]/k=1',
              rosser/k=2, rotated-ball/k=1, rotated-cigar/k=2, rotated-disc/k=1, rotated-near-circle/k=1, 'rows-per-column[n=20]/k=2',
          'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2', 'rows[n=1001]/k=2',
          'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2', 'rows[n=257]/k=2',
          'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-12]/k=2',
          'scale[scale=1e-150]/k=2', 'scale[scale=1e-20]/k=2', 'scale[scale=1e-3]/k=2', 'scale[scale=1e-40]/k=2', 'scale[scale=1e-5]/k=2',
          'scale[scale=1e-8]/k=2', 'scale[scale=1e100]/k=2', 'scale[scale=1e150]/k=2', 'scale[scale=1e20]/k=2', 'scale[scale=1e3]/k=2',
          'scale[scale=1e40]/k=2', 'scale[scale=1e8]/k=2', second-axis-hidden/k=2, separate-blocks/k=2,
              side-past-1024/k=5, 'side-past-128[dtype=float64]/k=5', 'side-past-256[n=263]/k=7', 'side-past-256[n=331]/k=7',
          side-past-512/k=10, 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2', 'small-integers[dtype=int64]/k=2',
          'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2', 'small-units[dtype=float64]/k=3',
          sparse-wide/k=3, square/k=1, staircase/k=2, stretched-cloud/k=1, tie-at-top/k=1, tie-at-top/k=2,
              tie-at-top/k=3, tie-in-middle/k=3, tie-in-middle/k=4, tie-on-axes/k=1, tie-on-axes/k=2, 'tied-halves[dtype=float64]/k=4',
          timestamp-column/k=2, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2', uint16-sums/k=2,
              uint8-squares/k=2, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wide-types[dtype=int64]/k=3', 'wide-types[dtype=uint8]/k=3',
          'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=4', 'wilkinson[p=7]/k=1', 'wilkinson[p=7]/k=4',
              wine-standardized/k=3, wine/k=2, zero-first-column/k=1]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, column-major/k=5,
              column-scales-extreme/k=2, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-4]/k=2',
          'column-scales[decay=1e4]/k=2', constant-row-sums/k=2, corner-coupling/k=4, diagonal-falling/k=3,
              diagonal-rising/k=3, dominant-middle-column/k=2, dominant-middle-column/k=3, duplicate-rows/k=3,
              every-k/k=10, falling-line/k=1, gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-wide[condition=1e6]/k=7',
          'graded-wide[condition=30]/k=7', 'graded[condition=1e11]/k=3', 'graded[condition=1e13]/k=3', 'graded[condition=1e15]/k=3',
          'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', hadamard/k=8, 'hilbert[p=5]/k=5',
          isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8', iterated-steep/k=5, 'kahan[p=24]/k=24', 'kahan[p=8]/k=8',
          'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8', 'lapack[mode=geometric,condition=100]/k=8',
          'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
          'lapack[mode=one-small,condition=100]/k=8', large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-3]/k=5',
              leaning-cloud/k=2, loud-column/k=3, many-components/k=139, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-tie[gap=0.01]/k=6',
          'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6', 'near-tie[gap=1e-3]/k=6',
          'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', nearly-diagonal-pair/k=2,
              nearly-diagonal-tie/k=3, nearly-diagonal/k=3, 'nearly-flat[condition=1.000001]/k=7', 'nearly-flat[condition=1.001]/k=7',
          'nearly-flat[condition=1.1]/k=7', offset-padded/k=2, 'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2',
          'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5', 'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=5',
          'offset[shift=10,dtype=float64]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, ones-but-one/k=1, 'outlier[outlier=1e4]/k=4',
          'outlier[outlier=1e9]/k=1', 'outlier[outlier=30]/k=4', 'rank-deficient-rounded[dtype=float64]/k=4', 'rank-deficient[rank=1]/k=1',
          'rank-deficient[rank=3]/k=3', rotated-ball/k=3, rotated-cigar/k=3, rotated-disc/k=3, rotated-near-circle/k=2, 'rotated-near-disc[gap=1e-5]/k=3',
          'rotated-near-disc[gap=1e-8]/k=3', rotated-needle/k=3, 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5',
          'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5',
          'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5',
          'scale[scale=1e8]/k=5', second-axis-hidden/k=4, separate-blocks/k=5, sketch-large-gap/k=5, 'sketch-low-rank[n=520,p=60]/k=3',
          'sketch-low-rank[n=60,p=520]/k=3', small-stretched/k=2, 'small-units[dtype=float64]/k=6', space-diagonal/k=1,
              sparse-wide/k=11, square/k=6, staircase/k=4, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2',
          tie-at-top/k=6, tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float64]/k=12', tilted-plane/k=2,
              timestamp-column/k=4, two-points/k=1, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=1', 'two-rows[p=5]/k=1',
              vertical-line/k=1, 'wilkinson[p=21]/k=21', 'wilkinson[p=7]/k=7', wine-standardized/k=13, wine/k=13]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs,
              sequences.refit, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform,
              input.fit, input.transform]
        results: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=4]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
              finite-whitening.outside, input.fit, input.transform]
        results: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=2', 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5',
          'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
          'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', counting-rows/k=2, counting-rows/k=3,
          cyclic-rows/k=5, 'decimal-line[dtype=float64]/k=3', digits/k=64, dominant-last-column/k=2,
              dominant-last-column/k=4, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
          falling-line/k=2, 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6', 'graded[condition=1e15]/k=6', 'graded[condition=1e9]/k=6',
          hexagon/k=3, 'hilbert[p=12]/k=12', intercept-column/k=3, 'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
          'lapack[mode=one-large,condition=1e7]/k=3', 'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
          'lauchli[mu=1e-12]/k=2', 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-8]/k=2', 'lauchli[mu=1e-8]/k=5',
              many-rows-graded/k=9, 'near-square[n=8]/k=8', 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5', ones-and-zeros/k=2,
          ones-and-zeros/k=5, ones-but-one/k=3, 'outlier[outlier=1e9]/k=4', 'rank-deficient-rounded[dtype=float64]/k=10',
          'rank-deficient[rank=1]/k=3', 'rank-deficient[rank=1]/k=4', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=4',
          'rank-deficient[rank=3]/k=7', rosser/k=8, 'sketch-low-rank[n=520,p=60]/k=5', 'sketch-low-rank[n=60,p=520]/k=5',
          space-diagonal/k=3, square/k=7, sum-columns/k=3, sum-columns/k=6, tilted-plane/k=3, two-points/k=2, 'two-rows[p=2]/k=2',
          'two-rows[p=5]/k=2', vertical-line/k=2, wide-line/k=2, wide-line/k=3, 'wide-repeated-row[dtype=float64]/k=2',
              wide-single-cell/k=2, zero-first-column/k=3]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal, mean,
              singular-values, sign, sketch, scores.transform, scores.held-out, reconstruction.plain, model,
              whitening.outputs, finite-whitening.fitted, finite-whitening.outside, input.fit, input.transform]
        results: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
              finite-whitening.outside, input.fit, input.transform]
        results: ['decimal-line[dtype=float32]/k=3', 'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6',
          'rank-deficient-rounded[dtype=float32]/k=10', 'wide-repeated-row[dtype=float32]/k=2']
      - results: ['fractional-weights[scale=1,shift=0]/k=2', 'fractional-weights[scale=1,shift=1e3]/k=2', 'fractional-weights[scale=1e-6,shift=0]/k=2',
          'fractional-weights[scale=1e-6,shift=1e3]/k=2', iterated-sparse/k=4, resampled-weights/k=2, 'weighted-integers[dtype=float32]/k=2',
          'weighted-integers[dtype=int32]/k=2', whole-weights/k=1, whole-weights/k=3, wide-weights/k=3, zero-weights/k=2]
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['graded-float32[condition=100]/k=3', 'graded-float32[condition=1e4]/k=3', iterated-float32/k=4, 'lapack-random[dtype=float32]/k=3',
          'near-tie-float32[gap=0.01]/k=3', 'near-tie-float32[gap=1e-5]/k=3', 'offset-float32[shift=100]/k=2', 'scale-float32[scale=1e-15]/k=2',
          'scale-float32[scale=1e-4]/k=2', 'scale-float32[scale=1e15]/k=2', 'scale-float32[scale=1e4]/k=2', 'side-past-128[dtype=float32]/k=5',
          'small-units[dtype=float32]/k=3', 'tied-halves[dtype=float32]/k=4', 'wide-types[dtype=float32]/k=3']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, input.fit,
              input.transform]
        results: ['graded-float32[condition=100]/k=6', 'lapack-random[dtype=float32]/k=8', 'offset-float32[shift=100]/k=5',
          'offset[shift=10,dtype=float32]/k=2', 'rank-deficient-rounded[dtype=float32]/k=4', 'small-units[dtype=float32]/k=6',
          'tied-halves[dtype=float32]/k=12']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted,
              finite-whitening.outside, input.fit, input.transform]
        results: ['graded-float32[condition=1e7]/k=3']
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, input-forms.boolean, threads, state.refit, fit-transform,
              fit-transform-signs, sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores,
              earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [indicators/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs,
              sequences.refit, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform,
              input.fit, input.transform]
        results: [iris/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism, row-order, layout.F,
              layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, threads, state.refit,
              fit-transform, fit-transform-signs, sequences.refit, sequences.default-k, reuse.refit, earlier-results.fit,
          earlier-results.transform, input.fit, input.transform]
        results: [line/k=2]
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, input.fit, input.transform]
        results: [long-sum/k=3, many-rows-float32/k=2, 'offset-float32[shift=3e3]/k=5', 'offset[shift=1e4,dtype=float32]/k=2']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.outputs, finite-whitening.fitted, input.fit, input.transform]
        results: ['offset-float32[shift=3e3]/k=2']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs,
              sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [plain-float32/k=2]
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, determinism, row-order, layout.F, layout.strided, input-forms.read-only,
          input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides, input-forms.byte-swapped,
              input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs, sequences.refit, reuse.refit,
              reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform, input.fit, input.transform]
        results: [plain-float32/k=6]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
          'scale-beyond-variance[scale=1e300]/k=2']
      - terms: {accuracy: approximate, precision: float32}
        claims: [execution, decomposition.form, decomposition.axes, decomposition.subspace, decomposition.axis-order,
              decomposition.orthonormal, mean, sign, scores.transform, scores.held-out, reconstruction.plain, model,
              input.fit, input.transform]
        results: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      - terms: {accuracy: approximate, precision: float64, oversamples: 10, power_steps: 7}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, scores.transform, scores.held-out,
              reconstruction.plain, model, whitening.scores, whitening.outputs, finite-whitening.fitted, quality,
              input.fit, input.transform]
        results: [sketch-quality/k=5, sketch-spike/k=5]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, probabilistic.covariance, probabilistic.covariance-refit,
              probabilistic.covariance-whitened, probabilistic.precision, probabilistic.precision-refit,
              probabilistic.precision-whitened, probabilistic.log-likelihoods, probabilistic.log-likelihoods-refit,
              probabilistic.log-likelihoods-whitened, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs,
              sequences.refit, sequences.default-k, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [whole-then-fractional/k=2]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, distant-rows, determinism, row-order, layout.F, layout.strided,
              input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns, input-forms.negative-strides,
              input-forms.byte-swapped, input-forms.frame, threads, state.refit, fit-transform, fit-transform-signs,
              sequences.refit, reuse.refit, reuse.refit-whitened-scores, earlier-results.fit, earlier-results.transform,
              input.fit, input.transform]
        results: [wide/k=4]
      - terms: {accuracy: approximate, precision: float64}
        claims: [execution, decomposition.form, decomposition.variances, decomposition.leading, decomposition.order,
              decomposition.axes, decomposition.subspace, decomposition.axis-order, decomposition.orthonormal,
              ratios.values, ratios.formula, mean, singular-values, sign, sketch, scores.transform, scores.held-out,
              scores.one-row, reconstruction.plain, model, whitening.scores, whitening.outputs, whitening.fit-transform,
              finite-whitening.fitted, finite-whitening.outside, distant-rows, determinism, row-order, layout.F,
              layout.strided, input-forms.read-only, input-forms.padded-rows, input-forms.padded-columns,
              input-forms.negative-strides, input-forms.byte-swapped, input-forms.frame, threads, state.refit,
              fit-transform, fit-transform-signs, sequences.refit, reuse.refit, earlier-results.fit,
              earlier-results.transform, input.fit, input.transform]
        results: [wide/k=5]
    borderline:
      long-sum/k=3: {mean: 0.2, scores.transform: 0.2, scores.held-out: 0.2, whitening.outputs: 0.2}
    unsteady: [long-sum/k=3]
    unsteady_endings: [answer]
    quality: {sketch-quality/k=5: -9.29, sketch-spike/k=5: -12.0}
