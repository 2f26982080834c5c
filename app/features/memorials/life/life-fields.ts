import { formatDate } from '~/lib/dates/partial-date';
import { truncate } from '~/lib/text';
import { favoriteKinds, type FavoriteKind } from './favorites';
import { topics, type Life, type Milestone, type Topic } from './life';

type FavoriteField = `favorite.${FavoriteKind}`;
type AnswerField = `answer.${Topic}`;

/**
 * `milestones` holds its rows as JSON, so that the list is saved, compared and restored like any other field.
 */
export type LifeFields = Record<'story' | 'homecoming' | 'milestones' | FavoriteField | AnswerField, string>;

/** Builds an object with one entry for each kind of favorite, keyed by the name of its field. */
export function mapFavoriteFields<Value>(
  valueOf: (kind: FavoriteKind) => Value,
): Record<FavoriteField, Value> {
  const entries = favoriteKinds.map((kind) => [`favorite.${kind}`, valueOf(kind)]);
  return Object.fromEntries(entries) as Record<FavoriteField, Value>;
}

/** Builds an object with one entry for each topic, keyed by the name of its field. */
export function mapAnswerFields<Value>(valueOf: (topic: Topic) => Value): Record<AnswerField, Value> {
  const entries = topics.map((topic) => [`answer.${topic}`, valueOf(topic)]);
  return Object.fromEntries(entries) as Record<AnswerField, Value>;
}

export function fieldsFromLife({ story, homecoming, favorites, answers, milestones }: Life): LifeFields {
  return {
    story,
    homecoming: homecoming ? formatDate(homecoming) : '',
    milestones: packMilestones(milestones.map(({ date, title }) => ({ date: formatDate(date), title }))),
    ...mapFavoriteFields((kind) => favorites[kind] ?? ''),
    ...mapAnswerFields((topic) => answers[topic] ?? ''),
  };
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

/** More than a timeline may have, so that someone who goes over can choose which to remove. */
export const maxMilestoneRows = 200;
/** Room for hundreds more rows, though the form offers none. */
const maxOverflowLength = 20_000;

/**
 * Empty rows at the end are dropped. One in the middle stays, because someone may be retyping it. Any past the most
 * that a form offers are joined into one, so that a refused form keeps their words without a pair of boxes for each.
 */
export function packMilestones(rows: Milestone[]): string {
  const kept = rows.slice(0, rows.map(hasText).lastIndexOf(true) + 1);
  if (kept.length <= maxMilestoneRows + 1) return JSON.stringify(kept);
  const overflow = kept.slice(maxMilestoneRows).filter(hasText).map(milestoneLine).join('; ');
  const title = truncate(overflow, maxOverflowLength);
  return JSON.stringify([...kept.slice(0, maxMilestoneRows), { date: '', title }]);
}

export function milestoneLine({ date, title }: Milestone): string {
  return [date, title].filter(Boolean).join(': ');
}

export function unpackMilestones(packed: string): Milestone[] {
  return JSON.parse(packed) as Milestone[];
}

function hasText({ date, title }: Milestone): boolean {
  return date !== '' || title !== '';
}
