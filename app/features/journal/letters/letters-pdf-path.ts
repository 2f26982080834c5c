import { href } from 'react-router';

/**
 * Where the writer gets a PDF of one letter, of those to one pet, or with neither, of all their letters. It is a
 * download, so link to it with a plain `<a>`.
 */
export function lettersPdfPath(choice: {
  letter?: string;
  memorial?: string;
  paper: 'letter' | 'a4';
}): string {
  return `${href('/letters/pdf')}?${new URLSearchParams(choice)}`;
}
