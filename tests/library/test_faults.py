"""Real processes, killed or starved, and damaged files. `SCOPELENS_KILLS=50` makes the long run."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from small_reports import TARGET, WATER, write_pdf

from scopelens import Library
from scopelens.errors import LibraryError

KILLS = int(os.environ.get("SCOPELENS_KILLS", 6))
# Prints each report that it has committed.
WORKER = """
import sys, scopelens
folder, job, *files = sys.argv[1:]
library = scopelens.Library.open(folder)
acknowledge = lambda outcome, _: print(outcome.file, flush=True)
print("ready", flush=True)
if job == "add":
    library.add(files, "Acme", 2023, progress=acknowledge)
elif job == "reindex":
    library.reindex(acknowledge)
else:
    for report in library.reports(company="Acme"):
        print(library.remove(report.id).file, flush=True)
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    return [
        write_pdf(folder / f"{n}.pdf", *(f"Site {n}-{page}. {WATER}" for page in range(4))) for n in range(10)
    ]


def start(folder, job, files=()):
    process = subprocess.Popen(
        [sys.executable, "-c", WORKER, folder, job, *files], stdout=subprocess.PIPE, text=True
    )
    assert process.stdout.readline() == "ready\n"
    return process


def whole_reports(library):
    """The files of Acme, each checked to be found on all its pages."""
    names = {report.file for report in library.reports(company="Acme")}
    found = {(hit.file, hit.page) for hit in library.search('"cubic metres"', top=500)}
    assert found == {(name, page) for name in names for page in (1, 2, 3, 4)}
    assert all(library.page_image(name, 1, dpi=10) for name in names)
    return names


@pytest.fixture(scope="module")
def before_job(tmp_path_factory, files):
    """For each job, the library that it starts from. Each has one more report, with a correction."""
    folder = tmp_path_factory.mktemp("before")
    with Library.open(folder / "few") as library:
        library.add(write_pdf(folder / "kept.pdf", TARGET), "Kept", 2023)
        library.correct(library.targets()[0], percent=33)
        library.copy_to(folder / "all")
    with Library.open(folder / "all") as library:
        library.add(files, "Acme", 2023)
    return {"add": folder / "few", "remove": folder / "all", "reindex": folder / "all"}


def kill_at_random(process, reports, chance):
    """Kill within the step after this many reports, however fast the machine; give the files acknowledged."""
    acknowledged, start = [process.stdout.readline()], time.monotonic()
    acknowledged += [process.stdout.readline() for _ in range(reports - 1)]
    time.sleep(chance.uniform(0, 1.5) * (time.monotonic() - start) / (reports - 1))
    process.kill()
    return {line.strip() for line in [*acknowledged, *process.stdout]}


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_loses_nothing_and_a_rerun_finishes(tmp_path, files, before_job, seed):
    job, chance = ("add", "remove", "reindex")[seed % 3], random.Random(seed)
    folder, everything = shutil.copytree(before_job[job], tmp_path / "library"), {file.name for file in files}
    # The step after reindex's last report is the switch to the new index.
    reports = len(files) + 1 if job == "reindex" and seed % 2 else chance.randrange(2, len(files) - 1)
    with start(folder, job, files) as process:
        acknowledged = kill_at_random(process, reports, chance)
    with Library.open(folder) as library:
        left = whole_reports(library)
        assert {
            "add": acknowledged <= left,
            "remove": not acknowledged & left,
            "reindex": left == everything,
        }[job]
        with start(folder, job, files) as process:
            process.communicate()
        assert process.returncode == 0
        assert whole_reports(library) == (set() if job == "remove" else everything)
        assert [target.percent for target in library.targets()] == [33]


def test_ctrl_c_ends_add_without_a_traceback(tmp_path, samples):
    command = [
        sys.executable,
        "-m",
        "scopelens",
        "add",
        "--library",
        tmp_path / "library",
        samples[0].path.parent,
    ]
    # A shell's background jobs ignore Ctrl-C, and would pass that on.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=listening
    ) as process:
        while not list(tmp_path.glob("library/originals/*")) and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate()[1]
    assert (process.returncode, "Aborted" in errors, "Traceback" in errors) == (1, True, False)
    subprocess.run(command, check=True)
    with Library.open(tmp_path / "library") as library:
        assert len(library.reports()) == len(samples)


