import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { SectionHeading } from '~/features/memorials/section-heading';
import { countOfferings } from '~/features/tributes/candles-and-flowers/offering-counts';
import { Lights } from '~/features/tributes/dedications/lights';
import { offeringsSectionWords } from '~/features/tributes/dedications/section-words';
import { unnamedNote } from '~/features/tributes/dedications/unnamed-note';
import { Love } from '~/features/tributes/love/love';
import type { Memory } from '~/features/tributes/memories/memory';
import { MemoryContent } from '~/features/tributes/memories/memory-content';
import type { OfflineView } from './offline-view';
import { slot } from './slot';

export const lightsPath = 'page/lights.svg';

export function OfflineLights({ view }: { view: OfflineView }): ReactNode {
  const { pet, counts, dedicationCount, latestDedications } = view;
  if (countOfferings(counts) === 0) return null;
  const words = offeringsSectionWords(pet, counts);
  return (
    <section id="lights" aria-labelledby="lights-title" className="page-section">
      <SectionHeading id="lights-title" className="page-narrow">
        {words.title}
      </SectionHeading>
      {pet.phase === 'living' ? (
        <Love count={counts.love ?? 0} dedications={latestDedications} src={lightsPath} />
      ) : (
        <Lights theme={pet.theme} counts={counts} dedications={latestDedications} src={lightsPath} />
      )}
      {dedicationCount > 0 && (
        <div className="page-narrow mt-6 grid grid-cols-1 gap-4">
          <ol aria-label={words.list} className="grid grid-cols-1 gap-3" {...slot('dedications')} />
          <p className="text-center text-sm text-soft">{unnamedNote(counts, dedicationCount)}</p>
        </div>
      )}
    </section>
  );
}

export function OfflineDedications({
  dedications,
  phase,
}: {
  dedications: Memory[];
  phase: Phase;
}): ReactNode {
  return dedications.map((dedication) => (
    <li key={dedication.id} className="card break-inside-avoid px-5 py-3 sm:px-7">
      <MemoryContent memory={dedication} phase={phase} canReport={false} />
    </li>
  ));
}
