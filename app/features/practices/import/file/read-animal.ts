import { t } from '@lingui/core/macro';
import type { Gender } from '~/features/memorials/pets/gender';
import { formatLongDate, isBefore, isInFuture } from '~/lib/dates/partial-date';
import { describeDamage, isDamaged } from './damaged-letters';
import { looksLikeDate, type DateCell } from './read-date-cell';
import { readName } from './read-name';
import { findSpecies } from './read-species';
import type { Status } from './read-status';
import type { DateOrder, Pet, Role, RowProblem } from './reading';
import type { SettledOrder } from './settle-order';

/** A row that is about an animal, with its dates and status read. */
export interface AnimalRow {
  row: number;
  text: Record<Role, string>;
  /** The cells that name its owner. */
  owner: string[];
  gender: Gender;
  passing: DateCell;
  birth: DateCell;
  /** Null if the file has no column for it. */
  status: Status | null;
  isTooLong: boolean;
  /** An earlier row that reads as the header of another table. */
  otherHeader: number | null;
}

export type Animal = 'living' | Pet | (RowProblem & { passingDate: string | null });

function slipped(): string {
  return t`This row has more cells than there are columns, so they may have slipped. Look for a stray comma or semicolon.`;
}

/** A page is offered only if all that the row says agrees that the animal died. */
export function readAnimal(animal: AnimalRow, order: SettledOrder, now: Date): Animal {
  const { row, text, passing, status, isTooLong } = animal;
  const { name, saysDied, problem: nameProblem, isOdd } = readName(text.name, animal.owner);
  const passingDate = dateIn(passing, order.passing);
  const problem = (message: string): Animal => ({
    row,
    message: isTooLong ? slipped() : message,
    passingDate,
  });
  const petName = nameProblem ? null : name;

  if (passing.kind === 'none' && status !== 'died' && !saysDied && !isDamaged(text.status))
    return isTooLong ? problem(slipped()) : 'living';
  const damage = describeDamage(Object.values(text));
  if (damage) return problem(damage);

  if (passing.kind === 'none') {
    if (status === 'living')
      return problem(
        t`The name “${{ cell: text.name }}” speaks of a death, but the row is marked “${{ status: text.status }}”. Please check which is right.`,
      );
    return problem(describeMissingDate(petName, text.passing));
  }
  if (!passingDate)
    return problem(
      t`We could not read “${{ cell: text.passing }}” as a date of passing. Please write it like 2020-01-25 or Jan 25, 2020.`,
    );
  if (status === 'living')
    return problem(
      petName === null
        ? t`This animal has a date of passing, but is marked “${{ status: text.status }}”, as a living animal is. Please check which is right.`
        : t`${petName} has a date of passing, but is marked “${{ status: text.status }}”, as a living animal is. Please check which is right.`,
    );
  if (isInFuture(passingDate, now))
    return problem(
      t`“${{ cell: text.passing }}” reads as ${{ date: formatLongDate(passingDate) }}, which is in the future. Please check the date of passing.`,
    );
  if (nameProblem) return problem(nameProblem);

  const born = dateIn(animal.birth, order.birth);
  if (born && isBefore(passingDate, born))
    return problem(
      t`The date of passing, “${{ cell: text.passing }}”, is before the date of birth, “${{ birthCell: text.birth }}”. Please check both.`,
    );

  const species = findSpecies(text.kind);
  const notes = [
    name !== text.name && t`The file has “${{ cell: text.name }}”.`,
    !species && text.kind && t`We do not have “${{ cell: text.kind }}” as a kind of pet, so it is Other.`,
    passing.kind === 'date' &&
      passing.isSerial &&
      t`The date is read from a spreadsheet’s day number, ${{ cell: text.passing }}.`,
    !born &&
      animal.birth.kind !== 'none' &&
      t`The date of birth, “${{ birthCell: text.birth }}”, is unclear and is left out.`,
  ];
  const doubts = [
    isTooLong
      ? slipped()
      : isMisplaced(animal) &&
        t`Some of this row’s cells seem to be in the wrong columns, so this may not be a pet that has died.`,
    animal.otherHeader !== null &&
      t`Row ${{ row: animal.otherHeader }} seems to start another table, so this may not be a pet that has died.`,
    status === 'unsaid' &&
      (!saysDied || text.status !== '') &&
      t`The file gives a date, but does not mark ${{ petName: name }} as having died. Please make sure.`,
    isOdd && t`This may be more than a name, and the card would show all of it.`,
    passing.kind === 'either' &&
      order.question?.contradiction &&
      t`“${{ cell: text.passing }}” could be ${{ date: formatLongDate(passing.day) }} or ${{ otherDate: formatLongDate(passing.month) }}. Please make sure.`,
  ];
  return {
    row,
    name,
    petType: species?.value ?? 'other',
    gender: animal.gender,
    passingDate,
    birthDate: born ?? '',
    notes: notes.filter(isSentence),
    doubts: doubts.filter(isSentence),
  };
}

/** A row can slip and keep the usual length. Then a word is under the birth, a date under the kind, or a kind under the name. */
function isMisplaced({ text, birth }: AnimalRow): boolean {
  return (
    (birth.kind === 'unreadable' && !/\d|\?|^unk|known/i.test(text.birth)) ||
    (text.kind !== '' &&
      !findSpecies(text.kind) &&
      (looksLikeDate(text.kind) || findSpecies(text.name) !== undefined))
  );
}

function dateIn(cell: DateCell, order: DateOrder | null): string | null {
  if (cell.kind === 'either') return order && cell[order];
  return cell.kind === 'date' ? cell.date : null;
}

function isSentence(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

function describeMissingDate(petName: string | null, cell: string): string {
  if (petName === null)
    return cell
      ? t`This animal is marked as having died, but “${cell}” stands for no date. Please add the date of passing.`
      : t`This animal is marked as having died, but has no date of passing. Please add it.`;
  return cell
    ? t`${petName} is marked as having died, but “${cell}” stands for no date. Please add the date of passing.`
    : t`${petName} is marked as having died, but has no date of passing. Please add it.`;
}
