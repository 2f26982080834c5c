import { plural, t } from '@lingui/core/macro';
import { handoverLimits } from '~/features/sharing/handover/handover-limits';
import { readHandoverLines } from '~/features/sharing/handover/handover-lines.server';
import { timestamp } from '~/lib/dates/time';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import { textOf } from '~/lib/form';
import { cleanLine, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { noteCardChanged, type LockedPage } from '../waiting-page.server';
import type { DeskPageReply } from './page-view';

/** Returns why the line was not added, or null. A name alone is a signature too. */
export async function addLine(page: LockedPage, form: FormData): Promise<DeskPageReply['line'] | null> {
  const { transaction, card, staff } = page;
  const sent = { name: textOf(form, 'name'), text: textOf(form, 'text') };
  const [name, text] = [cleanLine(sent.name), isBlank(sent.text) ? '' : cleanLine(sent.text)];
  const nameError = isBlank(name)
    ? t`Please enter your name`
    : lengthError(name, handoverLimits.lineName, (count) =>
        plural(count, { other: 'The name can be up to # characters.' }),
      );
  const textError = lengthError(text, handoverLimits.line, (count) =>
    plural(count, { other: 'The line can be up to # characters.' }),
  );
  if (nameError || textError)
    return { sent, errors: { ...(nameError && { name: nameError }), ...(textError && { text: textError }) } };

  // The same line from the same name is a repeat, whichever form it came from.
  const id = deterministicUuid(['handover-line', card.id, name, text]);
  const lines = await readHandoverLines(transaction, card.id);
  if (lines.some((line) => line.id === id)) return null;
  if (lines.length >= handoverLimits.lines)
    return {
      sent,
      errors: {
        text: plural(
          { count: handoverLimits.lines },
          { other: 'A card has room for # lines, and this one is full.' },
        ),
      },
    };

  await transaction
    .insertInto('handover_lines')
    .values({ id, handover_id: card.id, user_id: staff.account.id, name, text, created_at: timestamp() })
    .execute();
  await noteCardChanged(page);
  return null;
}

/** Anyone at the desk may remove any line, since several people sign from one account. */
export async function removeLine(page: LockedPage, lineId: string): Promise<void> {
  const { numDeletedRows } = await page.transaction
    .deleteFrom('handover_lines')
    .where((eb) => eb.and({ id: cleanLine(lineId), handover_id: page.card.id }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await noteCardChanged(page);
}
