import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Fold } from '~/ui/fold';
import type { PartProps } from './film-form';
import { quoteWording } from './quote-wording';
import { QuotedMemories } from './quoted-memories';
import { WordsForm, type WordsState } from './words-form';

export function WordsFold({ view, sent, state }: PartProps & { state: WordsState }): ReactNode {
  const wasSent = sent?.part === 'words' || sent?.part === 'memories';
  return (
    <Fold
      id="words"
      title={t({ message: 'Words', comment: 'The text in a film' })}
      summary={
        state.isChanged ? t`You have changes that are not saved` : quoteWording(view.pet.phase).foldSummary
      }
      needsAttention={wasSent || state.isChanged || view.memories.choosing !== null}
    >
      <WordsForm view={view} state={state} />
      <QuotedMemories key={view.storyboard.format} view={view} sent={sent} />
    </Fold>
  );
}
