import type { Right } from '@core/contract/rights';

export interface Article {
  title: string;
  /** `**Save**` marks words as they stand on the screen. */
  steps: string[];
  note?: string;
  /** The screen where it starts. */
  link?: { to: string; label: string };
}

export interface StaffArticle extends Article {
  needs: Right[];
}

export interface PatientArticle extends Article {
  /** It tells of something that a guardian or carer may not do. */
  inPerson?: true;
}
