import { t } from '@lingui/core/macro';

const suggestionLabels: Record<string, () => string> = {
  'Ate breakfast': () =>
    t({
      message: 'Ate breakfast',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Went for a walk': () =>
    t({
      message: 'Went for a walk',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Wagged hello': () =>
    t({
      message: 'Wagged hello',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Played: () =>
    t({
      message: 'Played',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Sat in the sun': () =>
    t({
      message: 'Sat in the sun',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Slept well': () =>
    t({
      message: 'Slept well',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Purred: () =>
    t({
      message: 'Purred',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Groomed: () =>
    t({
      message: 'Groomed',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Came for a cuddle': () =>
    t({
      message: 'Came for a cuddle',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Watched the window': () =>
    t({
      message: 'Watched the window',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Ate hay': () =>
    t({
      message: 'Ate hay',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Ate greens': () =>
    t({
      message: 'Ate greens',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Hopped about': () =>
    t({
      message: 'Hopped about',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Flopped over': () =>
    t({
      message: 'Flopped over',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Came to be petted': () =>
    t({
      message: 'Came to be petted',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Ate well': () =>
    t({
      message: 'Ate well',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Came out to say hello': () =>
    t({
      message: 'Came out to say hello',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Explored: () =>
    t({
      message: 'Explored',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Took a treat': () =>
    t({
      message: 'Took a treat',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Sang or chattered': () =>
    t({
      message: 'Sang or chattered',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Preened: () =>
    t({
      message: 'Preened',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Had a bath': () =>
    t({
      message: 'Had a bath',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Came to say hello': () =>
    t({
      message: 'Came to say hello',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Swam about': () =>
    t({
      message: 'Swam about',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Came out of hiding': () =>
    t({
      message: 'Came out of hiding',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Basked: () =>
    t({
      message: 'Basked',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Had a soak': () =>
    t({
      message: 'Had a soak',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  Grazed: () =>
    t({
      message: 'Grazed',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Came to the gate': () =>
    t({
      message: 'Came to the gate',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Had a roll': () =>
    t({
      message: 'Had a roll',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Enjoyed being brushed': () =>
    t({
      message: 'Enjoyed being brushed',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Moved about': () =>
    t({
      message: 'Moved about',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
  'Rested comfortably': () =>
    t({
      message: 'Rested comfortably',
      comment: 'Something that the pet did today, to check off. Avoid words that need its gender.',
    }),
};

const wordings = new Map(Object.entries(suggestionLabels));

/** A suggestion is stored as its English words, and shown in each reader's language. Anything else is shown as it was typed. */
export function thingLabel(label: string): string {
  return wordings.get(label)?.() ?? label;
}
