// Names for seats and small buttons, which hold two lines of about ten letters.
const fits = (name) => name.length <= 20 && !/[^\s-]{11}/.test(name);

// Gives “Hans-Jürgen O.”, with as much of the surname as tells the name from the others of `names`.
export function shortName(name, names) {
  const [first, ...rest] = name.split(" ");
  const surname = rest[rest.length - 1] ?? "";
  if (fits(name) || !/^\p{L}/u.test(surname)) return name;
  const rivals = names.filter((other) => other !== name && other.startsWith(`${first} `));
  const letters = [...surname];
  for (let length = 1; length < letters.length - 1; length++) {
    const start = letters.slice(0, length).join("");
    if (!rivals.some((other) => other.includes(` ${start}`, first.length))) return `${first} ${start}.`;
  }
  return name;
}
