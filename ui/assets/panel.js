// Puts the server's markup on the page, and sends its buttons and forms back as actions.

function sendAction(element, send, fields = {}) {
  if (element.dataset.confirm && !window.confirm(element.dataset.confirm)) return;
  const action = JSON.parse(element.dataset.action);
  send({ name: action.name, arguments: { ...action.arguments, ...fields } });
}

function showTip(event) {
  const owner = event.target.closest("[data-tip], .cells button");
  let tip = document.querySelector("body > .tip");
  if (!owner || event.type !== "mouseover") return tip?.remove();
  tip ??= document.body.appendChild(Object.assign(document.createElement("div"), { className: "sl tip" }));
  tip.textContent = owner.dataset.tip ?? cellOf(owner).label;
  const below = event.clientY + 18 + tip.offsetHeight < innerHeight;
  tip.style.left = `${Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 12)}px`;
  tip.style.top = `${below ? event.clientY + 18 : event.clientY - tip.offsetHeight - 12}px`;
}

function listen(root, send) {
  root.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="/source/"]:not([target])');
    const button = event.target.closest("button[data-action]");
    if (link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      openSource(link, link.getAttribute("href"), send);
    } else if (event.target.matches(".bar a[download]")) {
      event.preventDefault();
      save(root, event.target);
    } else if (event.target.closest("button[name]")) {
      chooseWithin(root, event.target.closest("button"));
    } else if (button) {
      sendAction(button, send);
    } else if (event.target.matches(".cells button")) {
      openSource(event.target, cellOf(event.target).address, send);
    } else if (event.target.matches(".sheet img")) {
      zoom(event.target, event);
    } else if (!link && getSelection().isCollapsed) {
      event.target.closest(".segments .hit")?.querySelector(".cite").click();
    }
  });
  root.addEventListener("input", ({ target }) => {
    target.classList.toggle("edited", target.value !== target.defaultValue);
    if (target.matches(".tree input")) narrowTree(target.closest(".tree"));
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const fields = Object.fromEntries(new FormData(form));
    if (form.dataset.action) sendAction(form, send, fields);
    else openSource(form, `${form.dataset.source}&page=${fields.page}`, send);
  });
  root.addEventListener("keydown", (event) => {
    const turn = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
    if (turn && !event.target.matches("input, select, .zoomed")) root.querySelector(`a[rel=${turn}]`)?.click();
  });
  for (const type of ["mouseover", "mouseleave", "mousedown"]) root.addEventListener(type, showTip);
}

// New markup keeps what the visitor did to the old: open branches, scrolling and unsaved typing.
function replaceMarkup(root, html) {
  const restore = [...root.querySelectorAll("[id]")].map((old) => {
    const { id, open, scrollTop, scrollLeft, value, defaultValue } = old;
    const hadFocus = old === document.activeElement;
    return () => {
      const fresh = root.querySelector(`#${CSS.escape(id)}`);
      if (!fresh) return;
      if (open) fresh.open = true;
      if (value !== defaultValue && fresh.defaultValue === defaultValue) fresh.value = value;
      if (scrollTop || scrollLeft) fresh.scrollTo(scrollLeft, scrollTop);
      if (hadFocus) fresh.focus({ preventScroll: true });
    };
  });
  const before = root.querySelector(".stage");
  root.innerHTML = html;
  restore.forEach((step) => step());
  root.querySelectorAll(".map").forEach(drawMap);
  root.querySelectorAll(".tree:has(input:not(:placeholder-shown))").forEach(narrowTree);
  root.querySelectorAll(".on-sight").forEach(pressOnSight);
  const stage = root.querySelector(".stage");
  if (!stage) return;
  const isSame = before?.dataset.subject === stage.dataset.subject;
  if (!isSame) root.querySelector(".tree [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  // Marking a passage leaves the reader on the page that they were reading.
  const page = isSame && before.querySelector(".viewer")?.dataset.page;
  showSource(stage, page ? stage.dataset.source.replace(/page=\d+/, `page=${page}`) : stage.dataset.source);
}

function narrowTree(tree) {
  const wanted = tree.querySelector("input").value.trim().toLowerCase();
  for (const topic of tree.querySelectorAll("details")) {
    const name = topic.querySelector("summary").textContent;
    for (const button of topic.querySelectorAll("button")) {
      button.hidden = !`${name} ${button.textContent}`.toLowerCase().includes(wanted);
    }
    topic.hidden = !topic.querySelector("button:not([hidden])");
    topic.open = Boolean(wanted || topic.querySelector("[aria-pressed=true]"));
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  let root = parentElement.querySelector(":scope > .sl");
  if (!root) {
    root = parentElement.appendChild(document.createElement("div"));
    root.className = data.address ? "sl panel" : "sl";
    const given = [...new URLSearchParams(location.search)];
    root.own = Object.fromEntries(given.filter(([name]) => IN_ADDRESS.includes(name)));
    listen(root, act);
  }
  root.send = setTriggerValue;
  if (JSON.stringify(root.data) === JSON.stringify(data)) return;
  if (root.data?.turn !== data.turn) root.classList.remove("waiting");
  root.data = data;
  if (data.address) {
    root.path = location.pathname;
    follow(root, noteRevision(root, data.revision));
  } else if (data.isToast) {
    showToast(data.html);
  } else {
    root.innerHTML = data.html;
    followUploads(root);
  }
}
