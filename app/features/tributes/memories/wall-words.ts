import { wallTitle } from '~/features/memorials/fields/section-visibility';
import type { Pet, Phase } from '~/features/memorials/memorial';

/** The wall's island is given these as a prop, so that its script holds neither phase's sentences. */
export interface WallWords {
  title: string;
  /** Names its list, and its link among the sections. */
  list: string;
  counted: [one: string, many: string];
  older: string;
  namesWaiting: [one: string, many: string];
  carousel: Record<'label' | 'previous' | 'next', string>;
  form: Record<'title' | 'label' | 'send' | 'needsApproval' | 'strandedReply', string>;
  /** For someone who does not know where to begin. */
  questions: string[];
  outcomes: Record<'repeated' | 'ownersOnly' | 'waiting' | 'shown', string>;
}

const wording: Record<Phase, (name: string) => WallWords> = {
  living: (name) => ({
    title: wallTitle('living'),
    list: 'Stories',
    counted: ['Story', 'Stories'],
    older: 'Show older stories',
    namesWaiting: ['name to read, among the hearts', 'names to read, among the hearts'],
    carousel: { label: 'Stories, one at a time', previous: 'Previous story', next: 'Next story' },
    form: {
      title: `What do you love about ${name}?`,
      label: 'Your story',
      send: 'Share story',
      needsApproval: 'The family reads each story before it appears.',
      strandedReply: 'The story that you were answering has gone, so your reply is in this form.',
    },
    questions: [
      `How did you first meet ${name}?`,
      `How does ${name} make you laugh?`,
      `How does ${name} say hello?`,
      `What does ${name} get away with?`,
      `What do you and ${name} like to do together?`,
    ],
    outcomes: {
      repeated: 'We already have this story from you, so it was not added twice.',
      ownersOnly: 'Your story is saved. Only the owners can see it.',
      waiting: 'Others will see your story once the family has read it.',
      shown: 'Your story is on the wall.',
    },
  }),
  memorial: (name) => ({
    title: wallTitle('memorial'),
    list: 'Memories',
    counted: ['Memory', 'Memories'],
    older: 'Show older memories',
    namesWaiting: ['name to read, among the lights', 'names to read, among the lights'],
    carousel: { label: 'Memories, one at a time', previous: 'Previous memory', next: 'Next memory' },
    form: {
      title: `What do you remember about ${name}?`,
      label: 'Your memory',
      send: 'Share memory',
      needsApproval: 'The family reads each memory before it appears.',
      strandedReply: 'The memory that you were answering has gone, so your reply is in this form.',
    },
    questions: [
      `How did you first meet ${name}?`,
      `When did ${name} make you laugh?`,
      `How did ${name} say hello?`,
      `Where do you picture ${name}?`,
      `What will you miss about ${name}?`,
    ],
    outcomes: {
      repeated: 'We already have this memory from you, so it was not added twice.',
      ownersOnly: 'Your memory is saved. Only the owners can see it.',
      waiting: 'Others will see your memory once the family has read it.',
      shown: 'Your memory is on the wall.',
    },
  }),
};

export function wallWords({ name, phase }: Pick<Pet, 'name' | 'phase'>): WallWords {
  return wording[phase](name);
}
