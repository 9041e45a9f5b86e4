// The benchmark's map. It may have 15,000 cells, so each strip of a row gets its own as it comes into view.

const CELLS = {
  f: ["found", "Found"],
  F: ["found claimed", "Found, and claimed"],
  w: ["weak", "Weak"],
  W: ["weak claimed", "Weak, and claimed"],
  n: ["none-found", "None found"],
  N: ["none-found claimed", "None found, and claimed"],
  "!": ["alarm", "Claimed, but not found"],
};

const STRIP = 16;
// What a laptop's screen shows is drawn with the map itself.
const AT_ONCE = { rows: 20, strips: 3 };

function drawStrip(strip) {
  const button = (letter) => `<button class="${CELLS[letter][0]}" aria-label="${CELLS[letter][1]}"></button>`;
  const start = Number(strip.dataset.start);
  strip.innerHTML = [...strip.parentNode.dataset.letters.slice(start, start + STRIP)].map(button).join("");
}

function drawMap(map) {
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        drawStrip(target);
      }
    },
    { root: map, rootMargin: "50px" },
  );
  map.querySelectorAll(".cells").forEach((row, number) => {
    for (let start = 0; start < row.dataset.letters.length; start += STRIP) {
      const strip = row.appendChild(document.createElement("div"));
      strip.dataset.start = start;
      strip.style.flex = Math.min(STRIP, row.dataset.letters.length - start);
      if (number < AT_ONCE.rows && start < AT_ONCE.strips * STRIP) drawStrip(strip);
      else watcher.observe(strip);
    }
  });
}

// A cell takes its address and label from its row and column.
function cellOf(button) {
  const row = button.closest(".row");
  const strip = button.parentNode;
  const place = Number(strip.dataset.start) + [...strip.children].indexOf(button);
  const column = row.closest(".map").querySelectorAll(".column")[place];
  return {
    address: `${row.dataset.source}requirement=${encodeURIComponent(column.dataset.requirement)}`,
    label: `${row.dataset.company}\n${column.dataset.tip}\n${button.ariaLabel}`,
  };
}
