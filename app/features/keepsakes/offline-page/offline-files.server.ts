import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { portraitSvg } from '~/features/artwork/portrait';
import { closingSvg, lightsSvg, sceneSvg } from '~/features/artwork/scene';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import type { MemorialExport } from '../export/export-format';
import { buildOfflineView } from './build-offline-view.server';
import { lightsPath } from './offline-lights';
import { closingPath, OfflinePage, portraitPath, scenePath } from './offline-page';
import { offlineStyles } from './offline-styles.server';

/**
 * `index.html` and the artwork and fonts that it needs. Paths are relative to the folder of memorial.json.
 */
export async function buildOfflineFiles(
  exported: MemorialExport,
  siteName: string,
): Promise<{ path: string; content: Buffer }[]> {
  const view = buildOfflineView(exported);
  const { species, theme } = view.pet;
  const { css, fonts } = await offlineStyles();
  const html = renderToStaticMarkup(createElement(OfflinePage, { view, css, siteName }));
  return [
    { path: 'index.html', content: Buffer.from(`<!doctype html>${html}`) },
    { path: scenePath, content: Buffer.from(sceneSvg(theme)) },
    { path: lightsPath, content: Buffer.from(lightsSvg(theme)) },
    { path: closingPath, content: Buffer.from(closingSvg(theme)) },
    { path: portraitPath, content: Buffer.from(portraitSvg(animalKindOf(species), theme)) },
    ...fonts,
  ];
}
