// Fetches a page's result and its exports.

// The choices that the result's own buttons make, and that stand in the page's address.
const IN_ADDRESS = ["view", "show", "code"];
// The widgets whose values stand in the page's address just as the result's address has them.
const MIRRORED = ["q", "company", "sector", "year", "scope", "category", "words", "framework"];
const SLOW_MS = 300;
const SAVING_MS = 60000;

function pressOnSight(button) {
  const watcher = new IntersectionObserver(([seen]) => {
    if (!seen.isIntersecting) return;
    watcher.disconnect();
    button.click();
  });
  watcher.observe(button);
}

function chooseWithin(root, { name, value }) {
  if (name === "open") root.opened.push(value);
  else Object.assign(root, { opened: [], own: { ...root.own, [name]: value } });
  load(root);
}

function markBusy(root) {
  root.classList.add("busy");
  clearTimeout(root.timer);
  root.timer = setTimeout(() => root.classList.add("slow"), SLOW_MS);
}

function markDone(root) {
  clearTimeout(root.timer);
  root.classList.remove("busy", "slow");
}

// Whether the panel had another address. The order of its parameters makes no difference.
function moveTo(root, address) {
  const url = new URL(address, location);
  url.searchParams.sort();
  if (root.address === url.href) return false;
  Object.assign(root, { address: url.href, opened: [] });
  return true;
}

// A widget changes the page's address at once, and Streamlit's run names the same result a moment later.
window.navigation?.addEventListener("currententrychange", ({ from }) => {
  const root = [...document.querySelectorAll(".sl.panel")].find((panel) => panel.address);
  const [before, now] = [new URL(from.url), new URL(location)];
  if (!root || before.pathname !== now.pathname) return;
  const url = new URL(root.address);
  for (const name of MIRRORED) {
    const values = now.searchParams.getAll(name);
    if (String(values) === String(before.searchParams.getAll(name))) continue;
    url.searchParams.delete(name);
    for (const value of values.filter(Boolean)) url.searchParams.append(name, value);
  }
  if (moveTo(root, url)) load(root);
});

async function load(root) {
  const own = [...Object.entries(root.own), ...root.opened.map((part) => ["open", part])];
  const request = (root.request = fetch(`${root.address}&${new URLSearchParams(own)}`));
  markBusy(root);
  const html = await request.then((reply) => (reply.status === 401 ? null : reply.text())).catch(() => null);
  if (root.request !== request || !root.isConnected) return;
  markDone(root);
  if (html === null) root.textContent = "The results could not be loaded. Reload the page to go on.";
  else replaceMarkup(root, html);
  const address = new URL(location);
  for (const [name, value] of Object.entries(root.own)) address.searchParams.set(name, value);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

// A large workbook takes seconds, in which a plain link would show nothing.
async function save(root, link) {
  markBusy(root);
  const file = await fetch(link.href).then((reply) => reply.ok && reply.blob()).catch(() => null);
  markDone(root);
  if (!file) return window.alert("The export failed. Reload the page and try again.");
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
