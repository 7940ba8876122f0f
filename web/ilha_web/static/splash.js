// Inlined in the head. Chooses the language and theme before the first paint, starts the downloads, and owns
// the progress bar. Written in old JavaScript, so that a browser too old for the rest can still say so.
var ilhaSplash = (function () {
  "use strict";
  var STALL_MS = 30000;
  var FIRST_DOWNLOADS = /\.(wasm|pack|json)$/;

  var root = document.documentElement;
  var config = JSON.parse(element("ilha-config").textContent);
  var scope = config.build.single ? location.pathname : location.pathname.replace(/[^/]*$/, "");
  var settings = savedSettings();
  var language = chooseLanguage(Object.keys(config.words));
  var words = config.words[language];
  var downloads = {};
  var state = "loading";
  var stallTimer;

  function element(id) {
    return document.getElementById(id);
  }

  function savedSettings() {
    try {
      return JSON.parse(localStorage.getItem("ilha:" + scope + ":settings")) || {};
    } catch (blockedOrCorrupt) {
      return {};
    }
  }

  function chooseLanguage(tags) {
    if (tags.indexOf(settings.language) >= 0) return settings.language;
    var wishes = navigator.languages || [navigator.language];
    for (var i = 0; i < wishes.length; i++) {
      if (tags.indexOf(wishes[i]) >= 0) return wishes[i];
      for (var j = 0; j < tags.length; j++) {
        if (tags[j].split("-")[0] === String(wishes[i]).toLowerCase().split("-")[0]) return tags[j];
      }
    }
    return root.lang;
  }

  function say(key, file) {
    var sentence = words[key].split("{file}").join(file);
    if (element("boot-message").textContent !== sentence) element("boot-message").textContent = sentence;
  }

  function progress(percent, key) {
    if (state !== "loading") return;
    say(key);
    element("boot-progress").value = percent;
    element("boot-retry").hidden = true;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(function () {
      say("stalled");
      element("boot-retry").hidden = false;
    }, STALL_MS);
  }

  // The first failure is the cause; later ones follow from it.
  function fail(key, file, detail) {
    if (state !== "loading") return;
    state = "failed";
    clearTimeout(stallTimer);
    element("boot").setAttribute("data-failed", key);
    element("boot-message").setAttribute("role", "alert");
    say(key, file);
    element("boot-progress").hidden = true;
    element("boot-detail").textContent = detail || "";
    element("boot-detail").hidden = !detail;
    element("boot-retry").hidden = key === "from_disk";
  }

  function done() {
    state = "ready";
    clearTimeout(stallTimer);
    element("boot").hidden = true;
    root.setAttribute("data-ready", "true");
  }

  // Python has died, or could not even show its own error dialog. The address still holds the game.
  function crash(error) {
    if (state === "failed") return;
    var release = "Ilha " + config.build.version + " (" + config.build.commit + ")";
    state = "loading";
    element("boot").hidden = false;
    Array.prototype.forEach.call(document.querySelectorAll("dialog[open]"), function (dialog) {
      dialog.close(); // it would keep the retry out of reach
    });
    fail("crashed", "", [release, location.href, error.message || error].join("\n"));
  }

  function show() {
    var screen = element("first-screen-" + language);
    if (screen) element("app").innerHTML = screen.innerHTML;
    root.removeAttribute("data-translating");
    element("boot").hidden = false;
    element("boot-retry").textContent = words.retry;
    element("boot-retry").addEventListener("click", function () {
      location.reload();
    });
    progress(0, "downloading");
    if (location.protocol === "file:" && !config.build.single) fail("from_disk");
    else if (!window.WebAssembly || !window.DecompressionStream) fail("unsupported");
    else if (!config.build.single) download();
  }

  function download() {
    Object.keys(config.assets).forEach(function (path) {
      if (!FIRST_DOWNLOADS.test(path)) return;
      downloads[path] = fetch(config.assets[path].url);
      downloads[path].catch(function () {}); // the asset loader reports it
    });
    var script = document.createElement("script");
    script.type = "module";
    script.src = config.assets["js/boot.js"].url;
    script.onerror = function () {
      fail("download_failed", "boot.js");
    };
    document.head.appendChild(script);
    window.addEventListener("error", function (event) {
      if (event.filename && event.filename.indexOf(location.origin + scope) === 0) {
        fail("start_failed", "", event.message);
      }
    });
  }

  if (language !== root.lang) root.setAttribute("data-translating", "");
  if (location.hash) root.setAttribute("data-linked", "");
  root.lang = language;
  root.setAttribute("data-theme", /^(light|dark)$/.test(settings.theme) ? settings.theme : "auto");
  document.title = words.title;
  config.build.scope = scope;
  return {
    config: config,
    downloads: downloads,
    base: location.href,
    show: show,
    progress: progress,
    fail: fail,
    done: done,
    crash: crash,
  };
})();
