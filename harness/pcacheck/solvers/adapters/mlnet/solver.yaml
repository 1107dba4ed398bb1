solvers:
  - id: mlnet
    about: The randomized PCA transform of ML.NET 1.5, through Microsoft's old Python wrapper nimbusml.
    python: adapter.py:fit
    interpreter: env/bin/python
    needs: micromamba, on x86-64
    install:
      # nimbusml's last wheels are for Python 3.7.
      - [micromamba, create, --yes, --quiet, --prefix, ./env, --override-channels, --channel, conda-forge, python=3.7, pip]
      - [env/bin/python, -m, pip, install, --quiet, nimbusml==1.8.0, dotnetcore2==3.1.23, pandas==1.3.5]
      # Without this mark, dotnetcore2 tries at every call to download system libraries that PCA does not use.
      - [env/bin/python, -c, "from dotnetcore2 import runtime; runtime._try_write_success()"]
    env:
      DOTNET_CLI_TELEMETRY_OPTOUT: "1"
      COMPlus_EnableDiagnostics: "0"  # no debugger pipes in the temporary folder
    startup: 60
    accuracy: approximate
    precision: float32
    sparse: false  # the adapter makes dense tables only
    limits: {min_columns: 2}
