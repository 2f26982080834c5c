import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'rainbow-bridge-poem',
  title: 'The Rainbow Bridge poem',
  label: t`Rainbow Bridge poem`,
  searchTitle: 'The Rainbow Bridge Poem: Its Story, and a New Poem',
  description: t`How Edna Clyne-Rekhy came to write the Rainbow Bridge for her dog, where to learn more, and a complete poem of our own to read aloud or send.`,
  keywords: ['rainbow bridge poem', 'who wrote the rainbow bridge', 'Edna Clyne-Rekhy', 'pet loss poem'],
  topic: 'words',
  theme: 'sky',
  animal: 'dog',
  lead: 'The Rainbow Bridge imagines that animals who have died are well again, and that we will find them when our own time comes. Edna Clyne-Rekhy wrote it. The words are hers and we have no license to print them, so this page tells her story and gives you a different poem, written by us, about the same hope.',
  whenReplaced: {
    searchTitle: 'The Rainbow Bridge Poem and Its Story',
    description: t`How Edna Clyne-Rekhy came to write the Rainbow Bridge for her dog, with a poem to read aloud or send.`,
    lead: 'The Rainbow Bridge imagines that animals who have died are well again, and that we will find them when our own time comes. Edna Clyne-Rekhy wrote it, and this page tells her story.',
  },
  sections: [
    {
      heading: 'A poem for tonight',
      blocks: [
        {
          poem: {
            title: 'The Colors Held',
            author: 'Pawlight',
            note: 'This poem is our own. It is not the original Rainbow Bridge, which is by Edna Clyne-Rekhy.',
            stanzas: [
              [
                'You never liked to wet your feet,',
                'so evening waited out the rain,',
                'then bent the light above our street',
                'and made of it a kind of lane.',
              ],
              [
                'I think you tried it with one paw,',
                'the way you tried your first deep snow,',
                'and turned to check my face, and saw',
                'that it was all right. You could go.',
              ],
              [
                'The colors held. And as you climbed,',
                'the aches slid off you, one by one.',
                'The pills I split and hid and timed,',
                'the long, bad nights: all that was done.',
              ],
              [
                'I have no map of where it led.',
                'I picture things you would have known:',
                'a door ajar, an unmade bed,',
                'the noon heat lingering in a stone.',
              ],
              [
                'Don’t sit up listening. Have your sleep.',
                'I may be years. There’s much to do:',
                'a house to mind, a step to sweep,',
                'and people I must tell of you.',
              ],
              [
                'But some wet evening, as it clears,',
                'I’ll get my coat, and shut the door,',
                'and climb, and you will lift your ears',
                'at feet you’ve heard come home before.',
              ],
              [
                'And I will kneel, and say your name,',
                'and say I’m sorry I’m so late,',
                'and you will lean on me the same',
                'as if you’d hardly had to wait.',
              ],
            ],
          },
        },
        'You are welcome to read it at a burial, copy it into a card or put it on your pet’s page. If there was no illness, leave out the third verse. The last two can stand alone where space is short.',
      ],
    },
    {
      heading: 'Who wrote the original',
      blocks: [
        'In Scotland in 1959, a nineteen-year-old was grieving for her Labrador, Major. She wrote something down for him. That young woman was Edna Clyne-Rekhy, and what she wrote became the Rainbow Bridge.',
        'It traveled from one person to the next without her name on it. In 1994 it reached the Dear Abby advice column, still unsigned. If the copy you were given says “Author unknown,” this is why.',
        'Paul Koudounaris eventually traced it back to her, and National Geographic reported the finding in February 2023. More than sixty years had passed since she wrote it. All that time, strangers had been comforted by words meant for one particular dog.',
        'These dates come from [Wikipedia’s article on the Rainbow Bridge](https://en.wikipedia.org/wiki/Rainbow_Bridge_%28pets%29) and [the account in Mental Floss](https://www.mentalfloss.com/posts/rainbow-bridge-poem). Start with either if you are looking for the original. When you pass her poem on, send her name with it.',
      ],
    },
    {
      heading: 'Reading a poem aloud',
      blocks: [
        {
          list: [
            'Read it once by yourself first, so that you know which line will catch you.',
            'Write it out large on paper. A phone goes dark just as you reach the hard part.',
            'Say your pet’s name before you begin, and again when you finish.',
            'Stop and breathe whenever you need to. Nobody there is in a hurry.',
          ],
        },
      ],
    },
    {
      heading: 'Sending it to someone',
      blocks: [
        'A poem lands more gently with a sentence of your own in front of it. Give them the choice of when to read it, since they may open your message at work or in a checkout line.',
        {
          wording: [
            {
              when: 'In the first days',
              text: 'I am so sorry about [name]. Here is a poem for whenever you feel like a cry. It will keep, and you do not need to answer.',
            },
            {
              when: 'If you do not know what they believe',
              text: 'I don’t know where they go. I do know that [name] had a lovely life with you, and this made me think of you both.',
            },
          ],
        },
      ],
    },
    {
      heading: 'If the bridge does not comfort you',
      blocks: [
        'Some people believe in it wholly. Some hold it as a picture, a place to put an animal in their mind that is kinder than the vet’s table. Others cannot stand the thought of their pet waiting, or find it all too sweet. You can set it aside and still thank the friend who sent it.',
        'Take care with young children, who may hear “over the bridge” as somewhere you could drive to. Tell them plainly that their pet has died before you offer any poem. There is more on that in [helping kids with pet loss](/helping-kids-with-pet-loss).',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'Write something for your own Major',
    text: 'It does not have to rhyme. A free memorial page holds your words and your photographs in one place.',
    buttons: [{ label: 'See how it works', to: '/how-it-works' }],
  },
});
