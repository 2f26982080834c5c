import { t } from '@lingui/core/macro';

/** Keyed by the picture's name. Each caption is also the picture's alt text. */
export function sampleCaptions(): Record<string, string> {
  return {
    'bella-moon': t({
      message: 'Bella on the garden wall, in front of the full moon',
      comment: 'Sample page of Bella, a female cat who has died.',
    }),
    'bella-kitten': t({
      message: 'Bella as a kitten, reaching for the blue wool',
      comment: 'Sample page of Bella, a female cat who has died.',
    }),
    'bella-asleep': t({
      message: 'Asleep on the warm laundry, under the lamp',
      comment: 'Sample page of Bella, a female cat who has died.',
    }),
    'bella-window': t({
      message: 'On her windowsill, watching the lights come on',
      comment: 'Sample page of Bella, a female cat who has died.',
    }),
    'max-sunset': t({
      message: 'Max on the hill at sunset, with his tennis ball',
      comment: 'Sample page of Max, a male dog who has died.',
    }),
    'max-puppy': t({
      message: 'Max as a puppy at the garden gate, with somebody’s shoe',
      comment: 'Sample page of Max, a male dog who has died.',
    }),
    'max-beach': t({
      message: 'Chasing the ball along the beach at low tide',
      comment: 'Sample page of Max, a male dog who has died.',
    }),
    'max-walk': t({
      message: 'A scratch under the chin from Theo, on the evening walk',
      comment: 'Sample page of Max, a male dog who has died.',
    }),
    'buddy-butterfly': t({
      message: 'Buddy in the clearing, keeping still for a butterfly',
      comment: 'Sample page of Buddy, a male dog who has died.',
    }),
    'buddy-stick': t({
      message: 'Carrying home a stick longer than he was',
      comment: 'Sample page of Buddy, a male dog who has died.',
    }),
    'buddy-snow': t({
      message: 'In his red scarf, with snow on his nose',
      comment: 'Sample page of Buddy, a male dog who has died.',
    }),
    'buddy-porch': t({
      message: 'Asleep at the sunny end of the porch',
      comment: 'Sample page of Buddy, a male dog who has died.',
    }),
    'clementine-blossom': t({
      message: 'Clementine under the blossom, with one ear up and one folded',
      comment: 'Sample page of Clementine, a living female rabbit.',
    }),
    'clementine-flowerpot': t({
      message: 'Clementine as a baby, looking out of a flowerpot',
      comment: 'Sample page of Clementine, a living female rabbit.',
    }),
    'clementine-leap': t({
      message: 'Clearing three lettuces in one leap',
      comment: 'Sample page of Clementine, a living female rabbit.',
    }),
    'clementine-books': t({
      message: 'On the rug, with the corner of a book in her mouth',
      comment: 'Sample page of Clementine, a living female rabbit.',
    }),
  };
}
