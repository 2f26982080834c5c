import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { minute } from '~/lib/dates/time';
import { textOf } from '~/lib/form';
import { recordAttempt, tooManyRequests, type RateLimit } from '~/platform/rate-limit.server';
import { filmFormatIds } from '../film-format';
import { readFilmSettings, writeFilmSettings } from '../film-row.server';
import { changeList } from './change-list.server';
import { changeMusic } from './change-music.server';
import { changeOnPage } from './change-on-page.server';
import { changeWords, fieldsIn } from './change-words.server';
import { notUnderstood, type ChangeResult, type FilmChange } from './film-change.server';
import type { FilmPart, FilmReply } from './film-editor-view';

/** Moving a picture one place is one change. */
export const filmChangeLimit: RateLimit = { name: 'film-change', allowed: 600, within: 10 * minute };

const changers: Record<FilmPart, (change: FilmChange) => ChangeResult | Promise<ChangeResult>> = {
  format: ({ format }) => ({ changes: { choices: { format } } }),
  page: changeOnPage,
  pictures: (change) => changeList('pictures', change),
  memories: (change) => changeList('memories', change),
  words: changeWords,
  music: changeMusic,
};

export async function submitFilmChange(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  form: FormData,
): Promise<[FilmReply, ResponseInit]> {
  const part = textOf(form, 'part');
  const format = filmFormatIds.find((id) => id === textOf(form, 'format'));
  if (!format || !Object.hasOwn(changers, part))
    return [{ part: 'format', ...notUnderstood() }, { status: 422 }];

  const limited = await recordAttempt(ctx.db, filmChangeLimit, ctx.account?.id ?? '');
  if (limited) {
    const problem = t`That is a lot of changes at once. Please try again in ${{ wait: limited.wait }}.`;
    return [{ part, problem, ...(part === 'words' && keepTyped(form)) }, tooManyRequests(limited)];
  }

  return changeMemorial(ctx.db, grant, async (transaction, locked) => {
    const settings = await readFilmSettings(transaction, grant);
    const change = { ...settings, transaction, grant, locked, format, form };
    const { changes, status = 422, ...reply } = await changers[part as FilmPart](change);
    if (changes) {
      const choices = { ...settings.choices, ...changes.choices };
      await writeFilmSettings(transaction, locked, { ...settings, ...changes, choices });
    }
    return [{ part, ...reply }, { status: (reply.problem ?? reply.refused) ? status : 200 }];
  });
}

/** Without scripts, the form is filled in again from the reply. */
function keepTyped(form: FormData): Pick<FilmReply, 'refused'> {
  const was = fieldsIn(form, 'was.', { opening: '', lines: '', closing: '', candles: 'on' });
  return { refused: { typed: fieldsIn(form, '', was), was, errors: {} } };
}
