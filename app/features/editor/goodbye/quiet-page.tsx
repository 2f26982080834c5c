import type { ReactNode } from 'react';
import { portraitUrl, type Pet } from '~/features/memorials/memorial';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { MessagePage } from '~/ui/message-page';

/** One column under our drawing of the pet, since a photo may be hard to see today. */
export function QuietPage({
  pet,
  title,
  children,
}: {
  pet: Pet;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <MessagePage title={title} picture={portraitUrl(animalKindOf(pet.species), pet.theme)}>
      <div className="grid w-full grid-cols-1 gap-5 text-start">{children}</div>
    </MessagePage>
  );
}
