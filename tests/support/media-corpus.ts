import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A folder of real phone files, which is not in the repository. Their tests are skipped without it. */
export const corpusFolder = process.env.MEDIA_CORPUS;

export const corpusPhotos = () => manifestRows(/^\d+x\d+$/);
export const corpusRecordings = () => manifestRows(/\ds$/);

/** The rows of MANIFEST.tsv whose `displayed` column matches. */
function manifestRows(displayed: RegExp) {
  if (!corpusFolder) return [];
  const [names, ...lines] = readFileSync(join(corpusFolder, 'MANIFEST.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const rows = lines
    .map((line) => Object.fromEntries(names.map((name, column) => [name, line[column]])))
    .filter((row) => displayed.test(row.displayed));
  if (rows.length === 0) throw new Error(`No row of ${corpusFolder}/MANIFEST.tsv matches ${displayed}.`);
  return rows;
}

/** A folder of the odder files that people bring, which is not in the repository either. */
export const oddFilesFolder = process.env.ODD_FILES;
export const oddFile = (name: string) => join(oddFilesFolder, name);
