import type { Account } from '~/features/accounts/account';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize, type Grant } from '~/features/memorials/access/authorize.server';
import type { Phase } from '~/features/memorials/memorial';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';
import { today } from '~/lib/dates/time';
import { addMemorialToZip } from './add-memorial-to-zip.server';
import { addLettersToZip } from './letters/add-letters-to-zip.server';
import { packMediaItem, paddedNumber } from './pack-media-item.server';
import { readAccountDetails } from './read-account-details.server';
import { readMediaItems } from './read-media-items.server';
import { requireDownloadAllowed } from './require-download-allowed.server';
import { sendZip } from './send-zip.server';
import type { ZipPlan } from './zip-plan.server';

const publishedFolders: Record<Phase, string> = { living: 'pages', memorial: 'memorials' };

export async function downloadAccountExport(
  ctx: RequestContext,
  account: Account,
  request: Request,
): Promise<Response> {
  await requireDownloadAllowed(ctx, request);
  return sendZip(ctx, request, `pawlight-account-${today()}.zip`, (zip) => addAccount(ctx, zip, account));
}

async function addAccount(ctx: RequestContext, zip: ZipPlan, account: Account): Promise<void> {
  const owned = await allOwnedMemorials(ctx.db, account.id).select('id').orderBy('created_at').execute();

  await zip.addJson('account.json', await readAccountDetails(ctx, account));
  const folders = new Set<string>();
  const memorialFolders = new Map<string, string>();
  for (const { id } of owned) {
    const { grant } = await authorize(ctx, id, 'own');
    if (!grant) continue;
    const published = grant.grantFor('download');
    const name = `${published ? publishedFolders[grant.memorial.phase] : 'drafts'}/${urlFromName(grant.memorial.name)}`;
    const folder = `${claimUniqueFolderName(folders, name)}/`;
    if (published) memorialFolders.set(id, folder);
    if (published) await addMemorialToZip(ctx, zip, folder, published, 'complete');
    else await addDraft(ctx, zip, folder, grant);
  }
  await addLettersToZip(ctx.db, zip, { writerId: account.id, memorialId: null, folders: memorialFolders });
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
async function addDraft(
  { db }: RequestContext,
  zip: ZipPlan,
  folder: string,
  grant: Grant<'own'>,
): Promise<void> {
  const draft = await db
    .selectFrom('drafts')
    .select('fields')
    .where('memorial_id', '=', grant.memorial.id)
    .executeTakeFirst();
  const { album } = await readMediaItems(db, grant);
  const packed = album.map((stored, index) =>
    packMediaItem(stored, `album/${paddedNumber(index)}`, 'complete'),
  );
  await zip.addJson(`${folder}draft.json`, {
    fields: JSON.parse(draft?.fields ?? '{}') as unknown,
    album: packed.map(({ item }) => item),
  });
  await zip.addStored(
    folder,
    packed.flatMap(({ entries }) => entries),
  );
}
