import type { ReactNode } from 'react';
import { PhotoGrid } from '~/features/media/photo-grid';
import { albumPath, type AlbumPart } from './album';

export interface AlbumProps {
  memorialId: string;
  petName: string;
  part: AlbumPart;
}

export function AlbumGrid({ memorialId, petName, part: { photos, start, total } }: AlbumProps): ReactNode {
  if (total === 0) return null;
  const source = { path: `${albumPath(memorialId)}/pictures` };
  return <PhotoGrid photos={photos} petName={petName} within={{ start, total, source }} />;
}
