// The half of screen.py that runs in the page. It also notes errors, from before any other script.

window.probe = (() => {
  const noteError = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${text}\n`);
  addEventListener("error", ({ message, target }) => noteError(message ?? `${target.outerHTML} did not load`), true);
  addEventListener("unhandledrejection", ({ reason }) => noteError(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => noteError(`${event.violatedDirective} ${event.blockedURI}`));

  const wordsOf = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const all = (selector, text = "") =>
    [...document.querySelectorAll(selector)].filter((node) => wordsOf(node).includes(text));
  const visible = (selector, text) =>
    all(selector, text).filter((node) => node.checkVisibility({ visibilityProperty: true }));
  const nextPaint = () => new Promise(requestAnimationFrame);
  const realNow = Date.now;
  let ahead = 0;
  Date.now = () => realNow() + ahead;

  return {
    errors: () => sessionStorage.errors ?? "",
    count: (selector, text) => visible(selector, text).length,
    words: (selector) => all(selector).map(wordsOf).join(" "),
    attributes: (selector, name) => all(selector).map((node) => node.getAttribute(name)),
    focus: (selector) => visible(selector)[0].focus(),

    fill(fields) {
      for (const [name, value] of Object.entries(fields)) {
        const field = document.querySelector("main form").elements[name];
        field.value = value;
        if (field.value !== value) throw new Error(`${name} cannot be ${value}`);
        field.dispatchEvent?.(new Event("change", { bubbles: true }));
      }
    },

    // The table's state and frame, if it is at rest. Then a second passes, or the next tap would count as a stray one.
    atRest(skipsShows) {
      const { state, loading, number } = document.getElementById("battle").dataset;
      if (state === "showing" && skipsShows) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
      }
      if (!["deciding", "over"].includes(state) || loading === "true") return null;
      ahead += 1000;
      return { state, number: Number(number) };
    },

    // Where a point of the first match is, given as fractions of its box, once it has stopped moving.
    async place(selector, text, [across, down]) {
      const [node] = visible(selector, text);
      if (!node || node.disabled || document.readyState !== "complete") return null;
      if (!node.closest(".board")) node.scrollIntoView({ block: "nearest", behavior: "instant" });
      const before = JSON.stringify(node.getBoundingClientRect());
      await nextPaint();
      await nextPaint();
      const box = node.getBoundingClientRect();
      if (JSON.stringify(box) !== before || !node.isConnected) return null;
      const at = [box.left + across * box.width, box.top + down * box.height].map(Math.round);
      // The board works out for itself what a tap on it means.
      if (!(node.closest(".board") ?? node).contains(document.elementFromPoint(...at))) return null;
      ahead += 1000;
      return at;
    },
  };
})();
