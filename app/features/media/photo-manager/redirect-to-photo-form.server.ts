import { redirect } from 'react-router';
import type { Memorial } from '~/features/memorials/memorial';

/** Where a photo form that was sent without scripts returns to. */
export function redirectToPhotoForm({ id, publishedAt }: Memorial, fromAlbum = false): Response {
  return redirect(
    publishedAt ? `/memorial/${id}/${fromAlbum ? 'album' : 'edit'}` : `/create?draft=${id}`,
    303,
  );
}
