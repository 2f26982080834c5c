import { t } from '@lingui/core/macro';
import { inAlbumOrder } from '~/features/media/album/album-order.server';
import { textOf } from '~/lib/form';
import { cleanLine } from '~/lib/text';
import { filmMemories, filmPictures } from '../film-queries.server';
import { readPictures, readQuotes } from '../read-film-content.server';
import { notUnderstood, type ChangeResult, type FilmChange } from './film-change.server';
import type { ListName } from './film-editor-view';
import { fullMessage, insertInList, mostIn, moveInList } from './film-lists';
import { quoteWording } from './quote-wording';

/** Changes one format's pictures or quoted memories. The first change starts from the automatic choice. */
export async function changeList(list: ListName, change: FilmChange): Promise<ChangeResult> {
  const { transaction, grant, format, choices, form } = change;
  const { phase } = grant.memorial;
  const chosen = choices[list][format];
  const read = list === 'pictures' ? readPictures : readQuotes;
  const ids = (await read(transaction, grant, format, chosen)).map((item) => item.id);
  const id = cleanLine(textOf(form, 'id'));
  const order = cleanLine(textOf(form, 'order')).split(' ', mostIn(list, format));
  const intent = textOf(form, 'intent');
  const store = (next: string[] | null): ChangeResult => ({
    changes: { choices: { [list]: { ...choices[list], [format]: next } } },
  });

  switch (intent) {
    case 'add': {
      const done = t`Added to the film.`;
      if (ids.includes(id)) return { done, selected: id };
      const sorted = await inUsualOrder(list, change, [...ids, id]);
      if (!sorted.includes(id))
        return {
          problem:
            list === 'pictures'
              ? t`That picture can no longer be in the film. It may have been removed or veiled on another device.`
              : quoteWording(phase).gone,
          status: 409,
        };
      if (ids.length >= mostIn(list, format))
        return { problem: fullMessage(list, format, phase), status: 409 };
      const at = /^\d+$/.test(textOf(form, 'at'))
        ? Number(textOf(form, 'at'))
        : ids.indexOf(sorted[sorted.indexOf(id) - 1] ?? '') + 1;
      return { ...store(insertInList(ids, id, at)), done, selected: id };
    }
    case 'take-out': {
      if (!id) return { problem: t`Choose a picture first.` };
      const done = t`Taken out of the film.`;
      if (!ids.includes(id)) return { done };
      const undo = { intent: 'add', id, at: String(ids.indexOf(id)) };
      return { ...store(ids.filter((other) => other !== id)), done, undo };
    }
    case 'earlier':
    case 'later': {
      if (!id) return { problem: t`Choose a picture first.` };
      if (!ids.includes(id)) return { problem: t`That picture is no longer in the film.`, status: 409 };
      const moved = moveInList(ids, id, intent, order);
      const done = t`It is now ${{ number: moved.indexOf(id) + 1 }} of ${{ total: moved.length }}.`;
      return { ...(moved !== ids && store(moved)), done, selected: id };
    }
    case 'automatic':
      return {
        ...store(null),
        done: t`The choice is automatic again.`,
        ...(chosen && { undo: { intent: 'restore', order: ids.join(' ') } }),
      };
    case 'restore': {
      const usable = await inUsualOrder(list, change, order);
      const restored = [...new Set(order)].filter((each) => usable.includes(each));
      if (chosen && chosen.join() !== restored.join())
        return {
          problem: t`This was changed on another device since, so it was left as it is.`,
          status: 409,
        };
      return { ...store(restored), done: t`Your own choice is back.` };
    }
    default:
      return notUnderstood();
  }
}

/** Those of `ids` that may be in a film, in the order of the album or the wall. */
async function inUsualOrder(
  list: ListName,
  { transaction, grant }: FilmChange,
  ids: string[],
): Promise<string[]> {
  const rows = await (list === 'pictures'
    ? inAlbumOrder(filmPictures(transaction, grant)).select('id').where('id', 'in', ids).execute()
    : filmMemories(transaction, grant)
        .select('id')
        .where('id', 'in', ids)
        .orderBy('created_at')
        .orderBy('id')
        .execute());
  return rows.map(({ id }) => id);
}
