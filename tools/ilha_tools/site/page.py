"""Fills in index.html, for the folder or as the whole app in one file."""

import base64
import hashlib
import html
import json
import re
from dataclasses import dataclass
from string import Template

from ilha import text
from ilha.registry import GAMES
from ilha_tools import release
from ilha_tools.site import app, archives, cache, licences, packs, scripts, styles
from ilha_tools.site.archives import Files
from ilha_web.features.home.front import first_screens
from ilha_web.ui.markup import Html, group, h

DEFAULT_LANGUAGE = "en"
SINGLE_FILE = "ilha.html"
# The libraries that every start needs. Any other is fetched when it is first asked for.
PRELOADED = ("morphdom.js", "pyodide/", "pyscript/")
# Old JavaScript, so that a browser that could not read the splash can still say so.
START_SPLASH = 'window.ilhaSplash ? ilhaSplash.show() : (document.getElementById("too-old").hidden = false);'


@dataclass(frozen=True)
class Release:
    """One build's assets, each known by a fixed path and served at a URL that names its content."""

    assets: Files
    urls: dict[str, str]
    public_url: str
    offers_single_file: bool
    relays: tuple[str, ...]
    language: str = DEFAULT_LANGUAGE  # of the front page before any script runs, and of the manifest
    own_bots: tuple[str, ...] = ()  # The seat names of the bots that `ilha serve` runs.
    notify: str = ""  # The ntfy server for turn alerts.

    @property
    def servers(self) -> tuple[str, ...]:
        """All that the page may connect to, beside its own site."""
        return (*self.relays, self.notify) if self.notify else self.relays

    @property
    def public_folder(self) -> str:
        """Empty unless the whole folder is known to be public."""
        return self.public_url if self.public_url.endswith("/") else ""


def cover_path(game: str) -> str:
    """Chat apps take no SVG."""
    return f"covers/{game}.png"


def preview_tags(site: Release, title: str, description: str, game: str) -> Html:
    tags = {"og:title": title, "og:description": description, "og:type": "website"}
    if site.public_folder:
        tags["og:image"] = site.public_folder + cover_path(game)
    return group(
        h("meta", name="description", content=description),
        (h("meta", property=name, content=content) for name, content in tags.items()),
        bool(site.public_folder) and h("meta", name="twitter:card", content="summary_large_image"),
    )


def index_html(site: Release, release_id: str) -> str:
    links = [
        '<link rel="manifest" href="manifest.webmanifest">',
        *_icon_links(site.urls),
        *([h("link", rel="canonical", href=site.public_folder)] if site.public_folder else []),
    ]
    policy = {
        "default-src": "'self'",
        "script-src": "'self' 'unsafe-eval'",  # PyScript does not start with 'wasm-unsafe-eval' alone
        "img-src": "'self' data: blob:",
        "connect-src": " ".join(("'self'", *site.servers)),
    }
    return _fill(site, _config(site, release_id, single=False), links, site.urls, policy)


def single_file_html(site: Release, release_id: str) -> str:
    urls = inline_images(site.assets)
    packed = {
        site.urls[path]: _embedded(content)
        for path, content in site.assets.items()
        if not path.startswith(("icons/", "images/"))
    }
    policy = {
        "default-src": "'none'",
        "script-src": "blob: data: 'unsafe-eval'",
        "worker-src": "blob: data:",
        "img-src": "data: blob:",
        "connect-src": " ".join(site.servers) or "'none'",
    }
    return _fill(site, _config(site, release_id, single=True), _icon_links(urls), urls, policy, packed)


def inline_images(assets: Files) -> dict[str, str]:
    return {
        path: f"data:image/svg+xml;base64,{_base64(content)}"
        for path, content in assets.items()
        if path.endswith(".svg")
    }


def manifest(site: Release) -> str:
    words = text.catalogue(site.language)
    icons = [
        {"src": site.urls[f"icons/{name}"], "sizes": sizes, "type": kind, "purpose": purpose}
        for name, sizes, kind, purpose in (
            ("app-icon-192.png", "192x192", "image/png", "any"),
            ("app-icon-512.png", "512x512", "image/png", "any"),
            # Its ground fills the square, so Android may cut it to any shape.
            ("app-icon-512.png", "512x512", "image/png", "maskable"),
            ("app-icon.svg", "any", "image/svg+xml", "any"),
        )
        if f"icons/{name}" in site.urls
    ]
    content = {
        "name": words.say("app.name"),
        "short_name": words.say("app.name"),
        "description": _description(site),
        "lang": site.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "icons": icons,
    }
    return json.dumps(content, ensure_ascii=False, indent=2)


