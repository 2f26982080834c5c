import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import lingui from '../../lingui.config.js';
import { projectRoot } from '../project.js';
import { compileMessage } from './compile-message.js';

/** @typedef {import('~/lib/language/message').Catalog} Catalog */

const pseudoLanguage = 'en-XA';

export const builtLanguages = [...lingui.locales, pseudoLanguage];

export const compiledCatalogs = join(projectRoot, '.catalogs');

/**
 * @param {string} language
 * @returns {Promise<import('@lingui/conf').CatalogType>}
 */
export async function readPoFile(language) {
  const filename = join(projectRoot, 'locales', `${language}.po`);
  const format = /** @type {import('@lingui/conf').CatalogFormatter} */ (lingui.format);
  return format.parse(readFileSync(filename, 'utf8'), { locale: language, sourceLocale: 'en', filename });
}

/**
 * Compiles each PO file to JSON. English has an empty catalog, since it is in the source.
 * @returns {Promise<void>}
 */
export async function compileCatalogs() {
  mkdirSync(compiledCatalogs, { recursive: true });
  for (const language of builtLanguages) {
    const isPseudo = language === pseudoLanguage;
    const entries = language === 'en' ? [] : Object.entries(await readPoFile(isPseudo ? 'en' : language));
    const compiled = entries
      .filter(([, { translation }]) => translation)
      .map(([id, { translation }]) => [
        id,
        compileMessage(translation, isPseudo ? accentLetters : undefined),
      ]);
    writeFileSync(join(compiledCatalogs, `${language}.json`), JSON.stringify(Object.fromEntries(compiled)));
  }
}

/**
 * @param {string} language
 * @returns {Catalog}
 */
export function readCompiledCatalog(language) {
  /** @type {unknown} */
  const catalog = JSON.parse(readFileSync(join(compiledCatalogs, `${language}.json`), 'utf8'));
  return /** @type {Catalog} */ (catalog);
}

const accented = 'áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž';

/**
 * Leaves the target of a Markdown link alone.
 * @param {string} text
 * @returns {string}
 */
function accentLetters(text) {
  return text.replace(/\]\([^)]*\)|[a-z]/gi, (found) =>
    found.length > 1 ? found : accented.charAt(found.toLowerCase().charCodeAt(0) - 97),
  );
}
