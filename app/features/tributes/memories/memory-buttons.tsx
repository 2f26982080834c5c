import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { ConfirmButton } from '~/ui/confirm-button';
import type { Memory, WallRights, MemoryDecision } from './memory';
import { removalWordsFor } from './removal-words';

interface Props {
  memory: Memory;
  phase: Phase;
  can: Pick<WallRights, 'screen' | 'moderate'>;
  /** The button that was just pressed. It stays where it is, disabled, and Undo takes the other decision's place. */
  decided?: { intent: string; canUndo: boolean } | undefined;
}

export function MemoryButtons({ memory, phase, can, decided }: Props): ReactNode {
  const { mine } = memory;
  const words = removalWordsFor(memory, phase);
  const detail = [
    words.detail,
    memory.replies && t({ message: 'So will its replies.', comment: 'Follows “It will be gone for good.”' }),
    memory.photosInAlbum && t`Its photos will leave the album too.`,
  ]
    .filter(Boolean)
    .join(' ');
  const decisions = decisionsFor(memory, can);
  const undo = decided?.canUndo && (
    <button key="undo" name="intent" value="undo" className="button-quiet bg-tint">
      {t`Undo`}
    </button>
  );

  return (
    <>
      {decisions.map(({ intent, label, isMain }) => (
        <span key={intent} className={clsx('grid', isMain && 'me-2 min-w-28')}>
          {decided && decided.intent !== intent ? (
            undo
          ) : (
            <button
              name="intent"
              value={intent}
              disabled={Boolean(decided)}
              className={isMain ? 'button min-h-11' : 'button-quiet'}
            >
              <span key={label}>{label}</span>
            </button>
          )}
        </span>
      ))}
      {decisions.length === 1 && undo}
      {/* Beside that long label and Undo, it would wrap and move the next memory. */}
      {can.moderate && decided?.intent !== 'show' && (
        <ConfirmButton
          name="intent"
          value="delete"
          className="button-quiet"
          question={words.ask}
          detail={detail}
          confirmLabel={words.confirm}
        >
          {t`Delete`}
        </ConfirmButton>
      )}
      {mine && !can.moderate && (
        <ConfirmButton
          name="intent"
          value="withdraw"
          className="button-quiet"
          question={words.askWriter}
          detail={detail}
          confirmLabel={t`Yes, remove`}
        >
          {words.withdraw}
        </ConfirmButton>
      )}
    </>
  );
}

function decisionsFor(
  { status, ownersOnly }: Memory,
  can: Props['can'],
): { intent: MemoryDecision; label: string; isMain?: true }[] {
  const hide = { intent: 'hide', label: t`Hide` } as const;
  if (status === 'waiting')
    return can.screen ? [{ intent: 'approve', label: t`Approve`, isMain: true }, hide] : [];
  if (!can.moderate) return [];
  if (status === 'hidden') return [{ intent: 'approve', label: t`Show again` }];
  return [ownersOnly ? { intent: 'show', label: t`Let visitors see it` } : hide];
}
