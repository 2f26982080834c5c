import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { StarIcon } from '~/features/media/album/choosing/star-icon';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { OwnMediaItem } from '~/features/media/media-item';
import { PhotoImage } from '~/features/media/photo-image';
import type { Memory } from '~/features/tributes/memories/memory';
import { excerpt } from '~/lib/text/excerpt';
import { Choice } from '~/ui/choice';

export function PhotoTile({ photo, isChecked }: { photo: OwnMediaItem; isChecked: boolean }): ReactNode {
  const name = photo.caption || photo.filename;
  return (
    <li className="relative isolate aspect-square">
      <Veil item={photo} label={name} className="rounded-xl" />
      <label data-repeatable className="absolute inset-0 cursor-pointer touch-manipulation">
        <input
          type="checkbox"
          name="pick"
          value={photo.id}
          defaultChecked={isChecked}
          aria-label={name}
          className="peer absolute inset-e-2 top-2 z-10 size-6 accent-accent"
        />
        <PhotoImage
          photo={photo}
          alt=""
          sizes="(min-width: 640px) 170px, 30vw"
          draggable={false}
          className="size-full rounded-xl border-3 border-transparent bg-tint! object-contain peer-checked:border-accent"
        />
        {photo.starred && (
          <span className="absolute inset-s-2 bottom-2 grid size-7 place-items-center rounded-full bg-card text-accent">
            <StarIcon filled />
          </span>
        )}
      </label>
    </li>
  );
}

export function MemoryTile({ memory, isChecked }: { memory: Memory; isChecked: boolean }): ReactNode {
  const notes = [
    memory.photos && plural({ count: memory.photos.length }, { one: `# photo`, other: `# photos` }),
    memory.recording && (memory.recording.kind === 'video' ? t`A video` : t`A recording`),
    memory.ownersOnly && t`For the owners only`,
  ];
  return (
    <li data-repeatable>
      <Choice
        type="checkbox"
        name="pick"
        value={memory.id}
        defaultChecked={isChecked}
        label={<bdi>{memory.name}</bdi>}
        detail={
          <>
            <span dir="auto" className="block">
              {excerpt(memory.text, 240)}
            </span>
            {notes.filter(Boolean).join(' · ')}
          </>
        }
      />
    </li>
  );
}
