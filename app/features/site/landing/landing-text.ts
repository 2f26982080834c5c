import { signUpClosed } from '~/features/accounts/notices';
import type { Site } from '~/lib/site';
import type { IconName } from '~/ui/icon';

export const steps = [
  { title: 'Enter pet details', text: 'A name is enough. Add dates if you know them, even just the year.' },
  { title: 'Upload photos', text: 'Straight from your phone, as they are.' },
  {
    title: 'Write your tribute',
    text: 'Type it or say it aloud. Gentle prompts help when words will not come.',
  },
  { title: 'Choose a design', text: 'Ten templates, each a quiet landscape of its own.' },
  { title: 'Share the page', text: 'Send one link to everyone who loved them, or keep it to yourself.' },
];

export const features: { icon: IconName; title: string; text: string }[] = [
  {
    icon: 'heart',
    title: 'Completely free, and permanent',
    text: 'No ads, no renewal fees and nothing to upgrade. A memorial is never deleted for being inactive.',
  },
  {
    icon: 'photo',
    title: 'Room for a whole life',
    text: 'Unlimited photos and videos, audio of a bark or a purr, and a timeline from the first day to the last. It all becomes a film to send and a book to print.',
  },
  {
    icon: 'mail',
    title: 'Remember them together',
    text: 'Invite family and friends. Guests light candles, leave flowers and add memories and tributes in words, photos or their own voice, on any device.',
  },
  {
    icon: 'lock',
    title: 'As private as you like',
    text: 'Public, link only, behind a password, or just for you. We remove the location from every photo that visitors see.',
  },
];

const questions = [
  {
    question: 'Is it really free?',
    answer:
      'Yes. Every feature is free, with no ads and no renewal fees. There is no limit on the number of photos or videos, within the storage allowance that your album shows.',
  },
  {
    question: 'Do I need an account?',
    answer:
      'No account is needed. Choose "Continue without an account" and we will give you a private link for coming back. Visitors never need one either.',
    whenClosed: `Yes, to make a memorial. ${signUpClosed()} Visitors never need an account.`,
  },
  {
    question: 'How long will the memorial stay online?',
    answer:
      'It is permanent. We do not delete memorials for being inactive, and there is nothing to renew. You can also download a copy that opens without this site, whatever becomes of it.',
  },
  {
    question: 'Who can see it?',
    answer:
      'You decide. A public page can be found by anyone. An unlisted page opens only with its link, and can have a password. A private page opens only for you and any co-owner you invite. You can change this at any time.',
  },
];

export function questionsFor(signUp: Site['signUp']): { question: string; answer: string }[] {
  return questions.map(({ question, answer, whenClosed = answer }) => ({
    question,
    answer: signUp === 'open' ? answer : whenClosed,
  }));
}
