import type { ComponentProps, ReactNode } from 'react';
import CardWithButtons from '../memories/card-with-buttons';
import { CardWithButtonsContext } from '../memories/memory-cards';
import LoveSection from './love-section.island';

export default function LoveWithButtons(props: ComponentProps<typeof LoveSection>): ReactNode {
  return (
    <CardWithButtonsContext value={CardWithButtons}>
      <LoveSection {...props} />
    </CardWithButtonsContext>
  );
}
