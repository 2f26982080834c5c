import { randomUUID } from 'node:crypto';
import type { Grant } from '~/features/memorials/access.server';
import { lockIfPresent } from '~/features/memorials/memorial-row.server';
import { timestamp } from '~/lib/time';
import type { Database } from '~/platform/database/database.server';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { wizardPhotoCount } from './limits';
import { ownPhotoFrom } from './list-photos.server';
import { readPhoto } from './photo/read-photo.server';
import type { OwnPhoto } from './picture';
import type { ReceivedFile } from './receive-files.server';
import { sizedCopy, sizePhotoJob } from './size-photo.server';
import { stageFiles } from './stored-files.server';
import { refusals, type UploadRefusal } from './upload-refusals';

export type AddedPhoto =
  { photo: OwnPhoto; duplicate: boolean; refusal?: never } | { refusal: UploadRefusal };

export async function addPhoto(
  platform: Platform,
  grant: Grant<'arrangeMedia'>,
  file: ReceivedFile,
): Promise<AddedPhoto> {
  const { memorial } = grant;
  if (file.cutShort) return { refusal: refusals.tooLarge(file.name) };
  const known = await findCopy(platform.db, memorial.id, file);
  if (known) return known;

  const reading = await readPhoto(file.path);
  if (!reading.ok) {
    if (reading.reason === 'not-an-image') return { refusal: refusals.notAnImage(file.name) };
    if (reading.reason === 'damaged') return { refusal: refusals.damaged(file.name) };
    return { refusal: refusals.tooManyPixels(file.name, reading.megapixelLimit ?? 0) };
  }

  const staged = await stageFiles(platform, [
    { variant: 'original', contentType: reading.contentType, content: file },
    sizedCopy(reading.display),
  ]);
  const result = await platform.db.transaction().execute(async (transaction): Promise<AddedPhoto> => {
    const locked = await lockIfPresent(transaction, memorial.id);
    if (!locked) {
      const description = `${file.name} was not added, because the page was deleted while it was on its way.`;
      return { refusal: { title: 'Not uploaded', description } };
    }
    const raced = await findCopy(transaction, memorial.id, file);
    if (raced) return raced;

    const { count, last } = await transaction
      .selectFrom('media')
      .select((eb) => [eb.fn.countAll<number>().as('count'), eb.fn.max<number | null>('position').as('last')])
      .where('memorial_id', '=', memorial.id)
      .executeTakeFirstOrThrow();
    if (!locked.published_at && count >= wizardPhotoCount) return { refusal: refusals.tooMany() };

    const row = {
      id: randomUUID(),
      memorial_id: memorial.id,
      filename: safeFilename(file.name),
      sha256: file.sha256,
      width: reading.width,
      height: reading.height,
      color: reading.color,
      taken_on: reading.takenOn,
      position: (last ?? 0) + 1,
      created_at: timestamp(),
    };
    await transaction.insertInto('media').values(row).execute();
    await staged.record(transaction, row.id);
    await enqueue(transaction, sizePhotoJob, row.id);
    return { photo: ownPhotoFrom(row), duplicate: false };
  });

  if (result.refusal ?? result.duplicate) await staged.abandon();
  return result;
}

/** Also what makes a retry safe when the first answer was lost on the way. */
async function findCopy(
  db: Database,
  memorialId: string,
  file: ReceivedFile,
): Promise<AddedPhoto | undefined> {
  const row = await db
    .selectFrom('media')
    .selectAll()
    .where('memorial_id', '=', memorialId)
    .where('sha256', '=', file.sha256)
    .executeTakeFirst();
  return row && { photo: ownPhotoFrom(row), duplicate: true };
}

function safeFilename(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[^A-Za-z0-9.]/g, '')
    .slice(-100);
  return /^[A-Za-z0-9]/.test(plain) ? plain : `photo${plain}`;
}
