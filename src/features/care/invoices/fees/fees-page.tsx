import { Plus, Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FEE_KINDS, type Fee, type FeeList } from '@core/care/invoices/fee-contract';
import { listFees, setCurrency } from '@core/care/invoices/use-cases';
import { CURRENCIES, formatAmount, type Currency } from '@core/money/currency';
import { countOf } from '@core/time/format';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { SelectFilter } from '@/components/ui/filters';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useRight } from '@/hooks/session';
import { useAction, useRead } from '@/hooks/use-cases';
import { ConnectionCard } from '../online/connection-card';
import { DetailsCard } from '../papers/details-card';
import { FeeDialog } from './fee-dialog';

const NAMES = new Intl.DisplayNames('en-US', { type: 'currency' });

function nameCurrency(code: Currency): string {
  return `${code}, ${NAMES.of(code)}`;
}

function CurrencyCard({ fees: { currency, isCurrencyFixed } }: { fees: FeeList }): ReactNode {
  const [mayChange, change] = [useRight('manage-practice'), useAction(setCurrency)];
  const [chosen, setChosen] = useState(currency);
  const description = isCurrencyFixed
    ? 'It can no longer change, because invoices or payments are recorded in it.'
    : 'It is that of your fees and visit prices, and can change only until the first invoice or payment.';
  return (
    <Card title="Currency" description={description}>
      {isCurrencyFixed || !mayChange ? (
        <p className="font-medium">{nameCurrency(currency)}</p>
      ) : (
        <div className="flex flex-wrap items-end gap-2 sm:*:first:basis-72">
          <SelectFilter
            label="Charge in"
            value={chosen}
            onChange={setChosen}
            options={Object.fromEntries(CURRENCIES.map((code) => [code, nameCurrency(code)]))}
          />
          <ActionButton
            disabled={chosen === currency}
            done="Currency changed. Check your prices."
            action={() => change.mutateAsync({ body: { currency: chosen } })}
          >
            Change currency
          </ActionButton>
        </div>
      )}
    </Card>
  );
}

function describeFee(fee: Fee, { currency, visitTypes }: FeeList): string {
  const types = visitTypes.filter(({ id }) => fee.visitTypeIds.includes(id));
  const facts = [
    formatAmount(fee.amount, currency) + (fee.taxPercent > 0 ? ` plus ${fee.taxPercent}% tax` : ''),
    fee.visits ? `Package of ${countOf(fee.visits, 'visit')}` : FEE_KINDS[fee.kind],
    fee.procedureCode && `Code ${fee.procedureCode}`,
    types.length > 0 && `For ${types.map(({ name }) => name).join(', ')}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function FeesCard({ fees }: { fees: FeeList }): ReactNode {
  const [openId, setOpenId] = useState<string | null>(null);
  const add = (
    <Button size="small" onClick={() => setOpenId('new')}>
      <Plus size={16} aria-hidden /> Add a fee
    </Button>
  );
  return (
    <Card flush title="Fees" action={add}>
      {fees.data.length === 0 && (
        <EmptyState icon={Tags} title="No fees yet">
          Add your services, products and packages. With a fee for late cancellations or missed
          visits, those are proposed for you to confirm.
        </EmptyState>
      )}
      <ul className="divide-y">
        {fees.data.map((fee) => (
          <li key={fee.id} className="flex items-center gap-3 px-4 py-3 sm:px-6">
            <div className="min-w-0 grow wrap-anywhere">
              <p className="font-medium">
                {fee.name} {fee.isRetired && <Badge>Retired</Badge>}
              </p>
              <p className="text-muted">{describeFee(fee, fees)}</p>
            </div>
            <Button variant="secondary" size="small" onClick={() => setOpenId(fee.id)}>
              Edit<span className="sr-only"> {fee.name}</span>
            </Button>
          </li>
        ))}
      </ul>
      {openId && (
        <FeeDialog
          fee={fees.data.find(({ id }) => id === openId)}
          fees={fees}
          onClose={() => setOpenId(null)}
        />
      )}
    </Card>
  );
}

export function FeesPage(): ReactNode {
  const [managesPractice, managesBilling] = [
    useRight('manage-practice'),
    useRight('manage-billing'),
  ];
  return (
    <Page narrow title="Fees and payments" back={TO_SETTINGS}>
      <Loaded query={useRead(listFees, {})}>
        {(fees) => (
          <>
            <CurrencyCard fees={fees} />
            <FeesCard fees={fees} />
            {managesPractice && <DetailsCard />}
            {managesBilling && <ConnectionCard />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
