// Shows the server's page viewer in a drawer, or in the `.stage` of a page that has one.

const newest = new WeakMap();

function drawer() {
  let dialog = document.querySelector("dialog.drawer");
  if (!dialog) {
    dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.className = "sl drawer";
    dialog.ariaLabel = "Source page";
    dialog.addEventListener("click", (event) => {
      if (event.target === dialog || event.target.closest(".close")) dialog.close();
    });
    dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
    listen(dialog, (action) => {
      dialog.close();
      dialog.send(action);
    });
  }
  return dialog;
}

async function showSource(holder, address) {
  newest.set(holder, address);
  holder.classList.add("loading");
  let viewer = null;
  try {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    viewer = page.querySelector(".viewer");
    if (viewer) document.adoptNode(viewer);
    // The old page stays until the new one can be drawn, so that paging does not flicker.
    await viewer?.querySelector("img")?.decode();
  } catch {
    // A picture that failed shows its alternative text; a failed request gets the message below.
  }
  if (newest.get(holder) !== address) return;
  const wasZoomed = holder.querySelector(".sheet.zoomed");
  holder.classList.remove("loading");
  holder.replaceChildren(viewer ?? "The page could not be loaded. Reload the workbench and try again.");
  const sheet = holder.querySelector(".sheet");
  if (!sheet) return;
  sheet.classList.toggle("zoomed", Boolean(wasZoomed));
  scrollToHighlight(sheet);
  for (const hit of holder.parentNode.querySelectorAll(":scope > .segments .hit")) {
    hit.classList.toggle("current", hit.dataset.page === viewer.dataset.page);
  }
  if (holder.open) sheet.focus({ preventScroll: true });
}

function scrollToHighlight(sheet) {
  const picture = sheet.querySelector("img");
  if (!picture) return sheet.querySelector(".cited")?.scrollIntoView({ block: "nearest" });
  const scale = picture.clientWidth / picture.naturalWidth;
  sheet.scrollTo(picture.dataset.left * scale - 60, picture.dataset.top * scale - sheet.clientHeight / 3);
}

function openSource(origin, address, send) {
  const holder = origin.closest(".drawer") ?? origin.closest(".sl").querySelector(".stage") ?? drawer();
  if (holder.tagName === "DIALOG" && !holder.open) {
    holder.send = send;
    holder.showModal();
  }
  showSource(holder, address);
}

function zoom(picture, event) {
  const sheet = picture.closest(".sheet");
  const [across, down] = [event.offsetX / picture.clientWidth, event.offsetY / picture.clientHeight];
  sheet.classList.toggle("zoomed");
  sheet.scrollTo(
    across * picture.clientWidth - sheet.clientWidth / 2,
    down * picture.clientHeight - sheet.clientHeight / 2,
  );
}
