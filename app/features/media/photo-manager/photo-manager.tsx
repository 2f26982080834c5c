import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Alert } from '~/ui/alert';
import { FileDrop } from '../upload/file-drop';
import { UploadList } from '../upload/upload-list';
import { PhotoThumbnails } from './photo-thumbnails';
import type { PhotoManagerState } from './use-photo-manager';

interface Props {
  photos: PhotoManagerState;
  limits: string;
  /** On a published page, removing a photo asks first and originals can be downloaded. */
  published?: boolean;
}

export function PhotoManager({ photos, limits, published = false }: Props): ReactNode {
  const { problem } = photos;
  return (
    <div className="grid grid-cols-1 gap-4">
      <FileDrop
        action={`${href('/memorial/:id/upload', { id: photos.memorialId })}#photos`}
        label={t`Choose photos`}
        limits={limits}
        accept="image/*,.heic,.heif"
        disabled={photos.full}
        onFiles={photos.add}
      />
      {problem && (
        <Alert title={problem.title} scrollFor={problem}>
          <p>{problem.description}</p>
          {problem.addAll && (
            <button type="button" className="button mt-2 min-h-11" onClick={problem.addAll}>
              {t`Add them all to the album`}
            </button>
          )}
        </Alert>
      )}
      <UploadList uploads={photos.uploads} />
      <PhotoThumbnails photos={photos} published={published} />
    </div>
  );
}
