import { plural } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';
import { filmFormats, type FilmFormat } from '../film-format';
import type { ListName } from './film-editor-view';
import { quoteWording } from './quote-wording';

export function mostIn(list: ListName, format: FilmFormat): number {
  return filmFormats[format][list === 'pictures' ? 'mostPictures' : 'mostMemories'];
}

export function fullMessage(list: ListName, format: FilmFormat, phase: Phase): string {
  const most = mostIn(list, format);
  if (list === 'memories') return quoteWording(phase).full(format, most);
  return format === 'tall'
    ? plural({ count: most }, { other: `The tall film holds up to # pictures. Take one out to add another.` })
    : plural(
        { count: most },
        { other: `The wide film holds up to # pictures. Take one out to add another.` },
      );
}

/**
 * Puts `id` past the neighbor that it had in `seen`, the order on its mover's screen. So a repeated request moves it
 * no further, and what someone else has changed meanwhile stays.
 */
export function moveInList(
  ids: string[],
  id: string,
  direction: 'earlier' | 'later',
  seen: string[],
): string[] {
  const neighbor = seen[seen.indexOf(id) + (direction === 'earlier' ? -1 : 1)];
  if (!neighbor || !seen.includes(id)) return ids;
  const [from, to] = [ids.indexOf(id), ids.indexOf(neighbor)];
  const isPastIt = direction === 'earlier' ? from <= to : from >= to;
  return from < 0 || to < 0 || isPastIt ? ids : insertInList(ids, id, to);
}

export function insertInList(ids: string[], id: string, at: number): string[] {
  const others = ids.filter((other) => other !== id);
  return [...others.slice(0, at), id, ...others.slice(at)];
}
