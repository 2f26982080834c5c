import type { ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import type { SendTribute } from '../tribute-reply';
import type { Memory, WallRights } from './memory';
import { MemoryCard } from './memory-card';

interface Props {
  memorialId: string;
  label: string;
  memories: Memory[];
  can: WallRights;
  send: SendTribute;
  /** What goes under each memory's words. */
  answersTo?: (memory: Memory, reportPath: string | undefined) => ReactNode;
}

export function MemoryCards({ memorialId, label, memories, can, send, answersTo }: Props): ReactNode {
  if (memories.length === 0) return null;
  const reportPath = can.report ? memorialPath(memorialId, 'report') : undefined;
  return (
    <ol aria-label={label} className="grid grid-cols-1 gap-3 sm:gap-4">
      {memories.map((memory) => (
        <li key={memory.id}>
          <MemoryCard {...{ memory, can, send, reportPath }}>{answersTo?.(memory, reportPath)}</MemoryCard>
        </li>
      ))}
    </ol>
  );
}
