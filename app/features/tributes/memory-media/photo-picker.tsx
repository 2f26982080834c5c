import { plural, t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { formatBytes, maxBytes, tooLargeMessage } from '~/features/media/limits';
import type { Phase } from '~/features/memorials/memorial';
import { currentLocale } from '~/lib/language/current-language';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useOnMount } from '~/ui/use-on-mount';
import { maxMemoryPhotos, tooManyPhotosMessage } from './limits';

interface Props {
  phase: Phase;
  photos: File[];
  disabled: boolean;
  onChange: (photos: File[]) => void;
}

export function PhotoPicker({ phase, photos, disabled, onChange }: Props): ReactNode {
  const id = 'memory-photos';
  const size = formatBytes(maxBytes.photo);
  const input = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLDivElement>(null);
  const hydrated = useHydrated();
  const [problem, setProblem] = useState('');

  function addSelectedFiles(): void {
    if (!input.current?.files?.length) return;
    const chosen = mergeSelection(photos, [...input.current.files], phase);
    input.current.value = '';
    setProblem(chosen.problems.join(' '));
    onChange(chosen.photos);
    // The picker may have been opened from the top of the page.
    requestAnimationFrame(() => picker.current?.scrollIntoView({ block: 'nearest' }));
  }
  useOnMount(addSelectedFiles);

  return (
    <div ref={picker} className="grid grid-cols-1 gap-2">
      <div className="relative flex flex-wrap items-center gap-x-4 gap-y-2">
        <input
          ref={input}
          id={id}
          type="file"
          name="photos"
          multiple
          accept="image/*,.heic,.heif"
          disabled={disabled}
          aria-describedby={`${id}-limits`}
          className={clsx('peer', hydrated ? 'sr-only' : 'order-last max-w-full py-2 text-sm')}
          onChange={addSelectedFiles}
        />
        <label
          htmlFor={id}
          className="button-outline cursor-pointer outline-offset-2 outline-accent peer-focus-visible:outline-3 peer-disabled:opacity-55"
        >
          <Icon name="photo" />
          {t`Include photos`}
        </label>
        <p id={`${id}-limits`} className="text-sm text-soft">
          {plural(maxMemoryPhotos, { other: `Optional. Up to # photos of ${size} each.` })}
        </p>
      </div>
      {problem && <FieldError>{problem}</FieldError>}
      {photos.length > 0 && (
        <ul aria-label={t`Chosen photos`} className="grid grid-cols-1 gap-2">
          {photos.map((photo) => (
            <li key={keyOf(photo)} className="flex items-center gap-3 rounded-2xl border border-line p-1.5">
              <Preview file={photo} />
              <span className="min-w-0 flex-1 truncate text-sm">{photo.name}</span>
              <button
                type="button"
                className="button-quiet"
                aria-label={t`Leave out ${{ fileName: photo.name }}`}
                disabled={disabled}
                onClick={() => {
                  setProblem('');
                  onChange(photos.filter((other) => other !== photo));
                  input.current?.focus();
                }}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Checks only what is known without reading a file. The server checks the content. */
function mergeSelection(
  earlier: File[],
  added: File[],
  phase: Phase,
): { photos: File[]; problems: string[] } {
  const photos = [...earlier];
  const problems: string[] = [];
  const extra: string[] = [];
  for (const file of added) {
    if (photos.some((other) => keyOf(other) === keyOf(file))) continue;
    if (file.type.startsWith('video/'))
      problems.push(t`${{ fileName: file.name }} is a video, so please use “Add a video”.`);
    else if (file.size > maxBytes.photo) problems.push(tooLargeMessage(file.name, 'photo'));
    else if (photos.length < maxMemoryPhotos) photos.push(file);
    else extra.push(file.name);
  }
  if (extra.length > 0) {
    const fileNames = new Intl.ListFormat(currentLocale(), { style: 'narrow' }).format(extra);
    problems.push(tooManyPhotosMessage(phase), t`We left out ${fileNames}.`);
  }
  return { photos, problems };
}

function keyOf({ name, size }: File): string {
  return `${size} ${name}`;
}

/** Most browsers cannot display HEIC, so such a photo shows an icon until it has been sent. */
function Preview({ file }: { file: File }): ReactNode {
  const [drawable, setDrawable] = useState(true);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => {
        URL.revokeObjectURL(url);
      };
    },
    [file],
  );
  return (
    <span className="flex size-14 shrink-0 items-center justify-center overflow-hidden rounded-xl bg-tint text-accent">
      {drawable ? (
        <img
          ref={show}
          alt=""
          className="size-full object-contain"
          onError={() => {
            setDrawable(false);
          }}
        />
      ) : (
        <Icon name="photo" />
      )}
    </span>
  );
}
