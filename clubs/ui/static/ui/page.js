// On every page: the outbox in view, the service worker, and a few small conveniences.
import { $, needsDrawing } from "./dom.js";
import { outbox, refuse, signedOut } from "./outbox.js";
import { showQuestions } from "./questions.js";
import { waiting } from "./queue.js";

// A post that goes straight through should not flash up as waiting.
const NOTICE_AFTER_MS = 1500;
const RESEND_AFTER_MS = 3000;
const clock = new Intl.DateTimeFormat(undefined, {
  hour: "numeric",
  minute: "2-digit",
  timeZone: document.body.dataset.timezone,
});

function line(template, item) {
  const row = template.content.cloneNode(true);
  row.querySelector("[data-label]").textContent = item.label;
  row.querySelector("time").textContent = clock.format(item.at);
  if (item.trouble) {
    // An item that the server fails on every time would hold up all that follows it.
    const trouble = row.querySelector("[data-trouble]");
    const reason = `HTTP ${item.trouble}`;
    trouble.hidden = false;
    trouble.querySelector("span").textContent = reason;
    trouble.querySelector("button").onclick = () => refuse(item, { reason });
  }
  return row;
}

function fill(section, items) {
  if (!needsDrawing(section, items)) return;
  section.hidden = !items.length;
  const template = section.querySelector("template");
  const list = section.querySelector("ul");
  list.textContent = "";
  list.append(...items.map((item) => line(template, item)));
}

function showOutbox() {
  const items = waiting();
  const late = items.length && (outbox.stalled || signedOut() || Date.now() - items[0].at > NOTICE_AFTER_MS);
  fill($("#outbox"), late ? items : []);
  showQuestions();
  $("#signed-out").hidden = !signedOut();
}

outbox.addEventListener("change", showOutbox);
outbox.addEventListener("refused", () => {
  showOutbox();
  $("#refused").scrollIntoView();
});
setInterval(showOutbox, NOTICE_AFTER_MS);
showOutbox();

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) print();
  const button = target.closest("[data-share]");
  if (!button) return;
  const source = document.getElementById(button.dataset.share);
  const text = source.value ?? source.textContent;
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  // navigator.clipboard is missing over plain HTTP.
  if (document.execCommand("copy")) button.textContent = document.body.dataset.copied;
});

const sentAt = new WeakMap();

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (form.method === "post" && !event.defaultPrevented) {
    // On a slow link the page stays long enough for a second tap.
    if (Date.now() - sentAt.get(form) < RESEND_AFTER_MS) event.preventDefault();
    else sentAt.set(form, Date.now());
  }
  if (form.matches("[data-sign-out]")) window.caches?.delete("tables");
});

// Going back may fetch a form anew. Under its old id, sending it again stores nothing twice.
const sending = $("[name=sending]");
if (sending) {
  sending.value = history.state?.sending ?? sending.value;
  history.replaceState({ sending: sending.value }, "");
}

navigator.serviceWorker?.register(document.body.dataset.worker);
// A page that was loading while the worker took over has been left out, and asks to be taken on.
navigator.serviceWorker?.ready.then(({ active }) => navigator.serviceWorker.controller || active.postMessage("claim"));
