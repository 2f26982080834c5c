import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { convert } from 'fontverter';
import subsetFont from 'subset-font';
import { projectRoot } from '../project.js';
import { codePointsOf, openFont, renameFont } from './font-tables.js';
import { mergeSlices } from './merge-slices.js';
import { regionalCharacters } from './regional-characters.js';
import { typefaces } from './typefaces.js';

/** @typedef {import('./typefaces.js').Typeface} Typeface */

export const typesettingFonts = join(projectRoot, '.fonts/typesetting');
const indexPath = join(typesettingFonts, 'index.json');

/**
 * Writes the fonts that Typst draws with, their licenses, and an index of their characters, unless they are current.
 * @returns {Promise<void>}
 */
export async function buildTypesettingFonts() {
  const version = await hashSources();
  if (existsSync(indexPath) && (await readFile(indexPath, 'utf8')).includes(version)) return;

  await rm(typesettingFonts, { recursive: true, force: true });
  await mkdir(typesettingFonts, { recursive: true });
  const fonts = [];
  for (const typeface of typefaces) {
    // Typst always looks through the system's fonts too, and none of those can have this name.
    const family = `Pawlight ${typeface.id} ${version}`;
    fonts.push({ id: typeface.id, family, characters: await writeTypeface(typeface, family) });
  }
  await writeFile(indexPath, JSON.stringify({ fonts, regions: regionalCharacters() }));
}

/**
 * @param {Typeface} typeface
 * @param {string} family
 * @returns {Promise<string>} the characters that every one of its faces has
 */
async function writeTypeface({ id, from, faces = {}, isSliced, without }, family) {
  const folder = join(projectRoot, 'node_modules', from);
  const fonts = isSliced ? [{ face: '400Regular', font: await readSliced(join(folder, 'files')) }] : [];
  for (const [face, file] of Object.entries(faces))
    fonts.push({ face, font: await toTrueType(await readFile(join(folder, file)), without) });

  for (const { face, font } of fonts) {
    const name = `Pawlight-${id}-${face}`;
    await writeFile(join(typesettingFonts, `${name}.ttf`), renameFont(font, family, name));
  }
  const license = existsSync(join(folder, 'LICENSE_FONT')) ? 'LICENSE_FONT' : 'LICENSE';
  await copyFile(join(folder, license), join(typesettingFonts, `Pawlight-${id}-license.txt`));

  const [first = [], ...others] = fonts.map(({ font }) => charactersOf(font));
  return first.filter((character) => others.every((other) => other.includes(character))).join('');
}

/** @type {(folder: string) => Promise<Buffer>} */
async function readSliced(folder) {
  const slices = [];
  for (const file of (await readdir(folder)).filter((name) => /-\d+-wght/.test(name)).sort()) {
    const variable = await readFile(join(folder, file));
    slices.push(await subsetFont(variable, '', { ...everyGlyph, variationAxes: { wght: 400 } }));
  }
  return mergeSlices(slices);
}

const everyGlyph = /** @type {const} */ ({ targetFormat: 'sfnt', keepAllGlyphs: true });

/** @type {(font: Buffer, without?: RegExp) => Promise<Buffer>} */
async function toTrueType(font, without) {
  if (!without) return convert(font, 'sfnt');
  const kept = charactersOf(font).filter((character) => !without.test(character));
  return subsetFont(font, kept.join(''), { targetFormat: 'sfnt' });
}

/**
 * A private-use character means something else in each font, so none counts.
 * @type {(font: Buffer) => string[]}
 */
function charactersOf(font) {
  return codePointsOf(openFont(font))
    .map((codePoint) => String.fromCodePoint(codePoint))
    .filter((character) => !/\p{Private_Use}/u.test(character));
}

/** @returns {Promise<string>} */
async function hashSources() {
  const scripts = join(projectRoot, 'scripts/typesetting-fonts');
  const hash = createHash('sha256');
  for (const file of (await readdir(scripts)).sort()) hash.update(await readFile(join(scripts, file)));
  for (const { from } of typefaces)
    hash.update(await readFile(join(projectRoot, 'node_modules', from, 'package.json')));
  return hash.digest('hex').slice(0, 12);
}
