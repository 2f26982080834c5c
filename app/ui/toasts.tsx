import { useEffect, useState, type ReactNode } from 'react';
import type { Notice } from '~/lib/notice';
import { Alert } from './alert';
import { receiveNotices, toastDuration } from './toast';

type Library = typeof import('./toast-stack');

/** Most visitors only read, so the toast library is loaded on the first tap, key press or notice. */
export function Toasts(): ReactNode {
  const [library, setLibrary] = useState<Library>();
  const [plain, setPlain] = useState<Notice>();

  useEffect(() => {
    async function fetchLibrary(): Promise<Library | undefined> {
      const fetched = await import('./toast-stack').catch(() => undefined);
      setLibrary(fetched);
      return fetched;
    }

    const mounted = new AbortController();
    for (const eventName of ['pointerdown', 'keydown'])
      addEventListener(eventName, () => void fetchLibrary(), { once: true, signal: mounted.signal });
    receiveNotices((notice) => {
      void fetchLibrary().then((fetched) => {
        if (fetched) fetched.showToast(notice);
        else setPlain({ ...notice });
      });
    });
    return () => {
      mounted.abort();
    };
  }, []);

  useEffect(() => {
    if (!plain) return;
    const timer = setTimeout(setPlain, toastDuration, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [plain]);

  return (
    <>
      {library && <library.ToastStack />}
      {plain && <PlainToast notice={plain} />}
    </>
  );
}

/** The fallback when the connection is too poor to load the library, which is when errors need showing. */
function PlainToast({ notice: { title, description, tone } }: { notice: Notice }): ReactNode {
  return (
    <div data-plain-toast className="fixed inset-x-4 bottom-4 z-[10000] sm:left-auto sm:w-90">
      <Alert title={title} tone={tone === 'error' ? 'error' : 'note'} className="shadow-lift">
        {description}
      </Alert>
    </div>
  );
}
