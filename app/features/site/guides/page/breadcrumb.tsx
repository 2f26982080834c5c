import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { breadcrumbTrail, type Crumb } from './breadcrumb-trail';

interface Props {
  origin: string;
  path: string;
  /** Keyed by path. */
  labels: Record<string, string>;
}

export function Breadcrumb({ origin, path, labels }: Props): ReactNode {
  const trail = breadcrumbTrail(path, labels);
  const current = trail.at(-1);
  if (!current) return null;
  return (
    <nav
      aria-label={t({
        message: 'Breadcrumb',
        comment: 'Names the trail of links that shows where this page is',
      })}
      className="page text-sm text-soft print:hidden"
    >
      <ol className="flex items-center gap-1">
        {trail.slice(0, -1).map(({ label, path }) => (
          <li key={path} className="flex shrink-0 items-center gap-1">
            <a href={path} className="link inline-flex min-h-11 min-w-11 items-center font-normal">
              {label}
            </a>
            <Icon name="right" className="size-4" />
          </li>
        ))}
        <li aria-current="page" className="min-w-0 leading-tight">
          {current.label}
        </li>
      </ol>
      <script
        type="application/ld+json"
        dangerouslySetInnerHTML={{ __html: structuredData(trail, origin) }}
      />
    </nav>
  );
}

function structuredData(trail: Crumb[], origin: string): string {
  const itemListElement = trail.map(({ label, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: label,
    item: origin + path,
  }));
  const json = JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'BreadcrumbList',
    itemListElement,
  });
  // Otherwise a label could close the script element.
  return json.replaceAll('<', '\\u003c');
}
