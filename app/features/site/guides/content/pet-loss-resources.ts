import { t } from '@lingui/core/macro';
import type { Guide, Prose } from '../guide';

export const guide = (crisisAdvice: Prose): Guide => ({
  slug: 'pet-loss-resources',
  translated: true,
  title: t`Getting through the loss of a pet`,
  label: t`Pet loss resources`,
  searchTitle: t`Pet Loss Resources: Help With Grief and Guilt`,
  description: t`Practical help after a pet dies: the first days, guilt, sleepless nights, work, your other animals, and people who will listen.`,
  keywords: ['pet loss resources', 'pet loss support', 'grieving a pet', 'guilt after euthanasia'],
  topic: 'grief',
  theme: 'gray',
  animal: 'dog',
  lead: t`You still wake in time to feed them. You still step over the place where they slept. An animal is part of nearly every hour at home, so the loss turns up everywhere. Read the part you need today and leave the rest. If your pet is still here, begin with [the last weeks](/last-weeks-with-your-pet).`,
  sections: [
    {
      heading: t`The first days`,
      blocks: [
        t`You may cry until your ribs ache, or feel nothing and clean the kitchen. After a long illness you may feel relief. None of these measures how much you loved them. Very little has to be done this week, and this list covers most of it.`,
        {
          checklist: [
            t`Ask your vet how long you have to decide about burial or [cremation](/pet-cremation-memorial). If you want a paw print or a lock of fur, say so now.`,
            t`Tell one person who knew your pet, and let them tell the others.`,
            t`Have someone cancel the food delivery, the groomer and the clinic’s reminders.`,
            t`Put leftover medicine out of reach, and ask the clinic how to dispose of it.`,
            t`Eat something, even if it is toast over the sink.`,
            t`Leave the bed and bowls where they are, or box them. Throw nothing away yet.`,
          ],
        },
      ],
    },
    {
      heading: t`When you keep thinking “if only”`,
      blocks: [
        t`If only I had noticed sooner. If only I had waited another week, or had not waited so long. You are going back over those days already knowing how they end. The person who lived them had a tired animal, a few unclear signs and a decision to make.`,
        t`Try writing down what you knew on the day, and only that. Then read it as though your closest friend had written it. What would you tell them? If a medical question keeps circling, ask the vet for ten minutes on the phone and have it written out in front of you.`,
        t`Sometimes there really was a mistake: a gate left open, a symptom brushed off. You can be deeply sorry for that moment and still count the rest, all the days you got up and took care of them. Say it aloud to someone kind.`,
        t`If it is the decision itself that you keep returning to, there is a whole guide to [guilt after euthanasia](/guilt-after-pet-euthanasia). And if there is something you want to tell your pet, you can put it in [a private letter](/letters).`,
      ],
    },
    {
      heading: t`At night`,
      blocks: [
        t`The dark is when you miss the weight on the blanket and think you hear the tags. Leave a radio on low. If the last hour keeps replaying, choose one ordinary good day and go through it slowly, from breakfast on. When sleep will not come, get up, sit somewhere warm and go back when you are drowsy.`,
      ],
    },
    {
      heading: t`At work, and with other people`,
      blocks: [
        t`In a 2020 study by Park and Royal of 340 US owners whose pets had been euthanized, 74.7% mourned privately. Someone near you may understand much better than they have ever let on. It helps to tell people exactly what you need.`,
        {
          wording: [
            {
              when: t`To a manager`,
              text: t`My dog died yesterday and I am in no shape to work well. I would like to take today and tomorrow off.`,
            },
            {
              when: t`To coworkers`,
              text: t`We lost our cat this weekend. I can’t talk about it at my desk yet, so please carry on as usual.`,
            },
            {
              when: t`To someone who says it was only a pet`,
              text: t`She was with me every day for twelve years. I am going to miss her for a while.`,
            },
          ],
        },
      ],
    },
    {
      heading: t`The others in the house`,
      blocks: [
        t`Your other animals may search, call, cling or seem not to notice. Keep meals and walks at the usual times, and sit with them a little more. If one stops eating or seems unwell, call the vet promptly rather than putting it down to sadness.`,
        t`People differ too. One of you may want every photo out while another cannot look. Neither needs correcting. For the youngest, see [what to say to children](/helping-kids-with-pet-loss).`,
      ],
    },
    {
      heading: t`When to ask for more help`,
      blocks: [
        t`You can call a support line on any day of this, including the first. Talk to a doctor or counselor if you cannot eat, sleep or manage the basics, if you are drinking to get through the evening, or if the weeks pass and nothing eases.`,
        {
          title: t`If you feel unsafe`,
          note: t`If you are thinking of ending your life or hurting yourself, tell someone now. ${crisisAdvice}`,
        },
      ],
    },
    {
      heading: t`Thinking about another pet`,
      blocks: [
        t`Many people give it a few weeks or more, and there is no right time. Ask yourself whether you are curious about a stranger, with different habits and different faults, or hoping the same animal will walk back in. Ask the rest of the household as well. Soon, much later and never are all decent answers.`,
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: t`Somewhere to put what you remember`,
    text: t`You can write to them and keep it to yourself, or make a page for others to see. Both can also wait.`,
    buttons: [
      { label: t`Write a private letter`, to: '/letters' },
      { label: t`Create a Memorial`, to: '/register' },
    ],
  },
});
