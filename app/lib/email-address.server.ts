import { domainToASCII, domainToUnicode } from 'node:url';

const maxLength = 254;
/** RFC 5322's unquoted form, with the letters of any script as in RFC 6531. */
const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
/** Some mail servers decode `=?` as the start of an encoded word, and would deliver to another address. */
const addressPattern = new RegExp(
  `^(?!.*=\\?)${atom}(\\.${atom})*@([a-z0-9][a-z0-9-]*\\.)+([a-z]{2,}|xn--[a-z0-9-]+)$`,
  'u',
);

/**
 * The one spelling that is stored and compared: lowercase, with the domain in punycode. A domain
 * may arrive as `müller.example` or as `xn--mller-kva.example`, and a stored account may have the second.
 */
export function canonicalEmail(email: string): string {
  // Only what can be a domain is converted, because `domainToASCII` also reads "%41" and stops at "/".
  return email.length > maxLength
    ? email.toLowerCase()
    : email
        .replace(/(?<=@)(?:[a-z\d.-]|\P{ASCII})+$/iu, (domain) =>
          /\P{ASCII}/u.test(domain) ? domainToASCII(domain) || domain : domain,
        )
        .toLowerCase();
}

/** A stored address as its owner writes it. */
export function readableEmail(email: string): string {
  return email.replace(/(?<=@)[a-z\d.-]*xn--[a-z\d.-]+$/, (domain) => domainToUnicode(domain) || domain);
}

export function isEmailAddress(email: string): boolean {
  const canonical = canonicalEmail(email);
  return canonical.length <= maxLength && addressPattern.test(canonical);
}
