import { t } from '@lingui/core/macro';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { copyText } from '~/ui/copy-text';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useLazyModule } from '~/ui/use-lazy-module';
import type { FilmToShare, ShareLinks } from './share-targets';

interface Props {
  url: string;
  petName: string;
  message: string;
  links: ShareLinks;
  note: string | null;
  film: FilmToShare | null;
}

export default function ShareMenu({ url, petName, message, links, note, film }: Props): ReactNode {
  const [offersFilm, setOffersFilm] = useState(false);
  const hydrated = useHydrated();

  const copy = (description: string) => (): void =>
    void copyText(url, { title: t`Link copied`, description });
  const shareSheet = (): void => {
    // Closing the sheet without choosing rejects the promise.
    navigator.share({ title: message, url }).catch(() => undefined);
  };

  return (
    <>
      <details data-menu suppressHydrationWarning className="relative">
        <summary role="button" className="button-outline list-none [&::-webkit-details-marker]:hidden">
          <Icon name="share" />
          {t({ message: 'Share', comment: 'Verb, on a button' })}
        </summary>
        <div className="card absolute left-1/2 z-30 mt-2 grid w-72 -translate-x-1/2 grid-cols-2 p-2 shadow-lift">
          {note && <p className="col-span-2 mb-1 rounded-xl bg-tint p-3 text-sm">{note}</p>}
          {hydrated ? (
            <button
              type="button"
              className="menu-item col-span-2 font-semibold"
              onClick={copy(t`Paste it into a message to share it.`)}
            >
              <Icon name="link" />
              {t`Copy link`}
            </button>
          ) : (
            <p dir="ltr" className="col-span-2 p-3 text-sm wrap-anywhere select-all">
              {url}
            </p>
          )}
          <hr className="col-span-2 my-1 border-line" />
          <a href={links.whatsApp} target="_blank" rel="noreferrer" className="menu-item">
            WhatsApp
          </a>
          <a href={links.email} className="menu-item">
            {t({ message: 'Email', context: 'way to send' })}
          </a>
          {Object.entries({ Facebook: links.facebook, Twitter: links.twitter, LinkedIn: links.linkedIn }).map(
            ([name, href]) => (
              <a
                key={name}
                href={href}
                target="_blank"
                rel="noreferrer"
                className="menu-item"
                onClick={openPopup}
              >
                {name}
              </a>
            ),
          )}
          {hydrated && (
            <button
              type="button"
              className="menu-item"
              onClick={() => {
                copy(t`Paste it into your Instagram story or message.`)();
                setOffersFilm(true);
              }}
            >
              Instagram
            </button>
          )}
          {hydrated && 'share' in navigator && (
            <button type="button" className="menu-item col-span-2" onClick={shareSheet}>
              <Icon name="share" />
              {t`More ways to send it`}
            </button>
          )}
        </div>
      </details>
      {offersFilm && film && <LazyFilmOffer film={film} petName={petName} />}
    </>
  );
}

function LazyFilmOffer(props: { film: FilmToShare; petName: string }): ReactNode {
  const loaded = useLazyModule(() => import('./film-offer'));
  return typeof loaded === 'object' && <loaded.FilmOffer {...props} />;
}

function openPopup(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  window.open(event.currentTarget.href, '_blank', 'width=600,height=400,noopener,noreferrer');
}
