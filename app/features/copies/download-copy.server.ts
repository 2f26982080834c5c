import type { RequestContext } from '~/features/accounts/visit.server';
import { urlFromName } from '~/features/memorials/url-from-name.server';
import { today } from '~/lib/time';
import type { Platform } from '~/platform/platform.server';
import { requireDownloadAllowed } from './admit-download.server';
import { exportFileName, type ExportForm } from './format';
import { buildOfflineFiles } from './offline/offline-files.server';
import { buildExport, type ExportGrant } from './read-copy.server';
import { jsonEntry, sendZip, type ZipEntry } from './send-zip.server';

export async function downloadMemorialExport(
  ctx: RequestContext,
  grant: ExportGrant,
  request: Request,
  form: ExportForm,
): Promise<Response> {
  await requireDownloadAllowed(ctx, request);
  const filename = `${urlFromName(grant.memorial.name)}-${form}-${today()}.zip`;
  return sendZip(ctx, request, filename, await memorialZipEntries(ctx, grant, form));
}

export async function memorialZipEntries(
  platform: Platform,
  grant: ExportGrant,
  form: ExportForm,
): Promise<ZipEntry[]> {
  const { exported, entries } = await buildExport(platform, grant, form);
  return [
    jsonEntry(exportFileName, exported),
    ...(await buildOfflineFiles(exported, platform.config.SITE_NAME)),
    ...entries,
  ];
}
