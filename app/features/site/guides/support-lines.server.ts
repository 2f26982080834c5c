import { t } from '@lingui/core/macro';
import { currentLanguage, currentLocale } from '~/lib/language/current-language';
import { replacementsInLanguage, type Replacements } from '~/platform/content-folder.server';
import type { SupportGroup, SupportLinesView } from './guide-view';
import { proseAsHtml } from './markdown.server';
import { countriesThatSpeak, onlineServices, servicesByCountry } from './support-services.server';

/** Countries are named here, since a browser's names for them may differ from the server's. */
export function supportLinesOf(replacements: Replacements): SupportLinesView {
  const own = replacementsInLanguage(replacements).supportLines;
  if (own) {
    return {
      shown: [{ heading: '', services: own.services }],
      otherCountries: [],
      crisis: proseAsHtml(own.crisis),
    };
  }

  const services = servicesByCountry();
  const names = new Intl.DisplayNames(currentLocale(), { type: 'region' });
  const groupOf = (country: string): SupportGroup => ({
    heading: names.of(country) ?? country,
    services: services[country] ?? [],
  });
  const first = countriesThatSpeak[currentLanguage()];
  const collator = new Intl.Collator(currentLocale());
  return {
    shown: first.map(groupOf),
    otherCountries: Object.keys(services)
      .filter((country) => !first.includes(country))
      .map(groupOf)
      .sort((one, other) => collator.compare(one.heading, other.heading)),
    online: { heading: t`Online, in English`, services: onlineServices() },
    crisis: null,
  };
}
