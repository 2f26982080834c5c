import { megabyte } from '~/features/media/limits';

export const maxZipBytes = 20 * 1024 * megabyte;
export const maxEntries = 50_000;
/** For all the memorial.json files in one zip together, because they are parsed in memory. */
export const maxJsonBytes = 16 * megabyte;
export const maxMemorials = 100;

export const importPath = '/dashboard/import';
