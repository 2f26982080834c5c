import type { ReactNode } from 'react';
import { distantDashes, spots } from './lights-spots';
import type { LightKind } from './offering';

interface Props {
  /** The prefix of the drawings' ids. */
  id: string;
  counts: Record<LightKind, number>;
}

const kinds: LightKind[] = ['flower', 'candle'];
const depths = [0, 1, 2, 3, 4];

/** A great crowd goes on as copies of itself, farther off and to both sides. Each copy needs at least this count. */
const echoes: [least: number, matrix: string][] = [
  [8000, '-.6 0 0 .6 -330 104'],
  [8000, '-.6 0 0 .6 350 104'],
  [2000, '1 0 0 1 -560 6'],
  [2000, '1 0 0 1 580 4'],
  [800, '-1 0 0 1 -900 0'],
  [800, '-1 0 0 1 900 0'],
];

/**
 * The lights and flowers behind the foreground, and the two drawings that the foreground reuses. The nearer ones are
 * markers on a few lines and the distant ones are dashes, so the number of elements does not grow with the counts.
 */
export function LightsField({ id, counts }: Props): ReactNode {
  return (
    <svg viewBox="-1000 0 2000 520" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <defs>
        <radialGradient id={`${id}glow`} className="lights-glow">
          <stop />
          <stop offset=".4" />
          <stop offset=".7" />
          <stop offset="1" />
        </radialGradient>
        <linearGradient id={`${id}wax`} className="lights-wax" x2="0" y2="1">
          <stop />
          <stop offset="1" />
        </linearGradient>
        <g id={`${id}candle`}>
          <circle cy="-74" r="70" fill={`url(#${id}glow)`} />
          <path d="M-13-54q13 4 26 0v50q0 4-13 4t-13-4z" fill={`url(#${id}wax)`} />
          <path d="M1-97c2 12 9 17 8 27-1 13-18 13-18 0 0-10 7-15 10-27" fill="#ffc45e" />
          <path d="M0-81q10 19 0 19t0-19" fill="#fffbe8" />
          <path d="M0-64v12" stroke="#8a5a3c" strokeWidth="1.6" />
        </g>
        <g id={`${id}flower`}>
          <path
            d="M-1 0q-4-30 0-60h2q-3 24-1 42 4-18 20-18-3 18-20 22l1 14m-3-26q-14-2-16-18 14 2 16 18"
            fill="#86a583"
          />
          <path
            d="M-4-70c-11-19 19-19 8 0 15-16 24 12 2 7 20 10-4 27-6 5-2 22-26 5-6-5-22 5-13-23 2-7"
            fill="currentColor"
          />
          <circle cy="-65" r="4" fill="#ffd98e" />
        </g>
        {kinds.map((kind) => (
          <marker key={kind} id={`${id}${kind}s`} overflow="visible">
            <use href={`#${id}${kind}`} />
          </marker>
        ))}
        <path
          id={`${id}slope`}
          d={`M-1000 0${'q250-14 500 0t500 0 500 0 500 0v3q-250 14-500 0t-500 0-500 0-500 0v3'.repeat(5)}`}
        />
      </defs>
      {kinds.map((kind) => (
        <Distant key={kind} id={id} kind={kind} count={counts[kind]} />
      ))}
      {kinds.map((kind) => (
        <Near key={kind} id={id} kind={kind} count={counts[kind]} />
      ))}
    </svg>
  );
}

interface KindProps {
  id: string;
  kind: LightKind;
  count: number;
}

function Near({ id, kind, count }: KindProps): ReactNode {
  const filled = spots[kind].slice(0, count);
  return (
    <>
      {echoes.map(
        ([least, matrix]) =>
          count >= least && <use key={matrix} href={`#${id}near${kind}`} transform={`matrix(${matrix})`} />,
      )}
      <g id={`${id}near${kind}`} markerMid={`url(#${id}${kind}s)`}>
        {depths.map((depth) => {
          const points = filled
            .filter(([, y]) => Math.floor((y - 276) / 19) === depth)
            .map(([x, y]) => `${x} ${y} `);
          // A marker stands on every point but the first and the last, and the stroke's width is its scale.
          return (
            <polyline key={depth} points={`0 0 ${points.join('')}0 0`} strokeWidth={(17 + depth * 6) / 100} />
          );
        })}
      </g>
    </>
  );
}

function Distant({ id, kind, count }: KindProps): ReactNode {
  const dashes = distantDashes(count - spots[kind].length);
  // Each band is drawn twice, as a halo and as a core. The stylesheet gives their widths.
  const bands = [264, 264, 268, 268, 284, 284, 306, 306, 332, 332];
  return (
    dashes && (
      <g className={`lights-distant lights-${kind}`} strokeDasharray={dashes}>
        {kind === 'candle' && (
          <ellipse
            cy="296"
            rx="1500"
            ry="90"
            fill={`url(#${id}glow)`}
            opacity={dashes.split(' ').length / 160}
          />
        )}
        {bands.map((y, index) => (
          <use key={index} href={`#${id}slope`} y={y} />
        ))}
      </g>
    )
  );
}
