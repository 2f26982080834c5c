import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import type { Pet } from '~/features/memorials/memorial';
import { occasionDate, occasions, type PetDates } from '~/features/memorials/remembrance-days';
import { Icon } from '~/ui/icon';

interface Props {
  memorialId: string;
  pet: PetDates & Pick<Pet, 'phase'>;
  /** This person has already asked for a reminder. */
  isAsked: boolean;
  className: string;
}

/** For an owner. It offers nothing for a living pet, or one whose dates have no day. */
export function ReminderOffer({ memorialId, pet, isAsked, className }: Props): ReactNode {
  if (pet.phase === 'living' || !occasions.some((occasion) => occasionDate(pet, occasion))) return null;
  const offer = occasionDate(pet, 'anniversary')
    ? t`Remind me of the anniversary`
    : t`Remind me of the birthday`;
  return (
    <Link to={`${href('/memorial/:id/keepsakes', { id: memorialId })}#remembrance`} className={className}>
      <Icon name="mail" className="size-5 text-accent" />
      {isAsked ? t`Change my reminders` : offer}
    </Link>
  );
}
