import { text } from 'node:stream/consumers';
import { likelyKind } from '../limits';
import { isInDeletedOrHiddenFolder, isSideFile, splitPath } from './entry-names';
import { photoDetailsName, readPhotoDetails } from './icloud-photo-details';
import type { Zip } from './open-zip.server';
import type { SideFacts } from './side-facts';
import { readTakeoutSideFile, sideFileFinder } from './takeout-side-files';
import { ZipError } from './zip-error';
import { maxPhotoDetailsBytes, maxSideFileBytes } from './zip-limits';

export interface ZipMedia {
  /** The entries to add. The order is the same each time, and a Live Photo's photo comes before its video. */
  paths: string[];
  /** How many others are in a folder of deleted or hidden files. */
  leftOut: number;
  factsOf: (path: string) => Promise<SideFacts>;
}

const inNaturalOrder = new Intl.Collator('en', { numeric: true });

export async function listZipMedia(zip: Zip): Promise<ZipMedia> {
  const all = new Set(zip.names);
  // Takeout puts a second copy of a Pixel's motion, NAME.MP, beside NAME.MP.jpg.
  const isMotionPart = (path: string): boolean => /\.MP$/.test(path) && all.has(`${path}.jpg`);
  const candidates = zip.names.filter((path) => !isSideFile(path) && !isMotionPart(path));
  const wanted = candidates.filter((path) => !isInDeletedOrHiddenFolder(path)).sort(inNaturalOrder.compare);

  // Takeout has a photo once for its year and once for each album. Its side file may be beside only one of them.
  const copies = new Map<string, string[]>();
  const identityOf = (path: string): string =>
    [splitPath(path).name, zip.sizeOf(path), zip.crcOf(path)].join('/');
  for (const path of wanted) {
    const same = copies.get(identityOf(path));
    if (same) same.push(path);
    else copies.set(identityOf(path), [path]);
  }

  const details = await readAllPhotoDetails(zip);
  const sideFileOf = sideFileFinder(zip.names);
  return {
    paths: [...copies.values()].flatMap((same) => same.slice(0, 1)),
    leftOut: candidates.length - wanted.length,
    async factsOf(path) {
      const listed = details.get(path) ?? detailsOfLivePhoto(details, path);
      if (listed) return listed;
      for (const copy of copies.get(identityOf(path)) ?? []) {
        const sideFile = sideFileOf(copy);
        if (sideFile && zip.sizeOf(sideFile) <= maxSideFileBytes)
          return readTakeoutSideFile(await textOrNothing(zip, sideFile));
      }
      return {};
    },
  };
}

async function readAllPhotoDetails(zip: Zip): Promise<Map<string, SideFacts>> {
  const details = new Map<string, SideFacts>();
  let room = maxPhotoDetailsBytes;
  for (const table of zip.names.filter((path) => photoDetailsName.test(path))) {
    room -= zip.sizeOf(table);
    if (room < 0) break;
    for (const [name, facts] of readPhotoDetails(await textOrNothing(zip, table)))
      details.set(splitPath(table).folder + name, facts);
  }
  return details;
}

/** A Live Photo's video may have no row of its own. */
function detailsOfLivePhoto(details: Map<string, SideFacts>, path: string): SideFacts | undefined {
  const { folder, name, stem } = splitPath(path);
  if (likelyKind({ name, type: '' }) !== 'video') return undefined;
  return details.get(`${folder}${stem}.HEIC`) ?? details.get(`${folder}${stem}.JPG`);
}

/** A damaged side file costs its photo only the date. */
function textOrNothing(zip: Zip, path: string): Promise<string> {
  return text(zip.read(path)).catch((error: unknown) => {
    if (error instanceof ZipError) return '';
    throw error;
  });
}
