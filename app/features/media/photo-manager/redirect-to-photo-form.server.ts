import { href, redirect } from 'react-router';
import type { Memorial } from '~/features/memorials/memorial';

/** Where a photo form that was sent without scripts returns to. */
export function redirectToPhotoForm({ id, publishedAt }: Memorial, fromAlbum = false): Response {
  return redirect(
    publishedAt
      ? fromAlbum
        ? href('/memorial/:id/album', { id })
        : `${href('/memorial/:id/edit', { id })}#photos`
      : `${href('/create')}?draft=${id}`,
    303,
  );
}
