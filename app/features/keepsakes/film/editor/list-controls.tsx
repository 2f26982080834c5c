import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { editorPath, type FilmEditorView, type ListName } from './film-editor-view';
import { FilmForm, ReplyNote, type PartSender } from './film-form';
import { fullMessage, mostIn } from './film-lists';
import { quoteWording } from './quote-wording';

interface Props {
  view: FilmEditorView;
  list: ListName;
  sender: PartSender;
}

/** Stays at the foot of the screen while its list is in view. */
export const listBar = 'card sticky bottom-3 z-20 px-3 py-2 shadow-lift max-sm:-mx-2';

/** Follows a page of the album or the wall. */
export function ChoosingControls({ view, list, sender }: Props): ReactNode {
  const { inFilm, choosing } = view[list];
  const { page = 1, pages = 1 } = choosing ?? {};
  const { format } = view.storyboard;
  const most = mostIn(list, format);
  const to = (number: number): string => editorPath(view, list, { [list]: number });
  const count = plural({ count: inFilm.length }, { other: `# in the film, which holds up to ${most}.` });
  const note = inFilm.length >= most ? fullMessage(list, format, view.pet.phase) : count;
  const { reply } = sender;

  return (
    <>
      {pages > 1 && (
        <nav
          aria-label={list === 'pictures' ? t`Album pages` : quoteWording(view.pet.phase).pages}
          className="flex flex-wrap items-center justify-center gap-1"
        >
          {page > 1 && (
            <Link replace to={to(page - 1)} aria-label={t`Previous page`} className="button-quiet">
              <Icon name="left" />
            </Link>
          )}
          {pageNumbers(page, pages).map((number) => (
            <Link
              key={number}
              replace
              to={to(number)}
              aria-label={t`Page ${number} of ${{ total: pages }}`}
              aria-current={number === page ? 'page' : undefined}
              className={number === page ? 'button min-h-11 min-w-11 px-3' : 'button-quiet'}
            >
              {number}
            </Link>
          ))}
          {page < pages && (
            <Link replace to={to(page + 1)} aria-label={t`Next page`} className="button-quiet">
              <Icon name="right" />
            </Link>
          )}
        </nav>
      )}
      <div data-sticky-bar className={`${listBar} flex min-h-20 items-center gap-3 ps-4`}>
        <ReplyNote sender={{ ...sender, reply: reply?.problem ? reply : undefined }}>{note}</ReplyNote>
        <Link replace to={editorPath(view, list)} className="button">
          {t`Done`}
        </Link>
      </div>
    </>
  );
}

/** The ends, and the pages halfway to each, so that any of a hundred pages is a few taps away. */
function pageNumbers(page: number, pages: number): number[] {
  return [...new Set([1, Math.ceil(page / 2), page, Math.ceil((page + pages) / 2), pages])];
}

/** The ways to choose more, and to undo every choice. */
export function ListActions({ view, list, sender }: Props): ReactNode {
  const { total, isAutomatic } = view[list];
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {total > 0 && (
        <Link to={editorPath(view, list, { [list]: 1 })} className="button-outline">
          <Icon name="plus" />
          {list === 'pictures' ? t`Add from the album` : t`Choose from the wall`}
        </Link>
      )}
      {!isAutomatic && (
        <FilmForm sender={sender}>
          <button name="intent" value="automatic" disabled={sender.isBusy} className="button-quiet">
            {list === 'pictures' ? t`Choose the pictures for me` : quoteWording(view.pet.phase).automatic}
          </button>
        </FilmForm>
      )}
    </div>
  );
}
