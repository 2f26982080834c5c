import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { use, useEffect, useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PhaseContext } from '~/features/memorials/phase-context';
import { formatDate } from '~/lib/dates/partial-date';
import { arrowStep } from '~/lib/language/reading-order';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { Icon } from '~/ui/icon';
import type { AlbumSlice, OwnedAlbum, OwnAlbumItem } from '../album';
import { albumWording } from '../album-wording';
import { ItemThumbnail } from '../item-thumbnail';
import type { AlbumChange } from './use-album-change';

interface Props {
  owned: OwnedAlbum;
  part: AlbumSlice;
  change: AlbumChange;
  problem: string | undefined;
}

export function ArrangeAlbum({ owned, part, change, problem = change.data?.problem }: Props): ReactNode {
  const [drag, setDrag] = useState<{ id: string; over?: string } | null>(null);
  const lastPressed = useRef('');
  const move = (item: string, to: string): void => {
    void change.submit({ intent: 'move', item, to, follow: 'on' }, { method: 'post' });
  };

  // When a picture moves to another page of the album, put the focus back on the button that moved it.
  useEffect(() => {
    if (document.activeElement === document.body) document.getElementById(lastPressed.current)?.focus();
  }, [part.start]);

  return (
    <section aria-label={t`Edit album`} className="grid grid-cols-1 gap-4">
      <change.Form method="post" className="flex min-h-12 flex-wrap items-center justify-between gap-3">
        <p key={String(owned.inDateOrder)} className="text-soft">
          {owned.inDateOrder
            ? t`In date order, with undated pictures last. Use the arrows, or drag, to make your own order.`
            : t`In your own order. New pictures go at the end.`}
        </p>
        {!owned.inDateOrder && (
          <ConfirmButton
            name="intent"
            value="sort"
            className="button-outline"
            question={t`Put the album in date order?`}
            detail={t`The order that you made will be replaced. Captions and dates stay as they are.`}
            confirmLabel={t`Sort by date`}
          >
            {t`Put back in date order`}
          </ConfirmButton>
        )}
      </change.Form>
      {problem && <Alert scrollFor={change.data}>{problem}</Alert>}
      <ol start={part.start + 1} className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-5">
        {owned.items.map((item, at) => (
          <li
            key={item.id}
            id={`item-${item.id}`}
            draggable
            className={clsx(
              'card flex flex-col p-1.5 text-sm',
              drag?.id === item.id ? 'opacity-50' : drag?.over === item.id && 'ring-3 ring-accent',
            )}
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData('text/plain', item.filename);
              setDrag({ id: item.id });
            }}
            onDragOver={(event) => {
              if (!drag) return;
              event.preventDefault();
              if (drag.over !== item.id) setDrag({ ...drag, over: item.id });
            }}
            onDrop={(event) => {
              event.preventDefault();
              if (drag && drag.id !== item.id) move(drag.id, String(part.start + at + 1));
            }}
            onDragEnd={() => {
              setDrag(null);
            }}
          >
            <Summary item={item} isCover={item.id === owned.coverId} />
            <change.Form method="post" className="mt-auto flex items-center justify-between">
              <input type="hidden" name="intent" value="move" />
              <input type="hidden" name="item" value={item.id} />
              <input type="hidden" name="follow" value="on" />
              <Link
                to={`?edit=${item.id}`}
                draggable={false}
                aria-label={t`Edit ${{ caption: nameOf(item) }}`}
                className="button-quiet me-auto px-2"
              >
                {t`Edit`}
              </Link>
              {(['earlier', 'later'] as const).map((to) => (
                <button
                  key={to}
                  id={`${to}-${item.id}`}
                  name="to"
                  value={to}
                  aria-label={
                    to === 'earlier'
                      ? t`Move ${{ caption: nameOf(item) }} earlier`
                      : t`Move ${{ caption: nameOf(item) }} later`
                  }
                  className="button-quiet px-0"
                  onFocus={({ currentTarget }) => {
                    lastPressed.current = currentTarget.id;
                  }}
                  onKeyDown={(event) => {
                    const step = arrowStep(event.key);
                    if (!step || event.altKey || event.metaKey) return;
                    event.preventDefault();
                    move(item.id, step < 0 ? 'earlier' : 'later');
                  }}
                >
                  <Icon name={to === 'earlier' ? 'left' : 'right'} />
                </button>
              ))}
            </change.Form>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Summary({ item, isCover }: { item: OwnAlbumItem; isCover: boolean }): ReactNode {
  const words = albumWording(use(PhaseContext));
  return (
    <>
      <div className="relative cursor-grab">
        <ItemThumbnail item={item} sizes="220px" />
        <p className="pointer-events-none absolute top-1.5 start-1.5 flex flex-wrap gap-1">
          {isCover && <span className="badge bg-card">{t`Main photo`}</span>}
          {item.starred && (
            <span className="badge bg-card">
              {t({ message: 'Starred', comment: 'Badge on a photo that is marked as a favorite' })}
            </span>
          )}
          {item.veiled && <span className="badge bg-card">{words.veil.badge}</span>}
          {item.fromFamily && <span className="badge bg-card">{t`From family`}</span>}
        </p>
      </div>
      <p dir="auto" className="mt-2 truncate px-2 font-semibold">
        {nameOf(item)}
      </p>
      <p className="px-2 text-soft">{item.dated ? formatDate(item.dated) : t`No date`}</p>
    </>
  );
}

function nameOf({ caption = '', filename }: OwnAlbumItem): string {
  return caption || filename;
}
