import type { ReactNode } from 'react';
import { SectionHeading } from '~/features/memorials/section-heading';
import { Lights, unnamedNote } from '~/features/tributes/dedications/lights';
import { MemoryContent } from '~/features/tributes/memories/memory-content';
import type { OfflineView } from './offline-view';

export const lightsPath = 'page/lights.svg';

export function OfflineLights({ view: { pet, counts, dedications } }: { view: OfflineView }): ReactNode {
  if (counts.candles + counts.flowers === 0) return null;
  return (
    <section id="lights" aria-labelledby="lights-title" className="page-section">
      <SectionHeading id="lights-title" className="page-narrow">{`Lights for ${pet.name}`}</SectionHeading>
      <Lights theme={pet.theme} counts={counts} dedications={dedications} src={lightsPath} />
      {dedications.length > 0 && (
        <div className="page-narrow mt-6 grid grid-cols-1 gap-4">
          <ol aria-label="Everyone’s candles and flowers" className="grid grid-cols-1 gap-3">
            {dedications.map((dedication) => (
              <li key={dedication.id} className="card break-inside-avoid px-5 py-3 sm:px-7">
                <MemoryContent memory={dedication} canReport={false} />
              </li>
            ))}
          </ol>
          <p className="text-center text-sm text-soft">{unnamedNote(counts, dedications.length)}</p>
        </div>
      )}
    </section>
  );
}
