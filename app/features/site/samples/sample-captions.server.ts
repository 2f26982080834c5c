/** Keyed by the picture's name. Each caption is also the picture's alt text. */
export const sampleCaptions: Record<string, string> = {
  'bella-moon': 'Bella on the garden wall, in front of the full moon',
  'bella-kitten': 'Bella as a kitten, reaching for the blue wool',
  'bella-asleep': 'Asleep on the warm laundry, under the lamp',
  'bella-window': 'On her windowsill, watching the lights come on',
  'max-sunset': 'Max on the hill at sunset, with his tennis ball',
  'max-puppy': 'Max as a puppy at the garden gate, with somebody’s shoe',
  'max-beach': 'Chasing the ball along the beach at low tide',
  'max-walk': 'A scratch under the chin from Theo, on the evening walk',
  'buddy-butterfly': 'Buddy in the clearing, keeping still for a butterfly',
  'buddy-stick': 'Carrying home a stick longer than he was',
  'buddy-snow': 'In his red scarf, with snow on his nose',
  'buddy-porch': 'Asleep at the sunny end of the porch',
  'clementine-blossom': 'Clementine under the blossom, with one ear up and one folded',
  'clementine-flowerpot': 'Clementine as a baby, looking out of a flowerpot',
  'clementine-leap': 'Clearing three lettuces in one leap',
  'clementine-books': 'On the rug, with the corner of a book in her mouth',
};
