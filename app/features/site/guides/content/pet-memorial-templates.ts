import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'pet-memorial-templates',
  title: 'Pet memorial templates',
  label: t`Memorial templates`,
  searchTitle: 'Ten Free Pet Memorial Templates and Tribute Outlines',
  description: t`Preview ten free memorial themes, find the one that suits your pet’s photo, and borrow a tribute outline to fill in with your own details.`,
  keywords: ['pet memorial templates', 'pet memorial themes', 'pet tribute template', 'pet obituary outline'],
  topic: 'pawlight',
  theme: 'floral',
  animal: 'rabbit',
  lead: 'A blank page is a lot to face just now. Here are ten settings for your pet’s picture, and a few outlines for the words. Every theme holds the same things, so you can choose purely by how it feels.',
  sections: [
    {
      heading: 'Ten themes',
      blocks: [
        'Each one is a different landscape with colors of its own. Choose a theme to start your page with it. You can switch later without losing a word or a photo.',
        { show: 'themes' },
      ],
    },
    {
      heading: 'Start with where they were happiest',
      blocks: [
        'Think of where you would go looking if the house were too quiet. A dog who could not pass water without getting into it belongs by the lake in **Blue** or among the dunes in **Beige**. One who lived for the trail has the pines in **Forest**. For the cat who followed the sun from room to room there is **Sunset**, and for the hamster whose day began at your bedtime, **Night**.',
        '**Floral** suits a garden animal, including one who ate the garden. **Sky** has a faint rainbow, if that picture comforts you. **Classic** puts an old oak beside a gate, for someone who always waited there. **Gray** and **Lavender** are the quietest of the ten.',
        'A memorial is allowed to be bright. If your pet was a clown, pick the one that would make the family smile.',
      ],
    },
    {
      heading: 'Or match the photo',
      blocks: [
        'Hold your favorite picture beside the previews. Look for a color in its background, or in the collar or the eyes, and find a theme that repeats it. These pairings are a place to start.',
        {
          table: {
            columns: ['Your photo', 'Try', 'Why'],
            rows: [
              [
                'A black or dark brown coat',
                'Beige or Sky',
                'Pale surroundings keep the attention on a dark face.',
              ],
              ['A white or cream coat', 'Night or Forest', 'Deeper colors make light fur glow.'],
              ['Ginger, red or gold', 'Blue or Sunset', 'Blue sets the warmth off, and Sunset joins in.'],
              ['Tabby, gray or brindle', 'Lavender or Floral', 'A little color lifts a muted coat.'],
              ['Bright feathers or scales', 'Gray', 'Mist leaves all the color to them.'],
              ['An old, faded print', 'Classic or Beige', 'Warm paper tones sit well with its age.'],
            ],
          },
        },
        'If two seem equally right, take the one you looked at first. People will be looking at the face.',
      ],
    },
    {
      heading: 'Tribute outlines to fill in',
      blocks: [
        'Copy one and replace each part in brackets. Drop any sentence that does not fit, and change the rest until it sounds like you talking. Each leaves plenty of room within the tribute’s 1,000 characters.',
        {
          wording: [
            {
              when: 'When you can manage only a little',
              text: '[Name] shared our home for [how long] and loved [one thing] above all else. We miss [him/her] most at [time of day].',
            },
            {
              when: 'For a long life',
              text: 'We met [name] in [year], at [place]. Since then [he/she] has seen us through [two changes in your life]. In the early years it was all [young habit]. Later it was [old habit]. The one thing that never changed was [what stayed the same].',
            },
            {
              when: 'For a rescue',
              text: 'We know little about [name]’s life before [year]. [He/She] arrived afraid of [something]. Then one day [first sign of trust], and we knew we had been accepted. For the next [how long], [he/she] had [favorite comfort] and people to count on.',
            },
            {
              when: 'For a life cut short',
              text: '[Name] had only [how long] with us, and used it to [favorite mischief]. We had been looking forward to [a plan]. We are so glad we got [one good day].',
            },
            {
              when: 'For a character',
              text: '[Name], also known as [nicknames], ran this household from [favorite spot]. [He/She] approved of [two things], objected to [one thing], and never apologized for [the incident]. The staff are heartbroken.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Make the outline yours',
      blocks: [
        'Fill each blank with the smallest true thing. “Loved food” could be anyone. “Could hear a banana being peeled from upstairs” is one particular rabbit. Use the silly nickname. Leave out the illness unless you want it there. Whatever is only between the two of you can go in [a private letter](/letters).',
        'Then read it aloud once. Wherever you stumble, write what you would have said across the kitchen table.',
      ],
    },
  ],
  supportLines: false,
  closing: {
    heading: 'See it with their picture',
    text: 'All ten themes are free, and no choice is final.',
    buttons: [{ label: 'Create a Memorial', to: '/register' }],
  },
});
