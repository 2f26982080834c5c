import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { urlFromName } from '~/features/memorials/urls/url-from-name.server';
import { today } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { buildOfflineFiles } from '../offline-page/offline-files.server';
import { buildExport, type ExportGrant } from './build-export.server';
import { exportFileName, type ExportForm } from './export-format';
import { requireDownloadAllowed } from './require-download-allowed.server';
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
