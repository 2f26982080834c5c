import { href, redirect } from 'react-router';
import type { Memorial } from '~/features/memorials/memorial';

/** Where a photo form that was sent without scripts returns to. */
export function redirectToPhotoForm({ id, publishedAt }: Memorial, fromAlbum = false): Response {
  return redirect(
    publishedAt
      ? href(fromAlbum ? '/memorial/:id/album' : '/memorial/:id/edit', { id })
      : `${href('/create')}?draft=${id}`,
    303,
  );
}
