import type { Grant } from '~/features/memorials/access.server';
import type { Platform } from '~/platform/platform.server';
import type { CopyForm } from './format';
import { readCopy } from './read-copy.server';

/** The bytes of photos and recordings in each form, so that someone on a phone knows what a tap will start. */
export async function copySizes(platform: Platform, grant: Grant<'edit'>): Promise<Record<CopyForm, number>> {
  const sizeOf = async (form: CopyForm): Promise<number> =>
    (await readCopy(platform, grant, form)).entries.reduce((sum, { bytes }) => sum + bytes, 0);
  return { complete: await sizeOf('complete'), sharing: await sizeOf('sharing') };
}
