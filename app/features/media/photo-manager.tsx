import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { useOnArrival } from '~/ui/use-on-arrival';
import { PhotoThumbnails } from './photo-thumbnails';
import { UploadList } from './upload-list';
import type { Photos } from './use-photos';

interface Props {
  photos: Photos;
  limits: string;
  /** On a published page, removing a photo asks first and originals can be downloaded. */
  published?: boolean;
}

export function PhotoManager({ photos, limits, published = false }: Props): ReactNode {
  // No filter by type here: browsers often give HEIC none, and the server goes by content.
  const { getRootProps, isDragActive } = useDropzone({ onDrop: photos.add, noClick: true, noKeyboard: true });

  function take(input: HTMLInputElement | null): void {
    if (!input?.files?.length) return;
    photos.add([...input.files]);
    input.value = '';
  }
  useOnArrival(() => {
    take(document.querySelector('input[name="photos"]'));
  });

  return (
    <div className="grid gap-4">
      <form
        method="post"
        action={`/memorial/${photos.memorialId}/upload`}
        encType="multipart/form-data"
        className="grid gap-3"
      >
        <div
          {...getRootProps()}
          className={clsx(
            'relative flex flex-col items-center gap-2 rounded-card border-2 border-dashed px-5 py-7 text-center outline-offset-2 outline-accent has-focus-visible:outline-3',
            isDragActive ? 'border-accent bg-tint' : 'border-field bg-paper',
          )}
        >
          <Icon name="photo" className="size-10 text-accent" />
          <label htmlFor="photo-picker" className={clsx('button', photos.full && 'opacity-55')}>
            Choose photos
          </label>
          <input
            id="photo-picker"
            type="file"
            name="photos"
            multiple
            accept="image/*,.heic,.heif"
            disabled={photos.full}
            aria-describedby="photo-limits"
            className="absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-not-allowed"
            onChange={(event) => {
              take(event.currentTarget);
            }}
          />
          <p className="text-soft max-sm:hidden">or drag and drop them here</p>
          <p id="photo-limits" className="text-sm text-soft">
            {limits}
          </p>
        </div>
        <noscript>
          <button className="button-outline w-full">Upload the chosen photos</button>
        </noscript>
      </form>
      {photos.problem && <Alert title={photos.problem.title}>{photos.problem.description}</Alert>}
      <UploadList photos={photos} />
      <PhotoThumbnails photos={photos} published={published} />
    </div>
  );
}
