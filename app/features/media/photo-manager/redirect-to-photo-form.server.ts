import { href, redirect } from 'react-router';
import type { Memorial } from '~/features/memorials/memorial';

/**
 * Where a photo form that was sent without scripts returns to. The browser adds the hash of the form's own action,
 * and `#photos` opens that part of the edit form.
 */
export function redirectToPhotoForm({ id, publishedAt }: Memorial, fromAlbum = false): Response {
  return redirect(
    publishedAt
      ? fromAlbum
        ? href('/memorial/:id/album', { id })
        : href('/memorial/:id/edit', { id })
      : `${href('/create')}?draft=${id}`,
    303,
  );
}
