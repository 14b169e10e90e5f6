const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from 0 to 9, and some scripts have several such rows in a run. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (isDigit(zero - 1)) zero--;
  return String((code - zero) % 10);
}

/** Forgives how people write a long number: in any script's digits, after a `#`, and in groups as their country does. */
export function digitsOf(typed: string): string {
  const number = typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, digitValue)
    .trim()
    .replace(/^[#＃№]\s*/, '');
  const isGrouped = /^\d{1,3}(?:[\s,.'’‘`´٬،，．]\d{2,3})*[\s,.'’‘`´٬،，．]\d{3}$/.test(number);
  return isGrouped ? number.replace(/\D/g, '') : number;
}
