name: pcacheck
description: Fails the job when a PCA implementation gets worse, with annotations and a step summary.
inputs:
  solver:
    description: What --solver takes; one a line. Leave it empty to use pyproject.toml.
    default: ""
  baseline:
    description: The file of known defects.
    default: ""
  cases:
    description: Case files, folders or data files; one a line. The default is the built-in suite.
    default: ""
  strict:
    description: Whether fixed and stale baseline entries fail too.
    default: "false"
  out:
    description: The folder for the report.
    default: pcacheck-report
  python:
    description: The interpreter, 3.11 or later, in which the library under test is installed.
    default: python
runs:
  using: composite
  steps:
    - name: Install pcacheck
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: '"$PYTHON" -m pip install --quiet "$GITHUB_ACTION_PATH"'
    - name: Run pcacheck
      shell: bash
      # Inputs go through the environment, so that none of them is read as shell code.
      env:
        PYTHON: ${{ inputs.python }}
        SOLVER: ${{ inputs.solver }}
        BASELINE: ${{ inputs.baseline }}
        CASES: ${{ inputs.cases }}
        STRICT: ${{ inputs.strict }}
        OUT: ${{ inputs.out }}
      run: |
        arguments=(--out "$OUT")
        while IFS= read -r line; do [ -z "$line" ] || arguments+=(--solver "$line"); done <<< "$SOLVER"
        [ -z "$BASELINE" ] || arguments+=(--baseline "$BASELINE")
        [ "$STRICT" != true ] || arguments+=(--strict)
        arguments+=(--)
        while IFS= read -r line; do [ -z "$line" ] || arguments+=("$line"); done <<< "$CASES"
        "$PYTHON" -m pcacheck run "${arguments[@]}"
