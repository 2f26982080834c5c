import { ph, plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import { Veil } from '~/features/media/gentle-mode/veil';
import { PhotoImage } from '~/features/media/photo-image';
import type { Phase } from '~/features/memorials/memorial';
import { formatNumber } from '~/lib/language/current-language';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { bookLimits } from './book-limits';
import type { BookSummary } from './book-summary';
import { choosePath, type BookList } from './choosing/book-choices';

interface Wording extends Record<'memoryPhotos' | 'dedications' | 'ownersOnly', (count: number) => string> {
  labels: Record<BookList, string>;
}

function wording(): Record<Phase, Wording> {
  return {
    living: {
      labels: { photos: t`Choose the photos`, memories: t`Choose the stories` },
      memoryPhotos: (count) =>
        plural(
          { most: bookLimits.memoryPhotos },
          { other: `A book has room for # photos from stories, which leaves out ${count}.` },
        ),
      dedications: (count) =>
        plural(
          { most: bookLimits.dedications },
          {
            other: `A book has room for # names of those who sent love, which leaves out the latest ${count}.`,
          },
        ),
      ownersOnly: (count) =>
        plural(count, {
          one: `This book holds # story that only the owners can see on the page. Whoever has the book can read everything in it.`,
          other: `This book holds # stories that only the owners can see on the page. Whoever has the book can read everything in it.`,
        }),
    },
    memorial: {
      labels: { photos: t`Choose the photos`, memories: t`Choose the memories` },
      memoryPhotos: (count) =>
        plural(
          { most: bookLimits.memoryPhotos },
          { other: `A book has room for # photos from memories, which leaves out ${count}.` },
        ),
      dedications: (count) =>
        plural(
          { most: bookLimits.dedications },
          {
            other: `A book has room for # names on candles and flowers, which leaves out the latest ${count}.`,
          },
        ),
      ownersOnly: (count) =>
        plural(count, {
          one: `This book holds # memory that only the owners can see on the page. Whoever has the book can read everything in it.`,
          other: `This book holds # memories that only the owners can see on the page. Whoever has the book can read everything in it.`,
        }),
    },
  };
}

/** An album of old photos could have hundreds that are too small. */
const mostShown = 12;

/** `returnTo` is the print page with the choices made so far. */
export function ChooseLinks(props: {
  memorialId: string;
  phase: Phase;
  book: BookSummary;
  returnTo: string;
}): ReactNode {
  const { chosen, totals } = props.book;
  return (['photos', 'memories'] as const)
    .filter((list) => totals[list] > 0)
    .map((list) => (
      <Link
        key={list}
        to={withReturnPath(choosePath(props.memorialId, list), props.returnTo)}
        className="flex items-center justify-between gap-3 rounded-2xl border border-line bg-card px-4 py-3"
      >
        <span>
          <span className="block font-semibold text-accent">{wording()[props.phase].labels[list]}</span>
          <span key={chosen[list]} className="block text-sm text-soft">
            {totals[list] > bookLimits[list]
              ? t`${{ count: chosen[list] }} of ${{ total: formatNumber(totals[list]) }} in the book, which has room for ${{ most: bookLimits[list] }}`
              : t`${{ count: chosen[list] }} of ${{ total: totals[list] }} in the book`}
          </span>
        </span>
        <Icon name="right" className="size-5 shrink-0 text-accent" />
      </Link>
    ));
}

export function BookWarnings({
  phase,
  book: { leftOut, ownersOnly, smallPhotos },
}: {
  phase: Phase;
  book: BookSummary;
}): ReactNode {
  const limitsMet = [
    leftOut.memoryPhotos > 0 && wording()[phase].memoryPhotos(leftOut.memoryPhotos),
    leftOut.replies > 0 &&
      plural(
        { most: bookLimits.replies },
        {
          other: `A book has room for # replies, which leaves out the latest ${ph({ count: leftOut.replies })}.`,
        },
      ),
    leftOut.recordings > 0 &&
      plural(
        { most: bookLimits.recordings },
        {
          other: `A book has room for # of the album’s recordings, which leaves out ${ph({ count: leftOut.recordings })}. Starred ones come first.`,
        },
      ),
    leftOut.dedications > 0 && wording()[phase].dedications(leftOut.dedications),
  ].filter((sentence) => sentence !== false);
  return (
    <>
      {ownersOnly > 0 && (
        <Alert tone="note" title={t`Before you pass it on`}>
          {wording()[phase].ownersOnly(ownersOnly)}
        </Alert>
      )}
      {limitsMet.length > 0 && <Alert tone="note">{limitsMet.join(' ')}</Alert>}
      {smallPhotos.length > 0 && (
        <Alert
          tone="note"
          title={plural(
            { count: smallPhotos.length },
            { one: `# photo is too small to print well`, other: `# photos are too small to print well` },
          )}
        >
          <p>
            {t`A small photo is printed smaller, and may still look soft. You can print the book as it is, add a larger copy to the album, or choose another photo.`}
          </p>
          {smallPhotos.length > mostShown && (
            <p>{plural({ count: mostShown }, { other: `These are the # smallest.` })}</p>
          )}
          <ul className="mt-2 grid grid-cols-3 gap-2">
            {smallPhotos.slice(0, mostShown).map((photo) => (
              <li key={photo.id}>
                <div className="relative isolate">
                  <Veil item={photo} label={photo.caption || t`A small photo`} className="rounded-lg" />
                  <PhotoImage
                    photo={photo}
                    alt={photo.caption || t`A small photo`}
                    sizes="96px"
                    className="aspect-square w-full rounded-lg bg-card! object-contain"
                  />
                </div>
                <p className="text-center text-sm text-soft">{`${photo.width} × ${photo.height}`}</p>
              </li>
            ))}
          </ul>
        </Alert>
      )}
    </>
  );
}
