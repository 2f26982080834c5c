import { t } from '@lingui/core/macro';
import type { Pet, Phase } from '~/features/memorials/memorial';
import { greetingFor, printWording } from '../print-wording';

function titles(): Record<Phase, { tribute: string; memories: string }> {
  return {
    living: { tribute: t`A few words`, memories: t`Shared stories` },
    memorial: { tribute: t`Tribute`, memories: t`Memories` },
  };
}

/** What the templates read as `data.words`. */
export function bookWords({ name, phase, gender }: Pet): Record<string, string> {
  const { title, scanCaption } = printWording()[phase];
  return {
    ...titles()[phase],
    greeting: greetingFor({ phase, gender }),
    bookplate: t({ message: 'This book belongs to', comment: 'Above a blank line, to write a name on' }),
    contents: t({ message: 'Contents', comment: 'A book’s table of contents' }),
    story: t({ message: 'The story', comment: 'A chapter of the book: the pet’s life story' }),
    details: t`The little things`,
    events: t`Milestones`,
    recordings: t`Voices and videos`,
    closing: title(name),
    scan: scanCaption,
  };
}
