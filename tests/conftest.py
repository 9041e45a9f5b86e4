import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

import scopelens

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("SCOPELENS_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("needs the real reports and keys: set SCOPELENS_DATA to their folder")
    return folder


@pytest.fixture(autouse=True)
def _no_real_library(monkeypatch, tmp_path):
    monkeypatch.setenv("SCOPELENS_LIBRARY", str(tmp_path / "default-library"))


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    from scopelens.demo.samples import write_samples

    return write_samples(tmp_path_factory.mktemp("samples"))


@pytest.fixture(scope="session")
def demo_folder(tmp_path_factory, samples):
    """The folder of a closed library of the fictional reports. Copy it before writing."""
    folder = tmp_path_factory.mktemp("demo") / "library"
    with scopelens.Library.open(folder) as library:
        for sample in samples:
            library.add(sample.path, sample.company, sample.year, sector=sample.sector)
    return folder


@pytest.fixture(scope="session")
def demo_library(demo_folder):
    """For reading only."""
    with scopelens.Library.open(demo_folder) as library:
        yield library


@pytest.fixture
def library_folder(demo_folder, tmp_path):
    return shutil.copytree(demo_folder, tmp_path / "library", ignore=shutil.ignore_patterns("*-shm"))


@pytest.fixture
def library(library_folder):
    """A private copy of the demo library."""
    with scopelens.Library.open(library_folder) as library:
        yield library


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and not os.environ.get("GITHUB_ACTIONS") and reporter.stats.get("skipped"):
        reporter.write_line("nothing may skip in CI", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
