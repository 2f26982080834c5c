import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { CandleIcon, FlowerIcon } from '~/features/tributes/candles-and-flowers/offering-icons';
import { plural, truncate } from '~/lib/text';
import { Icon } from '~/ui/icon';
import type { ActivityEntry } from './activity';

export function ActivityLine({ entry }: { entry: ActivityEntry }): ReactNode {
  const [before, after] = wordsAroundName(entry);
  return (
    <li className="flex gap-3.5">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-tint text-accent [&>svg[height]]:size-8">
        <EntryIcon entry={entry} />
      </span>
      <div className="min-w-0 pt-1.5">
        <p key={before + after} className="written">
          {entry.kind === 'approved' && <bdi className="font-semibold">{entry.name}</bdi>}
          {before}
          <Link to={href('/memorial/:id', { id: entry.memorialId })} className="link">
            <bdi>{truncate(entry.petName, 30)}</bdi>
          </Link>
          {after}
        </p>
        {entry.kind === 'approved' && entry.excerpt && (
          <p dir="auto" className="written mt-1 font-serif text-soft">
            {entry.excerpt}
          </p>
        )}
      </div>
    </li>
  );
}

const subjects = {
  memory: 'A memory of ',
  candle: 'A name on a candle for ',
  flower: 'A name on a flower for ',
};

function wordsAroundName(entry: ActivityEntry): [string, string] {
  switch (entry.kind) {
    case 'offerings': {
      const left = [
        entry.candles && plural(entry.candles, 'candle'),
        entry.flowers && plural(entry.flowers, 'flower'),
      ];
      return [`${left.filter(Boolean).join(' and ')} for `, ''];
    }
    case 'approved':
      return [
        { candle: ' lit a candle for ', flower: ' left a flower for ', memory: ' shared a memory of ' }[
          entry.offering ?? 'memory'
        ],
        '',
      ];
    case 'waiting':
      return [subjects[entry.offering ?? 'memory'], ' is waiting for approval'];
    case 'hidden':
      return [subjects[entry.offering ?? 'memory'], ' was hidden'];
  }
}

function EntryIcon({ entry }: { entry: ActivityEntry }): ReactNode {
  if (entry.kind === 'offerings') return entry.candles > 0 ? <CandleIcon /> : <FlowerIcon />;
  return <Icon name={entry.kind === 'approved' ? 'heart' : 'mail'} />;
}
