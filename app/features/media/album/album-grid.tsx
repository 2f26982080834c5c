import type { ReactNode } from 'react';
import { Island } from '~/ui/island';
import PictureGrid from '../viewer/picture-grid.island';
import type { AlbumSlice } from './album';
import { pagedPictures } from './paged-pictures';

export interface AlbumProps {
  memorialId: string;
  petName: string;
  part: AlbumSlice;
  canReport: boolean;
}

export function AlbumGrid({ memorialId, part, ...grid }: AlbumProps): ReactNode {
  if (part.total === 0) return null;
  return (
    <Island when="visible">
      <PictureGrid {...grid} pictures={pagedPictures(memorialId, part)} />
    </Island>
  );
}
