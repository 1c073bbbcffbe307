// A line shows only the filters that its event has, and a list of lines can grow.

function showFilters(line) {
  const event = line.querySelector("[data-filters]");
  const filters = JSON.parse(event.dataset.filters)[event.value] ?? [];
  for (const box of line.querySelectorAll("[data-filter]")) {
    box.hidden = !filters.includes(box.dataset.filter);
    box.querySelector("input, select").disabled = box.hidden;
  }
}

function addLine(list) {
  const total = list.querySelector("[name$=TOTAL_FORMS]");
  const template = list.querySelector("template");
  template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll("__prefix__", total.value));
  total.value = Number(total.value) + 1;
  const line = template.previousElementSibling;
  showFilters(line);
  line.querySelector("select").focus();
}

// A folded line carries only its values. It gets the fields of the empty line when it is opened.
function unfold(line) {
  const folded = line.querySelector("[data-folded]");
  if (!folded) return;
  const list = line.closest("[data-lines]");
  const empty = list.querySelector("template").content.querySelector(".line-fields").outerHTML;
  folded.insertAdjacentHTML("afterend", empty.replaceAll(`${list.dataset.lines}-__prefix__`, folded.dataset.folded));
  folded.remove();
  for (const { name, value } of folded.children) line.querySelector(`[name="${name}"]`).value = value;
  showFilters(line);
}

document.querySelectorAll(".line:not(:has([data-folded]))").forEach(showFilters);
// On a slow connection a line is opened before this script arrives.
document.querySelectorAll(".line[open]").forEach(unfold);

document.addEventListener("toggle", ({ target }) => target.matches(".line[open]") && unfold(target), true);

document.addEventListener("change", ({ target }) => {
  const line = target.closest(".line");
  if (line) showFilters(line);
  // The server words the sentences and works out previews, so they are old until the form is sent.
  (line ?? target).classList.add("edited");
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add-line]")) addLine(target.closest("[data-lines]"));
});

// A browser cannot point at a faulty field in a folded line.
document.addEventListener("invalid", ({ target }) => target.closest(".line")?.setAttribute("open", ""), true);
