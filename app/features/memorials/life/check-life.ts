import { plural, t } from '@lingui/core/macro';
import { isBefore } from '~/lib/dates/partial-date';
import { cleanLine, cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { checkDate } from '../fields/check-date';
import type { Pet } from '../memorial';
import { favoriteKinds } from './favorites';
import { topics, type Life, type Milestone } from './life';
import {
  mapAnswerFields,
  mapFavoriteFields,
  maxMilestoneRows,
  unpackMilestones,
  type LifeFields,
} from './life-fields';

export const maxStoryLength = 20_000;
export const maxLineLength = 200;
export const maxMilestones = 100;

export type Problem = string | null | undefined;
type Dates = Pick<Pet, 'birthDate' | 'passingDate'>;

interface CheckedMilestone {
  /** Null for an empty row, and for one without a date. */
  milestone: Milestone | null;
  problems: Record<keyof Milestone, Problem>;
}

export function checkLife(
  fields: LifeFields,
  dates: Dates,
  now: Date,
): { life: Life; problems: Record<keyof LifeFields, Problem> } {
  const homecoming = checkDate(fields.homecoming, now);
  const rows = unpackMilestones(fields.milestones);
  const checked = rows.slice(0, maxMilestoneRows).map((row) => checkMilestone(row, now));
  const life: Life = {
    story: isBlank(fields.story) ? '' : cleanText(fields.story),
    homecoming: homecoming.date,
    favorites: linesOf(favoriteKinds, (kind) => fields[`favorite.${kind}`]),
    answers: linesOf(topics, (topic) => fields[`answer.${topic}`]),
    milestones: checked
      .flatMap(({ milestone }) => milestone ?? [])
      .sort((a, b) => a.date.localeCompare(b.date)),
  };

  return {
    life,
    problems: {
      ...mapAnswerFields((topic) =>
        lengthError(life.answers[topic] ?? '', maxLineLength, (count) =>
          plural(count, { other: 'An answer can be up to # characters.' }),
        ),
      ),
      story: lengthError(life.story, maxStoryLength, (count) =>
        plural(count, { other: 'The story can be up to # characters.' }),
      ),
      ...mapFavoriteFields((kind) =>
        lengthError(life.favorites[kind] ?? '', maxLineLength, (count) =>
          plural(count, { other: 'A favorite can be up to # characters.' }),
        ),
      ),
      homecoming: homecoming.problem ?? homecomingProblem(homecoming.date, dates),
      milestones:
        rows.length > checked.length || life.milestones.length > maxMilestones
          ? plural(maxMilestones, { other: `A timeline can have up to # milestones. Please remove some.` })
          : checked.some(({ problems }) => problems.date ?? problems.title)
            ? t`Please check the marked milestone.`
            : null,
    },
  };
}

export function checkMilestone(typed: Milestone, now = new Date()): CheckedMilestone {
  if (isBlank(typed.date + typed.title)) return { milestone: null, problems: { date: null, title: null } };
  const { date, problem } = checkDate(typed.date, now);
  const title = cleanLine(typed.title);
  return {
    milestone: date ? { date, title } : null,
    problems: {
      date: date ? null : (problem ?? t`Please say when. The year is enough.`),
      title: isBlank(title)
        ? t`Please say what happened.`
        : lengthError(title, maxLineLength, (count) =>
            plural(count, { other: 'A milestone can be up to # characters.' }),
          ),
    },
  };
}

function homecomingProblem(date: string | null, { birthDate, passingDate }: Dates): Problem {
  if (!date) return null;
  if (birthDate && isBefore(date, birthDate)) return t`This is before the birth date. Please check both.`;
  if (passingDate && isBefore(passingDate, date))
    return t`This is after the passing date. Please check both.`;
  return null;
}

function linesOf<Key extends string>(
  keys: readonly Key[],
  typed: (key: Key) => string,
): Record<string, string> {
  return Object.fromEntries(
    keys.filter((key) => !isBlank(typed(key))).map((key) => [key, cleanLine(typed(key))]),
  );
}
