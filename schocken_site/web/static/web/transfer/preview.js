// Shows the preview without leaving the page, so that the chosen file is still there to import.
// Each answer goes into the form's mapping, and the file is read again by it.
const form = document.getElementById("import");
const preview = document.getElementById("preview");
const status = document.getElementById("status");
// What is said about a sheet's columns and rows does not hold for another table.
const FRAME = ["layout", "header", "names_down"];
// Only the answer to the last request is shown.
let latest = 0;

function say(text) {
  status.hidden = !text;
  status.textContent = text;
}

// Keeps what is open, scrolled and focused, so that a tap does not lose the owner's place.
function show(content) {
  const path = document.activeElement.dataset.path;
  const before = [...preview.querySelectorAll("[id]")].map(({ id, open, scrollLeft }) => ({ id, open, scrollLeft }));
  preview.replaceChildren(...content.children);
  preview.querySelector("noscript")?.remove();
  for (const { id, open, scrollLeft } of before) {
    const element = document.getElementById(id);
    if (element) Object.assign(element, open ? { open } : {}, { scrollLeft });
  }
  const same = [...preview.querySelectorAll("select, input")].find((each) => path && each.dataset.path === path);
  if (same) same.focus({ preventScroll: true });
  else preview.focus();
}

async function send(body) {
  const request = ++latest;
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" });
  if (answer.type === "opaqueredirect") return location.assign(form.action);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (request !== latest) return;
  show(page.getElementById("preview") ?? page.querySelector("main"));
  say("");
}

function valueOf({ value, dataset: { kind } }) {
  if (kind === "list") return value.split(",").map((name) => name.trim()).filter(Boolean);
  return kind === "number" ? Number(value) : value;
}

function answer(control) {
  // Objects without a prototype, because a sheet or a player may have any name.
  const bare = (key, value) => (value?.constructor === Object ? Object.assign(Object.create(null), value) : value);
  const mapping = JSON.parse(form.elements.mapping.value || "{}", bare);
  const path = JSON.parse(control.dataset.path);
  const last = path.pop();
  const target = path.reduce((within, key) => (within[key] ??= Object.create(null)), mapping);
  if (path.length === 2 && FRAME.includes(last)) {
    for (const key of ["columns", "players", "units", "marks", "rows"]) delete target[key];
  }
  if (control.value || last === "names_down") target[last] = valueOf(control);
  else delete target[last];
  form.elements.mapping.value = JSON.stringify(mapping);
}

function readAgain() {
  form.requestSubmit(document.getElementById("look"));
}

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!form.elements.file.reportValidity()) return;
  const body = new FormData(form, event.submitter);
  const storing = form.querySelectorAll(body.has("store") ? "button, select" : "[name=store]");
  storing.forEach((control) => (control.disabled = true));
  say(form.dataset.working);
  await send(body).catch(() => {
    // The old preview does not show what would be imported now.
    preview.replaceChildren();
    say(form.dataset.failed);
  });
  storing.forEach((control) => (control.disabled = false));
});

preview?.addEventListener("change", ({ target }) => {
  if (target.matches(".question input")) return;
  if (target.dataset.path) answer(target);
  readAgain();
});

preview?.addEventListener("click", ({ target }) => {
  if (!target.matches(".question button")) return;
  answer("takesInput" in target.dataset ? target.parentElement.querySelector("input") : target);
  target.blur();
  readAgain();
});

// A preview of other choices must not stay in view beside the button that imports.
document.getElementById("choices")?.addEventListener("change", ({ target }) => {
  if (target.name === "create_debts") return;
  if (target.name === "file") form.elements.mapping.value = "";
  latest++;
  preview.replaceChildren();
  say("");
});
