"""Browser contexts that serve one test after another, since a page starts much sooner in a used process."""

from urllib.parse import urlsplit

# With this, a context's pages share one process, and so the code that it has compiled.
ONE_PROCESS = "--process-per-site"
KEEP_COMPILED = "async (url) => { window.python = await WebAssembly.compileStreaming(fetch(url)) }"


class Devices:
    """Lends contexts with empty storage. Each has an idle page, which keeps its process alive."""

    def __init__(self, browser, wasm_url):
        self._browser, self._wasm_url = browser, wasm_url
        self._idle = []
        self._kinds, self._origins = {}, {}  # By context.

    def take(self, *, touch=False, service_workers="block"):
        kind = {"locale": "en-US", "has_touch": touch, "service_workers": service_workers}
        context = next((one for one in self._idle if self._kinds[one] == kind), None)
        if context:
            self._idle.remove(context)
            return context
        context = self._browser.new_context(**kind)
        keeper = context.new_page()
        keeper.goto(_origin(self._wasm_url))  # This is outside the scope of the site's service worker.
        keeper.evaluate(KEEP_COMPILED, self._wasm_url)
        self._kinds[context], self._origins[context] = kind, set()
        context.on("request", lambda request: self._note(context, request))
        return context

    def _note(self, context, request):
        if request.is_navigation_request():
            self._origins[context].add(_origin(request.url))

    def give_back(self, context):
        """Closes its pages and empties its storage. One that has opened a file is closed altogether."""
        origins = self._origins[context]
        if "file://" in origins:
            return context.close()
        keeper, *pages = context.pages
        for page in pages:
            page.close()
        context.unroute_all()
        context.set_offline(False)
        context.clear_permissions()
        session = context.new_cdp_session(keeper)
        if origins - {_origin(self._wasm_url)}:  # Another test's server may later be given the same port.
            session.send("Network.clearBrowserCache")
        while origins:
            session.send("Storage.clearDataForOrigin", {"origin": origins.pop(), "storageTypes": "all"})
        session.detach()
        return self._idle.append(context)


def _origin(url):
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"
