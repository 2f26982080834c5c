import { useRef, useState, type ReactNode } from 'react';
import { ConfirmDialog, type Question } from '~/ui/confirm-dialog';

const wording: Record<'draft' | 'changes' | 'photo', Question & { label: string }> = {
  draft: {
    label: 'Start over',
    question: 'Clear this draft?',
    detail: 'Its words, and any photo, will be erased. This cannot be undone.',
    confirmLabel: 'Yes, clear it',
  },
  changes: {
    label: 'Undo my changes',
    question: 'Undo your changes?',
    detail: 'The words go back to what they were when you opened this letter.',
    confirmLabel: 'Yes, undo them',
  },
  photo: {
    label: 'Remove the photo',
    question: 'Remove this photo?',
    detail: 'Your words stay as they are.',
    confirmLabel: 'Yes, remove it',
  },
};

export function DiscardButton({
  of,
  onDiscard,
}: {
  of: keyof typeof wording;
  onDiscard: () => void;
}): ReactNode {
  const opener = useRef<HTMLButtonElement>(null);
  const [asking, setAsking] = useState(false);
  const { label, ...question } = wording[of];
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
