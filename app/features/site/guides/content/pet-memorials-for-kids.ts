import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'pet-memorials-for-kids',
  aliases: ['kids-pet-memorials'],
  title: 'Pet memorials to make with kids',
  label: t`Pet memorials for kids`,
  searchTitle: 'Pet Memorials for Kids: Crafts and a Small Ceremony',
  description: t`Simple things to make with a child who misses a pet, questions to ask them, and a five-minute goodbye ceremony with words to read aloud.`,
  keywords: [
    'pet memorials for kids',
    'pet funeral for children',
    'pet memorial crafts',
    'pet goodbye ceremony',
  ],
  topic: 'ideas',
  theme: 'floral',
  animal: 'small-mammal',
  lead: 'A child who cannot tell you how it feels can often paint it, plant it or cover it in glue. Offer two ideas and let them pick. If you have yet to break the news, begin with [what to say at each age](/helping-kids-with-pet-loss).',
  sections: [
    {
      heading: 'Things to make at the kitchen table',
      blocks: [
        'Let it be crooked. A purple guinea pig with five legs is the one you will want in twenty years. Make your own alongside them, and stop when they wander off.',
        {
          cards: [
            {
              title: 'A treasure box',
              text: 'Decorate a shoebox and fill it with the tag, a toy and a photo. Keep it on a shelf they can reach without asking.',
            },
            {
              title: 'A remember-when jar',
              text: 'Everyone writes or draws memories on slips of paper. On a sad evening, pull one out and read it together.',
            },
            {
              title: 'A painted rock',
              text: 'Find a smooth one on a walk and paint the name on it. Older children may like a second, small enough for a coat pocket at school.',
            },
            {
              title: 'A book of one day',
              text: 'Fold three sheets of paper and staple the spine. Draw what your pet did from waking up to bedtime, with a page for every nap.',
            },
            {
              title: 'A pot of something growing',
              text: 'Sow what they liked to nibble or lie in. Use plenty of seeds, so that one failure is no tragedy, and choose a plant that is safe for your other animals.',
            },
            {
              title: 'A life-size portrait',
              text: 'Work out together how long they were from nose to tail, and draw them that big. A hamster fits on an index card. A retriever takes wrapping paper.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Interview the expert',
      blocks: [
        'Your child knew this animal from floor level and has information you lack. Ask a few questions and take down the answers exactly, grammar and all. Put the date and their age at the top.',
        {
          list: [
            'What did her fur feel like?',
            'What was the naughtiest thing she ever did?',
            'What game did only the two of you play?',
            'If she could talk, what would she have said all day?',
            'What do you want to tell her?',
          ],
        },
      ],
    },
    {
      heading: 'A five-minute ceremony',
      blocks: [
        'You can gather around a grave, a flowerpot or a photo on the rug. If you plan a burial at home, check your local rules first and have the digging done beforehand. Tell the children what they will see, and give each a job: carrying the flowers, ringing a bell, holding your hand. Watching from the window is a job too.',
        'One adult can read these parts in order, putting in your pet’s name.',
        {
          wording: [
            {
              when: 'To begin',
              text: 'We are here to say goodbye to [name], who was part of our family. It is okay to cry, okay to laugh, and okay to be quiet.',
            },
            {
              when: 'Going around the circle',
              text: 'Let’s each say one thank-you, or squeeze a hand to pass. I will go first. Thank you, [name], for [something small].',
            },
            {
              when: 'Leaving a gift',
              text: 'If you brought a drawing or a flower, you can put it down now. Then we will take three slow breaths and think about [name].',
            },
            {
              when: 'All together, a line at a time',
              text: 'We fed you and we played with you. We loved you every day. We’ll tell each other all your stories. In our family you will stay.',
            },
            {
              when: 'To end',
              text: 'Goodbye, [name]. We are glad you lived with us. Now let’s go and have something to eat.',
            },
          ],
        },
        'Somebody may giggle, or ask about worms. That has not spoiled anything.',
        {
          title: 'Before anything goes in the ground',
          note: 'Make sure your child understands that whatever is buried stays buried. Take a picture of the drawing, and keep back any toy they sleep with.',
        },
      ],
    },
    {
      heading: 'Making a page together',
      blocks: [
        'Paper tears and paint washes off, so photograph what they made. On {site} you can keep those pictures beside the pet’s own, and use the interview as the tribute. You do the typing, and your child picks the theme and lights the first candle.',
        'For a page with children on it, we suggest [unlisted or private](/memorial-page-privacy). Leave out surnames and the name of the school, and read any visitors’ messages yourself before you read them aloud.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'A home for the drawings',
    text: 'Make a page that your child can ask to visit, next week or when they are grown.',
    buttons: [{ label: 'Create a Memorial', to: '/register' }],
  },
});
