import { z } from 'zod';
import { likelyKind } from '../limits';
import { splitPath } from './entry-names';
import { sideFileTimeOf, type SideFacts } from './side-facts';

/** Takeout cuts a side file's name to 46 characters before ".json". Some exports cut a little sooner. */
const shortestCutBytes = 40;
const editedSuffix =
  /-(edited|bearbeitet|modifié|editado|modificato|bewerkt|edytowane|redigert|redigerad|redigeret|muokattu|編集済み)$/i;
const copyNumber = /\(\d+\)$/;
const stillExtensions = ['.heic', '.jpg', '.jpeg'];

/** Returns a function that gives the path of an entry's side file. Case is ignored only where it tells no files apart. */
export function sideFileFinder(paths: string[]): (path: string) => string | undefined {
  const sideFiles = new Set(paths.filter((path) => /\.json$/i.test(path)));
  // Null where several paths differ only in case.
  const byLowercase = new Map<string, string | null>();
  for (const path of paths)
    byLowercase.set(path.toLowerCase(), byLowercase.has(path.toLowerCase()) ? null : path);

  return (path) => {
    if (sideFiles.size === 0) return undefined;
    const hasTwin = byLowercase.get(path.toLowerCase()) === null;
    for (const candidate of possibleSideFiles(path)) {
      if (sideFiles.has(candidate)) return candidate;
      const found = !hasTwin && byLowercase.get(candidate.toLowerCase());
      if (found) return found;
    }
    return undefined;
  };
}

/** The likeliest comes first. */
function* possibleSideFiles(path: string): Iterable<string> {
  const { folder, name, stem, extension } = splitPath(path);
  const original = stem.replace(editedSuffix, '');
  const unnumbered = original.replace(copyNumber, '').replace(editedSuffix, '');
  // An edited copy and a Live Photo's video have no side file of their own, and share the photo's.
  const shares =
    editedSuffix.test(stem.replace(copyNumber, '')) || likelyKind({ name, type: '' }) === 'video';

  const originals = [
    // The side file of IMG(1).jpg is IMG.jpg(1).json.
    { stem: unnumbered, number: copyNumber.exec(original)?.[0] ?? '' },
    { stem: original, number: '' },
    { stem, number: '' },
  ];
  // A file that was uploaded under such a name has its own.
  if (stem !== unnumbered) yield* [`${path}.supplemental-metadata.json`, `${path}.json`];
  for (const ending of new Set([extension, ...(shares ? stillExtensions : []), '']))
    for (const one of originals)
      for (const spelling of spellingsOf(one.stem + ending)) yield `${folder}${spelling}${one.number}.json`;
}

/** `NAME.supplemental-metadata`, each way that it is cut short, and `NAME` itself. */
function* spellingsOf(name: string): Iterable<string> {
  const whole = `${name}.supplemental-metadata`;
  for (let length = whole.length; length >= name.length; length -= 1) yield whole.slice(0, length);
  // No name is cut to more than this, which also bounds the work for a very long one.
  for (let length = Math.min(name.length - 1, 51); length > 0; length -= 1) {
    const cut = name.slice(0, length);
    if (new TextEncoder().encode(cut).length < shortestCutBytes) return;
    yield cut;
  }
}

const sideFile = z.object({
  photoTakenTime: z.object({ timestamp: z.coerce.number() }).optional().catch(undefined),
  trashed: z.boolean().optional().catch(undefined),
  inLockedFolder: z.boolean().optional().catch(undefined),
});

export function readTakeoutSideFile(json: string): SideFacts {
  try {
    const { photoTakenTime, trashed, inLockedFolder } = sideFile.parse(JSON.parse(json));
    // Zero means that Google does not know.
    const time = photoTakenTime?.timestamp ? sideFileTimeOf(photoTakenTime.timestamp * 1000) : undefined;
    return { time, deletedOrHidden: trashed === true || inLockedFolder === true };
  } catch {
    return {};
  }
}
