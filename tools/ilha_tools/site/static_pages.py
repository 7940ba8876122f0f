"""The static pages of each game in each language: its rules, a link's preview, and an embed's cover."""

import base64
import hashlib
from collections.abc import Mapping

import ilha
from ilha.registry import GAMES
from ilha.text import Translator, catalogue, languages
from ilha_tools.site import app, page, styles
from ilha_tools.site.archives import Files
from ilha_web.features.rules.book import sources_key
from ilha_web.games.registry import manual_of
from ilha_web.ui import routes
from ilha_web.ui.markup import Child, Html, group, h

STYLES = "static-page.css"
STORED_PAGES = ("/index.html", "/open.html")  # the service worker keeps these for offline use
_APP = "../../"
_ON_TO_THE_APP = f'location.replace("{_APP}" + location.search + location.hash);'
_POINT_AT_THE_GAME = f'document.querySelector("a").href = "{_APP}" + location.hash;'
_EMBED_STYLE = (
    "body{margin:0;font:700 1.2rem system-ui,sans-serif}"
    "a{display:grid;place-content:end center;height:100vh;color:#2b2a24;text-decoration:none}"
    "img{position:absolute;z-index:-1;width:100%;height:100%;object-fit:cover}"
    "span{margin:12vh 8px;padding:.7em 1.2em;border:3px solid;border-radius:2em;background:#fffcf3}"
)


def files(site: page.Release) -> Files:
    """The static pages, with their style sheet, their preview pictures and the sitemap."""
    found = {STYLES: styles.sheet(site.urls).encode()}
    for name in GAMES:
        found[page.cover_path(name)] = next(app.WEB.rglob(f"art/{name}-cover.png")).read_bytes()
        for tag in languages():
            t = Translator(tag, name)
            pages = {"index.html": _rules, "open.html": _opening, "embed.html": _embed}
            found |= {f"{_folder(t)}{file}": make(site, t).encode() for file, make in pages.items()}
    if site.public_folder:
        places = ["", *(_folder(Translator(tag, name)) for tag in languages() for name in GAMES)]
        urls = (h("url", h("loc", site.public_folder + place)) for place in places)
        sitemap = h("urlset", urls, xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
        found["sitemap.xml"] = f'<?xml version="1.0" encoding="UTF-8"?>\n{sitemap}\n'.encode()
    return found


def _folder(t: Translator) -> str:
    return f"{t.language}/{t.game}/"


def _rules(site: page.Release, t: Translator) -> str:
    setup = ilha.new_game(t.game, seed=0).setup
    manual, title = manual_of(t, setup), t.say("static-page.title", game=t.say("title"))
    others = [Translator(tag, t.game) for tag in languages()]
    addresses = site.public_folder and [
        h("link", rel="canonical", href=site.public_folder + _folder(t)),
        (
            h("link", rel="alternate", hreflang=one.language, href=site.public_folder + _folder(one))
            for one in others
        ),
        h("meta", property="og:url", content=site.public_folder + _folder(t)),
    ]
    translations = (
        h("a", catalogue(one.language).say("language.name"), href=_APP + _folder(one), lang=one.language)
        for one in others
        if one.language != t.language
    )
    app_url = f"{_APP}?lang={t.language}"  # splash.js takes this as a choice of language
    ways_in = h(
        "p.row",
        h("a.button.primary.large", t.say("home.play"), href=f"{app_url}#{routes.Setup(t.game).address()}"),
        h("a.button", t.say("home.learn"), href=f"{app_url}#{routes.Learn(t.game).address()}"),
        translations,
    )
    chapters = (h("section", h("h2", one.heading), one.body, id=one.id) for one in manual.chapters)
    body = h(
        "main.static-page",
        h("img", src=_cover(site, t), alt="", width=480, height=270),
        h("h1", title),
        h("p", t.say("blurb"), " ", h("span.small", t.say("facts"))),
        ways_in,
        h(".prose.manual", chapters),
        sources_key(t, manual, setup),
        h(
            "p.small",
            t.say("credit"),
            " ",
            t.say("about.unofficial"),
            " ",
            h("a", t.say("app.name"), href=app_url),
        ),
    )
    icon = h("link", rel="icon", href=_APP + site.urls["icons/app-icon.svg"])
    head = [icon, h("link", rel="stylesheet", href=_APP + STYLES), _preview(site, t, title), addresses]
    return _document(t, title, head, [body, h("div", Html(page.sprites()), id="sprites", aria_hidden=True)])


def _opening(site: page.Release, t: Translator) -> str:
    """The page that gives a shared link its preview, and then redirects to the app.

    A chat app sees no fragment, so this page's address tells it the game and the language.
    """
    title = f"{t.say('title')} · {t.say('app.name')}"
    head = [h("meta", name="robots", content="noindex"), _preview(site, t, title)]
    return _document(t, title, head, h("noscript", t.say("boot.no_script")), _ON_TO_THE_APP)


def _embed(site: page.Release, t: Translator) -> str:
    words = t.say("static-page.watch", game=t.say("title"))
    head = [h("meta", name="robots", content="noindex"), h("style", Html(_EMBED_STYLE))]
    body = h("a", h("img", src=_cover(site, t), alt=""), h("span", words), href=_APP)
    return _document(t, words, head, body, _POINT_AT_THE_GAME)


def _cover(site: page.Release, t: Translator) -> str:
    return _APP + site.urls[f"images/{t.game}-cover.svg"]


def _preview(site: page.Release, t: Translator, title: str) -> Html:
    return page.preview_tags(site, title, t.say("blurb"), t.game)


def _document(t: Translator, title: str, head: Child, body: Child, script: str = "") -> str:
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy: Mapping[str, str] = {
        "default-src": "'self'",
        "style-src": "'self' 'unsafe-inline'",
        "script-src": f"'sha256-{digest}'" if script else "'none'",
    }
    basics = group(
        h("meta", charset="utf-8"),
        h("meta", http_equiv="Content-Security-Policy", content="; ".join(map(" ".join, policy.items()))),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
    )
    ending = bool(script) and h("script", Html(script))
    return (
        f"<!doctype html>\n{h('html', h('head', basics, head), h('body', body, ending), lang=t.language)}\n"
    )
