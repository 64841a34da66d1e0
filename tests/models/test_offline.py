import os
import shutil
import socket
import subprocess
import sys


def test_a_cached_model_loads_without_retries_when_the_hub_is_out_of_reach(tiny_bert, tmp_path):
    repository, commit = tmp_path / "models--team--tiny", "a" * 40
    shutil.copytree(tiny_bert, repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(commit)

    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{refusing.getsockname()[1]}", "HF_HUB_OFFLINE": "0"}
        finished = subprocess.run(
            [sys.executable, "-m", "audit", "explain", "An awful meal.", "--model", "team/tiny"],
            env=os.environ | hub | {"HF_HUB_CACHE": str(tmp_path)},
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=120,
        )

    assert (finished.returncode, finished.stderr) == (0, "")
