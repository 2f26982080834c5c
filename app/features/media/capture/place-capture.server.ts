import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Platform } from '~/platform/platform.server';
import { findInAlbum } from '../album/editing/main-photo.server';
import type { UnfinishedZip, UploadResult } from '../zip/zip-report';
import { captureIdeasFor } from './capture-ideas';

/**
 * Files an owner's upload under the topic in `?capture`. It gets a caption unless it has one, and a picture gets
 * a star, since the page shows starred pictures first.
 */
export async function placeCapture(
  { db }: Platform,
  uploader: Grant<'addMedia'>,
  query: URLSearchParams,
  result: UploadResult | UnfinishedZip | null | undefined,
): Promise<void> {
  const grant = uploader.grantFor('arrangeMedia');
  // The caption stays on the page, so it is in the page's language.
  const ideas = inLanguage(uploader.memorial.language, () => captureIdeasFor(uploader.memorial));
  const idea = ideas.find(({ topic }) => topic === query.get('capture'));
  const mediaId = result && 'photo' in result && !result.zip && result.photo.id;
  if (!grant || !idea || !mediaId) return;

  await changeMemorialIfPresent(db, grant, async (transaction) => {
    const row = await findInAlbum(transaction, grant, mediaId);
    if (!row || row.captured_as === idea.topic) return;
    await transaction
      .updateTable('media')
      .set({
        captured_as: idea.topic,
        caption: row.caption || idea.caption,
        starred: row.kind === 'audio' ? 0 : 1,
      })
      .where('id', '=', row.id)
      .execute();
  });
}
