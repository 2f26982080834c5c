import type { ReactNode } from 'react';
import type { Pet } from '~/features/memorials/memorial';
import { remembrancesOn } from '~/features/memorials/remembrance-days';
import { useLocalDay } from '~/ui/local-date';

/** By the visitor's own calendar. `today` is the server's, which stands in until scripts arrive. */
export function TodaysRemembrance({ pet, today }: { pet: Pet; today: string }): ReactNode {
  const lines = remembrancesOn(pet, useLocalDay() ?? today);
  if (lines.length === 0) return null;
  return (
    <p className="page-narrow written mt-4 text-center font-serif text-lg text-accent italic">
      {lines.join(' ')}
    </p>
  );
}
