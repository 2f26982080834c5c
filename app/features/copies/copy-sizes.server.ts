import type { Grant } from '~/features/memorials/access.server';
import type { Platform } from '~/platform/platform.server';
import type { CopyForm } from './format';
import { readCopy } from './read-copy.server';

/**
 * The bytes of media in each form of export, so that someone on a phone knows the size before downloading.
 */
export async function copySizes(platform: Platform, grant: Grant<'edit'>): Promise<Record<CopyForm, number>> {
  const sizeOf = async (form: CopyForm): Promise<number> =>
    (await readCopy(platform, grant, form)).entries.reduce((sum, { bytes }) => sum + bytes, 0);
  return { complete: await sizeOf('complete'), sharing: await sizeOf('sharing') };
}
