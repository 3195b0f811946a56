import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { Form } from '@/components/form/form';
import { SubmitWhenValid } from '@/components/form/submit-button';
import { TextField } from '@/components/form/text-fields';
import { useZodForm } from '@/components/form/use-zod-form';
import { press } from '../support/render-app';

const schema = z.object({
  name: z.string(),
  rows: z.array(z.object({ text: z.string().check(z.minLength(1, 'Fill in each row')) })),
});

function Screen({ save }: { save: () => Promise<unknown> }) {
  const form = useZodForm(schema, { name: 'Ada', rows: [{ text: '' }] });
  return (
    <Form form={form} onSubmit={save}>
      <TextField control={form.control} name="name" label="Name" />
      <SubmitWhenValid>Save</SubmitWhenValid>
    </Form>
  );
}

it('says why it will not submit, even when the cause has no field on screen', async () => {
  const save = vi.fn();
  render(
    <QueryClientProvider client={new QueryClient()}>
      <Screen save={save} />
    </QueryClientProvider>,
  );
  await press('Save');
  expect(await screen.findByRole('alert')).toHaveTextContent('Fill in each row');
  expect(save).not.toHaveBeenCalled();
});
