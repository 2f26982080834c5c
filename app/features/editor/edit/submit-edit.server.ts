import type { Grant } from '~/features/memorials/access/authorize.server';
import { checkFields } from '~/features/memorials/fields/check-fields';
import { fieldsFromForm, fieldsFromMemorial, type Fields } from '~/features/memorials/fields/fields';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Memorial } from '~/features/memorials/memorial';
import { updateMemorial } from '~/features/memorials/update-memorial.server';
import { textOf } from '~/lib/form';
import type { Platform } from '~/platform/platform.server';
import type { EditReply } from './edit-reply';

export async function submitEdit(
  platform: Platform,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<{ saved: Memorial } | EditReply> {
  const fields = fieldsFromForm(form, await savedFields(platform, grant));
  const revision = Number(textOf(form, 'overwrite') || textOf(form, 'revision')) || 0;
  const sent = { fields, revision, retireOldLinks: form.has('retireOldLinks') };

  const { values, valid } = checkFields(fields);
  if (!valid) return { problem: 'invalid', sent };

  const result = await updateMemorial(platform, grant, { ...sent, values });
  if (result.outcome === 'url-taken') return { problem: 'url-taken', sent };
  if (result.outcome === 'saved') return { saved: result.memorial };
  return {
    problem: 'stale',
    sent,
    newer: { fields: fieldsFromMemorial(result.memorial, result.life), revision: result.memorial.revision },
  };
}

export async function savedFields({ db }: Platform, grant: Grant<'edit'>): Promise<Fields> {
  return fieldsFromMemorial(grant.memorial, await readLife(db, grant));
}
