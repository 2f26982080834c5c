import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { MediaItem } from '../media-item';
import { jpegVariant, savedPhotoName } from '../serving/saved-photo';
import { canShareFile, useShareFile } from './use-share-file';

const control = 'inline-flex min-h-11 items-center gap-1.5 rounded-full px-3 font-semibold hover:bg-white/15';
const type = 'image/jpeg';
const slowDownload = 90_000;

function notes(): Parameters<typeof useShareFile>[1] {
  return {
    fetching: t`Getting the photo ready`,
    tapAgain: t`The photo is ready. Tap Share again.`,
    notShared: t`It could not be shared. You can save it instead.`,
    unavailable: t`This photo cannot be shared just now. Please try again later.`,
  };
}

/** Save, and Share where the browser can share a file. Both give a JPEG with no metadata, and never the original. */
export function KeepPhoto({ photo, petName }: { photo: MediaItem; petName: string }): ReactNode {
  const url = photo.isDrawing ? photo.path.replace(/\.svg$/, '.jpg') : `${photo.path}/${jpegVariant}`;
  const name = photo.isDrawing ? `${photo.id}.jpg` : savedPhotoName(petName, photo.id);
  const { note, share } = useShareFile({ url, name, type, timeout: slowDownload }, notes());
  return (
    <>
      <p
        role="status"
        className="absolute inset-x-3 bottom-full mx-auto w-fit rounded-xl bg-card px-4 py-2 text-ink empty:sr-only"
      >
        {note && <span key={note}>{note}</span>}
      </p>
      <a href={url} download={name} className={control}>
        <svg viewBox="0 0 24 24" aria-hidden="true" className="size-5 fill-none stroke-current">
          <path
            d="M12 4v11M8 11.5l4 4 4-4M5 20h14"
            strokeWidth="1.8"
            strokeLinecap="round"
            strokeLinejoin="round"
          />
        </svg>
        {t`Save`}
      </a>
      {canShareFile(name, type) && (
        <button type="button" className={control} onClick={() => void share()}>
          <Icon name="share" />
          {t`Share`}
        </button>
      )}
    </>
  );
}
