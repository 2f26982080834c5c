import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'bird-memorial-tribute',
  title: 'A tribute to your bird',
  label: t`Bird memorial tribute`,
  searchTitle: 'Bird Memorial Tributes: Words, Examples and Comfort',
  description: t`Remembering a parrot, budgie, canary or finch: saving their sounds, writing about a long life, caring for a bonded mate, and three example tributes.`,
  keywords: ['bird memorial', 'pet bird tribute', 'parrot memorial', 'budgie loss', 'bird memorial quotes'],
  topic: 'words',
  theme: 'sky',
  animal: 'bird',
  lead: 'The quiet is what you notice first. You run the tap and nobody joins in. You put your key in the door and it goes unannounced. A bird takes part in everything a household does, out loud, and when that stops you can hear the refrigerator from every room.',
  sections: [
    {
      heading: 'Save the sounds first',
      blocks: [
        'Photographs will keep the colors for you. The voice takes a little more work, and it is best done while it is still in your ear.',
        {
          checklist: [
            'Write out every word and noise, spelled the way your bird said it. Count the microwave beep and your own cough.',
            'Beside each, note what it meant. “Hello” may have meant “I see that you have toast.”',
            'Record yourself doing the call you shared, both your part and the reply.',
            'Ask relatives to keep old voicemails from you. There may be someone shouting in the background.',
            'Slip a few molted feathers into an envelope, and store it flat, dry and out of the sun.',
          ],
        },
        'You need not listen to any of it yet. If the mornings are too still, leave a radio on low in the room where the cage is. Some people carry the cage out the first day, and some go on covering it at night for weeks. Do whichever lets you walk through that room.',
      ],
    },
    {
      heading: 'When it was half your life',
      blocks: [
        'A parrot can be with you through jobs, houses and marriages. You may have made plans for who would take the bird after you, never expecting to be the one left. And if your bird spoke in the voice of someone who has died, you have just lost that voice a second time. Tell people so. It helps them understand the size of it.',
        'Do not try to fit decades into a paragraph. List the places the cage stood, and write one memory for each window. For a finch or a budgie who had only a few years, take a single day instead, from the cover coming off to the last mutter at night.',
      ],
    },
    {
      heading: 'Three birds, remembered',
      blocks: [
        {
          examples: [
            {
              petName: 'Admiral',
              petType: 'African Grey Parrot',
              theme: 'gray',
              story:
                'Admiral was my father’s for nineteen years and mine for twenty-two. He could do a telephone we got rid of long ago, and he would let it ring twice, then answer it as Dad. “Yep. Yep. Well, all right then.” He threw peas at three generations of us. Every night when I turned off the kitchen light, he told me to drive safe. I say it to myself now, on the stairs.',
            },
            {
              petName: 'Pim',
              petType: 'Budgie',
              theme: 'sky',
              story:
                'Pim weighed about as much as a letter and was afraid of nothing. He bathed in wet lettuce. He rode around on my glasses, hanging upside down to check that I was still behind them. For six years he pushed the same coin off my desk and leaned over to watch it land, and for six years I picked it up. It is on the edge of the desk now, ready.',
            },
            {
              petName: 'Clementine',
              petType: 'Lovebird',
              theme: 'sunset',
              story:
                'Clementine cut our mail into neat strips and wore them in her tail. She tolerated us, but she adored Basil, and for eleven years they slept pressed so close that they looked like one stout bird. She always took the side nearest the draft. He still leaves it for her. We have moved our breakfast table next to him, and the three of us are managing together.',
            },
          ],
        },
      ],
    },
    {
      heading: 'If a mate is still calling',
      blocks: [
        {
          title: 'Call your vet today',
          note: 'If another bird shared the cage or the room, tell a vet who treats birds about the death, and ask whether the survivor should be seen. Do not put a fluffed-up, sleepy bird or an untouched dish down to grief. If breathing looks like hard work, ask for emergency care.',
        },
        'Hearing one bird call for another is very hard. Answer when you can, in your ordinary voice. Keep meals and bedtime where they were, leave the familiar perches in place, and bring your own chair closer. Notice how much is really eaten, since a dish of empty husks can look full.',
        'You do not have to find a new companion this week. When you begin to wonder about it, ask the vet what suits your bird and how to make the introduction.',
      ],
    },
    {
      heading: 'Lines to borrow',
      blocks: [
        'Any of these can open a tribute, or sit in a frame beside a feather.',
        {
          quotes: [
            { text: 'You had wings, and you walked across the table to be with me.' },
            {
              text: 'I thought the house came with music. It was you.',
              after: 'Matthew Arnold, Poor Matthias',
            },
            { text: 'You weighed almost nothing. My shoulder misses all of it.' },
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Keep the voice with the pictures',
    text: 'A {site} page holds audio and video as well as photographs, so the whistle is there when you are ready to hear it.',
    buttons: [{ label: 'Make a page for your bird', to: '/register' }],
  },
});
