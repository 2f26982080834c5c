import { t } from '@lingui/core/macro';
import { hasPicturesToShow } from '~/features/media/album/album-section';
import type { MemorialView } from '~/features/memorial-page/memorial-view';
import type { PageSection } from '~/features/memorial-page/page-section';
import { SectionHeading, SectionInvitation } from '~/features/memorials/section-heading';
import { Island } from '~/ui/island';
import { RefreshablePart } from '~/ui/refreshable-part';
import type { FilmFormat } from '../film-format';
import { filmPath } from '../film-paths';
import PlayFilm from './play-film.island';

const anchor = 'film';

/** The film on the memorial's page. Until one is there, owners get a line that leads to it, once they have photos. */
export function filmSection(
  view: MemorialView,
  format: FilmFormat | null,
  videoUrl: string | null,
): PageSection {
  const { id, pet, mainPhoto, owned } = view;
  if (!format) {
    const invitation = owned && hasPicturesToShow(view.album) && (
      <SectionInvitation id={anchor} path={filmPath(id)} icon="video">
        {t`See a film of ${{ petName: pet.name }}`}
      </SectionInvitation>
    );
    return { anchor, label: false, content: invitation };
  }

  const edit = owned ? { path: `${filmPath(id)}?format=${format}`, label: t`Edit the film` } : undefined;
  const content = (
    <RefreshablePart name="film" contentKey={view.mediaRemovals}>
      <section id={anchor} aria-labelledby="film-title" className="page page-section max-w-5xl print:hidden">
        <SectionHeading id="film-title" edit={edit}>
          {t({ message: 'Film', comment: 'Noun: a slideshow of the pet’s photos' })}
        </SectionHeading>
        <Island when="visible">
          <PlayFilm memorialId={id} {...{ pet, mainPhoto, format }} />
        </Island>
        {videoUrl && (
          <p className="text-center">
            <a href={`${videoUrl}?download`} download rel="nofollow" className="link-faint">
              {t`Download the video`}
            </a>
          </p>
        )}
      </section>
    </RefreshablePart>
  );
  return { anchor, label: t({ message: 'Film', comment: 'Noun: a slideshow of the pet’s photos' }), content };
}
