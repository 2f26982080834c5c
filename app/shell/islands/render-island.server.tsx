import { createElement, useId, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import type { IslandProps } from '~/ui/island';
import { SiteContext, useSite } from '~/ui/use-site';
import { islandName } from './island-name';

const names = new Map(
  Object.entries(import.meta.glob('~/**/*.island.tsx', { eager: true, import: 'default' })).map(
    ([path, component]) => [component, islandName(path)],
  ),
);

/** Renders the island as a root of its own, as the browser will, so that `useId` gives both the same ids. */
export function RenderIsland({ when, children }: IslandProps): ReactNode {
  const prefix = useId();
  const site = useSite();
  const name = names.get(children.type);
  if (!name) throw new Error('An island must be the default export of a *.island.tsx file.');

  const html = renderToString(<SiteContext value={site}>{children}</SiteContext>, {
    identifierPrefix: prefix,
  });
  return createElement('react-island', {
    'data-name': name,
    'data-when': when,
    'data-prefix': prefix,
    'data-props': JSON.stringify(children.props, refuseFunctions),
    dangerouslySetInnerHTML: { __html: html },
  });
}

function refuseFunctions(key: string, value: unknown): unknown {
  if (typeof value === 'function') throw new Error(`An island cannot be given the function ${key}.`);
  return value;
}
