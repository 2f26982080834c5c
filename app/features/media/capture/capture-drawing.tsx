import type { ReactNode } from 'react';
import type { CaptureIdea } from './capture-ideas';

const hill = <path d="M0 46c14-8 26-7 38-2s18 3 26-1v21H0z" opacity="0.2" />;

const drawings: Record<CaptureIdea['topic'] | 'closeUp', ReactNode> = {
  sound: (
    <path
      d="M16 29v6M22.5 24v16M29 18v28M35.5 26v12M42 21v22M48.5 29v6"
      stroke="currentColor"
      strokeWidth="3.5"
      strokeLinecap="round"
    />
  ),
  print: (
    <>
      <ellipse cx="19.5" cy="30" rx="3.6" ry="4.8" transform="rotate(-24 19.5 30)" />
      <ellipse cx="27.5" cy="21.5" rx="3.9" ry="5.4" transform="rotate(-8 27.5 21.5)" />
      <ellipse cx="37" cy="21.5" rx="3.9" ry="5.4" transform="rotate(8 37 21.5)" />
      <ellipse cx="44.5" cy="30" rx="3.6" ry="4.8" transform="rotate(24 44.5 30)" />
      <path d="M32 30c5 0 6 5 9 8s2 8-3 8c-3 0-4-1-6-1s-3 1-6 1c-5 0-6-5-3-8s4-8 9-8z" />
    </>
  ),
  closeUp: (
    <g fill="none" stroke="currentColor" strokeWidth="3.5" strokeLinecap="round">
      <circle cx="29" cy="28" r="10" />
      <path d="M37 36l9 9" />
    </g>
  ),
  habit: (
    <>
      <circle cx="42" cy="22" r="7" opacity="0.55" />
      <path d="M18 64c2-9 17-10 15-15-1-3-9-4-5-8 1 3 11 3 12 8s-7 7-5 15z" />
    </>
  ),
  together: (
    <>
      <path d="M27 44C15 36 12 30 13 25c2-7 11-8 14-1 4-7 12-6 14 1 1 5-2 11-14 19z" opacity="0.55" />
      <path d="M42 48c-8-5-10-9-9-13 1-4 7-5 9 0 2-5 8-4 9 0 1 4-1 8-9 13z" />
    </>
  ),
  rest: (
    <>
      <path d="M31 15a14 14 0 1013 21 12.5 12.5 0 01-13-21z" />
      <path d="M44 16l1.3 3.7L49 21l-3.7 1.3L44 26l-1.3-3.7L39 21l3.7-1.3z" opacity="0.55" />
    </>
  ),
};

export function CaptureDrawing({ name }: { name: keyof typeof drawings }): ReactNode {
  return (
    <svg
      viewBox="0 0 64 64"
      aria-hidden="true"
      fill="currentColor"
      className="size-18 shrink-0 rounded-full bg-tint text-accent"
    >
      {hill}
      {drawings[name]}
    </svg>
  );
}
