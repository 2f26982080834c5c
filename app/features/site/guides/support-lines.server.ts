import type { Replacements } from '~/platform/content-folder.server';
import type { SupportLinesView } from './guide-view';
import { proseAsHtml } from './markdown.server';

const builtInSupportLines = {
  services: [
    {
      name: 'Tufts Pet Loss Support Helpline',
      about: 'United States',
      phone: { shown: '508-839-7966', dial: '+15088397966' },
      site: 'https://vet.tufts.edu/pet-loss-support-helpline',
    },
    {
      name: 'Blue Cross Pet Loss Support',
      about: 'United Kingdom',
      phone: { shown: '0800 096 6606', dial: '08000966606' },
      site: 'https://www.bluecross.org.uk/pet-bereavement-support',
    },
    {
      name: 'Paws to Listen, from Cats Protection',
      about: 'United Kingdom',
      phone: { shown: '0800 024 94 94', dial: '08000249494' },
      site: 'https://www.cats.org.uk/grief',
    },
    {
      name: 'Association for Pet Loss and Bereavement',
      about: 'Hosted chat rooms',
      site: 'https://www.aplb.org',
    },
    {
      name: 'Pet Loss Support Page',
      about: 'A directory for the US, Canada, the UK, Australia and New Zealand',
      site: 'https://www.pet-loss.net',
    },
  ],
  crisis:
    'If you are in crisis in the US, [call 988](tel:988) or [text 988](sms:988) ([988lifeline.org](https://988lifeline.org)). Elsewhere, call your local emergency number.',
};

export function supportLinesOf({ supportLines = builtInSupportLines }: Replacements): SupportLinesView {
  return { ...supportLines, crisis: proseAsHtml(supportLines.crisis) };
}
