import { ph, plural, t } from '@lingui/core/macro';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { featuredCount } from '../../limits';
import type { AlbumView, OwnAlbumItem } from '../album';
import { AlbumPager } from '../album-pager';
import { StarTile } from './star-tile';
import { useStars } from './use-stars';

interface Props {
  view: AlbumView;
  items: OwnAlbumItem[];
  starredIds: string[];
  /** Why a form that was sent without scripts was refused. */
  problem: string | undefined;
}

export function ChoosePhotos({ view, items, starredIds, problem }: Props): ReactNode {
  const stars = useStars(view.memorialId, starredIds);
  const navigate = useNavigate();
  const donePath = `${view.viewPath}#photos`;
  const failure = [...stars.problems.values()].pop() ?? problem;
  const count = stars.starred.size;

  function leave(event: MouseEvent): void {
    if (!stars.isSaving) return;
    event.preventDefault();
    void stars.settled().then((isSaved) => {
      if (isSaved) void navigate(donePath);
    });
  }

  return (
    <div className="grid grid-cols-1 gap-6 pt-6 sm:pt-10">
      <div className="grid grid-cols-1 gap-2 sm:text-center">
        <h1 className="title">{t`Choose the photos`}</h1>
        <p className="written text-soft">
          {plural(
            { count: featuredCount },
            {
              other: `Tap the ones you love most. Stars come first on ${ph({ petName: view.petName })}’s page, which has room for #.`,
            },
          )}
        </p>
      </div>
      <ul className="grid grid-cols-3 gap-1.5 sm:grid-cols-4 sm:gap-3 lg:grid-cols-6">
        {items.map((item) => (
          <li key={item.id} id={`item-${item.id}`}>
            <StarTile item={item} stars={stars} />
          </li>
        ))}
      </ul>
      <AlbumPager part={view.part} mode="choose" />
      <div data-sticky-bar className="card sticky bottom-3 z-30 mx-auto w-full max-w-xl p-2 ps-5 shadow-lift">
        {failure && (
          <p role="alert" className="pe-3 pt-1 pb-2 text-sm text-danger">
            <span key={failure} className="block font-semibold">
              {plural(
                { count: Math.max(1, stars.problems.size) },
                { one: `# change was not saved.`, other: `# changes were not saved.` },
              )}
            </span>
            <span>{failure}</span>
          </p>
        )}
        <div className="flex items-center justify-between gap-3">
          <p role="status" className="font-semibold">
            <span key={count}>{count > 0 ? plural(count, { other: `# starred` }) : t`No stars yet`}</span>
          </p>
          <Link to={donePath} className="button px-8" onClick={leave}>
            {t`Done`}
          </Link>
        </div>
      </div>
    </div>
  );
}
