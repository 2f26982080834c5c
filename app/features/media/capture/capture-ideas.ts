import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import { animalKindOf } from '~/features/memorials/pets/pet-types';

/** Stored in `media.captured_as`, so an id never changes. */
export type CaptureTopic = 'sound' | 'print' | 'habit' | 'together' | 'rest';

export interface CaptureIdea {
  topic: CaptureTopic;
  device: 'recorder' | 'camera' | 'video' | 'selfie';
  /** In place of the topic's own. */
  drawing?: 'closeUp';
  title: string;
  tip: string;
  /** It stays on the page after the goodbye, so it has no tense. */
  caption: string;
}

/** `@` stands for the pet's name. */
type Idea = Omit<CaptureIdea, 'topic'>;

const together: Idea = {
  device: 'selfie',
  title: 'A photo together',
  tip: 'Whoever holds the camera is in the fewest photos. Get into this one.',
  caption: 'Together with @',
};

const pawPrint: Idea = {
  device: 'camera',
  title: 'A paw print',
  tip: 'A damp paw on dark paper leaves one. A paw resting in your hand is just as good.',
  caption: '@’s paw',
};

const asleep: Idea = {
  device: 'camera',
  title: 'Asleep in the usual place',
  tip: 'Step back far enough to get the place in too.',
  caption: '@, asleep in the usual place',
};

const mealtime: Idea = {
  device: 'video',
  title: 'Mealtime',
  tip: 'Start filming before the food arrives.',
  caption: 'Mealtime with @',
};

const markings: Idea = {
  device: 'camera',
  drawing: 'closeUp',
  title: 'Colors and markings, up close',
  tip: 'Use daylight, with the flash off.',
  caption: '@, up close',
};

/** In the order in which they are shown. A topic that does not suit the animal is left out. */
const ideasByKind: Record<AnimalKind, Partial<Record<CaptureTopic, Idea>>> = {
  dog: {
    sound: {
      device: 'recorder',
      title: 'The sound of a bark',
      tip: 'A snore, a sigh or a tail on the floor will do too.',
      caption: 'The sound of @',
    },
    print: pawPrint,
    habit: {
      device: 'video',
      title: 'The usual walk',
      tip: 'A minute of it, at whatever pace suits @ today.',
      caption: 'The usual walk with @',
    },
    together,
    rest: asleep,
  },
  cat: {
    sound: {
      device: 'recorder',
      title: 'The sound of a purr',
      tip: 'Hold the bottom of your phone close, in a quiet room.',
      caption: '@’s purr',
    },
    print: pawPrint,
    habit: {
      device: 'video',
      title: 'The daily round',
      tip: 'The windowsill, the bowl, your lap. Follow @ for a minute.',
      caption: '@’s daily round',
    },
    together,
    rest: asleep,
  },
  rabbit: {
    sound: {
      device: 'recorder',
      title: 'The sound of munching',
      tip: 'Lay your phone beside something crisp.',
      caption: '@, munching',
    },
    print: pawPrint,
    habit: {
      device: 'video',
      title: 'That nose',
      tip: 'Get down to the floor and let @ come to you.',
      caption: '@’s nose',
    },
    together,
    rest: asleep,
  },
  'small-mammal': {
    sound: {
      device: 'recorder',
      title: 'Squeaks and rustles',
      tip: 'Leave your phone listening when @ is up and about.',
      caption: 'The sound of @',
    },
    print: {
      device: 'camera',
      title: 'A paw on your finger',
      tip: 'It shows how small those paws are.',
      caption: '@’s paw',
    },
    habit: mealtime,
    together,
    rest: asleep,
  },
  bird: {
    sound: {
      device: 'recorder',
      title: 'A song, a call or a word',
      tip: 'Leave your phone listening at the time of day when @ has most to say.',
      caption: '@’s voice',
    },
    print: { ...markings, title: 'Feathers, up close', caption: '@’s feathers' },
    habit: {
      device: 'video',
      title: 'The morning hello',
      tip: 'Start filming before @ sees you.',
      caption: 'Good morning from @',
    },
    together,
    rest: { ...asleep, title: 'In the favorite spot', caption: '@ in the favorite spot' },
  },
  fish: {
    habit: {
      device: 'video',
      title: 'A minute of swimming',
      tip: 'Dim the room and hold your phone close to the water or the glass.',
      caption: '@, swimming',
    },
    print: markings,
    together,
    rest: { ...asleep, title: 'The whole of home', caption: '@ at home' },
  },
  reptile: {
    print: markings,
    habit: mealtime,
    together,
    rest: { ...asleep, title: 'In the favorite spot', caption: '@ in the favorite spot' },
  },
  horse: {
    sound: {
      device: 'recorder',
      title: 'A nicker, or hoofbeats',
      tip: 'Stand out of the wind if you can.',
      caption: 'The sound of @',
    },
    print: {
      device: 'camera',
      drawing: 'closeUp',
      title: 'A hoofprint',
      tip: 'Find one in soft ground, and lay your hand beside it.',
      caption: '@’s hoofprint',
    },
    habit: {
      device: 'video',
      title: 'Coming to the gate',
      tip: 'Start filming before you call.',
      caption: '@, coming to the gate',
    },
    together,
    rest: { ...asleep, title: 'Out in the field', caption: '@ in the field' },
  },
  other: {
    sound: {
      device: 'recorder',
      title: 'An everyday sound',
      tip: 'Whatever tells you that @ is near.',
      caption: 'The sound of @',
    },
    print: markings,
    habit: mealtime,
    together,
    rest: { ...asleep, title: 'In the favorite spot', caption: '@ in the favorite spot' },
  },
};

export function captureIdeasFor(pet: { name: string; species: string }): CaptureIdea[] {
  const named = (words: string): string => words.replace('@', () => pet.name);
  return Object.entries(ideasByKind[animalKindOf(pet.species)]).map(([topic, idea]) => ({
    ...idea,
    topic: topic as CaptureTopic,
    tip: named(idea.tip),
    caption: named(idea.caption),
  }));
}
