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

/** A section that starts collapsed, for a form that is seldom needed. */
export function Collapsible({
  label,
  open,
  children,
}: {
  label: string;
  open: boolean;
  children: ReactNode;
}): ReactNode {
  // Only the first value of `open` counts. It is true when a page without JavaScript loads with a form error.
  // After that, the user opens and closes the section.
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
