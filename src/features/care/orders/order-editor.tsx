import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import type { AwaitedTest } from '@core/care/awaited/contract';
import { describeDraw, earliestDraw } from '@core/care/awaited/due';
import { covers } from '@core/care/awaited/test-names';
import { listAwaitedTests } from '@core/care/awaited/use-cases';
import { withPanelsOpened, withTyped } from '@core/care/orders/choose-tests';
import type { Order } from '@core/care/orders/contract';
import { USUAL_DAYS, withTypedDiagnosis } from '@core/care/orders/order';
import { listSavedPanels, placeOrder } from '@core/care/orders/use-cases';
import { addDays, isCalendarDate } from '@core/time/calendar-date';
import { DiagnosesField } from '@/components/care/diagnoses-field';
import { useTool } from '@/components/care/visit-context';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { DateField, TextField } from '@/components/form/text-fields';
import { thenFocus } from '@/components/form/then-focus';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button } from '@/components/ui/button';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useToday } from '@/hooks/today';
import { useAction, useRead } from '@/hooks/use-cases';
import { orderForm, type OrderForm } from './order-form';
import { PanelDialog } from './panel-dialog';
import { TestsField } from './tests-field';

/** Empties itself after each order, with the focus back on its first field. */
export function OrderEditor({ onPlaced }: { onPlaced?: (order: Order) => unknown }): ReactNode {
  const [{ patientId }, today, toast, place] = [
    useRecord(),
    useToday(),
    useToast(),
    useAction(placeOrder),
  ];
  const saved = useRead(listSavedPanels, {});
  const awaited = useRead(listAwaitedTests, { patientId }).data?.data ?? [];
  const [isNamingPanel, setNamingPanel] = useState(false);
  const usualDueOn = addDays(today, USUAL_DAYS);
  const form = useKeptForm(
    orderForm,
    { test: '', tests: [], diagnosis: '', diagnoses: [], dueOn: usualDueOn, instructions: null },
    { name: 'order' },
  );
  const { control, getValues, setValue, setFocus } = form;
  const tests = useWatch({ control, name: 'tests' });
  const due = useWatch({ control, name: 'dueOn' });
  const drawFrom = isCalendarDate(due) ? earliestDraw(due, today) : today;
  const planned = awaited.filter(
    ({ name, orderId }) => !orderId && !tests.some((test) => covers(test, name)),
  );

  function addPlanned({ name, dueOn }: AwaitedTest): void {
    if (tests.length === 0 && getValues('dueOn') === usualDueOn && dueOn >= today)
      setValue('dueOn', dueOn);
    setValue('tests', [...tests, name]);
    setFocus('test');
  }

  async function submit({ test, diagnosis, ...order }: OrderForm): Promise<void> {
    const panels = (saved.data ?? (await saved.refetch({ throwOnError: true })).data)?.data ?? [];
    const body = {
      ...order,
      tests: withTyped(withPanelsOpened(order.tests, panels), test, panels),
      diagnoses: withTypedDiagnosis(order.diagnoses, diagnosis),
    };
    const placed = await thenFocus(place.mutateAsync({ patientId, body }), () => setFocus('test'));
    toast({ type: 'success', title: 'Order placed' });
    await onPlaced?.(placed);
  }

  return (
    <Form form={form} onSubmit={submit} resetsOnSuccess className="@container gap-4">
      <TestsField
        control={control}
        name="test"
        tests={tests}
        onChange={(next) => setValue('tests', next)}
        panels={saved.data?.data}
        awaited={awaited}
      />
      {planned.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 text-muted">
          In the care plan:
          {planned.map((test) => (
            <Button
              key={test.name + test.dueOn}
              variant="secondary"
              size="small"
              className="max-w-full"
              onClick={() => addPlanned(test)}
            >
              <Plus size={14} aria-hidden /> <span className="sr-only">Add</span> {test.name}
            </Button>
          ))}
        </div>
      )}
      <FormProvider {...form}>
        <DiagnosesField />
      </FormProvider>
      <div className="grid grid-cols-1 gap-4 @sm:grid-cols-[10rem_1fr]">
        <DateField control={control} name="dueOn" label="Results due by" />
        <TextField
          control={control}
          name="instructions"
          label="Instructions, if any"
          placeholder="Such as fasting"
        />
      </div>
      {drawFrom > today && (
        <output className="font-medium">
          {describeDraw(drawFrom)}. An earlier result will not count for this order.
        </output>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <SubmitButton>Place order</SubmitButton>
        {tests.length > 1 && (
          <Button variant="quiet" onClick={() => setNamingPanel(true)}>
            Save as a panel
          </Button>
        )}
      </div>
      <p className="text-xs text-muted">
        Nothing is sent to a lab. Print the requisition, or the patient shows it on their phone.
      </p>
      {isNamingPanel && (
        <PanelDialog panel={{ name: '', tests }} onClose={() => setNamingPanel(false)} />
      )}
    </Form>
  );
}

export function OrderTool(): ReactNode {
  return <OrderEditor onPlaced={useTool().close} />;
}
