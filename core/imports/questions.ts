import { countOf } from '../time/format';
import type { Offer, Question, ReadResult } from './preview';

/** Results that name nobody may be anybody's, so they count as one more person. */
export function countPeople(results: readonly { subject: string | null }[]): number {
  return new Set(results.map((result) => result.subject)).size;
}

export function questionsAbout(
  results: readonly ReadResult[],
  offers: readonly Offer[] = [],
): Question[] {
  const questions: Question[] = [];
  const people = countPeople([...results, ...offers]);
  if (people > 1) {
    questions.push({
      id: 'subject',
      text: results.some((result) => result.subject === null)
        ? 'Some results in this file do not say whose they are. Which belong in this record?'
        : `This file holds ${offers.length > 0 ? 'records' : 'results'} for ${people} people. Whose belong in this record?`,
    });
  }
  const undated = results.filter((result) => result.date === null).length;
  if (undated > 0) {
    questions.push({
      id: 'missing-date',
      text: `The file gives no full date for ${countOf(undated, 'result')}. When was the sample taken?`,
    });
  }
  return questions;
}
