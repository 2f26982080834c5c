import { t } from '@lingui/core/macro';
import { weeksBetween } from '~/features/journal/good-days/calendar-dates';
import { moodLabels, moods } from '~/features/journal/good-days/good-days';
import { maxNoteLength } from '~/features/journal/good-days/limits';
import { moodDrawings } from '~/features/journal/good-days/mood-drawings';
import { daysWithWords, type Person } from '~/features/journal/good-days/people';
import { thingLabel } from '~/features/journal/good-days/things/thing-label';
import { vetSignsFor, vetSignsTitle } from '~/features/journal/good-days/vet-signs';
import type { Pet } from '~/features/memorials/memorial';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { ageBetween } from '~/lib/dates/age';
import { describeAgeAlone } from '~/lib/dates/describe-age';
import { formatDay } from '~/lib/dates/format-day';
import { cleanLine, truncate } from '~/lib/text';
import { papers, type PrintChoices } from '../print-choices';
import type { PrintDocument } from '../print-document';
import { describePeriod, firstPrintedDate } from './printed-period';
import template from './days.typ?raw';

export interface PrintedDays {
  pet: Pet;
  /** With only their days in the period. */
  people: Person[];
  until: string;
  paper: PrintChoices['paper'];
  hasUndrawable: boolean;
}

/** A letter stands for each thing that was ticked. A number beside a day would look like a score. */
const tickLetters = 'abcdefghjkmnpqrstuvwxyz';
/** With more people than this, each gets a row of marks in place of a line in every day. */
const mostInCalendar = 6;
/** More than a page can hold. The rest is never sent to Typst, whose memory grows with the text. */
const mostCharacters = 24_000;
/** Only a note that was joined from several is longer. */
const longestNote = 2 * maxNoteLength;

export function daysDocument({ pet, people, until, paper, hasUndrawable }: PrintedDays): PrintDocument {
  const ticked = [...new Set(people.flatMap(({ days }) => days.flatMap(({ ticks }) => ticks)))];
  const letterOf = (label: string): string => tickLetters.charAt(ticked.indexOf(label));
  const weeks = weeksBetween(firstPrintedDate(until), until);
  const entries = entriesOf(people);
  const age = ageBetween(pet.birthDate, until);
  const kind = petTypeLabel(pet.species);
  const data = {
    title: t`Good days: ${{ petName: pet.name }}`,
    paper: papers[paper],
    name: pet.name,
    facts: [kind, age && t`Age: ${{ age: describeAgeAlone(age) }}`].filter(Boolean),
    heading: t`Good days calendar`,
    period: describePeriod(until),
    moods: Object.fromEntries(
      moods.map((mood) => [mood, { label: moodLabels()[mood], parts: moodDrawings[mood] }]),
    ),
    people: people.map(({ name, initial }) => ({ name: shortName(name), initial })),
    tickKey:
      ticked.length > tickLetters.length || people.length > mostInCalendar
        ? null
        : ticked.map((label) => ({ letter: letterOf(label), label: thingLabel(label) })),
    weekdays: weeks[0]?.map((date) => formatDay(date, 'shortWeekday')),
    weeks: weeks.map(([first = until]) => formatDay(first, 'short')),
    days: weeks.flat().map((date, index) => ({
      label: formatDay(date, index === 0 || date.endsWith('-01') ? 'monthAndDay' : 'day'),
      number: formatDay(date, 'day'),
      isInPeriod: date <= until,
      marks: people.flatMap(({ initial, days }) => {
        const day = days.find((one) => one.date === date);
        return day ? { initial, mood: day.mood, letters: day.ticks.map(letterOf).sort() } : [];
      }),
    })),
    entries,
    words: {
      markedBy: t({ message: 'Marked by', comment: 'Before the names of the people who marked the days' }),
      ticked: t({ message: 'Checked', comment: 'Heading of a key: the things that were ticked on a day' }),
      notes: t`Notes, newest first`,
      vetSignsTitle: vetSignsTitle(),
      vetSigns: vetSignsFor(pet.species),
      noMark: t({ message: 'No mark', comment: 'A day that was not marked' }),
      footer: [
        t`What the owners saw at home, in their own words. An empty day was not marked.`,
        hasUndrawable && t`Some characters could not be printed, and are left out.`,
      ].filter(Boolean),
    },
  };
  return {
    sources: { 'main.typ': template },
    data,
    pictures: [],
    passages: [
      {
        where: t({ message: 'the days', comment: 'Names the place of some words, in a list' }),
        text: JSON.stringify(entries),
      },
    ],
  };
}

interface Entry {
  date: string;
  name: string;
  mood: string | null;
  /** Null when the entry is known not to fit. */
  words: { note: string; cut: string | null; ticks: string[] } | null;
  hasNote: boolean;
  /** What the page says if it has no room from this entry on, by whether ticks are in the calendar or the entries. */
  leftOut: { notes: string; all: string };
}

function entriesOf(people: Person[]): Entry[] {
  let characters = 0;
  return daysWithWords(people).map(({ person, day }) => {
    const whole = cleanLine(day.note);
    const note = truncate(whole, longestNote);
    const hasRoom = characters < mostCharacters;
    characters += note.length + day.ticks.join('').length;
    const date = formatDay(day.date, 'monthAndDay');
    return {
      date: formatDay(day.date, 'short'),
      name: shortName(person.name),
      mood: day.mood,
      words: hasRoom
        ? {
            note,
            cut: note === whole ? null : t`The rest of this note is left out.`,
            ticks: day.ticks.map(thingLabel),
          }
        : null,
      hasNote: note !== '',
      leftOut: {
        notes: t`Left out for lack of room: notes from ${date} and before, other than those above.`,
        all: t`Left out for lack of room: notes and checked items from ${date} and before, other than those above.`,
      },
    };
  });
}

/** Keeps the number that tells two of one name apart. */
function shortName(name: string): string {
  return name.replace(/^\S+/, (first) => truncate(first, 24));
}
