import { useEffect, useRef, type ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { lastStep, stepTitles } from './drafts/draft';

/** Step 1 is read before anyone can say that their pet is living, so sympathy waits for step 2. */
const leads: Record<Phase, (name: string) => string[]> = {
  living: (name) => [
    'A name is all you need to begin.',
    `Choose the photos that look most like ${name}. The first becomes the main photo.`,
    `What do you love about ${name}? A few words are enough.`,
    `Choose how the page for ${name} looks, and who can see it.`,
    'Take one more look. You can change any of this later.',
  ],
  memorial: (name) => [
    'A name is all you need to begin.',
    `We are sorry for your loss. Choose the photos that look most like ${name}. The first becomes the main photo.`,
    `What would you like to say about ${name}? A few words are enough.`,
    `Choose how the page for ${name} looks, and who can see it.`,
    'Take one more look. You can change any of this later.',
  ],
};

export function StepHeading({ step, pet }: { step: number; pet: { name: string; phase: Phase } }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current !== step) heading.current?.focus({ preventScroll: true });
    shown.current = step;
  }, [step]);

  const lead = leads[pet.phase](pet.name || 'your pet')[step - 1];

  return (
    <div key={step}>
      <p className="text-sm font-semibold text-accent">{`Step ${step} of ${lastStep}`}</p>
      <h1 ref={heading} tabIndex={-1} className="heading scroll-mt-32">
        {stepTitles[pet.phase][step - 1]}
      </h1>
      <p className="written mt-2 text-soft">{lead}</p>
    </div>
  );
}
