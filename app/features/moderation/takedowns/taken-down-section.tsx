import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { formatDate } from '~/lib/dates/partial-date';
import { Facts } from '~/ui/facts';
import { LocalDate } from '~/ui/local-date';
import type { OwnTakedowns } from './list-takedowns.server';
import { targetNames } from './moderation-target';

export function TakenDownSection({ entries, appeal }: OwnTakedowns): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section aria-labelledby="taken-down" className="mt-7 max-w-3xl">
      <h2 id="taken-down" className="heading scroll-mt-6">
        Taken down
      </h2>
      <p className="written mt-2 text-soft">
        {`We are sorry to bring this news. The people who run this site have hidden what is listed here. ${appeal}`}
      </p>
      <ul className="mt-4 grid grid-cols-1 gap-4">
        {entries.map(
          ({ id, noun, filename, memory, isErased, memorialId, petName, phase, isOwner, reason, time }) => (
            <li key={id} className="card p-5">
              <h3 className="written text-xl">{targetNames[phase][noun](petName)}</h3>
              <LocalDate time={time} className="mb-2 block text-sm text-soft" />
              <Facts
                facts={{
                  Reason: reason,
                  File: filename,
                  From: memory?.name,
                  Written: memory && formatDate(memory.writtenAt.slice(0, 10)),
                }}
              />
              {memory?.opening && (
                <details>
                  <summary className="py-2 text-soft">Read how it begins</summary>
                  <p dir="auto" className="written font-serif">
                    {memory.opening}
                  </p>
                </details>
              )}
              <p className="mt-2 text-soft">
                {isErased
                  ? 'It has since been erased, so it is no longer in your complete copy.'
                  : 'Nothing is lost: it is in your complete copy.'}
              </p>
              <div className="mt-4 flex flex-wrap gap-2">
                <a href={href('/memorial/:id/copy', { id: memorialId })} download className="button-outline">
                  Download the complete copy
                </a>
                {noun === 'memorial' && isOwner && (
                  <Link to={href('/memorial/:id/delete', { id: memorialId })} className="button-quiet">
                    Delete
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
