import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from pcacheck.cases.collect import select, suite
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.threads import one_thread

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    os.environ["PCACHECK_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))
    os.environ.setdefault("PCACHECK_TOOLCHAINS", str(ROOT / ".toolchains"))
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
        os.environ.pop(name, None)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # tests run side by side
    with one_thread():
        yield


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(here):
    """Runs the real command, and checks its exit status."""

    def run(*arguments, status=0, env=None):
        command = [sys.executable, "-m", "pcacheck", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=280)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def write(here):
    def file(name, text):
        path = here / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return file


@pytest.fixture
def shared_file():
    """Data that may not be committed, where it lies beside the checkout."""

    def find(name):
        path = ROOT.parent / "shared" / "data" / name
        return path if path.exists() else pytest.skip(f"{name} is not here")

    return find


@pytest.fixture(scope="session")
def session(environment):
    """Shares the references, and scikit-learn's answers, among the tests of one process."""
    with Session(Settings(jobs=1)) as opened:
        yield opened


@pytest.fixture(scope="session")
def suite_cases():
    return [entry.build() for entry in select(suite())]  # leaves the large ones out
