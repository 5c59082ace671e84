"""Drives headless Chromium through its debugging pipe."""

import json
import os
import select
import subprocess

from harness import PATIENCE_S
from made_runs import write_run

SETTLE = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def page_of(xrun, rows, *flags, code=0, **experiment):
    write_run(xrun.folder / "run", rows, **experiment)
    return xrun.write(
        "page.html", xrun("report", "run", "--format", "html", *flags).expect(code).out
    )


class Browser:
    def __init__(self, program, profile):
        flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage"]
        flags += ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
        flags += ["--remote-debugging-pipe", f"--user-data-dir={profile}"]
        flags += ["--host-resolver-rules=MAP * ~NOTFOUND"]
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.events = []
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE_S)[0], "Chromium hangs"
            piece = os.read(self.process.stdout.fileno(), 1 << 20)
            assert piece, "Chromium has ended"
            self.unread += piece
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params} | self.session
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while "id" not in (answer := self.receive()):
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, file, fragment="", width=1280):
        screen = {"width": width, "height": 720, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **screen)
        for address in ("about:blank", f"{file.as_uri()}#{fragment}"):
            self.events.clear()
            self.call("Page.navigate", url=address)
            while not self.seen("Page.loadEventFired"):
                self.receive()

    def value(self, script):
        """What the script gives, once the page has dealt with earlier events. It may not err."""
        options = {"awaitPromise": True, "returnByValue": True}
        answer = self.call(
            "Runtime.evaluate", expression=f"{SETTLE}.then(() => {script})", **options
        )
        assert "exceptionDetails" not in answer, answer
        assert self.seen("Runtime.exceptionThrown") + self.seen("Log.entryAdded") == []
        return answer["result"].get("value")

    def each(self, selector, what="node.textContent"):
        return self.value(
            f"[...document.querySelectorAll({json.dumps(selector)})].map((node) => {what})"
        )

    def click(self, selector):
        self.value(f"document.querySelector({json.dumps(selector)}).click()")

    def close(self):
        self.process.terminate()
        self.process.communicate()
