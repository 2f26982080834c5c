import { plural } from '~/lib/text';
import type { Config } from '~/platform/config.server';

/** Fills in `{storage}` and `{backups}`, so that a policy stays true to this site's settings. */
export function fillStorageDetails(html: string, config: Config): string {
  return html
    .replaceAll('{storage}', describeStorage(config))
    .replaceAll('{backups}', describeBackups(config));
}

function describeStorage({ S3_BUCKET }: Config): string {
  const place = S3_BUCKET
    ? 'in a file storage service (S3), which another company may run'
    : 'on the disk of this site’s server';
  return `Words are kept in this site’s database. Photos, videos and sound are kept ${place}. Visitors get them only through this site, which checks each time who may see them.`;
}

function describeBackups({ BACKUP_DIR, BACKUP_EVERY_HOURS, BACKUP_KEEP }: Config): string {
  if (!BACKUP_DIR) return 'This site’s software is not set to make backups on a schedule.';
  const days = Math.ceil((BACKUP_EVERY_HOURS * BACKUP_KEEP) / 24);
  return `This site makes a backup every ${plural(BACKUP_EVERY_HOURS, 'hour')} and keeps ${BACKUP_KEEP}, so what is erased leaves them in about ${plural(days, 'day')}. It takes longer if backups fail, or if we have copied them elsewhere.`;
}
