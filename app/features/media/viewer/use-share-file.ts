import { useEffect, useRef, useState } from 'react';
import { offlineMessage, timeoutSignal } from '~/lib/browser/fetch-json';

interface Source {
  url: string;
  name: string;
  type: string;
  timeout: number;
}

type Notes = Record<'fetching' | 'tapAgain' | 'notShared' | 'unavailable', string>;

export function canShareFile(name: string, type: string): boolean {
  const files = [new File([''], name, { type })];
  return 'canShare' in navigator && navigator.canShare({ files });
}

/** Fetches a file at the first tap, and hands it to the share sheet. */
export function useShareFile(source: Source, notes: Notes): { note: string; share: () => Promise<void> } {
  const [note, setNote] = useState('');
  const fetched = useRef<File | 'pending'>(null);
  const isShown = useIsMounted();

  async function share(): Promise<void> {
    if (fetched.current === 'pending') return;
    const isFirstTap = !fetched.current;
    if (!fetched.current) {
      fetched.current = 'pending';
      setNote(notes.fetching);
      const file = await fetchFile(source, notes);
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
      setNote(isFirstTap ? notes.tapAgain : notes.notShared);
    });
  }
  return { note, share };
}

/** Resolves to the file, or to why it could not be fetched. */
async function fetchFile({ url, name, type, timeout }: Source, notes: Notes): Promise<File | string> {
  try {
    const response = await fetch(url, { signal: timeoutSignal(timeout) });
    if (!response.ok) return notes.unavailable;
    return new File([await response.blob()], name, { type });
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
