import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Pet } from '~/features/memorials/memorial';
import { remembrancesOn, type PetDates } from '~/features/memorials/remembrance-days';
import { useLocalDay } from '~/ui/local-date';

interface Props {
  pet: PetDates & Pick<Pet, 'gender'>;
  /** The server's date, which is used until hydration. */
  today: string;
  /** For an owner: where to ask the family to light a candle. */
  askPath?: string | undefined;
  className?: string;
}

/** Uses the visitor's local date. */
export default function TodaysRemembrance({
  pet,
  today,
  askPath,
  className = 'page-narrow mt-4',
}: Props): ReactNode {
  const lines = remembrancesOn(pet, useLocalDay() ?? today);
  if (lines.length === 0) return null;
  return (
    <div className={`text-center ${className}`}>
      <p className="written font-serif text-lg text-accent">{lines.join(' ')}</p>
      {askPath && (
        <a href={askPath} className="link inline-flex min-h-11 items-center text-sm print:hidden">
          {t`Ask the family to light a candle`}
        </a>
      )}
    </div>
  );
}
