/** What deleting an account takes with it. */
export interface Belongings {
  memorials: { id: string; name: string; state: 'published' | 'draft' | 'deleted' }[];
  memoriesElsewhere: number;
}
