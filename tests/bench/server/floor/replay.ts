// A floor that runs the product's own statements, prepared, and sends its answer without working it out.
import { askedTogether } from '@server/db/gathered';
import { pool, statement } from './statements';

export interface Recording {
  action: string;
  isAudited: boolean;
  statements: { text: string; values: unknown[] }[];
  answer: unknown;
}

/** By the request's address. */
export type Recordings = Map<string, Recording>;

// The counts that the product's requests share.
const SHARED = /"unreviewed_results"|^select count\(\*\) from \(select .* from "trials"/;

const byText = new Map<string, ReturnType<typeof statement>>();

export async function replay({ statements, answer }: Recording): Promise<unknown> {
  for (const { text, values } of statements) {
    const run =
      byText.get(text) ?? (SHARED.test(text) ? askedTogether(statement(text)) : statement(text));
    byText.set(text, run);
    await run(pool, values);
  }
  return answer;
}
