import { t } from '@lingui/core/macro';
import { isPrivacy, isWider } from '~/features/memorials/access/privacy';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { textOf } from '~/lib/form';
import { notUnderstood, type ChangeResult, type FilmChange } from './film-change.server';

/** The form says which audience its sender was told of, and the film is never shown to a wider one. */
export function changeOnPage({ locked, format, form }: FilmChange): ChangeResult {
  const intent = textOf(form, 'intent');
  if (intent === 'take-off') return { changes: { onPage: null }, done: t`The film is off the page.` };

  const seen = textOf(form, 'privacy');
  if (intent !== 'put-on' || !isPrivacy(seen)) return notUnderstood();
  const { privacy, hasPassword } = memorialFromRow(locked);
  const lostPassword = privacy === 'unlisted' && form.has('hasPassword') && !hasPassword;
  if (isWider(privacy, seen) || lostPassword) {
    return {
      problem: t`Who can see the page was changed on another device, so the film was not put on it. Please read who will see it, and try again.`,
      status: 409,
    };
  }
  return { changes: { onPage: format }, done: t`The film is on the page.` };
}
