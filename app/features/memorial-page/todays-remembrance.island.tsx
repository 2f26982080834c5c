import type { ReactNode } from 'react';
import { remembrancesOn, type PetDates } from '~/features/memorials/remembrance-days';
import { useLocalDay } from '~/ui/local-date';

/** Uses the visitor's local date. `today` is the server's date, which is used until hydration. */
export default function TodaysRemembrance({ pet, today }: { pet: PetDates; today: string }): ReactNode {
  const lines = remembrancesOn(pet, useLocalDay() ?? today);
  if (lines.length === 0) return null;
  return (
    <p className="page-narrow written mt-4 text-center font-serif text-lg text-accent">{lines.join(' ')}</p>
  );
}
