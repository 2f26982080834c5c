import type { ReactNode } from 'react';
import type { Theme } from '~/features/memorials/themes';
import { plural } from '~/lib/text';
import { LightsScene } from '../candles-and-flowers/lights-scene';
import type { LightKind, OfferingCounts, OfferingKind } from '../candles-and-flowers/offering';
import type { Memory } from '../memories/memory';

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
      {quoted && (
        <figure key={quoted.id}>
          <blockquote dir="auto" className="written font-serif text-lg leading-snug">
            {`“${quoted.text}”`}
          </blockquote>
          <figcaption className="truncate text-sm">
            <bdi>{quoted.name}</bdi>
          </figcaption>
        </figure>
      )}
      {!quoted && (
        <p key={counts.candles} className="font-serif text-lg">
          {counts.candles > 0
            ? `Lit ${counts.candles === 1 ? 'once' : plural(counts.candles, 'time')}, with love`
            : 'The first light is still to come'}
        </p>
      )}
    </LightsScene>
  );
}

function isLight(kind: OfferingKind | undefined): kind is LightKind {
  return kind === 'candle' || kind === 'flower';
}

export function unnamedNote({ candles, flowers, love = 0 }: OfferingCounts, named: number): string {
  const unnamed = candles + flowers + love - named;
  if (unnamed <= 0) return '';
  return named > 0 ? `And ${plural(unnamed, 'more', 'more')}, left quietly.` : 'No names are shown yet.';
}
