import { t } from '@lingui/core/macro';
import { pieceIds } from '~/features/artwork/music/pieces';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import type { MusicChoice } from '../film-choices';
import { filmSounds } from '../film-queries.server';
import { notUnderstood, type ChangeResult, type FilmChange } from './film-change.server';

export async function changeMusic({ transaction, grant, form }: FilmChange): Promise<ChangeResult> {
  const [kind, id = ''] = cleanLine(textOf(form, 'music')).split(':');
  const store = (music: MusicChoice): ChangeResult => ({
    changes: { choices: { music } },
    done: t`The music is saved.`,
  });
  if (kind === 'none') return store({ kind });
  const pieceId = pieceIds.find((each) => each === id);
  if (kind === 'piece' && pieceId) return store({ kind, id: pieceId });
  if (kind !== 'sound') return notUnderstood();
  const sound = await filmSounds(transaction, grant).select('id').where('id', '=', id).executeTakeFirst();
  return sound
    ? store({ kind, id })
    : { problem: t`That sound is no longer on the page. Please choose another.`, status: 409 };
}
