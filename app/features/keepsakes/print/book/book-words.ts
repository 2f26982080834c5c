import type { Pet, Phase } from '~/features/memorials/memorial';
import { printWording } from '../print-wording';

const titles: Record<Phase, { tribute: string; memories: string }> = {
  living: { tribute: 'A few words', memories: 'Shared stories' },
  memorial: { tribute: 'Tribute', memories: 'Memories' },
};

/** What the templates read as `data.words`. */
export function bookWords({ name, phase }: Pet): Record<string, string> {
  const { greeting, title, scanCaption } = printWording[phase];
  return {
    ...titles[phase],
    greeting,
    bookplate: 'This book belongs to',
    contents: 'Contents',
    story: 'The story',
    details: 'The little things',
    events: 'Milestones',
    recordings: 'Voices and videos',
    closing: title(name),
    scan: scanCaption,
  };
}
