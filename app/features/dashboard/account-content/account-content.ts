/** The content that is deleted along with an account. */
export interface AccountContent {
  memorials: { id: string; name: string; state: 'published' | 'draft' | 'deleted' }[];
  memoriesElsewhere: number;
  hasLetters: boolean;
  hasHandoverLinks: boolean;
  hasGoodDays: boolean;
}
