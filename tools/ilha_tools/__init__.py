"""What runs on a computer: the `ilha` command and the site builder."""


class ToolError(Exception):
    """A failure that the person at the terminal can put right. It is printed without a traceback."""
