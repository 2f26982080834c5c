import { plural, t } from '@lingui/core/macro';
import { foldForSearch } from '~/lib/text';

export const maxUrlLength = 60;

/** Accents and apostrophes are dropped, and any other character that a URL cannot have becomes a hyphen. */
export function normalizeSlug(input: string): string {
  return foldForSearch(input)
    .replace(/'/g, '')
    .replace(/[^a-z0-9-]/gu, '-');
}

export function urlProblem(url: string): string | null {
  if (url.length > maxUrlLength)
    return plural(maxUrlLength, { other: `Please keep the URL to # characters or fewer.` });
  if (url !== normalizeSlug(url)) return t`A URL can have only lowercase letters, numbers and hyphens.`;
  if (/^-+$/.test(url)) return t`Please include at least one letter (a to z) or number in the URL.`;
  if (isUuid(url)) return t`This URL looks like a memorial’s ID. Please choose another one.`;
  if (/^sample-(bella|max|buddy)$/.test(url))
    return t`This URL belongs to a sample memorial. Please choose another one.`;
  return null;
}

export function isUuid(value: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(value);
}
