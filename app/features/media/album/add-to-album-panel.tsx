import { plural, t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { NavigationType, useBlocker, useRevalidator } from 'react-router';
import { Dialog } from '~/ui/dialog';
import { VoiceRecorder } from '../recording/voice-recorder';
import { AlbumLimits, AlbumUploader } from '../upload/album-uploader';
import { UploadList } from '../upload/upload-list';
import { useUploads, type Uploads } from '../upload/use-uploads';
import type { AlbumView } from './album';
import { albumWording } from './album-wording';

/** During a long batch the album refreshes at most this often, instead of once for each file. */
const refreshPause = 3000;

interface Props {
  view: AlbumView;
  /** Only the list of uploads is shown. They continue while the owner edits. */
  collapsed: boolean;
  /** The album itself. */
  children: ReactNode;
}

/** One button above the album, so that it opens on its photos. The recorder and the limits follow the album. */
export function AddToAlbum({ view, collapsed, children }: Props): ReactNode {
  const { memorialId } = view;
  const allowance = view.owned?.allowance ?? null;
  const hasPictures = view.part.total > 0;
  const section = useRef<HTMLElement>(null);
  const { revalidate } = useRevalidator();
  const [stale, setStale] = useState(false);
  const uploads = useUploads({
    memorialId,
    concurrency: 3,
    screen: 'album',
    onAdded() {
      setStale(true);
    },
    onUnpacked() {
      setStale(true);
    },
  });
  const busy = uploads.pending > 0;

  const refresh = useEffectEvent(() => {
    setStale(false);
    void revalidate();
  });
  useEffect(() => {
    if (!stale) return;
    const timer = setTimeout(refresh, busy ? refreshPause : 0);
    return () => {
      clearTimeout(timer);
    };
  }, [stale, busy]);

  return (
    <>
      <section
        ref={section}
        aria-label={t`Add to the album`}
        hidden={collapsed && uploads.uploads.length + uploads.zips.length === 0}
        className="mx-auto w-full max-w-2xl"
      >
        {collapsed ? (
          <UploadList uploads={uploads} />
        ) : (
          <AlbumUploader {...{ memorialId, uploads, allowance }} compact={hasPictures} />
        )}
        <p role="status" className="text-center font-semibold">
          {!busy && uploads.added > 0 && (
            <span className="mt-3 block">
              {plural(
                { count: uploads.added },
                { one: `# file added to the album.`, other: `# files added to the album.` },
              )}
            </span>
          )}
        </p>
        <AskBeforeLeaving uploads={uploads} />
      </section>
      {children}
      {/* Hidden, not unmounted, so that an unsaved recording survives opening the editor. */}
      <div hidden={collapsed} className="mx-auto mt-4 grid max-w-2xl grid-cols-1 gap-4">
        <div className="mx-auto w-fit max-w-full">
          <VoiceRecorder
            keptAs={memorialId}
            label={albumWording(view.pagePhase).record}
            onRecorded={(file, onSettled) => {
              uploads.add([file], { onSettled });
              // Its progress, and any failure, are shown there.
              section.current?.scrollIntoView({ block: 'nearest' });
            }}
          />
        </div>
        {hasPictures && <AlbumLimits allowance={allowance} />}
      </div>
    </>
  );
}

function AskBeforeLeaving({ uploads }: { uploads: Uploads }): ReactNode {
  const { pending } = uploads;
  // When Back itself is what was stopped, the router is still putting the history right.
  const [isBack, setIsBack] = useState(false);
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) => {
    setIsBack(historyAction === NavigationType.Pop);
    return pending > 0 && currentLocation.pathname !== nextLocation.pathname;
  });
  if (blocker.state !== 'blocked') return null;

  return (
    <Dialog closesOnBack={!isBack} title={t`Leave the album?`} onClose={blocker.reset}>
      <p key={pending} className="text-soft">
        {pending > 0
          ? plural(
              { count: pending },
              {
                one: `# file has not arrived yet. Leaving stops the upload. What has arrived is safe.`,
                other: `# files have not arrived yet. Leaving stops the upload. What has arrived is safe.`,
              },
            )
          : t`The upload has finished.`}
      </p>
      <div className="mt-6 flex flex-wrap justify-end gap-3">
        <button type="button" className="button" onClick={blocker.reset}>
          {t({ message: 'Stay', comment: 'Button: do not leave this page' })}
        </button>
        <button
          type="button"
          className="button-outline"
          onClick={() => {
            uploads.uploads.forEach(uploads.dismiss);
            blocker.proceed();
          }}
        >
          {t({ message: 'Leave', comment: 'Button: leave this page' })}
        </button>
      </div>
    </Dialog>
  );
}
