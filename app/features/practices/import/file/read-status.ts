import { foldForSearch } from '~/lib/text';
import { headerKey } from './match-columns';

export type Status = 'died' | 'living' | 'unsaid';

const died =
  /^(?:deceased|dead|died(?: in \w+)?|death|passed(?: away)?|euthani[sz]ed|euthanasia|pts|put to sleep|doa|cremated|rip)$/;
const living = /^(?:alive|living|live|active|current|adopted|adoption|fostered|foster|not deceased)$/;
const yes = /^(?:y|yes|t|true|-?1(?:[.,]0+)?|x|on|checked|[✓✔☑]|ja|oui|si|wahr|vrai|verdadero)$/;
const no = /^(?:n|no|f|false|0(?:[.,]0+)?|off|unchecked|☐|nein|nee|non|falsch|faux|falso)$/;

/** Gives the reader for a column. What Yes means depends on its header: "Deceased", "Alive" or "Active". */
export function statusReader(header: string): (cell: string) => Status {
  const [ifYes, ifNo] = meaningsUnder(headerKey(header));
  return (cell) => {
    const word = foldForSearch(cell).replace(/\.(?!\d)/g, '');
    if (died.test(word)) return 'died';
    if (living.test(word)) return 'living';
    if (yes.test(word)) return ifYes;
    return no.test(word) ? ifNo : 'unsaid';
  };
}

function meaningsUnder(key: string): [yes: Status, no: Status] {
  if (/alive|living/.test(key)) return ['living', 'died'];
  // A record is also made inactive when a family moves away.
  if (/inactive|archived/.test(key)) return ['unsaid', 'living'];
  if (key.includes('active')) return ['living', 'unsaid'];
  if (/status|outcome/.test(key) && !/deceased|dea(?:d|th)/.test(key)) return ['unsaid', 'unsaid'];
  return ['died', 'living'];
}
