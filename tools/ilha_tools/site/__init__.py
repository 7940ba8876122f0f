"""Builds the static site and serves it."""

from ilha_tools.site.builder import build_site
from ilha_tools.site.server import SiteServer

__all__ = ["SiteServer", "build_site"]
