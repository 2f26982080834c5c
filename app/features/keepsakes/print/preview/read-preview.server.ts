import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Passage } from '~/features/artwork/typesetting/passage';
import { undrawablePlaces } from '~/features/artwork/typesetting/undrawable-characters.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { OutOfMemoryError, QueueFullError, TaskTimeoutError } from '~/platform/heavy-work/errors';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { isPhoto } from '../pdf/picture-files';
import type { PrintDocument } from '../print-document';
import type { LaidOutPage } from './lay-out-pages.task';
import { laidOutPages, TooManyPreviewsError, versionOf } from './laid-out-pages.server';
import type { Preview, PreviewPage } from './preview';

/** A preview that cannot be made has no pages and says why. The choices and the PDF do not depend on it. */
export async function readPreview(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  document: PrintDocument,
  written: Passage[],
  choices: URLSearchParams,
): Promise<Preview> {
  const query = new URLSearchParams(choices);
  query.delete('width');
  query.set('version', versionOf(grant, document));
  const passages = written.filter(({ text }) => text);
  const preview = { query: query.toString(), passages, leftOut: await undrawablePlaces(passages) };
  try {
    const { pages } = await laidOutPages(ctx, grant, document);
    return { ...preview, pages: pages.map((page) => describe(page, document)), problem: null };
  } catch (error) {
    return { ...preview, pages: [], problem: explain(error) };
  }
}

function describe({ width, height, photoIndexes }: LaidOutPage, { pictures }: PrintDocument): PreviewPage {
  const photos = photoIndexes
    .flatMap((index) => pictures[index] ?? [])
    .filter(isPhoto)
    .map(({ source }) => source.photo);
  const captions = photos.map(({ caption = '' }) => caption).filter(Boolean);
  return { width, height, photo: photos[0] ?? null, photoCount: photos.length, captions };
}

function explain(error: unknown): string {
  if (error instanceof TooManyPreviewsError)
    return t`That is a lot of previews for one hour. Please try again in ${{ wait: error.rateLimited.wait }}.`;
  if (error instanceof QueueFullError)
    return t`This site is too busy to make the preview. Please try again in a minute.`;
  if (error instanceof OutOfMemoryError) return t`This site does not have enough memory to make the preview.`;
  if (error instanceof TaskTimeoutError)
    return t`The preview took too long to make. You can still try the PDF.`;
  if (isDiskFull(error)) return t`This site is short of disk space, so it cannot make the preview now.`;
  throw error;
}
