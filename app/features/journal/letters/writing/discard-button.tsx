import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactNode } from 'react';
import { ConfirmDialog, type Question } from '~/ui/confirm-dialog';

const wording = (): Record<'draft' | 'changes' | 'photo', Question & { label: string }> => ({
  draft: {
    label: t`Start over`,
    question: t`Clear this draft?`,
    detail: t`Its words, and any photo, will be erased. This cannot be undone.`,
    confirmLabel: t({ message: 'Yes, clear it', comment: 'The draft' }),
  },
  changes: {
    label: t`Undo my changes`,
    question: t`Undo your changes?`,
    detail: t`The words go back to what they were when you opened this letter.`,
    confirmLabel: t({ message: 'Yes, undo them', comment: 'The changes' }),
  },
  photo: {
    label: t`Remove the photo`,
    question: t`Remove this photo?`,
    detail: t`Your words stay as they are.`,
    confirmLabel: t({ message: 'Yes, remove it', comment: 'The photo' }),
  },
});

export function DiscardButton({
  of,
  onDiscard,
}: {
  of: keyof ReturnType<typeof wording>;
  onDiscard: () => void;
}): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  const { label, ...question } = wording()[of];
  const close = (): void => {
    setAsking(false);
  };
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="link-faint"
        onClick={() => {
          setAsking(true);
        }}
      >
        {label}
      </button>
      {asking && (
        <ConfirmDialog
          {...question}
          opener={opener}
          onClose={close}
          onConfirm={() => {
            close();
            onDiscard();
          }}
        />
      )}
    </>
  );
}
