import { t } from '@lingui/core/macro';
import type { Life } from '~/features/memorials/life/life';
import type { SampleId } from './sample-ids';

interface SampleLife extends Omit<Life, 'favorites'> {
  /** The date and caption of each picture on the timeline. */
  pictures: Record<string, { dated: string; caption: string }>;
}

export function sampleLives(): Record<SampleId, SampleLife> {
  return {
    'sample-bella': {
      story: '',
      homecoming: '2008-07-28',
      answers: {
        nicknames: t({
          message: 'Bells, Madam, and The Management',
          comment: 'Sample page of Bella, a female cat who has died. Nicknames.',
        }),
        sound: t({
          message: 'A small creak, like a door in another room',
          comment: 'Sample page of Bella, a female cat who has died. The sound made.',
        }),
        sleep: t({
          message: 'On the black sweater. Never the gray one.',
          comment: 'Sample page of Bella, a female cat who has died. Sleeping place.',
        }),
        watching: t({
          message: 'One pigeon, for most of a decade',
          comment: 'Sample page of Bella, a female cat who has died. What was watched.',
        }),
        meals: t({
          message: 'A paw on the eyelid, at ten past five',
          comment: 'Sample page of Bella, a female cat who has died. Asking for breakfast.',
        }),
        miss: t({
          message: 'The weight on my feet at night',
          comment: 'Sample page of Bella, a female cat who has died. What is missed most.',
        }),
      },
      milestones: [
        {
          date: '2012-10',
          title: t({
            message: 'Went missing for two days, in the linen closet',
            comment: 'Sample page of Bella, a female cat who has died. A milestone.',
          }),
        },
        {
          date: '2019-09',
          title: t({
            message: 'Saw Nell off to college and took over her bed',
            comment: 'Sample page of Bella, a female cat who has died. A milestone.',
          }),
        },
      ],
      pictures: {
        'bella-kitten': {
          dated: '2008-09-14',
          caption: t({
            message: 'The blue wool, first encounter',
            comment: 'Sample page of Bella, a female cat who has died. A caption.',
          }),
        },
        'bella-window': {
          dated: '2015-04-19',
          caption: t({
            message: 'At her post',
            comment: 'Sample page of Bella, a female cat who has died. A caption.',
          }),
        },
        'bella-asleep': {
          dated: '2022-12-26',
          caption: t({
            message: 'Off duty',
            comment: 'Sample page of Bella, a female cat who has died. A caption.',
          }),
        },
      },
    },
    'sample-max': {
      story: [
        t({
          message:
            'We went to the farm only to look. There were seven puppies, and six of them ran to the fence. The seventh had fallen asleep with his chin in the water bowl, and that was Max. He rode home inside my coat and was sick on it twice.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
        t({
          message:
            'In his first year he ate a library book, most of a doormat and the corner of our wedding album. He went to obedience class two times through. The teacher said that he understood everything perfectly and was simply weighing his options.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
        t({
          message:
            'Then Theo was born, and Max took up work. He lay across the nursery door every night for a year, so that we learned to step over him in the dark. When Theo began to pull himself up, it was on Max, by the ears. When June came along he sighed, and did it all again.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
        t({
          message:
            'Every August we drove to the coast. He could smell it a full hour before we could, and he sang for that hour. He never swam. He stood in the sea up to his elbows, looking out, like a man waiting for a ferry.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
        t({
          message:
            'The walks got shorter, and then they were mostly standing. We did not mind. We got to know every hedge on our street, and a good many of the neighbors. Last summer we pulled him down to the water in the children’s wagon, and he stood in it for as long as he liked.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
        t({
          message:
            'He died at home, on his own blanket, with toast. We still step over the place by the door.',
          comment: 'Sample page of Max, a male dog who has died.',
        }),
      ].join('\n\n'),
      homecoming: '2010-05-08',
      answers: {
        nicknames: t({
          message: 'Maximus, Mr. Toast, Old Man',
          comment: 'Sample page of Max, a male dog who has died. Nicknames.',
        }),
        greeting: t({
          message: 'With a shoe, and his whole back half wagging',
          comment: 'Sample page of Max, a male dog who has died. Way of greeting.',
        }),
        sound: t({
          message: 'One long sigh, whenever we sat down without him',
          comment: 'Sample page of Max, a male dog who has died. The sound made.',
        }),
        sleep: t({
          message: 'Across the doorway, so that nobody could leave unnoticed',
          comment: 'Sample page of Max, a male dog who has died. Sleeping place.',
        }),
        mischief: t({
          message: 'An entire birthday cake, candles included',
          comment: 'Sample page of Max, a male dog who has died. Mischief.',
        }),
        miss: t({
          message: 'His nails on the hall floor when the key turns',
          comment: 'Sample page of Max, a male dog who has died. What is missed most.',
        }),
      },
      milestones: [
        {
          date: '2011-06',
          title: t({
            message: 'Passed obedience class, on the second try',
            comment: 'Sample page of Max, a male dog who has died. A milestone.',
          }),
        },
        {
          date: '2015-09-21',
          title: t({
            message: 'Met Theo, and moved his bed to the nursery door',
            comment: 'Sample page of Max, a male dog who has died. A milestone.',
          }),
        },
      ],
      pictures: {
        'max-puppy': {
          dated: '2010-06-20',
          caption: t({
            message: 'All feet',
            comment: 'Sample page of Max, a male dog who has died. A caption.',
          }),
        },
        'max-beach': {
          dated: '2017-08-12',
          caption: t({
            message: 'Low tide',
            comment: 'Sample page of Max, a male dog who has died. A caption.',
          }),
        },
        'max-walk': {
          dated: '2022-10-09',
          caption: t({
            message: 'The slow way home',
            comment: 'Sample page of Max, a male dog who has died. A caption.',
          }),
        },
      },
    },
    'sample-buddy': {
      story: '',
      homecoming: '2015-04-11',
      answers: {
        nicknames: t({
          message: 'Bud, Budrick, the Branch Manager',
          comment: 'Sample page of Buddy, a male dog who has died. Nicknames.',
        }),
        sleep: t({
          message: 'Under the covers, with only his nose out',
          comment: 'Sample page of Buddy, a male dog who has died. Sleeping place.',
        }),
        outings: t({
          message: 'The creek trail, always clockwise',
          comment: 'Sample page of Buddy, a male dog who has died. Chosen walk.',
        }),
        touch: t({
          message: 'A warm doormat, with one silk ear',
          comment: 'Sample page of Buddy, a male dog who has died. Feel of the fur.',
        }),
        miss: t({
          message: 'Having someone to say "ready?" to',
          comment: 'Sample page of Buddy, a male dog who has died. What is missed most.',
        }),
      },
      milestones: [
        {
          date: '2015-04-18',
          title: t({
            message: 'Came out from behind the sofa',
            comment: 'Sample page of Buddy, a male dog who has died. A milestone.',
          }),
        },
        {
          date: '2019',
          title: t({
            message: 'Met Olive, and tried to keep up',
            comment: 'Sample page of Buddy, a male dog who has died. A milestone.',
          }),
        },
      ],
      pictures: {
        'buddy-stick': {
          dated: '2016-10',
          caption: t({
            message: 'It did fit through the gate, eventually',
            comment: 'Sample page of Buddy, a male dog who has died. A caption.',
          }),
        },
        'buddy-snow': {
          dated: '2020-12-17',
          caption: t({
            message: 'That scarf',
            comment: 'Sample page of Buddy, a male dog who has died. A caption.',
          }),
        },
        'buddy-porch': {
          dated: '2023-07',
          caption: t({
            message: 'The sunny end',
            comment: 'Sample page of Buddy, a male dog who has died. A caption.',
          }),
        },
      },
    },
    'sample-clementine': {
      story: [
        t({
          message:
            'Clementine is supposed to live in the hutch. We built it over three weekends, and it has a ramp. She spent one afternoon there, came in through the cat door, and has had the living room ever since. We keep the flowerpots in the hutch.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
        t({
          message:
            'Her day begins at six, when she throws her bowl. After breakfast she goes around the furniture, rubbing her chin on each piece to confirm that it is hers. She does the same to visitors. Then she follows the sun across the rug until somebody opens the refrigerator.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
        t({
          message:
            'She takes the garden at a stroll these days, and Wren has built her a step for the sofa. But now and then, on a cool evening, she still goes straight up in the air for no reason at all, and comes down looking as surprised as we are.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
        t({
          message:
            'If you come over, sit on the floor and pretend to be busy. In about ten minutes you will feel a nose against your ankle. That means you may begin.',
          comment: 'Sample page of Clementine, a living female rabbit.',
        }),
      ].join('\n\n'),
      homecoming: '2018-05-19',
      answers: {
        nicknames: t({
          message: 'Clem, Tiny, and the Building Inspector',
          comment: 'Sample page of Clementine, a living female rabbit. Nicknames.',
        }),
        joy: t({
          message: 'She falls over sideways, all at once, like a dropped mitten',
          comment: 'Sample page of Clementine, a living female rabbit. Sign of happiness.',
        }),
        sleep: t({
          message: 'Exactly where the next person needs to step',
          comment: 'Sample page of Clementine, a living female rabbit. Sleeping place.',
        }),
        mischief: t({
          message: 'Four phone chargers and the end of a mystery novel',
          comment: 'Sample page of Clementine, a living female rabbit. Mischief.',
        }),
        greeting: t({
          message: 'Two laps around your feet, then a nudge',
          comment: 'Sample page of Clementine, a living female rabbit. Way of greeting.',
        }),
        touch: t({
          message: 'Warm velvet, just behind the folded ear',
          comment: 'Sample page of Clementine, a living female rabbit. Feel of the fur.',
        }),
      },
      milestones: [
        {
          date: '2018-06',
          title: t({
            message: 'Discovered the cat door, and moved indoors',
            comment: 'Sample page of Clementine, a living female rabbit. A milestone.',
          }),
        },
        {
          date: '2024-08',
          title: t({
            message: 'Got her own step for the sofa',
            comment: 'Sample page of Clementine, a living female rabbit. A milestone.',
          }),
        },
      ],
      pictures: {
        'clementine-flowerpot': {
          dated: '2018-05-20',
          caption: t({
            message: 'Not what we planted',
            comment: 'Sample page of Clementine, a living female rabbit. A caption.',
          }),
        },
        'clementine-leap': {
          dated: '2020-04-26',
          caption: t({
            message: 'She came back for the lettuces',
            comment: 'Sample page of Clementine, a living female rabbit. A caption.',
          }),
        },
        'clementine-books': {
          dated: '2025-04-12',
          caption: t({
            message: 'A great reader',
            comment: 'Sample page of Clementine, a living female rabbit. A caption.',
          }),
        },
      },
    },
  };
}
