import { plural } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { currentLocale } from '~/lib/language/current-language';
import type { ActivityEntry, AlbumEntry, MemoryEntry, OfferingEntry } from './activity';

/** The names come already marked up, so that each language can put them where it needs them. */
export function activitySentence(entry: ActivityEntry, petName: ReactNode, personName: ReactNode): ReactNode {
  switch (entry.kind) {
    case 'offerings':
      return offeringsLeft(entry, petName);
    case 'album':
      return addedToAlbum(entry, petName, personName);
    case 'approved':
      return shared(entry, petName, personName);
    case 'waiting':
      return waiting(entry, petName);
    case 'hidden':
      return hidden(entry, petName);
  }
}

function offeringsLeft({ candles, flowers, love }: OfferingEntry, petName: ReactNode): ReactNode {
  const counts = [
    candles && plural(candles, { one: '# candle', other: '# candles' }),
    flowers && plural(flowers, { one: '# flower', other: '# flowers' }),
    love && plural(love, { one: '# heart', other: '# hearts' }),
  ];
  const offerings = new Intl.ListFormat(currentLocale()).format(
    counts.filter((count) => typeof count === 'string'),
  );
  return (
    <Trans comment="{offerings} is a list such as: 3 candles and 1 flower">
      {offerings} for {petName}
    </Trans>
  );
}

function addedToAlbum(
  { mediaKind, count }: AlbumEntry,
  petName: ReactNode,
  personName: ReactNode,
): ReactNode {
  return {
    photo: (
      <Trans>
        {personName} added <Plural value={count} one="# photo" other="# photos" /> to the album for {petName}
      </Trans>
    ),
    video: (
      <Trans>
        {personName} added <Plural value={count} one="# video" other="# videos" /> to the album for {petName}
      </Trans>
    ),
    audio: (
      <Trans>
        {personName} added <Plural value={count} one="# recording" other="# recordings" /> to the album for{' '}
        {petName}
      </Trans>
    ),
  }[mediaKind];
}

function shared({ what, phase }: MemoryEntry, petName: ReactNode, personName: ReactNode): ReactNode {
  return {
    memory:
      phase === 'living' ? (
        <Trans>
          {personName} shared a story about {petName}
        </Trans>
      ) : (
        <Trans>
          {personName} shared a memory of {petName}
        </Trans>
      ),
    audio:
      phase === 'living' ? (
        <Trans>
          {personName} recorded a story about {petName}
        </Trans>
      ) : (
        <Trans>
          {personName} recorded a memory of {petName}
        </Trans>
      ),
    video: (
      <Trans>
        {personName} shared a video of {petName}
      </Trans>
    ),
    reply:
      phase === 'living' ? (
        <Trans>
          {personName} replied to a story about {petName}
        </Trans>
      ) : (
        <Trans>
          {personName} replied to a memory of {petName}
        </Trans>
      ),
    thanks:
      phase === 'living' ? (
        <Trans>
          {personName} thanked everyone for loving {petName}
        </Trans>
      ) : (
        <Trans>
          {personName} thanked everyone for remembering {petName}
        </Trans>
      ),
    candle: (
      <Trans>
        {personName} lit a candle for {petName}
      </Trans>
    ),
    flower: (
      <Trans>
        {personName} left a flower for {petName}
      </Trans>
    ),
    love: (
      <Trans>
        {personName} sent love to {petName}
      </Trans>
    ),
  }[what];
}

function waiting({ what, phase }: MemoryEntry, petName: ReactNode): ReactNode {
  return {
    memory:
      phase === 'living' ? (
        <Trans>A story about {petName} is waiting for approval</Trans>
      ) : (
        <Trans>A memory of {petName} is waiting for approval</Trans>
      ),
    audio:
      phase === 'living' ? (
        <Trans>A recorded story about {petName} is waiting for approval</Trans>
      ) : (
        <Trans>A recorded memory of {petName} is waiting for approval</Trans>
      ),
    video: <Trans>A video of {petName} is waiting for approval</Trans>,
    reply: <Trans>A reply about {petName} is waiting for approval</Trans>,
    thanks: <Trans>A note of thanks for {petName} is waiting for approval</Trans>,
    candle: <Trans>A name on a candle for {petName} is waiting for approval</Trans>,
    flower: <Trans>A name on a flower for {petName} is waiting for approval</Trans>,
    love: <Trans>A name on a heart for {petName} is waiting for approval</Trans>,
  }[what];
}

function hidden({ what, phase }: MemoryEntry, petName: ReactNode): ReactNode {
  return {
    memory:
      phase === 'living' ? (
        <Trans>A story about {petName} was hidden</Trans>
      ) : (
        <Trans>A memory of {petName} was hidden</Trans>
      ),
    audio:
      phase === 'living' ? (
        <Trans>A recorded story about {petName} was hidden</Trans>
      ) : (
        <Trans>A recorded memory of {petName} was hidden</Trans>
      ),
    video: <Trans>A video of {petName} was hidden</Trans>,
    reply: <Trans>A reply about {petName} was hidden</Trans>,
    thanks: <Trans>A note of thanks for {petName} was hidden</Trans>,
    candle: <Trans>A name on a candle for {petName} was hidden</Trans>,
    flower: <Trans>A name on a flower for {petName} was hidden</Trans>,
    love: <Trans>A name on a heart for {petName} was hidden</Trans>,
  }[what];
}
