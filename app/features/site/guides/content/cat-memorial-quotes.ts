import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

const hardy = 'Thomas Hardy, Last Words to a Dumb Friend';

export const guide = (): Guide => ({
  slug: 'cat-memorial-quotes',
  title: 'Cat memorial quotes',
  label: t`Cat memorial quotes`,
  searchTitle: '20 Cat Memorial Quotes for Cards, Urns and Pages',
  description: t`Twenty original lines for a cat who has died, from a few words for an urn to something to read aloud, with help choosing the one that fits.`,
  keywords: ['cat memorial quotes', 'cat loss quotes', 'short cat epitaphs', 'words for a cat who died'],
  topic: 'words',
  theme: 'lavender',
  animal: 'cat',
  lead: 'A cat makes so little noise that you would not expect the house to sound different. It does. If you need a few words for a card, an urn or the top of a page, here are twenty lines we wrote for you to borrow. Change any of them until it sounds like your cat.',
  whenReplaced: {
    searchTitle: 'Cat Memorial Quotes for Cards, Urns and Pages',
    description: t`Lines for a cat who has died, from a few words for an urn to something to read aloud, with help choosing the one that fits.`,
    lead: 'A cat makes so little noise that you would not expect the house to sound different. It does. Here are some words for a card, an urn or the top of a page.',
  },
  sections: [
    {
      heading: 'Literary',
      blocks: [
        'Thomas Hardy wrote a poem for a cat who had died, and William Cowper wrote one for a hare. A line marked “after” was prompted by that poem, but the words are ours, so please do not put the poet’s name under it. These suit a framed photograph or the first page of an album.',
        {
          quotes: [
            {
              text: 'We held the deed to the house, but it was the cat who lived in all of it.',
              after: hardy,
            },
            {
              text: 'I have been through every room, and each one thinks you are in the next.',
              after: hardy,
            },
            {
              text: 'Here lies one who was never quite tamed, and who stayed anyway.',
              after: 'William Cowper, Epitaph on a Hare',
            },
            { text: 'You lay down on every book I opened. I see now that you were the better story.' },
            { text: 'Let the record show a long reign, a small kingdom and one devoted subject.' },
          ],
        },
      ],
    },
    {
      heading: 'Heartfelt',
      blocks: [
        'These speak straight to your cat. Try one when you are telling friends the news, or at the end of [a letter that nobody else will read](/letters).',
        {
          quotes: [
            { text: 'I still sleep around the place where you would be.' },
            { text: 'You never came when I called. You always came when I cried.' },
            { text: 'Thank you for growing old where I could watch over you.' },
            { text: 'For years I said I lived alone. It was never true until now.' },
            { text: 'Wake me at five again. I promise I would not say a word about it.' },
          ],
        },
      ],
    },
    {
      heading: 'Short',
      blocks: [
        'For a tag, a small stone or the lid of a box. Ask the engraver how many characters will fit, spaces included, and save room for the name. If something has to go, let it be the dates.',
        {
          quotes: [
            { text: 'Small feet, deep tracks.' },
            { text: 'Loved on your own terms.' },
            { text: 'Still your chair.' },
            { text: 'All nine, well lived.' },
            { text: 'In for the night.' },
          ],
        },
      ],
    },
    {
      heading: 'Poetic',
      blocks: [
        'These are made to be said aloud, in the garden or beside a candle. Go more slowly than feels natural. If your voice gives out, pass the paper to someone else.',
        {
          quotes: [
            { text: 'You left the way snow leaves a wall, quietly, while I was looking right at you.' },
            { text: 'The moon is on the windowsill tonight, curled in your place, giving no heat.' },
            { text: 'Somewhere under my ribs, the purr goes on.' },
            { text: 'At dusk, every shadow in the hall has ears and a tail.' },
            { text: 'Fold your paws, tuck in the dark. I will see to the morning.' },
          ],
        },
      ],
    },
    {
      heading: 'Choosing one',
      blocks: [
        'Go back to the line that made you stop scrolling. That is usually the one. If two or three did, put each through these questions.',
        {
          checklist: [
            '**Is it true of this cat?** A cat who bit the vet and ruled the dog deserves better than “gentle.”',
            '**Would you say it?** Read it out with the name in front. Swap any word that feels like someone else’s coat.',
            '**Does it fit the life?** A line about old age will hurt if you only had one summer.',
            '**Can you live beside it?** The rawest line may be right for this week. For anything carved, pick one you could pass every morning for ten years.',
          ],
        },
        'Then change one thing. “Still your chair” might be “Still your radiator” at your house, or “Still your side of the bed.” One real object does more than any adjective.',
        {
          title: 'If it is for someone else’s cat',
          note: 'Pick from the short lines, write the cat’s name, and add one thing you saw for yourself, even if it was only a tail going under the sofa. If the cat died on the road or went missing, leave out anything about nine lives or coming in at night.',
        },
        'When one line turns out to be too little, you can [grow it into a full tribute](/cat-memorial-quotes-tributes) in a few more sentences.',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Put the words beside their face',
    text: 'A name, one photograph and the line you chose are enough for a memorial page. It is free, and you can add the rest another day.',
    buttons: [{ label: 'Make a page for your cat', to: '/register' }],
  },
});
