import type { ReactNode } from 'react';
import RecordingPlayer from '~/features/media/recording/players/recording-player';
import { SceneStrip } from '~/features/memorials/scene-strip';
import type { ScannedRecording } from './view-scanned-recording.server';

export function ScannedRecordingPage({ view }: { view: ScannedRecording }): ReactNode {
  const { petName, item } = view;
  return (
    <>
      <SceneStrip theme={view.pageTheme} />
      <div className="page grid max-w-2xl grid-cols-1 gap-5 text-center">
        <h1 className="title written">{`Remembering ${petName}`}</h1>
        {item ? (
          <figure className="card grid grid-cols-1 gap-3 p-4">
            <RecordingPlayer
              item={item}
              label={item.caption || (item.kind === 'video' ? 'Video' : 'Recording')}
            />
            {item.caption && (
              <figcaption dir="auto" className="written font-serif text-lg">
                {item.caption}
              </figcaption>
            )}
          </figure>
        ) : (
          <p className="text-soft">This recording is no longer on the page.</p>
        )}
        <a href={view.pagePath} className="button-outline justify-self-center">
          Visit the memorial
        </a>
      </div>
    </>
  );
}
