"""Where the bots' worker starts. It runs in a second Pyodide, and is given one job at a time."""

import json
from collections.abc import Iterator

import ilha
from ilha_web.platform.worker import Job
from ilha_web.table.session.bot_job import play


def work(request: str) -> Iterator[str | None]:
    """Runs the job in a request from `BotWorker.ask`."""
    asked = json.loads(request)
    name = asked.pop("job")
    job: Job = play if name == "play" else _feature_job(name)
    return job(ilha.load(asked.pop("code")), **asked)


def _feature_job(name: str) -> Job:
    from ilha_web.app.features import FEATURES  # The bots' first move should not wait for this import.

    offered = (feature.load_jobs() for feature in FEATURES if feature.load_jobs)
    return next(jobs[name] for jobs in offered if name in jobs)
