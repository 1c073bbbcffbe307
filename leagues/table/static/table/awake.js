// Keeps the screen on. Safari grants that only after a tap, and every browser ends it when the
// page is hidden, so it is asked for again until it holds.

const hint = document.querySelector("#stay-awake");
let lock;

// Plain HTTP has no Wake Lock, and neither has Safari before 16.4.
document.querySelector("#no-wake-lock").hidden = Boolean(navigator.wakeLock);

async function stayAwake(event) {
  if (!navigator.wakeLock || document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  if (hint) hint.hidden = Boolean(lock);
  if (lock || event?.type === "click") document.querySelector("#no-wake-lock").hidden = Boolean(lock);
}

for (const event of ["click", "visibilitychange"]) document.addEventListener(event, stayAwake);
stayAwake();
