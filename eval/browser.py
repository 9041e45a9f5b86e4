"""A workbench in a process of its own and a real Chromium, for timing and testing it."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, Page, sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from scopelens.errors import ScopelensError

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PATIENCE_SECONDS = 180
_ADDRESS = re.compile(r"http://\S+:\d+(?=\s)")


@contextmanager
def server(arguments: Sequence[object], environment: Mapping[str, str] | None = None) -> Iterator[str]:
    """Run Python with these arguments until the block ends, and give the address that it prints."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)
        try:
            yield _announced(process, Path(log.name))
        finally:
            process.terminate()
            process.wait(PATIENCE_SECONDS)


def _announced(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (address := _ADDRESS.search(log.read_text("utf-8"))):
        if process.poll() is not None or time.monotonic() > deadline:
            raise ScopelensError(f"the workbench did not start: {log.read_text('utf-8')[-2000:]}")
        time.sleep(0.1)
    return address[0]


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on the PATH, or else the one that `playwright install chromium` fetched."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS)), None)
        )


def new_page(browser: Browser, address: str) -> Page:
    """A visitor with a small laptop's screen, and patience for a busy machine."""
    page = browser.new_page(base_url=address, viewport={"width": 1280, "height": 800})
    page.set_default_timeout(PATIENCE_SECONDS * 1000 / 2)
    return page


def settle(page: Page) -> None:
    """Wait until the script has run and no action is under way."""
    page.wait_for_selector(
        "[data-test-script-state=notRunning]:not(:has(.sl.busy, .sl.waiting, [data-stale=true]))"
    )


def open_page(page: Page, address: str) -> None:
    """Go to an address, and wait for its result."""
    page.goto(address)
    page.wait_for_selector(".sl.panel > *")
    settle(page)


def choose(page: Page, label: str, typed: str) -> None:
    """Pick the first option of a select box that has this text."""
    settle(page)
    box = page.get_by_role("combobox", name=label)
    box.click()
    box.fill(typed)
    page.get_by_role("option").filter(has_text=typed).first.click()
    box.blur()


def visit(page: Page, title: str) -> None:
    """Go to one of the workbench's pages."""
    settle(page)
    page.get_by_test_id("stTopNavLink").filter(has_text=title).click()
    page.wait_for_function("title => document.title.includes(title)", arg=title)
    settle(page)


@contextmanager
def searching_session(address: str) -> Iterator[Callable[[str], str]]:
    """A visitor without a browser, of which there can be dozens. It gives the markup that a query finds.

    Each query also starts a run, as the costlier filters do.
    """
    stream, box = address.replace("http", "ws", 1) + "/_stcore/stream", ""

    def search(query: str) -> str:
        nonlocal box
        request, result = BackMsg(), ""
        request.rerun_script.SetInParent()
        if box:
            request.rerun_script.widget_states.widgets.add(id=box, string_value=query)
        session.send(request.SerializeToString())
        while not (reply := ForwardMsg.FromString(session.recv(PATIENCE_SECONDS))).HasField(
            "script_finished"
        ):
            element = reply.delta.new_element
            box, result = element.text_input.id or box, element.bidi_component.json or result
        direct = build_opener(ProxyHandler({}))
        link = f"{address}{json.loads(result)['address']}&{urlencode({'q': query})}"
        with direct.open(link, timeout=PATIENCE_SECONDS) as markup:
            return str(markup.read(), "utf-8")

    with connect(stream, max_size=None, proxy=None, ping_interval=None) as session:
        search("")
        yield search
