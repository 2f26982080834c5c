import { selectFonts } from '~/features/artwork/fonts/select-fonts.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { layOutKeepsake } from './layout/lay-out-keepsake';
import { textOfLayout } from './layout/sheet';
import { readPrintChoices } from './print-choices';
import { isPrintedKeepsake, type PrintView } from './printed-keepsake';
import { readPrintContent } from './read-print-content.server';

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
