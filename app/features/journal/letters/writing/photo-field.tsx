import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useRef, type ReactNode } from 'react';
import { formatBytes, maxBytes } from '~/features/media/limits';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { ProgressBar } from '~/ui/progress-bar';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import { DiscardButton } from './discard-button';
import type { PhotoControl } from './use-letter-photo';

/** Goes after the form's other fields, which must have arrived if the photo is refused. */
export function PhotoField({
  control,
  refusal,
}: {
  control: PhotoControl;
  refusal: string | undefined;
}): ReactNode {
  const { photo, progress, problem } = control;
  const input = useRef<HTMLInputElement>(null);
  const hydrated = useHydrated();

  function addChosen(): void {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    input.current.value = '';
    control.add(file);
  }
  // One may have been chosen before scripts arrived. The sheet takes up its early words first.
  useOnMount(() => {
    queueMicrotask(addChosen);
  });

  const error = problem ?? (progress === null && refusal);
  return (
    <div className="mt-4">
      {photo && !hydrated && (
        <label className="flex min-h-11 items-center gap-3">
          <input type="checkbox" name="removePhoto" className="size-6 accent-accent" />
          {t`Remove the photo`}
        </label>
      )}
      <div className="relative -mb-3 flex flex-wrap items-center gap-x-3">
        <input
          ref={input}
          id="letter-photo"
          type="file"
          name="photo"
          accept="image/*,.heic,.heif"
          disabled={progress !== null}
          className={clsx('peer', hydrated ? 'sr-only' : 'order-last max-w-full py-2 text-sm')}
          onChange={addChosen}
        />
        <label
          htmlFor="letter-photo"
          className="button-quiet -ms-3 outline-offset-2 outline-accent peer-focus-visible:outline-3 peer-disabled:opacity-55"
        >
          <Icon name="photo" />
          <span key={String(!photo)}>{photo ? t`Replace the photo` : t`Add a photo`}</span>
        </label>
        {!photo && (
          <span className="text-sm text-soft">{t`Up to ${{ size: formatBytes(maxBytes.photo) }}`}</span>
        )}
        {photo && hydrated && progress === null && <DiscardButton of="photo" onDiscard={control.remove} />}
      </div>
      {photo && (
        <p className="mt-3 text-sm text-soft">{t`We keep a smaller copy, so hold on to your original.`}</p>
      )}
      {progress !== null && (
        <div className="mt-3 grid grid-cols-[1fr_auto] items-center gap-x-4">
          <ProgressBar label={t`Sending the photo`} percent={Math.round(progress * 100)} />
          <button type="button" className="link-faint" onClick={control.cancel}>
            {t`Cancel`}
          </button>
        </div>
      )}
      {error && (
        <div className="mt-4">
          <FieldError>{error}</FieldError>
        </div>
      )}
      {control.isWaiting && (
        <div className="mt-2 flex flex-wrap items-center gap-x-6">
          <button type="button" className="button-outline" onClick={() => void control.settled()}>
            {t`Try again`}
          </button>
          <button type="button" className="link-faint" onClick={control.cancel}>
            {t({ message: 'Leave it out', comment: 'The photo' })}
          </button>
        </div>
      )}
    </div>
  );
}
