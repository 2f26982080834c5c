/** The content that is deleted along with an account. */
export interface AccountContent {
  memorials: { id: string; name: string; state: 'published' | 'draft' | 'deleted' }[];
  memoriesElsewhere: number;
  hasLetters: boolean;
  hasHandoverLinks: boolean;
  hasGoodDays: boolean;
  /** Where the account works. The practice is not deleted with it. */
  practice: { name: string; isManager: boolean; afterLeaving: string } | null;
}
