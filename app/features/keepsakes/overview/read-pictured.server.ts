import type { Grant } from '~/features/memorials/access/authorize.server';
import { sha256 } from '~/lib/token.server';
import type { Platform } from '~/platform/platform.server';
import { readPrintContent } from '../print/read-print-content.server';
import type { Pictured } from './keepsake-pictures';

export async function readPictured(platform: Platform, grant: Grant<'edit'>): Promise<Pictured> {
  const { pet, mainPhoto } = await readPrintContent(platform, grant, null);
  return { pet, mainPhoto, version: sha256(JSON.stringify([pet, mainPhoto])).slice(0, 16) };
}
