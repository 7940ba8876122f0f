"""The seats' colours stay apart for people who cannot tell red from green."""

import re
from itertools import combinations

import numpy as np
import pytest

from ilha_tools.site.app import WEB

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])  # over white's


def seen(colour, sight):
    """In CIELAB."""
    linear = (np.array(list(bytes.fromhex(colour))) / 255) ** 2.2
    x, y, z = np.cbrt(TO_XYZ @ np.clip(sight @ linear, 0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("sight", SIGHTS)
def test_no_two_seats_look_alike_in_any_theme(sight):
    colours = re.findall(r"--seat-\d: #(\w{6})", (WEB / "ui/styles/base.css").read_text("utf-8"))
    assert len(colours) == 12
    for theme in (colours[:4], colours[4:8], colours[8:]):
        for one, other in combinations((seen(colour, SIGHTS[sight]) for colour in theme), 2):
            assert np.linalg.norm(one - other) > 20
