import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useCallback, useId, useRef, type ReactNode } from 'react';
import { formatBytes, maxBytes } from '~/features/media/limits';
import type { MediaItem } from '~/features/media/media-item';
import { PhotoImage } from '~/features/media/photo-image';
import { Checkbox } from '~/ui/checkbox';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import type { PageFormState } from './use-page-form';
import type { PageSender } from './use-page-sender';

interface Props {
  form: PageFormState;
  sender: PageSender;
  saved: MediaItem | null;
  error: string | undefined;
}

const thumbnail = 'h-12 w-auto max-w-20 shrink-0 rounded-lg object-contain';

/** Goes after the form's other fields, which must have arrived if the photo is refused. */
export function PhotoField({ form, sender: { photo, choosePhoto }, saved, error }: Props): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const hydrated = useHydrated();

  function takeChosen(): void {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    input.current.value = '';
    choosePhoto(file);
  }
  // One may have been chosen before scripts arrived.
  useOnMount(takeChosen);

  const hasPhoto = Boolean(photo ?? saved);
  return (
    <div className="-mb-2">
      <div className="relative flex flex-wrap items-center gap-x-3 gap-y-2">
        {photo ? (
          <Preview file={photo} />
        ) : (
          saved && <PhotoImage photo={saved} alt="" sizes="80px" className={thumbnail} />
        )}
        {saved && !photo && (
          <Checkbox
            label={t`Remove this photo`}
            name="removePhoto"
            checked={form.values.removePhoto !== ''}
            onChange={(event) => form.change({ removePhoto: event.target.checked ? 'on' : '' })}
          />
        )}
        <input
          ref={input}
          id={id}
          type="file"
          name="photo"
          accept="image/*,.heic,.heif"
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-notes`}
          className={clsx('peer', hydrated ? 'sr-only' : 'order-last max-w-full py-2 text-sm')}
          onChange={takeChosen}
        />
        <label
          htmlFor={id}
          className="button-outline px-4 outline-offset-2 outline-accent peer-focus-visible:outline-3"
        >
          <Icon name="photo" />
          <span key={String(hasPhoto)}>{hasPhoto ? t`Change the photo` : t`Add a photo`}</span>
        </label>
      </div>
      <div id={`${id}-notes`} className="text-sm">
        {error && <FieldError>{error}</FieldError>}
        <div className="flex min-h-11 items-center gap-3">
          <p key={photo?.name} className="truncate text-soft">
            {photo?.name ?? t`Optional. Up to ${{ size: formatBytes(maxBytes.photo) }}.`}
          </p>
          {photo && (
            <button
              type="button"
              className="button-quiet shrink-0"
              onClick={() => choosePhoto(undefined)}
            >{t`Leave it out`}</button>
          )}
        </div>
      </div>
    </div>
  );
}

/** It stays hidden if this browser cannot draw the file, as most cannot a HEIC. */
function Preview({ file }: { file: File }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.hidden = true;
      image.onload = (): void => void (image.hidden = false);
      image.src = url;
      return (): void => URL.revokeObjectURL(url);
    },
    [file],
  );
  return <img ref={show} alt="" className={thumbnail} />;
}
