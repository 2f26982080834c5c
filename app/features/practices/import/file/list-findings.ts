import { earliestDay, isBefore } from '~/lib/dates/partial-date';
import { day } from '~/lib/dates/time';
import { maxDeaths, maxProblemsListed, suggestedDays } from '../limits';
import type { Animal } from './read-animal';
import type { Findings } from './reading';

/** Sorts the animals into what staff are shown. A problem with no date is listed whatever `chosenFrom` is. */
export function listFindings(animals: Animal[], chosenFrom: string | undefined): Findings {
  const deaths = animals.filter((animal) => animal !== 'living');
  const allPets = deaths
    .filter((death) => 'name' in death)
    .sort((one, other) => other.passingDate.localeCompare(one.passingDate, 'en'));
  const latest = allPets[0]?.passingDate;
  const suggestedFrom = latest
    ? new Date(Date.parse(earliestDay(latest)) - suggestedDays * day).toISOString().slice(0, 10)
    : '';
  const from = chosenFrom ?? suggestedFrom;
  const isWanted = ({ passingDate }: { passingDate: string | null }): boolean =>
    !from || !passingDate || !isBefore(passingDate, from);

  const pets = allPets.filter(isWanted);
  const problems = deaths.filter((death) => 'message' in death).filter(isWanted);
  // An old export can hold hundreds of undated deaths, which must not hide this week's problem.
  const listed = problems
    .toSorted((one, other) => Number(!one.passingDate) - Number(!other.passingDate) || other.row - one.row)
    .slice(0, maxProblemsListed)
    .sort((one, other) => one.row - other.row);
  return {
    pets: pets.slice(0, maxDeaths),
    morePets: Math.max(0, pets.length - maxDeaths),
    problems: listed.map(({ row, message }) => ({ row, message })),
    moreProblems: problems.length - listed.length,
    living: animals.length - deaths.length,
    earlier: deaths.length - pets.length - problems.length,
    from,
    suggestedFrom,
  };
}
