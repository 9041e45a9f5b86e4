"""Clocks for calls and for whole processes, and the memory that a process needs."""

import os
import subprocess
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from statistics import median

import psutil

from scopelens.errors import ScopelensError

SAMPLING_SECONDS = 0.05
# Neither system's time should include asking the hub whether its model has changed.
_OFFLINE = {"HF_HUB_OFFLINE": "1"}


def seconds(call: Callable[..., object], *arguments: object) -> float:
    """The wall time of one call."""
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def median_ms(call: Callable[[str], object], inputs: Iterable[str]) -> float:
    """Each input is timed once, after one call on the first has warmed the library."""
    first, *rest = inputs
    call(first)
    return 1000 * median(seconds(call, one) for one in rest)


def run(*command: object) -> None:
    """Run a process quietly, and raise if it fails."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=os.environ | _OFFLINE)
    if done.returncode:
        raise ScopelensError(f"a timed command failed: {done.stderr.strip()}")


def peak_megabytes(*command: object) -> float:
    """The most resident memory that a process and its workers held together, mapped files included."""
    arguments, peak = list(map(str, command)), 0
    with psutil.Popen(
        arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=os.environ | _OFFLINE
    ) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(SAMPLING_SECONDS)
    if process.returncode:
        raise ScopelensError(f"a measured command failed with status {process.returncode}")
    return peak / 2**20
