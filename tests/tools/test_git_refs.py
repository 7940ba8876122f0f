"""Taking another version from git, in a small repository that the test makes."""

import subprocess

import pytest

from ilha_tools import ToolError, git_refs, release
from ilha_tools.benchmark.baseline import Baseline
from ilha_tools.site import archives

OLD_ENGINE = b"def new_game(*arguments, **options):\n    raise SystemExit('the old engine ran')\n"


@pytest.fixture
def repository(tmp_path, monkeypatch):
    root = tmp_path / "repository"
    settings = b'[tool.ilha]\nlast-release = "HEAD~1"\n'
    git = ["git", "-C", root, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for engine in (OLD_ENGINE, b"# newer\n"):
        archives.write_folder(root, {"pyproject.toml": settings, "engine/ilha/__init__.py": engine})
        for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Change"]):
            subprocess.run([*git, *arguments], check=True, capture_output=True)
    monkeypatch.setattr(release, "checkout", lambda: root)
    monkeypatch.setenv("ILHA_CACHE", str(tmp_path / "cache"))


@pytest.mark.usefixtures("repository")
def test_the_baseline_runs_the_engine_of_its_ref():
    assert (git_refs.check_out("HEAD") / "engine/ilha/__init__.py").read_text() == "# newer\n"
    with pytest.raises(ToolError, match="the old engine ran"):
        Baseline(git_refs.last_release()).game("jungle-rumble", 2, seed=1)


@pytest.mark.usefixtures("repository")
def test_an_unknown_ref_is_named():
    with pytest.raises(ToolError, match="read v9 from git"):
        git_refs.check_out("v9")
