import { useEffect, useRef, useState, type ReactNode } from 'react';
import { offlineMessage, timeoutSignal } from '~/lib/browser/fetch-json';
import { Icon } from '~/ui/icon';
import type { MediaItem } from '../media-item';
import { jpegVariant, savedPhotoName } from '../serving/saved-photo';

const control = 'inline-flex min-h-11 items-center gap-1.5 rounded-full px-3 font-semibold hover:bg-white/15';
const slowDownload = 90_000;

/** Save, and Share where the browser can share a file. Both give a JPEG with no metadata, and never the original. */
export function KeepPhoto({ photo, petName }: { photo: MediaItem; petName: string }): ReactNode {
  const url = photo.isDrawing ? photo.path.replace(/\.svg$/, '.jpg') : `${photo.path}/${jpegVariant}`;
  const name = photo.isDrawing ? `${photo.id}.jpg` : savedPhotoName(petName, photo.id);
  const { note, share } = useShare(url, name);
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
        Save
      </a>
      {canShareFiles() && (
        <button type="button" className={control} onClick={() => void share()}>
          <Icon name="share" />
          Share
        </button>
      )}
    </>
  );
}

function canShareFiles(): boolean {
  const files = [new File([''], 'photo.jpg', { type: 'image/jpeg' })];
  return 'canShare' in navigator && navigator.canShare({ files });
}

function useShare(url: string, name: string): { note: string; share: () => Promise<void> } {
  const [note, setNote] = useState('');
  const fetched = useRef<File | 'pending'>(null);
  const isShown = useIsMounted();

  async function share(): Promise<void> {
    if (fetched.current === 'pending') return;
    const isFirstTap = !fetched.current;
    if (!fetched.current) {
      fetched.current = 'pending';
      setNote('Getting the photo ready');
      const file = await fetchPhoto(url, name);
      fetched.current = file instanceof File ? file : null;
      if (!(file instanceof File)) {
        setNote(file);
        return;
      }
    }
    if (!isShown() || !(fetched.current instanceof File)) return;
    setNote('');
    await navigator.share({ files: [fetched.current] }).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      // A browser shares only just after a tap, and a slow download outlasts that.
      setNote(
        isFirstTap
          ? 'The photo is ready. Tap Share again.'
          : 'It could not be shared. You can save it instead.',
      );
    });
  }
  return { note, share };
}

/** Resolves to the file, or to why it could not be fetched. */
async function fetchPhoto(url: string, name: string): Promise<File | string> {
  try {
    const response = await fetch(url, { signal: timeoutSignal(slowDownload) });
    if (!response.ok) return 'This photo cannot be shared just now. Please try again later.';
    return new File([await response.blob()], name, { type: 'image/jpeg' });
  } catch {
    return offlineMessage();
  }
}

function useIsMounted(): () => boolean {
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  return () => isMounted.current;
}
