import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ExportedVideo } from '../export/export-format';
import { filmFormats, type FilmFormat } from '../film/film-format';

const labels = (): Record<FilmFormat, { player: string; link: string }> => ({
  tall: { player: t`The tall film`, link: t`Open the tall video, to send` },
  wide: { player: t`The wide film`, link: t`Open the wide video, for a television` },
});

export function OfflineFilmVideos({ videos }: { videos: ExportedVideo[] }): ReactNode {
  if (videos.length === 0) return null;
  return (
    <section id="film" aria-labelledby="film-title" className="page-narrow page-section print:hidden">
      <h2 id="film-title" className="heading mb-6 text-center">
        {t`The film`}
      </h2>
      <ul className="grid grid-cols-1 gap-6 text-center">
        {videos.map(({ format, path }) => (
          <li key={format}>
            <video
              // Without a time to begin at, iOS shows no first frame.
              src={`${path}#t=0.001`}
              width={filmFormats[format].width}
              height={filmFormats[format].height}
              aria-label={labels()[format].player}
              controls
              playsInline
              preload="metadata"
              className="mx-auto h-auto max-h-[70vh] w-auto max-w-full rounded-card bg-black"
            />
            <a href={path} className="link inline-flex min-h-11 items-center text-sm">
              {labels()[format].link}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
