"""A host that is updated while `bench --host` plays."""

import os

import pytest

from scaffolding.scripted import bench

# It plays nothing, and replaces itself with a later version.
UPDATING = """#!/bin/sh
if [ "$1" = --version ]; then echo "1.0.0 (Claude Code)"; exit; fi
printf '#!/bin/sh\\necho 1.1.0\\n' > "$0.new" && chmod +x "$0.new" && mv "$0.new" "$0"
"""


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
def test_a_host_that_is_updated_between_two_starts_plays_no_more(tmp_path, monkeypatch):
    program = tmp_path / "claude"
    monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path), os.defpath]))
    for name in ("HOME", "CLAUDE_CONFIG_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    program.write_text(UPDATING, "utf-8")
    program.chmod(0o755)
    options = [tmp_path / "runs", "--host", "claude-code", "--seeds", 1]
    stopped = bench(*options)
    assert stopped.code == 1 and "has changed from 1.0.0 to 1.1.0" in stopped.err
    refused = bench(*options)
    assert refused.code == 2 and "host_version is 1.1.0, not 1.0.0" in refused.err
    program.write_text(UPDATING, "utf-8")
    assert "stopped before the run was over" in bench(*options).err
