"""Reading files in other processes, so that a page that crashes or hangs costs only its own file."""

import faulthandler
import gc
import os
import queue
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any

import loky

from scopelens.errors import ScopelensError, UnreadableReportError
from scopelens.indexer.parsing.limits import MAX_PAGES

# One call into the PDF library may take this long; a file may take what OCR needs for the longest scan.
STALL_SECONDS = 120.0
FILE_SECONDS = 10.0 * MAX_PAGES
IDLE_SECONDS = 60
# Parsing makes millions of small objects and few cycles; frequent collection would take a fifth of its time.
GC_THRESHOLD = 200_000


class Workers:
    """One process for each caller at a time, kept for the next file.

    They are loky's, which unlike multiprocessing's need no `__main__` guard in the user's script.
    """

    def __init__(self, stall_seconds: float = STALL_SECONDS) -> None:
        self._stall_seconds = stall_seconds
        self._idle: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._all: set[Any] = set()

    def run[T](self, function: Callable[..., T], *arguments: object) -> T:
        """The function's result; UnreadableReportError if it fails in any way."""
        worker = self._take()
        try:
            result: T = worker.submit(function, *arguments).result(FILE_SECONDS)
        except (BrokenExecutor, TimeoutError) as error:
            self._end(worker)
            raise UnreadableReportError("reading it crashed or hung; the file is probably damaged") from error
        except ScopelensError:
            raise
        except Exception as error:
            raise UnreadableReportError(f"reading it failed ({type(error).__name__}: {error})") from error
        finally:
            if worker in self._all:
                self._idle.put(worker)
        return result

    def close(self) -> None:
        """End all processes, busy or not."""
        for worker in list(self._all):
            self._end(worker)
        self._idle = queue.SimpleQueue()

    def _take(self) -> Any:
        try:
            return self._idle.get_nowait()
        except queue.Empty:
            worker = loky.ProcessPoolExecutor(
                1,
                timeout=IDLE_SECONDS,
                initializer=_watch,
                initargs=(self._stall_seconds,),
                env={"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
            )
            self._all.add(worker)
            return worker

    def _end(self, worker: Any) -> None:
        self._all.discard(worker)
        worker.shutdown(kill_workers=True)


def _watch(stall_seconds: float) -> None:
    """Make this worker exit when its parent dies, or when native code keeps the interpreter too long."""
    gc.set_threshold(GC_THRESHOLD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent, silence = os.getppid(), os.open(os.devnull, os.O_WRONLY)

    def beat() -> None:
        while os.getppid() == parent:
            # faulthandler's timer runs outside the interpreter, so it fires when this loop cannot.
            faulthandler.dump_traceback_later(stall_seconds, exit=True, file=silence)
            time.sleep(min(1.0, stall_seconds / 4))
        os._exit(1)

    threading.Thread(target=beat, daemon=True).start()
