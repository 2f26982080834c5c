import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import RecordingPlayer from '~/features/media/recording/players/recording-player';
import type { Phase } from '~/features/memorials/memorial';
import { SceneStrip } from '~/features/memorials/scene-strip';
import { printWording } from '../../print-wording';
import type { ScannedRecording } from './view-scanned-recording.server';

function visitLabels(): Record<Phase, string> {
  return { living: t`Visit the page`, memorial: t`Visit the memorial` };
}

export function ScannedRecordingPage({ view }: { view: ScannedRecording }): ReactNode {
  const { petName, pagePhase, item } = view;
  return (
    <>
      <SceneStrip theme={view.pageTheme} />
      <div className="page grid max-w-2xl grid-cols-1 gap-5 text-center">
        <h1 className="title written">{printWording()[pagePhase].title(petName)}</h1>
        {item ? (
          <figure className="card grid grid-cols-1 gap-3 p-4">
            <RecordingPlayer
              item={item}
              label={
                item.caption ||
                (item.kind === 'video' ? t`Video` : t({ message: 'Recording', comment: 'Noun: a sound' }))
              }
            />
            {item.caption && (
              <figcaption dir="auto" className="written font-serif text-lg">
                {item.caption}
              </figcaption>
            )}
          </figure>
        ) : (
          <p className="text-soft">{t`This recording is no longer on the page.`}</p>
        )}
        <a href={view.pagePath} className="button-outline justify-self-center">
          {visitLabels()[pagePhase]}
        </a>
      </div>
    </>
  );
}
