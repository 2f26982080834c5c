import type { ReactNode } from 'react';
import { heartPath } from '~/features/artwork/shapes/heart';

export const offeringIcons = { candle: CandleIcon, flower: FlowerIcon, love: LoveIcon };

export function CandleIcon({ isLit = true }: { isLit?: boolean }): ReactNode {
  return (
    <svg
      width="44"
      height="56"
      viewBox="0 0 44 56"
      aria-hidden="true"
      className={`transition duration-700 ease-out ${isLit ? '' : '-translate-y-[22%] scale-125'}`}
    >
      <g
        data-flame={isLit ? 'lit' : 'unlit'}
        className={`origin-[22px_25px] transition duration-700 ease-out ${isLit ? '' : 'scale-0 opacity-0'}`}
      >
        <circle cx="22" cy="17" r="16" fill="#f2b25c" opacity=".16" />
        <circle cx="22" cy="17" r="11" fill="#f2b25c" opacity=".2" />
        <path d="M22 5C28 14 29 23 22 25C15 23 16 14 22 5Z" fill="#f2a340" />
        <path d="M22 15C25 19 24 24 22 24C20 24 19 19 22 15Z" fill="#fff3cf" />
      </g>
      <rect x="14" y="28" width="16" height="25" rx="3" fill="#d9bf94" />
      <path
        d="M14 31a3 3 0 013-3h10a3 3 0 013 3v3c-2 3-4-2-6 1s0 6-2.5 6S20 33 17 34s-3-1-3-3z"
        fill="#eddcbb"
      />
      <path d="M22.5 22q-1 3-.5 6.5" fill="none" stroke="#8a6f58" strokeWidth="1.6" strokeLinecap="round" />
    </svg>
  );
}

export function FlowerIcon(): ReactNode {
  return (
    <svg width="44" height="56" viewBox="0 0 44 56" aria-hidden="true">
      <path d="M22 26Q20 42 23 54" stroke="#6f9472" fill="none" strokeWidth="1.8" strokeLinecap="round" />
      <path d="M22 47Q28 36 36 38Q33 48 22 47M21 42Q17 34 10 35Q12 43 21 42" fill="#8fb08f" />
      <Petals x={22} y={18} size={8} />
    </svg>
  );
}

export function LoveIcon({ isLit = true }: { isLit?: boolean }): ReactNode {
  return (
    <svg width="44" height="56" viewBox="-15 -32 35 42" aria-hidden="true">
      <path
        d={heartPath}
        fill="#e2647c"
        fillOpacity={isLit ? 1 : 0.18}
        stroke="#e2647c"
        strokeWidth="1.6"
        strokeLinejoin="round"
        className="transition-all duration-700"
      />
    </svg>
  );
}

export function SmallHeart(): ReactNode {
  return (
    <svg width="16" height="16" viewBox="-12 -23 24 24" aria-hidden="true">
      <path d={heartPath} fill="#ee8fa0" />
    </svg>
  );
}

export function Sparkle(): ReactNode {
  return (
    <svg width="16" height="16" viewBox="0 0 16 16">
      <path d="M8 0Q9 7 16 8Q9 9 8 16Q7 9 0 8Q7 7 8 0Z" fill="#f2a340" />
    </svg>
  );
}

export function Blossom(): ReactNode {
  return (
    <svg width="16" height="16" viewBox="0 0 16 16">
      <Petals x={8} y={8} size={4.4} />
    </svg>
  );
}

function Petals({ x, y, size }: { x: number; y: number; size: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      {[0, 72, 144, 216, 288].map((angle) => (
        <ellipse
          key={angle}
          cy={-size}
          rx={size * 0.68}
          ry={size * 0.8}
          transform={`rotate(${angle})`}
          fill="#c9a3cf"
        />
      ))}
      <circle r={size / 2} fill="#f7d58b" />
    </g>
  );
}
