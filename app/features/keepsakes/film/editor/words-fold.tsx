import type { ReactNode } from 'react';
import { Fold } from '~/ui/fold';
import type { PartProps } from './film-form';
import { QuotedMemories } from './quoted-memories';
import { useWordsState, WordsForm } from './words-form';

export function WordsFold({ view, sent }: PartProps): ReactNode {
  const state = useWordsState({ view, sent });
  const wasSent = sent?.part === 'words' || sent?.part === 'memories';
  return (
    <Fold
      id="words"
      title="Words"
      summary={
        state.isChanged ? 'You have changes that are not saved' : 'Opening, lines, closing and memories'
      }
      needsAttention={wasSent || state.isChanged || view.memories.choosing !== null}
    >
      <WordsForm view={view} state={state} />
      <QuotedMemories key={view.storyboard.format} view={view} sent={sent} />
    </Fold>
  );
}
