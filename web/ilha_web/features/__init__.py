"""The page's features, one folder each. No feature imports another.

A feature's `__init__.py` holds its `FEATURE`, which says what the feature answers to. That much is always
loaded. The rest of the folder is one download, which is imported when it is first needed.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, Literal

from ilha_web.platform.wire import Command
from ilha_web.platform.worker import Job
from ilha_web.table.screen import TableScreen
from ilha_web.table.table import TableButtons
from ilha_web.ui.parts import Outcome, Screen, Services
from ilha_web.ui.routes import Open


@dataclass(frozen=True)
class FeatureCode:
    """The ways into a feature, once it has been downloaded."""

    # Answers one of the feature's commands or links, usually with a screen or a dialog.
    open: Callable[[Services, Any], Outcome] | None = None
    # Answers one of the feature's commands that was given at a table.
    at_table: Callable[[TableScreen, Any], Outcome] | None = None
    # Adds the feature's plug-in or panel to a screen for which `Feature.joins` is true.
    join: Callable[[Any], object] | None = None


@dataclass(frozen=True)
class Feature:
    """What the app knows of a feature before its code has been downloaded."""

    name: str  # The name of its folder, and of its download.
    load: Callable[[], FeatureCode]
    commands: type[Command] | UnionType | tuple[()] = ()  # The routes and other commands that it answers.
    opens_link: Callable[[Services, Open], bool] | None = None  # Whether a game's link is its to open.
    joins: Callable[[Screen[Any]], bool] | None = None  # Whether it has something to add to this screen.
    table_buttons: TableButtons | None = None
    # The commands that `#CODE/NAME` gives once the game is open, by NAME.
    dialog_addresses: Mapping[str, Command] = field(default_factory=dict)
    load_jobs: Callable[[], Mapping[str, Job]] | None = None  # What it asks the bots' worker to do, by name.
    # The first screen that cannot be drawn without it, if there is one. It is then downloaded with Python.
    needed_for: Literal["home", "table", ""] = ""
    reads_every_game: bool = False  # If so it waits for them all, where a table has loaded only its own.
