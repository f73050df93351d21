import os
import subprocess
import venv

import pytest
from servers import ROOT


@pytest.mark.skipif("WHEEL" not in os.environ, reason="check.sh builds the wheel")
def test_the_wheel_works_in_an_empty_environment_with_no_framework(server, tmp_path):
    venv.create(tmp_path, with_pip=True)

    def python(*args):
        done = subprocess.run(
            [tmp_path / "bin/python", *args], env=server.env, cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    python("-m", "pip", "install", "--constraint", ROOT / "python/requirements-dev.txt", os.environ["WHEEL"])
    assert "pydantic" not in python("-m", "pip", "list")
    assert list(tmp_path.glob("lib/*/site-packages/taintline/py.typed"))
    assert "planted in a tool result" in python(ROOT / "python/examples/plain_tools.py")
