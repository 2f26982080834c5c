import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { englishPlural } from '~/lib/text';
import { Icon } from '~/ui/icon';
import { ActionButton, ReasonForm } from '../console/console-forms';
import { UtcTime } from '../console/console-parts';
import { ItemContents } from './item-contents';
import type { ItemView } from './item-view';

const unavailableMessages = {
  private: 'The page is private now, so nothing of it is shown.',
  deleted: 'The page was deleted, but its owner can still restore it.',
  gone: 'This has been deleted.',
};

export function ItemCard({ item }: { item: ItemView }): ReactNode {
  const { handle, reference, noun, content, reportCount, takedown } = item;
  const shown = typeof content === 'string' ? null : content;
  const possessiveName = shown ? `${shown.petName}’s` : null;
  return (
    <article className="card p-5 sm:p-7">
      <p className="flex flex-wrap items-center justify-between gap-2">
        <span className="badge">
          {takedown ? 'Taken down' : reportCount > 0 ? englishPlural(reportCount, 'report') : 'Public'}
        </span>
        <span className="text-sm text-soft tabular-nums">{`Ref. ${reference}`}</span>
      </p>
      <h2 className="written mt-3 text-2xl">
        {noun === 'memorial'
          ? `${possessiveName ?? 'A'} memorial`
          : `A ${noun}${possessiveName ? ` on ${possessiveName} page` : ''}`}
      </h2>
      <div className="mt-4 grid grid-cols-1 items-start gap-5 md:grid-cols-[3fr_2fr] md:gap-8">
        <div className="min-w-0">
          {shown ? (
            <ItemContents noun={noun} content={shown} />
          ) : (
            <p className="flex gap-3 rounded-2xl bg-paper p-4 text-soft">
              <Icon name="lock" className="mt-0.5 size-6" />
              {typeof content === 'string' && unavailableMessages[content]}
            </p>
          )}
          <p className="-ms-3 flex flex-wrap not-empty:mt-2">
            {shown?.pagePath && (
              <a href={shown.pagePath} className="button-quiet">
                Open the page
              </a>
            )}
            {shown?.account && (
              <Link to={`${href('/admin/accounts')}?find=${shown.account.id}`} className="button-quiet">
                {shown.account.role === 'owner' ? 'Its owner' : 'Its writer'}
              </Link>
            )}
          </p>
        </div>
        <ReasonList item={item} />
      </div>
      <div className="mt-4 flex flex-wrap items-start gap-3 border-t border-line pt-5">
        {takedown && (
          <ActionButton intent="reinstate" subject={takedown.id}>
            Reinstate
          </ActionButton>
        )}
        {reportCount > 0 && (
          <ActionButton intent="dismiss" subject={handle}>
            Dismiss
          </ActionButton>
        )}
        {!takedown && content !== 'gone' && (
          <ReasonForm
            intent="take-down"
            subject={handle}
            opener="Take down"
            hint="The page’s owner will read this, and may be grieving."
            submitLabel={`Take down this ${noun}`}
          />
        )}
      </div>
    </article>
  );
}

function ReasonList({ item: { reports, reportCount, takedown } }: { item: ItemView }): ReactNode {
  const lines = [
    ...(takedown ? [{ ...takedown, reason: 'The reason given', words: takedown.reason }] : []),
    ...reports,
  ];
  if (lines.length === 0) return null;
  return (
    <ul className="grid min-w-0 grid-cols-1 gap-4">
      {lines.map(({ id, reason, words, time }) => (
        <li key={id} className="border-s-2 border-accent ps-4">
          <p className="font-semibold">{reason}</p>
          {words && (
            <p dir="auto" className="written">
              {words}
            </p>
          )}
          <p className="text-sm text-soft">
            <UtcTime time={time} />
          </p>
        </li>
      ))}
      {reportCount > reports.length && (
        <li className="text-soft">{`And ${reportCount - reports.length} more.`}</li>
      )}
    </ul>
  );
}
