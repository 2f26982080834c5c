import { plural, t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { hour } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { unexpectedError, type Notice } from '~/lib/notice';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import type { Database } from '~/platform/database/database.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { handoverLimits } from '../handover-limits';
import { issueHandover } from '../handover-link.server';
import type { GivingReply, HandoverWords, Offer } from './giving';
import { wordsIn } from './keep-words';
import { readOffer } from './read-offer.server';

type Refusal = [GivingReply, ResponseInit];

const givingLimit: RateLimit = { name: 'hand-over', allowed: 60, within: hour };

function notices(): Record<'saved' | 'replaced' | 'withdrawn', Notice> {
  return {
    saved: { title: t`Your words are saved`, description: t`The link and the code are the same as before` },
    replaced: { title: t`The link is replaced`, description: t`The earlier link and card no longer work` },
    withdrawn: { title: t`The link is withdrawn`, description: t`The page stays with you` },
  };
}

/** Null when there is nothing more to say than the page will show. */
export async function submitGiving(
  ctx: RequestContext,
  grant: Grant<'invite'>,
  form: FormData,
): Promise<Refusal | null> {
  const intent = textOf(form, 'intent');
  const typed = wordsIn(form);
  const hasWords = intent === 'make' || intent === 'save';
  if (!hasWords && intent !== 'replace' && intent !== 'withdraw')
    return [{ problem: unexpectedError() }, { status: 400 }];

  const words = {
    fromName: unlessBlank(cleanLine(typed.fromName)),
    note: unlessBlank(cleanText(typed.note)),
  };
  const errors = errorsIn(words);
  if (errors) return [{ errors, typed }, { status: 422 }];
  // A link that has reached the wrong person can always be withdrawn.
  const limited = intent !== 'withdraw' && (await recordAttempt(ctx.db, givingLimit, grant.memorial.ownerId));
  if (limited) {
    const problem = t`That is a lot of changes at once. Please try again in ${{ wait: limited.wait }}.`;
    return [{ problem, ...(hasWords && { typed }) }, tooManyRequests(limited)];
  }

  const outcome = await changeMemorial(ctx.db, grant, async (db, locked) => {
    const offer = await readOffer({ ...ctx, db }, grant);
    if (intent === 'make' && (!offer || offer.status === 'expired')) {
      await issueHandover(db, ctx.secret, locked, words);
      return null;
    }
    if (intent === 'make' && !words.note) return null;
    if (hasWords) return saveWords(db, grant, offer, words, textOf(form, 'wordsVersion'));

    if (offer?.linkVersion !== textOf(form, 'linkVersion')) return null;
    if (intent === 'replace') await issueHandover(db, ctx.secret, locked, offer.words);
    else await db.deleteFrom('handovers').where('memorial_id', '=', locked.id).execute();
    return intent === 'replace' ? 'replaced' : 'withdrawn';
  });
  if (typeof outcome === 'string') setFlashNotice(ctx.cookies, notices()[outcome]);
  else if (outcome) return [{ ...outcome, typed }, { status: 409 }];
  return null;
}

async function saveWords(
  db: Database,
  { memorial }: Grant<'invite'>,
  offer: Offer | null,
  { fromName, note }: HandoverWords,
  startedFrom: string,
): Promise<GivingReply | 'saved' | null> {
  if (!offer)
    return {
      problem: t`The link was withdrawn in another tab or on another device. Please reload the page.`,
    };
  const { words, wordsVersion } = offer;
  if (words.fromName === fromName && words.note === note) return startedFrom ? 'saved' : null;
  if (startedFrom !== wordsVersion) return { newer: { words, wordsVersion } };
  await db
    .updateTable('handovers')
    .set({ from_name: fromName, note })
    .where('memorial_id', '=', memorial.id)
    .execute();
  return 'saved';
}

function errorsIn(words: HandoverWords): Partial<HandoverWords> | null {
  const fromName = lengthError(words.fromName, handoverLimits.fromName, (count) =>
    plural(count, { other: 'The name can be up to # characters.' }),
  );
  const note = lengthError(words.note, handoverLimits.note, (count) =>
    plural(count, { other: 'The note can be up to # characters.' }),
  );
  return fromName || note ? { ...(fromName && { fromName }), ...(note && { note }) } : null;
}

function unlessBlank(text: string): string {
  return isBlank(text) ? '' : text;
}
