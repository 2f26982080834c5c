import { select, t } from '@lingui/core/macro';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Gender } from '~/features/memorials/pets/gender';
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

type Idea = Omit<CaptureIdea, 'topic'>;

/** In the order in which they are shown. A topic that does not suit the animal is left out. */
function ideasByKind(
  petName: string,
  gender: Gender,
): Record<AnimalKind, Partial<Record<CaptureTopic, Idea>>> {
  const together: Idea = {
    device: 'selfie',
    title: t`A photo together`,
    tip: t`Whoever holds the camera is in the fewest photos. Get into this one.`,
    caption: t`Together with ${petName}`,
  };

  const pawPrint: Idea = {
    device: 'camera',
    title: t`A paw print`,
    tip: t`A damp paw on dark paper leaves one. A paw resting in your hand is just as good.`,
    caption: t`${petName}’s paw`,
  };

  const asleep: Idea = {
    device: 'camera',
    title: select(gender, { other: 'Asleep in the usual place' }),
    tip: t`Step back far enough to get the place in too.`,
    caption: select(gender, { other: `${petName}, asleep in the usual place` }),
  };

  const mealtime: Idea = {
    device: 'video',
    title: t`Mealtime`,
    tip: t`Start filming before the food arrives.`,
    caption: t`Mealtime with ${petName}`,
  };

  const markings: Idea = {
    device: 'camera',
    drawing: 'closeUp',
    title: t`Colors and markings, up close`,
    tip: t`Use daylight, with the flash off.`,
    caption: t`${petName}, up close`,
  };

  return {
    dog: {
      sound: {
        device: 'recorder',
        title: t`The sound of a bark`,
        tip: t`A snore, a sigh or a tail on the floor will do too.`,
        caption: t`The sound of ${petName}`,
      },
      print: pawPrint,
      habit: {
        device: 'video',
        title: t`The usual walk`,
        tip: t`A minute of it, at whatever pace suits ${petName} today.`,
        caption: t`The usual walk with ${petName}`,
      },
      together,
      rest: asleep,
    },
    cat: {
      sound: {
        device: 'recorder',
        title: t`The sound of a purr`,
        tip: t`Hold the bottom of your phone close, in a quiet room.`,
        caption: t`${petName}’s purr`,
      },
      print: pawPrint,
      habit: {
        device: 'video',
        title: t({ message: 'The daily round', comment: 'A cat’s usual tour of the home' }),
        tip: select(gender, { other: `The windowsill, the bowl, your lap. Follow ${petName} for a minute.` }),
        caption: t`${petName}’s daily round`,
      },
      together,
      rest: asleep,
    },
    rabbit: {
      sound: {
        device: 'recorder',
        title: t`The sound of munching`,
        tip: t`Lay your phone beside something crisp.`,
        caption: t`${petName}, munching`,
      },
      print: pawPrint,
      habit: {
        device: 'video',
        title: t({
          message: 'That nose',
          comment: 'Fondly: an idea for a video of a rabbit’s twitching nose',
        }),
        tip: t`Get down to the floor and let ${petName} come to you.`,
        caption: t`${petName}’s nose`,
      },
      together,
      rest: asleep,
    },
    'small-mammal': {
      sound: {
        device: 'recorder',
        title: t`Squeaks and rustles`,
        tip: select(gender, { other: `Leave your phone listening when ${petName} is up and about.` }),
        caption: t`The sound of ${petName}`,
      },
      print: {
        device: 'camera',
        title: t`A paw on your finger`,
        tip: t`It shows how small those paws are.`,
        caption: t`${petName}’s paw`,
      },
      habit: mealtime,
      together,
      rest: asleep,
    },
    bird: {
      sound: {
        device: 'recorder',
        title: t`A song, a call or a word`,
        tip: t`Leave your phone listening at the time of day when ${petName} has most to say.`,
        caption: t`${petName}’s voice`,
      },
      print: { ...markings, title: t`Feathers, up close`, caption: t`${petName}’s feathers` },
      habit: {
        device: 'video',
        title: t`The morning hello`,
        tip: t`Start filming before ${petName} sees you.`,
        caption: t`Good morning from ${petName}`,
      },
      together,
      rest: { ...asleep, title: t`In the favorite spot`, caption: t`${petName} in the favorite spot` },
    },
    fish: {
      habit: {
        device: 'video',
        title: t`A minute of swimming`,
        tip: t`Dim the room and hold your phone close to the water or the glass.`,
        caption: t`${petName}, swimming`,
      },
      print: markings,
      together,
      rest: {
        ...asleep,
        title: t({ message: 'The whole of home', comment: 'A photo of the whole tank or pond' }),
        caption: t`${petName} at home`,
      },
    },
    reptile: {
      print: markings,
      habit: mealtime,
      together,
      rest: { ...asleep, title: t`In the favorite spot`, caption: t`${petName} in the favorite spot` },
    },
    horse: {
      sound: {
        device: 'recorder',
        title: t`A nicker, or hoofbeats`,
        tip: t`Stand out of the wind if you can.`,
        caption: t`The sound of ${petName}`,
      },
      print: {
        device: 'camera',
        drawing: 'closeUp',
        title: t`A hoofprint`,
        tip: t`Find one in soft ground, and lay your hand beside it.`,
        caption: t`${petName}’s hoofprint`,
      },
      habit: {
        device: 'video',
        title: t`Coming to the gate`,
        tip: t`Start filming before you call.`,
        caption: t`${petName}, coming to the gate`,
      },
      together,
      rest: { ...asleep, title: t`Out in the field`, caption: t`${petName} in the field` },
    },
    other: {
      sound: {
        device: 'recorder',
        title: t`An everyday sound`,
        tip: t`Whatever tells you that ${petName} is near.`,
        caption: t`The sound of ${petName}`,
      },
      print: markings,
      habit: mealtime,
      together,
      rest: { ...asleep, title: t`In the favorite spot`, caption: t`${petName} in the favorite spot` },
    },
  };
}

export function captureIdeasFor(pet: { name: string; species: string; gender?: Gender }): CaptureIdea[] {
  const ideas = ideasByKind(pet.name, pet.gender ?? 'neither')[animalKindOf(pet.species)];
  return Object.entries(ideas).map(([topic, idea]) => ({ ...idea, topic: topic as CaptureTopic }));
}
