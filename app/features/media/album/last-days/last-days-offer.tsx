import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { formatDate } from '~/lib/dates/partial-date';
import { Checkbox } from '~/ui/checkbox';
import { FieldError } from '~/ui/field';
import type { OwnMediaItem } from '../../media-item';
import { ItemThumbnail } from '../item-thumbnail';
import type { LastDays } from './last-days';

const grid = 'grid grid-cols-2 gap-x-3 gap-y-2 sm:grid-cols-3';

/** Offers to veil the last days' pictures together. Its forms post `veil` and `unveil` to the page that it is on. */
export function LastDaysOffer({
  lastDays: { unveiled, veiled, mainPhotoId },
  problem,
}: {
  lastDays: LastDays;
  problem: string | undefined;
}): ReactNode {
  if (unveiled.length + veiled.length === 0) return null;
  return (
    <section aria-labelledby="last-days-title" className="card mt-5 grid grid-cols-1 gap-5 p-5 sm:p-8">
      <div>
        <h2 id="last-days-title" className="text-2xl">
          {t`Photos from the last days`}
        </h2>
        <p className="mt-1 text-soft">
          {t`If any are hard to see, they can stay veiled for everyone until tapped, and out of the main photo, the slideshow and the timeline. Nothing is deleted.`}
        </p>
      </div>
      {unveiled.length > 0 && (
        <Form id="veil" method="post" replace preventScrollReset className="grid grid-cols-1 gap-3">
          <input type="hidden" name="intent" value="veil" />
          <ul className={grid}>
            {unveiled.map((item) => (
              <Candidate
                key={item.id}
                item={item}
                isMain={item.id === mainPhotoId}
                isSuggested={veiled.length === 0}
              />
            ))}
          </ul>
          <button className="button-outline">{t`Veil the checked photos`}</button>
        </Form>
      )}
      {problem && <FieldError>{problem}</FieldError>}
      <p role="status" className="font-semibold empty:sr-only">
        {veiled.length > 0 && t`These are veiled:`}
      </p>
      {veiled.length > 0 && (
        <Form id="unveil" method="post" replace preventScrollReset className="-mt-2 grid grid-cols-1 gap-3">
          <input type="hidden" name="intent" value="unveil" />
          <ul className={grid}>
            {veiled.map((item) => (
              <li key={item.id}>
                <input type="hidden" name="item" value={item.id} />
                <ItemThumbnail item={item} sizes="180px" />
              </li>
            ))}
          </ul>
          <button className="button-quiet justify-self-center">{t`Remove these veils`}</button>
        </Form>
      )}
    </section>
  );
}

/** An undated photo may be an old one that was added lately, so it starts unchecked, as does the main photo. */
function Candidate({
  item,
  isMain,
  isSuggested,
}: { item: OwnMediaItem } & Record<'isMain' | 'isSuggested', boolean>): ReactNode {
  const label = isMain ? t`Main photo` : item.dated ? formatDate(item.dated) : t`No date`;
  return (
    <li className="text-sm">
      <ItemThumbnail item={item} sizes="180px" />
      <Checkbox
        name="item"
        value={item.id}
        label={label}
        aria-label={`${label}, ${item.filename}`}
        defaultChecked={isSuggested && Boolean(item.dated) && !isMain}
      />
    </li>
  );
}
