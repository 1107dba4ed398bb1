# Gates pcacheck's own solvers. A library's workflow looks the same, with `uses:` pointing at this repository.
name: PCA gate
on: [push, pull_request]
permissions:
  contents: read
jobs:
  pcacheck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint reports/constraints.txt .
      - uses: ./
        env:
          PIP_CONSTRAINT: reports/constraints.txt  # pcacheck's own solvers run in the action's environment
        with:
          baseline: reports/baseline.yaml
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: pcacheck-report
          path: pcacheck-report
