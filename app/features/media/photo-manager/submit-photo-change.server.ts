import { t } from '@lingui/core/macro';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { textOf } from '~/lib/form';
import type { Platform } from '~/platform/platform.server';
import { goneMessage } from '../album/album';
import { albumWording } from '../album/album-wording';
import { setStar } from '../album/choosing/set-star.server';
import { makeMainPhoto } from '../album/editing/main-photo.server';
import { removeFromAlbum, undoRemoval } from '../album/editing/remove-from-album.server';
import { saveFrame } from '../framing/save-frame.server';

type Refusal = { status: number; message: string } | null;

const unclear = (): Refusal => ({ status: 400, message: t`Please choose a photo, and what to do with it.` });

/** Returns why the change was refused, or null. */
export async function submitPhotoChange(
  platform: Platform,
  grant: Grant<'arrangeMedia'>,
  form: FormData,
): Promise<Refusal> {
  const photoId = textOf(form, 'photo');
  const intent = textOf(form, 'intent');
  if (!isUuid(photoId)) return unclear();

  switch (intent) {
    case 'remove':
      await removeFromAlbum(platform, grant, photoId, { undoable: form.has('undoable') });
      return null;
    case 'restore':
      return refusal(await undoRemoval(platform, grant, photoId));
    case 'main':
      return (await makeMainPhoto(platform, grant, photoId))
        ? null
        : refusal(albumWording(grant.memorial.phase).veil.notMainPhoto);
    case 'frame':
    case 'unframe':
      return refusal(await saveFrame(platform, grant, photoId, form));
    case 'star':
    case 'unstar':
      return (await setStar(platform, grant, photoId, intent === 'star')) ? null : refusal(goneMessage());
    default:
      return unclear();
  }
}

function refusal(message: string | null): Refusal {
  return message === null ? null : { status: 422, message };
}
