import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { Island } from '~/ui/island';
import SlideshowButton from '../viewer/slideshow-button.island';
import { arrangeQueryString, chooseQueryString, type AlbumSlice, type AlbumView } from './album';
import { albumWording } from './album-wording';
import { StarIcon } from './choosing/star-icon';
import { pagedStills } from './paged-pictures';

/** On a phone each is an icon above its name, so that all fit on one line. */
const tool = 'button-quiet max-sm:flex-col max-sm:gap-0.5 max-sm:px-2.5 max-sm:py-1 max-sm:text-sm';

export function AlbumHeader({ view, arranging }: { view: AlbumView; arranging: boolean }): ReactNode {
  const { memorialId, petName, part, owned } = view;
  return (
    <div className="grid grid-cols-1 justify-items-center text-center">
      <Link to={view.viewPath} className="button-quiet">
        <Icon name="left" />
        {albumWording(view.pagePhase).back}
      </Link>
      <h1 className="title written">{t`${petName}’s album`}</h1>
      <p key={part.total} className="text-soft">
        {contentsOf(part)}
      </p>
      {!owned?.editing && part.total > 0 && (
        <div className="mt-3 flex flex-wrap justify-center gap-1">
          {!arranging && (
            <Island when="visible">
              <SlideshowButton
                pictures={pagedStills(memorialId, part)}
                petName={petName}
                className={owned ? tool : 'button-outline'}
              />
            </Island>
          )}
          {owned && !arranging && part.total > 1 && (
            <Link to={chooseQueryString(part.start)} className={tool}>
              <StarIcon />
              {t({ message: 'Choose', comment: 'Short button: choose which photos the page shows' })}
            </Link>
          )}
          {owned && (
            <Link
              to={arranging ? '?page=1' : arrangeQueryString(part.start)}
              preventScrollReset
              className={arranging ? 'button' : tool}
            >
              <Icon name={arranging ? 'check' : 'pencil'} />
              <span key={String(arranging)}>{arranging ? t`Done` : t`Edit album`}</span>
            </Link>
          )}
        </div>
      )}
    </div>
  );
}

function contentsOf({ total, stills }: AlbumSlice): string {
  const videos = total - stills;
  if (total === 0) return t`There are no photos here yet.`;
  if (videos === 0) return plural({ count: stills }, { one: `# photo`, other: `# photos` });
  if (stills === 0) return plural({ count: videos }, { one: `# video`, other: `# videos` });
  return t`${plural({ photos: stills }, { one: '# photo', other: '# photos' })} and ${plural(videos, { one: '# video', other: '# videos' })}`;
}
