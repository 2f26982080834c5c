import type { ReactNode } from 'react';
import { SectionHeading } from '~/features/memorials/section-heading';
import { Lights, unnamedNote } from '~/features/tributes/dedications/lights';
import type { Memory } from '~/features/tributes/memories/memory';
import { MemoryContent } from '~/features/tributes/memories/memory-content';
import type { OfflineView } from './offline-view';
import { slot } from './slot';

export const lightsPath = 'page/lights.svg';

export function OfflineLights({ view }: { view: OfflineView }): ReactNode {
  const { pet, counts, dedicationCount, latestDedications } = view;
  if (counts.candles + counts.flowers === 0) return null;
  return (
    <section id="lights" aria-labelledby="lights-title" className="page-section">
      <SectionHeading id="lights-title" className="page-narrow">{`Lights for ${pet.name}`}</SectionHeading>
      <Lights theme={pet.theme} counts={counts} dedications={latestDedications} src={lightsPath} />
      {dedicationCount > 0 && (
        <div className="page-narrow mt-6 grid grid-cols-1 gap-4">
          <ol
            aria-label="Everyone’s candles and flowers"
            className="grid grid-cols-1 gap-3"
            {...slot('dedications')}
          />
          <p className="text-center text-sm text-soft">{unnamedNote(counts, dedicationCount)}</p>
        </div>
      )}
    </section>
  );
}

export function OfflineDedications({ dedications }: { dedications: Memory[] }): ReactNode {
  return dedications.map((dedication) => (
    <li key={dedication.id} className="card break-inside-avoid px-5 py-3 sm:px-7">
      <MemoryContent memory={dedication} canReport={false} />
    </li>
  ));
}
