"""Driving the real `bayesbook lab` in Chromium, as a student would."""

import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect

PATIENCE_MS = 60_000


@contextmanager
def running_lab(folder, *options):
    """Yields the address that the command prints."""
    with lab_process(folder, free_port(), *options) as (_, address):
        yield address


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def lab_process(folder, port, *options, **popen):
    command = [sys.executable, "-m", "bayesbook", "lab", folder, "--no-browser", f"--port={port}"]
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, text=True, **popen
    ) as server:
        try:
            address = next(found[0] for ln in server.stdout if (found := re.search(r"http\S+", ln)))
            wait_until_listening(server, port)
            yield server, address
        finally:
            server.terminate()


def wait_until_listening(server, port):
    while server.poll() is None and not _listening(port):
        time.sleep(0.1)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class OpenNotebook:
    def __init__(self, browser, address, file):
        # Tall enough that JupyterLab draws every cell without scrolling.
        self.page = browser.new_page(viewport={"width": 1150, "height": 12000})
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(address.replace("/lab?", f"/lab/tree/{file}?reset&"))
        # The toolbar says idle too soon: a cell that is run before the kernel connects is dropped.
        self.page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for()

    def cell(self, start):
        """The code cell that has a line beginning with this text."""
        line = self.page.locator(".cm-line", has_text=re.compile(f"^{re.escape(start)}"))
        return self.page.locator(".jp-CodeCell", has=line).first

    def run(self, start, source=None):
        """Run a cell, after typing over its source, and return its output area."""
        index = self.cell(start).get_attribute("data-windowed-list-index")
        cell = self.page.locator(f'.jp-CodeCell[data-windowed-list-index="{index}"]')
        prompt = cell.locator(".jp-InputPrompt")
        before = prompt.inner_text()
        if (unfold := cell.get_by_role("button", name="Show code")).count():
            unfold.click()
        cell.locator(".cm-content").click()
        if source is not None:
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(source)
        self.page.keyboard.press("Control+Enter")
        finished = re.compile(rf"^(?!{re.escape(before)})\[\d+\]")
        expect(prompt).to_have_text(finished, timeout=PATIENCE_MS)
        return cell.locator(".jp-OutputArea")
