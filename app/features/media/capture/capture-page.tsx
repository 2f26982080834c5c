import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SceneStrip } from '~/features/memorials/scene-strip';
import type { Theme } from '~/features/memorials/themes';
import { BackLink } from '~/ui/back-link';
import { formatBytes, maxBytes } from '../limits';
import { CaptureCard } from './capture-card';
import type { CaptureList } from './view-capture-list.server';

export function CapturePage({ list, theme }: { list: CaptureList; theme: Theme }): ReactNode {
  return (
    <>
      <SceneStrip theme={theme} />
      <div className="page-narrow pt-3">
        <BackLink to={list.pagePath}>{t`Back to ${{ petName: list.petName }}’s page`}</BackLink>
        <h1 className="title mt-2">{t`Things to capture`}</h1>
        <p className="mt-2 font-serif text-lg">
          {t`The ordinary things are the ones that no one thinks to keep. Do any that you like, and skip the rest.`}
        </p>
        <p className="mt-2 text-soft">
          {list.isPrivate
            ? t`Each goes onto the page, which only its owners can see.`
            : t`Each goes onto the page, where anyone who can visit will see it.`}
        </p>
        <ul className="mt-6 grid grid-cols-1 gap-4">
          {list.entries.map((entry) => (
            <CaptureCard key={entry.topic} list={list} entry={entry} />
          ))}
        </ul>
        <p className="mt-5 text-center text-sm text-soft">
          {t`Photos up to ${{ photoSize: formatBytes(maxBytes.photo) }}, videos up to ${{ videoSize: formatBytes(maxBytes.video) }} and sound up to ${{ soundSize: formatBytes(maxBytes.audio) }}.`}
        </p>
      </div>
    </>
  );
}
