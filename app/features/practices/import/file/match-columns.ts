import { foldForSearch } from '~/lib/text';
import { localHeaders, localHints } from './local-headers';
import { looksLikeDate } from './read-date-cell';
import { findSpecies } from './read-species';
import { roles, type Columns, type Role } from './reading';

// Each pattern must match a whole header. That is what keeps "Owner name" and "Date of birth" from being taken for
// the pet's name and its death, whatever other words a vendor uses for people.

const pet = '(?:the|your)?(?:pet|animal|patient|companion|pt|dog|cat|horse)s?';
const person = whole(
  '(?:pet)?(?:owner|client|customer|family|guardian)s?(?:(?:first|last|full|sur)?name)?|(?:last|sur)name',
);
const death = '(?:death|died|deceased?|dead|passing|passed(?:away)?|euthanasia|euthani[sz]ed|pts|puttosleep)';
const date = '(?:date|dt|datetime|day)';
const dateOfDeath = `(?:${pet})?(?:${date}(?:of)?(?:${pet})?${death}|${death}(?:${date}|on|at)|dod)`;

/** Says whether a column's values fit, for a header that could mean several things. */
type Check = (values: string[]) => boolean;

const mostly = (values: string[], fits: (value: string) => unknown): boolean =>
  values.filter(fits).length > values.length / 2;
const areDates: Check = (values) => mostly(values, looksLikeDate);
const areSpecies: Check = (values) => mostly(values, findSpecies);
const areNames: Check = (values) =>
  !areSpecies(values) && !mostly(values, (value) => /^\S*\d\d\S*$/.test(value));

/** Best first. */
const patterns: Record<Role, [RegExp, Check?][]> = {
  name: [
    [whole(`(?:deceased)?${pet}(?:first|call)?name|name(?:of)?${pet}`)],
    [whole(`(?:deceased)?${pet}`), areNames],
    [whole('name')],
  ],
  kind: [
    [whole(`(?:${pet})?species(?:name|description|desc|type)?`)],
    [whole(`${pet}(?:type|kind)|(?:type|kind)of${pet}|speciesbreed`)],
    [whole(`${pet}|type|kind|breed`), areSpecies],
  ],
  passing: [[whole(dateOfDeath)], [whole(`(?:${pet})?${death}`), areDates]],
  status: [
    [
      whole(`(?:${pet})?(?:is|has|flg|flag)?(?:${pet})?(?:${death}|alive|living)(?:flag|yn|yesno|status)?`),
      (values) => values.length > 0 && !areDates(values),
    ],
    [whole(`(?:${pet}|life|vital)status`)],
    [whole('status|outcome(?:type)?')],
  ],
  birth: [[whole(`(?:${pet})?(?:dob|${date}(?:of)?birth|birth${date}|born(?:on)?)`)]],
};

/** How many of the things that we need these headers could be naming. */
export function countRoles(headers: string[]): number {
  const named = candidateColumns(headers).map((column) => rolesNamedBy(headers[column] ?? '')[0]);
  return new Set(named).size;
}

/** The columns whose values `matchColumns` may ask for. */
export function candidateColumns(headers: string[]): number[] {
  return headers.flatMap((header, column) => (rolesNamedBy(header).length > 0 ? [column] : []));
}

export function matchColumns(headers: string[], valuesOf: (column: number) => string[]): Columns {
  const keys = headers.map(headerKey);
  const find = (role: Role): number | null => {
    for (const [pattern, fits] of patterns[role]) {
      const [column, another] = keys.flatMap((key, at) =>
        pattern.test(key) && (fits?.(valuesOf(at)) ?? true) ? [at] : [],
      );
      if (column === undefined) continue;
      const isUnsure = role === 'name' && (another !== undefined || mayBeAPersons(keys[column], keys));
      return isUnsure ? null : column;
    }
    return null;
  };
  return {
    name: find('name'),
    kind: find('kind'),
    passing: find('passing'),
    status: find('status'),
    birth: find('birth'),
  };
}

/** Whether a date under this header is itself a sign of death. A "Euthanasia date" may be only a booking. */
export function namesDeath(header: string): boolean {
  const key = headerKey(header);
  return patterns.passing.some(([pattern]) => pattern.test(key)) && !/euthanasia|pts|puttosleep/.test(key);
}

/** The columns that may have the owner's surname. They are read only to keep it off the card. */
export function ownerColumns(headers: string[]): number[] {
  return headers
    .map(headerKey)
    .flatMap((key, column) =>
      (key === 'name' || person.test(key)) && !key.endsWith('firstname') ? [column] : [],
    );
}

/** Whether a cell reads as the header of a column of dates, such as "DOB" or "Invoice date". */
export function isDateHeader(cell: string): boolean {
  return /^(?!no\b)\D*\b(?:date|due)$|^date of\b/i.test(cell) || rolesNamedBy(cell).includes('birth');
}

const englishKeys = new Map(
  Object.entries(localHeaders).flatMap(([key, headers]) =>
    headers.split(',').map((header) => [foldHeader(header), key]),
  ),
);

const foldedHints = localHints.split(',').map(foldHeader);

/** A header as the patterns read it: folded, and in English. */
export function headerKey(header: string): string {
  const folded = foldHeader(header);
  return englishKeys.get(folded) ?? folded;
}

/** Without case, spaces, punctuation, or a format such as "(dd/mm/yyyy)". */
function foldHeader(header: string): string {
  return foldForSearch(header)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(?:ddmm|mmdd)(?:yy){1,2}$|yyyymmdd$|utc$/, '');
}

/** A bare "Name" beside contact details or another column that could be the pet's, when none names the person. */
function mayBeAPersons(key: string | undefined, keys: string[]): boolean {
  const hint = new RegExp(
    `email|phone|mobile|address|postcode|postal|zip|^(?:${pet}|lastname|surname)$|${pet}.*name|name.*${pet}`,
  );
  return (
    key === 'name' &&
    keys.some((other) => hint.test(other) || foldedHints.some((part) => other.includes(part))) &&
    !keys.some((other) => person.test(other) && !/(?:last|sur)name$/.test(other))
  );
}

function rolesNamedBy(header: string): Role[] {
  const key = headerKey(header);
  return roles.filter((role) => patterns[role].some(([pattern]) => pattern.test(key)));
}

function whole(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`);
}
