import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { LettersFrame } from '../letters-frame';
import type { RefusedLetter } from '../saving/letter-save';
import { SaveProblemAlert } from '../saving/save-problem';
import { LetterField } from './letter-field';

interface Props {
  memorialId: string;
  refused: RefusedLetter;
  supportLines: ReactNode;
}

/** Gives back a letter that was sent without scripts after its session, or its writer's access, had ended. */
export function UnsavedLetterPage({
  memorialId,
  refused: { letter, problem },
  supportLines,
}: Props): ReactNode {
  return (
    <LettersFrame
      theme={undefined}
      back={{ to: href('/letters'), label: t`Your letters` }}
      title={t`Not saved yet`}
      holdsUnsaved
      supportLines={supportLines}
    >
      <form id="letter-form" method="post" className="mt-5 grid grid-cols-1 gap-6">
        <SaveProblemAlert
          memorialId={memorialId}
          letter={letter}
          status={problem === 'photo' ? 'saved' : problem}
          isOnDevice={false}
        />
        <div className="letter-sheet max-sm:-mx-2">
          <LetterField letter={letter} isEmptyRefused={problem === 'empty'} />
        </div>
        <button className="button justify-self-start px-9">{t`Save letter`}</button>
      </form>
    </LettersFrame>
  );
}
