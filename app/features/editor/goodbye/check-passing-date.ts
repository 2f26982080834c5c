import { t } from '@lingui/core/macro';
import { checkDate } from '~/features/memorials/fields/check-date';
import { passingBeforeBirthMessage } from '~/features/memorials/fields/check-fields';
import { isBefore } from '~/lib/dates/partial-date';

/** Refuses any date that the edit form would refuse afterwards. */
export function checkPassingDate(
  typed: string,
  { birthDate, homecoming }: Record<'birthDate' | 'homecoming', string | null>,
): ReturnType<typeof checkDate> {
  const checked = checkDate(typed, new Date());
  const { date } = checked;
  if (date && birthDate && isBefore(date, birthDate)) return { date, problem: passingBeforeBirthMessage() };
  if (date && homecoming && isBefore(date, homecoming))
    return { date, problem: t`This is before the day they came home. Please check the date.` };
  return checked;
}
