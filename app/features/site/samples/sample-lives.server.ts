import type { Life } from '~/features/memorials/life/life';
import type { SampleId } from './sample-ids';

interface SampleLife extends Omit<Life, 'favorites'> {
  /** The date and caption of each picture on the timeline. */
  pictures: Record<string, { dated: string; caption: string }>;
}

export const sampleLives: Record<SampleId, SampleLife> = {
  'sample-bella': {
    story: '',
    homecoming: '2008-07-28',
    answers: {
      nicknames: 'Bells, Madam, and The Management',
      sound: 'A small creak, like a door in another room',
      sleep: 'On the black sweater. Never the gray one.',
      watching: 'One pigeon, for most of a decade',
      meals: 'A paw on the eyelid, at ten past five',
      miss: 'The weight on my feet at night',
    },
    milestones: [
      { date: '2012-10', title: 'Went missing for two days, in the linen closet' },
      { date: '2019-09', title: 'Saw Nell off to college and took over her bed' },
    ],
    pictures: {
      'bella-kitten': { dated: '2008-09-14', caption: 'The blue wool, first encounter' },
      'bella-window': { dated: '2015-04-19', caption: 'At her post' },
      'bella-asleep': { dated: '2022-12-26', caption: 'Off duty' },
    },
  },
  'sample-max': {
    story: [
      'We went to the farm only to look. There were seven puppies, and six of them ran to the fence. The seventh had fallen asleep with his chin in the water bowl, and that was Max. He rode home inside my coat and was sick on it twice.',
      'In his first year he ate a library book, most of a doormat and the corner of our wedding album. He went to obedience class two times through. The teacher said that he understood everything perfectly and was simply weighing his options.',
      'Then Theo was born, and Max took up work. He lay across the nursery door every night for a year, so that we learned to step over him in the dark. When Theo began to pull himself up, it was on Max, by the ears. When June came along he sighed, and did it all again.',
      'Every August we drove to the coast. He could smell it a full hour before we could, and he sang for that hour. He never swam. He stood in the sea up to his elbows, looking out, like a man waiting for a ferry.',
      'The walks got shorter, and then they were mostly standing. We did not mind. We got to know every hedge on our street, and a good many of the neighbors. Last summer we pulled him down to the water in the children’s wagon, and he stood in it for as long as he liked.',
      'He died at home, on his own blanket, with toast. We still step over the place by the door.',
    ].join('\n\n'),
    homecoming: '2010-05-08',
    answers: {
      nicknames: 'Maximus, Mr. Toast, Old Man',
      greeting: 'With a shoe, and his whole back half wagging',
      sound: 'One long sigh, whenever we sat down without him',
      sleep: 'Across the doorway, so that nobody could leave unnoticed',
      mischief: 'An entire birthday cake, candles included',
      miss: 'His nails on the hall floor when the key turns',
    },
    milestones: [
      { date: '2011-06', title: 'Passed obedience class, on the second try' },
      { date: '2015-09-21', title: 'Met Theo, and moved his bed to the nursery door' },
    ],
    pictures: {
      'max-puppy': { dated: '2010-06-20', caption: 'All feet' },
      'max-beach': { dated: '2017-08-12', caption: 'Low tide' },
      'max-walk': { dated: '2022-10-09', caption: 'The slow way home' },
    },
  },
  'sample-buddy': {
    story: '',
    homecoming: '2015-04-11',
    answers: {
      nicknames: 'Bud, Budrick, the Branch Manager',
      sleep: 'Under the covers, with only his nose out',
      outings: 'The creek trail, always clockwise',
      touch: 'A warm doormat, with one silk ear',
      miss: 'Having someone to say "ready?" to',
    },
    milestones: [
      { date: '2015-04-18', title: 'Came out from behind the sofa' },
      { date: '2019', title: 'Met Olive, and tried to keep up' },
    ],
    pictures: {
      'buddy-stick': { dated: '2016-10', caption: 'It did fit through the gate, eventually' },
      'buddy-snow': { dated: '2020-12-17', caption: 'That scarf' },
      'buddy-porch': { dated: '2023-07', caption: 'The sunny end' },
    },
  },
  'sample-clementine': {
    story: [
      'Clementine is supposed to live in the hutch. We built it over three weekends, and it has a ramp. She spent one afternoon there, came in through the cat door, and has had the living room ever since. We keep the flowerpots in the hutch.',
      'Her day begins at six, when she throws her bowl. After breakfast she goes around the furniture, rubbing her chin on each piece to confirm that it is hers. She does the same to visitors. Then she follows the sun across the rug until somebody opens the refrigerator.',
      'She takes the garden at a stroll these days, and Wren has built her a step for the sofa. But now and then, on a cool evening, she still goes straight up in the air for no reason at all, and comes down looking as surprised as we are.',
      'If you come over, sit on the floor and pretend to be busy. In about ten minutes you will feel a nose against your ankle. That means you may begin.',
    ].join('\n\n'),
    homecoming: '2018-05-19',
    answers: {
      nicknames: 'Clem, Tiny, and the Building Inspector',
      joy: 'She falls over sideways, all at once, like a dropped mitten',
      sleep: 'Exactly where the next person needs to step',
      mischief: 'Four phone chargers and the end of a mystery novel',
      greeting: 'Two laps around your feet, then a nudge',
      touch: 'Warm velvet, just behind the folded ear',
    },
    milestones: [
      { date: '2018-06', title: 'Discovered the cat door, and moved indoors' },
      { date: '2024-08', title: 'Got her own step for the sofa' },
    ],
    pictures: {
      'clementine-flowerpot': { dated: '2018-05-20', caption: 'Not what we planted' },
      'clementine-leap': { dated: '2020-04-26', caption: 'She came back for the lettuces' },
      'clementine-books': { dated: '2025-04-12', caption: 'A great reader' },
    },
  },
};
