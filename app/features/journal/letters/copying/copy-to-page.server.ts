import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import type { Memorial } from '~/features/memorials/memorial';
import { withdrawMemory } from '~/features/tributes/memories/delete-memory.server';
import { shareMemory } from '~/features/tributes/memories/share-memory.server';
import { textOf } from '~/lib/form';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import type { LetterRow } from '../own-letters.server';
import { checkCopy } from './check-copy';
import { isDestination, readCopyFields, readersOf, type CopyFields, type CopyReply } from './copy';
import { forgetCopy, noteCopy } from './made-copies.server';
import { readPageText, writePageText, type PageText } from './page-text.server';
import { withoutParagraphs, withParagraphs } from './paragraphs';

/** The words come from the form and never from the letter, so nothing on the page refers back to it. */
export async function submitCopy(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  letter: LetterRow,
  form: FormData,
): Promise<CopyReply> {
  const typed = readCopyFields(form);
  const fields = { ...typed, words: cleanText(typed.words), name: cleanLine(typed.name) };
  const { to } = fields;
  const intent = textOf(form, 'intent');
  const refuse = (errors: Partial<CopyFields>): CopyReply => ({ step: 'choose', fields: typed, errors });

  if (intent === 'change') return { step: 'choose', fields: typed };
  if (isBlank(fields.words)) return refuse({ words: t`Please keep at least a few words to copy.` });
  if (!isDestination(to)) return refuse({ to: t`Please choose where these words go.` });
  if (intent === 'undo')
    return to === 'wall'
      ? undoMemory(ctx, grant, letter, fields, textOf(form, 'memory'))
      : undoText(ctx, grant, letter, fields, to);

  const confirmed = intent === 'copy' ? textOf(form, 'readers') : null;
  if (to !== 'wall' && confirmed)
    return addText(ctx, grant, letter, fields, to, {
      readers: confirmed,
      revision: Number(textOf(form, 'revision')),
    });

  const errors = checkCopy(
    fields,
    to,
    to === 'wall' ? '' : await readPageText(ctx.db, grant, grant.memorial, to),
  );
  if (errors) return refuse(errors);
  if (to !== 'wall') return askToConfirm(grant.memorial, fields, false);

  const write = grant.grantFor('write');
  if (!write) return refuse({ to: t`The wall is switched off. Please choose another place.` });
  if (confirmed !== readersOf(grant.memorial))
    return askToConfirm(grant.memorial, fields, confirmed !== null);
  return addMemory(ctx, write, letter, fields);
}

function askToConfirm(memorial: Memorial, fields: CopyFields, hasChanged: boolean): CopyReply {
  return {
    step: 'confirm',
    fields,
    readers: readersOf(memorial),
    revision: memorial.revision,
    ...(hasChanged && { hasChanged }),
  };
}

function addText(
  { db }: RequestContext,
  grant: Grant<'edit'>,
  letter: LetterRow,
  fields: CopyFields,
  to: PageText,
  seen: { readers: string; revision: number },
): Promise<CopyReply> {
  return changeMemorial(db, grant, async (transaction, locked): Promise<CopyReply> => {
    const memorial = memorialFromRow(locked);
    const existing = await readPageText(transaction, grant, memorial, to);
    // Undo is offered for a repeat of this same copy, and not for words that were there before it.
    if (withoutParagraphs(existing, fields.words) !== null)
      return { step: locked.revision === seen.revision + 1 ? 'copied' : 'already-there', fields };
    if (seen.readers !== readersOf(memorial)) return askToConfirm(memorial, fields, true);
    const errors = checkCopy(fields, to, existing);
    if (errors) return { step: 'choose', fields, errors };
    await writePageText(transaction, grant, locked, to, withParagraphs(existing, fields.words));
    await noteCopy(transaction, letter, { to, words: fields.words });
    return { step: 'copied', fields };
  });
}

function undoText(
  { db }: RequestContext,
  grant: Grant<'edit'>,
  letter: LetterRow,
  fields: CopyFields,
  to: PageText,
): Promise<CopyReply> {
  return changeMemorial(db, grant, async (transaction, locked): Promise<CopyReply> => {
    const rest = withoutParagraphs(await readPageText(transaction, grant, locked, to), fields.words);
    if (rest === null) {
      const problem = t`These words are no longer on the page as you copied them, so nothing was changed. Please look at the page, where you can edit what is there.`;
      return { step: 'choose', fields, problem };
    }
    await writePageText(transaction, grant, locked, to, rest);
    await forgetCopy(transaction, letter, { to, words: fields.words });
    return { step: 'choose', fields, wasUndone: true };
  });
}

async function addMemory(
  ctx: RequestContext,
  grant: Grant<'write'>,
  letter: LetterRow,
  fields: CopyFields,
): Promise<CopyReply> {
  const shared = await shareMemory(
    ctx,
    grant,
    { name: fields.name, text: fields.words, ownersOnly: false },
    { photos: [], recording: undefined },
  );
  if ('memory' in shared) {
    const memoryId = shared.memory.id;
    await ctx.db
      .transaction()
      .execute((transaction) => noteCopy(transaction, letter, { to: 'wall', words: fields.words, memoryId }));
    return { step: 'copied', fields, memoryId };
  }
  const problem =
    'problem' in shared
      ? shared.problem
      : t`A great deal has been shared from your network just now. Please try again in ${{ wait: shared.rateLimited.wait }}.`;
  return { step: 'choose', fields, problem };
}

async function undoMemory(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  letter: LetterRow,
  fields: CopyFields,
  memoryId: string,
): Promise<CopyReply> {
  const view = grant.grantFor('view');
  if (!view || !(await withdrawMemory(ctx, view, memoryId)))
    return {
      step: 'choose',
      fields,
      problem: t`This could not be undone here. You can delete it on the wall.`,
    };
  await forgetCopy(ctx.db, letter, { to: 'wall', words: fields.words, memoryId });
  return { step: 'choose', fields, wasUndone: true };
}
