import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { ShareVideoButton } from '~/features/media/viewer/share-video-button';
import { useOnMount } from '~/ui/use-on-mount';
import type { FilmToShare } from './share-targets';

/** Follows the choice of Instagram, which shows videos and not links. */
export function FilmOffer({ film, petName }: { film: FilmToShare; petName: string }): ReactNode {
  const card = useRef<HTMLElement>(null);
  // The menu has closed, and took the focus with it.
  useOnMount(() => card.current?.focus());
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={t`The film, for Instagram`}
      className="card flex max-w-md flex-col items-center gap-4 p-5 text-center outline-none"
    >
      <p className="written">{t`You can also post ${petName}’s film on Instagram, as a story or a reel.`}</p>
      {'makePath' in film ? (
        <a href={film.makePath} className="button-outline">
          {t`See the film and make its video`}
        </a>
      ) : (
        <>
          {!film.isPublic && (
            <p className="text-soft">
              {t`This page is not public, but whoever sees the video will see what is in it.`}
            </p>
          )}
          <div className="grid grid-cols-1 gap-3">
            <ShareVideoButton url={film.url} fileName={film.fileName} />
            <a href={`${film.url}?download`} download className="button-outline">
              {t`Download the video`}
            </a>
          </div>
        </>
      )}
    </section>
  );
}
