"""The tutorial's commands run as printed, and give what it says."""

import re
import subprocess

from harness import PATIENCE_S, ROOT, XRUN


def test_the_tutorial_reaches_its_verdict(xrun, any_device):
    text = (ROOT / "docs/tutorial.md").read_text()
    script = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    env = xrun.env | {"PATH": f"{XRUN.parent}:{xrun.env['PATH']}"}
    shell = subprocess.run(
        ["bash", "-ec", script], cwd=xrun.folder, env=env, capture_output=True, timeout=PATIENCE_S
    )
    assert shell.returncode == 0, shell.stderr.decode()

    result = xrun("report", "first", "--format", "json").expect(0)
    loop, squares = result.case("loop"), result.case("squares")
    assert squares["verdict"] == "faster"
    assert [claim["result"] for claim in result.json["claims"]] == ["holds"]
    assert squares["check"]["max_rel"] > max(loop["check"]["max_rel"], 1e-6)
