# Known defects, for `pcacheck run --baseline`. `pcacheck baseline` updates this file, and keeps each reason and link.
# A number is an error over its allowance; the gate fails at ten times that. `any` has no size, or is rounding noise.
format: 1
problems:
  - id: newton-closed-form/decomposition
    solver: newton-closed-form
    title: newton-closed-form returns axes that are not orthonormal
    reason: ''
    link: ''
    results:
      column-scales[decay=1e-4]/k=5: {decomposition: 4000000.0}
      column-scales[decay=1e4]/k=5: {decomposition: 2400000.0}
      constant-column[pad_value=0.1]/k=4: {decomposition: any}
      constant-column[pad_value=0]/k=4: {decomposition: any}
      constant-column[pad_value=1e6]/k=4: {decomposition: any}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition: 5000000.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition: 5000000.0}
      graded[condition=1e11]/k=6: {decomposition: 1.6}
      graded[condition=1e13]/k=6: {decomposition: 860.0}
      graded[condition=1e15]/k=6: {decomposition: 39000.0}
      hilbert[p=12]/k=12: {decomposition: any}
      lapack-random[dtype=float32]/k=3: {decomposition: 280.0, ratios: 110.0}
      lapack-random[dtype=float32]/k=8: {decomposition: 280.0, ratios: 110.0}
      lapack-random[dtype=float64]/k=3: {decomposition: 190000.0, ratios: 60000.0}
      lapack-random[dtype=float64]/k=8: {decomposition: 190000.0, ratios: 60000.0}
      near-square[n=8]/k=8: {decomposition: 5000000.0}
      near-tie-float32[gap=0.01]/k=3: {decomposition: 160.0, ratios: 61.0}
      near-tie[gap=0.01]/k=1: {decomposition: 100000.0, ratios: 32000.0}
      near-tie[gap=0.01]/k=6: {decomposition: 100000.0, ratios: 32000.0}
      near-tie[gap=1e-3]/k=1: {decomposition: 10000.0, ratios: 3200.0}
      near-tie[gap=1e-3]/k=6: {decomposition: 10000.0, ratios: 3200.0}
      near-tie[gap=1e-4]/k=1: {decomposition: 1000.0, ratios: 320.0}
      nearly-flat[condition=1.001]/k=2: {decomposition: 5000.0, ratios: 2500.0}
      nearly-flat[condition=1.001]/k=7: {decomposition: 10000.0, ratios: 5000.0}
      nearly-flat[condition=1.1]/k=2: {decomposition: 150000.0, ratios: 72000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition: 300000.0, ratios: 150000.0}
      one-hot[n=20]/k=5: {decomposition: any}
      one-hot[n=23]/k=5: {decomposition: 5000000.0}
      outlier[outlier=30]/k=4: {decomposition: 3200.0, ratios: 3100.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition: 4500000.0}
      rank-deficient[rank=1]/k=3: {decomposition: 5000000.0}
      rank-deficient[rank=1]/k=4: {decomposition: 5000000.0}
      rank-deficient[rank=1]/k=7: {decomposition: 5000000.0}
      rank-deficient[rank=3]/k=4: {decomposition: 5000000.0}
      rank-deficient[rank=3]/k=7: {decomposition: 5000000.0}
      square/k=7: {decomposition: 5000000.0}
      two-points/k=2: {decomposition: 4900000.0}
      two-rows[p=2]/k=2: {decomposition: 5000000.0}
      two-rows[p=5]/k=2: {decomposition: 460000.0}
      wide/k=5: {decomposition: any}
      zero-first-column/k=3: {decomposition: any}
  - id: newton-closed-form[start=ones]/decomposition
    solver: newton-closed-form[start=ones]
    title: newton-closed-form[start=ones] returns the same component twice
    reason: ''
    link: ''
    results:
      binary[dtype=float64]/k=3: {decomposition: 1300000.0, ratios: 600000.0}
      binary[dtype=float64]/k=7: {decomposition: 5000000.0, ratios: 1400000.0}
      binary[dtype=uint8]/k=3: {decomposition: 1300000.0, ratios: 600000.0}
      binary[dtype=uint8]/k=7: {decomposition: 5000000.0, ratios: 1400000.0}
      ci-jobs-raw/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      ci-jobs-raw/k=5: {decomposition: 5000000.0, ratios: 1500000.0}
      ci-jobs/k=2: {decomposition: 1500000.0, ratios: 600000.0}
      ci-jobs/k=5: {decomposition: 5000000.0, ratios: 1200000.0}
      column-major/k=2: {decomposition: 5000000.0, ratios: 920000.0}
      column-major/k=5: {decomposition: 5000000.0, ratios: 920000.0}
      column-scales[decay=10]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      column-scales[decay=10]/k=5: {decomposition: 5000000.0, ratios: 830000.0}
      column-scales[decay=1e-30]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      column-scales[decay=1e-30]/k=5: {decomposition: 5000000.0, ratios: 830000.0}
      column-scales[decay=1e4]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      columns[p=16]/k=4: {decomposition: 5000000.0, ratios: 710000.0}
      columns[p=17]/k=4: {decomposition: 4600000.0, ratios: 670000.0}
      constant-column[pad_value=0.1]/k=2: {decomposition: 3600000.0, ratios: 900000.0}
      constant-column[pad_value=0.1]/k=4: {decomposition: 5000000.0, ratios: 900000.0}
      constant-column[pad_value=0]/k=2: {decomposition: 3600000.0, ratios: 900000.0}
      constant-column[pad_value=0]/k=4: {decomposition: 5000000.0, ratios: 900000.0}
      constant-column[pad_value=1e6]/k=2: {decomposition: 3600000.0, ratios: 900000.0}
      constant-column[pad_value=1e6]/k=4: {decomposition: 5000000.0, ratios: 900000.0}
      constant-row-sums/k=1: {decomposition: 5000000.0, ratios: 1600000.0}
      constant-row-sums/k=2: {decomposition: 5000000.0, ratios: 1600000.0}
      diagonal-falling/k=1: {decomposition: 2800000.0, ratios: 950000.0}
      diagonal-falling/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      diagonal-rising/k=1: {decomposition: 2800000.0, ratios: 950000.0}
      diagonal-rising/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      drifting/k=2: {decomposition: 5000000.0, ratios: 190000.0}
      drifting/k=5: {decomposition: 5000000.0, ratios: 190000.0}
      duplicate-columns[repeat_columns=1]/k=2: {decomposition: 4600000.0, ratios: 980000.0}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition: 5000000.0, ratios: 980000.0}
      duplicate-columns[repeat_columns=4]/k=2: {decomposition: 2700000.0, ratios: 480000.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition: 5000000.0, ratios: 480000.0}
      duplicate-rows/k=1: {decomposition: 1400000.0, ratios: 530000.0}
      duplicate-rows/k=3: {decomposition: 4000000.0, ratios: 1400000.0}
      every-k/k=1: {decomposition: 3300000.0, ratios: 640000.0}
      every-k/k=10: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=3: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=4: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=5: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=6: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=7: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=8: {decomposition: 5000000.0, ratios: 830000.0}
      every-k/k=9: {decomposition: 5000000.0, ratios: 830000.0}
      gaussian-20d/k=20: {decomposition: 5000000.0, ratios: 170000.0}
      gaussian-20d/k=4: {decomposition: 5000000.0, ratios: 170000.0}
      gaussian-2d/k=2: {decomposition: 5000000.0, ratios: 48000.0}
      gaussian-3d/k=3: {decomposition: 4700000.0, ratios: 460000.0}
      graded-float32[condition=100]/k=3: {decomposition: 9500.0, ratios: 1800.0}
      graded-float32[condition=100]/k=6: {decomposition: 9500.0, ratios: 1800.0}
      graded-wide[condition=30]/k=3: {decomposition: 4800000.0, ratios: 680000.0}
      graded-wide[condition=30]/k=7: {decomposition: 5000000.0, ratios: 680000.0}
      hadamard/k=1: {decomposition: 4300000.0, ratios: 1200000.0}
      hadamard/k=8: {decomposition: 5000000.0, ratios: 1300000.0}
      hidden-axis[orthogonal_to=alternating]/k=1: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=alternating]/k=3: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=first]/k=1: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=first]/k=3: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=last]/k=1: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=last]/k=3: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=ones]/k=1: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=ones]/k=3: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=ramp]/k=1: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=ramp]/k=3: {decomposition: 4700000.0, ratios: 1100000.0}
      hilbert[p=5]/k=3: {decomposition: 5000000.0, ratios: 65000.0}
      hilbert[p=5]/k=5: {decomposition: 5000000.0, ratios: 65000.0}
      iris-standardized/k=3: {decomposition: 4900000.0, ratios: 880000.0}
      iris/k=2: {decomposition: 190000.0, ratios: 160000.0}
      iris/k=4: {decomposition: 5000000.0, ratios: 160000.0}
      isotropic[p=3]/k=2: {decomposition: any, ratios: any}
      isotropic[p=3]/k=3: {decomposition: 5000000.0, ratios: 2500000.0}
      kahan[p=8]/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      kahan[p=8]/k=8: {decomposition: 5000000.0, ratios: 1500000.0}
      lapack-random[dtype=float32]/k=3: {decomposition: 10000.0, ratios: 2800.0}
      lapack-random[dtype=float32]/k=8: {decomposition: 10000.0, ratios: 2800.0}
      lapack-random[dtype=float64]/k=3: {decomposition: 4800000.0, ratios: 1500000.0}
      lapack-random[dtype=float64]/k=8: {decomposition: 5000000.0, ratios: 1500000.0}
      lapack[mode=arithmetic,condition=100]/k=3: {decomposition: 4100000.0, ratios: 1100000.0}
      lapack[mode=arithmetic,condition=100]/k=8: {decomposition: 5000000.0, ratios: 1100000.0}
      lapack[mode=arithmetic,condition=1e7]/k=3: {decomposition: 4100000.0, ratios: 1100000.0}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition: 5000000.0, ratios: 1100000.0}
      lapack[mode=geometric,condition=100]/k=3: {decomposition: 4600000.0, ratios: 680000.0}
      lapack[mode=log-uniform,condition=100]/k=3: {decomposition: 5000000.0, ratios: 1100000.0}
      lapack[mode=log-uniform,condition=100]/k=8: {decomposition: 5000000.0, ratios: 1100000.0}
      lapack[mode=one-large,condition=100]/k=3: {decomposition: 5000000.0, ratios: 560000.0}
      lapack[mode=one-large,condition=100]/k=8: {decomposition: 5000000.0, ratios: 560000.0}
      lapack[mode=one-large,condition=1e7]/k=3: {decomposition: 5000000.0, ratios: 560000.0}
      lapack[mode=one-large,condition=1e7]/k=8: {decomposition: 5000000.0, ratios: 560000.0}
      lapack[mode=one-small,condition=100]/k=3: {decomposition: 5000000.0, ratios: 2300000.0}
      lapack[mode=one-small,condition=100]/k=8: {decomposition: 5000000.0, ratios: 2300000.0}
      lauchli[mu=1e-12]/k=2: {decomposition: 5000000.0}
      lauchli[mu=1e-12]/k=5: {decomposition: 5000000.0}
      lauchli[mu=1e-3]/k=2: {decomposition: 5000000.0, ratios: 1.0}
      lauchli[mu=1e-3]/k=5: {decomposition: 5000000.0, ratios: 1.0}
      lauchli[mu=1e-8]/k=2: {decomposition: 5000000.0}
      lauchli[mu=1e-8]/k=5: {decomposition: 5000000.0}
      leaning-cloud/k=2: {decomposition: 5000000.0, ratios: 750000.0}
      long-sum/k=3: {decomposition: 2800.0, ratios: 28.0}
      loud-column/k=3: {decomposition: 5000000.0, ratios: 1700000.0}
      mean-in-first-row/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      near-square[n=10]/k=3: {decomposition: 4900000.0, ratios: 830000.0}
      near-square[n=8]/k=3: {decomposition: 2800000.0, ratios: 720000.0}
      near-square[n=8]/k=8: {decomposition: 5000000.0, ratios: 720000.0}
      near-tie-float32[gap=0.01]/k=3: {decomposition: 7600.0, ratios: 3000.0}
      near-tie[gap=0.01]/k=1: {decomposition: 100000.0, ratios: 32000.0}
      near-tie[gap=0.01]/k=6: {decomposition: 5000000.0, ratios: 1100000.0}
      near-tie[gap=0.1]/k=1: {decomposition: 950000.0, ratios: 290000.0}
      near-tie[gap=0.1]/k=6: {decomposition: 5000000.0, ratios: 950000.0}
      near-tie[gap=1e-12]/k=6: {decomposition: 5000000.0, ratios: 1600000.0}
      near-tie[gap=1e-14]/k=6: {decomposition: 5000000.0, ratios: 1600000.0}
      near-tie[gap=1e-3]/k=1: {decomposition: 10000.0, ratios: 3200.0}
      near-tie[gap=1e-3]/k=6: {decomposition: 5000000.0, ratios: 1100000.0}
      near-tie[gap=1e-4]/k=1: {decomposition: 1000.0, ratios: 320.0}
      nearly-flat[condition=1.001]/k=2: {decomposition: 8300.0, ratios: 4200.0}
      nearly-flat[condition=1.001]/k=7: {decomposition: 5000000.0, ratios: 2500000.0}
      nearly-flat[condition=1.1]/k=2: {decomposition: 580000.0, ratios: 280000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition: 5000000.0, ratios: 2200000.0}
      offset-float32[shift=100]/k=2: {decomposition: 67.0, ratios: 22.0}
      offset-float32[shift=100]/k=5: {decomposition: 1700.0, ratios: 22.0}
      offset-float32[shift=3e3]/k=2: {decomposition: 67.0, ratios: 20.0}
      offset-float32[shift=3e3]/k=5: {decomposition: 1700.0, ratios: 20.0}
      offset-padded/k=2: {decomposition: 5000000.0, ratios: 5400.0}
      offset-stretched[shift=10]/k=1: {decomposition: 4000000.0, ratios: 1500000.0}
      offset-stretched[shift=10]/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      offset-stretched[shift=1e12]/k=1: {decomposition: 80.0, ratios: 30.0}
      offset-stretched[shift=1e12]/k=2: {decomposition: 5000000.0, ratios: 30.0}
      offset-stretched[shift=1e8]/k=1: {decomposition: 100000.0, ratios: 34000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition: 5000000.0, ratios: 34000.0}
      offset-tall[shift=-1e9]/k=2: {decomposition: 5000000.0, ratios: 610.0}
      offset-tall[shift=-1e9]/k=5: {decomposition: 5000000.0, ratios: 610.0}
      offset-tall[shift=1e3]/k=2: {decomposition: 5000000.0, ratios: 990000.0}
      offset-tall[shift=1e3]/k=5: {decomposition: 5000000.0, ratios: 990000.0}
      offset-tall[shift=1e6]/k=2: {decomposition: 5000000.0, ratios: 380000.0}
      offset-tall[shift=1e6]/k=5: {decomposition: 5000000.0, ratios: 380000.0}
      offset-wide[shift=1e8]/k=3: {decomposition: 5000000.0, ratios: 9600.0}
      offset-wide[shift=5]/k=3: {decomposition: 5000000.0, ratios: 1100000.0}
      offset[shift=10,dtype=float32]/k=2: {decomposition: 4200.0, ratios: 480.0}
      offset[shift=10,dtype=float64]/k=2: {decomposition: 5000000.0, ratios: 460000.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition: 4200.0, ratios: 9.3}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition: 5000000.0, ratios: 460000.0}
      one-hot-tall/k=1: {decomposition: 5000000.0, ratios: 2200000.0}
      one-hot[n=20]/k=2: {decomposition: 5000000.0, ratios: 2200000.0}
      one-hot[n=20]/k=5: {decomposition: 5000000.0, ratios: 2200000.0}
      one-hot[n=23]/k=2: {decomposition: 5000000.0, ratios: 2100000.0}
      one-hot[n=23]/k=5: {decomposition: 5000000.0, ratios: 2100000.0}
      outlier[outlier=1e4]/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      outlier[outlier=30]/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      outlier[outlier=30]/k=4: {decomposition: 5000000.0, ratios: 1000000.0}
      plain-float32/k=2: {decomposition: 1100.0, ratios: 360.0}
      plain-float32/k=6: {decomposition: 1400.0, ratios: 380.0}
      ramp-cloud/k=1: {decomposition: 3800000.0, ratios: 1400000.0}
      rank-deficient-rounded[dtype=float32]/k=10: {decomposition: 10000.0, ratios: 1600.0}
      rank-deficient-rounded[dtype=float32]/k=4: {decomposition: 10000.0, ratios: 1600.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition: 5000000.0, ratios: 560000.0}
      rank-deficient-rounded[dtype=float64]/k=4: {decomposition: 5000000.0, ratios: 560000.0}
      rank-deficient[rank=1]/k=1: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=1]/k=3: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=1]/k=4: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=1]/k=7: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=3]/k=1: {decomposition: 2500000.0, ratios: 520000.0}
      rank-deficient[rank=3]/k=3: {decomposition: 2800000.0, ratios: 710000.0}
      rank-deficient[rank=3]/k=4: {decomposition: 5000000.0, ratios: 710000.0}
      rank-deficient[rank=3]/k=7: {decomposition: 5000000.0, ratios: 710000.0}
      rows-per-column[n=20]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      rows-per-column[n=21]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      rows-per-column[n=39]/k=2: {decomposition: 3300000.0, ratios: 910000.0}
      rows-per-column[n=40]/k=2: {decomposition: 4500000.0, ratios: 1200000.0}
      rows[n=1000]/k=2: {decomposition: 5000000.0, ratios: 720000.0}
      rows[n=1001]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      rows[n=1024]/k=2: {decomposition: 5000000.0, ratios: 1700000.0}
      rows[n=1025]/k=2: {decomposition: 3900000.0, ratios: 1200000.0}
      rows[n=128]/k=2: {decomposition: 3500000.0, ratios: 1100000.0}
      rows[n=129]/k=2: {decomposition: 5000000.0, ratios: 670000.0}
      rows[n=256]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      rows[n=257]/k=2: {decomposition: 4300000.0, ratios: 1500000.0}
      rows[n=500]/k=2: {decomposition: 3700000.0, ratios: 1100000.0}
      rows[n=501]/k=2: {decomposition: 2700000.0, ratios: 980000.0}
      rows[n=64]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      rows[n=65]/k=2: {decomposition: 5000000.0, ratios: 1400000.0}
      scale-float32[scale=1e-15]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale-float32[scale=1e-4]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale-float32[scale=1e15]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale-float32[scale=1e4]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale[scale=1e-100]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-100]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-12]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-12]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-150]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-150]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-20]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-20]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-3]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-3]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-40]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-40]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-5]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-5]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e-8]/k=2: {decomposition: 3200000.0, ratios: 740000.0}
      scale[scale=1e-8]/k=5: {decomposition: 4300000.0, ratios: 740000.0}
      scale[scale=1e3]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      scale[scale=1e3]/k=5: {decomposition: 5000000.0, ratios: 1100000.0}
      scale[scale=1e40]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      scale[scale=1e8]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      second-axis-hidden/k=2: {decomposition: 5000000.0, ratios: 1300000.0}
      second-axis-hidden/k=4: {decomposition: 5000000.0, ratios: 1300000.0}
      small-integers[dtype=int16]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      small-integers[dtype=int32]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      small-integers[dtype=int64]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      small-integers[dtype=int8]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      small-integers[dtype=uint16]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      small-integers[dtype=uint8]/k=2: {decomposition: 5000000.0, ratios: 2000000.0}
      small-stretched/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      small-units[dtype=float32]/k=3: {decomposition: 4900.0, ratios: 1200.0}
      small-units[dtype=float32]/k=6: {decomposition: 4900.0, ratios: 1200.0}
      small-units[dtype=float64]/k=3: {decomposition: 3500000.0, ratios: 670000.0}
      small-units[dtype=float64]/k=6: {decomposition: 3500000.0, ratios: 670000.0}
      sparse-counts[density=0.05]/k=3: {decomposition: 4500000.0, ratios: 1500000.0}
      sparse-counts[density=0.3]/k=3: {decomposition: 3200000.0, ratios: 1200000.0}
      square/k=1: {decomposition: 2500000.0, ratios: 570000.0}
      square/k=6: {decomposition: 5000000.0, ratios: 740000.0}
      square/k=7: {decomposition: 5000000.0, ratios: 740000.0}
      stretched-cloud/k=1: {decomposition: 4000000.0, ratios: 1500000.0}
      stretched-cloud/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      tall[n=10001]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      tall[n=4097]/k=2: {decomposition: 5000000.0, ratios: 1600000.0}
      tall[n=66000]/k=2: {decomposition: 5000000.0, ratios: 1800000.0}
      tie-at-top/k=1: {decomposition: 2800000.0, ratios: 1000000.0}
      tie-at-top/k=2: {decomposition: 4400000.0, ratios: 1700000.0}
      tie-at-top/k=3: {decomposition: 5000000.0, ratios: 1900000.0}
      tie-at-top/k=6: {decomposition: 5000000.0, ratios: 1900000.0}
      tie-in-middle/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      tie-in-middle/k=4: {decomposition: 5000000.0, ratios: 1200000.0}
      tie-in-middle/k=8: {decomposition: 5000000.0, ratios: 1200000.0}
      tied-halves[dtype=float64]/k=12: {decomposition: 5000000.0, ratios: 1800000.0}
      tied-halves[dtype=float64]/k=4: {decomposition: 5000000.0, ratios: 1800000.0}
      timestamp-column/k=2: {decomposition: 4600000.0, ratios: 84000.0}
      timestamp-column/k=4: {decomposition: 4600000.0, ratios: 84000.0}
      tiny-offset[shift=1e-3]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      tiny-offset[shift=1e-9]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      two-points/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      two-points/k=2: {decomposition: 5000000.0, ratios: 1000000.0}
      two-rows[p=2]/k=1: {decomposition: 5000000.0, ratios: 1700000.0}
      two-rows[p=2]/k=2: {decomposition: 5000000.0, ratios: 1700000.0}
      two-rows[p=5]/k=1: {decomposition: 5000000.0, ratios: 1200000.0}
      two-rows[p=5]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      wide-types[dtype=float32]/k=3: {decomposition: 5200.0, ratios: 1400.0}
      wide-types[dtype=int64]/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      wide-types[dtype=uint8]/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      wide/k=2: {decomposition: 4700000.0, ratios: 1000000.0}
      wide/k=4: {decomposition: 5000000.0, ratios: 1000000.0}
      wide/k=5: {decomposition: 5000000.0, ratios: 1000000.0}
      wilkinson[p=7]/k=4: {decomposition: 5000000.0, ratios: 1400000.0}
      wilkinson[p=7]/k=7: {decomposition: 5000000.0, ratios: 1400000.0}
      wine-standardized/k=13: {decomposition: 5000000.0, ratios: 630000.0}
      wine-standardized/k=3: {decomposition: 4200000.0, ratios: 630000.0}
      wine/k=13: {decomposition: 5000000.0, ratios: 360000.0}
      wine/k=2: {decomposition: 5000000.0, ratios: 360000.0}
      zero-first-column/k=1: {decomposition: 4200000.0, ratios: 1200000.0}
      zero-first-column/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
  - id: newton-closed-form[start=random]/decomposition
    solver: newton-closed-form[start=random]
    title: newton-closed-form[start=random] returns components in the wrong order
    reason: ''
    link: ''
    results:
      binary[dtype=float64]/k=3: {decomposition: 2300000.0, ratios: 1100000.0}
      binary[dtype=float64]/k=7: {decomposition: 4200000.0, ratios: 1500000.0}
      binary[dtype=uint8]/k=3: {decomposition: 2300000.0, ratios: 1100000.0}
      binary[dtype=uint8]/k=7: {decomposition: 4200000.0, ratios: 1500000.0}
      ci-jobs-raw/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      ci-jobs-raw/k=5: {decomposition: 5000000.0, ratios: 1500000.0}
      ci-jobs/k=2: {decomposition: 2700000.0, ratios: 1100000.0}
      ci-jobs/k=5: {decomposition: 4700000.0, ratios: 1500000.0}
      column-major/k=2: {decomposition: 4700000.0, ratios: 1200000.0}
      column-major/k=5: {decomposition: 4700000.0, ratios: 1200000.0}
      column-scales[decay=0.1]/k=2: {decomposition: 5000000.0, ratios: 840000.0}
      column-scales[decay=10]/k=2: {decomposition: 5000000.0, ratios: 840000.0}
      column-scales[decay=10]/k=5: {decomposition: 5000000.0, ratios: 5000000.0}
      column-scales[decay=1e-30]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      column-scales[decay=1e-30]/k=5: {decomposition: 5000000.0, ratios: 830000.0}
      column-scales[decay=1e4]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      columns[p=16]/k=4: {decomposition: 4500000.0, ratios: 660000.0}
      columns[p=17]/k=4: {decomposition: 4600000.0, ratios: 670000.0}
      constant-column[pad_value=0.1]/k=2: {decomposition: 4800000.0, ratios: 1200000.0}
      constant-column[pad_value=0.1]/k=4: {decomposition: 5000000.0, ratios: 5000000.0}
      constant-column[pad_value=0]/k=2: {decomposition: 4800000.0, ratios: 1200000.0}
      constant-column[pad_value=0]/k=4: {decomposition: 5000000.0, ratios: 5000000.0}
      constant-column[pad_value=1e6]/k=2: {decomposition: 4800000.0, ratios: 1200000.0}
      constant-column[pad_value=1e6]/k=4: {decomposition: 5000000.0, ratios: 5000000.0}
      constant-row-sums/k=1: {decomposition: 2600000.0, ratios: 860000.0}
      constant-row-sums/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      diagonal-falling/k=1: {decomposition: 4400000.0, ratios: 1500000.0}
      diagonal-falling/k=3: {decomposition: 4400000.0, ratios: 3700000.0}
      drifting/k=2: {decomposition: 5000000.0, ratios: 880000.0}
      drifting/k=5: {decomposition: 5000000.0, ratios: 4500000.0}
      duplicate-columns[repeat_columns=1]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition: 5000000.0, ratios: 1100000.0}
      duplicate-columns[repeat_columns=4]/k=2: {decomposition: 4100000.0, ratios: 730000.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition: 4100000.0, ratios: 730000.0}
      duplicate-rows/k=3: {decomposition: 5000000.0, ratios: 1400000.0}
      every-k/k=1: {decomposition: 2100000.0, ratios: 400000.0}
      every-k/k=10: {decomposition: 4600000.0, ratios: 620000.0}
      every-k/k=2: {decomposition: 2100000.0, ratios: 620000.0}
      every-k/k=3: {decomposition: 2100000.0, ratios: 620000.0}
      every-k/k=4: {decomposition: 2100000.0, ratios: 620000.0}
      every-k/k=5: {decomposition: 2100000.0, ratios: 620000.0}
      every-k/k=6: {decomposition: 2100000.0, ratios: 620000.0}
      every-k/k=7: {decomposition: 2100000.0, ratios: 620000.0}
      every-k/k=8: {decomposition: 4600000.0, ratios: 620000.0}
      every-k/k=9: {decomposition: 4600000.0, ratios: 620000.0}
      gaussian-20d/k=4: {decomposition: 4600000.0, ratios: 280000.0}
      gaussian-2d/k=1: {decomposition: 5000000.0, ratios: 1700000.0}
      gaussian-2d/k=2: {decomposition: 5000000.0, ratios: 4900000.0}
      gaussian-3d/k=1: {decomposition: 4400000.0, ratios: 1200000.0}
      gaussian-3d/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      graded-float32[condition=100]/k=3: {decomposition: 6800.0, ratios: 1600.0}
      graded-float32[condition=100]/k=6: {decomposition: 6800.0, ratios: 1600.0}
      graded-wide[condition=30]/k=3: {decomposition: 4500000.0, ratios: 630000.0}
      graded-wide[condition=30]/k=7: {decomposition: 4500000.0, ratios: 630000.0}
      graded[condition=1e3]/k=3: {decomposition: 5000000.0, ratios: 760000.0}
      graded[condition=1e3]/k=6: {decomposition: 5000000.0, ratios: 760000.0}
      hadamard/k=1: {decomposition: 4300000.0, ratios: 1200000.0}
      hadamard/k=8: {decomposition: 5000000.0, ratios: 1300000.0}
      hidden-axis[orthogonal_to=alternating]/k=1: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=alternating]/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=first]/k=1: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=first]/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=last]/k=1: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=last]/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=ones]/k=1: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=ones]/k=3: {decomposition: 4700000.0, ratios: 1100000.0}
      hidden-axis[orthogonal_to=ramp]/k=1: {decomposition: 5000000.0, ratios: 1200000.0}
      hidden-axis[orthogonal_to=ramp]/k=3: {decomposition: 5000000.0, ratios: 1200000.0}
      hilbert[p=5]/k=3: {decomposition: 5000000.0, ratios: 840000.0}
      iris-standardized/k=3: {decomposition: 1300000.0, ratios: 1200000.0}
      iris/k=2: {decomposition: 190000.0, ratios: 160000.0}
      iris/k=4: {decomposition: 4000000.0, ratios: 180000.0}
      isotropic[p=3]/k=2: {decomposition: any, ratios: any}
      isotropic[p=3]/k=3: {decomposition: any, ratios: any}
      isotropic[p=8]/k=8: {decomposition: 5000000.0, ratios: 2500000.0}
      kahan[p=8]/k=2: {decomposition: 3000000.0, ratios: 870000.0}
      kahan[p=8]/k=8: {decomposition: 3000000.0, ratios: 930000.0}
      lapack-random[dtype=float32]/k=3: {decomposition: 7200.0, ratios: 2800.0}
      lapack-random[dtype=float32]/k=8: {decomposition: 7200.0, ratios: 4100.0}
      lapack-random[dtype=float64]/k=3: {decomposition: 5000000.0, ratios: 1500000.0}
      lapack-random[dtype=float64]/k=8: {decomposition: 5000000.0, ratios: 1500000.0}
      lapack[mode=arithmetic,condition=100]/k=3: {decomposition: 4900000.0, ratios: 1300000.0}
      lapack[mode=arithmetic,condition=100]/k=8: {decomposition: 4900000.0, ratios: 3400000.0}
      lapack[mode=arithmetic,condition=1e7]/k=3: {decomposition: 4900000.0, ratios: 1300000.0}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition: 4900000.0, ratios: 1300000.0}
      lapack[mode=geometric,condition=100]/k=3: {decomposition: 5000000.0, ratios: 730000.0}
      lapack[mode=log-uniform,condition=100]/k=3: {decomposition: 4900000.0, ratios: 1100000.0}
      lapack[mode=log-uniform,condition=100]/k=8: {decomposition: 4900000.0, ratios: 4200000.0}
      lapack[mode=one-large,condition=1e7]/k=3: {decomposition: 5000000.0, ratios: 560000.0}
      lapack[mode=one-large,condition=1e7]/k=8: {decomposition: 5000000.0, ratios: 560000.0}
      lapack[mode=one-small,condition=1e7]/k=3: {decomposition: 5000000.0, ratios: 2300000.0}
      lapack[mode=one-small,condition=1e7]/k=8: {decomposition: 5000000.0, ratios: 5000000.0}
      lauchli[mu=1e-12]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      lauchli[mu=1e-12]/k=5: {decomposition: 5000000.0, ratios: 5000000.0}
      lauchli[mu=1e-8]/k=2: {decomposition: 5000000.0, ratios: 830000.0}
      lauchli[mu=1e-8]/k=5: {decomposition: 5000000.0, ratios: 5000000.0}
      leaning-cloud/k=1: {decomposition: 4000000.0, ratios: 1500000.0}
      leaning-cloud/k=2: {decomposition: 4000000.0, ratios: 3000000.0}
      long-sum/k=3: {decomposition: 2400.0, ratios: 8.8}
      mean-in-first-row/k=1: {decomposition: 3900000.0, ratios: 1500000.0}
      mean-in-first-row/k=2: {decomposition: 5000000.0, ratios: 1500000.0}
      near-square[n=10]/k=3: {decomposition: 4600000.0, ratios: 780000.0}
      near-square[n=10]/k=9: {decomposition: 4600000.0, ratios: 780000.0}
      near-square[n=8]/k=3: {decomposition: 4800000.0, ratios: 970000.0}
      near-square[n=8]/k=8: {decomposition: 4800000.0, ratios: 970000.0}
      near-tie-float32[gap=0.01]/k=3: {decomposition: 6200.0, ratios: 2100.0}
      near-tie[gap=0.01]/k=1: {decomposition: 3400000.0, ratios: 1100000.0}
      near-tie[gap=0.01]/k=6: {decomposition: 4100000.0, ratios: 1900000.0}
      near-tie[gap=0.1]/k=1: {decomposition: 3700000.0, ratios: 1100000.0}
      near-tie[gap=0.1]/k=6: {decomposition: 5000000.0, ratios: 1400000.0}
      near-tie[gap=1e-10]/k=1: {decomposition: 3400000.0, ratios: 1100000.0}
      near-tie[gap=1e-12]/k=1: {decomposition: 3400000.0, ratios: 1100000.0}
      near-tie[gap=1e-12]/k=6: {decomposition: 4000000.0, ratios: 2000000.0}
      near-tie[gap=1e-14]/k=1: {decomposition: 3400000.0, ratios: 1100000.0}
      near-tie[gap=1e-14]/k=6: {decomposition: 4000000.0, ratios: 2000000.0}
      near-tie[gap=1e-3]/k=1: {decomposition: 3400000.0, ratios: 1100000.0}
      near-tie[gap=1e-3]/k=6: {decomposition: 4100000.0, ratios: 2000000.0}
      near-tie[gap=1e-4]/k=1: {decomposition: 3400000.0, ratios: 1100000.0}
      near-tie[gap=1e-4]/k=6: {decomposition: 4100000.0, ratios: 2000000.0}
      nearly-flat[condition=1.001]/k=2: {decomposition: 5000.0, ratios: 2500.0}
      nearly-flat[condition=1.001]/k=7: {decomposition: 5000000.0, ratios: 2500000.0}
      nearly-flat[condition=1.1]/k=2: {decomposition: 580000.0, ratios: 280000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition: 4300000.0, ratios: 2200000.0}
      offset-float32[shift=100]/k=2: {decomposition: 67.0, ratios: 22.0}
      offset-float32[shift=100]/k=5: {decomposition: 1300.0, ratios: 50.0}
      offset-float32[shift=3e3]/k=2: {decomposition: 67.0, ratios: 20.0}
      offset-float32[shift=3e3]/k=5: {decomposition: 1300.0, ratios: 37.0}
      offset-padded/k=2: {decomposition: 3700000.0, ratios: 5400.0}
      offset-tall[shift=-1e9]/k=2: {decomposition: 2400.0, ratios: 720.0}
      offset-tall[shift=-1e9]/k=5: {decomposition: 3800000.0, ratios: 720.0}
      offset-tall[shift=1e3]/k=2: {decomposition: 4500000.0, ratios: 1200000.0}
      offset-tall[shift=1e3]/k=5: {decomposition: 4500000.0, ratios: 1200000.0}
      offset-tall[shift=1e6]/k=2: {decomposition: 1600000.0, ratios: 450000.0}
      offset-tall[shift=1e6]/k=5: {decomposition: 3800000.0, ratios: 450000.0}
      offset-wide[shift=1e8]/k=3: {decomposition: 910000.0, ratios: 9000.0}
      offset-wide[shift=5]/k=3: {decomposition: 4700000.0, ratios: 1000000.0}
      offset[shift=10,dtype=float32]/k=2: {decomposition: 5200.0, ratios: 3800.0}
      offset[shift=10,dtype=float64]/k=2: {decomposition: 4400000.0, ratios: 3700000.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition: 89.0, ratios: 74.0}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition: 4400000.0, ratios: 3700000.0}
      one-hot[n=20]/k=5: {decomposition: 5000000.0, ratios: 2200000.0}
      one-hot[n=23]/k=2: {decomposition: 5000000.0, ratios: 2100000.0}
      one-hot[n=23]/k=5: {decomposition: 5000000.0, ratios: 5000000.0}
      outlier[outlier=1e4]/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      outlier[outlier=1e4]/k=4: {decomposition: 5000000.0, ratios: 1000000.0}
      outlier[outlier=30]/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      outlier[outlier=30]/k=4: {decomposition: 5000000.0, ratios: 1000000.0}
      plain-float32/k=2: {decomposition: 2700.0, ratios: 660.0}
      plain-float32/k=6: {decomposition: 2700.0, ratios: 1500.0}
      rank-deficient-rounded[dtype=float32]/k=10: {decomposition: 6800.0, ratios: 1300.0}
      rank-deficient-rounded[dtype=float32]/k=4: {decomposition: 6800.0, ratios: 1300.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition: 3900000.0, ratios: 440000.0}
      rank-deficient-rounded[dtype=float64]/k=4: {decomposition: 3900000.0, ratios: 440000.0}
      rank-deficient[rank=1]/k=1: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=1]/k=3: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=1]/k=4: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=1]/k=7: {decomposition: 5000000.0, ratios: 620000.0}
      rank-deficient[rank=3]/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      rank-deficient[rank=3]/k=3: {decomposition: 5000000.0, ratios: 1000000.0}
      rank-deficient[rank=3]/k=4: {decomposition: 5000000.0, ratios: 1000000.0}
      rank-deficient[rank=3]/k=7: {decomposition: 5000000.0, ratios: 1000000.0}
      rows-per-column[n=20]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      rows-per-column[n=21]/k=2: {decomposition: 4500000.0, ratios: 1200000.0}
      rows-per-column[n=39]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      rows-per-column[n=40]/k=2: {decomposition: 4500000.0, ratios: 1200000.0}
      rows[n=1000]/k=2: {decomposition: 3900000.0, ratios: 1200000.0}
      rows[n=1001]/k=2: {decomposition: 3300000.0, ratios: 1400000.0}
      rows[n=1024]/k=2: {decomposition: 2600000.0, ratios: 1200000.0}
      rows[n=1025]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      rows[n=128]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      rows[n=129]/k=2: {decomposition: 5000000.0, ratios: 1400000.0}
      rows[n=256]/k=2: {decomposition: 5000000.0, ratios: 1400000.0}
      rows[n=257]/k=2: {decomposition: 1600000.0, ratios: 870000.0}
      rows[n=500]/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      rows[n=501]/k=2: {decomposition: 4600000.0, ratios: 1600000.0}
      rows[n=64]/k=2: {decomposition: 5000000.0, ratios: 1400000.0}
      rows[n=65]/k=2: {decomposition: 4600000.0, ratios: 1400000.0}
      scale-float32[scale=1e-15]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale-float32[scale=1e-4]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale-float32[scale=1e15]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale-float32[scale=1e4]/k=2: {decomposition: 6000.0, ratios: 1500.0}
      scale[scale=1e-100]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-100]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-12]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-12]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-150]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-150]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-20]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-20]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-3]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-3]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-40]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-40]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-5]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-5]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e-8]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e-8]/k=5: {decomposition: 4100000.0, ratios: 770000.0}
      scale[scale=1e20]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e3]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e3]/k=5: {decomposition: 4800000.0, ratios: 770000.0}
      scale[scale=1e40]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      scale[scale=1e8]/k=2: {decomposition: 3200000.0, ratios: 770000.0}
      second-axis-hidden/k=2: {decomposition: 3000000.0, ratios: 1200000.0}
      second-axis-hidden/k=4: {decomposition: 4700000.0, ratios: 3100000.0}
      small-integers[dtype=int16]/k=2: {decomposition: 2800000.0, ratios: 1200000.0}
      small-integers[dtype=int32]/k=2: {decomposition: 2800000.0, ratios: 1200000.0}
      small-integers[dtype=int64]/k=2: {decomposition: 2800000.0, ratios: 1200000.0}
      small-integers[dtype=int8]/k=2: {decomposition: 2800000.0, ratios: 1200000.0}
      small-integers[dtype=uint16]/k=2: {decomposition: 2800000.0, ratios: 1200000.0}
      small-integers[dtype=uint8]/k=2: {decomposition: 2800000.0, ratios: 1200000.0}
      sparse-counts[density=0.05]/k=3: {decomposition: 4200000.0, ratios: 1400000.0}
      sparse-counts[density=0.3]/k=3: {decomposition: 3600000.0, ratios: 1400000.0}
      square/k=1: {decomposition: 4900000.0, ratios: 1100000.0}
      square/k=6: {decomposition: 4900000.0, ratios: 1100000.0}
      square/k=7: {decomposition: 4900000.0, ratios: 1100000.0}
      tall[n=10001]/k=2: {decomposition: 3400000.0, ratios: 2200000.0}
      tall[n=4097]/k=2: {decomposition: 2300000.0, ratios: 1400000.0}
      tall[n=66000]/k=2: {decomposition: 1800000.0, ratios: 1000000.0}
      tie-at-top/k=1: {decomposition: 2800000.0, ratios: 1000000.0}
      tie-at-top/k=2: {decomposition: 2800000.0, ratios: 1000000.0}
      tie-at-top/k=3: {decomposition: 4400000.0, ratios: 1700000.0}
      tie-at-top/k=6: {decomposition: 5000000.0, ratios: 1700000.0}
      tie-in-middle/k=3: {decomposition: 3200000.0, ratios: 880000.0}
      tie-in-middle/k=4: {decomposition: 3400000.0, ratios: 910000.0}
      tie-in-middle/k=8: {decomposition: 4200000.0, ratios: 1400000.0}
      tie-on-axes/k=2: {decomposition: 3800000.0, ratios: 1400000.0}
      tie-on-axes/k=4: {decomposition: 3800000.0, ratios: 2700000.0}
      tied-halves[dtype=float64]/k=12: {decomposition: 4400000.0, ratios: 1600000.0}
      tied-halves[dtype=float64]/k=4: {decomposition: 4400000.0, ratios: 1600000.0}
      timestamp-column/k=2: {decomposition: 4600000.0, ratios: 84000.0}
      timestamp-column/k=4: {decomposition: 5000000.0, ratios: 5000000.0}
      tiny-offset[shift=1e-3]/k=2: {decomposition: 4700000.0, ratios: 1400000.0}
      tiny-offset[shift=1e-9]/k=2: {decomposition: 4700000.0, ratios: 1400000.0}
      two-points/k=1: {decomposition: 5000000.0, ratios: 1000000.0}
      two-points/k=2: {decomposition: 5000000.0, ratios: 1000000.0}
      two-rows[p=2]/k=2: {decomposition: 5000000.0}
      two-rows[p=5]/k=1: {decomposition: 5000000.0, ratios: 1200000.0}
      two-rows[p=5]/k=2: {decomposition: 5000000.0, ratios: 1200000.0}
      wide-types[dtype=float32]/k=3: {decomposition: 5200.0, ratios: 1400.0}
      wide-types[dtype=int64]/k=3: {decomposition: 4600000.0, ratios: 1200000.0}
      wide-types[dtype=uint8]/k=3: {decomposition: 4600000.0, ratios: 1200000.0}
      wide/k=2: {decomposition: 5000000.0, ratios: 1100000.0}
      wide/k=4: {decomposition: 5000000.0, ratios: 1100000.0}
      wide/k=5: {decomposition: 5000000.0, ratios: 1100000.0}
      wilkinson[p=7]/k=1: {decomposition: 3600000.0, ratios: 1000000.0}
      wilkinson[p=7]/k=4: {decomposition: 3600000.0, ratios: 1500000.0}
      wilkinson[p=7]/k=7: {decomposition: 4800000.0, ratios: 1500000.0}
      wine-standardized/k=13: {decomposition: 4100000.0, ratios: 1300000.0}
      wine-standardized/k=3: {decomposition: 4100000.0, ratios: 720000.0}
      wine/k=2: {decomposition: 5000000.0, ratios: 360000.0}
      zero-first-column/k=3: {decomposition: 4900000.0, ratios: 570000.0}
  - id: newton-finite-difference/absolute-threshold
    solver: newton-finite-difference
    title: 'newton-finite-difference returns axes that are not orthonormal: it has an absolute threshold or constant (scale
      dependence)'
    reason: ''
    link: ''
    results:
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition: 2.7}
      two-points/k=2: {decomposition: 4900000.0}
      two-rows[p=5]/k=2: {decomposition: 460000.0}
  - id: newton-finite-difference/decomposition
    solver: newton-finite-difference
    title: newton-finite-difference returns axes that are not orthonormal
    reason: ''
    link: ''
    results:
      column-scales[decay=1e-4]/k=5: {decomposition: 4000000.0}
      column-scales[decay=1e4]/k=5: {decomposition: 3100000.0}
      constant-column[pad_value=0.1]/k=4: {decomposition: any}
      constant-column[pad_value=0]/k=4: {decomposition: any}
      constant-column[pad_value=1e6]/k=4: {decomposition: any}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition: 5000000.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition: any}
      graded[condition=1e11]/k=6: {decomposition: 1.6}
      graded[condition=1e13]/k=6: {decomposition: 860.0}
      graded[condition=1e15]/k=6: {decomposition: 39000.0}
      hilbert[p=12]/k=12: {decomposition: any}
      lapack-random[dtype=float32]/k=3: {decomposition: 280.0, ratios: 110.0}
      lapack-random[dtype=float32]/k=8: {decomposition: 280.0, ratios: 110.0}
      lapack-random[dtype=float64]/k=3: {decomposition: 190000.0, ratios: 60000.0}
      lapack-random[dtype=float64]/k=8: {decomposition: 190000.0, ratios: 60000.0}
      near-square[n=8]/k=8: {decomposition: any}
      near-tie-float32[gap=0.01]/k=3: {decomposition: 160.0, ratios: 61.0}
      near-tie[gap=0.01]/k=1: {decomposition: 100000.0, ratios: 32000.0}
      near-tie[gap=0.01]/k=6: {decomposition: 100000.0, ratios: 32000.0}
      near-tie[gap=1e-3]/k=1: {decomposition: 10000.0, ratios: 3200.0}
      near-tie[gap=1e-3]/k=6: {decomposition: 10000.0, ratios: 3200.0}
      near-tie[gap=1e-4]/k=1: {decomposition: 1000.0, ratios: 320.0}
      nearly-flat[condition=1.001]/k=2: {decomposition: 5000.0, ratios: 2500.0}
      nearly-flat[condition=1.001]/k=7: {decomposition: 10000.0, ratios: 5000.0}
      nearly-flat[condition=1.1]/k=2: {decomposition: 150000.0, ratios: 72000.0}
      nearly-flat[condition=1.1]/k=7: {decomposition: 300000.0, ratios: 150000.0}
      one-hot[n=20]/k=5: {decomposition: any}
      one-hot[n=23]/k=5: {decomposition: 5000000.0}
      outlier[outlier=30]/k=4: {decomposition: 3200.0, ratios: 3100.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition: 4500000.0}
      rank-deficient[rank=1]/k=3: {decomposition: 5000000.0}
      rank-deficient[rank=1]/k=4: {decomposition: 5000000.0}
      rank-deficient[rank=1]/k=7: {decomposition: 5000000.0}
      rank-deficient[rank=3]/k=4: {decomposition: any}
      rank-deficient[rank=3]/k=7: {decomposition: any}
      square/k=7: {decomposition: 5000000.0}
      two-rows[p=2]/k=2: {decomposition: 5000000.0}
      wide/k=5: {decomposition: any}
      zero-first-column/k=3: {decomposition: any}
  - id: power-deflation/absolute-threshold
    solver: power-deflation
    title: 'power-deflation returns the same component twice: it has an absolute threshold or constant (scale dependence)'
    reason: ''
    link: ''
    results:
      breast-cancer/k=30: {decomposition: 15.0}
      constant-data[scale=0]/k=3: {decomposition: 5000.0}
      constant-row-sums/k=1: {decomposition: 5000.0, ratios: 790.0}
      constant-row-sums/k=2: {decomposition: 5000.0, ratios: any}
      graded-wide[condition=1e6]/k=7: {decomposition: 5000.0}
      hilbert[p=5]/k=5: {decomposition: 5000.0}
      lapack[mode=log-uniform,condition=1e7]/k=8: {decomposition: 4600.0}
      lapack[mode=one-large,condition=100]/k=3: {decomposition: 4700.0, ratios: 0.5}
      lapack[mode=one-large,condition=100]/k=8: {decomposition: 5000.0, ratios: 0.5}
      lapack[mode=one-small,condition=1e7]/k=3: {decomposition: 5000.0, ratios: 14000.0}
      large-graded[n=500]/k=45: {decomposition: 7.5}
      large-graded[n=501]/k=45: {decomposition: 7.8}
      lauchli[mu=1e-3]/k=2: {decomposition: 5000.0}
      near-tie[gap=1e-6]/k=6: {decomposition: 540.0, ratios: 440.0}
      nearly-flat[condition=1.000001]/k=2: {decomposition: 5000.0, ratios: 15000.0}
      scale-float32[scale=1e-15]/k=2: {decomposition: 1800.0, ratios: 400.0}
      scale-float32[scale=1e-4]/k=2: {decomposition: 18.0, ratios: 87.0}
      scale[scale=1e-100]/k=2: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-100]/k=5: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-12]/k=2: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-12]/k=5: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-150]/k=2: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-150]/k=5: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-20]/k=2: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-20]/k=5: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-3]/k=2: {decomposition: 5.6, ratios: 120.0}
      scale[scale=1e-3]/k=5: {decomposition: 57.0}
      scale[scale=1e-40]/k=2: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-40]/k=5: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-5]/k=2: {decomposition: 1700.0, ratios: 740.0}
      scale[scale=1e-5]/k=5: {decomposition: 5000.0, ratios: 750.0}
      scale[scale=1e-8]/k=2: {decomposition: 5000.0, ratios: 810.0}
      scale[scale=1e-8]/k=5: {decomposition: 5000.0, ratios: 810.0}
      small-units[dtype=float32]/k=3: {decomposition: 4.4, ratios: 19.0}
      small-units[dtype=float32]/k=6: {decomposition: 22.0}
      small-units[dtype=float64]/k=3: {decomposition: 7.6, ratios: 29.0}
      small-units[dtype=float64]/k=6: {decomposition: 100.0}
      tied-halves[dtype=float32]/k=12: {decomposition: 2800.0, ratios: 5400.0}
      tied-halves[dtype=float32]/k=4: {decomposition: 2800.0, ratios: 5400.0}
  - id: power-deflation/decomposition
    solver: power-deflation
    title: power-deflation returns the same component twice
    reason: ''
    link: ''
    results:
      column-scales-extreme/k=5: {decomposition: 5000.0, ratios: any}
      column-scales[decay=1e-30]/k=2: {decomposition: 2200.0}
      column-scales[decay=1e-30]/k=5: {decomposition: 5000.0}
      column-scales[decay=1e-4]/k=5: {decomposition: 5000.0}
      column-scales[decay=1e30]/k=2: {decomposition: 5000.0, ratios: any}
      column-scales[decay=1e30]/k=5: {decomposition: 5000.0, ratios: any}
      column-scales[decay=1e4]/k=5: {decomposition: 5000.0}
      constant-column[pad_value=0.1]/k=4: {decomposition: 4800.0}
      constant-column[pad_value=0]/k=4: {decomposition: 4800.0}
      constant-column[pad_value=1e6]/k=4: {decomposition: 4800.0}
      constant-data[scale=2.5]/k=3: {decomposition: 5000.0}
      digits/k=64: {decomposition: 5000.0}
      duplicate-columns[repeat_columns=1]/k=5: {decomposition: 4800.0}
      duplicate-columns[repeat_columns=4]/k=8: {decomposition: 5000.0}
      graded-float32[condition=1e7]/k=6: {decomposition: 1100.0}
      graded[condition=1e11]/k=6: {decomposition: 5000.0}
      graded[condition=1e13]/k=6: {decomposition: 5000.0}
      graded[condition=1e15]/k=6: {decomposition: 5000.0}
      graded[condition=1e9]/k=6: {decomposition: 5000.0}
      hilbert[p=12]/k=12: {decomposition: 5000.0}
      kahan[p=24]/k=24: {decomposition: any, ratios: 24.0}
      lapack[mode=arithmetic,condition=1e7]/k=8: {decomposition: 4100.0}
      lapack[mode=geometric,condition=1e7]/k=8: {decomposition: 5000.0}
      lapack[mode=one-large,condition=1e7]/k=3: {decomposition: 5000.0}
      lapack[mode=one-large,condition=1e7]/k=8: {decomposition: 5000.0}
      lapack[mode=one-small,condition=1e7]/k=8: {decomposition: 5000.0, ratios: 14000.0}
      lauchli[mu=1e-12]/k=2: {decomposition: 5000.0}
      lauchli[mu=1e-12]/k=5: {decomposition: 5000.0}
      lauchli[mu=1e-3]/k=5: {decomposition: 5000.0}
      lauchli[mu=1e-8]/k=2: {decomposition: 5000.0}
      lauchli[mu=1e-8]/k=5: {decomposition: 5000.0}
      near-square[n=8]/k=8: {decomposition: 3500.0}
      outlier[outlier=1e9]/k=4: {decomposition: any}
      rank-deficient-rounded[dtype=float32]/k=10: {decomposition: 1800.0}
      rank-deficient-rounded[dtype=float64]/k=10: {decomposition: 5000.0}
      rank-deficient[rank=1]/k=3: {decomposition: 5000.0}
      rank-deficient[rank=1]/k=4: {decomposition: 5000.0}
      rank-deficient[rank=1]/k=7: {decomposition: 5000.0}
      rank-deficient[rank=3]/k=4: {decomposition: 3900.0}
      rank-deficient[rank=3]/k=7: {decomposition: 5000.0}
      small-stretched/k=2: {decomposition: 5000.0, ratios: 750.0}
      square/k=7: {decomposition: 4100.0}
      tie-in-middle/k=4: {decomposition: 5000.0, ratios: 2600.0}
      tie-in-middle/k=8: {decomposition: 5000.0, ratios: 2600.0}
      two-points/k=2: {decomposition: 4600.0}
      two-rows[p=2]/k=2: {decomposition: 3200.0}
      two-rows[p=5]/k=2: {decomposition: 2100.0}
      wide/k=5: {decomposition: 4000.0}
      zero-first-column/k=3: {decomposition: 5000.0}
  - id: power-deflation/not-converged
    solver: power-deflation
    title: 'power-deflation returns wrong axes: it stops before it has converged'
    reason: ''
    link: ''
    results:
      near-tie[gap=1e-3]/k=1: {decomposition: 1.5, ratios: 3000.0}
      near-tie[gap=1e-3]/k=6: {decomposition: 2.0}
      nearly-flat[condition=1.001]/k=2: {decomposition: 2.1, ratios: 6200.0}
      nearly-flat[condition=1.001]/k=7: {decomposition: 3.0, ratios: 1.3}
  - id: power-deflation/ratios-over-kept-variance
    solver: power-deflation
    title: 'power-deflation returns wrong variance ratios: it divides by the kept variance instead of the total'
    reason: ''
    link: ''
    results:
      binary[dtype=float64]/k=3: {ratios: 1700.0}
      binary[dtype=uint8]/k=3: {ratios: 1700.0}
      ci-jobs-raw/k=2: {ratios: 270.0}
      ci-jobs/k=2: {ratios: 780.0}
      column-major/k=2: {ratios: 230.0}
      columns[p=16]/k=4: {ratios: 140.0}
      columns[p=17]/k=4: {ratios: 160.0}
      columns[p=25]/k=4: {ratios: 330.0}
      columns[p=26]/k=4: {ratios: 350.0}
      columns[p=32]/k=4: {ratios: 490.0}
      columns[p=33]/k=4: {ratios: 510.0}
      columns[p=65]/k=4: {ratios: 1200.0}
      constant-column[pad_value=0.1]/k=2: {ratios: 43.0}
      constant-column[pad_value=0]/k=2: {ratios: 43.0}
      constant-column[pad_value=1e6]/k=2: {ratios: 43.0}
      diagonal-falling/k=1: {ratios: 950.0}
      diagonal-rising/k=1: {ratios: 950.0}
      digits/k=10: {ratios: 170.0}
      drifting/k=2: {ratios: 32.0}
      duplicate-columns[repeat_columns=1]/k=2: {ratios: 110.0}
      duplicate-columns[repeat_columns=4]/k=2: {ratios: 160.0}
      duplicate-rows/k=1: {ratios: 1600.0}
      every-k/k=1: {ratios: 1300.0}
      every-k/k=2: {ratios: 460.0}
      every-k/k=3: {ratios: 220.0}
      every-k/k=4: {ratios: 110.0}
      every-k/k=5: {ratios: 60.0}
      every-k/k=6: {ratios: 32.0}
      every-k/k=7: {ratios: 16.0}
      every-k/k=8: {ratios: 7.8}
      every-k/k=9: {ratios: 2.8}
      gaussian-20d/k=4: {ratios: 39.0}
      gaussian-2d/k=1: {ratios: 16.0}
      gaussian-3d/k=1: {ratios: 170.0}
      graded-float32[condition=100]/k=3: {ratios: 2.3}
      graded-wide[condition=30]/k=3: {ratios: 24.0}
      hidden-axis[orthogonal_to=alternating]/k=1: {ratios: 910.0}
      hidden-axis[orthogonal_to=alternating]/k=3: {ratios: 24.0}
      hidden-axis[orthogonal_to=first]/k=1: {ratios: 910.0}
      hidden-axis[orthogonal_to=first]/k=3: {ratios: 24.0}
      hidden-axis[orthogonal_to=last]/k=1: {ratios: 910.0}
      hidden-axis[orthogonal_to=last]/k=3: {ratios: 24.0}
      hidden-axis[orthogonal_to=ramp]/k=1: {ratios: 910.0}
      hidden-axis[orthogonal_to=ramp]/k=3: {ratios: 24.0}
      iris-standardized/k=3: {ratios: 6.6}
      iris/k=1: {ratios: 87.0}
      iris/k=2: {ratios: 24.0}
      isotropic-square/k=1: {ratios: 2500.0}
      isotropic[p=3]/k=1: {ratios: 5000.0}
      isotropic[p=8]/k=1: {ratios: 18000.0}
      kahan[p=24]/k=2: {ratios: 220.0}
      kahan[p=8]/k=2: {ratios: 1700.0}
      lapack-random[dtype=float32]/k=3: {ratios: 320.0}
      lapack-random[dtype=float64]/k=3: {ratios: 500.0}
      lapack[mode=arithmetic,condition=100]/k=3: {ratios: 370.0}
      lapack[mode=arithmetic,condition=1e7]/k=3: {ratios: 360.0}
      lapack[mode=geometric,condition=100]/k=3: {ratios: 14.0}
      lapack[mode=log-uniform,condition=100]/k=3: {ratios: 33.0}
      large-gaussian/k=3: {ratios: 28000.0}
      large-graded[n=500]/k=5: {ratios: 130.0}
      large-graded[n=501]/k=5: {ratios: 130.0}
      leaning-cloud/k=1: {ratios: 380.0}
      loud-column/k=1: {ratios: 1600.0}
      mean-in-first-row/k=1: {ratios: 430.0}
      near-square[n=10]/k=3: {ratios: 130.0}
      near-square[n=8]/k=3: {ratios: 170.0}
      near-tie-float32[gap=0.01]/k=3: {ratios: 240.0}
      near-tie-float32[gap=1e-5]/k=3: {ratios: 250.0}
      near-tie[gap=0.01]/k=1: {ratios: 3000.0}
      near-tie[gap=0.1]/k=1: {ratios: 2400.0}
      near-tie[gap=1e-10]/k=1: {ratios: 3000.0}
      near-tie[gap=1e-12]/k=1: {ratios: 3000.0}
      near-tie[gap=1e-14]/k=1: {ratios: 3000.0}
      near-tie[gap=1e-4]/k=1: {decomposition: 0.67, ratios: 3000.0}
      near-tie[gap=1e-6]/k=1: {ratios: 3000.0}
      near-tie[gap=1e-8]/k=1: {ratios: 3000.0}
      nearly-flat[condition=1.1]/k=2: {ratios: 5300.0}
      offset-float32[shift=100]/k=2: {ratios: 13.0}
      offset-float32[shift=3e3]/k=2: {ratios: 12.0}
      offset-tall[shift=-1e9]/k=2: {ratios: 110.0}
      offset-tall[shift=1e3]/k=2: {ratios: 300.0}
      offset-tall[shift=1e6]/k=2: {ratios: 300.0}
      offset-wide[shift=1e8]/k=3: {ratios: 190.0}
      offset-wide[shift=5]/k=3: {ratios: 210.0}
      outlier[outlier=30]/k=1: {ratios: 9.9}
      plain-float32/k=2: {ratios: 130.0}
      ramp-cloud/k=1: {ratios: 480.0}
      rank-deficient[rank=3]/k=1: {ratios: 830.0}
      rosser/k=2: {decomposition: 0.47, ratios: 4200.0}
      rows-per-column[n=20]/k=2: {ratios: 72.0}
      rows-per-column[n=21]/k=2: {ratios: 130.0}
      rows-per-column[n=39]/k=2: {ratios: 180.0}
      rows-per-column[n=40]/k=2: {ratios: 150.0}
      rows[n=1000]/k=2: {ratios: 68.0}
      rows[n=1001]/k=2: {ratios: 260.0}
      rows[n=1024]/k=2: {ratios: 220.0}
      rows[n=1025]/k=2: {ratios: 51.0}
      rows[n=128]/k=2: {ratios: 110.0}
      rows[n=129]/k=2: {ratios: 130.0}
      rows[n=256]/k=2: {ratios: 72.0}
      rows[n=257]/k=2: {ratios: 160.0}
      rows[n=500]/k=2: {ratios: 66.0}
      rows[n=501]/k=2: {ratios: 100.0}
      rows[n=64]/k=2: {ratios: 170.0}
      rows[n=65]/k=2: {ratios: 87.0}
      scale-float32[scale=1e15]/k=2: {ratios: 86.0}
      scale-float32[scale=1e4]/k=2: {ratios: 86.0}
      scale[scale=1e20]/k=2: {ratios: 120.0}
      scale[scale=1e3]/k=2: {ratios: 120.0}
      scale[scale=1e40]/k=2: {ratios: 120.0}
      scale[scale=1e8]/k=2: {ratios: 120.0}
      small-integers[dtype=int16]/k=2: {ratios: 1100.0}
      small-integers[dtype=int32]/k=2: {ratios: 1100.0}
      small-integers[dtype=int64]/k=2: {ratios: 1100.0}
      small-integers[dtype=int8]/k=2: {ratios: 1100.0}
      small-integers[dtype=uint16]/k=2: {ratios: 1100.0}
      small-integers[dtype=uint8]/k=2: {ratios: 1100.0}
      sparse-counts[density=0.05]/k=3: {ratios: 1500.0}
      sparse-counts[density=0.3]/k=3: {ratios: 2600.0}
      sparse-wide/k=3: {ratios: 1400.0}
      square/k=1: {ratios: 1200.0}
      tie-at-top/k=1: {ratios: 4800.0}
      tie-on-axes/k=1: {ratios: 2900.0}
      tiny-offset[shift=1e-3]/k=2: {ratios: 230.0}
      tiny-offset[shift=1e-9]/k=2: {ratios: 230.0}
      very-wide[p=130]/k=3: {ratios: 330.0}
      very-wide[p=520]/k=3: {ratios: 330.0}
      wide-types[dtype=float32]/k=3: {ratios: 100.0}
      wide-types[dtype=int64]/k=3: {ratios: 200.0}
      wide-types[dtype=uint8]/k=3: {ratios: 200.0}
      wide/k=2: {ratios: 170.0}
      wilkinson[p=21]/k=1: {ratios: 7500.0}
      wilkinson[p=7]/k=1: {ratios: 2600.0}
      wine-standardized/k=3: {ratios: 440.0}
      zero-first-column/k=1: {ratios: 230.0}
  - id: power-deflation/squares-out-of-range
    solver: power-deflation
    title: 'power-deflation returns axes that are not orthonormal: it overflows or underflows when it squares a variance'
    reason: ''
    link: ''
    results:
      column-scales-extreme/k=2: {decomposition: 5000.0, ratios: any}
      scale[scale=1e100]/k=2: {decomposition: 5000.0, ratios: any}
      scale[scale=1e100]/k=5: {decomposition: 5000.0, ratios: any}
      scale[scale=1e150]/k=2: {decomposition: 5000.0, ratios: any}
      scale[scale=1e150]/k=5: {decomposition: 5000.0, ratios: any}
  - id: power-deflation/stuck-at-start
    solver: power-deflation
    title: 'power-deflation returns the same component twice: it is stuck at its fixed start vector'
    reason: ''
    link: ''
    results:
      hadamard/k=1: {decomposition: 4300.0, ratios: 3100.0}
      hadamard/k=8: {decomposition: 5000.0, ratios: 3100.0}
      hidden-axis[orthogonal_to=ones]/k=1: {decomposition: 1500.0, ratios: 910.0}
      hidden-axis[orthogonal_to=ones]/k=3: {decomposition: 1500.0, ratios: 490.0}
      isotropic-square/k=2: {decomposition: 5000.0, ratios: 2500.0}
      isotropic[p=3]/k=2: {decomposition: 5000.0, ratios: 5000.0}
      isotropic[p=3]/k=3: {decomposition: 5000.0, ratios: 5000.0}
      isotropic[p=8]/k=2: {decomposition: 5000.0, ratios: 18000.0}
      isotropic[p=8]/k=8: {decomposition: 5000.0, ratios: 18000.0}
      kahan[p=8]/k=8: {decomposition: 5000.0, ratios: 750.0}
      lapack[mode=one-small,condition=100]/k=3: {decomposition: 5000.0, ratios: 14000.0}
      lapack[mode=one-small,condition=100]/k=8: {decomposition: 5000.0, ratios: 14000.0}
      leaning-cloud/k=2: {decomposition: 5000.0, ratios: 750.0}
      loud-column/k=3: {decomposition: 5000.0, ratios: 280.0}
      near-tie[gap=1e-10]/k=6: {decomposition: 5000.0, ratios: 600.0}
      near-tie[gap=1e-12]/k=6: {decomposition: 5000.0, ratios: 2500.0}
      near-tie[gap=1e-14]/k=6: {decomposition: 5000.0, ratios: 1600.0}
      near-tie[gap=1e-8]/k=6: {decomposition: 5000.0, ratios: 600.0}
      nearly-flat[condition=1.000001]/k=7: {decomposition: 5000.0, ratios: 15000.0}
      offset-padded/k=2: {decomposition: 3200.0, ratios: 470.0}
      offset-stretched[shift=10]/k=1: {decomposition: 4000.0, ratios: 380.0}
      offset-stretched[shift=10]/k=2: {decomposition: 5000.0, ratios: 750.0}
      offset-stretched[shift=1e12]/k=1: {decomposition: 80.0, ratios: 7.5}
      offset-stretched[shift=1e12]/k=2: {decomposition: 5000.0, ratios: 15.0}
      offset-stretched[shift=1e8]/k=1: {decomposition: 3900.0, ratios: 360.0}
      offset-stretched[shift=1e8]/k=2: {decomposition: 5000.0, ratios: 730.0}
      offset[shift=10,dtype=float32]/k=2: {decomposition: 2300.0, ratios: 240.0}
      offset[shift=10,dtype=float64]/k=2: {decomposition: 5000.0, ratios: 460.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition: 2300.0, ratios: 9.3}
      offset[shift=1e4,dtype=float64]/k=2: {decomposition: 5000.0, ratios: 460.0}
      one-hot-tall/k=1: {decomposition: 5000.0, ratios: 6700.0}
      one-hot[n=20]/k=2: {decomposition: 5000.0, ratios: any}
      one-hot[n=20]/k=5: {decomposition: 5000.0, ratios: any}
      one-hot[n=23]/k=2: {decomposition: 5000.0, ratios: any}
      one-hot[n=23]/k=5: {decomposition: 5000.0, ratios: any}
      rosser/k=8: {decomposition: 5000.0, ratios: 84.0}
      second-axis-hidden/k=2: {decomposition: 5000.0, ratios: 1300.0}
      second-axis-hidden/k=4: {decomposition: 5000.0, ratios: 1300.0}
      stretched-cloud/k=1: {decomposition: 4000.0, ratios: 380.0}
      stretched-cloud/k=2: {decomposition: 5000.0, ratios: 750.0}
      tie-at-top/k=2: {decomposition: 2800.0, ratios: 2800.0}
      tie-at-top/k=3: {decomposition: 2800.0, ratios: 870.0}
      tie-at-top/k=6: {decomposition: 4400.0, ratios: 3800.0}
      tie-in-middle/k=3: {decomposition: 5000.0, ratios: 2600.0}
      tie-on-axes/k=2: {decomposition: 3800.0, ratios: 1900.0}
      tie-on-axes/k=4: {decomposition: 5000.0, ratios: 1900.0}
      tied-halves[dtype=float64]/k=12: {decomposition: 5000.0, ratios: 8900.0}
      tied-halves[dtype=float64]/k=4: {decomposition: 5000.0, ratios: 8900.0}
      wilkinson[p=21]/k=21: {decomposition: 2600.0, ratios: 420.0}
      wilkinson[p=21]/k=4: {decomposition: 1300.0, ratios: 2200.0}
      wilkinson[p=7]/k=4: {decomposition: 3000.0, ratios: 1600.0}
      wilkinson[p=7]/k=7: {decomposition: 4700.0, ratios: 1500.0}
  - id: scipy-svds-propack/decomposition
    solver: scipy-svds-propack
    title: scipy-svds-propack returns the same component twice
    reason: ''
    link: ''
    results:
      column-scales[decay=1e-30]/k=2: {decomposition: 3300000.0, ratios: any}
      column-scales[decay=1e30]/k=2: {decomposition: 3300000.0, ratios: 3300000.0}
      constant-data[scale=0]/k=1: {decomposition: 3300000.0}
      constant-data[scale=0]/k=3: {decomposition: 3300000.0}
      constant-data[scale=2.5]/k=1: {decomposition: 3300000.0}
      constant-data[scale=2.5]/k=3: {decomposition: 3300000.0}
      rank-deficient[rank=1]/k=3: {decomposition: 3300000.0, ratios: any}
      rank-deficient[rank=1]/k=4: {decomposition: 3300000.0, ratios: any}
      sparse-counts[density=0.05]/k=3: {decomposition: 260.0, ratios: 0.26}
      sparse-counts[density=0.3]/k=3: {decomposition: 1600.0, ratios: 3.3, row-order: 2.1}
      two-points/k=2: {decomposition: 3300000.0, ratios: any}
      two-rows[p=2]/k=2: {decomposition: 3300000.0, ratios: 2900000.0}
      two-rows[p=5]/k=2: {decomposition: 3300000.0, ratios: 2900000.0}
  - id: sklearn-auto/centred-after-multiplying
    solver: sklearn-auto
    title: 'sklearn-auto returns wrong variances: it centres after multiplying'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition: any, ratios: any, mean: 0.2, singular-values: any, scores: 0.2}
      offset-float32[shift=100]/k=2: {decomposition: any, ratios: 0.31, singular-values: 1.1, noise-variance: 0.25, 
          whitening: 0.18}
      offset-float32[shift=100]/k=5: {decomposition: any, ratios: 0.47, singular-values: 1.1, whitening: 0.18}
      offset-float32[shift=3e3]/k=2: {decomposition: any, ratios: any, singular-values: any, noise-variance: any}
      offset-float32[shift=3e3]/k=5: {decomposition: any, ratios: any, singular-values: any}
      offset-stretched[shift=1e12]/k=1: {decomposition: any, ratios: 7.5, singular-values: any, noise-variance: 10.0, 
          whitening: 4.4}
      offset-stretched[shift=1e12]/k=2: {decomposition: any, ratios: 15.0, singular-values: any, whitening: 4.4}
      offset-stretched[shift=1e8]/k=1: {decomposition: any, ratios: any, singular-values: any, noise-variance: 13000.0, 
          whitening: 6000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition: any, ratios: any, singular-values: any, reconstruction: 3600.0, 
          whitening: any}
      offset-tall[shift=-1e9]/k=2: {decomposition: any, ratios: any, singular-values: any, noise-variance: any, 
          whitening: 450.0}
      offset-tall[shift=-1e9]/k=5: {decomposition: any, ratios: any, singular-values: any, reconstruction: 23.0, 
          whitening: any}
      offset-tall[shift=1e3]/k=2: {decomposition: 10.0, ratios: 4.7, singular-values: 10.0, noise-variance: 1.1, 
          whitening: 0.42}
      offset-tall[shift=1e3]/k=5: {decomposition: 10.0, ratios: 5.4, singular-values: 10.0, whitening: 1.7}
      offset-tall[shift=1e6]/k=2: {decomposition: 7800.0, ratios: 3200.0, singular-values: 7800.0, noise-variance: 900.0,
        whitening: 800.0}
      offset-tall[shift=1e6]/k=5: {decomposition: 8200.0, ratios: 3800.0, singular-values: 8200.0, whitening: 1800.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition: any, ratios: any, singular-values: any}
      timestamp-column/k=2: {decomposition: 110000.0, ratios: 63000.0, singular-values: 110000.0, whitening: 17000.0}
      timestamp-column/k=4: {decomposition: 110000.0, ratios: 67000.0, singular-values: 110000.0, whitening: 17000.0}
  - id: sklearn-covariance-eigh/centred-after-multiplying
    solver: sklearn-covariance-eigh
    title: 'sklearn-covariance-eigh returns wrong variances: it centres after multiplying'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition: any, ratios: any, mean: 0.2, singular-values: any, scores: 0.2}
      offset-float32[shift=100]/k=2: {decomposition: any, ratios: 0.31, singular-values: 1.1, noise-variance: 0.25, 
          whitening: 0.18}
      offset-float32[shift=100]/k=5: {decomposition: any, ratios: 0.47, singular-values: 1.1, whitening: 0.18}
      offset-float32[shift=3e3]/k=2: {decomposition: any, ratios: any, singular-values: any, noise-variance: any}
      offset-float32[shift=3e3]/k=5: {decomposition: any, ratios: any, singular-values: any}
      offset-padded/k=2: {decomposition: 250000000.0, ratios: any, singular-values: 12000.0, whitening: 3000.0}
      offset-stretched[shift=1e12]/k=1: {decomposition: any, ratios: 7.5, singular-values: any, noise-variance: 10.0, 
          whitening: 4.4}
      offset-stretched[shift=1e12]/k=2: {decomposition: any, ratios: 15.0, singular-values: any, whitening: 4.4}
      offset-stretched[shift=1e8]/k=1: {decomposition: any, ratios: any, singular-values: any, noise-variance: 13000.0, 
          whitening: 6000.0}
      offset-stretched[shift=1e8]/k=2: {decomposition: any, ratios: any, singular-values: any, reconstruction: 3600.0, 
          whitening: any}
      offset-tall[shift=-1e9]/k=2: {decomposition: any, ratios: any, singular-values: any, noise-variance: any, 
          whitening: 450.0}
      offset-tall[shift=-1e9]/k=5: {decomposition: any, ratios: any, singular-values: any, reconstruction: 23.0, 
          whitening: any}
      offset-tall[shift=1e3]/k=2: {decomposition: 10.0, ratios: 4.7, singular-values: 10.0, noise-variance: 1.1, 
          whitening: 0.42}
      offset-tall[shift=1e3]/k=5: {decomposition: 10.0, ratios: 5.4, singular-values: 10.0, whitening: 1.7}
      offset-tall[shift=1e6]/k=2: {decomposition: 7800.0, ratios: 3200.0, singular-values: 7800.0, noise-variance: 900.0,
        whitening: 800.0}
      offset-tall[shift=1e6]/k=5: {decomposition: 8200.0, ratios: 3800.0, singular-values: 8200.0, whitening: 1800.0}
      offset-wide[shift=1e8]/k=3: {decomposition: any, ratios: any, singular-values: any, noise-variance: any, whitening: 
          5400.0}
      offset[shift=1e4,dtype=float32]/k=2: {decomposition: any, ratios: any, singular-values: any}
      timestamp-column/k=2: {decomposition: 110000.0, ratios: 63000.0, singular-values: 110000.0, whitening: 17000.0}
      timestamp-column/k=4: {decomposition: 110000.0, ratios: 67000.0, singular-values: 110000.0, whitening: 17000.0}
  - id: sklearn-full/careless-mean
    solver: sklearn-full
    title: 'sklearn-full returns wrong variances: it sums the mean carelessly'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition: 1500.0, ratios: 15.0, mean: 0.2, singular-values: 1500.0, scores: 0.2}
  - id: sklearn-randomized/careless-mean
    solver: sklearn-randomized
    title: 'sklearn-randomized returns wrong variances: it sums the mean carelessly'
    reason: ''
    link: ''
    results:
      long-sum/k=3: {decomposition: 1600.0, ratios: 490.0, mean: 0.2, scores: 0.2}
