import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { CandleIcon, FlowerIcon, LoveIcon } from '~/features/tributes/candles-and-flowers/offering-icons';
import { truncate } from '~/lib/text';
import { Icon } from '~/ui/icon';
import type { ActivityEntry } from './activity';
import { activitySentence } from './activity-sentence';

export function ActivityLine({ entry }: { entry: ActivityEntry }): ReactNode {
  const personName = 'name' in entry && (
    <bdi className="font-semibold">
      {entry.name ||
        t({ message: 'One of the family', comment: 'In place of a name, as the subject of a sentence' })}
    </bdi>
  );
  const petName = (
    <Link to={href('/memorial/:id', { id: entry.memorialId })} className="link">
      <bdi>{truncate(entry.petName, 30)}</bdi>
    </Link>
  );
  return (
    <li className="flex gap-3.5">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-tint text-accent [&>svg[height]]:size-8">
        <EntryIcon entry={entry} />
      </span>
      <div className="min-w-0 pt-1.5">
        <p key={JSON.stringify(entry)} className="written">
          {activitySentence(entry, petName, personName)}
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

function EntryIcon({ entry }: { entry: ActivityEntry }): ReactNode {
  if (entry.kind === 'offerings')
    return entry.candles > 0 ? <CandleIcon /> : entry.flowers > 0 ? <FlowerIcon /> : <LoveIcon />;
  if (entry.kind === 'album') return <Icon name="photo" />;
  if (entry.kind !== 'approved') return <Icon name="mail" />;
  return <Icon name={entry.what === 'audio' ? 'microphone' : entry.what === 'video' ? 'video' : 'heart'} />;
}
