import { formatDate } from '~/lib/dates/partial-date';
import { favoriteKinds, type FavoriteKind } from './favorites';
import { topics, type Life, type Milestone, type Topic } from './life';

/**
 * `milestones` holds its rows as JSON, so that the list is saved, compared and restored like any other field.
 */
export type LifeFields = Record<
  'story' | 'homecoming' | 'milestones' | `favorite.${FavoriteKind}` | `answer.${Topic}`,
  string
>;

export const answerFields = topics.map((topic) => `answer.${topic}` as const);

export function fieldsFromLife({ story, homecoming, favorites, answers, milestones }: Life): LifeFields {
  return {
    story,
    homecoming: homecoming ? formatDate(homecoming) : '',
    milestones: packMilestones(milestones.map(({ date, title }) => ({ date: formatDate(date), title }))),
    ...Object.fromEntries(favoriteKinds.map((kind) => [`favorite.${kind}`, favorites[kind] ?? ''])),
    ...Object.fromEntries(topics.map((topic) => [`answer.${topic}`, answers[topic] ?? ''])),
  } as LifeFields;
}

/** Null when the form has no milestone rows. */
export function milestonesFromForm(form: FormData | URLSearchParams): string | null {
  const [dates = [], titles = []] = ['milestoneDate', 'milestoneTitle'].map((name) =>
    form.getAll(name).map((value) => (typeof value === 'string' ? value : '')),
  );
  const length = Math.max(dates.length, titles.length);
  if (length === 0) return null;
  const rows = Array.from({ length }, (_, row) => ({ date: dates[row] ?? '', title: titles[row] ?? '' }));
  return packMilestones(rows.filter(hasText));
}

/** Empty rows at the end are dropped. One in the middle stays, because someone may be retyping it. */
export function packMilestones(rows: Milestone[]): string {
  return JSON.stringify(rows.slice(0, rows.map(hasText).lastIndexOf(true) + 1));
}

export function unpackMilestones(packed: string): Milestone[] {
  return JSON.parse(packed) as Milestone[];
}

function hasText({ date, title }: Milestone): boolean {
  return date !== '' || title !== '';
}
