"""The commands of a chapter's screen."""

from ilha_web.platform.wire import Command


class ToggleChapterCard(Command):
    """Opens or closes the chapter's story and goals, or its result once it has ended."""


class DismissRemark(Command):
    """Closes what the guide is saying."""


class RestartChapter(Command):
    """Goes back to the chapter's first position."""


class BackToInvitation(Command):
    """Returns to the online game whose invitation led to the journey."""
