import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { defaultTheme } from '~/features/memorials/themes';
import { Icon } from '~/ui/icon';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { FrameControl } from '../framing/frame-control';
import { mainPhotoAmong } from '../media-item';
import type { PhotoManagerState } from './use-photo-manager';

const MainPhotoDialog = lazyOverlay(() => import('./main-photo-dialog'));

/** Frames the main photo, and reaches the photos that the form has no room to show. */
export function MainPhotoTools({ photos }: { photos: PhotoManagerState }): ReactNode {
  const [isChoosing, setIsChoosing] = useState(false);
  const { memorialId, count } = photos;
  const main = mainPhotoAmong(photos.photos);
  // The row keeps its height while a removal can be undone, so that the thumbnails stay under the finger.
  if (photos.tiles.length === 0) return null;
  return (
    <div className="mt-2 flex min-h-12 flex-col gap-2 sm:flex-row sm:flex-wrap sm:items-start">
      {main && (
        <FrameControl
          key={main.id}
          memorialId={memorialId}
          photo={main}
          theme={photos.theme ?? defaultTheme}
          plain={{ action: memorialPath(memorialId, 'photos'), idField: 'photo' }}
          onSaved={photos.show}
        />
      )}
      {main && count > photos.photos.length && (
        <button
          type="button"
          className="button-outline px-4 noscript:hidden"
          onClick={setIsChoosing.bind(null, true)}
        >
          <Icon name="photo" />
          {t`Choose from the album`}
        </button>
      )}
      {isChoosing && (
        <MainPhotoDialog
          memorialId={memorialId}
          onChoose={photos.arrange.bind(null, 'main')}
          onClose={setIsChoosing.bind(null, false)}
        />
      )}
    </div>
  );
}
