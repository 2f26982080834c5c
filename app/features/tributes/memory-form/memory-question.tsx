import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';

/** Helps someone who does not know where to begin. */
export function MemoryQuestion({ questions }: { questions: string[] }): ReactNode {
  const [turn, setTurn] = useState(0);
  return (
    <div data-repeatable className="flex items-center gap-1 rounded-2xl bg-tint py-1.5 ps-4 pe-1">
      <p aria-live="polite" className="written flex-1 leading-snug">
        <span key={turn}>{questions[turn % questions.length]}</span>
      </p>
      <button
        type="button"
        aria-label={t`Another question`}
        className="button-quiet text-sm noscript:hidden"
        onClick={setTurn.bind(null, turn + 1)}
      >
        {t({ message: 'Another', comment: 'On a button: show another question' })}
      </button>
    </div>
  );
}
