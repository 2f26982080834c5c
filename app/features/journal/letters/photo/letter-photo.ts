import { href } from 'react-router';

export interface LetterPhoto {
  url: string;
  width: number;
  height: number;
}

/** `key` is the stored file's, so that an open page fetches a photo that has been replaced. */
export function letterPhotoUrl(letterId: string, key: string): string {
  return `${href('/letters/:letterId/photo', { letterId })}?v=${key.slice(0, 8)}`;
}
