import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'how-it-works',
  title: 'How {site} works',
  label: t`How it works`,
  searchTitle: 'How to Create a Pet Memorial Page in Five Steps',
  description: t`From your pet’s name to a page you can share: the five steps, what visitors can do, and plain answers about cost, accounts and changes.`,
  keywords: ['how to create a pet memorial', 'pet memorial page', 'pet tribute page'],
  topic: 'pawlight',
  theme: 'lavender',
  animal: 'cat',
  lead: 'The only thing you must have is your pet’s name. {site} asks for a little at a time and saves as you type, so you can put the phone down whenever you need to.',
  whenSignUpClosed: {
    'No. Choose “Continue without an account” and you will get a private recovery link. Keep it safe, because it is your way back in. A guest’s page is listed in the gallery only after an account claims it.':
      'Yes, to make a memorial. This site is not taking new accounts or guests just now. Visitors never need an account.',
  },
  sections: [
    {
      heading: 'The five steps',
      blocks: [
        {
          steps: [
            {
              title: 'Enter pet details',
              text: 'Give their name and, if you like, the kind of animal and their dates. Plenty of pets arrive without a birthday. A year alone will do, and so will a blank.',
            },
            {
              title: 'Upload photos',
              text: 'Choose up to 10 to begin with. The first becomes the main picture, so start with the one that looks most like them. If you cannot face the photos today, one of our drawings stands in.',
            },
            {
              title: 'Write your tribute',
              text: 'There is room for 1,000 characters, about two short paragraphs. The memory prompts give you a question to answer. In browsers that support it you can dictate instead, though the browser may send the sound to its maker.',
            },
            {
              title: 'Choose a design',
              text: 'Pick one of [ten themes](/pet-memorial-templates), each with its own landscape and colors. This is also where you decide who may see the page and what its address will be. Public is selected to begin with, so change it here if you want something quieter.',
            },
            {
              title: 'Share the page',
              text: 'Read it over, go back to anything you want to fix, and publish. Then tap “Send to family”, and the message is already written. You might send it to one person tonight and everyone else next week.',
            },
          ],
        },
      ],
    },
    {
      heading: 'What a finished page looks like',
      blocks: [
        'These three samples are about imagined pets. Open one and try lighting a candle to see what your friends would see.',
        { show: 'samples' },
      ],
    },
    {
      heading: 'What visitors can do',
      blocks: [
        'People often want to do something for you and cannot think what. The page gives them three small things, and none of them calls for an account.',
        {
          cards: [
            {
              title: 'Light a candle',
              text: 'One tap, for the friend who is thinking of you and has no words. The page keeps count, and they can add their name if they wish.',
            },
            {
              title: 'Leave a flower',
              text: 'A quiet way of saying they came by. It is simple enough for a grandchild on someone’s lap.',
            },
            {
              title: 'Share a memory',
              text: 'They write their name and a few lines on the Tribute Wall, with photos if they have some, or record their voice or a video, and others can reply. This is how you learn that the neighbor had been slipping him cheese for years.',
            },
          ],
        },
      ],
    },
    {
      heading: 'What you can add later',
      blocks: [
        'Memories come back out of order, often while you are doing something else. The page has places waiting for them, and visitors never see the ones you leave empty.',
        {
          list: [
            '**A longer story,** for everything the tribute could not hold.',
            '**An album,** with video and audio too. There is no limit on the number of photos, within a storage allowance that the album shows you.',
            '**A timeline,** from the ride home to the last summer.',
            '**Favorite things,** such as the toy, the treat and the best friend.',
            '**“Before I Forget” prompts,** for details like the sound they made when you picked up your keys.',
            '**[Private letters](/letters),** for what you want to say to them and to nobody else. These never appear on the page unless you copy them there.',
          ],
        },
      ],
    },
    {
      heading: 'Common questions',
      blocks: [
        {
          faq: [
            {
              question: 'Does it cost anything?',
              answer: 'No. Making a page and keeping it are both free, with no ads and no renewal fees.',
            },
            {
              question: 'Do I need an account?',
              answer:
                'No. Choose “Continue without an account” and you will get a private recovery link. Keep it safe, because it is your way back in. A guest’s page is listed in the gallery only after an account claims it.',
            },
            {
              question: 'Can I make a page while my pet is still alive?',
              answer:
                'Yes. Check “Still with us” in the first step. The page starts unlisted and speaks in the present tense, and family can send love, photos and stories. It becomes a memorial only when you say so. Our guide to [the last weeks](/last-weeks-with-your-pet) has a sample.',
            },
            {
              question: 'Can I change the page after publishing?',
              answer:
                'Yes. The name, dates, photos, words and theme can all be edited, as often as you like.',
            },
            {
              question: 'Who will be able to see it?',
              answer:
                'You choose between everyone, people with the link, and the owners alone. The [privacy guide](/memorial-page-privacy) compares the three.',
            },
            {
              question: 'Can my family help?',
              answer:
                'Yes. Send them the family link, or make someone a co-owner so that you look after the page together.',
            },
            {
              question: 'Can I make one for someone else?',
              answer:
                'Yes. Make the page, then hand it over with a link or a printed card. They need no account to accept it. Clinics, crematoria and shelters have [a desk for this](/for-practices).',
            },
            {
              question: 'What if my family reads another language?',
              answer:
                'Send everyone the same link. Buttons and headings follow each visitor’s language where this site offers it, and what people wrote stays as they wrote it.',
            },
            {
              question: 'Can I keep a copy, or print something?',
              answer:
                'Yes. [Keepsakes](/keepsakes) has a copy that opens without the internet, a film to send, and a card, a photo to frame and a memory book to print.',
            },
            {
              question: 'What if I stay away for a long time?',
              answer:
                'A page is never deleted for being inactive. If you delete it yourself, you have 30 days to change your mind.',
            },
          ],
        },
      ],
    },
  ],
  supportLines: false,
  closing: {
    heading: 'Begin with their name',
    text: 'The rest can come a little at a time.',
    buttons: [{ label: 'Create a Memorial', to: '/register' }],
  },
});
