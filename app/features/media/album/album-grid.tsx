import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Island } from '~/ui/island';
import PictureGrid from '../viewer/picture-grid.island';
import type { AlbumSlice } from './album';

export interface AlbumProps {
  memorialId: string;
  petName: string;
  part: AlbumSlice;
  canReport: boolean;
}

export function AlbumGrid({ memorialId, part: { photos, start, total }, ...grid }: AlbumProps): ReactNode {
  if (total === 0) return null;
  const source = { path: href('/memorial/:id/album/pictures', { id: memorialId }) };
  return (
    <Island when="visible">
      <PictureGrid {...grid} photos={photos} within={{ start, total, source }} />
    </Island>
  );
}
