// Lists the sheets that this browser holds and the club does not.
const section = document.querySelector("#unsaved");
const prefix = `sheet:${section?.dataset.grid}?date=`;
const dates = Object.keys(localStorage)
  .filter((key) => key.startsWith(prefix))
  .map((key) => key.slice(prefix.length));
const long = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "full", timeZone: "UTC" });

for (const date of dates.sort()) {
  const link = Object.assign(document.createElement("a"), { href: `${section.dataset.grid}?date=${date}` });
  link.textContent = long.format(new Date(date));
  section.querySelector("ul").appendChild(document.createElement("li")).append(link);
  section.hidden = false;
}
