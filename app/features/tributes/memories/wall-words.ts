import { select, t } from '@lingui/core/macro';
import { wallTitle } from '~/features/memorials/fields/section-visibility';
import type { Pet, Phase } from '~/features/memorials/memorial';

/** The wall's island is given these as a prop, so that its script holds neither phase's sentences. */
export interface WallWords {
  title: string;
  /** Names its list, and its link among the sections. */
  list: string;
  older: string;
  carousel: Record<'label' | 'previous' | 'next', string>;
  form: Record<'title' | 'label' | 'send' | 'needsApproval' | 'strandedReply', string>;
  /** For someone who does not know where to begin. */
  questions: string[];
  outcomes: Record<'repeated' | 'ownersOnly' | 'waiting' | 'shown', string>;
}

const wording: Record<Phase, (petName: string, gender: Pet['gender']) => WallWords> = {
  living: (petName, gender) => ({
    title: wallTitle('living'),
    list: t({ message: 'Stories', comment: 'What visitors write about a living pet' }),
    older: t`Show older stories`,
    carousel: { label: t`Stories, one at a time`, previous: t`Previous story`, next: t`Next story` },
    form: {
      title: select(gender, { other: `What do you love about ${petName}?` }),
      label: t`Your story`,
      send: t`Share story`,
      needsApproval: t`The family reads each story before it appears.`,
      strandedReply: t`The story that you were answering has gone, so your reply is in this form.`,
    },
    questions: [
      select(gender, { other: `How did you first meet ${petName}?` }),
      select(gender, { other: `How does ${petName} make you laugh?` }),
      select(gender, { other: `How does ${petName} say hello?` }),
      select(gender, { other: `What does ${petName} get away with?` }),
      select(gender, { other: `What do you and ${petName} like to do together?` }),
    ],
    outcomes: {
      repeated: t`We already have this story from you, so it was not added twice.`,
      ownersOnly: t`Your story is saved. Only the owners can see it.`,
      waiting: t`Others will see your story once the family has read it.`,
      shown: t`Your story is on the wall.`,
    },
  }),
  memorial: (petName, gender) => ({
    title: wallTitle('memorial'),
    list: t`Memories`,
    older: t`Show older memories`,
    carousel: { label: t`Memories, one at a time`, previous: t`Previous memory`, next: t`Next memory` },
    form: {
      title: select(gender, { other: `What do you remember about ${petName}?` }),
      label: t`Your memory`,
      send: t`Share memory`,
      needsApproval: t`The family reads each memory before it appears.`,
      strandedReply: t`The memory that you were answering has gone, so your reply is in this form.`,
    },
    questions: [
      select(gender, { other: `How did you first meet ${petName}?` }),
      select(gender, { other: `When did ${petName} make you laugh?` }),
      select(gender, { other: `How did ${petName} say hello?` }),
      select(gender, { other: `Where do you picture ${petName}?` }),
      select(gender, { other: `What will you miss about ${petName}?` }),
    ],
    outcomes: {
      repeated: t`We already have this memory from you, so it was not added twice.`,
      ownersOnly: t`Your memory is saved. Only the owners can see it.`,
      waiting: t`Others will see your memory once the family has read it.`,
      shown: t`Your memory is on the wall.`,
    },
  }),
};

export function wallWords({ name, gender, phase }: Pick<Pet, 'name' | 'gender' | 'phase'>): WallWords {
  return wording[phase](name, gender);
}
