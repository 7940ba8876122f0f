"""The viewer, for a link to a game that is only to be watched."""

from ilha.links import codec
from ilha.registry import find_rules
from ilha_web.features import Feature, FeatureCode
from ilha_web.ui import routes
from ilha_web.ui.parts import Services


def _is_for_watching(services: Services, route: routes.Open) -> bool:
    return codec.read(route.text, find_rules).tags.showing is not None


def _load() -> FeatureCode:
    from ilha_web.features.viewer.viewer import open_viewer

    return FeatureCode(open=open_viewer)


FEATURE = Feature("viewer", _load, opens_link=_is_for_watching, needed_for="table")
