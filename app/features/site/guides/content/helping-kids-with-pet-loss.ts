import { t } from '@lingui/core/macro';
import type { Guide, Prose } from '../guide';

export const guide = (crisisAdvice: Prose): Guide => ({
  slug: 'helping-kids-with-pet-loss',
  translated: true,
  title: t`Helping kids with pet loss`,
  label: t`Helping kids with pet loss`,
  searchTitle: t`How to Tell a Child a Pet Has Died, by Age`,
  description: t`Words to use with ages 2-4, 5-8, 9-12 and teenagers when a pet dies, with honest answers about euthanasia, tears and the questions that follow.`,
  keywords: [
    'helping kids with pet loss',
    'how to tell a child a pet died',
    'children and pet grief',
    'explaining euthanasia to a child',
  ],
  topic: 'grief',
  theme: 'sky',
  animal: 'rabbit',
  lead: t`You have to say the hard thing while your own throat is tight. A few true words and a lap to climb into will do more than any speech. If it comes out wrong, you can try again tomorrow.`,
  sections: [
    {
      heading: t`Before you tell them`,
      blocks: [
        t`Choose a familiar place and a time when nobody has to leave. Tell them soon, before they find the empty cage or overhear a phone call. Agree with the other adults on what you will say. Then give the news in a sentence or two, and wait.`,
        t`The ages below overlap, and children differ. Go by the child in front of you. If your pet is ill and still with you, there is also a guide to [the last weeks](/last-weeks-with-your-pet).`,
        {
          title: t`Use the word “died”`,
          note: t`A young child who hears “put to sleep” may become afraid of bedtime. “We lost her” sounds like a reason to go looking. And a story about a farm leaves them wondering why she wanted to live somewhere else.`,
        },
      ],
    },
    {
      heading: t`Ages 2-4`,
      blocks: [
        t`To a very small child, death seems temporary. They may nod at breakfast and ask at lunch when the dog is coming home. Give the same simple answer each time, with a cuddle. If the stuffed animals begin dying and getting up again, let the game run. Play is how they think.`,
        {
          wording: [
            {
              when: t`Telling a small child`,
              text: t`Biscuit died. His body stopped working, and he can’t eat or run or wake up. He can’t come back. I feel sad, and I am right here to take care of you.`,
            },
          ],
        },
      ],
    },
    {
      heading: t`Ages 5-8`,
      blocks: [
        t`Now they are starting to see that death lasts, and they may secretly believe they caused it by skipping a chore or thinking a cross thought. Tell them it was not their fault without waiting to be asked. Expect blunt questions about the body, and answer directly. Leave paper and crayons out for whatever they cannot say.`,
        {
          wording: [
            {
              when: t`Lifting the blame`,
              text: t`Clover died because she had a sickness the vet could not fix. Nothing you did or said or thought made it happen. You can ask me anything, even if it seems like a strange question.`,
            },
          ],
        },
      ],
    },
    {
      heading: t`Ages 9-12`,
      blocks: [
        t`Older children know that death is final and comes to everyone, so the next thought may be about you or a grandparent. Talk honestly, and let them see that you are grieving too. Offer a real part in the goodbye, such as choosing the place or reading aloud. There is [a short ceremony you can borrow](/pet-memorials-for-kids).`,
        {
          wording: [
            {
              when: t`Making room for worry`,
              text: t`I cried about Pepper in the car today. When someone dies, it can start us worrying about everyone else we love. Has any of that been on your mind?`,
            },
          ],
        },
      ],
    },
    {
      heading: t`Teenagers`,
      blocks: [
        t`A teenager understands as an adult does, but may hide it behind a shrug and a closed door. This could be the one friend who has heard everything since kindergarten. Leave openings while driving or doing dishes, when no one has to make eye contact. Ask them to take charge of something that needs no talking, like the photos or a playlist.`,
        {
          wording: [
            {
              when: t`A text they do not have to answer`,
              text: t`I know Scout was your dog most of all. No need to talk. If you ever feel like walking his old route, I would like to come.`,
            },
          ],
        },
      ],
    },
    {
      heading: t`Questions parents ask`,
      blocks: [
        {
          faq: [
            {
              question: t`How do I explain euthanasia?`,
              answer: t`You could say: “She was hurting and could not get better. The vet gave her a special medicine for animals that helped her die gently.” Add that it is nothing like the medicine or shots that children get.`,
            },
            {
              question: t`Should my child be there, or see the body?`,
              answer: t`Ask the vet what to expect, describe it plainly, and let a child who is old enough choose. Bring a second adult who can step outside with them. Saying goodbye at home beforehand counts just as much.`,
            },
            {
              question: t`Is it all right to cry in front of them?`,
              answer: t`Yes. Tell them why you are crying and that it is not their job to fix it. Then let them see you blow your nose and make dinner.`,
            },
            {
              question: t`What if they do not seem upset?`,
              answer: t`Some children hear the news and ask for a snack. The questions may come days later, in the bath. Do not press for tears.`,
            },
            {
              question: t`What do I say when they ask where the pet is now?`,
              answer: t`Say what happened to the body, then what your family believes. “I don’t know. What do you think?” is an honest answer too.`,
            },
            {
              question: t`What if my child did have a part in the accident?`,
              answer: t`Stay truthful and stay close: “The door was open, and you never meant for this to happen. Everyone forgets things. Keeping him safe was a job for the grown-ups.” Be ready to repeat it.`,
            },
            {
              question: t`When should we get help?`,
              answer: t`Let their teacher know now. Call their doctor if trouble with sleep, eating or school keeps up or gets worse. If a child talks of wanting to die or of hurting themselves, get help right away. ${crisisAdvice}`,
            },
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: t`Keep their words`,
    text: t`What a child says about a pet is worth writing down. A private letter gives you a place for it.`,
    buttons: [
      { label: t`Write it down`, to: '/letters' },
      { label: t`Create a Memorial`, to: '/register' },
    ],
  },
});
