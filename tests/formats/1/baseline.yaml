# Known defects, for `pcacheck run --baseline`. `pcacheck baseline` updates this file, and keeps each reason and link.
# A number is an error over its allowance; the gate fails at ten times that. `any` has no size, or is rounding noise.
format: 1
problems:
  - id: stored/ratios-over-kept-variance
    solver: stored
    title: 'stored returns wrong variance ratios: it divides by the kept variance instead of the total'
    reason: known since the first audit
    link: ''
    results:
      graded/k=2: {ratios: 8.9}
  - id: stored/stuck-at-start
    solver: stored
    title: 'stored returns components in the wrong order: it is stuck at its fixed start vector'
    reason: ''
    link: ''
    results:
      cloud[shift=0]/k=1: {decomposition: 4000.0, ratios: 380.0}
      cloud[shift=0]/k=2: {decomposition: 5000.0, ratios: 750.0}
      cloud[shift=1e3]/k=1: {decomposition: 4000.0, ratios: 380.0}
      cloud[shift=1e3]/k=2: {decomposition: 5000.0, ratios: 750.0}
coverage:
  stored:
    suite: 1
    cases: ['cloud[shift=0]', 'cloud[shift=1e3]', graded]
    checks: [components, decomposition, determinism, execution, input, layout, ratios, row-order, sign, variances]
