// A scanned QR code brings the sign-in code after the #.
const field = document.querySelector("#id_code");
if (field && location.hash) field.value = location.hash.slice(1);