def test_a_full_disk_is_one_line_and_loses_nothing(library_folder, files, samples):
    command = [
        sys.executable,
        "-m",
        "scopelens",
        "add",
        "--library",
        library_folder,
        "--company=Acme",
        *files,
    ]
    # A cap on file size makes writes fail part-way, as they do on a full disk.
    done = subprocess.run(
        ["sh", "-c", 'ulimit -f 100; exec "$@"', "sh", *command], capture_output=True, text=True
    )
    assert (done.returncode, "Error: " in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    subprocess.run(command, check=True)
    with Library.open(library_folder) as library:
        assert len(library.reports()) == len(samples) + len(files)


def test_two_writers_and_readers_at_once(tmp_path, files):
    writers = [start(tmp_path / "library", "add", part) for part in (files[:7], files[3:])]

    def read(library):
        while any(writer.poll() is None for writer in writers):
            pages = [hit.file for hit in library.search('"cubic metres"', top=500)]
            assert all(pages.count(file) == 4 for file in pages)
            time.sleep(0.02)

    with Library.open(tmp_path / "library") as library, ThreadPoolExecutor() as threads:
        list(threads.map(read, [library] * 3))
        assert [writer.communicate() and writer.returncode for writer in writers] == [0, 0]
        assert whole_reports(library) == {file.name for file in files}


def garble(folder, pattern, content):
    for file in folder.glob(pattern):
        file.write_bytes(content(file.read_bytes()))


@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        lambda folder: garble(folder, "meta.json", lambda _: b"{"),
        lambda folder: garble(folder, "*.idx", lambda data: data[: len(data) // 2]),
        lambda folder: garble(folder, "*.term", lambda data: random.Random(0).randbytes(len(data))),
        lambda folder: garble(folder, "*.fast", lambda data: bytes(len(data))),
        lambda folder: [file.unlink() for file in folder.glob("*.pos")],
    ],
)
def test_a_damaged_index_is_rebuilt(demo_library, library_folder, damage):
    damage(library_folder / "bm25")
    with Library.open(library_folder) as library:
        assert library.search("spent molding sand") == demo_library.search("spent molding sand") != []


def test_a_newer_format_is_refused_untouched(library_folder):
    with closing(sqlite3.connect(path := library_folder / "library.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with pytest.raises(LibraryError, match="upgrade Scopelens"):
        Library.open(library_folder)
    assert path.read_bytes() == before


def test_a_library_of_the_first_format_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "library.sqlite")) as connection:
        connection.executescript((Path(__file__).parent / "format_1.sql").read_text("utf-8"))
    with Library.open(tmp_path) as library:
        assert_first_format_is_whole(library)
        library.reindex()  # The shipped model may have changed since.
        assert_first_format_is_whole(library)
        assert [(hit.page, hit.marked) for hit in library.search(requirement="own:1", top=1)] == [(3, True)]


def assert_first_format_is_whole(library):
    [report], footprint = library.reports(), library.footprint("a.pdf")
    assert (report.company, report.year, report.sector) == ("Acme (fictional)", 2023, "Pumps")
    assert [(target.percent, target.corrected) for target in library.targets()] == [(30, True)]
    assert [(figure.scope, figure.tco2e) for figure in footprint.emissions] == [
        ("1", 1200),
        ("2-market", 300),
    ]
    assert (len(footprint.intensities), footprint.assurance.level) == (1, "limited")
    assert ("gri:403-9", (3,)) in [(claim.requirement, claim.pages) for claim in library.claims("a.pdf")]
    assert library.store.entry(report.id).segments[2].table.rows[1][2].text == "1,200"
    assert library.groups() == {"peers": ["Acme (fictional)"]}
