import { select, t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Pet } from '~/features/memorials/memorial';
import { lastStep, stepTitles } from './drafts/draft';

type HeadingPet = Pick<Pet, 'name' | 'gender' | 'phase'>;

/** Step 1 is read before anyone can say that their pet is living, so sympathy waits for step 2. */
function leadFor(step: number, { name: petName, gender, phase }: HeadingPet): string {
  if (step === lastStep) return t`Take one more look. You can change any of this later.`;
  if (step === 1 || !petName) return t`A name is all you need to begin.`;
  if (step === 2)
    return phase === 'living'
      ? select(gender, {
          other: `Choose the photos that look most like ${petName}. The first becomes the main photo.`,
        })
      : select(gender, {
          other: `We are sorry for your loss. Choose the photos that look most like ${petName}. The first becomes the main photo.`,
        });
  if (step === 3)
    return phase === 'living'
      ? select(gender, { other: `What do you love about ${petName}? A few words are enough.` })
      : select(gender, { other: `What would you like to say about ${petName}? A few words are enough.` });
  return t`Choose how the page for ${petName} looks, and who can see it.`;
}

export function StepHeading({ step, pet }: { step: number; pet: HeadingPet }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current !== step) heading.current?.focus({ preventScroll: true });
    shown.current = step;
  }, [step]);

  const lead = leadFor(step, pet);

  return (
    <div key={step}>
      <p className="text-sm font-semibold text-accent">{t`Step ${step} of ${lastStep}`}</p>
      <h1 ref={heading} tabIndex={-1} className="heading scroll-mt-32">
        {stepTitles(pet.phase)[step - 1]}
      </h1>
      <p className="written mt-2 text-soft">{lead}</p>
    </div>
  );
}
