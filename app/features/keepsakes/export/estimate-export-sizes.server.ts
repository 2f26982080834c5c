import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { buildExport } from './build-export.server';
import type { ExportForm } from './export-format';

/**
 * The bytes of media in each form of export, so that someone on a phone knows the size before downloading.
 */
export async function estimateExportSizes(
  platform: Platform,
  grant: Grant<'edit'>,
): Promise<Record<ExportForm, number>> {
  const sizeOf = async (form: ExportForm): Promise<number> =>
    (await buildExport(platform, grant, form)).entries.reduce((sum, { bytes }) => sum + bytes, 0);
  return { complete: await sizeOf('complete'), sharing: await sizeOf('sharing') };
}
