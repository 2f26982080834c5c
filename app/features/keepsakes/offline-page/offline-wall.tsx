import type { ReactNode } from 'react';
import { MemoryText } from '~/features/tributes/memories/memory-text';
import { plural } from '~/lib/text';
import { LocalDate } from '~/ui/local-date';
import { OfflinePhotos } from './offline-photos';
import type { OfflineMemory } from './offline-view';

export function OfflineWall({ memories }: { memories: OfflineMemory[] }): ReactNode {
  if (memories.length === 0) return null;
  return (
    <section id="wall" aria-labelledby="wall-title" className="page-narrow page-section">
      <h2 id="wall-title" className="heading text-center">
        Tribute Wall
      </h2>
      <p className="mt-1 mb-5 text-center text-soft">{plural(memories.length, 'Memory', 'Memories')}</p>
      <ol aria-label="Memories" className="grid grid-cols-1 gap-4">
        {memories.map(({ name, text, writtenAt, photos }, index) => (
          <li key={index} className="card break-inside-avoid p-5 sm:px-7">
            <MemoryText text={text} />
            {photos.length > 0 && (
              <OfflinePhotos
                photos={photos}
                idPrefix={`memory-${index + 1}-photo`}
                labelSuffix={`from ${name}`}
                className="mt-4 [--row:6rem] sm:[--row:8rem]"
              />
            )}
            <p className="mt-3 flex flex-wrap items-baseline gap-x-3">
              <bdi className="written font-semibold">{name}</bdi>
              <LocalDate time={writtenAt} className="text-sm text-soft" />
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
