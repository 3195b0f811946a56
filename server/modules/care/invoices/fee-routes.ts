import { and, eq } from 'drizzle-orm';
import { fees } from '@core/care/invoices/fee-contract';
import { DONE } from '@core/contract/shapes';
import { visitTypes } from '@server/db/schema/calendar';
import { implement } from '@server/http/route';
import { readProviders } from '@server/modules/care/calendar/providers';
import { readBooks } from './books';
import { isCurrencyFixed, setCurrency } from './currency';
import { readFees, saveFee } from './fees';

export const feeRoutes = implement(fees, {
  listFees: async ({ db, scope: { practiceId }, now }) => ({
    currency: (await readBooks(db, practiceId, now)).currency,
    isCurrencyFixed: await isCurrencyFixed(db, practiceId),
    data: await readFees(db, practiceId),
    visitTypes: await db
      .select({ id: visitTypes.id, name: visitTypes.name })
      .from(visitTypes)
      .where(and(eq(visitTypes.practiceId, practiceId), eq(visitTypes.isRetired, false)))
      .orderBy(visitTypes.name),
    providers: (await readProviders(db, practiceId)).flatMap(({ id, name, isBookable }) =>
      isBookable ? { id, name } : [],
    ),
  }),

  createFee: ({ db, scope, body }) => saveFee(db, scope.practiceId, body),
  updateFee: ({ db, scope, params, body }) => saveFee(db, scope.practiceId, body, params.feeId),

  async setCurrency({ db, scope, body }) {
    await setCurrency(db, scope.practiceId, body.currency);
    return DONE;
  },
});
