import { eq, inArray } from 'drizzle-orm';
import { PLACES_OF_SERVICE } from '@core/care/bills/contract';
import { nameInvoice } from '@core/care/invoices/invoice';
import type { Invoice } from '@core/care/invoices/shapes';
import { formatAmount } from '@core/money/currency';
import { formatDate } from '@core/time/format';
import { only, type Database } from '@server/db/database';
import { accounts, providerProfiles } from '@server/db/schema/accounts';
import { memberships } from '@server/db/schema/practices';
import { RefusedGrant } from '@server/http/refusal';
import { lacksRight, type RecordScope } from '@server/http/scope';
import { readAccounts } from '@server/modules/care/invoices/read-ledger';
import type { Sheet } from '@server/services/pdf/sheet';
import { readCodedVisits, type CodedVisit } from './codings';
import { readDetails } from './details';
import { table, toSheet, totals } from './layout';
import type { Parties } from './parties';

const MISSING = 'Not recorded';

interface Superbill {
  invoice: Invoice;
  visit: CodedVisit;
  provider: { name: string; npi: string | null };
  /** In words, what an insurer will ask for. */
  lacks: string[];
}

/** One for each standing invoice of a visit that has diagnoses. A fee for a missed visit is no service. */
export async function readSuperbills(db: Database, scope: RecordScope): Promise<Superbill[]> {
  if (lacksRight(scope.caller, 'patient-billing'))
    throw new RefusedGrant('Your role may not see billing.');
  const visits = await readCodedVisits(db, scope);
  // The visit's provider and day hold, since it may have been moved after it was invoiced.
  const providers = await db
    .select({ id: memberships.id, name: accounts.displayName, npi: providerProfiles.npi })
    .from(memberships)
    .innerJoin(accounts, eq(accounts.id, memberships.accountId))
    .leftJoin(providerProfiles, eq(providerProfiles.accountId, memberships.accountId))
    .where(
      inArray(
        memberships.id,
        visits.map(({ providerId }) => providerId),
      ),
    );
  const all: Superbill[] = [];
  for (const { practiceId, invoices } of await readAccounts(db, scope)) {
    const { taxId } = await readDetails(db, practiceId);
    for (const invoice of invoices) {
      const visit = visits.find(({ visitId }) => visitId === invoice.visitId);
      if (!visit || invoice.occasion !== 'visit' || !['open', 'paid'].includes(invoice.status))
        continue;
      const provider = only(providers.filter(({ id }) => id === visit.providerId));
      const lacks = [
        !taxId && 'the practice’s tax id',
        !provider.npi && 'the provider’s NPI',
        !invoice.lines.some(({ procedureCode }) => procedureCode) && 'a procedure code',
      ].filter((each) => each !== false);
      all.push({ invoice, visit, provider, lacks });
    }
  }
  return all;
}

export function superbillSheet(
  parties: Parties,
  { invoice, visit, provider }: Superbill,
  now: Date,
): Sheet {
  const { currency, credited } = invoice;
  const diagnoses = visit.diagnoses.map(({ code, text }, at) => [
    String.fromCharCode(65 + at),
    code ?? '',
    text === code ? '' : text,
  ]);
  const services = invoice.lines.map(({ procedureCode, description, quantity, total }) => [
    procedureCode ?? '',
    description,
    String(quantity),
    formatAmount(total, currency),
  ]);
  return toSheet({
    title: 'Superbill',
    parties,
    facts: [
      ['Patient’s date of birth', formatDate(parties.patient.birthDate)],
      ['Date of service', formatDate(visit.date)],
      ['Place of service', PLACES_OF_SERVICE[visit.placeOfService]],
      ['Provider', provider.name],
      ['Provider’s NPI', provider.npi || MISSING],
      ['Practice’s tax id', parties.practice.taxId ?? MISSING],
      ['For', nameInvoice(invoice)],
    ],
    body: [
      ...table(
        [
          ['', 0.06],
          ['ICD-10-CM', 0.16],
          ['Diagnosis', 0.78],
        ],
        diagnoses,
      ),
      ...table(
        [
          ['Procedure code', 0.22],
          ['Service', 0.46],
          ['Units', 0.1, true],
          ['Charge', 0.22, true],
        ],
        services,
      ),
      ...totals(currency, [
        ['Total charges', invoice.total],
        credited > 0 && ['Credited', -credited],
        invoice.due > 0 && ['Not yet paid', -invoice.due],
        ['Paid by the patient', invoice.paid],
      ]),
    ],
    notes: [
      'This is not a bill. The patient pays the practice, so please send any reimbursement to the patient.',
    ],
    now,
  });
}
