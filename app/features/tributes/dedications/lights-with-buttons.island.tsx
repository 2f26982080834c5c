import type { ComponentProps, ReactNode } from 'react';
import CardWithButtons from '../memories/card-with-buttons';
import { CardWithButtonsContext } from '../memories/memory-cards';
import LightsSection from './lights-section.island';

export default function LightsWithButtons(props: ComponentProps<typeof LightsSection>): ReactNode {
  return (
    <CardWithButtonsContext value={CardWithButtons}>
      <LightsSection {...props} />
    </CardWithButtonsContext>
  );
}
