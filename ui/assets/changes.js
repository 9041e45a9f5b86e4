// Changes to the library. Their result is shown first, and Streamlit's widgets catch up afterwards.

// Has Streamlit run the page, with these values for its widgets, once the browser has drawn what it has.
function redraw(root, chosen = {}) {
  root.needsRedraw = false;
  root.classList.add("waiting");
  requestAnimationFrame(() => setTimeout(() => root.isConnected && root.send("redraw", { chosen })));
}

function showChange(root) {
  root.needsRedraw = true;
  root.seen.clear();
  load(root);
}

async function act(action) {
  const root = resultPanel();
  if (action.name === "choose") return redraw(root, action.arguments);
  if (root) markBusy(root);
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(action) };
  const html = await markupOf(fetch("/result/action", request));
  if (resultPanel()) showChange(resultPanel());
  if (html === null) window.alert("The server did not confirm this change. Reload the page and check it.");
  else showToast(html);
}

function showToast(html) {
  let holder = document.querySelector("body > .toasts");
  if (!holder) {
    holder = document.body.appendChild(Object.assign(document.createElement("div"), { className: "sl toasts" }));
    listen(holder, act);
  }
  holder.innerHTML = html;
}

// The server holds each answer back for a moment, or until the last file is read.
async function followUploads(root) {
  if (root.isFollowing || !root.querySelector("progress")) return;
  root.isFollowing = true;
  while (root.isConnected && root.querySelector("progress")) {
    root.innerHTML = (await markupOf(fetch("/result/uploads"))) ?? "Reload the page to see how far the reports are.";
  }
  root.isFollowing = false;
  if (!root.isConnected) return;
  if (resultPanel()) showChange(resultPanel());
  else redraw(root);
}
