import { z } from 'zod';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { PhotoForm } from '~/features/media/upload/with-photo-form.server';
import { albumMedia } from '~/features/media/queries/visible-media.server';
import { rewordDate, rewordPetType } from '~/features/memorials/fields/in-current-language';
import { columnsFromValues, memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { changesFrom } from '~/lib/form';
import { isLanguage } from '~/lib/language/languages';
import { foldForSearch } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import { recordFingerprint } from '../../import/fingerprints.server';
import { checkPageFields, type CheckedPage } from '../page-fields';
import {
  asPractice,
  changeWaitingPage,
  noteCardChanged,
  pageGoneMessage,
  type LockedPage,
  type WaitingPage,
} from '../waiting-page.server';
import { answerPageForm, refuse, type PageFormResponse, type ValidPageForm } from './answer-page-form.server';
import { markLinesWithOldName } from './old-name-lines.server';
import type { PageFormValues } from './page-form-values';
import { replacePhoto } from './page-photo.server';
import { fieldsOfPage } from './saved-fields.server';

const text = z.string().default('');

/** What a correction is compared with. `photo` is its file's hash. */
const versionSchema = z.object({
  petName: text,
  petType: text,
  passingDate: text,
  birthDate: text,
  language: text,
  note: text,
  photo: text,
});

type Version = z.infer<typeof versionSchema>;

/** The form as it opens. Its key is the version that it began from. */
export async function readCorrectionForm(db: Database, page: WaitingPage): Promise<PageFormValues> {
  const fields = fieldsOfPage(page.grant.memorial, page.card.note);
  return { ...fields, removePhoto: '', key: JSON.stringify({ ...fields, photo: await photoHash(db, page) }) };
}

/** Saves what this person changed, and leaves the rest as it now is. The link and the code stay the same. */
export function submitCorrection(
  ctx: RequestContext,
  page: WaitingPage,
  form: PhotoForm,
): Promise<PageFormResponse> {
  return answerPageForm(ctx, page.staff, form, async (valid) => {
    const response = await changeWaitingPage(ctx.db, page, (locked) => correct(ctx, locked, valid));
    return response === 'gone' ? refuse(409, { sent: valid.sent, problem: pageGoneMessage() }) : response;
  });
}

async function correct(
  ctx: RequestContext,
  page: LockedPage,
  { sent, checked, photo }: ValidPageForm,
): Promise<PageFormResponse> {
  const base = readVersion(sent.key);
  const current: Version = {
    ...fieldsOfPage(memorialFromRow(page.locked), page.card.note),
    photo: await photoHash(page.transaction, page),
  };
  const mine: Version = {
    ...fieldsOfPage(checked.values, checked.note),
    language: isLanguage(sent.language) ? sent.language : base.language,
    photo: photo?.file.sha256 ?? (sent.removePhoto ? '' : base.photo),
  };
  const changes = changesFrom(current, changesFrom(base, mine));
  const conflicts = Object.fromEntries(
    Object.entries(changesFrom(base, current)).filter(([name]) => name in changes),
  );
  if (Object.keys(conflicts).length > 0)
    return refuse(409, { sent: { ...sent, key: JSON.stringify({ ...base, ...conflicts }) }, conflicts });

  if (Object.keys(changes).length > 0) {
    // Two dates that are each right alone may not be together.
    const merged = checkPageFields({ ...current, ...changes });
    if (!merged.valid) return refuse(422, { sent, errors: merged.errors });
    await saveWords(page, merged);
    if ('photo' in changes) await replacePhoto(ctx, page, photo ?? null);
    await noteCardChanged(page);
  }
  return { reply: { savedId: page.card.id } };
}

async function saveWords(
  { transaction, locked, card }: LockedPage,
  { values, note }: CheckedPage,
): Promise<void> {
  const { theme, gender } = memorialFromRow(locked);
  await setMemorialColumns(transaction, locked, {
    ...columnsFromValues({ ...values, theme, gender }),
    revision: locked.revision + 1,
  });
  await transaction.updateTable('handovers').set({ note }).where('id', '=', card.id).execute();
  await transaction
    .updateTable('practice_cards')
    .set({ pet_name: values.name, search_name: foldForSearch(values.name) })
    .where('handover_id', '=', card.id)
    .execute();
  await markLinesWithOldName(transaction, card, values.name);
  await recordFingerprint(transaction, card.giver_id, card.id, values);
}

/** A form that does not say what it began from began from nothing, so it overwrites nothing unasked. */
function readVersion(key: string): Version {
  try {
    const shown = versionSchema.parse(JSON.parse(key));
    return {
      ...shown,
      petType: rewordPetType(shown.petType),
      passingDate: rewordDate(shown.passingDate),
      birthDate: rewordDate(shown.birthDate),
    };
  } catch {
    return versionSchema.parse({});
  }
}

async function photoHash(db: Database, page: WaitingPage): Promise<string> {
  const photo = await albumMedia(db, asPractice(page, 'arrangeMedia')).select('sha256').executeTakeFirst();
  return photo?.sha256 ?? '';
}
