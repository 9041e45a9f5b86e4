// The benchmark's map. It may have 15,000 cells, so a row gets its own only as it comes into view.

const CELLS = {
  f: ["found", "Found"],
  F: ["found claimed", "Found, and claimed"],
  w: ["weak", "Weak"],
  W: ["weak claimed", "Weak, and claimed"],
  n: ["none-found", "None found"],
  N: ["none-found claimed", "None found, and claimed"],
  "!": ["alarm", "Claimed, but not found"],
};

function drawMap(map) {
  const button = (letter) => `<button class="${CELLS[letter][0]}" aria-label="${CELLS[letter][1]}"></button>`;
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        target.innerHTML = [...target.dataset.letters].map(button).join("");
      }
    },
    { root: map, rootMargin: "100px" },
  );
  map.querySelectorAll(".cells").forEach((row) => watcher.observe(row));
}

// A cell takes its address and label from its row and column.
function cellOf(button) {
  const row = button.closest(".row");
  const column = row.closest(".map").querySelectorAll(".column")[[...button.parentNode.children].indexOf(button)];
  return {
    address: `${row.dataset.source}requirement=${encodeURIComponent(column.dataset.requirement)}`,
    label: `${row.dataset.company}\n${column.dataset.tip}\n${button.ariaLabel}`,
  };
}
