import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { editorPath, type QuotableMemory } from './film-editor-view';
import { FilmForm, ReplyNote, UndoButton, usePartSender, type PartProps, type PartSender } from './film-form';
import { ChoosingControls, ListActions } from './list-controls';
import { quoteWording } from './quote-wording';

export function QuotedMemories(props: PartProps): ReactNode {
  const { view } = props;
  const { inFilm, total, choosing, isWallShown } = view.memories;
  const { phase } = view.pet;
  const wording = quoteWording(phase);
  const action = editorPath(view, 'memories', { memories: choosing?.page });
  const [remover, chooser] = [
    usePartSender(props, 'memories', action),
    usePartSender(props, 'memories', action),
  ];
  // One that is taken out keeps its place, so that the next does not slide under the finger.
  const [listed, setListed] = useState({ inFilm, memories: inFilm });
  if (listed.inFilm !== inFilm) {
    const hasNew = inFilm.some((memory) => !listed.memories.some(({ id }) => id === memory.id));
    setListed({ inFilm, memories: hasNew || choosing ? inFilm : listed.memories });
  }
  const memories = choosing?.items ?? listed.memories;

  return (
    <section
      id="memories"
      aria-labelledby="memories-title"
      className="grid grid-cols-1 gap-3 border-t border-line pt-5"
    >
      <h3 id="memories-title" className="text-xl">
        {wording.heading(view.storyboard.format)}
      </h3>
      {memories.length === 0 ? (
        <p className="text-soft">
          {total > 0
            ? t({ message: 'None is quoted.', comment: 'No memory or story is quoted in the film' })
            : isWallShown
              ? wording.noneYet
              : wording.wallOff}
        </p>
      ) : (
        <ul className="grid grid-cols-1 gap-3">
          {memories.map((memory) => (
            <Memory
              key={memory.id}
              memory={memory}
              phase={phase}
              isQuoted={inFilm.some(({ id }) => id === memory.id)}
              sender={choosing ? chooser : remover}
            />
          ))}
        </ul>
      )}
      {choosing ? (
        <ChoosingControls view={view} list="memories" sender={chooser} />
      ) : (
        <>
          <div className="flex items-center gap-2">
            <ReplyNote sender={remover} />
            <UndoButton sender={remover} />
          </div>
          <ListActions view={view} list="memories" sender={remover} />
        </>
      )}
    </section>
  );
}

interface MemoryProps {
  memory: QuotableMemory;
  phase: Phase;
  isQuoted: boolean;
  sender: PartSender;
}

function Memory({ memory, phase, isQuoted, sender }: MemoryProps): ReactNode {
  const { id, name, text, ownersOnly } = memory;
  return (
    <li
      className={clsx(
        'rounded-2xl border px-4 pt-3 pb-1',
        isQuoted ? 'border-accent bg-tint' : 'border-line',
      )}
    >
      <p dir="auto" className="written font-serif">
        {text}
      </p>
      {ownersOnly && (
        <p className="mt-2 flex gap-1.5 text-sm text-soft">
          <Icon name="lock" />
          {t`For the owners only. Anyone you send the video to will read it, if it is quoted.`}
        </p>
      )}
      <FilmForm
        sender={sender}
        fields={{ id, intent: isQuoted ? 'take-out' : 'add' }}
        className="flex items-center justify-between gap-3"
      >
        <bdi className="written min-w-0 text-sm text-soft">{name}</bdi>
        <button
          aria-label={quoteWording(phase)[isQuoted ? 'takeOut' : 'quote'](name)}
          disabled={sender.isBusy}
          className="button-quiet -me-3 shrink-0"
        >
          <span key={String(isQuoted)}>
            {isQuoted
              ? t({ message: 'Take out', comment: 'On a button: take it out of the film' })
              : t({ message: 'Quote', comment: 'Verb, on a button: put this memory in the film' })}
          </span>
        </button>
      </FilmForm>
    </li>
  );
}
