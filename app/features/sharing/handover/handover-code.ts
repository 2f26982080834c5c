/** Crockford's base 32. It has no I, L, O or U, so a letter that looks like a digit is read as that digit. */
export const codeAlphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const codeLength = 12;

/** As it is printed: `7K2M-9XQ4-TB6D`. */
export function formatCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

/** Forgives case, spaces, dashes and look-alike letters. Null if it cannot be a code. */
export function parseCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return new RegExp(`^[${codeAlphabet}]{${codeLength}}$`).test(code) ? code : null;
}
