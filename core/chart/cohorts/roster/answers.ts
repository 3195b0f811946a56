// Logic with three values. The low bit says that a thing may be so, and the high bit that it surely is.
// `&` and `|` then carry a doubt rightly: "maybe and no" is no, and "maybe or yes" is yes.
export const NO = 0b00;
export const MAYBE = 0b01;
export const YES = 0b11;

export type Answer = typeof NO | typeof MAYBE | typeof YES;

/** An `Answer` for each seat of a roster. */
export type Answers = Uint8Array;

export function answerOf(isTrue: boolean): Answer {
  return isTrue ? YES : NO;
}

// These change their first argument, in plain loops, since `map` takes ten times as long.

export function both(answers: Answers, others: Answers): Answers {
  for (let seat = 0; seat < answers.length; seat++)
    answers[seat] = (answers[seat] ?? NO) & (others[seat] ?? NO);
  return answers;
}

export function either(answers: Answers, others: Answers): Answers {
  for (let seat = 0; seat < answers.length; seat++)
    answers[seat] = (answers[seat] ?? NO) | (others[seat] ?? NO);
  return answers;
}

const OPPOSITES = Uint8Array.of(YES, MAYBE, NO, NO);

export function opposite(answers: Answers): Answers {
  for (let seat = 0; seat < answers.length; seat++)
    answers[seat] = OPPOSITES[answers[seat] ?? NO] ?? NO;
  return answers;
}