borderline:
  power-deflation:
    breast-cancer/k=2: {ratios: 0.29}
    column-scales[decay=0.1]/k=5: {decomposition: 0.54}
    every-k/k=10: {decomposition: 0.17}
    graded-wide[condition=30]/k=7: {decomposition: 0.1}
    graded[condition=1e15]/k=3: {decomposition: 0.66}
    graded[condition=1e3]/k=3: {ratios: 0.19}
    graded[condition=1e5]/k=6: {decomposition: 0.35}
    lapack-random[dtype=float64]/k=8: {decomposition: 0.21}
    lapack[mode=geometric,condition=100]/k=8: {decomposition: 0.29}
    lapack[mode=log-uniform,condition=100]/k=8: {decomposition: 0.32}
    near-tie[gap=0.01]/k=6: {decomposition: 0.1}
    near-tie[gap=1e-4]/k=6: {decomposition: 0.67, ratios: 0.15}
    wine/k=13: {decomposition: 0.11}
  scipy-svds-propack:
    drifting/k=5: {layout: 0.12}
    graded-wide[condition=30]/k=7: {decomposition: 0.1}
  sklearn-incremental:
    graded[condition=1e5]/k=6: {decomposition: 0.12}
    rows[n=1001]/k=2: {decomposition: 0.21, whitening: 0.2}
    rows[n=1024]/k=2: {decomposition: 0.13, whitening: 0.12}
    sparse-counts[density=0.05]/k=3: {row-order: 0.42}
    sparse-counts[density=0.3]/k=3: {row-order: 0.11}
