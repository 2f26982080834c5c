import type { ComponentProps, ReactNode } from 'react';
import CardWithButtons from './card-with-buttons';
import { CardWithButtonsContext } from './memory-cards';
import TributeWall from './tribute-wall.island';

export default function WallWithButtons(props: ComponentProps<typeof TributeWall>): ReactNode {
  return (
    <CardWithButtonsContext value={CardWithButtons}>
      <TributeWall {...props} />
    </CardWithButtonsContext>
  );
}
