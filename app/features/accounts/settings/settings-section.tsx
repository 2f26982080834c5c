import { useId, useState, type ReactNode } from 'react';
import { Icon } from '~/ui/icon';

export function SettingsSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="card grid grid-cols-1 gap-4 p-5 sm:p-7">
      <h2 id={titleId} className="text-2xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

/** Keeps a form that is seldom needed out of the way. */
export function Folded({
  label,
  open,
  children,
}: {
  label: string;
  open: boolean;
  children: ReactNode;
}): ReactNode {
  // Only a page without scripts arrives with a refusal. Afterwards the reader folds and unfolds it.
  const [startsOpen] = useState(open);
  return (
    <details open={startsOpen} className="group -my-2">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-1.5 font-semibold text-accent [&::-webkit-details-marker]:hidden">
        {label}
        <Icon name="down" className="size-5 group-open:rotate-180" />
      </summary>
      <div className="pt-2 pb-3">{children}</div>
    </details>
  );
}
