import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { CandleIcon, FlowerIcon, LoveIcon } from '~/features/tributes/candles-and-flowers/offering-icons';
import { plural, truncate } from '~/lib/text';
import { Icon } from '~/ui/icon';
import type { ActivityEntry, Contribution } from './activity';

export function ActivityLine({ entry }: { entry: ActivityEntry }): ReactNode {
  const [before, after] = wordsAroundName(entry);
  return (
    <li className="flex gap-3.5">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-tint text-accent [&>svg[height]]:size-8">
        <EntryIcon entry={entry} />
      </span>
      <div className="min-w-0 pt-1.5">
        <p key={before + after} className="written">
          {'name' in entry && <bdi className="font-semibold">{entry.name || 'One of the family'}</bdi>}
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

const subjects: Record<Contribution, string> = {
  memory: 'A memory of ',
  audio: 'A recorded memory of ',
  video: 'A video of ',
  reply: 'A reply about ',
  thanks: 'A note of thanks for ',
  candle: 'A name on a candle for ',
  flower: 'A name on a flower for ',
  love: 'A name on a heart for ',
};

const deeds: Record<Contribution, string> = {
  memory: ' shared a memory of ',
  audio: ' recorded a memory of ',
  video: ' shared a video of ',
  reply: ' replied to a memory of ',
  thanks: ' thanked everyone for remembering ',
  candle: ' lit a candle for ',
  flower: ' left a flower for ',
  love: ' sent love to ',
};

const wording: Record<Phase, Record<'subjects' | 'deeds', Record<Contribution, string>>> = {
  memorial: { subjects, deeds },
  living: {
    subjects: { ...subjects, memory: 'A story about ', audio: 'A recorded story about ' },
    deeds: {
      ...deeds,
      memory: ' shared a story about ',
      audio: ' recorded a story about ',
      reply: ' replied to a story about ',
      thanks: ' thanked everyone for loving ',
    },
  },
};

const list = new Intl.ListFormat('en-US');

function wordsAroundName(entry: ActivityEntry): [string, string] {
  switch (entry.kind) {
    case 'offerings': {
      const left = [
        entry.candles && plural(entry.candles, 'candle'),
        entry.flowers && plural(entry.flowers, 'flower'),
        entry.love && plural(entry.love, 'heart'),
      ];
      return [`${list.format(left.filter((part) => typeof part === 'string'))} for `, ''];
    }
    case 'album':
      return [
        ` added ${plural(entry.count, entry.mediaKind === 'audio' ? 'recording' : entry.mediaKind)} to the album for `,
        '',
      ];
    case 'approved':
      return [wording[entry.phase].deeds[entry.what], ''];
    case 'waiting':
      return [wording[entry.phase].subjects[entry.what], ' is waiting for approval'];
    case 'hidden':
      return [wording[entry.phase].subjects[entry.what], ' was hidden'];
  }
}

function EntryIcon({ entry }: { entry: ActivityEntry }): ReactNode {
  if (entry.kind === 'offerings')
    return entry.candles > 0 ? <CandleIcon /> : entry.flowers > 0 ? <FlowerIcon /> : <LoveIcon />;
  if (entry.kind === 'album') return <Icon name="photo" />;
  if (entry.kind !== 'approved') return <Icon name="mail" />;
  return <Icon name={entry.what === 'audio' ? 'microphone' : entry.what === 'video' ? 'video' : 'heart'} />;
}
