import { mapSectionFields } from '~/features/memorials/fields/section-visibility';
import { mapAnswerFields, mapFavoriteFields } from '~/features/memorials/life/life-fields';

const milestone = { date: 'July 2012', title: 'First swim' };

/** These change what the rest of the form holds, so they are carried by tests of their own. */
export const changesOfForm = { stillWithUs: 'on', startsWith: 'letter' };

/** A value for every other field that is not its default, written the way that the edit form shows it. */
export const everyField = {
  petName: 'Señor Bigotes',
  petType: 'Cat',
  gender: 'male',
  language: 'es',
  birthDate: 'March 2010',
  passingDate: '2024',
  tribute: 'He loved the lake.\n\nAnd us.',
  story: 'It began in the rain.',
  homecoming: 'May 2010',
  milestones: JSON.stringify([milestone]),
  ...mapFavoriteFields((kind) => `His favorite ${kind}`),
  ...mapAnswerFields((topic) => `An answer about ${topic}`),
  theme: 'forest',
  privacy: 'unlisted',
  guestPosts: 'closed',
  customUrl: 'bigotes',
  ...mapSectionFields(() => 'off'),
  suggestedUrl: 'senor-bigotes',
  suggestedFor: 'plain:Señor',
  privacyChosenFor: 'memorial',
  stillWithUs: 'off',
  startsWith: '',
};

/** The same, as a form posts it. */
export const everyFieldForm = {
  ...everyField,
  milestoneDate: milestone.date,
  milestoneTitle: milestone.title,
};
