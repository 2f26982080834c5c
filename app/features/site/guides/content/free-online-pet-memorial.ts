import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'free-online-pet-memorial',
  aliases: ['free-online-memorial'],
  title: 'A free online memorial for your pet',
  label: t`Free online pet memorial`,
  searchTitle: 'Free Online Pet Memorial: What to Look For',
  description: t`What an online pet memorial is good for, what “free” and “permanent” ought to mean, and the questions to ask before you trust any site with one.`,
  keywords: [
    'free online pet memorial',
    'free online memorial',
    'permanent pet memorial',
    'pet memorial website',
  ],
  topic: 'pawlight',
  theme: 'blue',
  animal: 'bird',
  lead: 'Nobody reads the small print with swollen eyes. Yet you are about to hand a website your best photos and some of the hardest sentences you have written. Here is what to expect in return, from us or from anyone.',
  sections: [
    {
      heading: 'What a page is good for',
      blocks: [
        'A pet’s life ends up scattered. The baby pictures are on an old phone, the best video is on your sister’s, and the story about the curtains is only in your head. A memorial page gathers them under one name.',
        'It also spares you some telling. You write what happened once, and send a link when you cannot say it again. The son at college and the pet sitter who moved away both get somewhere to pay their respects. A social media post can carry the news too, but it soon sinks under newer things, and it may resurface on a morning you did not choose.',
        'And a page moves house with you, which a grave under the lilac cannot. You may not need one, though. If a photo on the refrigerator says all you want said, that is a complete memorial.',
      ],
    },
    {
      heading: 'What “free” should mean',
      blocks: [
        'It should mean that you can finish the page, share it and come back in three years without reaching for a card. Charging for a service is fair when the price is stated at the start. The hurtful kind of charge is the one you discover after you have written the tribute. Watch for these.',
        {
          list: [
            '**A trial in disguise.** The page is free for a while, then hidden until you pay.',
            '**A tiny allowance.** The first photo costs nothing and the second needs an upgrade.',
            '**Fees for your friends.** They come to light a candle and meet a checkout.',
            '**Advertising.** Your cat’s face appears beside an offer on kitten food.',
          ],
        },
      ],
    },
    {
      heading: 'What “permanent” should mean',
      blocks: [
        'No website can honestly guarantee forever. Servers need paying for, and the people who run them have lives. What a site can promise is its own conduct: that your page has no expiration date, that you will never be billed to keep it, and that staying away will not count against you. That last one matters. There may be a long stretch when you cannot bear to look.',
        {
          title: 'Keep your own copy',
          note: 'Wherever you make a memorial, hold on to the original photos and your words. On {site}, tap Keepsakes on your page to download all of it as a copy that opens without the internet. Anything irreplaceable belongs in two places.',
        },
      ],
    },
    {
      heading: 'Questions to ask of any site',
      blocks: [
        'Open one of its existing memorials on your phone, as a visitor would. Then look through its help pages and terms for the answers. If you are too tired, this is a good errand for the friend who asked what they could do.',
        {
          checklist: [
            'Is there anything I will be asked to pay for, now or later?',
            'What happens if I do not sign in for years?',
            'Can I limit who sees the page?',
            'Can I read messages before they appear?',
            'Will my relatives have to register to leave one?',
            'Do my photos remain mine, and could they be used in advertising?',
            'Can someone else look after the page if I cannot?',
            'Can I delete it, and can I undo that?',
          ],
        },
      ],
    },
    {
      heading: 'Where {site} stands',
      blocks: [
        {
          table: {
            columns: ['Subject', 'Our answer'],
            rows: [
              ['Cost', 'Free, with nothing to renew.'],
              ['Ads and trackers', 'None.'],
              ['Long absences', 'Inactivity never gets a page deleted.'],
              ['Photos and video', 'As many as fit your storage allowance, which is shown in the album.'],
              ['Audience', '[Public, unlisted or private](/memorial-page-privacy), as you prefer.'],
              ['Messages', 'Visitors need no account, and you can approve what they write first.'],
              ['Shared care', 'You can add co-owners.'],
              ['Taking it with you', 'A complete copy is yours to download at any time.'],
              ['Deleting', 'Up to you, with 30 days to undo it.'],
              ['The software', 'Open source, so anyone can examine how it works.'],
            ],
          },
        },
        'Hold us to the same test as everyone else. Our [privacy page](/privacy) and [terms](/terms) are there to be read before you begin.',
      ],
    },
  ],
  supportLines: false,
  closing: {
    heading: 'One place for all of it',
    text: 'If this sounds like the right home for their story, you are welcome here.',
    buttons: [{ label: 'Create a Memorial', to: '/register' }],
  },
});
