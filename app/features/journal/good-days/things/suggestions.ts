import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';

/* eslint-disable lingui/no-unlocalized-strings -- These are stored values, which `thingLabel` words. */
export const suggestedThings: Record<AnimalKind, string[]> = {
  dog: ['Ate breakfast', 'Went for a walk', 'Wagged hello', 'Played', 'Sat in the sun', 'Slept well'],
  cat: ['Ate breakfast', 'Purred', 'Sat in the sun', 'Groomed', 'Came for a cuddle', 'Watched the window'],
  rabbit: ['Ate hay', 'Ate greens', 'Hopped about', 'Groomed', 'Flopped over', 'Came to be petted'],
  'small-mammal': ['Ate well', 'Came out to say hello', 'Explored', 'Groomed', 'Took a treat'],
  bird: ['Ate well', 'Sang or chattered', 'Preened', 'Had a bath', 'Came to say hello'],
  fish: ['Ate well', 'Swam about', 'Came to say hello', 'Explored'],
  reptile: ['Ate well', 'Came out of hiding', 'Explored', 'Basked', 'Had a soak'],
  horse: ['Ate breakfast', 'Grazed', 'Came to the gate', 'Had a roll', 'Enjoyed being brushed'],
  other: ['Ate well', 'Moved about', 'Explored', 'Rested comfortably'],
};
/* eslint-enable lingui/no-unlocalized-strings */
