// Has the service worker bring its copies up to date. Browsers offer one only over HTTPS.

const refresh = () => navigator.serviceWorker.ready.then(({ active }) => active.postMessage("refresh"));

// A table has better uses for the connection.
if (navigator.serviceWorker && !document.body.matches(".at-table")) {
  addEventListener("load", () => {
    navigator.serviceWorker.register("/service-worker.js").then(refresh, () => {}); // As in a private window.
  });
  // The builder saves without leaving its page.
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.requestConfig?.verb === "post") document.addEventListener("visibilitychange", refresh, { once: true });
  });
}
