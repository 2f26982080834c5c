import type { ReactNode } from 'react';
import { SignUpClosedNote, useSignedInAccount } from '~/features/accounts/sign-up-closed';
import { sceneUrl } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import type { Guide } from '../guide';
import type { TextLanguage } from '../text-language';

export function ClosingCallToAction({
  closing,
  theme,
  phase,
  language,
}: {
  closing: Guide['closing'];
  theme: Theme;
  phase?: Guide['phase'];
  language?: TextLanguage;
}): ReactNode {
  const isSignedIn = useSignedInAccount() !== null;
  return (
    <section
      id="closing"
      className="mt-14 overflow-hidden rounded-card border border-line text-center print:hidden"
    >
      <img
        src={sceneUrl(theme)}
        alt=""
        width={1600}
        height={420}
        className="h-28 w-full object-cover object-bottom sm:h-40"
      />
      <div className="px-5 pt-4 pb-8 sm:px-10 sm:pb-10">
        <h2 {...language} className="heading">
          {closing.heading}
        </h2>
        <p {...language} className="mt-3 text-soft">
          {closing.text}
        </p>
        <div {...language} className="mt-6 flex flex-col justify-center gap-3 sm:flex-row sm:flex-wrap">
          {closing.buttons.map(({ label, to }, index) => (
            <a
              key={to}
              href={to === '/register' && isSignedIn ? '/create' : to}
              className={index === 0 ? 'button' : 'button-outline'}
            >
              {label}
            </a>
          ))}
        </div>
        <SignUpClosedNote phase={phase} className="mt-4 text-soft" />
      </div>
    </section>
  );
}
