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
    description: The interpreter, 3.11 or later, in which the library under test is installed, with NumPy. Nothing is installed there.
    default: python
runs:
  using: composite
  steps:
    - name: Install pcacheck
      id: install
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      # In an environment of its own, since its dependencies could upgrade the library under test.
      # -I keeps the checkout and PYTHONPATH, which may hold that library, from being imported in their place.
      run: |
        environment="$RUNNER_TEMP/pcacheck-environment"
        "$PYTHON" -I -m venv --clear "$environment"
        own="$environment/bin/python"
        [ "$RUNNER_OS" != Windows ] || own="$environment/Scripts/python.exe"
        "$own" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
        echo "python=$own" >> "$GITHUB_OUTPUT"
    - name: Run pcacheck
      shell: bash
      # Inputs go through the environment, so that none of them is read as shell code.
      env:
        PYTHON: ${{ inputs.python }}
        OWN_PYTHON: ${{ steps.install.outputs.python }}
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
        PCACHECK_PYTHON="$("$PYTHON" -I -X utf8 -c 'import sys; print(sys.executable, end="")')"
        export PCACHECK_PYTHON
        "$OWN_PYTHON" -I -X utf8 -m pcacheck run "${arguments[@]}"
