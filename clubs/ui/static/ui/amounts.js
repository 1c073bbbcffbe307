// An amount is typed with a comma or a point. A number field would drop the one that the browser's
// own language does not use, and make 150 of 1,50. `scale` is 100 for money, and 1 for what is counted.
export function askForAmount(input, scale) {
  input.pattern = `(?=.*[1-9])[0-9]{1,7}${scale > 1 ? "([.,][0-9]{1,2})?" : ""}`;
}

export const amountIn = (text, scale) => Math.round(text.replace(",", ".") * scale);
