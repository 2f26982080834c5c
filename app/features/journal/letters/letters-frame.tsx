import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SceneStrip } from '~/features/memorials/scene-strip';
import type { Theme } from '~/features/memorials/themes';
import { BackLink } from '~/ui/back-link';
import { Icon } from '~/ui/icon';
import { useCloseOnSignOut } from './use-close-on-sign-out';

interface Props {
  /** Left out when the writer can no longer see the page. */
  theme: Theme | undefined;
  back: { to: string; label: string };
  title: string;
  /** It comes from the route, since the guides are a later feature than this one. */
  supportLines: ReactNode;
  status?: ReactNode;
  holdsUnsaved?: boolean;
  children: ReactNode;
}

/** What surrounds each screen of letters. Its bar keeps the support lines one tap away, however long the letter. */
export function LettersFrame({
  theme,
  back,
  title,
  supportLines,
  status,
  holdsUnsaved = false,
  children,
}: Props): ReactNode {
  useCloseOnSignOut(holdsUnsaved);
  return (
    <div className="-mb-[calc(5rem+1px)]">
      {theme && <SceneStrip theme={theme} />}
      <div className="page-narrow pt-3 pb-16 sm:pt-5">
        <BackLink to={back.to}>{back.label}</BackLink>
        <h1 className="title written">{title}</h1>
        {children}
      </div>
      <div data-sticky-bar className="sticky bottom-0 z-30 border-y border-line bg-paper print:hidden">
        <div className="page-narrow flex items-center gap-3 text-sm text-soft">
          {status}
          <details data-menu className="group ms-auto shrink-0" suppressHydrationWarning>
            <summary className="flex min-h-12 list-none items-center gap-1.5 hover:text-ink [&::-webkit-details-marker]:hidden">
              {t`Someone to talk to`}
              <Icon name="down" className="size-4 rotate-180 group-open:rotate-0" />
            </summary>
            <div className="fixed inset-x-2 bottom-14 mx-auto max-h-[calc(100%-8.5rem)] max-w-3xl overflow-y-auto overscroll-contain rounded-card border border-line text-base text-ink shadow-lift *:mt-0!">
              {supportLines}
            </div>
          </details>
        </div>
      </div>
    </div>
  );
}
