const isDigit = (codePoint: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Rewrites the digits of any script as 0 to 9. */
export function toAsciiDigits(text: string): string {
  return fromHanNumerals(text).replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in order from zero, and some sets of ten adjoin.
    const codePoint = digit.codePointAt(0) ?? 0;
    let first = codePoint;
    while (isDigit(first - 1)) first -= 1;
    return String((codePoint - first) % 10);
  });
}

/** Unicode counts these as letters. A year is written digit by digit, and a month or a day with 十 for ten. */
function fromHanNumerals(text: string): string {
  if (!/\p{Script=Han}/u.test(text)) return text;
  const format = new Intl.NumberFormat('en-u-nu-hanidec');
  const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit));
  return text
    .replace(/\p{Script=Han}/gu, (letter) =>
      digits.includes(letter) ? String(digits.indexOf(letter)) : letter,
    )
    .replace(/(\d?)十(\d?)/g, (_, tens: string, ones: string) => (tens || '1') + (ones || '0'));
}

/** For a token of a date, which is either all ASCII digits or all letters. */
export function isNumber(token: string): boolean {
  return /^\d/.test(token);
}
