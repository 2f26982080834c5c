import type { ReactNode } from 'react';

export function ProgressBar({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="mt-1 h-2 rounded-full bg-tint"
    >
      <div className="h-full rounded-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
