import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { formatDate } from '~/lib/dates/partial-date';
import { Facts } from '~/ui/facts';
import { LocalDate } from '~/ui/local-date';
import type { OwnTakedowns } from './list-takedowns.server';
import { nameTakenDown } from './takedown-wording';

export function TakenDownSection({ entries, appeal }: OwnTakedowns): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section aria-labelledby="taken-down" className="mt-7 max-w-3xl">
      <h2 id="taken-down" className="heading scroll-mt-6">
        {t({ message: 'Taken down', comment: 'Heading over what moderators have hidden' })}
      </h2>
      <p className="written mt-2 text-soft">
        {`${t`We are sorry to bring this news. The people who run this site have hidden what is listed here.`} ${appeal}`}
      </p>
      <ul className="mt-4 grid grid-cols-1 gap-4">
        {entries.map(
          ({ id, noun, filename, memory, isErased, memorialId, petName, phase, isOwner, reason, time }) => (
            <li key={id} className="card p-5">
              <h3 className="written text-xl">{nameTakenDown(noun, phase, petName)}</h3>
              <LocalDate time={time} className="mb-2 block text-sm text-soft" />
              <Facts
                facts={{
                  [t`Reason`]: reason,
                  [t`File`]: filename,
                  [t({
                    message: 'From',
                    context: 'writer',
                    comment: 'Label of the name of a memory’s writer',
                  })]: memory?.name,
                  [t({ message: 'Written', comment: 'Label of the date when a memory was written' })]:
                    memory && formatDate(memory.writtenAt.slice(0, 10)),
                }}
              />
              {memory?.opening && (
                <details>
                  <summary className="py-2 text-soft">{t`Read how it begins`}</summary>
                  <p dir="auto" className="written font-serif">
                    {memory.opening}
                  </p>
                </details>
              )}
              <p className="mt-2 text-soft">
                {isErased
                  ? t`It has since been erased, so it is no longer in your complete copy.`
                  : t`Nothing is lost: it is in your complete copy.`}
              </p>
              <div className="mt-4 flex flex-wrap gap-2">
                <a href={href('/memorial/:id/copy', { id: memorialId })} download className="button-outline">
                  {t`Download the complete copy`}
                </a>
                {noun === 'memorial' && isOwner && (
                  <Link to={href('/memorial/:id/delete', { id: memorialId })} className="button-quiet">
                    {t`Delete`}
                  </Link>
                )}
              </div>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}
