import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Heart } from '~/features/tributes/answers/heart';
import { ThanksNote } from '~/features/tributes/answers/thanks-note';
import { memoryCountLabel } from '~/features/tributes/memories/memory-count';
import { MemoryText } from '~/features/tributes/memories/memory-text';
import { wallWords } from '~/features/tributes/memories/wall-words';
import { LocalDate } from '~/ui/local-date';
import { OfflinePhotos } from './offline-photos';
import { OfflineRecording } from './offline-recordings';
import type { OfflineMemory, OfflineView } from './offline-view';
import { slot } from './slot';

export function OfflineWall({
  pet,
  memoryCount,
  thanks,
}: Pick<OfflineView, 'pet' | 'memoryCount' | 'thanks'>): ReactNode {
  if (memoryCount === 0 && !thanks) return null;
  const words = wallWords(pet);
  return (
    <section id="wall" aria-labelledby="wall-title" className="page-narrow page-section">
      <h2 id="wall-title" className="heading text-center">
        {words.title}
      </h2>
      <p className="mt-1 mb-5 text-center text-soft">{memoryCountLabel(pet.phase, memoryCount)}</p>
      {thanks && (
        <div className="mb-5">
          <ThanksNote thanks={thanks} />
        </div>
      )}
      <ol aria-label={words.list} className="grid grid-cols-1 gap-4" {...slot('memories')} />
    </section>
  );
}

export function OfflineMemories({ memories }: { memories: OfflineMemory[] }): ReactNode {
  return memories.map(({ number, name, text, writtenAt, photos, recording, replies, loved }) => (
    <li key={number} className="card break-inside-avoid p-5 sm:px-7">
      <Signature {...{ name, writtenAt }} />
      {recording && (
        <div className="my-3">
          <OfflineRecording item={recording} from={name} />
        </div>
      )}
      {text && <MemoryText text={text} />}
      {photos.length > 0 && (
        <OfflinePhotos
          photos={photos}
          idPrefix={`memory-${number}-photo`}
          labelOf={(place) => t`Photo ${{ number: place }} from ${{ personName: name }}`}
          className="mt-4 [--row:6rem] sm:[--row:8rem]"
        />
      )}
      {replies.map((reply, at) => (
        <div key={at} className="mt-4 border-s-3 border-accent ps-4">
          <Signature name={reply.name} writtenAt={reply.writtenAt} />
          <MemoryText text={reply.text} />
        </div>
      ))}
      {loved && <Heart />}
    </li>
  ));
}

function Signature({ name, writtenAt }: { name: string; writtenAt: string }): ReactNode {
  return (
    <p className="mb-1 flex flex-wrap items-baseline gap-x-3">
      <bdi className="written font-semibold">{name}</bdi>
      <LocalDate time={writtenAt} className="text-sm text-soft" />
    </p>
  );
}
