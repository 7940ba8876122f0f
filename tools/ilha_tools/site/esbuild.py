"""Runs esbuild, the bundler of the site's JavaScript and CSS."""

import tempfile
from pathlib import Path

from ilha_tools import ToolError
from ilha_tools.site import archives, cache, programs
from ilha_tools.site.archives import Files

PACKAGE = "esbuild@0.28.2"
# The oldest browsers that docs/hosting.md promises. Newer syntax is rewritten for them.
TARGETS = "safari16.4,ios16.4,chrome112,edge112,firefox121"
OUTPUT_FOLDER = "out"
METAFILE = "metafile.json"


def bundle(sources: Files, *arguments: str) -> Files:
    """Bundle some of the sources, and return the output files with esbuild's `METAFILE` among them.

    `arguments` are esbuild's entry points and options. Results are cached. esbuild works on a copy of
    the sources, so that its output does not depend on where the checkout is or on what lies above it.
    """
    options = [
        *arguments,
        "--bundle",
        f"--target={TARGETS}",
        f"--outdir={OUTPUT_FOLDER}",
        f"--metafile={OUTPUT_FOLDER}/{METAFILE}",
        "--log-level=error",
    ]

    def run() -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            archives.write_folder(Path(scratch), sources)
            programs.run([_program(), *options], "bundle scripts and styles", Path(scratch))
            return archives.stored_zip(archives.read_folder(Path(scratch, OUTPUT_FOLDER)))

    key = cache.digest(PACKAGE, *options, archives.stored_zip(sources))
    return archives.unzip(cache.remembered(key, run))


def _program() -> Path:
    """The native program that npm picked for this system. Its Node wrapper buries error messages."""
    packages = programs.node_modules([PACKAGE]) / "@esbuild"
    for program in (*packages.glob("*/bin/esbuild"), *packages.glob("*/esbuild.exe")):
        return program
    raise ToolError(f"npm installed no {PACKAGE} for this system; it must not omit optional packages")
