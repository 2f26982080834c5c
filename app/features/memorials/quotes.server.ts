import { t } from '@lingui/core/macro';
import type { QuoteSet } from './pets/pet-type-table';

export function quotes(): Record<QuoteSet, string[]> {
  return {
    generic: [
      t({
        message: 'You will go on noticing feeding time. Let it be a minute that is still theirs.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'They had one name on paper and a dozen more at home.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Most of it happened on ordinary days, which is why the ordinary days are hard.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You learned a whole language that only two of you spoke.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'There is no hurry about putting their things away.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'The blurry photos count too. That is how they looked when they were busy living.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Nobody else knew exactly how they liked things. You did.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'They never knew what you did for a living. They knew when you were home.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'The last day was one day. There were all the others.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Tell the funny story again. It is as true as the sad one.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Looking after someone is a habit, and the hands are the last to hear the news.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'For you it was some of your years. For them it was home.',
        comment:
          'A daily quote for someone whose pet has died. Write your own on this theme, not word for word.',
      }),
    ],
    dog: [
      t({
        message: 'You know every tree on the street because someone insisted on stopping at each one.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Ten minutes away or ten days, the welcome was the same.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You may be spelling out the word “walk” for a while yet.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'A crumb falls in the kitchen now, and it just stays there.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Half the neighborhood knew the dog’s name before they learned yours.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'There are still treats in the pocket of some winter coat.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'It never mattered where the car was going, as long as you were both in it.',
        comment:
          'A daily quote for someone whose dog has died. Write your own on this theme, not word for word.',
      }),
    ],
    cat: [
      t({
        message: 'The sun still crosses the floor by the route your cat worked out.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'There was a whole house to sleep in, and the choice was your arm.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You bought the bed. The box it came in was much appreciated.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You still open the door carefully, with one foot ready.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'A slow blink from across the room was the entire speech.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Some of that fur is in the good sweater for keeps.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You sat still for hours so as not to wake someone. It was time well spent.',
        comment:
          'A daily quote for someone whose cat has died. Write your own on this theme, not word for word.',
      }),
    ],
    bird: [
      t({
        message: 'A few ounces of bird, and the whole morning was arranged around them.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You whistle the first half and still leave room for the answer.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'A feather turns up behind the bookcase, and the day stops for a moment.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'One eye, a tilted head, and you had been thoroughly considered.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'It takes a long time for a bird to decide about a person. You were decided on.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Half the seed went on the floor. You would gladly sweep it again.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Someone always told you when it was morning.',
        comment:
          'A daily quote for someone whose bird has died. Write your own on this theme, not word for word.',
      }),
    ],
    fish: [
      t({
        message: 'You meant to look for a minute, and it was often twenty.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You kept a whole small world at the right temperature.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Anyone who doubts that a fish knows you never saw you walk up with breakfast.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'It was a quiet friendship, conducted mostly at the water’s edge.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Your eye still goes to the place behind the plant.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'One slow turn in the water, and the day slowed down to match.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You carried all those buckets for someone you could never hold.',
        comment:
          'A daily quote for someone whose fish has died. Write your own on this theme, not word for word.',
      }),
    ],
    rabbit: [
      t({
        message: 'Every so often, a perfectly still rabbit had to leap for no reason but the day.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'A rabbit flops over only where it feels safe. That was next to you.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'The tooth marks on the baseboard can stay.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You got down on the floor and waited, and that is how it began.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You still set aside the carrot tops.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'One thump, and the household knew where it stood.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Hay will keep turning up for years, in places hay could not have reached.',
        comment:
          'A daily quote for someone whose rabbit has died. Write your own on this theme, not word for word.',
      }),
    ],
    reptile: [
      t({
        message: 'You made a small summer in one corner and switched it on every day.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Nothing was ever rushed, including the decision to trust you.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'To someone who had to borrow all their warmth, you were a good place to be.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You could tell content from cross on a face that others said never changed.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'An hour on a warm stone was a full afternoon’s work.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'Some company asks for no conversation at all.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
      t({
        message: 'You knew that pattern of scales the way you know the road home.',
        comment:
          'A daily quote for someone whose reptile has died. Write your own on this theme, not word for word.',
      }),
    ],
  };
}
