import { t } from '@lingui/core/macro';
import type { Guide, Prose } from '../guide';

export const guide = (crisisAdvice: Prose): Guide => ({
  slug: 'guilt-after-pet-euthanasia',
  title: 'Guilt after a pet’s euthanasia',
  label: t`Guilt after euthanasia`,
  searchTitle: 'Guilt After Pet Euthanasia: Too Soon or Too Late?',
  description: t`For when you keep going back over the decision: too soon, too late, the money, the last hour. What to ask the vet, and who will listen.`,
  keywords: [
    'guilt after pet euthanasia',
    'did I put my dog down too soon',
    'guilt after putting a cat to sleep',
    'regret after pet euthanasia',
  ],
  topic: 'grief',
  theme: 'blue',
  animal: 'cat',
  lead: 'You made the call, you carried them in, and you signed your name. Everyone says it was the kind thing, and you nod, and at night you hold the trial again. We were not there, so we will not hand you a verdict. We would only like the defense to get a turn.',
  sections: [
    {
      heading: 'You have company',
      blocks: [
        'Guilt turns up again and again in [studies of people whose pets have died](https://doi.org/10.1080/07481187.2021.1901799). You might never guess it from the people around you. In [one survey of 340 US owners](https://www.mdpi.com/2306-7381/7/3/89) after a euthanasia, about three in four did their mourning in private.',
        'Feeling guilty and having done wrong are two different things, though they weigh the same at night. For years it was your job to fix whatever was the matter. It is hard to put that job down, and going over it all again can feel like the last way left of doing it.',
      ],
    },
    {
      heading: 'What the guilt says',
      blocks: [
        'It has only a few lines, and it does not mind if they contradict each other.',
        {
          cards: [
            {
              title: '“It was too soon”',
              text: 'She ate that morning. He wagged at the receptionist. Those moments were real, and so was whatever made you pick up the phone. Remember the whole week, with its nights.',
            },
            {
              title: '“I waited too long”',
              text: 'You can point to the day now, because you know what came after it. At the time it was one more bad day, and you were hoping for a better one.',
            },
            {
              title: '“I should have noticed”',
              text: 'Every old photo has become a clue. But you were living with someone who could not tell you where it hurt, and you had not yet heard the diagnosis.',
            },
            {
              title: '“It came down to money”',
              text: 'Perhaps it partly did, and that is a bitter thing. What you could pay is a fact about your bank account. What they meant to you was never kept there.',
            },
            {
              title: '“I was not in the room”',
              text: 'Or you were, and it was not the quiet ending you had promised. That was one hour. Put it beside all the others in which you were exactly where they wanted you.',
            },
            {
              title: '“I felt relieved”',
              text: 'You slept through the night for the first time in months, and woke up ashamed. You can be glad that the worry has stopped and still want them back.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Going over it once, fairly',
      blocks: [
        'If you are going back over it anyway, try it once in daylight, sitting down, with a time to stop.',
        {
          steps: [
            {
              title: 'Name what you blame yourself for',
              text: 'Put it in one sentence. “I failed her” is too big to answer. “I waited until Monday” can be looked at.',
            },
            {
              title: 'Sort what you knew',
              text: 'Make two columns: what you knew then, and what you found out afterward. Only the first was there to decide with.',
            },
            {
              title: 'Add what you were trying to do',
              text: 'Spare him another night like that one, perhaps, or give her one more chance. Your reasons belong in the record too.',
            },
            {
              title: 'Take the medical questions to the vet',
              text: 'A search at midnight cannot see your pet’s chart. The answer may be “We can’t know,” but you will have asked someone who was there.',
            },
            {
              title: 'Be sorry for what is left',
              text: 'There may be something you would do differently. Say so, to them or to a person you trust. Then get up and do something with your hands.',
            },
          ],
        },
        {
          wording: [
            {
              when: 'To the clinic',
              text: 'I keep going back over [name]’s last days. Could the vet spare a few minutes to tell me what they saw, and what our choices really were? I am only trying to understand.',
            },
            {
              when: 'To a friend',
              text: 'I feel guilty about [name], and I need to say it out loud to someone. You don’t have to talk me out of it. Could you just listen?',
            },
          ],
        },
      ],
    },
    {
      heading: 'If you want to write to them',
      blocks: [
        'There may be things you can say only to your pet: why you chose that day, what you are sorry for, what you hope they knew. You can use the back of a receipt, or [write a private letter here](/letters). Nobody else on {site} can open it, not even someone who shares the page with you. It is stored in the site’s database and backups, which whoever runs the server can reach.',
        {
          title: 'Writing is not a treatment',
          note: 'We cannot promise that it will make you feel better. [A review of research on human bereavement](https://doi.org/10.1016/j.cpr.2005.01.004) found no evidence that expressing feelings helps people adjust to ordinary grief, and [dwelling on a loss over and over](https://doi.org/10.1002/cpp.2440) is associated with grief that lasts longer. Write because you have something to say. If it is the same letter every night, put it down and talk to someone.',
        },
      ],
    },
    {
      heading: 'Questions people ask',
      blocks: [
        {
          faq: [
            {
              question: 'Did my pet think I betrayed them?',
              answer:
                'Nobody can tell you what an animal thought, and that includes the voice that keeps you awake. You do know how they treated you on all the other days. Go by that.',
            },
            {
              question: 'Should I keep the photos out, and keep talking to them?',
              answer:
                'Keeping up a bond with a pet who has died [can soften grief or sharpen it](https://doi.org/10.1177/00302228221125955). Notice which it does for you. A photo can spend a month in a drawer and come out again.',
            },
            {
              question: 'What if my family thinks I chose wrong?',
              answer:
                'They may have seen different hours of the day, and they are hurting too. You could hear the vet’s account together. You need not agree about the date to miss the same animal.',
            },
            {
              question: 'If I stop feeling guilty, am I letting them go?',
              answer:
                'The guilt is about a few days at the end. There is all the rest of their life to think about, and it has better stories in it.',
            },
            {
              question: 'When should I see a doctor?',
              answer: `If grief has overwhelmed you for months, [Macmillan advises seeing one](https://www.macmillan.org.uk/information-and-support/coping/at-the-end-of-life/coping-with-bereavement/prolonged-grief.html), and you are welcome to go sooner. If you have thoughts of hurting yourself, do not wait at all. ${crisisAdvice}`,
            },
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Between you and them',
    text: 'If there is something you did not get to say, there is a quiet place for it. One line counts as a letter.',
    buttons: [{ label: 'Write a private letter', to: '/letters' }],
  },
});
