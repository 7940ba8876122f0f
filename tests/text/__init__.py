"""Tests of the words. Importing the page and the tools adds theirs to the catalogues."""

import ilha_tools  # noqa: F401
import ilha_web  # noqa: F401
