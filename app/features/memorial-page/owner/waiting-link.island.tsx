import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { countWaiting } from '~/features/tributes/memories/memory';
import { useSelectedTributes } from '~/features/tributes/tribute-store';
import { Icon } from '~/ui/icon';

function memoriesToRead(phase: Phase, count: number): string {
  return phase === 'living'
    ? plural(count, { one: `# story to read`, other: `# stories to read` })
    : plural(count, { one: `# memory to read`, other: `# memories to read` });
}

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
  const label =
    memories > 0
      ? memoriesToRead(phase, memories)
      : t({
          message: plural(names, { one: `# name to read`, other: `# names to read` }),
          comment: 'Names left with candles, which wait for approval',
        });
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
