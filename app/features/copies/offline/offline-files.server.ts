import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { portraitSvg } from '~/features/art/portrait';
import { sceneSvg } from '~/features/art/scene';
import { kindOf } from '~/features/memorials/pet-types';
import type { MemorialCopy } from '../format';
import { OfflinePage, portraitPath, scenePath } from './offline-page';
import { offlineStyles } from './offline-styles.server';
import { viewCopy } from './view-copy.server';

/**
 * `index.html` and the artwork and fonts that it needs. Paths are relative to the folder of memorial.json.
 */
export async function offlineFiles(
  copy: MemorialCopy,
  siteName: string,
): Promise<{ path: string; content: Buffer }[]> {
  const view = viewCopy(copy);
  const { species, theme } = view.pet;
  const { css, fonts } = await offlineStyles();
  const html = renderToStaticMarkup(createElement(OfflinePage, { view, css, siteName }));
  return [
    { path: 'index.html', content: Buffer.from(`<!doctype html>${html}`) },
    { path: scenePath, content: Buffer.from(sceneSvg(theme)) },
    { path: portraitPath, content: Buffer.from(portraitSvg(kindOf(species), theme)) },
    ...fonts,
  ];
}
