import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'memorial-page-privacy',
  title: 'Who can see your pet’s memorial',
  label: t`Memorial page privacy`,
  searchTitle: 'Pet Memorial Privacy: Public, Unlisted or Private',
  description: t`What public, unlisted and private mean for a pet memorial, how to choose between them, and what to check in a photo before you share it.`,
  keywords: [
    'memorial page privacy',
    'private pet memorial',
    'unlisted memorial page',
    'password protected pet memorial',
  ],
  topic: 'pawlight',
  theme: 'forest',
  animal: 'cat',
  lead: 'Pictures of a pet are also pictures of your bed, your children and your front door. You may want the whole world to know who they were, or nobody at all just yet. {site} has three settings, and you can move between them.',
  sections: [
    {
      heading: 'The three settings',
      blocks: [
        {
          cards: [
            {
              title: 'Public',
              text: 'For a pet the whole neighborhood knew.',
              points: [
                'Anyone can visit.',
                'Search engines can find it, and it appears in the gallery.',
                'Visitors’ memories wait for your approval, unless you change that.',
                'A guest’s page is listed only once an account claims it, and an account may need to confirm its email first.',
              ],
            },
            {
              title: 'Unlisted',
              text: 'For family and friends.',
              points: [
                'Only people with the link can visit.',
                'It stays out of the gallery and out of search.',
                'You can add a password.',
                'On a page that starts out unlisted, memories appear right away, unless they look like spam or you choose to approve them first.',
              ],
            },
            {
              title: 'Private',
              text: 'For words you are not ready to show.',
              points: [
                'Only you and any co-owners can open it.',
                'Having the page’s link does not let anyone else in. A handover link does, so give that only to its new owner.',
                'It is never listed or searchable.',
                'It takes no memories from visitors.',
              ],
            },
          ],
        },
        'A new page has Public selected. Look at that choice in the Design & Settings step before you publish. A page for a pet who is [still with you](/last-weeks-with-your-pet) starts unlisted, and stays out of the gallery and out of search whatever you choose.',
      ],
    },
    {
      heading: 'Which to choose',
      blocks: [
        {
          table: {
            columns: ['If this sounds like you', 'Choose'],
            rows: [
              ['I want people from the park to find it, though I never learned their names.', 'Public'],
              ['I am sending it to relatives and a few friends.', 'Unlisted'],
              [
                'There are children in the photos, or someone I would rather keep out.',
                'Unlisted with a password, or Private',
              ],
              ['I am writing things I have told no one.', '[A private letter](/letters)'],
              ['I cannot decide anything today.', 'Private, for now'],
            ],
          },
        },
        'It is easier to open a page up later than to call it back. A link can be forwarded, and anyone who can see a picture can take a screenshot. When it matters, say so as you send it.',
        {
          wording: [
            {
              when: 'Sending an unlisted link',
              text: 'We made a page for [name] and are sharing it with only a few people. Please don’t post it or pass it along. I will send the password in a separate message.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Letters and the good-days calendar',
      blocks: [
        'A [letter to your pet](/letters) opens only for the person who wrote it, under all three settings. A co-owner cannot read it, and the site’s operators have no screen that shows it. It is still stored in the site’s database and backups, so someone with access to the server itself could.',
        'A living pet’s good-days calendar is shared between the page’s owners. Visitors never see it.',
      ],
    },
    {
      heading: 'What a photo can give away',
      blocks: [
        'Phones often store the place where a picture was taken inside the file. {site} removes that location data from what visitors receive. Whatever shows in the picture itself is still there, so zoom in and look around the edges.',
        {
          checklist: [
            'The collar tag, which may carry your phone number or address.',
            'House numbers, street signs and license plates.',
            'School names on shirts and backpacks.',
            'Envelopes, vet bills and prescription labels on the counter.',
            'Other people, and especially other people’s children. Ask first.',
            'In a video, whatever is being said in the background.',
          ],
        },
        'Crop a copy on your phone and upload that, keeping the whole picture for yourself.',
      ],
    },
    {
      heading: 'What your words can give away',
      blocks: [
        '{site} shows only the first name of the person who made the page, and contact details only if you add them. Your tribute can reveal more than you intend, such as the street you walked every morning or the fact that you now live alone. “Our usual corner” will mean just as much to those who knew you both. Think about the custom address too, and keep your surname out of it.',
        {
          title: 'Is their name one of your passwords?',
          note: 'If your pet’s name is in a password, or answers a security question at your bank, change that before you share the page. Do not use it as the page’s own password, either.',
        },
      ],
    },
    {
      heading: 'Deciding who gets to write',
      blocks: [
        'On a public or unlisted page, the Tribute Wall can be open, set to approve first, or closed. Even kind messages can be too much in the first week. You can give a trusted friend a helper link and let them do the screening. Any visitor can also report something cruel to the people who run the site.',
      ],
    },
    {
      heading: 'Changing your mind',
      blocks: [
        'Change the setting from your dashboard and it applies at once. If the page was public, a search engine may go on showing an old excerpt for a while, and copies that people saved remain theirs. To shut out someone who already has the link, add a password or make the page private.',
        'Before you save, you are told who will see what. Memories that you wrote on the wall while the page was private stay with its owners until one of you chooses to show them.',
      ],
    },
  ],
  supportLines: false,
  closing: {
    heading: 'Share as much as feels right',
    text: 'You can write the whole page in private and decide about visitors afterward.',
    buttons: [{ label: 'Create a Memorial', to: '/register' }],
  },
});