def _config(site: Release, release_id: str, *, single: bool) -> dict[str, object]:
    return {
        "release": release_id,
        "build": {
            "version": release.version(),
            "commit": release.commit(),
            "publicUrl": site.public_url,
            "single": single,
            "singleFileUrl": SINGLE_FILE if site.offers_single_file and not single else "",
            "relays": site.relays,
            "notify": site.notify,
            "ownBots": () if single else site.own_bots,
            "licences": json.dumps(licences.listing()),
        },
        "assets": {
            path: {"url": site.urls[path], "size": len(archives.as_checked(path, content))}
            for path, content in site.assets.items()
        },
        "scripts": _preloaded(site),
        "python": packs.plan(),
        "words": {
            tag: {
                "title": text.catalogue(tag).say("app.name"),
                **{name: text.Translator(tag, name).say("title") for name in GAMES},
                **text.catalogue(tag).table("boot"),
            }
            for tag in text.languages()
        },
    }


def _fill(
    site: Release,
    config: dict[str, object],
    links: list[str],
    images: dict[str, str],
    policy: dict[str, str],
    packed: dict[str, str] | None = None,
) -> str:
    splash = scripts.inlined("splash.js")
    inline = [splash, START_SPLASH]
    if packed:
        inline.append(scripts.inlined("single-file.js"))
        payload = f'<script type="application/json" id="ilha-files">{_json(packed)}</script>\n'
        payload += f"<script>{inline[-1]}</script>"
    else:
        payload = ""
    hashes = " ".join(f"'sha256-{_base64(hashlib.sha256(script.encode()).digest())}'" for script in inline)
    policy = policy | {
        "script-src": f"{policy['script-src']} {hashes}",
        "style-src": "'unsafe-inline'",
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    words = text.catalogue(site.language)
    screens = {tag: str(screen) for tag, screen in first_screens(has_static_pages=not packed).items()}
    return Template(app.static("index.html")).substitute(
        language=site.language,
        policy="; ".join(f"{name} {sources}" for name, sources in policy.items()),
        title=html.escape(words.say("app.name")),
        preview=preview_tags(site, words.say("app.name"), _description(site), next(iter(GAMES))),
        links="\n".join(links),
        styles=styles.sheet(images),
        config=_json(config),
        splash=splash,
        sprites=sprites(),
        first_screen=screens.pop(site.language),
        other_screens="\n".join(
            f'<template id="first-screen-{tag}">{screen}</template>' for tag, screen in screens.items()
        ),
        no_script=_in_every_language("no_script"),
        too_old=_in_every_language("unsupported"),
        start_splash=START_SPLASH,
        payload=payload,
    )


def _description(site: Release) -> str:
    t = text.Translator(site.language)
    return t.say(
        "static-page.site", games=t.join(text.Translator(t.language, name).say("title") for name in GAMES)
    )


def _preloaded(site: Release) -> list[str]:
    libraries = (path for path in site.assets if path.startswith(PRELOADED) and path.endswith(".js"))
    return [*libraries, *scripts.needed_at_start()]


def _in_every_language(key: str) -> str:
    sentences = {tag: text.catalogue(tag).table("boot")[key] for tag in text.languages()}
    return "".join(f'<p lang="{tag}">{html.escape(sentence)}</p>' for tag, sentence in sentences.items())


def _icon_links(urls: dict[str, str]) -> list[str]:
    relations = {"icons/app-icon.svg": "icon", "icons/app-icon-192.png": "apple-touch-icon"}
    return [f'<link rel="{rel}" href="{urls[path]}">' for path, rel in relations.items() if path in urls]


def sprites() -> str:
    sheets = app.sprite_sheets()
    markup = re.sub(
        r"<\?xml.*?\?>|<!--.*?-->", "", "".join(path.read_text("utf-8") for path in sheets), flags=re.S
    )
    return re.sub(r">\s+<", "><", markup)  # each <use> would copy the blanks as nodes


def _embedded(content: bytes) -> str:
    return _base64(cache.remembered(cache.digest("gzip", content), lambda: archives.gzipped(content)))


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _json(value: object) -> str:
    """JSON that cannot end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
