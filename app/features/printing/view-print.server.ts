import { letteringFor } from '~/features/lettering/fonts.server';
import type { Grant } from '~/features/memorials/access.server';
import type { Platform } from '~/platform/platform.server';
import { readChoices } from './choices';
import { isKeepsake, type PrintView } from './keepsake';
import { layOut } from './layout/lay-out';
import { textOf } from './layout/sheet';
import { readContent } from './read-content.server';

export async function viewPrint(
  platform: Platform,
  grant: Grant<'edit'>,
  keepsake: string,
  query: URLSearchParams,
): Promise<PrintView> {
  if (!isKeepsake(keepsake)) throw new Response('Not found', { status: 404 });
  const { id, name, privacy, hasPassword } = grant.memorial;
  const content = await readContent(platform, grant, keepsake);
  const choices = readChoices(query, name);
  const { missing } = await letteringFor(textOf(layOut(keepsake, content, choices)), 'serif');
  return { memorial: { id, privacy, hasPassword }, keepsake, content, choices, missing };
}
