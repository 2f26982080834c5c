import type { Account } from '~/features/accounts/account';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';
import { today } from '~/lib/dates/time';
import { memorialZipEntries } from './download-memorial-export.server';
import { packMediaItem, paddedNumber } from './pack-media-item.server';
import { readAccountDetails } from './read-account-details.server';
import { readMediaItems } from './read-media-items.server';
import { requireDownloadAllowed } from './require-download-allowed.server';
import { jsonEntry, sendZip, type ZipEntry } from './send-zip.server';

export async function downloadAccountExport(
  ctx: RequestContext,
  account: Account,
  request: Request,
): Promise<Response> {
  await requireDownloadAllowed(ctx, request);
  const owned = await allOwnedMemorials(ctx.db, account.id).select('id').orderBy('created_at').execute();

  const entries = [jsonEntry('account.json', await readAccountDetails(ctx, account))];
  const folders = new Set<string>();
  for (const { id } of owned) {
    const { grant } = await authorize(ctx, id, 'own');
    if (!grant) continue;
    const published = grant.grantFor('download');
    const name = `${published ? 'memorials' : 'drafts'}/${urlFromName(grant.memorial.name)}`;
    const folder = claimUniqueFolderName(folders, name);
    const folderEntries = published
      ? await memorialZipEntries(ctx, published, 'complete')
      : await draftEntries(ctx, grant);
    for (const entry of folderEntries) entries.push({ ...entry, path: `${folder}/${entry.path}` });
  }
  return sendZip(ctx, request, `pawlight-account-${today()}.zip`, entries);
}

function claimUniqueFolderName(taken: Set<string>, name: string): string {
  let folder = name;
  for (let number = 2; taken.has(folder); number++) folder = `${name}-${number}`;
  taken.add(folder);
  return folder;
}

/**
 * A draft's fields are stored as typed and may be invalid, so they go in `draft.json`, not `memorial.json`.
 */
async function draftEntries({ db }: RequestContext, grant: Grant<'own'>): Promise<ZipEntry[]> {
  const draft = await db
    .selectFrom('drafts')
    .select('fields')
    .where('memorial_id', '=', grant.memorial.id)
    .executeTakeFirst();
  const { album } = await readMediaItems(db, grant);
  const packed = album.map((stored, index) =>
    packMediaItem(stored, `album/${paddedNumber(index)}`, 'complete'),
  );
  return [
    jsonEntry('draft.json', {
      fields: JSON.parse(draft?.fields ?? '{}') as unknown,
      album: packed.map(({ item }) => item),
    }),
    ...packed.flatMap(({ entries }) => entries),
  ];
}
