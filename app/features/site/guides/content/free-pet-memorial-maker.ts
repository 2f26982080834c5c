import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'free-pet-memorial-maker',
  title: 'Make a pet memorial on your phone',
  label: t`Free pet memorial maker`,
  searchTitle: 'Free Pet Memorial Maker: Ten Minutes on a Phone',
  description: t`Make a free pet memorial in about ten minutes, with help finding photos in your camera roll, copying old prints and writing when your mind is blank.`,
  keywords: [
    'free pet memorial maker',
    'make a pet memorial on a phone',
    'pet memorial creator',
    'what to write in a pet memorial',
  ],
  topic: 'pawlight',
  theme: 'beige',
  animal: 'dog',
  lead: 'You can do this from the couch, with the phone you are holding. There is no app to install. Aim for three photos and three sentences, which is enough for a page you will be glad to have.',
  whenSignUpClosed: {
    'You can sign in or tap “Continue without an account.”':
      'You will need to sign in, since this site is not taking new accounts or guests just now.',
  },
  sections: [
    {
      heading: 'A ten-minute plan',
      blocks: [
        'The times are only there to keep the job small. If you have to stop and cry, what you have typed is saved.',
        {
          steps: [
            {
              title: 'Three minutes to find pictures',
              text: 'Before anything else, open your photos and mark three as favorites: a clear one of the face, one of them doing what they loved, and one with you.',
            },
            {
              title: 'One minute for the name',
              text: '[Start a page](/create). You can sign in or tap “Continue without an account.” Type the name, and skip any date you would have to look up.',
            },
            {
              title: 'One minute to add the pictures',
              text: 'Go to your Favorites album when the phone asks what to upload, and add the face first. If a photo is called too large, tap “Add it anyway.”',
            },
            {
              title: 'Three minutes for the words',
              text: 'Write three sentences, using the starters further down if you need them. Leave the polishing for another day.',
            },
            {
              title: 'Two minutes to finish',
              text: 'Tap a theme you like, decide [who can see the page](/memorial-page-privacy), and publish. If you came as a guest, put your recovery link somewhere only you will find it.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Finding them in your camera roll',
      blocks: [
        'Scrolling backward takes you through the last weeks first, and those may be the pictures you can least stand to see. Use the search box in your photo app to go around them.',
        {
          list: [
            'Search for the animal: “dog,” “cat,” “bird.” Phones guess imperfectly, so a rabbit may be filed under cat.',
            'Search for a place you went together, or jump to a summer when they were well.',
            'Look at holidays and birthdays. They are usually in the corner, near the food.',
            'Open the photos in your family’s message thread. The ones you bothered to send tend to be the good ones.',
            'Pause a video at the right moment and take a screenshot.',
          ],
        },
        'Do not delete anything this week, even the blurry ones. And if you were always the one behind the camera, ask around.',
        {
          wording: [
            {
              when: 'Asking for a picture',
              text: 'Would you look through your phone for any pictures of [name] and me together? I have hundreds of [name] and hardly any of us both.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Photographing an old print',
      blocks: [
        'A pet from before camera phones needs no scanner. A table and some daylight will do.',
        {
          checklist: [
            'Wipe the phone’s lens with a soft cloth.',
            'Lay the print flat near a window, out of direct sun.',
            'Turn off the flash and the ceiling light, which both cause glare.',
            'Take it out of the frame if it comes easily. If it is stuck to the glass or the album, leave it there.',
            'Hold the phone level above it, with your elbows resting on the table.',
            'Tap the face to focus, take a few, and crop the sharpest.',
            'Turn the print over. Someone may have written the date on the back.',
          ],
        },
      ],
    },
    {
      heading: 'When your mind goes blank',
      blocks: [
        'Summing up a whole life would stop anyone. Describe a Tuesday instead. Finish any three of these with the first thing that comes.',
        {
          list: [
            'Every morning, you…',
            'You were convinced that…',
            'The only one allowed to… was you.',
            'I always knew you were happy when…',
            'I keep expecting…',
          ],
        },
        'Put together, they might read like this invented example: *Every morning, you brought me one shoe. You were convinced that the mail carrier came to see you personally. I keep expecting your chin on my foot.*',
        'If your thumbs will not cooperate, tap the microphone on your keyboard and talk as you would to a friend. Check afterward how it spelled the name. And if nothing comes at all, “I love you, and I miss you” has always been enough.',
      ],
    },
  ],
  supportLines: false,
  closing: {
    heading: 'Three photos, three sentences',
    text: 'Make the small version today. It will be there when you have more to say.',
    buttons: [{ label: 'Create a Memorial', to: '/register' }],
  },
});
