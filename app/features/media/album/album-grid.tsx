import type { ReactNode } from 'react';
import { href } from 'react-router';
import { PictureGrid } from '../viewer/picture-grid';
import { type AlbumSlice } from './album';

export interface AlbumProps {
  memorialId: string;
  petName: string;
  part: AlbumSlice;
}

export function AlbumGrid({ memorialId, petName, part: { photos, start, total } }: AlbumProps): ReactNode {
  if (total === 0) return null;
  const source = { path: href('/memorial/:id/album/pictures', { id: memorialId }) };
  return <PictureGrid photos={photos} petName={petName} within={{ start, total, source }} />;
}
