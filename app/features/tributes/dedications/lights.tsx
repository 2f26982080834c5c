import type { ReactNode } from 'react';
import type { Theme } from '~/features/memorials/themes';
import { plural } from '~/lib/text';
import { LightsScene } from '../candles-and-flowers/lights-scene';
import type { OfferingCounts, OfferingKind } from '../candles-and-flowers/offering';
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
  const mine = dedications.filter((dedication) => dedication.mine);
  const ownKinds = new Set([...own, ...mine.flatMap(({ offering }) => offering ?? [])]);
  const named = dedications.flatMap(({ id, name, offering, mine }) =>
    offering && !mine ? { id, name, kind: offering } : [],
  );
  const quoted = [...mine, ...dedications].find(({ text }) => text);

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

export function unnamedNote({ candles, flowers }: OfferingCounts, named: number): string {
  const unnamed = candles + flowers - named;
  if (unnamed <= 0) return '';
  return named > 0 ? `And ${plural(unnamed, 'more', 'more')}, left quietly.` : 'No names are shown yet.';
}
