import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Theme } from '~/features/memorials/themes';
import { LightsScene } from '../candles-and-flowers/lights-scene';
import type { LightKind, OfferingCounts, OfferingKind } from '../candles-and-flowers/offering';
import { SmallHeart } from '../candles-and-flowers/offering-icons';
import type { Memory } from '../memories/memory';
import { QuotedLine } from './quoted-line';

interface Props {
  theme: Theme;
  counts: OfferingCounts;
  /** Newest first. */
  dedications: Pick<Memory, 'id' | 'name' | 'text' | 'offering' | 'mine'>[];
  own?: OfferingKind[];
  /** The landscape's URL, for a page that this site does not serve. */
  src?: string;
}

const namesShown = 8;

/** The landscape with its lights, and beneath them one line: the viewer's own, or else the latest. */
export function Lights({ theme, counts, dedications, own = [], src }: Props): ReactNode {
  const lights = dedications.flatMap(({ offering: kind, ...rest }) =>
    isLight(kind) ? { ...rest, kind } : [],
  );
  const { candles, love } = counts;
  const mine = lights.filter((light) => light.mine);
  const ownKinds = new Set([...own.filter(isLight), ...mine.map(({ kind }) => kind)]);
  const named = lights.filter((light) => !light.mine);
  const quoted = [...mine, ...lights].find(({ text }) => text);

  return (
    <LightsScene
      {...{ theme, counts, src }}
      named={named.slice(0, namesShown)}
      own={[...ownKinds].map((kind) => ({ kind }))}
    >
      {quoted && <QuotedLine key={quoted.id} {...quoted} />}
      {!quoted && (
        <p key={candles} className="font-serif text-lg">
          {candles > 0
            ? plural(candles, { one: 'Lit once, with love', other: 'Lit # times, with love' })
            : t`The first light is still to come`}
        </p>
      )}
      {love ? (
        <p key={`love ${love}`} className="mt-3 flex items-center justify-center gap-2 text-sm text-soft">
          <SmallHeart />
          {plural(love, { one: 'And # heart, sent with love', other: 'And # hearts, sent with love' })}
        </p>
      ) : null}
    </LightsScene>
  );
}

function isLight(kind: OfferingKind | undefined): kind is LightKind {
  return kind === 'candle' || kind === 'flower';
}
