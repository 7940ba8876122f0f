"""Puts the site together and writes it into a folder."""

import base64
import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from ilha_tools import ToolError
from ilha_tools.site import app, archives, cache, fonts, licences, packs, page, runtime, scripts, static_pages
from ilha_tools.site.archives import Files

# Lists what a build wrote, so that the next one removes those files and no others.
INVENTORY = ".ilha-build"


def build_site(
    folder: Path,
    *,
    public_url: str = "",
    single_file: bool = True,
    relays: Iterable[str] = (),
    language: str = page.DEFAULT_LANGUAGE,
    own_bots: Iterable[str] = (),
    notify: str = "",
) -> None:
    """Writes the site into a folder, and removes what an earlier build left there.

    The site can reach only the servers given here. The commands supply the public ones.
    """
    earlier = _earlier_build(folder)
    files = site_files(
        public_url=public_url,
        single_file=single_file,
        relays=relays,
        language=language,
        own_bots=own_bots,
        notify=notify,
    )
    # The inventory goes first, so that an interrupted build is still known as one.
    archives.write_folder(folder, {INVENTORY: "\n".join(sorted(earlier | files.keys())).encode()} | files)
    for name in earlier - files.keys():
        _remove(folder / name)
    (folder / INVENTORY).write_bytes("\n".join(sorted(files)).encode())


def site_files(
    *,
    public_url: str = "",
    single_file: bool = True,
    relays: Iterable[str] = (),
    language: str = page.DEFAULT_LANGUAGE,
    own_bots: Iterable[str] = (),
    notify: str = "",
) -> Files:
    """Every file of the site, by its path."""
    assets: Files = {}
    urls: dict[str, str] = {}
    for source in (runtime, packs, scripts, app, fonts, licences):
        part = source.assets()
        assets |= part
        urls |= _urls(part)
    site = page.Release(
        assets, urls, public_url, single_file, tuple(dict.fromkeys(relays)), language, tuple(own_bots), notify
    )
    files = {site.urls[path]: content for path, content in site.assets.items()}
    files["manifest.webmanifest"] = page.manifest(site).encode()
    worker = scripts.inlined("service-worker.js")
    static = static_pages.files(site)
    files[static_pages.STYLES] = static[static_pages.STYLES]
    pages = [url for url in static if url.endswith(static_pages.STORED_PAGES)]
    unversioned = [files["manifest.webmanifest"], files[static_pages.STYLES], *(static[url] for url in pages)]
    release_id = cache.digest(page.index_html(site, ""), worker, *unversioned)
    hashes = {url: _hash(url, content) for url, content in files.items()}
    precache = {"id": release_id, "files": hashes, "pages": pages}
    files["index.html"] = page.index_html(site, release_id).encode()
    files["service-worker.js"] = f"const RELEASE = {json.dumps(precache, indent=2)};\n\n{worker}".encode()
    if single_file:
        files[page.SINGLE_FILE] = page.single_file_html(site, release_id).encode()
    return files | static


def _urls(assets: Files) -> dict[str, str]:
    """Each asset's URL, named by its hash so that only changed files are fetched again.

    Scripts import each other, so they share one folder.
    """
    modules = sorted(path for path in assets if path.endswith(".js"))
    shared = cache.digest(*(part for path in modules for part in (path, assets[path])))
    return {
        path: f"assets/{shared if path in modules else cache.digest(assets[path])}/{path}" for path in assets
    }


def _hash(url: str, content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(archives.as_checked(url, content)).digest()).decode()


def _earlier_build(folder: Path) -> set[str]:
    """The files that an earlier build left in this folder. Any other folder must be empty."""
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is a file, not a folder")
    if (folder / INVENTORY).is_file():
        listed = (folder / INVENTORY).read_text("utf-8", errors="replace").splitlines()
        return set(listed) & {
            path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
        }
    if folder.is_dir() and any(folder.iterdir()):
        raise ToolError(
            f"{folder} is not empty and is not an earlier build of Ilha; name a new or empty folder"
        )
    return set()


def _remove(path: Path) -> None:
    path.unlink()
    if not any(path.parent.iterdir()):
        os.removedirs(path.parent)  # stops at the site's folder, which holds the new build
