import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { acceptedSounds, acceptedVideos, formatBytes, maxBytes, maxZipBytes } from '../limits';
import type { Allowance } from '../storage/storage-allowance.server';
import { FileDrop } from './file-drop';
import { UploadList } from './upload-list';
import type { Uploads } from './use-uploads';

interface Props {
  memorialId: string;
  uploads: Uploads;
  /** Shown only to owners. */
  allowance: Allowance | null;
  /** Only a button, for a page that shows `AlbumLimits` elsewhere. */
  compact: boolean;
}

const acceptedFiles = ['image/*,.heic,.heif', acceptedVideos, acceptedSounds, '.zip,application/zip'].join();

const limitsId = 'album-limits';

export function AlbumUploader({ memorialId, uploads, allowance, compact }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <FileDrop
        action={`${href('/memorial/:id/upload', { id: memorialId })}?album`}
        label={t`Add photos, videos or sound`}
        limits={compact ? null : describeLimits(allowance)}
        describedBy={limitsId}
        accept={acceptedFiles}
        onFiles={uploads.add}
      />
      <UploadList uploads={uploads} />
    </div>
  );
}

export function AlbumLimits({ allowance }: Pick<Props, 'allowance'>): ReactNode {
  return (
    <p key={allowance?.used} id={limitsId} className="text-center text-sm text-soft">
      {describeLimits(allowance)}
    </p>
  );
}

function describeLimits(allowance: Allowance | null): string {
  const sizes = t`Photos up to ${{ photoSize: formatBytes(maxBytes.photo) }}, videos up to ${{ videoSize: formatBytes(maxBytes.video) }} and sound up to ${{ soundSize: formatBytes(maxBytes.audio) }}, with no limit on how many. You can also add a zip of up to ${{ zipSize: formatBytes(maxZipBytes) }}, such as one from Google Takeout or iCloud.`;
  return allowance
    ? `${sizes} ${t`You have used ${{ usedSize: formatBytes(allowance.used) }} of your ${{ size: formatBytes(allowance.total) }}.`}`
    : sizes;
}
