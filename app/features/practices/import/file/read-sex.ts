import type { Gender } from '~/features/memorials/pets/gender';
import { headerKey } from './match-columns';

export function findSexColumn(headers: string[]): number | null {
  const column = headers.findIndex((header) =>
    /^(?:pet|animal|patient)?(?:sex|gender)$/.test(headerKey(header)),
  );
  return column === -1 ? null : column;
}

/** Practices' software adds whether the animal was neutered, as in "MN", "FS" and "Spayed Female". */
export function readSex(cell: string): Gender {
  const words = cell.toLowerCase().split(/[^\p{L}]+/u);
  const isMale = words.some((word) =>
    /^(?:m[ncie]?|[nci]m|m[aâ]le|macho|maschio|männlich|オス|雄|수컷|公|雄性|ذكر)$/.test(word),
  );
  const isFemale = words.some((word) =>
    /^(?:f[snie]?|[sni]f|female|femelle|hembra|fêmea|femmina|weiblich|メス|雌|암컷|母|雌性|أنثى)$/.test(word),
  );
  if (isMale === isFemale) return 'neither';
  return isMale ? 'male' : 'female';
}
