import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { hour } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { bookLimits } from '../book-limits';
import { maxPicks, type BookList, type Picks } from './book-choices';
import { readBookChoices, writeBookChoices } from './book-row.server';
import { printableAmong, readSelection } from './book-selection.server';
import type { SavedPicks } from './chooser-view';

const saveLimit: RateLimit = { name: 'book-choices', allowed: 3000, within: hour };

/**
 * `pick` lists the boxes that are checked, and `was` those that were checked when the person last saw them saved. Only
 * the difference is stored, so that another owner's changes stay.
 */
export async function savePicks(
  { db }: Platform,
  grant: Grant<'edit'>,
  list: BookList,
  form: FormData,
): Promise<SavedPicks | RateLimited> {
  const rateLimited = await recordAttempt(db, saveLimit, grant.memorial.id);
  if (rateLimited) return rateLimited;
  const [checked, was] = [idsIn(form, 'pick'), idsIn(form, 'was')];
  const printable = await printableAmong(db, grant, list, [...checked, ...was]);
  const added = checked.filter((id) => printable.has(id) && !was.includes(id));
  const removed = was.filter((id) => printable.has(id) && !checked.includes(id));

  return changeMemorial(db, grant, async (transaction, locked) => {
    const choices = await readBookChoices(transaction, grant);
    const picks = form.get('intent') === 'reset' ? {} : { ...choices[list] };
    for (const id of removed) picks[id] = false;
    const { ids, defaults } = await readSelection(transaction, grant, list, picks);
    const inBook = new Set(ids);
    const refused: string[] = [];
    for (const id of added) {
      if (inBook.size >= bookLimits[list] && !inBook.has(id)) refused.push(id);
      else {
        inBook.add(id);
        picks[id] = true;
      }
    }
    const kept = withinSize(picks, new Set([...inBook, ...defaults]));
    await writeBookChoices(transaction, locked, { ...choices, [list]: kept });
    return { count: inBook.size, refused };
  });
}

/** No page of the chooser has more boxes than a book has room for. */
function idsIn(form: FormData, name: string): string[] {
  const ids = form.getAll(name).filter((id) => typeof id === 'string');
  return ids
    .filter((id) => /^[\w-]{1,64}$/.test(id))
    .slice(0, Math.max(bookLimits.photos, bookLimits.memories));
}

/** Past the limit, it forgets the picks that make no difference to today's book. */
function withinSize(picks: Picks, inEffect: Set<string>): Picks {
  const entries = Object.entries(picks);
  return entries.length <= maxPicks ? picks : Object.fromEntries(entries.filter(([id]) => inEffect.has(id)));
}
