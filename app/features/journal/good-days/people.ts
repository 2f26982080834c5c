import { t } from '@lingui/core/macro';
import { graphemesOf } from '~/lib/text/graphemes';
import type { Calendar, MarkedDay } from './good-days';

export interface Person extends Calendar {
  /** No two people have the same `name`, or the same `initial`. */
  name: string;
  initial: string;
}

const unnamed = (): Record<Calendar['role'], string> => ({
  owner: t`Owner`,
  'co-owner': t`Co-owner`,
  former: t`Co-owner`,
});

/** `myName` is for the viewer, if they have no first name. Leave it out on what someone else will read. */
export function namePeople(calendars: Calendar[], myName?: string): Person[] {
  const names = calendars.map(
    ({ firstName, isMine, role }) => firstName || (isMine && myName ? myName : unnamed()[role]),
  );
  const initials = names.map((name) => ([...graphemesOf(name)][0] ?? '').toUpperCase());
  const distinctNames = numberRepeats(names, (name, number) => `${name} (${number})`);
  const distinctInitials = numberRepeats(initials, (initial, number) => `${initial}${number}`);
  return calendars.map((calendar, index) => ({
    ...calendar,
    name: distinctNames[index] ?? '',
    initial: distinctInitials[index] ?? '',
  }));
}

/** Each person's days that have a note or ticks, newest first. */
export function daysWithWords(people: Person[]): { person: Person; day: MarkedDay }[] {
  return people
    .flatMap((person) => person.days.map((day) => ({ person, day })))
    .filter(({ day }) => day.note !== '' || day.ticks.length > 0)
    .sort((one, other) => other.day.date.localeCompare(one.day.date));
}

function numberRepeats(words: string[], numbered: (word: string, number: number) => string): string[] {
  return words.map((word, index) => {
    const earlier = words.slice(0, index).filter((other) => other === word).length;
    return earlier > 0 ? numbered(word, earlier + 1) : word;
  });
}
