import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { inLanguage } from '~/lib/language/in-language.server';
import { OfflineFiles } from '../offline-page/offline-files.server';
import { buildExport, type ExportGrant } from './build-export.server';
import { exportFileName, type ExportForm } from './export-format';
import { addGoodDaysToZip } from './good-days/add-good-days-to-zip.server';
import { jsonList } from './json-list.server';
import type { ZipPlan } from './zip-plan.server';

/**
 * Memories and dedications have no limit, so each page of them is read once, written into both memorial.json and
 * index.html, and let go. The page is in the memorial's language. `folder` is empty, or ends in a slash.
 */
export function addMemorialToZip(
  ctx: RequestContext,
  zip: ZipPlan,
  folder: string,
  grant: ExportGrant,
  form: ExportForm,
): Promise<void> {
  return inLanguage(grant.memorial.language, () => addFiles(ctx, zip, folder, grant, form));
}

async function addFiles(
  ctx: RequestContext,
  zip: ZipPlan,
  folder: string,
  grant: ExportGrant,
  form: ExportForm,
): Promise<void> {
  const { head, memories, dedications, film, entries } = await buildExport(ctx, grant, form);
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
  await offline.finish(folder, ctx.config.SITE_NAME);
  if (form === 'complete') await addGoodDaysToZip(ctx, zip, folder, grant);
  await zip.addStored(folder, entries);
}
