import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { usePhotoManager } from '~/features/media/photo-manager/use-photo-manager';
import { ButtonBar } from '../edit/button-bar';
import { EditCard } from '../edit/edit-card';
import type { EditPageData } from '../edit/edit-page';
import { PublishedPhotos } from '../edit/published-photos';
import { PartHeading } from './part-heading';

/** Photos are saved as they change, so there is nothing to save or cancel. */
export function PhotoPart({ memorialId, saved, savedPhotos, viewPath }: EditPageData): ReactNode {
  const photos = usePhotoManager({ memorialId, initial: savedPhotos, picksMain: true });
  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-8 sm:pt-12">
      <PartHeading part="photo" saved={saved.fields} />
      <EditCard>
        <p className="text-soft">{t`Pick one new photo and it becomes the main photo, or use one from below.`}</p>
        <PublishedPhotos photos={photos} />
      </EditCard>
      <ButtonBar note={photos.busy && t`You can leave once your photos have arrived`}>
        {/* Leaving for a page that loads afresh would stop an upload. */}
        {photos.busy ? (
          <button disabled className="button max-sm:flex-1">
            {t`Done`}
          </button>
        ) : (
          <Link to={viewPath} className="button max-sm:flex-1">
            {t`Done`}
          </Link>
        )}
      </ButtonBar>
    </div>
  );
}
