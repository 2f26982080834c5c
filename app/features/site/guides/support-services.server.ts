import { t } from '@lingui/core/macro';
import type { Language } from '~/lib/language/languages';
import type { SupportService } from '~/platform/content-folder.server';

/** These are only listed first. A language never says where its reader is. */
export const countriesThatSpeak: Record<Language, string[]> = {
  en: ['US', 'GB', 'CA', 'AU'],
  es: ['ES', 'MX', 'AR', 'US'],
  fr: ['FR', 'CA', 'CH'],
  de: ['DE', 'AT', 'CH'],
  'pt-BR': ['BR', 'PT'],
  it: ['IT', 'CH'],
  ja: ['JP'],
  ko: ['KR'],
  'zh-Hans': ['CN', 'HK', 'TW'],
  ar: ['AE', 'LB'],
  'en-XA': ['US', 'GB'],
};

/** Keyed by ISO 3166 code. Each service has its own name, untranslated, and its number as dialed in that country. */
export function servicesByCountry(): Record<string, SupportService[]> {
  const crisis = t({
    message: 'Crisis line',
    comment: 'A phone line for people in distress or thinking of suicide',
  });
  const petLoss = t`Pet loss support`;
  return {
    AE: [
      {
        name: 'SAKINA',
        about: t`Crisis line in Abu Dhabi`,
        phone: { shown: '800-SAKINA', dial: '800725462' },
      },
    ],
    AR: [line('Línea Nacional de Salud Mental', crisis, '0800-999-0091')],
    AT: [line('TelefonSeelsorge', crisis, '142')],
    AU: [line('Lifeline', crisis, '13 11 14')],
    BR: [line('CVV', crisis, '188')],
    CA: [line('9-8-8 Suicide Crisis Helpline', crisis, '988')],
    CH: [line('Die Dargebotene Hand', crisis, '143')],
    CN: [line('心理援助热线', crisis, '12356')],
    DE: [line('TelefonSeelsorge', crisis, '0800 1110111')],
    ES: [line('Línea 024', crisis, '024')],
    FR: [line('Numéro national de prévention du suicide', crisis, '3114')],
    GB: [
      line('Samaritans', crisis, '116 123', 'https://www.samaritans.org/how-we-can-help/contact-samaritan'),
      line('Blue Cross', petLoss, '0800 096 6606', 'https://www.bluecross.org.uk/pet-bereavement-support'),
      line('Paws to Listen (Cats Protection)', petLoss, '0800 024 94 94', 'https://www.cats.org.uk/grief'),
    ],
    HK: [
      line('情緒通', crisis, '18111'),
      {
        name: '保良局 Po Leung Kuk',
        about: petLoss,
        site: 'https://family.poleungkuk.org.hk/tc/page.aspx?pageid=827',
      },
    ],
    IT: [line('Telefono Amico', t`Crisis line, with limited hours`, '02 2327 2327')],
    JP: [
      line('よりそいホットライン', crisis, '0120-279-338'),
      line(
        'ペットロス・ホットライン',
        t`Pet loss support, with limited hours`,
        '03-5954-0355',
        'https://ddtune.com/plm/peilosshotline',
      ),
    ],
    KR: [line('자살예방상담전화', crisis, '109')],
    LB: [line('Embrace', crisis, '1564')],
    MX: [line('Línea de la Vida', crisis, '800-911-2000')],
    PT: [line('Linha Nacional de Prevenção do Suicídio', crisis, '1411')],
    TW: [line('安心專線', crisis, '1925')],
    US: [
      line('988 Lifeline', t`Crisis line, by call or text`, '988', 'https://988lifeline.org'),
      {
        name: 'Tufts Pet Loss Support Helpline',
        about: petLoss,
        phone: { shown: '508-839-7966', dial: '+15088397966' },
        site: 'https://vet.tufts.edu/pet-loss-support-helpline',
      },
    ],
  };
}

export function onlineServices(): SupportService[] {
  return [
    {
      name: 'Association for Pet Loss and Bereavement',
      about: t`Hosted chat rooms`,
      site: 'https://www.aplb.org',
    },
    {
      name: 'Pet Loss Support Page',
      about: t`A directory for the US, Canada, the UK, Australia and New Zealand`,
      site: 'https://www.pet-loss.net',
    },
  ];
}

function line(name: string, about: string, shown: string, site?: string): SupportService {
  return { name, about, phone: { shown, dial: shown.replace(/\D/g, '') }, site };
}
