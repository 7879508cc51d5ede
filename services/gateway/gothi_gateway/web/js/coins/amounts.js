// Amounts of GTH as whole millionths, which is how the ledger and the contract count.

const PLACES = 6;

/** Of the API's text, or a number field's, which may have an exponent. @param {string} amount */
export function millionths(amount) {
  const [, whole, fraction = "", exponent = "0"] =
    amount.match(/^(\d*)(?:\.(\d+))?(?:e([+-]?\d{1,2}))?$/i) ?? [];
  if (!whole && !fraction) throw new Error("Write the amount in digits, such as 2.5.");
  const digits = BigInt(whole + fraction);
  const shift = BigInt(PLACES - fraction.length + Number(exponent));
  if (shift >= 0) return digits * 10n ** shift;
  if (digits % 10n ** -shift) throw new Error("An amount has at most six decimals.");
  return digits / 10n ** -shift;
}

/** As the API writes it. @param {bigint} count of millionths, and not below zero */
export function amountOf(count) {
  const digits = String(count).padStart(PLACES + 1, "0");
  return `${digits.slice(0, -PLACES)}.${digits.slice(-PLACES)}`.replace(/\.?0*$/, "");
}
