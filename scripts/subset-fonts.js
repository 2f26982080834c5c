import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { projectRoot } from './project.js';

/** The `unicode-range` in app/styles/site.css names the same characters. */
const characters =
  'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \u00a0!"&\'(),-./:;?·–—‘’“”…' +
  // Spanish, French, German, Portuguese and Italian.
  '¡ª«º»¿ÀÁÂÃÄÇÈÉÊÍÓÖÚÜßàáâãäçèéêëìíîïñòóôõöùúûüœ‚„';

/** The weights that the site uses. A heavier one is drawn as the heaviest of these. */
const weights = { lora: { min: 400, max: 500 }, 'source-sans-3': { min: 400, max: 600 } };

/**
 * Writes each font's most common characters to `.fonts`, at under half its size. Any other character comes from
 * the whole font, which is fetched only when one is on the page.
 * @returns {Promise<void>}
 */
export async function subsetFonts() {
  await mkdir(join(projectRoot, '.fonts'), { recursive: true });
  for (const [family, wght] of Object.entries(weights)) {
    const source = `node_modules/@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`;
    const subset = await subsetFont(await readFile(join(projectRoot, source)), characters, {
      targetFormat: 'woff2',
      variationAxes: { wght },
      // @ts-expect-error -- the published types lack this option
      keepFeatures: ['kern', 'liga', 'tnum'],
    });
    await writeFile(join(projectRoot, `.fonts/${family}-common.woff2`), subset);
  }
}
