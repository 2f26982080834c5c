import type { Platform } from '~/platform/platform.server';
import { OfflineFiles } from '../offline-page/offline-files.server';
import { buildExport, type ExportGrant } from './build-export.server';
import { exportFileName, type ExportForm } from './export-format';
import { jsonList } from './json-list.server';
import type { ZipPlan } from './zip-plan.server';

/**
 * Memories and dedications have no limit, so each page of them is read once, written into both memorial.json and
 * index.html, and let go. `folder` is empty, or ends in a slash.
 */
export async function addMemorialToZip(
  platform: Platform,
  zip: ZipPlan,
  folder: string,
  grant: ExportGrant,
  form: ExportForm,
): Promise<void> {
  const { head, memories, dedications, film, entries } = await buildExport(platform, grant, form);
  const offline = new OfflineFiles(zip, head);

  const lists = [
    ...(await jsonList(zip, 'memories', memories, (page) => offline.addMemories(page))),
    ...(await jsonList(zip, 'dedications', dedications, (page) => offline.addDedications(page))),
  ];
  const exportedFilm = film();
  await zip.add(folder + exportFileName, [
    JSON.stringify(head, null, 2).slice(0, -'\n}'.length),
    ...lists,
    `,${JSON.stringify({ film: exportedFilm }, null, 2).slice('{'.length)}\n`,
  ]);
  offline.addFilm(exportedFilm);
  await offline.finish(folder, platform.config.SITE_NAME);
  await zip.addStored(folder, entries);
}
