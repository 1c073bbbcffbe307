// Keeps the screen on. Safari grants that only after a tap, and every browser ends it when the
// page is hidden, so it is asked for again until it holds.

const hint = document.querySelector("#stay-awake");
let lock;

async function stayAwake() {
  if (!navigator.wakeLock || document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  if (hint) hint.hidden = Boolean(lock);
}

for (const event of ["click", "visibilitychange"]) document.addEventListener(event, stayAwake);
stayAwake();
