import { foldForSearch } from '../text';

// Written out, so that what the site shows is read back alike by every browser, and without the slow search of
// foreign-months.ts. The Arabic names are those of Egypt and the Gulf, the Levant, and the Maghreb.
const months = [
  'enero,janvier,januar,jänner,janeiro,gennaio,يناير,كانون الثاني,جانفي',
  'febrero,février,februar,fevereiro,febbraio,فبراير,شباط,فيفري',
  'marzo,mars,märz,maerz,mrz,março,مارس,آذار',
  'abril,avril,april,aprile,أبريل,نيسان,أفريل',
  'mayo,mai,maio,maggio,مايو,أيار,ماي',
  'junio,juin,juni,junho,giugno,يونيو,يونيه,يونية,حزيران,جوان',
  'julio,juillet,juli,julho,luglio,يوليو,يوليه,يولية,تموز,جويلية,جويليه,يوليوز',
  'agosto,août,august,أغسطس,آب,أوت,غشت,أغشت',
  'septiembre,setiembre,septembre,september,setembro,settembre,سبتمبر,أيلول,شتنبر,شتمبر',
  'octubre,octobre,oktober,outubro,ottobre,أكتوبر,تشرين الأول,تشرين أول',
  'noviembre,novembre,november,novembro,نوفمبر,تشرين الثاني,تشرين ثاني,نونبر',
  'diciembre,décembre,dezember,dezembro,dicembre,ديسمبر,كانون الأول,كانون أول,دجنبر,دجمبر',
].map((names) => foldForSearch(names).split(','));

/** Articles, prepositions and the endings of "1er" and "1º". */
export const localJoiners = new Set('de del du di em en el le l il nel am im den no na er o'.split(' '));

/** The one month that folded words name or abbreviate in a language of the site, or else 0. */
export function localMonth(words: string[]): number {
  const typed = words.join(' ');
  const found = months.flatMap((names, index) => {
    const isMeant =
      names.some((name) => name === typed || (typed.length >= 3 && name.startsWith(typed))) ||
      // Arabic newspapers give both names: "كانون الثاني/يناير".
      names.some((first) => names.some((second) => typed === `${first} ${second}`));
    return isMeant ? index + 1 : [];
  });
  return found.length === 1 ? (found[0] ?? 0) : 0;
}
