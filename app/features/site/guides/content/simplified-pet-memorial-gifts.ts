import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';
export const guide = (): Guide => ({
  slug: 'simplified-pet-memorial-gifts',
  title: 'Simple pet memorial gifts you can give today',
  label: t`Simple memorial gifts`,
  searchTitle: 'Simple Pet Memorial Gifts That Cost Little',
  description: t`Six things to give today when a friend’s pet has died. Each costs little or nothing, and there are messages you can send as they are.`,
  keywords: [
    'simple pet memorial gifts',
    'free pet loss gift',
    'inexpensive pet sympathy gift',
    'help a friend whose pet died',
  ],
  topic: 'keepsakes',
  theme: 'lavender',
  animal: 'cat',
  lead: 'You heard this morning and want to do something by tonight. You probably have what you need already. Pick one of these, and let one be enough.',
  sections: [
    {
      heading: 'Six gifts that need no shopping',
      blocks: [
        {
          cards: [
            {
              title: 'A photo they have never seen',
              text: 'They thought there would be no more new pictures. Look through your phone for their pet, even at the edge of a party. One with both of them in it is best, since they were usually holding the camera.',
            },
            {
              title: 'A story on paper',
              text: 'Write down something the animal did while the owner was out of the room. The back of an envelope will do.',
            },
            {
              title: 'Supper on the step',
              text: 'Make extra of whatever you are having. Use a container you do not want back, and leave without waiting to be asked in.',
            },
            {
              title: 'The errand they dread',
              text: 'With their permission, cancel the food delivery, tell the groomer, or take the borrowed carrier back. Each is one less time they have to say it aloud.',
            },
            {
              title: 'Company at the worst hour',
              text: 'Ask which part of the day is hardest. It may be the six o’clock walk, or the key in the door. Be there, or on the phone, at that time.',
            },
            {
              title: 'An hour of listening',
              text: 'Ask how the two of them met, and stay for the long version. Save the story of your own pet for another visit.',
            },
          ],
        },
      ],
    },
    {
      heading: 'How to offer',
      blocks: [
        '“Let me know if you need anything” gives a tired person a job. Name the thing and the time, so that they can answer in one word.',
        {
          wording: [
            {
              when: 'Before sending photos',
              text: 'I found three pictures of Biscuit from the weekend he stayed with us. Would you like them now, or should I hold on to them for you?',
            },
            {
              when: 'Leaving food',
              text: 'There will be soup outside your door at six. You do not have to come out, or answer this.',
            },
            {
              when: 'Taking an errand',
              text: 'I have an hour free tomorrow. May I make the calls about Luna’s appointments and deliveries, so that the reminders stop?',
            },
          ],
        },
        'If no reply comes, do not take it to heart. Try again in a week. And when you do visit, leave the bowls and the blanket where they are, however helpful tidying might feel. That fur may be there on purpose.',
      ],
    },
    {
      heading: 'One more, for next month',
      blocks: [
        'Put the pet’s name in your calendar four weeks from today. When it comes up, send a line to say you were thinking of them. If there is a memorial page by then, go and light a candle on it. That is also a good time for [something more lasting](/pet-memorial-gifts), should you still want to give it.',
        'While the calendar is open, mark this day next year too. Almost nobody else will remember the date, and your friend will not have forgotten it.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Somewhere to put the photos you found',
    text: 'If your friend likes the idea, you can start a page for their pet this evening. It costs nothing.',
    buttons: [
      { label: 'See how it works', to: '/how-it-works' },
      { label: 'Look at the themes', to: '/pet-memorial-templates' },
    ],
  },
});
