import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'pet-anniversary',
  aliases: ['pet-anniversary-tribute'],
  title: 'The anniversary of a pet’s death',
  label: t`Pet anniversaries`,
  searchTitle: 'Pet Loss Anniversary: Messages and Ways to Mark It',
  description: t`How to meet the first anniversary of a pet’s death, what to do on their birthday, and messages to write for your own pet or send to a friend.`,
  keywords: [
    'pet death anniversary',
    'pet anniversary tribute',
    'one year without my dog',
    'pet birthday remembrance',
  ],
  topic: 'grief',
  theme: 'sunset',
  animal: 'horse',
  lead: 'Sometimes you know before you look at the calendar. The light comes through the kitchen at the same angle, you are wearing the same coat, and there it all is again. A small plan can make the day easier to meet.',
  sections: [
    {
      heading: 'The week before',
      blocks: [
        'The approach can be harder than the date. You may catch yourself counting: a year ago today she stopped eating, a year ago tomorrow we saw the vet. When that starts, count further back as well. Two years ago today she was probably asleep on the laundry. That day belongs to her just as much.',
        'Feeling raw again does not undo the months in which you were managing. Make a little room for it. If the date brings back the decision, read about [guilt after euthanasia](/guilt-after-pet-euthanasia).',
        {
          checklist: [
            'Move anything demanding off that day, if you can.',
            'Mention the date to one friend. People who care still forget.',
            'Pause your phone’s photo memories if you would rather not be surprised.',
            'Ask the household whether they want to mark it together or each in their own way.',
            'Decide what you will do afterward, even if it is only soup and an old movie.',
          ],
        },
      ],
    },
    {
      heading: 'On the day',
      blocks: [
        'Choose something with a beginning and an end, and fit it to the strength you wake up with.',
        {
          table: {
            columns: ['If you have', 'You could'],
            rows: [
              ['A minute', 'Say their name out loud. You may not have heard it in months.'],
              ['A quarter of an hour', 'Have your coffee in their spot, at the time you used to feed them.'],
              [
                'An hour',
                '[Write and tell them](/letters) the year’s news: who moved in next door, what the squirrels have gotten away with.',
              ],
              ['An afternoon', 'Go back to the beach, the barn or the street where you lived together.'],
              [
                'Company',
                'Cook whatever they used to steal, and have each person bring a story to the table.',
              ],
            ],
          },
        },
        'If they have a memorial page, reread what people wrote in the first week. You may have been too stunned to take it in. Light a candle there, and add one thing that has come back to you since.',
      ],
    },
    {
      heading: 'Words for the anniversary',
      blocks: [
        'A good message needs only how long it has been, one thing you still do because of them, and what you would like them to know. Swap the details in these for your own.',
        {
          wording: [
            {
              when: 'The first year',
              text: 'One year today. We have been through every season without you now, and I still open the door slowly in case you are lying behind it.',
            },
            {
              when: 'When it still hurts badly',
              text: 'I thought a year would feel longer. I miss you this morning the way I did on the first one.',
            },
            {
              when: 'When it has begun to ease',
              text: 'I told the story about you and the Thanksgiving pie today, and laughed all the way to the end. I thought you would want to know.',
            },
            {
              when: 'Years later',
              text: 'Five years. You never saw this house, and I can still tell you exactly which window would have been yours.',
            },
            {
              when: 'Asking others to remember',
              text: 'It is a year since [name] died. If you have a photo or a story I might not know, today would be a good day to send it.',
            },
            {
              when: 'To a friend whose pet died',
              text: 'I remembered that it was this time last year. I still think of [name] meeting me at your gate. No need to write back.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Birthdays and homecoming days',
      blocks: [
        'Nothing says the day they died must be the one you keep. Many of us would rather remember the day they came home, carsick and enormous in the ears. If you never knew a birthday, pick the time of year they loved best. Buy the usual treat and give it to an animal you know, with the owner’s blessing.',
        {
          wording: [
            {
              when: 'On a birthday',
              text: 'You would have been fourteen today, and you would have eaten the wrapping paper. Happy birthday, old friend.',
            },
            {
              when: 'On the day you met',
              text: 'Ten years ago I went just to look. Thank you for having other plans.',
            },
          ],
        },
      ],
    },
    {
      heading: 'If the date slips past',
      blocks: [
        'One year you may notice on Thursday that it was Monday. That can sting like a betrayal. But your pet never knew what day it was, and thought well of you on all of them. Remember them on Thursday.',
        'If you would like to be told, your memorial’s Keepsakes page can put the birthday and the anniversary in your calendar, or email you that morning. It never does unless you ask. The page’s film is there too, if you would like to watch it together.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Spend a few minutes with them',
    text: 'Sign in to return to their page. If you never made one, a year later is a fine time to begin.',
    buttons: [{ label: "Visit Your Pet's Memorial", to: '/login' }],
  },
});