coverage:
  jacobi-one-sided:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, variances]
    refused: ['columns[p=65]/k=4', large-gaussian/k=3, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3']
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  jacobi-two-sided:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, sparse, 
          variances]
    refused: ['columns[p=65]/k=4', large-gaussian/k=3, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3']
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  newton-closed-form:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, ratios, row-order, sign, variances]
    refused: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4',
      'columns[p=33]/k=4', 'columns[p=65]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1',
      'constant-data[scale=2.5]/k=3', digits/k=10, digits/k=64, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=log-uniform,condition=100]/k=8',
      'lapack[mode=log-uniform,condition=1e7]/k=8', large-gaussian/k=3, 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5',
      'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
      'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=2',
      'nearly-flat[condition=1.000001]/k=7', rosser/k=8, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2',
      'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5',
      'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2',
      'scale[scale=1e150]/k=5', sparse-wide/k=11, sparse-wide/k=3, tie-in-middle/k=3, tie-in-middle/k=4, 
          tie-in-middle/k=8, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'very-wide[p=130]/k=3',
      'very-wide[p=520]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4']
    skipped:
      ratios: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  newton-closed-form[start=ones]:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, ratios, row-order, sign, variances]
    refused: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=2',
      'column-scales[decay=0.1]/k=5', 'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2',
      'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4',
      'columns[p=33]/k=4', 'columns[p=65]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1',
      'constant-data[scale=2.5]/k=3', digits/k=10, digits/k=64, 'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6',
      'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6', 'graded-wide[condition=1e6]/k=3', 'graded-wide[condition=1e6]/k=7',
      'graded[condition=1e11]/k=3', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6',
      'graded[condition=1e15]/k=3', 'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=3', 'graded[condition=1e3]/k=6',
      'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6',
      'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3', isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2',
      'isotropic[p=8]/k=8', 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=3',
      'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3', 'lapack[mode=log-uniform,condition=1e7]/k=8',
      'lapack[mode=one-small,condition=1e7]/k=3', 'lapack[mode=one-small,condition=1e7]/k=8', large-gaussian/k=3, 'large-graded[n=500]/k=45',
      'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4, large-int64/k=4,
      'near-square[n=10]/k=9', 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-10]/k=1', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-4]/k=6',
      'near-tie[gap=1e-6]/k=1', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=2',
      'nearly-flat[condition=1.000001]/k=7', 'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4',
      rosser/k=2, rosser/k=8, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
      'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'scale[scale=1e100]/k=2',
      'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=2', 'scale[scale=1e20]/k=5',
      'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5', sparse-wide/k=11, sparse-wide/k=3, tie-on-axes/k=1, 
          tie-on-axes/k=2, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4', 'very-wide[p=130]/k=3',
      'very-wide[p=520]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4']
  newton-closed-form[start=random]:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, ratios, row-order, sign, variances]
    refused: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5',
      'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5',
      'column-scales[decay=1e4]/k=5', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4', 'columns[p=33]/k=4',
      'columns[p=65]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
      digits/k=10, digits/k=64, gaussian-20d/k=20, 'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e4]/k=6',
      'graded-float32[condition=1e7]/k=3', 'graded-float32[condition=1e7]/k=6', 'graded-wide[condition=1e6]/k=3', 'graded-wide[condition=1e6]/k=7',
      'graded[condition=1e11]/k=3', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=3', 'graded[condition=1e13]/k=6',
      'graded[condition=1e15]/k=3', 'graded[condition=1e15]/k=6', 'graded[condition=1e5]/k=3', 'graded[condition=1e5]/k=6',
      'graded[condition=1e9]/k=3', 'graded[condition=1e9]/k=6', 'hilbert[p=12]/k=12', 'hilbert[p=12]/k=3', 'hilbert[p=5]/k=5',
      isotropic-square/k=1, isotropic-square/k=2, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=geometric,condition=100]/k=8',
      'lapack[mode=geometric,condition=1e7]/k=3', 'lapack[mode=geometric,condition=1e7]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=3',
      'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=3', 'lapack[mode=one-large,condition=100]/k=8',
      'lapack[mode=one-small,condition=100]/k=3', 'lapack[mode=one-small,condition=100]/k=8', large-gaussian/k=3, 'large-graded[n=500]/k=45',
      'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', large-int32/k=4, large-int64/k=4,
      'lauchli[mu=1e-3]/k=2', 'lauchli[mu=1e-3]/k=5', 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-6]/k=1',
      'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=2',
      'nearly-flat[condition=1.000001]/k=7', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=1e9]/k=4', rosser/k=2, 
          rosser/k=8, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
      'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'scale[scale=1e100]/k=2',
      'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e40]/k=5',
      'scale[scale=1e8]/k=5', 'small-units[dtype=float32]/k=3', 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=3',
      'small-units[dtype=float64]/k=6', sparse-wide/k=11, sparse-wide/k=3, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4',
      'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4',
      wine/k=13]
  newton-finite-difference:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, ratios, row-order, sign, variances]
    refused: [breast-cancer/k=2, breast-cancer/k=30, column-scales-extreme/k=2, column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e30]/k=5', 'columns[p=25]/k=4', 'columns[p=26]/k=4', 'columns[p=32]/k=4',
      'columns[p=33]/k=4', 'columns[p=65]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1',
      'constant-data[scale=2.5]/k=3', digits/k=10, digits/k=64, 'kahan[p=24]/k=2', 'kahan[p=24]/k=24', 'lapack[mode=log-uniform,condition=100]/k=8',
      'lapack[mode=log-uniform,condition=1e7]/k=8', large-gaussian/k=3, 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5',
      'large-graded[n=501]/k=45', 'large-graded[n=501]/k=5', 'near-tie-float32[gap=1e-5]/k=3', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=1',
      'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=1', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=2',
      'nearly-flat[condition=1.000001]/k=7', rosser/k=2, rosser/k=8, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2',
      'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2', 'scale[scale=1e-100]/k=2', 'scale[scale=1e-100]/k=5',
      'scale[scale=1e-150]/k=2', 'scale[scale=1e-150]/k=5', 'scale[scale=1e100]/k=2', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=2',
      'scale[scale=1e150]/k=5', sparse-wide/k=11, sparse-wide/k=3, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float32]/k=4',
      'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3', 'wilkinson[p=21]/k=1', 'wilkinson[p=21]/k=21', 'wilkinson[p=21]/k=4']
    skipped:
      ratios: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  numpy-covariance-svd:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, sparse, 
          variances]
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  numpy-svd:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, variances]
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  power-deflation:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, ratios, row-order, sign, variances]
    refused: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
      'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2']
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-float32[scale=1e30]/k=2']
      variances: ['scale-float32[scale=1e30]/k=2']
  power-repaired:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, sparse, 
          variances]
    refused: ['graded-float32[condition=1e7]/k=6', 'rank-deficient-rounded[dtype=float32]/k=10', 'very-wide[p=520]/k=3']
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  qr-iteration:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, sparse, 
          variances]
    refused: ['columns[p=65]/k=4', large-gaussian/k=3, 'very-wide[p=130]/k=3', 'very-wide[p=520]/k=3']
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-eigh:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, sparse, 
          variances]
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-svds-arpack:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, variances]
    refused: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, ci-jobs-raw/k=5, ci-jobs/k=5, 
          column-major/k=5, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3',
      'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', diagonal-falling/k=3, diagonal-rising/k=3, 
          digits/k=64, drifting/k=5, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      duplicate-rows/k=3, every-k/k=10, gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-float32[condition=100]/k=6',
      'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6',
      'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6',
      hadamard/k=8, 'hilbert[p=12]/k=12', 'hilbert[p=5]/k=5', iris/k=4, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8',
      'kahan[p=24]/k=24', 'kahan[p=8]/k=8', 'lapack-random[dtype=float32]/k=8', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8',
      'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
      'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
      large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5', 
          leaning-cloud/k=2, long-sum/k=3, loud-column/k=3, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-square[n=8]/k=8',
      'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6',
      'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=7',
      'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=7', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=5',
      'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5',
      'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=10,dtype=float64]/k=2',
      'offset[shift=1e4,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
      'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4', plain-float32/k=6, 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=7', 
          rosser/k=8, 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=5',
      'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=5',
      'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5',
      second-axis-hidden/k=4, small-stretched/k=2, 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=6', 
          square/k=7, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=6, 
          tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float64]/k=12', 
          timestamp-column/k=4, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2', wide/k=5, 'wilkinson[p=21]/k=21',
      'wilkinson[p=7]/k=7', wine-standardized/k=13, wine/k=13, zero-first-column/k=3]
    skipped:
      ratios: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-svds-lobpcg:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, variances]
    refused: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, ci-jobs-raw/k=5, ci-jobs/k=5, 
          column-major/k=5, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=3',
      diagonal-falling/k=3, diagonal-rising/k=3, digits/k=64, drifting/k=5, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      duplicate-rows/k=3, every-k/k=10, gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-float32[condition=100]/k=6',
      'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6',
      'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6',
      hadamard/k=8, 'hilbert[p=12]/k=12', 'hilbert[p=5]/k=5', iris/k=4, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8',
      'kahan[p=24]/k=24', 'kahan[p=8]/k=8', 'lapack-random[dtype=float32]/k=8', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8',
      'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
      'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
      large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5', 
          leaning-cloud/k=2, long-sum/k=3, loud-column/k=3, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-square[n=8]/k=8',
      'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6',
      'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=7',
      'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=7', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=5',
      'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5',
      'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=10,dtype=float64]/k=2',
      'offset[shift=1e4,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
      'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4', plain-float32/k=6, 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=7', 
          rosser/k=8, 'scale[scale=1e-100]/k=5', 'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=5',
      'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5', 'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=5',
      'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5', 'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5',
      second-axis-hidden/k=4, small-stretched/k=2, 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=6', 
          square/k=7, stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=6, 
          tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float64]/k=12', 
          timestamp-column/k=4, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2', wide/k=5, 'wilkinson[p=21]/k=21',
      'wilkinson[p=7]/k=7', wine-standardized/k=13, wine/k=13, zero-first-column/k=3]
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=2.5]/k=1', 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2',
        'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2',
        'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  scipy-svds-propack:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, variances]
    refused: [column-scales-extreme/k=5, 'column-scales[decay=1e-30]/k=5', 'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5',
      'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4', 'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4',
      digits/k=64, 'duplicate-columns[repeat_columns=4]/k=8', 'graded-float32[condition=1e7]/k=6', 'graded[condition=1e15]/k=6',
      'hilbert[p=12]/k=12', isotropic-square/k=1, isotropic-square/k=2, 'isotropic[p=3]/k=1', 'isotropic[p=3]/k=2', 'isotropic[p=3]/k=3',
      'isotropic[p=8]/k=1', 'isotropic[p=8]/k=2', 'isotropic[p=8]/k=8', large-gaussian/k=3, one-hot-tall/k=1, 'one-hot[n=20]/k=2',
      'one-hot[n=20]/k=5', 'rank-deficient-rounded[dtype=float32]/k=10', 'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7',
      'rank-deficient[rank=3]/k=4', 'rank-deficient[rank=3]/k=7', 'wilkinson[p=21]/k=1', zero-first-column/k=3]
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  sklearn-arpack:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, fit-transform, input, layout, mean, model, 
          noise-variance, ratios, reconstruction, row-order, scores, sign, singular-values, sparse, state, variances, 
          whitening]
    refused: ['binary[dtype=float64]/k=7', 'binary[dtype=uint8]/k=7', breast-cancer/k=30, ci-jobs-raw/k=5, ci-jobs/k=5, 
          column-major/k=5, column-scales-extreme/k=5, 'column-scales[decay=0.1]/k=5', 'column-scales[decay=10]/k=5', 'column-scales[decay=1e-30]/k=5',
      'column-scales[decay=1e-4]/k=5', 'column-scales[decay=1e30]/k=5', 'column-scales[decay=1e4]/k=5', 'constant-column[pad_value=0.1]/k=4',
      'constant-column[pad_value=0]/k=4', 'constant-column[pad_value=1e6]/k=4', 'constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3',
      'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3', diagonal-falling/k=3, diagonal-rising/k=3, 
          digits/k=64, drifting/k=5, 'duplicate-columns[repeat_columns=1]/k=5', 'duplicate-columns[repeat_columns=4]/k=8',
      duplicate-rows/k=3, every-k/k=10, gaussian-20d/k=20, gaussian-2d/k=2, gaussian-3d/k=3, 'graded-float32[condition=100]/k=6',
      'graded-float32[condition=1e4]/k=6', 'graded-float32[condition=1e7]/k=6', 'graded[condition=1e11]/k=6', 'graded[condition=1e13]/k=6',
      'graded[condition=1e15]/k=6', 'graded[condition=1e3]/k=6', 'graded[condition=1e5]/k=6', 'graded[condition=1e9]/k=6',
      hadamard/k=8, 'hilbert[p=12]/k=12', 'hilbert[p=5]/k=5', iris/k=4, isotropic-square/k=2, 'isotropic[p=3]/k=3', 'isotropic[p=8]/k=8',
      'kahan[p=24]/k=24', 'kahan[p=8]/k=8', 'lapack-random[dtype=float32]/k=8', 'lapack-random[dtype=float64]/k=8', 'lapack[mode=arithmetic,condition=100]/k=8',
      'lapack[mode=arithmetic,condition=1e7]/k=8', 'lapack[mode=geometric,condition=100]/k=8', 'lapack[mode=geometric,condition=1e7]/k=8',
      'lapack[mode=log-uniform,condition=100]/k=8', 'lapack[mode=log-uniform,condition=1e7]/k=8', 'lapack[mode=one-large,condition=100]/k=8',
      'lapack[mode=one-large,condition=1e7]/k=8', 'lapack[mode=one-small,condition=100]/k=8', 'lapack[mode=one-small,condition=1e7]/k=8',
      large-int32/k=4, large-int64/k=4, 'lauchli[mu=1e-12]/k=5', 'lauchli[mu=1e-3]/k=5', 'lauchli[mu=1e-8]/k=5', 
          leaning-cloud/k=2, long-sum/k=3, loud-column/k=3, mean-in-first-row/k=2, 'near-square[n=10]/k=9', 'near-square[n=8]/k=8',
      'near-tie[gap=0.01]/k=6', 'near-tie[gap=0.1]/k=6', 'near-tie[gap=1e-10]/k=6', 'near-tie[gap=1e-12]/k=6', 'near-tie[gap=1e-14]/k=6',
      'near-tie[gap=1e-3]/k=6', 'near-tie[gap=1e-4]/k=6', 'near-tie[gap=1e-6]/k=6', 'near-tie[gap=1e-8]/k=6', 'nearly-flat[condition=1.000001]/k=7',
      'nearly-flat[condition=1.001]/k=7', 'nearly-flat[condition=1.1]/k=7', 'offset-float32[shift=100]/k=5', 'offset-float32[shift=3e3]/k=5',
      'offset-stretched[shift=10]/k=2', 'offset-stretched[shift=1e12]/k=2', 'offset-stretched[shift=1e8]/k=2', 'offset-tall[shift=-1e9]/k=5',
      'offset-tall[shift=1e3]/k=5', 'offset-tall[shift=1e6]/k=5', 'offset[shift=10,dtype=float32]/k=2', 'offset[shift=10,dtype=float64]/k=2',
      'offset[shift=1e4,dtype=float32]/k=2', 'offset[shift=1e4,dtype=float64]/k=2', one-column/k=1, 'one-hot[n=20]/k=5', 'one-hot[n=23]/k=5',
      'outlier[outlier=1e4]/k=4', 'outlier[outlier=1e9]/k=4', 'outlier[outlier=30]/k=4', plain-float32/k=6, 'rank-deficient-rounded[dtype=float32]/k=10',
      'rank-deficient-rounded[dtype=float64]/k=10', 'rank-deficient[rank=1]/k=7', 'rank-deficient[rank=3]/k=7', 
          rosser/k=8, 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
      'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'scale[scale=1e-100]/k=5',
      'scale[scale=1e-12]/k=5', 'scale[scale=1e-150]/k=5', 'scale[scale=1e-20]/k=5', 'scale[scale=1e-3]/k=5', 'scale[scale=1e-40]/k=5',
      'scale[scale=1e-5]/k=5', 'scale[scale=1e-8]/k=5', 'scale[scale=1e100]/k=5', 'scale[scale=1e150]/k=5', 'scale[scale=1e20]/k=5',
      'scale[scale=1e3]/k=5', 'scale[scale=1e40]/k=5', 'scale[scale=1e8]/k=5', second-axis-hidden/k=4, 
          small-stretched/k=2, 'small-units[dtype=float32]/k=6', 'small-units[dtype=float64]/k=6', square/k=7, 
          stretched-cloud/k=2, 'tall[n=10001]/k=2', 'tall[n=4097]/k=2', 'tall[n=66000]/k=2', tie-at-top/k=6, 
          tie-in-middle/k=8, tie-on-axes/k=4, 'tied-halves[dtype=float32]/k=12', 'tied-halves[dtype=float64]/k=12', 
          timestamp-column/k=4, 'two-rows[p=1]/k=1', 'two-rows[p=2]/k=2', 'two-rows[p=5]/k=2', wide/k=5, 'wilkinson[p=21]/k=21',
      'wilkinson[p=7]/k=7', wine-standardized/k=13, wine/k=13, zero-first-column/k=3]
  sklearn-auto:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, fit-transform, fraction, input, layout, mean, model, 
          noise-variance, ratios, reconstruction, row-order, scores, sign, singular-values, sparse, state, variances, 
          whitening]
    skipped:
      fraction: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=2, iris/k=4, large-gaussian/k=3, plain-float32/k=6, 
            wide/k=4, wide/k=5]
      noise-variance: [large-gaussian/k=3, 'large-graded[n=501]/k=5', 'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2',
        'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2',
        'scale-float32[scale=1e30]/k=2', 'very-wide[p=520]/k=3']
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      singular-values: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      sparse: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=4, plain-float32/k=6, wide/k=5]
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      whitening: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  sklearn-covariance-eigh:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, fit-transform, fraction, input, layout, mean, model, 
          noise-variance, ratios, reconstruction, row-order, scores, sign, singular-values, sparse, state, variances, 
          whitening]
    refused: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
      'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
    skipped:
      fraction: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=2, iris/k=4, plain-float32/k=6, wide/k=4, wide/k=5]
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3']
  sklearn-full:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, fit-transform, fraction, input, layout, mean, model, 
          noise-variance, ratios, reconstruction, row-order, scores, sign, singular-values, state, variances, whitening]
    skipped:
      fraction: [ci-jobs-raw/k=5, ci-jobs/k=5, drifting/k=5, iris/k=2, iris/k=4, plain-float32/k=6, wide/k=4, wide/k=5]
      noise-variance: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      singular-values: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      whitening: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  sklearn-incremental:
    suite: 1
    whole_suite: true
    checks: [batches, components, decomposition, determinism, execution, fit-transform, input, layout, mean, model, 
          noise-variance, ratios, reconstruction, row-order, scores, sign, singular-values, sparse, state, variances, 
          whitening]
    skipped:
      noise-variance: ['binary[dtype=float64]/k=3', 'binary[dtype=uint8]/k=3', breast-cancer/k=2, ci-jobs-raw/k=2, 
            ci-jobs/k=2, column-major/k=2, 'column-scales[decay=0.1]/k=2', 'column-scales[decay=10]/k=2', 'column-scales[decay=1e-30]/k=2',
        'column-scales[decay=1e-4]/k=2', 'column-scales[decay=1e30]/k=2', 'column-scales[decay=1e4]/k=2', 'constant-column[pad_value=0.1]/k=2',
        'constant-column[pad_value=0]/k=2', 'constant-column[pad_value=1e6]/k=2', digits/k=10, drifting/k=2, 'duplicate-columns[repeat_columns=1]/k=2',
        gaussian-2d/k=1, gaussian-3d/k=1, 'graded-float32[condition=100]/k=3', 'graded-float32[condition=1e4]/k=3', 'graded-float32[condition=1e7]/k=3',
        'graded[condition=1e11]/k=3', 'graded[condition=1e13]/k=3', 'graded[condition=1e15]/k=3', 'graded[condition=1e3]/k=3',
        'graded[condition=1e5]/k=3', 'graded[condition=1e9]/k=3', iris-standardized/k=3, iris/k=1, iris/k=2, 'isotropic[p=3]/k=1',
        'isotropic[p=3]/k=2', large-gaussian/k=3, 'large-graded[n=500]/k=45', 'large-graded[n=500]/k=5', 'large-graded[n=501]/k=45',
        'large-graded[n=501]/k=5', 'nearly-flat[condition=1.000001]/k=2', 'nearly-flat[condition=1.001]/k=2', 'nearly-flat[condition=1.1]/k=2',
        'offset-float32[shift=100]/k=2', 'offset-float32[shift=3e3]/k=2', 'offset-stretched[shift=10]/k=1', 'offset-stretched[shift=1e12]/k=1',
        'offset-stretched[shift=1e8]/k=1', 'offset-tall[shift=-1e9]/k=2', 'offset-tall[shift=1e3]/k=2', 'offset-tall[shift=1e6]/k=2',
        one-hot-tall/k=1, 'outlier[outlier=1e4]/k=1', 'outlier[outlier=1e9]/k=1', 'outlier[outlier=30]/k=1', 
            plain-float32/k=2, 'rows-per-column[n=21]/k=2', 'rows-per-column[n=39]/k=2', 'rows-per-column[n=40]/k=2', 'rows[n=1000]/k=2',
        'rows[n=1001]/k=2', 'rows[n=1024]/k=2', 'rows[n=1025]/k=2', 'rows[n=128]/k=2', 'rows[n=129]/k=2', 'rows[n=256]/k=2',
        'rows[n=257]/k=2', 'rows[n=500]/k=2', 'rows[n=501]/k=2', 'rows[n=64]/k=2', 'rows[n=65]/k=2', 'scale-beyond-variance[scale=1e-200]/k=2',
        'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2', 'scale-beyond-variance[scale=1e300]/k=2',
        'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2', 'small-integers[dtype=int16]/k=2', 'small-integers[dtype=int32]/k=2',
        'small-integers[dtype=int64]/k=2', 'small-integers[dtype=int8]/k=2', 'small-integers[dtype=uint16]/k=2', 'small-integers[dtype=uint8]/k=2',
        'small-units[dtype=float32]/k=3', 'small-units[dtype=float64]/k=3', 'sparse-counts[density=0.05]/k=3', 'sparse-counts[density=0.3]/k=3',
        timestamp-column/k=2, 'tiny-offset[shift=1e-3]/k=2', 'tiny-offset[shift=1e-9]/k=2', wine-standardized/k=3, 
            wine/k=2]
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      singular-values: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      whitening: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
  sklearn-randomized:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, fit-transform, input, layout, mean, model, ratios, 
          reconstruction, row-order, scores, sign, singular-values, state, variances, whitening]
    skipped:
      ratios: ['constant-data[scale=0]/k=1', 'constant-data[scale=0]/k=3', 'constant-data[scale=2.5]/k=1', 'constant-data[scale=2.5]/k=3',
        'scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      singular-values: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      variances: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
      whitening: ['scale-beyond-variance[scale=1e-200]/k=2', 'scale-beyond-variance[scale=1e-310]/k=2', 'scale-beyond-variance[scale=1e200]/k=2',
        'scale-beyond-variance[scale=1e300]/k=2', 'scale-float32[scale=1e-30]/k=2', 'scale-float32[scale=1e30]/k=2']
