import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Pet } from '~/features/memorials/memorial';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { prompts, promptsAfterEuthanasia } from './prompts';

/** One prompt at a time, beside the letter and never in it. Without scripts there is only the first. */
export function LetterPrompts({ phase, gender }: Pick<Pet, 'phase' | 'gender'>): ReactNode {
  const [{ isAboutGuilt, index }, setShown] = useState({ isAboutGuilt: false, index: 0 });
  const hydrated = useHydrated();
  const prompt = (isAboutGuilt ? promptsAfterEuthanasia(gender) : prompts(gender)[phase])[index];

  return (
    <details className="group mt-1 mb-3" suppressHydrationWarning>
      <summary className="button-quiet -ms-3 list-none [&::-webkit-details-marker]:hidden">
        {t`Not sure how to begin?`}
        <Icon name="down" className="size-5 group-open:rotate-180" />
      </summary>
      <div className="mt-1 mb-2 rounded-card bg-tint px-5 pt-4 pb-2 sm:px-7">
        <div aria-live="polite" className="min-h-24 sm:min-h-16">
          <p key={prompt} className={prompt ? 'font-serif text-lg italic' : ''}>
            {prompt ??
              t`That was the last prompt. You do not need to answer any of them, and you can stop whenever you like.`}
          </p>
        </div>
        {hydrated && (
          <div className="flex flex-wrap items-center justify-between gap-x-5">
            <button
              type="button"
              className="link min-h-11"
              onClick={() => {
                setShown({ isAboutGuilt, index: prompt ? index + 1 : 0 });
              }}
            >
              <span key={String(!prompt)}>
                {prompt
                  ? t`Another prompt`
                  : t({ message: 'Back to the first', comment: 'The first writing prompt' })}
              </span>
            </button>
            {phase === 'memorial' && (
              <button
                type="button"
                className="link-faint text-start"
                onClick={() => {
                  setShown({ isAboutGuilt: !isAboutGuilt, index: 0 });
                }}
              >
                <span key={String(isAboutGuilt)}>
                  {isAboutGuilt ? t`Back to the other prompts` : t`Prompts for guilt after euthanasia`}
                </span>
              </button>
            )}
          </div>
        )}
      </div>
    </details>
  );
}
