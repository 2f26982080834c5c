import { parse } from 'node-html-parser';
import { readForm } from '../support/read-form';

/** Sends the wizard's form at `path` as a browser without scripts does, and returns the page that follows. */
export async function sendStep(owner, path, changes) {
  const form = Object.fromEntries(readForm((await owner.get(path)).body, 'wizard'));
  const response = await owner.post(`/create?draft=${form.draft}`, { ...form, ...changes });
  const page = response.location ? await owner.get(response.location) : response;
  return { page, location: response.location, path: `/create?draft=${form.draft}`, id: form.draft };
}

export const fieldsOf = ({ body }, formId = 'wizard') => Object.fromEntries(readForm(body, formId));

export const rowOf = (site, { id }) =>
  site.db.selectFrom('memorials').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** What a person reads or hears, less the field `Tribute`, whose name is the same on every form. */
export function wordsOf({ body }) {
  const page = parse(body);
  for (const element of page.querySelectorAll('script, style')) element.remove();
  for (const label of page.querySelectorAll('label')) if (label.text === 'Tribute') label.remove();
  const spoken = page
    .querySelectorAll('[aria-label], [alt]')
    .map((element) => element.getAttribute('aria-label') ?? element.getAttribute('alt'));
  return [page.toString().replaceAll(/<[^>]*>/g, ' '), ...spoken].join(' ');
}
