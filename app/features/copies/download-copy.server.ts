import type { Visit } from '~/features/accounts/visit.server';
import { urlFromName } from '~/features/memorials/url-from-name.server';
import { today } from '~/lib/time';
import type { Platform } from '~/platform/platform.server';
import { admitDownload } from './admit-download.server';
import { copyFileName, type CopyForm } from './format';
import { offlineFiles } from './offline/offline-files.server';
import { readCopy, type CopyGrant } from './read-copy.server';
import { jsonEntry, sendZip, type ZipEntry } from './send-zip.server';

export async function downloadCopy(
  visit: Visit,
  grant: CopyGrant,
  request: Request,
  form: CopyForm,
): Promise<Response> {
  await admitDownload(visit, request);
  const filename = `${urlFromName(grant.memorial.name)}-${form}-${today()}.zip`;
  return sendZip(visit, request, filename, await copyEntries(visit, grant, form));
}

export async function copyEntries(platform: Platform, grant: CopyGrant, form: CopyForm): Promise<ZipEntry[]> {
  const { copy, entries } = await readCopy(platform, grant, form);
  return [
    jsonEntry(copyFileName, copy),
    ...(await offlineFiles(copy, platform.config.SITE_NAME)),
    ...entries,
  ];
}
