import { plural, t } from '@lingui/core/macro';
import type { Config } from '~/platform/config.server';
import { site } from '../guides/with-site-name';

/** Fills in `{software}`, `{storage}` and `{backups}`, so that a policy stays true to this site's settings. */
export function fillSiteDetails(html: string, config: Config): string {
  return html
    .replaceAll('{software}', describeSoftware(config))
    .replaceAll('{storage}', describeStorage(config))
    .replaceAll('{backups}', describeBackups(config));
}

function describeSoftware({ SITE_NAME }: Config): string {
  return SITE_NAME === 'Pawlight'
    ? t`Pawlight is open-source software that anyone can run.`
    : t`${site} runs on Pawlight, which is open-source software that anyone can run.`;
}

function describeStorage({ S3_BUCKET }: Config): string {
  return S3_BUCKET
    ? t`Words are kept in this site’s database. Photos, videos and sound are kept in a file storage service (S3), which another company may run. Visitors get them only through this site, which checks each time who may see them.`
    : t`Words are kept in this site’s database. Photos, videos and sound are kept on the disk of this site’s server. Visitors get them only through this site, which checks each time who may see them.`;
}

function describeBackups({ BACKUP_DIR, BACKUP_EVERY_HOURS: hours, BACKUP_KEEP: kept }: Config): string {
  if (!BACKUP_DIR) return t`This site’s software is not set to make backups on a schedule.`;
  const days = Math.ceil((hours * kept) / 24);
  return [
    plural(hours, {
      one: `This site makes a backup every # hour and keeps ${kept}.`,
      other: `This site makes a backup every # hours and keeps ${kept}.`,
    }),
    plural(days, {
      one: 'What is erased leaves the backups in about # day.',
      other: 'What is erased leaves the backups in about # days.',
    }),
    t`It takes longer if backups fail, or if we have copied them elsewhere.`,
  ].join(' ');
}
