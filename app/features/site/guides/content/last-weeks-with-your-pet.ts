import { t } from '@lingui/core/macro';
import { vetSignSources, vetSignsFor, vetSignsTitle } from '~/features/journal/good-days/vet-signs';
import type { Guide } from '../guide';
import { site } from '../with-site-name';

const anyAnimal = '';

export const guide = (): Guide => ({
  slug: 'last-weeks-with-your-pet',
  translated: true,
  title: t`The last weeks with your pet`,
  label: t`The last weeks`,
  searchTitle: t`Your Pet’s Last Weeks, and Making the Decision`,
  description: t`For when your pet is old or ill and still here: signs that cannot wait, keeping track of the days, questions for the vet, and what to keep now.`,
  keywords: [
    'last weeks with your pet',
    'deciding about pet euthanasia',
    'pet quality of life',
    'anticipatory grief for a pet',
  ],
  topic: 'grief',
  phase: 'living',
  theme: 'beige',
  animal: 'dog',
  lead: t`You have started pausing in doorways to watch them breathe. You know exactly how much is left in the bowl. And they are still here, wanting the door opened and the good end of the sofa. This is for the time you have, and for the decision that may come with it.`,
  sections: [
    {
      heading: t`Missing them already`,
      blocks: [
        t`Grief [can begin before a death](https://www.dvm360.com/view/understanding-anticipatory-grief-in-pet-owners), and bring worry and guilt along. You may cry over an animal who is asleep on your foot. At three in the morning you may wish it were over, and at breakfast be ashamed. You are tired, and you love them. There is room for both.`,
        t`You do not have to make every day special. Sitting on the floor together while the dishwasher runs is time well spent.`,
      ],
    },
    {
      heading: vetSignsTitle(),
      blocks: [
        t`None of these can wait, day or night. Call your vet or an emergency clinic. The list is not complete, so call about anything else that frightens you too.`,
        { list: vetSignsFor(anyAnimal) },
        t`Sources: ${{ links: vetSignSources.map(({ name, url }) => `[${name}](${url})`).join(t`, `) }}.`,
      ],
    },
    {
      heading: t`Seeing the days as they are`,
      blocks: [
        t`One good breakfast and you are sure they have turned a corner. One bad night and you are sure of the opposite. A few notes give you more to go on than the last hour.`,
        {
          steps: [
            {
              title: t`Name what they love`,
              text: t`Choose a few things that make them who they are: meeting you at the door, the sunny stair, shouting at the mail. Notice which ones still happen.`,
            },
            {
              title: t`Mark each day`,
              text: t`Good, mixed or hard is enough, on the kitchen calendar or on your phone. Add a few words if something changed.`,
            },
            {
              title: t`Compare with the household`,
              text: t`Whoever is up at night may know a different animal from whoever comes home at six. [Lap of Love](https://lapoflove.jotform.com/222794470445057) suggests comparing what each person sees at different hours, and taking photos regularly.`,
            },
            {
              title: t`Take it to the vet`,
              text: t`Then “How has she been?” has an answer, even if your voice goes.`,
            },
          ],
        },
        t`If you would like more structure, two published quality-of-life scales are Alice Villalobos’s [HHHHHMM scale](https://www.veterinarypracticenews.com/quality-of-life-scale/) and Katie Hilst’s [JOURNEYS scale](https://journeyspet.com/quality-of-life-scale-pets). JOURNEYS sets no score at which it is time, and says that one bad area can outweigh the rest. Go through either with your vet.`,
      ],
    },
    {
      heading: t`The decision`,
      blocks: [
        t`We cannot tell you when. We have never met your pet. People may promise that you will just know, and if you do not, you have not failed at anything. You know this animal, your vet knows the illness, and you can think it through together. Bring your questions on paper.`,
        {
          checklist: [
            t`Is there pain, and how would I recognize it at home?`,
            t`What can be done for comfort, and what will it cost?`,
            t`What are the next weeks likely to look like?`,
            t`What might happen if we wait?`,
            t`Which changes should make me call, and who answers at night?`,
            t`If we choose euthanasia, what happens, and can it be at home?`,
          ],
        },
        t`Tell the vet the truth about money, work and how much lifting you can do. A plan has to be one that you can carry out.`,
        {
          wording: [
            {
              when: t`Raising it with the vet`,
              text: t`I have not decided anything, but I would like to talk about how [name] is really doing, and about euthanasia. Please be plain with me.`,
            },
            {
              when: t`When you disagree at home`,
              text: t`We both love [name], and I think we are seeing different things. Tell me what you saw this week, and then I will tell you.`,
            },
          ],
        },
      ],
    },
    {
      heading: t`What to keep now`,
      blocks: [
        t`Family photos, a paw or nose print, a little fur and the arrangements for afterward can all be [planned ahead](https://themobilehospicevet.ca/end-of-life-preplanning). Do one on a good day, and skip whatever your pet would hate.`,
        {
          list: [
            t`**A picture with you in it.** You have hundreds of them alone. Hand someone the phone, and never mind your hair.`,
            t`**Their sound.** The purr, the snore, the nails on the hall floor.`,
            t`**Something dull.** Film a whole minute of dinner, or the walk as far as the corner.`,
            t`**One decision made early.** Read about [cremation](/pet-cremation-memorial) at your own table, so that you need not choose at the clinic’s counter.`,
          ],
        },
      ],
    },
    {
      heading: t`A page while they are here`,
      blocks: [
        t`Check “Still with us” on ${site}, and the page is written in the present tense. It starts unlisted and says nothing of illness, so family can send love, photos and stories without finding a goodbye there. [Clementine’s page](/sample-memorial/sample-clementine), about an imagined rabbit, shows how it looks.`,
        t`Its owners also get a short list of things to capture, and a good-days calendar that visitors never see. The calendar takes one tap a day, prints on one sheet for the vet, and gives no score or advice. The page becomes a memorial only when you say so.`,
      ],
    },
    {
      heading: t`Questions people ask`,
      blocks: [
        {
          faq: [
            {
              question: t`What if I choose too soon, or too late?`,
              answer: t`There may be no day that feels right. Whatever you decide, write down what you are seeing and what the vet said, and keep it. If [guilt comes afterward](/guilt-after-pet-euthanasia), you can read how things really were.`,
            },
            {
              question: t`Do I have to be in the room?`,
              answer: t`That is yours to choose. Ask the vet what you would see, and who would be with your pet if you stepped out. Either way, ask someone to drive you.`,
            },
            {
              question: t`What do I tell the children?`,
              answer: t`Something short and true: she is very sick, and the vet thinks she may die. Avoid “put to sleep,” which [can make a young child afraid of sleeping](https://doi.org/10.4324/9780429505201-3). We have [words for each age](/helping-kids-with-pet-loss).`,
            },
            {
              question: t`Is it too early to call a support line?`,
              answer: t`You can always call and ask. Begin with “My pet is still alive, and I am having a hard time.” The numbers are just below.`,
            },
          ],
        },
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: t`While they are beside you`,
    text: t`Begin with their name and a photo from today. Then go and see what they are up to.`,
    buttons: [{ label: t`Make a page for your pet`, to: '/create?start=living' }],
  },
});
