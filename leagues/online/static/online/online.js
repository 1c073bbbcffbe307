// An online table. The server draws it; this follows it, posts the buttons and paces the computers.
import { $, all, write } from "../ui/dom.js";
import { follow, parse, swapperOf } from "../ui/following.js";
import { ask } from "../ui/network.js";
import { callPlayer } from "./calling.js";
import { drawKeeping, onTap } from "./keeping.js";

const HERE_EVERY_MS = 20000;
const COMPUTER_MS = 900;
// The second half of a double tap must not hit the button that has just appeared.
const TUMBLE_MS = 500;
const UNWATCHED_MS = 4000;

const { liveUrl, actionUrl, unsent } = $("#online").dataset;
const swap = swapperOf(document);
let isSending = false;
let isTumbling = false;

const refresh = follow({
  url: () => liveUrl,
  onNews: (response) => draw(parse(response.text)),
  onAttempt(status, isReachable) {
    // The table has been cleared away, and the page says so.
    if (status === 404) location.reload();
    $("#unreachable").hidden = isReachable;
  },
});

function lockButtons() {
  $("#hands-off").disabled = isSending || isTumbling;
  $("#hands-off").classList.toggle("tumbling", isTumbling);
}

function draw(fresh) {
  const before = $("#tray");
  swap(fresh);
  const tray = $("#tray");
  if (tray === before) return;
  drawKeeping();
  const isNew = tray.dataset.moment !== before.dataset.moment;
  if (isNew && "calls" in tray.dataset) callPlayer($("#sound").checked);
  if (isNew && !before.dataset.moment) $("#who-is-here")?.removeAttribute("open");
  // At a large table the thrower may lie behind the buttons. Somebody who reads below is left alone.
  if (isNew && !$("#online > [open]")) $(".throwing")?.scrollIntoView({ block: "nearest" });
  if (!isNew && tray.textContent === before.textContent) return;
  isTumbling = true;
  lockButtons();
  setTimeout(() => {
    isTumbling = false;
    lockButtons();
  }, TUMBLE_MS);
}

async function post(fields) {
  try {
    const { status, answer } = await ask(actionUrl, fields, { json: false });
    return { ...answer, trouble: answer.errors?.[0].detail ?? (status === 200 ? "" : unsent) };
  } catch {
    return { trouble: unsent };
  }
}

document.addEventListener("click", ({ target }) => onTap(target));

// On the window, so that the page's own listener has asked for any confirmation first.
addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.hasAttribute("method") || event.defaultPrevented) return;
  event.preventDefault();
  if (isSending) return;
  const fields = Object.fromEntries(new FormData(form, event.submitter));
  isSending = true;
  lockButtons();
  const advise = $("#advise")?.checked ? "on" : "";
  const { trouble, advice } = await post({ ...fields, advise, moment: $("#tray").dataset.moment });
  write($("#trouble"), trouble);
  write($("#advice"), advice);
  $("#trouble").hidden = !trouble;
  isSending = false;
  lockButtons();
  refresh();
});

async function paceComputers() {
  if ("computer" in $("#tray").dataset && !document.hidden) {
    await post({ action: "computer", moment: $("#tray").dataset.moment });
    refresh();
  }
  setTimeout(paceComputers, COMPUTER_MS);
}

for (const box of all("#sound, #advise")) {
  box.checked = localStorage.getItem(`online-${box.id}`) !== "false";
  box.addEventListener("change", () => localStorage.setItem(`online-${box.id}`, String(box.checked)));
}
drawKeeping();
lockButtons();
setTimeout(paceComputers, COMPUTER_MS);
post({ action: "here" });
setInterval(() => post({ action: "here" }), HERE_EVERY_MS);
// A tab behind the video call is not followed, but its player still has to hear their turn.
setInterval(() => document.hidden && refresh(), UNWATCHED_MS);
