"""Runs axe-core on a page."""

from functools import cache

from ilha_tools.site import vendor

# The sheets of sprites are hidden, but they are most of the document, and axe would index all their shapes.
_AUDIT = """async (rules) => {
  const sheets = [...sprites.children];
  sprites.replaceChildren();
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: tags, rules, resultTypes: ["violations"] });
  sprites.append(...sheets);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""


@cache
def _source():
    return vendor.files(vendor.AXE)["axe.min.js"].decode()


def violations(page, has_sticky_bar=False):
    """What breaks WCAG 2.2 AA or axe's best practices, as lines of text.

    axe takes a field that is scrolled half under a bar for a small one, so that rule is turned off there.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())  # The page's policy refuses a script tag.
    return page.evaluate(_AUDIT, {"target-size": {"enabled": not has_sticky_bar}})
