import { t } from '@lingui/core/macro';

export interface Crumb {
  label: string;
  path: string;
}

/**
 * Returns Home, then a crumb for each path segment. `labels` is keyed by path. A segment before the last that
 * has no label has no page, and is left out.
 */
export function breadcrumbTrail(path: string, labels: Record<string, string>): Crumb[] {
  const segments = path.split('/').filter(Boolean);
  const crumbs = segments.flatMap((segment, index) => {
    const path = `/${segments.slice(0, index + 1).join('/')}`;
    const label = labels[path] ?? (index === segments.length - 1 ? segment.replaceAll('-', ' ') : null);
    return label ? [{ label, path }] : [];
  });
  return crumbs.length > 0
    ? [{ label: t({ message: 'Home', comment: 'The site’s first page' }), path: '/' }, ...crumbs]
    : [];
}
