/** Something that a person wrote. */
export interface Passage {
  /** Such as "the memory from Ana". */
  where: string;
  text: string;
}

export interface UndrawablePlace {
  where: string;
  characters: string[];
}
