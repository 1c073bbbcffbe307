// Counts down every [data-ends-at] by the server's clock. It goes on without signal.

let clockError = 0;

function show() {
  for (const clock of document.querySelectorAll("[data-ends-at]")) {
    const seconds = Math.ceil((Date.parse(clock.dataset.endsAt) - Date.now() + clockError) / 1000);
    const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const text = seconds > 0 ? left : clock.dataset.timeUp;
    if (clock.textContent !== text) clock.textContent = text;
  }
}

// `error` is by how many ms this device's clock is ahead.
export function setClock(error) {
  clockError = error;
  show();
}

setInterval(show, 1000);
show();
