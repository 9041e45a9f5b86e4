// Fetches a page's result and its exports.

// The choices that the result's own buttons make, and that stand in the page's address.
const IN_ADDRESS = ["view", "show", "code"];
// The server must learn of these widgets: others depend on them, and it carries them to the next page.
const SHARED = ["company", "sector", "framework"];
const RESULTS_KEPT = 12;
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
  root.timer = setTimeout(() => {
    root.classList.add("slow");
    if (root.needsRedraw) redraw(root);
  }, SLOW_MS);
}

function markDone(root) {
  clearTimeout(root.timer);
  root.classList.remove("busy", "slow");
}

// The panel with the page's result, unless the page has none.
function resultPanel() {
  return document.querySelector(".sl.panel");
}

// Shows the result for the last run's choices and the followed widgets, whose values stand in the page's address.
function follow(root, isOutdated = false) {
  const { address, followed } = root.data;
  const url = new URL(address, location);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (value && followed.includes(name)) url.searchParams.append(name, value);
  }
  url.searchParams.sort();
  if (root.address === url.href) return isOutdated && load(root);
  Object.assign(root, { address: url.href, opened: [] });
  load(root);
}

function followAddress() {
  const root = resultPanel();
  if (root?.path === location.pathname) follow(root);
}

// This is all that a followed widget does, and not every browser has an event for it.
const replaceState = history.replaceState.bind(history);
history.replaceState = (...given) => {
  const shared = () => JSON.stringify(SHARED.map((name) => new URLSearchParams(location.search).getAll(name)));
  const before = shared();
  replaceState(...given);
  if (resultPanel() && shared() !== before) resultPanel().needsRedraw = true;
  followAddress();
};
addEventListener("popstate", followAddress);

// The server's markup, also where it explains a failure; null without a connection or a login.
async function markupOf(request) {
  try {
    const reply = await request;
    const isOurs = reply.status !== 401 && reply.headers.get("Content-Type").startsWith("text/html");
    return isOurs ? await reply.text() : null;
  } catch {
    return null;
  }
}

// Whether the library has changed, which outdates every result that was seen.
function noteRevision(root, revision) {
  if (root.revision === revision) return false;
  Object.assign(root, { revision, seen: new Map() });
  return true;
}

// A result that was seen before shows at once. The server is asked all the same, as others may have changed it.
async function load(root) {
  const own = [...Object.entries(root.own), ...root.opened.map((part) => ["open", part])];
  const address = `${root.address}&${new URLSearchParams(own)}`;
  const request = (root.request = fetch(address));
  const seen = root.seen.get(address);
  markBusy(root);
  if (seen) replaceMarkup(root, seen);
  const html = await markupOf(request);
  const revision = html && (await request).headers.get("X-Revision");
  if (root.request !== request || !root.isConnected) return;
  root.seen.delete(address);
  if (revision) {
    noteRevision(root, decodeURIComponent(revision));
    root.seen = new Map([...root.seen, [address, html]].slice(-RESULTS_KEPT));
  }
  if (html === null) root.textContent = "The results could not be loaded. Reload the page to go on.";
  else if (html !== seen) replaceMarkup(root, html);
  markDone(root);
  if (root.needsRedraw) redraw(root);
  if (root.path !== location.pathname) return;
  const url = new URL(location);
  for (const [name, value] of Object.entries(root.own)) url.searchParams.set(name, value);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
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
