import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { heartPath } from '~/features/artwork/shapes/heart';
import { QuotedLine } from '../dedications/quoted-line';
import type { Memory } from '../memories/memory';
import { LoveTree } from './love-tree';

interface Props {
  /** The meadow's URL. */
  src: string;
  count: number;
  /** Newest first. */
  dedications: Pick<Memory, 'id' | 'name' | 'text' | 'mine'>[];
  /** This browser has sent love. */
  isSent?: boolean;
}

const namesShown = 8;

/** The tree of hearts, a garland of the latest names, and one line: the viewer's own, or else the latest. */
export function Love({ src, count, dedications, isSent = false }: Props): ReactNode {
  const mine = dedications.filter((dedication) => dedication.mine);
  const names = [
    ...(isSent || mine.length > 0
      ? [{ id: 'own', name: t({ message: 'You', comment: 'Label on the heart that the reader sent' }) }]
      : []),
    ...dedications.filter((dedication) => !dedication.mine),
  ];
  const quoted = [...mine, ...dedications].find(({ text }) => text);
  return (
    <div className="love">
      <LoveTree count={count} src={src} />
      {names.length > 0 && (
        <ul
          aria-label={t({ message: 'Love from', comment: 'Names a list of the people who sent love' })}
          className="love-garland"
        >
          {names.slice(0, namesShown).map(({ id, name }) => (
            <li key={id}>
              <svg viewBox="-30 -38 60 42" aria-hidden="true">
                <path d="M-30-37Q0-23 30-37M0-30v12" />
                <path d={heartPath} />
              </svg>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      <div className="page-narrow mt-4">
        {quoted ? (
          <QuotedLine key={quoted.id} {...quoted} />
        ) : (
          <p className="font-serif text-lg">{t`Each time someone sends love, a heart grows on this tree.`}</p>
        )}
      </div>
    </div>
  );
}
