import { foldForSearch } from './index';

/** Folds a name, and drops its spaces, punctuation and any "and", so that "Mr. O’Malley" is "mromalley". */
export function searchKey(name: string): string {
  return foldForSearch(name)
    .replaceAll(' and ', '')
    .replace(/[\s\p{Punctuation}+~`\u02b9-\u02bf\u2212]/gu, '');
}
