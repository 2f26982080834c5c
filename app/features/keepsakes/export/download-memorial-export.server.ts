import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';
import { today } from '~/lib/dates/time';
import { addMemorialToZip } from './add-memorial-to-zip.server';
import type { ExportGrant } from './build-export.server';
import type { ExportForm } from './export-format';
import { addLettersToZip } from './letters/add-letters-to-zip.server';
import { requireDownloadAllowed } from './require-download-allowed.server';
import { sendZip } from './send-zip.server';

export async function downloadMemorialExport(
  ctx: RequestContext,
  grant: ExportGrant,
  request: Request,
  form: ExportForm,
): Promise<Response> {
  await requireDownloadAllowed(ctx, request);
  const filename = `${urlFromName(grant.memorial.name)}-${form}-${today()}.zip`;
  return sendZip(ctx, request, filename, async (zip) => {
    await addMemorialToZip(ctx, zip, '', grant, form);
    if (form === 'sharing' || !ctx.account) return;
    const memorialId = grant.memorial.id;
    await addLettersToZip(ctx.db, zip, {
      writerId: ctx.account.id,
      memorialId,
      folders: new Map([[memorialId, '']]),
    });
  });
}
