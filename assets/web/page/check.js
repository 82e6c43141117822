// Says why the page's modules cannot run, since they cannot say so themselves. It is no module, and keeps to what
// old browsers understand.

(function () {
  /** @param {string} key in assets/locales/LANGUAGE/web.json */
  function text(key) {
    const texts = JSON.parse(document.body.getAttribute("data-site") || "").texts;
    const asked = /[?&]lang=(\w+)/.exec(location.search);
    const tags = [asked ? asked[1] : ""].concat(navigator.languages || navigator.language);
    const codes = tags.map(function (tag) {
      return tag.toLowerCase().split("-")[0].replace(/^n[on]$/, "nb");
    });
    const known = codes.filter(function (code) {
      return Object.keys(texts).indexOf(code) >= 0;
    });
    document.documentElement.lang = known[0] || "en";
    return texts[document.documentElement.lang][key];
  }

  /** @param {string} key */
  function showFailure(key) {
    const failure = document.querySelector(".failure");
    const bar = document.querySelector("progress");
    const retry = document.querySelector("button");
    if (!failure || !bar || !retry || failure.textContent) return;
    failure.textContent = text(key);
    bar.hidden = true;
    retry.textContent = text("web.retry");
    retry.hidden = key !== "web.no-download";
    retry.onclick = function () {
      location.reload();
    };
  }

  function whyModulesFail() {
    if (location.protocol === "file:") return "web.on-disk";
    // A sandboxed frame belongs to no site, so the host's modules are foreign to it.
    return window.origin === "null" ? "web.sandboxed" : "web.no-download";
  }

  // It came with Chrome 93, Firefox 92 and Safari 15.4, which have all the syntax that the modules use.
  if (!Object.hasOwn) showFailure("web.old-browser");
  addEventListener("error", function (event) {
    if (event.target instanceof HTMLScriptElement && event.target.type === "module") showFailure(whyModulesFail());
  }, true);
})();
