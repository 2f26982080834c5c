import { useEffect, useRef, type ReactNode } from 'react';
import { lastStep, stepTitles } from './drafts/draft';

export function StepHeading({ step, petName }: { step: number; petName: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current !== step) heading.current?.focus({ preventScroll: true });
    shown.current = step;
  }, [step]);

  const name = petName || 'your pet';
  const lead = [
    'We are sorry for your loss. A name is all you need to begin.',
    `Choose the pictures that look most like ${name}. The first becomes the main photo.`,
    `What would you like to say about ${name}? A few words are enough.`,
    `Choose how the page for ${name} looks, and who can see it.`,
    'Take one more look. You can change any of this later.',
  ][step - 1];

  return (
    <div key={step}>
      <p className="text-sm font-semibold text-accent">{`Step ${step} of ${lastStep}`}</p>
      <h1 ref={heading} tabIndex={-1} className="heading scroll-mt-32">
        {stepTitles[step - 1]}
      </h1>
      <p className="written mt-2 text-soft">{lead}</p>
    </div>
  );
}
