// Shows the preview without leaving the page, so that a chosen file is still there to store.
// Each answer goes into the form's mapping, and the cells are read again by it.
const form = /** @type {Found & HTMLFormElement} */ (document.querySelector("form[data-picker]"));
const preview = document.getElementById("preview");
const status = document.getElementById("status");
// What is said about a sheet's columns and rows does not hold for another table.
const FRAME = ["layout", "header", "names_down"];
// Only the answer to the last request is shown.
let latest = 0;

function showStatus(text) {
  status.hidden = !text;
  status.textContent = text;
}

// Keeps what is open, scrolled, ticked and focused, so that a tap does not lose anybody's place.
function show(content) {
  const path = document.activeElement.dataset.path;
  const before = [...preview.querySelectorAll("[id]")].map(({ id, open, scrollLeft }) => ({ id, open, scrollLeft }));
  const begun = new Map([...preview.querySelectorAll(".question input")].map((input) => [input.dataset.path, input]));
  preview.replaceChildren(...content.children);
  preview.querySelector("noscript")?.remove();
  for (const { id, open, scrollLeft } of before) {
    const element = document.getElementById(id);
    if (element) Object.assign(element, open ? { open } : {}, { scrollLeft });
  }
  for (const input of preview.querySelectorAll(".question input")) {
    const { checked, value } = begun.get(input.dataset.path) ?? input;
    Object.assign(input, input.type === "checkbox" ? { checked } : { value });
  }
  const same = [...preview.querySelectorAll("select, input")].find((each) => path && each.dataset.path === path);
  if (same) same.focus({ preventScroll: true });
  else preview.focus();
}

async function send(body) {
  const request = ++latest;
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" });
  if (answer.type === "opaqueredirect") return location.assign(form.dataset.done);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (request !== latest) return;
  show(page.getElementById("preview") ?? page.querySelector("main"));
  showStatus("");
}

function valueIn({ type, checked, value, dataset: { kind, unticked } }) {
  if (type === "checkbox") return checked ? value : unticked;
  if (!value) return value;
  if (kind === "list")
    return value
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
  return kind === "number" ? Number(value) : value;
}

// Takes pairs of a path and its value, and has the cells read again.
function answer(answers, isCorrection = false) {
  // Objects without a prototype, because a sheet or a player may have any name.
  const bare = (_key, value) => (value?.constructor === Object ? Object.assign(Object.create(null), value) : value);
  const mapping = JSON.parse(form.elements.mapping.value || "{}", bare);
  for (const [path, value] of answers) {
    const last = path.pop();
    const target = path.reduce((within, key) => (within[key] ??= Object.create(null)), mapping);
    if (isCorrection && path.length === 2 && FRAME.includes(last)) {
      for (const key of ["columns", "players", "units", "marks", "rows"]) delete target[key];
    }
    if (value !== "" || last === "names_down") target[last] = value;
    else delete target[last];
  }
  form.elements.mapping.value = JSON.stringify(mapping);
  form.requestSubmit(document.getElementById("look"));
}

const entered = (control) => [JSON.parse(control.dataset.path), valueIn(control)];

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  const storing = form.querySelectorAll(body.has("store") ? "button, select" : "[name=store]");
  for (const control of storing) control.disabled = true;
  showStatus(form.dataset.working);
  await send(body).catch(() => {
    // The old preview does not show what would be stored now.
    preview.replaceChildren();
    showStatus(form.dataset.failed);
  });
  for (const control of storing) control.disabled = false;
});

preview?.addEventListener("change", ({ target }) => {
  if (target.dataset.path && !target.matches(".question input"))
    answer([entered(target)], !target.closest(".question"));
});

preview?.addEventListener("click", ({ target }) => {
  if (target.matches("[data-start-again]")) {
    form.elements.mapping.value = "";
    answer([]);
  }
  if (!target.matches(".question button")) return;
  const question = target.closest(".question");
  target.blur();
  if ("takesInput" in target.dataset) answer([...question.querySelectorAll("input")].map(entered));
  else answer(JSON.parse(question.dataset.paths).map((path) => [path, target.value]));
});

// A preview of other cells must not stay in view beside the button that stores.
document.getElementById("choices")?.addEventListener("input", ({ target }) => {
  if (target.type === "checkbox") return;
  if (target.matches("[type=file], textarea")) form.elements.mapping.value = "";
  latest++;
  preview.replaceChildren();
  showStatus("");
});
