import { selectFonts } from '~/features/lettering/fonts.server';
import type { Grant } from '~/features/memorials/access.server';
import type { Platform } from '~/platform/platform.server';
import { readPrintChoices } from './choices';
import { isPrintedKeepsake, type PrintView } from './keepsake';
import { layOutKeepsake } from './layout/lay-out';
import { textOfLayout } from './layout/sheet';
import { readPrintContent } from './read-content.server';

export async function readPrintView(
  platform: Platform,
  grant: Grant<'edit'>,
  keepsake: string,
  query: URLSearchParams,
): Promise<PrintView> {
  if (!isPrintedKeepsake(keepsake)) throw new Response('Not found', { status: 404 });
  const { id, name, privacy, hasPassword } = grant.memorial;
  const content = await readPrintContent(platform, grant, keepsake);
  const choices = readPrintChoices(query, name);
  const { missing } = await selectFonts(textOfLayout(layOutKeepsake(keepsake, content, choices)), 'serif');
  return { memorial: { id, privacy, hasPassword }, keepsake, content, choices, missing };
}
