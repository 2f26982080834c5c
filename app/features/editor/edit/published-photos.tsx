import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { PhotoManager } from '~/features/media/photo-manager/photo-manager';
import type { PhotoManagerState } from '~/features/media/photo-manager/use-photo-manager';

export function PublishedPhotos({ photos }: { photos: PhotoManagerState }): ReactNode {
  return (
    <PhotoManager
      published
      photos={photos}
      limits={t`Up to 50MB each. Changes to photos are saved right away.`}
    />
  );
}
