"""The file of finished games, one a line, from which a stopped run resumes."""

import hashlib
import json
from pathlib import Path

import ilha
from ilha_tools import ToolError
from ilha_tools.strength.matches import Match, Result

_DECISIVE = (".py", ".json", ".toml")
_LINE_START = b'{"source": '


def fingerprint() -> str:
    """Return a digest of the engine and the benchmark, so that no table mixes two versions of either."""
    digest = hashlib.sha256()
    for folder in (Path(ilha.__file__).parent, Path(__file__).parent):
        for path in sorted(folder.rglob("*")):
            if path.suffix in _DECISIVE and not {"text", "words"} & {*path.relative_to(folder).parts}:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


class Results:
    """The finished games in one file. It refuses a file from other code, or against another git ref."""

    def __init__(self, path: Path, ref: str) -> None:
        self._path, self._source = path, f"{fingerprint()} against {ref}"
        self.finished: dict[str, Result] = {}
        # What follows the last line end was cut off in the writing, and is played again.
        *lines, unfinished = (path.read_bytes() if path.exists() else b"").split(b"\n")
        if not _LINE_START.startswith(unfinished[: len(_LINE_START)]):
            raise ToolError(f"{path} is not a file of the benchmark's results")
        for number, line in enumerate(lines, 1):
            try:
                entry = json.loads(line)
                source, name = entry.pop("source"), entry.pop("match")
                self.finished[name] = Result(**entry)
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise ToolError(f"{path}, line {number}, is not a result of the benchmark") from error
            if source != self._source:
                raise ToolError(f"{path} holds games of another version of the code; name a new file")
        with path.open("ab") as file:
            file.truncate(sum(len(line) + 1 for line in lines))

    def add(self, match: Match, result: Result) -> None:
        self.finished[match.name] = result
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(json.dumps({"source": self._source, "match": match.name, **result._asdict()}) + "\n")
