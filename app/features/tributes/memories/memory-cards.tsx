import { createContext, use, type ComponentType, type ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { useLazyModule } from '~/ui/use-lazy-module';
import type { Memory, WallRights } from './memory';
import { ReadOnlyCard, type ListedMemoryProps } from './read-only-card';

/**
 * Most visitors have no buttons on any card, and are not sent their script. An island for a viewer who has them when the
 * page is rendered supplies the card here. Anyone else loads it once they write.
 */
export const CardWithButtonsContext = createContext<ComponentType<ListedMemoryProps> | null>(null);

export function hasButtons(can: WallRights, memories: Memory[]): boolean {
  return (
    can.screen ||
    Boolean(can.isFamily) ||
    memories.some(({ mine, replies = [] }) => mine || hasButtons(can, replies))
  );
}

interface Props extends Pick<ListedMemoryProps, 'page' | 'can' | 'send'> {
  label: string;
  memories: Memory[];
  replying?: ListedMemoryProps['replying'] & { id: string | undefined };
}

export function MemoryCards({ page, label, memories, can, send, replying }: Props): ReactNode {
  const Supplied = use(CardWithButtonsContext);
  if (memories.length === 0) return null;
  const reportPath = can.report ? memorialPath(page.memorialId, 'report') : undefined;
  return (
    <ol aria-label={label} className="grid grid-cols-1 gap-3 sm:gap-4">
      {memories.map((memory) => {
        const Card = Supplied ?? (hasButtons(can, [memory]) ? LazyCardWithButtons : ReadOnlyCard);
        return (
          <li key={memory.id}>
            <Card
              {...{ page, memory, can, send, reportPath }}
              replying={replying?.id === memory.id ? replying : undefined}
            />
          </li>
        );
      })}
    </ol>
  );
}

const loadCard = (): Promise<typeof import('./card-with-buttons')> => import('./card-with-buttons');
let preloaded: Awaited<ReturnType<typeof loadCard>> | undefined;

/** Call when someone starts to write. Their card is then drawn once, and keeps its focus and a recording that plays. */
export function preloadCardWithButtons(): void {
  // Chrome never tries a failed import again.
  if (preloaded || !navigator.onLine) return;
  loadCard().then(
    (card) => (preloaded = card),
    () => undefined,
  );
}

function LazyCardWithButtons(props: ListedMemoryProps): ReactNode {
  const card = useLazyModule(loadCard) ?? preloaded;
  return card && card !== 'failed' ? <card.default {...props} /> : <ReadOnlyCard {...props} />;
}
