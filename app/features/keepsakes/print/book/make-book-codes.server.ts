import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { QrCode } from '../qr-code';
import { qrCodeFor } from '../qr-code.server';
import type { BookCodes, BookContent } from './book-content';

/** A code takes several milliseconds, a book can have hundreds, and each page of its preview asks for them all. */
const codes = new LRUCache<string, QrCode>({
  max: 300,
  ignoreFetchAbort: true,
  fetchMethod: (address) => nextTurn().then(() => qrCodeFor(address)),
});

export async function makeBookCodes(
  { baseUrl }: Platform,
  grant: Grant<'edit'>,
  { recordings, memories }: BookContent,
): Promise<BookCodes['recordings']> {
  const made: BookCodes['recordings'] = {};
  for (const { id } of [...recordings, ...memories.flatMap(({ recording }) => recording ?? [])]) {
    const path = href('/memorial/:id/play/:mediaId', { id: grant.memorial.id, mediaId: id });
    made[id] = await codes.forceFetch(baseUrl + path);
  }
  return made;
}
