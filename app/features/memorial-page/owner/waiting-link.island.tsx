import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { countWaiting } from '~/features/tributes/memories/memory';
import { useSelectedTributes } from '~/features/tributes/tribute-store';
import { plural } from '~/lib/text';
import { Icon } from '~/ui/icon';

const toRead: Record<Phase, [one: string, many: string]> = {
  living: ['story to read', 'stories to read'],
  memorial: ['memory to read', 'memories to read'],
};

/** Floats beside the toolbar, so that it moves nothing when a memory arrives. */
export default function WaitingLink({
  phase,
  ...rendered
}: {
  phase: Phase;
  memories: number;
  names: number;
}): ReactNode {
  const memories = useSelectedTributes(({ wall }) => wall && countWaiting(wall), rendered.memories);
  const names = useSelectedTributes(
    ({ dedications }) => dedications && countWaiting(dedications),
    rendered.names,
  );
  if (memories + names === 0) return null;
  const label = memories > 0 ? plural(memories, ...toRead[phase]) : `${plural(names, 'name')} to read`;
  return (
    <a
      key={label}
      href={memories > 0 ? '#wall' : '#names-waiting'}
      className="button absolute end-3 bottom-full mb-2 min-h-11 px-4 text-sm shadow-lift xl:inset-x-0 xl:top-full xl:bottom-auto xl:mt-2 xl:flex-col xl:gap-0.5 xl:rounded-card xl:px-2"
    >
      <Icon name="mail" />
      {label}
    </a>
  );
}
