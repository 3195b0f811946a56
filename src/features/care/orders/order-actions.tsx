import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Order } from '@core/care/orders/contract';
import { dueOn } from '@core/care/orders/order';
import { deleteOrder, markOrderedTests, updateOrder } from '@core/care/orders/use-cases';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { DateField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useAction } from '@/hooks/use-cases';

const QUIET = { variant: 'quiet', size: 'small' } as const;

const dueDateForm = z.object({ dueOn });

function DueDateDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const [{ patientId }, update] = [useRecord(), useAction(updateOrder)];
  const form = useKeptForm(
    dueDateForm,
    { dueOn: order.dueOn },
    { name: order.id, version: order.version },
  );
  const save = (body: z.output<typeof dueDateForm>): Promise<void> =>
    update
      .mutateAsync({ patientId, orderId: order.id, body: { ...body, version: form.version } })
      .then(onClose);
  return (
    <Dialog title="Change the due date" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DateField control={form.control} name="dueOn" label="Results due by" />
        <FormActions submit="Save date" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function MarkTest({
  order,
  test,
}: {
  order: Order;
  test: Order['tests'][number];
}): ReactNode {
  const { name, doneOn, isMarked } = test;
  const [{ patientId }, mark] = [useRecord(), useAction(markOrderedTests)];
  if (!useRight('edit-charts') || order.cancelled || (doneOn && !isMarked)) return null;
  return (
    <ActionButton
      {...QUIET}
      action={() =>
        mark.mutateAsync({
          patientId,
          orderId: order.id,
          body: { tests: [name], isDone: !isMarked },
        })
      }
    >
      {isMarked ? 'Not done' : 'Mark done'}
      <span className="sr-only">: {name}</span>
    </ActionButton>
  );
}

/** A read-only copy takes all but deleting, since its orders can leave the overdue list in no other way. */
export function OrderActions({ order }: { order: Order }): ReactNode {
  const { patientId, isReadOnly } = useRecord();
  const [update, mark, remove] = [
    useAction(updateOrder),
    useAction(markOrderedTests),
    useAction(deleteOrder),
  ];
  const [isMoving, setMoving] = useState(false);
  if (!useRight('edit-charts')) return null;
  const { id: orderId, version, status } = order;
  const awaited = order.tests.flatMap(({ name, doneOn }) => (doneOn ? [] : name));
  const setCancelled = (isCancelled: boolean): Promise<unknown> =>
    update.mutateAsync({ patientId, orderId, body: { isCancelled, version } });
  const closing = {
    title: 'Mark the whole order as done?',
    description: `This marks as done, in your name: ${awaited.join(', ')}.`,
    confirmLabel: 'Mark as done',
    onConfirm: () =>
      mark.mutateAsync({ patientId, orderId, body: { tests: awaited, isDone: true } }),
  };
  const cancelling = {
    title: 'Cancel this order?',
    description:
      'Its remaining tests are no longer awaited. A patient with a login is told, and the lab is not.',
    confirmLabel: 'Cancel order',
    cancelLabel: 'Keep it',
    destructive: true,
    onConfirm: () => setCancelled(true),
  };
  const deleting = {
    title: 'Was this order entered in error?',
    description: 'It is taken off the chart, and the patient no longer sees it.',
    confirmLabel: 'Delete order',
    destructive: true,
    onConfirm: () => remove.mutateAsync({ patientId, orderId }),
  };
  return (
    <div className="flex flex-wrap border-t px-1 py-1.5 empty:hidden sm:px-3">
      {status === 'open' && (
        <>
          <Button {...QUIET} onClick={() => setMoving(true)}>
            Change date
          </Button>
          <ConfirmButton {...QUIET} question={closing}>
            Mark all done
          </ConfirmButton>
          <ConfirmButton {...QUIET} question={cancelling}>
            Cancel order
          </ConfirmButton>
        </>
      )}
      {status === 'cancelled' && (
        <ActionButton {...QUIET} action={() => setCancelled(false)} done="Order reopened">
          Reopen
        </ActionButton>
      )}
      {!isReadOnly && (
        <ConfirmButton {...QUIET} className="ml-auto" question={deleting}>
          Delete
        </ConfirmButton>
      )}
      {isMoving && <DueDateDialog order={order} onClose={() => setMoving(false)} />}
    </div>
  );
}
