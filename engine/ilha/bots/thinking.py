"""Work that pauses now and then, so that whoever drives it can stop."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Thinking = Generator[None, None, Result]


def finish(thinking: Thinking[Result]) -> Result:
    """Run the work to its end without pausing, and return its result."""
    while True:
        try:
            next(thinking)
        except StopIteration as end:
            result: Result = end.value
            return result
