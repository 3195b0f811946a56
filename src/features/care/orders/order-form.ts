import * as z from 'zod/mini';
import { dueOn, instructions } from '@core/care/orders/order';
import { diagnosesForm } from '@/components/care/diagnoses-field';
import { hasATest, typedTest } from './tests-field';

export const orderForm = z
  .object({
    test: typedTest,
    tests: z.array(z.string()),
    ...diagnosesForm.shape,
    dueOn,
    instructions,
  })
  .check(hasATest);

export type OrderForm = z.output<typeof orderForm>;
