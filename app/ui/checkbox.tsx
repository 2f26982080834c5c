import type { ComponentProps, ReactNode } from 'react';

export function Checkbox({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 font-semibold">
      <input {...input} type="checkbox" className="size-6 shrink-0 accent-accent" />
      {label}
    </label>
  );
}
