import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';

/** A page with fewer sections is quick to scroll. */
const minSections = 4;

/** Stays under the navigation bar once it is reached. `sections` are labels by anchor, in the page's order. */
export function SectionLinks({ sections }: { sections: [anchor: string, label: string][] }): ReactNode {
  if (sections.length < minSections) return null;
  return (
    <nav
      aria-label={t`On this page`}
      data-section-links
      className="sticky top-(--bar) z-20 -mb-4 border-y border-line bg-paper print:hidden"
    >
      <ul className="mx-auto flex w-fit max-w-full overflow-x-auto px-2 [scrollbar-width:none] max-sm:mask-r-from-90% max-sm:rtl:mask-r-from-100% max-sm:rtl:mask-l-from-90% max-sm:pe-8">
        {sections.map(([anchor, label]) => (
          <li key={anchor}>
            <a
              href={`#${anchor}`}
              className="flex min-h-11 items-center rounded-xl px-3 text-sm font-semibold whitespace-nowrap text-soft -outline-offset-3 hover:text-accent sm:px-4"
            >
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
