// Lists the rosters that this browser has kept, and offers to install the site.

const list = document.getElementById("kept-rosters");
const kept = (path) => window.caches?.match(path, { ignoreVary: true });

async function showRosters() {
  const { rosters = [] } = (await (await kept(list.dataset.contents))?.json()) ?? {};
  const rows = [];
  for (const { name, pages: [href] } of rosters) {
    if (!(await kept(href))) continue;
    const row = document.createElement("li");
    row.append(Object.assign(document.createElement("a"), { className: "button", href, textContent: name }));
    rows.push(row);
  }
  list.replaceChildren(...rows);
  document.getElementById("no-rosters").hidden = rows.length > 0;
}

showRosters();
navigator.serviceWorker?.addEventListener("message", showRosters);
document.getElementById("needs-https").hidden = isSecureContext;
document.getElementById("install").hidden = matchMedia("(display-mode: standalone)").matches;

addEventListener("beforeinstallprompt", (offer) => {
  const button = Object.assign(document.getElementById("install-now"), { hidden: false });
  button.onclick = () => offer.prompt().then(() => (button.hidden = true));
});
