import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { projectRoot } from './project.js';

/** The `unicode-range` in app/styles/site.css names the same characters. */
const characters =
  String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 0x20 + at)) + '\u00a0·–—‘’“”…';

/**
 * Writes each font's most common characters to `.fonts`, at little over half its size. Any other character comes from
 * the whole font, which is fetched only when one is on the page.
 * @returns {Promise<void>}
 */
export async function subsetFonts() {
  await mkdir(join(projectRoot, '.fonts'), { recursive: true });
  for (const family of ['lora', 'source-sans-3']) {
    const source = `node_modules/@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`;
    const subset = await subsetFont(await readFile(join(projectRoot, source)), characters, {
      targetFormat: 'woff2',
    });
    await writeFile(join(projectRoot, `.fonts/${family}-common.woff2`), subset);
  }
}
