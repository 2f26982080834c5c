import type { Account } from '~/features/accounts/account';
import type { Visit } from '~/features/accounts/visit.server';
import { authorize, type Grant } from '~/features/memorials/access.server';
import { urlFromName } from '~/features/memorials/url-from-name.server';
import { today } from '~/lib/time';
import { copyEntries } from './download-copy.server';
import { admitDownload } from './admit-download.server';
import { numbered, packItem } from './pack-item.server';
import { readAccountDetails } from './read-account-details.server';
import { readItems } from './read-items.server';
import { jsonEntry, sendZip, type ZipEntry } from './send-zip.server';

export async function downloadAccount(visit: Visit, account: Account, request: Request): Promise<Response> {
  await admitDownload(visit, request);
  const owned = await visit.db
    .selectFrom('memorials')
    .select('id')
    .where('owner_id', '=', account.id)
    .orderBy('created_at')
    .execute();

  const entries = [jsonEntry('account.json', await readAccountDetails(visit, account))];
  const folders = new Set<string>();
  for (const { id } of owned) {
    const { grant } = await authorize(visit, id, 'own');
    if (!grant) continue;
    const published = grant.also('download');
    const name = `${published ? 'memorials' : 'drafts'}/${urlFromName(grant.memorial.name)}`;
    const folder = claimFolder(folders, name);
    const held = published
      ? await copyEntries(visit, published, 'complete')
      : await draftEntries(visit, grant);
    for (const entry of held) entries.push({ ...entry, path: `${folder}/${entry.path}` });
  }
  return sendZip(visit, request, `pawlight-account-${today()}.zip`, entries);
}

function claimFolder(taken: Set<string>, name: string): string {
  let folder = name;
  for (let number = 2; taken.has(folder); number++) folder = `${name}-${number}`;
  taken.add(folder);
  return folder;
}

/**
 * A draft's fields are stored as typed and may be invalid, so they go in `draft.json`, not `memorial.json`.
 */
async function draftEntries({ db }: Visit, { memorial }: Grant<'own'>): Promise<ZipEntry[]> {
  const draft = await db
    .selectFrom('drafts')
    .select('fields')
    .where('memorial_id', '=', memorial.id)
    .executeTakeFirst();
  const { album } = await readItems(db, memorial.id);
  const packed = album.map((stored, index) => packItem(stored, `album/${numbered(index)}`, 'complete'));
  return [
    jsonEntry('draft.json', {
      fields: JSON.parse(draft?.fields ?? '{}') as unknown,
      album: packed.map(({ item }) => item),
    }),
    ...packed.flatMap(({ entries }) => entries),
  ];
}
