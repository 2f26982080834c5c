import type { ReactNode } from 'react';
import { Answers } from '../answers/answers';
import { MemoryCard } from './memory-card';
import type { ListedMemoryProps } from './read-only-card';

/** For someone who may decide on this memory, answer it or remove it. */
export default function CardWithButtons({ page, replying, ...card }: ListedMemoryProps): ReactNode {
  return (
    <MemoryCard {...card} phase={page.phase}>
      {!card.memory.offering && <Answers {...card} {...{ page, replying }} />}
    </MemoryCard>
  );
}
