import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { Fold } from '~/ui/fold';
import { lazyOverlay } from '~/ui/lazy-overlay';
import { useHydrated } from '~/ui/use-hydrated';
import { CoverPreview } from '../book/cover-preview';
import { PreviewPages } from './preview-pages';
import type { LiveView } from './use-live-view';

const PageViewer = lazyOverlay(() => import('./page-viewer'));

export function PreviewSection({ view, isUpdating, problem, retry }: LiveView): ReactNode {
  const hydrated = useHydrated();
  const [opened, setOpened] = useState<number | 'cover' | null>(null);
  return (
    <section
      aria-label={t({ message: 'Preview', comment: 'Noun' })}
      aria-busy={isUpdating}
      className="grid grid-cols-1 gap-4"
    >
      <p className="text-center text-sm text-soft">
        {isUpdating ? t`Updating the preview...` : t`Tap a page to see it larger.`}
      </p>
      {problem && (
        <Alert>
          <p>{problem}</p>
          {hydrated && (
            <button type="button" onClick={retry} className="button-outline mt-2">
              {t`Try again`}
            </button>
          )}
        </Alert>
      )}
      {view.book && view.choices.isSquare && <CoverPreview view={view} onOpen={() => setOpened('cover')} />}
      <PreviewPages view={view} onOpen={setOpened} />
      {opened !== null && <PageViewer view={view} opened={opened} onClose={() => setOpened(null)} />}
      <Fold
        title={t`Read it as text`}
        summary={t`The words that people wrote`}
        needsAttention={false}
        isNested
      >
        <dl className="grid grid-cols-1 gap-4">
          {view.preview.passages.map(({ where, text }, index) => (
            <div key={index}>
              <dt className="written text-sm text-soft first-letter:uppercase">{where}</dt>
              <dd dir="auto" className="written font-serif">
                {text}
              </dd>
            </div>
          ))}
        </dl>
      </Fold>
    </section>
  );
}
