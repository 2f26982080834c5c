import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import AudioPlayer from '~/features/media/recording/players/audio-player.island';
import { AudioSection } from '~/features/media/recording/players/audio-section';
import type { OfflineMediaItem } from './offline-view';

export function OfflineVideos({
  videos,
  petName,
}: {
  videos: OfflineMediaItem[];
  petName: string;
}): ReactNode {
  if (videos.length === 0) return null;
  return (
    <section aria-labelledby="videos-title" className="page-narrow print:hidden">
      <h2 id="videos-title" className="heading mb-6 text-center">
        {t`Videos`}
      </h2>
      <ul className="grid grid-cols-1 gap-3 sm:gap-4">
        {videos.map((video, index) => {
          const player = <Video video={video} label={t`Video ${{ number: index + 1 }} of ${petName}`} />;
          return (
            <li key={video.id}>
              {video.veiled ? (
                <details>
                  <summary className="rounded-card bg-tint p-5 font-semibold text-accent">
                    {t`A veiled video`}
                  </summary>
                  <div className="mt-3">{player}</div>
                </details>
              ) : (
                player
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function OfflineAudio({ audio }: { audio: OfflineMediaItem[] }): ReactNode {
  return <AudioSection audio={audio} Player={Sound} />;
}

export function OfflineRecording({ item, from }: { item: OfflineMediaItem; from: string }): ReactNode {
  return item.kind === 'video' ? (
    <Video video={item} label={t`Video from ${{ personName: from }}`} />
  ) : (
    <Sound item={item} label={t`Recording from ${{ personName: from }}`} />
  );
}

function Sound({ item, label }: { item: OfflineMediaItem; label: string }): ReactNode {
  return item.recording?.url ? (
    <AudioPlayer item={item} label={label} />
  ) : (
    <Unplayable item={item} label={label} />
  );
}

function Video({ video, label }: { video: OfflineMediaItem; label: string }): ReactNode {
  const { recording, caption, width, height } = video;
  if (!recording?.url) return <Unplayable item={video} label={label} />;
  return (
    <figure className="card overflow-hidden">
      <video
        src={recording.url}
        poster={recording.hasPoster ? video.path : undefined}
        aria-label={label}
        controls
        playsInline
        preload={recording.hasPoster ? 'none' : 'metadata'}
        className="max-h-[70vh] w-full bg-black"
        style={{ aspectRatio: `${width} / ${height}` }}
      />
      <figcaption className="flex flex-wrap items-center justify-between gap-x-5 px-5 py-2">
        <span dir="auto" className="written font-serif">
          {caption}
        </span>
        {/* With no script, the page cannot tell when a browser fails to play it. */}
        <a href={recording.url} className="link inline-flex min-h-11 items-center text-sm">
          {t`Open the video file`}
        </a>
      </figcaption>
    </figure>
  );
}

function Unplayable({ item, label }: { item: OfflineMediaItem; label: string }): ReactNode {
  return (
    <div className="card p-5">
      <p dir="auto" className="written font-serif text-lg">
        {item.caption?.trim() ? item.caption : label}
      </p>
      <p className="text-soft">
        {item.original
          ? t`A browser cannot play this one, but a media player may.`
          : t`A browser cannot play this one, so only the complete copy has it.`}
      </p>
      {item.original && (
        <a href={item.original} className="link inline-flex min-h-11 items-center">
          {t`Open the original file`}
        </a>
      )}
    </div>
  );
}
