// Shows the preview without leaving the page, so that the chosen file is still there to import.
const form = document.getElementById("import");
const preview = document.getElementById("preview");
const status = document.getElementById("status");

function say(text) {
  status.hidden = !text;
  status.textContent = text;
}

async function send(body) {
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" });
  if (answer.type === "opaqueredirect") return location.assign(form.action);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  preview.replaceChildren(...(page.getElementById("preview") ?? page.querySelector("main")).children);
  preview.querySelector("noscript")?.remove();
  say("");
  preview.focus();
}

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!form.elements.file.reportValidity()) return;
  const body = new FormData(form, event.submitter);
  const buttons = form.querySelectorAll("button");
  buttons.forEach((button) => (button.disabled = true));
  say(form.dataset.working);
  await send(body).catch(() => say(form.dataset.failed));
  buttons.forEach((button) => (button.disabled = false));
});

// A preview of other choices must not stay in view beside the button that imports.
document.getElementById("choices")?.addEventListener("change", () => preview.replaceChildren());
