import { photoWidths } from '~/features/media/photo/renditions/sizes';
import { sha256 } from '~/lib/token.server';
import { compare, notImported } from './compare';

/** A range bypasses the response cache, which could still hold a file that the store has lost. */
const fromTheStore = { Range: 'bytes=0-' };

const nameOf = ({ kind }) => ({ photo: 'photo', video: 'video', audio: 'sound' })[kind];

export async function* media({ db }, ledger) {
  const rows = await db.selectFrom('media').selectAll().execute();
  const files = await db.selectFrom('files').selectAll().execute();
  const uploads = [...ledger.photos.map((photo) => ({ ...photo, kind: 'photo' })), ...ledger.recordings];
  for (const kind of ['photo', 'video', 'audio']) {
    const ofKind = (all) => all.filter((one) => one.kind === kind);
    yield* compare(
      nameOf({ kind }),
      ofKind(uploads).map(({ id, memorialId, sha256: sent }) => [id, memorialId, sent]),
      ofKind(notImported(rows, ledger)).map(({ id, memorial_id, sha256: sent }) => [id, memorial_id, sent]),
    );
  }

  // A row's own hash has now been compared with the ledger's, or will be with its import's.
  const hashes = new Map(files.map((file) => [`${file.media_id}/${file.variant}`, file.sha256]));
  for (const row of rows) {
    const { visitor } = ledger.memorials.get(row.memorial_id) ?? {};
    if (!visitor) continue;
    if (row.kind !== 'photo' && (row.conversion || !row.plays_everywhere))
      yield `${nameOf(row)} ${row.id} is not converted`;
    for (const variant of ['original', ...renditionsOf(row, files)]) {
      const path = `/memorial/${row.memorial_id}/media/${row.id}/${variant}`;
      const { bytes } = await visitor.get(path, fromTheStore);
      if (sha256(bytes) !== (variant === 'original' ? row.sha256 : hashes.get(`${row.id}/${variant}`)))
        yield `${nameOf(row)} ${row.id} is not served as ${variant}`;
    }
  }
}

function renditionsOf({ id, kind, width, height, playback }, files) {
  if (kind === 'photo') return photoWidths(width, height).map((size) => `${size}.webp`);
  const stored = files.filter((file) => file.media_id === id).map(({ variant }) => variant);
  const poster = kind === 'video' ? [stored.find((variant) => variant.endsWith('.webp')) ?? 'a poster'] : [];
  return new Set([playback, ...poster, ...stored.filter((variant) => variant !== 'original')]);
}

export async function* storedFiles({ db, openStore }) {
  const keys = new Set((await db.selectFrom('files').select('key').execute()).map(({ key }) => key));
  for await (const { name } of (await openStore()).list())
    if (!keys.has(name)) yield `file ${name} is a stray`;
}
