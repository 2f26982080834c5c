import { foldForSearch } from '~/lib/text';
import { headerKey } from './match-columns';

export type Status = 'died' | 'living' | 'unsaid';

const died =
  /^(?:deceased|dead|died(?: in \w+)?|death|passed(?: away)?|euthani[sz]ed|euthanasia|pts|put to sleep|doa|cremated|rip)$/;
const living = /^(?:alive|living|live|active|current|adopted|adoption|fostered|foster|not deceased)$/;
const yes = /^(?:y|yes|t|true|-?1(?:[.,]0+)?|x|on|checked|[✓✔☑])$/;
const no = /^(?:n|no|f|false|0(?:[.,]0+)?|off|unchecked|☐)$/;

/** The same in the other nine languages, model-made. */
const local = {
  died: wordsOf(`fallecido, fallecida, muerto, muerta, décédé, décédée, verstorben, tot, falecido, falecida, óbito,
    deceduto, deceduta, 死亡, 사망, 已死亡, متوفى, نافق`),
  living: wordsOf('vivo, viva, vivant, vivante, lebt, lebend, 生存, 생존, 存活, 在世, حي'),
  yes: wordsOf('ja, oui, sí, sim, wahr, vrai, verdadero, はい, 예, 是, نعم'),
  no: wordsOf('nein, nee, non, não, falsch, faux, falso, いいえ, 아니요, 아니오, 否, لا'),
};

/** Gives the reader for a column. What Yes means depends on its header: "Deceased", "Alive" or "Active". */
export function statusReader(header: string): (cell: string) => Status {
  const [ifYes, ifNo] = meaningsUnder(headerKey(header));
  return (cell) => {
    const word = foldForSearch(cell).replace(/\.(?!\d)/g, '');
    if (died.test(word) || local.died.has(word)) return 'died';
    if (living.test(word) || local.living.has(word)) return 'living';
    if (yes.test(word) || local.yes.has(word)) return ifYes;
    return no.test(word) || local.no.has(word) ? ifNo : 'unsaid';
  };
}

function wordsOf(list: string): Set<string> {
  return new Set(list.split(',').map((word) => foldForSearch(word.trim())));
}

function meaningsUnder(key: string): [yes: Status, no: Status] {
  if (/alive|living/.test(key)) return ['living', 'died'];
  // A record is also made inactive when a family moves away.
  if (/inactive|archived/.test(key)) return ['unsaid', 'living'];
  if (key.includes('active')) return ['living', 'unsaid'];
  if (/status|outcome/.test(key) && !/deceased|dea(?:d|th)/.test(key)) return ['unsaid', 'unsaid'];
  return ['died', 'living'];
}
