import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import { FilmWords } from '../player/film-words';
import type { Storyboard } from '../storyboard/storyboard';

export function FilmTranscript({ storyboard }: { storyboard: Storyboard }): ReactNode {
  return (
    <details className="group/words text-center">
      <summary className="button-quiet list-none [&::-webkit-details-marker]:hidden">
        {t`Read the film’s words`}
        <Icon name="down" className="size-5 group-open/words:rotate-180" />
      </summary>
      {/* The id is inside, because newer browsers then open it for its hash. */}
      <div id="film-words" className="scroll-mt-20 pt-4">
        <FilmWords storyboard={storyboard} />
      </div>
    </details>
  );
}
