"""The style sheets as one text, and the images that they name."""

import re
from collections.abc import Mapping

from ilha.registry import GAMES
from ilha_tools import ToolError
from ilha_tools.site import app

IMAGE = re.compile(r"""url\(["']?(?:\.\./)+art/(images/[^"')]+)["']?\)""")
_COVER = '[data-opening="%s"] #boot-cover::before { background-image: url("../art/images/%s-cover.svg"); }'


def sheet(urls: Mapping[str, str]) -> str:
    """`urls` says where each image is, by asset path."""

    def located(reference: re.Match[str]) -> str:
        if reference[1] not in urls:
            raise ToolError(f"a style sheet names art/{reference[1]}, which does not exist")
        return f'url("{urls[reference[1]]}")'

    folder = app.WEB / "styles"
    sheets = sorted(folder.rglob("*.css"), key=lambda path: (path != folder / "base.css", path.as_posix()))
    covers = (_COVER % (name, name) for name in GAMES)
    return IMAGE.sub(located, "\n".join([*(path.read_text("utf-8") for path in sheets), *covers]))
