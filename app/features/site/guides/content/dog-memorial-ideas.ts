import { t } from '@lingui/core/macro';
import type { Guide } from '../guide';

export const guide = (): Guide => ({
  slug: 'dog-memorial-ideas',
  title: 'Ways to remember your dog',
  label: t`Dog memorial ideas`,
  searchTitle: 'Dog Memorial Ideas: The Walk, the Collar, the Shelter',
  description: t`Things to do in memory of a dog: take the old walk with friends, find a place for the collar, plant something, or help a dog who is still waiting.`,
  keywords: [
    'dog memorial ideas',
    'ways to remember a dog',
    'what to do with a dog’s collar',
    'dog memorial walk',
  ],
  topic: 'ideas',
  theme: 'forest',
  animal: 'dog',
  lead: 'Loving a dog is mostly done with the legs and hands. You walk, you throw, you towel off four feet at the door. When that stops, it can help to have something to go and do. Pick one of these. Nearly all of them will be just as good in six months.',
  sections: [
    {
      heading: 'Before you tidy up',
      blocks: [
        'A few things are easily lost to a burst of cleaning or a helpful relative. Find a shoebox and see to these first.',
        {
          checklist: [
            'Ask the vet about a paw print or a clipping of fur before the cremation or burial, and say if you want the collar back.',
            'Save what is in the brush, in a labeled envelope.',
            'Put one blanket where nobody will wash it.',
            'Photograph the nose marks on the car window and the bed as it was left.',
            'Keep the worst toy, the one with no face. It was the favorite for a reason.',
          ],
        },
      ],
    },
    {
      heading: 'Take the walk once more',
      blocks: [
        'You will have to go down that street sooner or later. Doing it on purpose, with company, can be easier than finding yourself there alone.',
        {
          steps: [
            {
              title: 'Choose the everyday route',
              text: 'The loop you did in the rain before work holds more of your dog than the mountain you climbed once. Go at the usual hour.',
            },
            {
              title: 'Ask one or two people',
              text: 'Think of the dog walker, or the neighbor who kept biscuits by the door. Decide beforehand whether you want their dogs along.',
            },
            {
              title: 'Give your hand something to hold',
              text: 'It will feel oddly light. Carry the leash, or close your fist around the tag in your pocket.',
            },
            {
              title: 'Stop at all the stops',
              text: 'The hydrant, the gap in the hedge, the gate where the enemy lived. Tell whoever is with you what used to happen there.',
            },
            {
              title: 'Have somewhere to end up',
              text: 'Coming in without unclipping anyone is the hard part. Go for coffee first, or bring a friend inside with you.',
            },
          ],
        },
      ],
    },
    {
      heading: 'Find a place for the collar',
      blocks: [
        'Record the sound of the tags before you take them off the ring. You heard that jingle all day long, and it is hard to call back once it is gone.',
        {
          cards: [
            {
              title: 'On your keys',
              text: 'Move one tag to your key ring and it will go out whenever you do. Use a spare if losing it would break your heart.',
            },
            {
              title: 'Around a flowerpot',
              text: 'Buckle the collar at its usual hole and find a pot to fit. Keep it indoors, with a liner, so that damp does not get into the leather.',
            },
            {
              title: 'In a deep frame',
              text: 'Pin it beside a photograph of your dog wearing it. Skip the glue, in case you want to hold it again, and leave the mud on.',
            },
            { title: 'On its hook', text: 'It can stay exactly where it is. That counts as a memorial too.' },
          ],
        },
      ],
    },
    {
      heading: 'Do a good turn for another dog',
      blocks: [
        'Call a shelter before you load the car. Some want towels, leashes and unopened food, while others have no room for a bed. Ask your vet what to do with leftover medicine. A ramp or a lifting harness may be just what another old dog at the practice needs.',
        'You could also pay toward the adoption of whoever has waited longest, or offer to walk a dog whose owner cannot get out. None of this commits you to bringing one home.',
        {
          wording: [
            {
              when: 'Writing to a shelter',
              text: 'Our dog, [name], died recently, and we have [things] in good condition. Could you use them? I am not ready to see the kennels, so I would be grateful if I could leave them at the door.',
            },
            {
              when: 'A sign for a basket of balls',
              text: '[Name] loved this park and never once brought the ball back. Please take one for your dog, and stay five minutes longer than you meant to.',
            },
          ],
        },
        'Check with whoever runs the park before you leave anything, and go back for the basket.',
      ],
    },
    {
      heading: 'Plant something where they dug',
      blocks: [
        'The hole is already started. Bulbs are a kind choice because you forget about them, and then one spring morning there they are. If other animals use the yard, ask a vet which plants are safe. If you might move, use a tub that can come with you, and plant several things so that no single one has to survive.',
        'Or keep up one small custom. Leave a bowl of fresh water at the gate on hot days. Go to the lake on the first warm Saturday, as you always did. When someone asks why, you get to tell them about your dog.',
        'For ideas that use your photographs, see [what to put on a dog’s memorial page](/dog-memorial-page-ideas).',
      ],
    },
  ],
  supportLines: true,
  closing: {
    heading: 'For those who could not come on the walk',
    text: 'A free page lets faraway friends see your dog again and light a candle from wherever they are.',
    buttons: [{ label: 'Make a page for your dog', to: '/register' }],
  },
});
