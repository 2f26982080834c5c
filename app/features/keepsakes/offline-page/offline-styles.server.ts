import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import siteCss from '../../../styles/app.css?inline';

interface OfflineStyles {
  css: Buffer;
  fonts: { path: string; content: Buffer }[];
}

const folder = 'page/fonts';

/** The build adds a folder and a hash to the name that a font has in its package. */
const fontUrl = /url\([^)]*\/((lora|source-sans-3)-[a-z-]+-wght-(?:normal|italic))[^)]*\)/g;

let loaded: OfflineStyles | undefined;

/** Every download shares these buffers. */
export async function offlineStyles(): Promise<OfflineStyles> {
  return (loaded ??= await loadStyles());
}

/** The site's style sheet, rewritten to load fonts from the zip. The fonts' licenses must be included too. */
async function loadStyles(): Promise<OfflineStyles> {
  const sources = new Map<string, string>();
  const css = siteCss.replace(fontUrl, (_url, name: string, family: string) => {
    sources.set(`${folder}/${name}.woff2`, `@fontsource-variable/${family}/files/${name}.woff2`);
    sources.set(`${folder}/${family}-license.txt`, `@fontsource-variable/${family}/LICENSE`);
    return `url(${folder}/${name}.woff2)`;
  });
  const packages = createRequire(import.meta.url);
  const fonts = await Promise.all(
    [...sources].map(async ([path, source]) => ({ path, content: await readFile(packages.resolve(source)) })),
  );
  return { css: Buffer.from(css), fonts };
}
